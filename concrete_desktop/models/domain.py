"""The tests that a model has seen, and how far a new one lies from them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.models.predictors.scaling import with_logarithms
from concrete_desktop.parallel import in_blocks

_PAIRS_AT_ONCE = 100_000
_ROWS_A_THREAD = 8192
_LANDMARKS = (128, 1024)


@dataclass(frozen=True)
class ApplicabilityDomain:
    tests: Floats  # rows by inputs, then derived quantities
    measured: Floats | None  # None where the tests are only examples of usual mixes
    is_age: Mask
    scale: Floats
    usual: float  # the median distance of a held-out test from those that were fitted
    farthest: float  # beyond this distance, the validation says nothing

    def points(self, rows: Floats) -> Floats:
        return with_logarithms(rows, self.is_age) * self.scale

    def distance(self, rows: Floats) -> Floats:
        return _distances_in_threads(self.points(rows), self._distinct)

    def excludes(self, rows: Floats) -> Mask:
        """Beyond `farthest`. A few of the tests are enough to show that most rows are not."""
        points = self.points(rows)
        is_far = np.ones(len(points), dtype=bool)
        strides = {len(self._distinct) // count + 1 for count in _LANDMARKS} | {1}
        for stride in sorted(strides, reverse=True):
            landmarks = self._distinct[::stride]
            is_far[is_far] = _distances_in_threads(points[is_far], landmarks) > self.farthest
        return is_far

    def nearest(self, row: Floats, count: int) -> Ints:
        """The nearest mixes, each by its test at the nearest age."""
        gaps = (self.points(self.tests) - self.points(row[None])) ** 2
        order = np.lexsort((gaps[:, self.is_age].sum(axis=1), gaps[:, ~self.is_age].sum(axis=1)))
        if not self.is_age.all():
            _, firsts = np.unique(self.tests[order][:, ~self.is_age], axis=0, return_index=True)
            order = order[np.sort(firsts)]
        return order[:count]

    @cached_property
    def _distinct(self) -> Floats:
        return np.unique(self.points(self.tests), axis=0)


def _distances_in_threads(points: Floats, others: Floats) -> Floats:
    def work(block: slice) -> Floats:
        return nearest_distance(points[block], others)

    return np.concatenate(in_blocks(work, len(points), _ROWS_A_THREAD))


def nearest_distance(points: Floats, others: Floats) -> Floats:
    if not len(others):
        return np.zeros(len(points))
    # |p − o|² less |p|² is one matrix product, and is least for the same o.
    lifted = np.column_stack([points, np.ones(len(points))])
    weights = np.vstack([-2 * others.T, np.sum(others**2, axis=1)])
    blocks = np.array_split(lifted, len(points) * len(others) // _PAIRS_AT_ONCE + 1)
    nearest = np.concatenate([(block @ weights).argmin(axis=1) for block in blocks])
    return np.asarray(np.linalg.norm(points - others[nearest], axis=1))
