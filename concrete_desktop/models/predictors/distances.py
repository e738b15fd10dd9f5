"""Distances between every point of one set and every point of another."""

import numpy as np

from concrete_desktop.arrays import Floats, Singles

_PAIRS_AT_ONCE = 60_000  # so that the work stays in the processor's cache


def distances(points: Floats, others: Floats) -> Floats:
    squares = points @ (-2 * others.T)
    squares += np.sum(others**2, axis=1)
    squares += np.sum(points**2, axis=1)[:, None]
    return np.asarray(np.sqrt(np.maximum(squares, 0, out=squares), out=squares))


def rows_at_once(others: int) -> int:
    return max(_PAIRS_AT_ONCE // max(others, 1), 1)


def manhattan_distances(points: Floats, others: Floats) -> Singles:
    """(points, others). |a − b| = 2 max(a, b) − a − b takes one pass less for each feature."""
    left = np.ascontiguousarray(points.T, dtype=np.float32)
    right = np.ascontiguousarray(others.T, dtype=np.float32)
    distances = np.zeros((len(points), len(others)), dtype=np.float32)
    size = rows_at_once(len(others))
    for start in range(0, len(points), size):
        total = distances[start : start + size]
        larger = np.empty_like(total)
        for own, other in zip(left[:, start : start + size, None], right, strict=True):
            total += np.maximum(own, other, out=larger)
    distances *= 2
    distances -= points.sum(axis=1).astype(np.float32)[:, None]
    distances -= others.sum(axis=1).astype(np.float32)
    return distances
