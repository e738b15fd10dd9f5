"""Yeh's table as arrays, and the published 824/206 split."""

import time

import numpy as np
from threadpoolctl import threadpool_limits

from concrete_desktop import bundled
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.progress import silent
from tests.support import dataset_of

SEEDS = range(10)
YEH = dataset_of(bundled.YEH_TABLE)
INPUTS = YEH.matrix(YEH.inputs)
MEASURED = YEH.values("strength")
MIXES = YEH.mixes(YEH.usable_rows())


def split(seed):
    return np.split(np.random.default_rng(seed).permutation(len(MEASURED)), [824])


def timed_fit(method, settings, seed, data, progress=silent):
    learner = METHODS[method].build(YEH.inputs, settings, seed)
    with threadpool_limits(1):
        started = time.perf_counter()
        predictor = learner.fit(*data, progress)
        return predictor, time.perf_counter() - started


def rows_of(seen):
    return INPUTS[seen], MEASURED[seen], MIXES[seen]


def spread(values):
    return f"{np.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"
