"""Gradient boosting from a ridge plane, with each split the best of a few random ones."""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.curves.linear import fit_plane
from concrete_desktop.models.predictors.boosted_trees import BoostedTrees
from concrete_desktop.models.predictors.growth import NO_AGE
from concrete_desktop.progress import Progress, Step

_TRIES = 12
_PLANE_PENALTY = 0.2
_MOST_ROWS_A_TREE = 4000
_TREES_A_REPORT = 10


def fit_trees(
    points: Floats,
    target: Floats,
    *,
    age_column: int,
    times: Floats,
    count: int,
    rate: float,
    levels: int,
    leaf_penalty: float,
    seed: int,
    progress: Progress,
) -> BoostedTrees:
    """`points` are rows by standardised inputs, and `times` the ages of a curve on that scale.

    The trees are oblivious, as in Kohavi and Li (1995), and the splits are drawn as in Geurts'
    extremely randomised trees (2006).
    """
    rng = np.random.default_rng(seed)
    every = np.arange(len(target))
    intercept, slopes = fit_plane(points, target, _PLANE_PENALTY)
    fitted = intercept + points @ slopes
    columns = np.ascontiguousarray(points.T)
    low, high = points.min(axis=0), points.max(axis=0)
    varying = np.flatnonzero(high > low) if (high > low).any() else np.arange(len(low))
    tried = rng.choice(varying, (count, levels, _TRIES))
    if age_column != NO_AGE and age_column in varying:
        tried[..., 0] = age_column
    thresholds = rng.uniform(low[tried], high[tried])
    chosen = np.empty((count, levels, 1), dtype=int)
    leaves = np.empty((count, 2**levels), dtype=np.float32)
    for tree in range(count):
        if tree % _TREES_A_REPORT == 0:
            progress(Step(tree / count))
        rows = every if len(every) <= _MOST_ROWS_A_TREE else rng.choice(every, _MOST_ROWS_A_TREE)
        drawn = columns.take(rows, axis=1)
        residuals = np.tile(target[rows] - fitted[rows], _TRIES)
        leaf = np.zeros(len(points), dtype=int)
        for level, (asked, threshold) in enumerate(zip(tried[tree], thresholds[tree], strict=True)):
            width = 2 << level
            cells = 2 * leaf[rows] + (drawn[asked] > threshold[:, None])
            cells = (cells + width * np.arange(_TRIES)[:, None]).ravel()
            sums = np.bincount(cells, residuals, width * _TRIES).reshape(_TRIES, width)
            means = sums / (np.bincount(cells, None, sums.size).reshape(sums.shape) + leaf_penalty)
            chosen[tree, level] = best = np.sum(sums * means, axis=1).argmax()
            leaf = 2 * leaf + (columns[asked[best]] > threshold[best])
        leaves[tree] = rate * means[best]
        fitted += leaves[tree, leaf]
    split_input = np.take_along_axis(tried, chosen, 2)[..., 0].astype(np.int16)
    threshold = np.take_along_axis(thresholds, chosen, 2)[..., 0]
    return BoostedTrees(intercept, slopes, age_column, times, split_input, threshold, leaves)
