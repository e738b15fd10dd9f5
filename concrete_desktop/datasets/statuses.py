"""What a blank strength means: a result that is pending, one not tested, or a fault."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.record import Status
from concrete_desktop.datasets.sets import SetResults
from concrete_desktop.messages import N_, msg
from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.table import Table

OVERDUE_DAYS = 30  # before the ledger's latest result, after which nobody waits for one


def is_given_up(has_result: Mask, due: Floats, latest: float) -> Mask:
    """Nobody waits for a result that is long overdue, or younger than one that has come.

    The matrices are pours by rising ages. `due` and `latest`, the last test's, are days.
    """
    has_later = np.cumsum(has_result[:, ::-1], axis=1)[:, ::-1] > 0
    return np.asarray(has_later | (due < latest - OVERDUE_DAYS))


def with_blanks_settled(
    results: SetResults, table: Table, is_dated: Mask, cast_days: Floats, ages: Floats
) -> SetResults:
    """`is_dated` is for each row of the table, and the days and the ages for each test."""
    statuses = results.statuses.reshape(len(table.rows), -1).copy()
    is_blank = statuses == Status.PENDING
    is_written = ~is_blank & (statuses != Status.NOT_TESTED)
    has_any = is_written.any(axis=1)
    due = (cast_days + np.nan_to_num(ages, nan=USUAL_AGE)).reshape(statuses.shape)
    latest = np.max(due, where=is_written & ~np.isnan(due), initial=-np.inf)
    is_awaited = (is_dated | has_any)[:, None] & ~is_given_up(is_written, due, latest)
    statuses[is_blank & ~is_awaited] = Status.NOT_TESTED

    skipped = [*table.not_data, *table.overlong]
    statuses[skipped] = Status.NOT_TESTED
    statuses[list(table.overlong), 0] = Status.FAULTY
    statuses[list(table.not_data), 0] = Status.NOT_DATA
    # A row that holds no test and awaits none still has to be named.
    problems = dict(results.strength.problems)
    for row in np.flatnonzero((statuses == Status.NOT_TESTED).all(axis=1)).tolist():
        test = row * statuses.shape[1]
        text = cell_text(table.rows[row][results.strength.indices[test]])
        statuses[row, 0] = Status.FAULTY
        problems[test] = msg(
            N_("“{text}” is not a number") if text else N_("the cell is blank"), text=text
        )
    strength = replace(results.strength, problems=problems)
    return replace(results, strength=strength, statuses=statuses.ravel())
