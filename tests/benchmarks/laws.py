"""How the default model's estimate moves when each tested mix is changed a little.

uv run python -m tests.benchmarks.laws
"""

import sys

import numpy as np

from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks import tables


def report(table):
    dataset = tables.dataset_named(table)
    model = train(dataset, TrainingPlan()).model
    names = model.input_names
    mixes = model.example_mixes()
    mixes = np.unique(mixes[mixes[:, names.index("age")] == 28], axis=0)

    def moved(mixes, **changes):
        step = np.array([changes.get(name, 0) for name in names])
        return model.estimate(mixes + step) - model.estimate(mixes)

    water, cement = moved(mixes, water=10), moved(mixes, cement=20)
    stony = mixes[mixes[:, names.index("coarse_aggregate")] >= 10]
    swap = np.abs(moved(stony, coarse_aggregate=-10, fine_aggregate=10))
    print(
        f"{table}, {len(mixes)} mixes tested at 28 days. More water: {np.mean(water > 0):.1%} gain "
        f"(median {np.median(water):+.1f} MPa). More cement: {np.mean(cement < -0.5):.1%} lose "
        f"over 0.5 MPa. Stone for sand: {np.mean(swap < 2):.1%} move under 2 MPa"
    )
    return water.max() <= 0 and np.mean(cement < -0.5) <= 0.01 and np.mean(swap < 2) >= 0.99


if __name__ == "__main__":
    met = [report(table) for table in (tables.YEH, tables.RECYCLED, tables.HIGHWAY)]
    sys.exit(not all(met))
