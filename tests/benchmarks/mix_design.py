"""Whether designed mixes reach their target as often as promised, where the truth is known.

uv run python -m tests.benchmarks.mix_design

A search seeks out a model's errors, so a chance that is right for any mix may be wrong for the
cheapest. Each invented lab trains or adapts a model, and designs for three strengths.
"""

import sys
from itertools import product
from multiprocessing import Pool

import numpy as np
from scipy.stats import norm

from concrete_desktop import bundled
from concrete_desktop.messages import InputError
from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.request import read_request
from concrete_desktop.models.model_file import load_model
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of, invented_law, invented_whole_mixes

LABS, TARGETS, SCATTER, MOST_SHORTFALL = range(12), (30, 38, 46), 0.05, 5


def one_lab(mixes, adapted, seed):
    plan = TrainingPlan(base=load_model(bundled.STARTER_MODEL) if adapted else None)
    model = train(dataset_of(invented_whole_mixes(mixes, seed, scatter=SCATTER)), plan).model
    found = []
    for target in TARGETS:
        try:
            trials = design(
                read_request(model, {"rule": "strength", "strength": str(target)})
            ).mixes
        except InputError:
            continue
        for mix in trials[0], trials[-1]:
            true = invented_law(**mix.masses, age=28)
            chance = 100 * norm.sf(target, true, true * np.hypot(SCATTER, SCATTER / 2))
            found.append((mix.chance, chance, mix.strength - true))
    return found


def main():
    met = True
    for mixes, adapted in ((5, True), (12, True), (12, False), (40, False), (150, False)):
        with Pool(2) as pool:
            labs = pool.starmap(one_lab, product([mixes], [adapted], LABS))
        promised, true, flattery = np.mean(found := np.vstack([x for x in labs if x]), axis=0)
        print(
            f"{mixes} mixes, {'adapted' if adapted else 'trained'}: {len(found) // 2} of "
            f"{len(LABS) * len(TARGETS)} requests met; chance shown {promised:.0f} %, true "
            f"{true:.0f} %; strength overestimated by {flattery:.1f} MPa",
            flush=True,
        )
        met &= true >= promised - MOST_SHORTFALL
    return met


if __name__ == "__main__":
    sys.exit(not main())
