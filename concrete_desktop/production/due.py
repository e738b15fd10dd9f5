"""The specimens that are to be tested."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.datasets.record import Status
from concrete_desktop.production.pours import Pours

DAYS_AHEAD = 3

_RECENT_POURS = 50


@dataclass(frozen=True)
class Due:
    pour: int
    age: float
    day: float


def due_specimens(pours: Pours, today: float) -> list[Due]:
    """Overdue, today's and the next few days', the earliest first."""
    days = pours.days[:, None] + pours.ages
    is_due = (pours.statuses == Status.PENDING) & (days <= today + DAYS_AHEAD)
    columns = np.arange(len(pours.ages))
    is_routine = np.array([_is_routine(pours, column) for column in columns.tolist()])
    is_due &= is_routine | (columns == pours.final_columns[:, None])
    cells = np.argwhere(is_due).tolist()
    found = [Due(pour, pours.ages[column], days[pour, column]) for pour, column in cells]
    return sorted(found, key=lambda each: each.day)


def _is_routine(pours: Pours, column: int) -> bool:
    """Some ages are tested only now and then."""
    could_have = pours.days + pours.ages[column] <= pours.latest_test
    could_have &= pours.final_columns != column
    latest = pours.in_casting_order[could_have[pours.in_casting_order]][-_RECENT_POURS:]
    tested = int(pours.has_result[latest, column].sum())
    is_planned = pours.dataset.record.sets_per_row > 1 and column < pours.late
    return 2 * tested >= len(latest) and (tested > 1 or is_planned)
