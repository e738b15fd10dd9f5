"""The latest lasting change in the level of a series."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats

_LEAST_SIDE = 5  # values
_LEAST_SCORE = 5.0  # standard errors: high, because every place is tried and levels wander


@dataclass(frozen=True)
class ChangePoint:
    index: int  # of the first value after it
    before: float  # the mean since the change before
    after: float


def latest_change(values: Floats, least_size: float) -> ChangePoint | None:
    """By binary segmentation (Scott and Knott, 1974), always following the later part."""
    found = None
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
        start += int(counts[best])
        found = ChangePoint(start, float(before[best]), float(after[best]))
    return found
