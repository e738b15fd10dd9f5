"""Lasting changes in the level of a series."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats

_LEAST_SIDE = 4  # values
_LEAST_SCORE = 5.0  # standard errors: high, because every place is tried and levels wander
_NEARBY = 25  # values to each side, between which an abrupt change shows most of its size
_ABRUPT_SHARE = 0.7


@dataclass(frozen=True)
class ChangePoint:
    index: int  # of the first value after it
    before: float  # the mean since the change before
    after: float
    is_abrupt: bool  # as against a ramp or a wave, which has a best place to be cut too


def change_points(values: Floats, least_size: float) -> list[ChangePoint]:
    """By binary segmentation (Scott and Knott, 1974), only following the later part."""
    found = []
    start = 0
    while len(part := values[start:]) >= 2 * _LEAST_SIDE:
        counts = np.arange(_LEAST_SIDE, len(part) - _LEAST_SIDE + 1)
        sums = np.cumsum(part)[counts - 1]
        before = sums / counts
        after = (part.sum() - sums) / (len(part) - counts)
        explained = (after - before) ** 2 * counts * (len(part) - counts) / len(part)
        best = explained.argmax()
        noise = (len(part) * part.var() - explained[best]) / (len(part) - 2)
        if explained[best] <= _LEAST_SCORE**2 * noise or abs(after - before)[best] < least_size:
            break
        left, right = np.split(part, [counts[best]])
        nearby = right[:_NEARBY].mean() - left[-_NEARBY:].mean()
        is_abrupt = bool(nearby / (after - before)[best] >= _ABRUPT_SHARE)
        start += int(counts[best])
        found.append(ChangePoint(start, float(before[best]), float(after[best]), is_abrupt))
    return found
