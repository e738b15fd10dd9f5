"""`auto` beside CatBoost on whole mixes held out, in three five-fold splits of each table.

uv run --with catboost python -m tests.benchmarks.fixed_folds [TABLE]

Each fold is a whole training with its own inner validation, so the intervals are tested too.
"""

import sys

import numpy as np

from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks import tables
from tests.support import rmse

MOST_RATIOS = {tables.YEH: 0.97, tables.RECYCLED: 0.97, tables.HIGHWAY: 1.0}
COVERAGE = (88, 93)
LEAST_IN_A_THIRD = 85
MOST_WIDTH = 18


def one_fold(table, numbers, fold):
    dataset = tables.dataset_named(table)
    unseen = numbers == fold
    with tables.with_prior(tables.prior_for(table)):
        model = train(dataset, TrainingPlan(), among=~unseen & (numbers >= 0)).model
    inputs = dataset.matrix(model.input_names)
    measured = dataset.values("strength")
    found = model.predict(inputs[unseen])
    peer = tables.by_catboost(inputs[numbers >= 0], measured[numbers >= 0], unseen[numbers >= 0])
    return np.array([measured[unseen], found.estimate, peer, found.lower, found.upper])


def report(table, split):
    numbers = tables.fold_numbers(table, split)
    measured, ours, peer, lower, upper = np.hstack([one_fold(table, numbers, n) for n in range(5)])
    ratio = rmse(ours, measured) / rmse(peer, measured)
    within = 100.0 * ((lower <= measured) & (measured <= upper))
    thirds = [part.mean() for part in np.array_split(within[ours.argsort()], 3)]
    width = np.mean(upper - lower)
    print(
        f"{table}, split {split}: RMSE {rmse(ours, measured):.2f}, CatBoost "
        f"{rmse(peer, measured):.2f}, ratio {ratio:.3f}; coverage {within.mean():.1f} %, "
        f"by thirds {np.round(thirds, 1)}; width {width:.1f}",
        flush=True,
    )
    held = COVERAGE[0] <= within.mean() <= COVERAGE[1] and min(thirds) >= LEAST_IN_A_THIRD
    return ratio <= MOST_RATIOS[table] and (table != tables.YEH or (held and width <= MOST_WIDTH))


if __name__ == "__main__":
    met = [report(table, n) for table in sys.argv[1:] or MOST_RATIOS for n in (1, 2, 3)]
    sys.exit(not all(met))
