"""Steps in a ledger's level, such as a change of cement."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.models.predictors.mix_process.effects import LevelShift
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.scoring.change_point import change_points

_LEAST_SHIFT = 0.04


def level_shifts(
    unexplained: Floats,
    scales: Floats,
    days: Floats | None,
    pours: Ints,
    *,
    only_abrupt: bool = False,
) -> list[LevelShift]:
    """In order of date. `unexplained` is what its mix leaves of each transformed strength."""
    if days is None:
        return []
    _, firsts, numbers = np.unique(pours, return_index=True, return_inverse=True)
    levels = np.bincount(numbers, unexplained) / np.bincount(numbers, scales)
    pour_days = days[firsts]
    order = pour_days.argsort(kind="stable")[: np.count_nonzero(~np.isnan(pour_days))]
    shifts = []
    for change in change_points(levels[order], _LEAST_SHIFT):
        if only_abrupt and not change.is_abrupt:
            continue
        before, after = np.maximum(STRENGTH.inverse(np.array([change.before, change.after])), 1)
        shifts.append(LevelShift(float(pour_days[order[change.index]]), float(after / before - 1)))
    return shifts
