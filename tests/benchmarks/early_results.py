"""28 days from the 7-day result on unseen mixes, beside CatBoost with that result as an input.

uv run --with catboost python -m tests.benchmarks.early_results

Each mix with both ages gives one pair: the means of its tests.
"""

import sys

import numpy as np

from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks import tables
from tests.support import rmse

MOST_RATIO = 0.95
# One highway mix makes a third of the squared error, so the ratio swings from split to split.
SPLITS = {tables.HIGHWAY: (1, 2, 3, *range(101, 118)), tables.RECYCLED: (1, 2, 3)}


def pairs_of(dataset, usable):
    """The index of a 28-day test of each mix, and its mean results at 7 and 28 days."""
    rows = np.flatnonzero(usable)
    mixes = dataset.mixes(usable)
    ages, strength = dataset.values("age"), dataset.values("strength")
    pairs = []
    for mix in np.unique(mixes):
        early, late = (rows[(mixes == mix) & (ages[rows] == age)] for age in (7, 28))
        if len(early) and len(late):
            pairs.append((late[0], strength[early].mean(), strength[late].mean()))
    rows, early, late = np.transpose(pairs)
    return rows.astype(int), early, late


def report(table, split):
    dataset = tables.dataset_named(table)
    numbers = tables.fold_numbers(table, split)
    usable = dataset.usable_rows() & (numbers >= 0)
    rows, early, late = pairs_of(dataset, usable)
    inputs = dataset.matrix(dataset.inputs)[rows]
    found = np.empty((5, len(rows)))  # ours, the peer's, ours without the result, and our bounds
    for fold in range(5):
        unseen = numbers[rows] == fold
        with tables.with_prior(tables.prior_for(table)):
            model = train(dataset, TrainingPlan(), among=usable & (numbers != fold)).model
        given = EarlyResults(np.full((unseen.sum(), 1), 7.0), early[unseen, None])
        ours = model.predict(inputs[unseen], early=given)
        peer = tables.by_catboost(np.column_stack([inputs, early]), late, unseen)
        found[:, unseen] = (
            ours.estimate,
            peer,
            model.estimate(inputs[unseen]),
            ours.lower,
            ours.upper,
        )
    ours, peer, without = (rmse(each, late) for each in found[:3])
    print(
        f"{table}, split {split}, {len(rows)} mixes: RMSE {ours:.2f}, CatBoost {peer:.2f}, ratio "
        f"{ours / peer:.3f}; without the result {without:.2f}; "
        f"coverage {np.mean((found[3] <= late) & (late <= found[4])):.1%}",
        flush=True,
    )
    return ours, peer


def over_the_splits(table):
    ours, peer = np.mean([report(table, split) for split in SPLITS[table]], axis=0)
    print(f"{table}: RMSE {ours:.2f}, CatBoost {peer:.2f}, ratio {ours / peer:.3f}")
    return ours / peer <= MOST_RATIO


if __name__ == "__main__":
    met = [over_the_splits(table) for table in SPLITS]
    sys.exit(not all(met))
