"""A year's ledger predicts the next month: the reference plant, and invented ones.

uv run python -m tests.benchmarks.plants
"""

import sys

import numpy as np

from concrete_desktop.datasets.context import context_of, date_of
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.plants import CHANGES, invented_plant
from tests.support import SHARED, dataset_of, is_covered

PLANTS = 12
MOST_BIAS = 1.0
COVERAGE = (85, 96)


def next_month(ledger, later):
    """At 28 days, the bias, RMSE and coverage; the coverage at all ages; and the shift found."""
    model = train(dataset_of(ledger), TrainingPlan(with_slump=False)).model
    later = dataset_of(later)
    found = model.predict(later.matrix(model.input_names), context_of(later, model.context_names))
    measured = later.values("strength")
    at_28 = later.values("age") == 28
    errors = (found.estimate - measured)[at_28]
    within = 100.0 * is_covered(found, measured)
    figures = errors.mean(), np.sqrt(np.mean(errors**2)), within[at_28].mean(), within.mean()
    return figures, model.drift.shift


def holds(bias, *coverages):
    return abs(bias) < MOST_BIAS and all(COVERAGE[0] <= each <= COVERAGE[1] for each in coverages)


def main():
    folder = SHARED / "data/made_up"
    figures, shift = next_month(folder / "plant_ledger.xlsx", folder / "plant_next_month.xlsx")
    bias, rmse, *coverages = figures
    print(
        f"plant_ledger: bias {bias:+.2f}, RMSE {rmse:.2f}, coverage {np.round(coverages, 1)}; "
        f"moved {shift.share:+.1%} on {date_of(shift.day)}"
    )
    met = [holds(bias, *coverages)]
    for number, change in enumerate(CHANGES):
        plants = [next_month(*invented_plant(change, 100 * number + n)) for n in range(PLANTS)]
        every = np.array([figures for figures, _ in plants])
        bias, rmse, *coverages = every.mean(axis=0)
        print(
            f"{change}: bias {bias:+.2f} (in size {np.abs(every[:, 0]).mean():.2f}, worst "
            f"{np.abs(every[:, 0]).max():.2f}), RMSE {rmse:.2f}, coverage {np.round(coverages, 1)} "
            f"({every[:, 3].min():.0f} to {every[:, 3].max():.0f}); "
            f"{sum(bool(shift) for _, shift in plants)} of {PLANTS} said to have moved",
            flush=True,
        )
        met.append(holds(np.abs(every[:, 0]).mean(), *coverages))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
