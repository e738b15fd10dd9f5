"""Casting dates whose year is a slip. One pour dated a year ahead would become "today"."""

import numpy as np

from concrete_desktop.arrays import Floats, Mask

_YEAR = 365.25
_DATES_OF_A_LEDGER = 20
_IN_ORDER = 0.8  # of the steps from row to row
_NEAR_DAYS = 45
_FAR_DAYS = 300
_MOST_STRAYS = 2  # at each end


def has_mistyped_year(days: Floats) -> Mask:
    """`days` are in the table's order, and NaN where unknown."""
    rows = np.flatnonzero(~np.isnan(days))
    is_slip = np.zeros(len(days), dtype=bool)
    if len(np.unique(days[rows])) >= _DATES_OF_A_LEDGER:
        is_slip[rows] = _out_of_order(days[rows])
        rows = rows[~is_slip[rows]]
        is_slip[rows] = _far_from_all(days[rows])
    return is_slip


def _out_of_order(days: Floats) -> Mask:
    """In a ledger kept by date: whole years away from the pours on both sides."""
    starts = np.append(True, np.diff(days) != 0)
    runs = days[starts]
    rising = np.mean(np.diff(runs) > 0)
    offsets = runs[1:-1] - runs[:-2]
    years = np.round(offsets / _YEAR)
    is_slip = (years != 0) & (np.abs(offsets - years * _YEAR) <= _NEAR_DAYS)
    is_slip &= np.abs(runs[2:] - runs[:-2]) <= _NEAR_DAYS
    is_slip &= max(rising, 1 - rising) >= _IN_ORDER
    return np.asarray(np.pad(is_slip, 1)[np.cumsum(starts) - 1])


def _far_from_all(days: Floats) -> Mask:
    distinct = np.unique(days)
    gaps = np.flatnonzero(np.diff(distinct) > _FAR_DAYS)
    early = gaps[gaps < _MOST_STRAYS]
    late = gaps[gaps >= len(distinct) - 1 - _MOST_STRAYS]
    first = distinct[early.max(initial=-1) + 1]
    last = distinct[late.min(initial=len(distinct) - 1)]
    return np.asarray((days < first) | (days > last))
