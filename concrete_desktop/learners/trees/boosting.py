"""Gradient boosting from a ridge plane, with each split the best of a few random ones."""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.curves.linear import fit_plane
from concrete_desktop.models.predictors.boosted_trees import BoostedTrees
from concrete_desktop.models.predictors.growth import NO_AGE
from concrete_desktop.progress import Progress, Step

_LEVELS, _TRIES = 6, 12
_PLANE_PENALTY, _LEAF_PENALTY = 0.2, 1.0
_MOST_ROWS_A_TREE = 4000
_TREES_A_REPORT = 10


def fit_trees(
    points: Floats,
    target: Floats,
    age: tuple[int, Floats],
    size: tuple[int, float],
    seed: int,
    progress: Progress,
) -> tuple[BoostedTrees, Floats]:
    """`age` is its column and a curve's times; `size` is the number of trees and the rate.

    A row whose target is NaN is predicted but not learned from. The predictions come second.
    """
    (age_column, times), (count, rate) = age, size
    rng, seen = np.random.default_rng(seed), np.flatnonzero(~np.isnan(target))
    intercept, slopes = fit_plane(points[seen], target[seen], _PLANE_PENALTY)
    fitted, columns = intercept + points @ slopes, np.ascontiguousarray(points.T)
    low, high = points[seen].min(axis=0), points[seen].max(axis=0)
    varying = np.flatnonzero(high > low) if (high > low).any() else np.arange(len(low))
    tried = rng.choice(varying, (count, _LEVELS, _TRIES))
    if age_column != NO_AGE and age_column in varying:
        tried[..., 0] = age_column
    thresholds = rng.uniform(low[tried], high[tried])
    chosen = np.empty((count, _LEVELS, 1), dtype=int)
    leaves = np.empty((count, 2**_LEVELS), dtype=np.float32)
    for tree in range(count):
        if tree % _TREES_A_REPORT == 0:
            progress(Step(tree / count))
        rows = seen if len(seen) <= _MOST_ROWS_A_TREE else rng.choice(seen, _MOST_ROWS_A_TREE)
        drawn, residuals = columns.take(rows, axis=1), np.tile(target[rows] - fitted[rows], _TRIES)
        leaf = np.zeros(len(points), dtype=int)
        for level, (asked, threshold) in enumerate(zip(tried[tree], thresholds[tree], strict=True)):
            width = 2 << level
            cells = 2 * leaf[rows] + (drawn[asked] > threshold[:, None])
            cells = (cells + width * np.arange(_TRIES)[:, None]).ravel()
            sums = np.bincount(cells, residuals, width * _TRIES).reshape(_TRIES, width)
            means = sums / (np.bincount(cells, None, sums.size).reshape(sums.shape) + _LEAF_PENALTY)
            chosen[tree, level] = best = np.sum(sums * means, axis=1).argmax()
            leaf = 2 * leaf + (columns[asked[best]] > threshold[best])
        leaves[tree] = rate * means[best]
        fitted += leaves[tree, leaf]
    split_input, threshold = (np.take_along_axis(a, chosen, 2)[..., 0] for a in (tried, thresholds))
    questions = split_input.astype(np.int16), threshold
    return BoostedTrees(intercept, slopes, age_column, times, *questions, leaves), fitted
