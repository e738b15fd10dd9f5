"""Each method at its defaults on Yeh's table: ten random 824/206 splits, and ten by mix.

uv run python -m tests.benchmarks.accuracy [METHOD ...]
"""

import sys

import numpy as np

from concrete_desktop.learners.catalogue import SEARCH_STAGE, suitable_methods
from concrete_desktop.scoring.metrics import score
from concrete_desktop.scoring.splits import random_splits
from tests.benchmarks.common import (
    INPUTS,
    MEASURED,
    MIXES,
    SEEDS,
    YEH,
    rows_of,
    split,
    spread,
    timed_fit,
)

TARGET_RMSE = 6.0
BAS_TARGET_SECONDS = 2.0


def split_by_mix(seed):
    (unseen,) = random_splits(MIXES, np.random.default_rng(seed), 0.2, 1)
    return ~unseen, unseen


def measure(method, splitter=split):
    """For each split: the test RMSE, the fit's seconds, and the search's last training RMSE."""
    figures = []
    for seed in SEEDS:
        seen, unseen = splitter(seed)
        steps = []
        predictor, seconds = timed_fit(method, {}, seed, rows_of(seen), steps.append)
        searched = [s.point.error for s in steps if s.point and s.point.stage == SEARCH_STAGE]
        rmse = score(MEASURED[unseen], predictor.predict(INPUTS[unseen])).rmse
        figures.append((rmse, seconds, searched[-1] if searched else np.nan))
    return np.array(figures).T


def main(methods):
    met = True
    print("median (least to most): unseen mixes | random rows | after search | one fit, s")
    for method in methods or [each.name for each in suitable_methods(YEH)]:
        errors, seconds, searched = measure(method)
        by_mix = measure(method, split_by_mix)[0]
        columns = spread(by_mix), spread(errors), f"{np.median(searched):.1f}", spread(seconds)
        print(f"{method:8}", *columns, sep=" | ", flush=True)
        met &= method == "linear" or np.median(errors) <= TARGET_RMSE
        met &= method != "bas-mlp" or max(seconds) < BAS_TARGET_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
