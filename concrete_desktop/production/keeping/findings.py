"""What is wrong or doubtful in a ledger, each with its cell."""

import numpy as np

from concrete_desktop.arrays import Ints, Mask
from concrete_desktop.datasets.context import CAST_DATE
from concrete_desktop.datasets.record import Status
from concrete_desktop.datasets.remarks import CALLED_VOID
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.pours import NO_GRADE, NO_POUR, Pours
from concrete_desktop.tables.finding import Finding

_MOST_FALL = 0.15  # from one age to a later one

_Place = tuple[int, int | None]  # a row and a column, or None for the whole row
_Causes = dict[_Place, Message]


def findings_of(pours: Pours) -> list[Finding]:
    """Faults first. What concerns the whole table comes last."""
    tests = np.flatnonzero(pours.pour_of_test != NO_POUR)
    statuses = np.full(len(pours.dataset.record), Status.NOT_DATA)
    statuses[tests] = pours.statuses[pours.pour_of_test[tests], pours.column_of_test[tests]]
    faults = _unusable_cells(pours, statuses) | _grade_faults(pours)
    faults |= {(each.row, each.index): each.cause for each in pours.unread_cells}
    doubts = _doubtful_cells(pours, statuses != Status.NOT_DATA)
    return [
        *(at_cell(pours, cell, cause, is_fault=True) for cell, cause in _by_row(faults)),
        *(at_cell(pours, cell, cause) for cell, cause in _by_row(doubts)),
        *(note for note in pours.dataset.notes if note.column is None),
        *([Finding(field_cured_words(pours), is_routine=True)] if pours.field_cured else []),
    ]


def field_cured_words(pours: Pours) -> Message:
    words = N_(
        "Rows of specimens that were not standard-cured are left out: {count:,} in the ledger."
    )
    return msg(words, count=len(pours.field_cured))


def at_cell(pours: Pours, cell: _Place, cause: Message, *, is_fault: bool = False) -> Finding:
    row, index = cell
    table = pours.dataset.table
    header = None if index is None else table.headers[index]
    return Finding(cause, table.row_numbers[row], header, cell, is_fault)


def cell_of(pours: Pours, pour: int, column: int) -> tuple[int, int]:
    """Of a result."""
    record = pours.dataset.record
    first = int(pours.first_tests[pour])
    tests = np.array(record.tests_in(int(pours.rows[pour])))
    if record.sets_per_row == 1:
        tests = np.flatnonzero(pours.pour_of_test == pour)
    test = next(iter(tests[pours.column_of_test[tests] == column].tolist()), first)
    return int(record.rows[test]), record.source_of("strength", test)


def _unusable_cells(pours: Pours, statuses: Ints) -> _Causes:
    """`statuses` are those of the dataset's tests."""
    dataset = pours.dataset
    record = dataset.record
    found: _Causes = {}
    for name, problems in record.problems.items():
        for test, cause in problems.items():
            row = int(record.rows[test])
            index = record.source_of(name, test)
            is_needed = name == CAST_DATE and pours.is_dated
            is_needed |= name == "age" and statuses[test] == Status.FAULTY
            is_wrong = name != "strength" or statuses[test] in (Status.FAULTY, Status.VOID)
            matters = is_needed or dataset.table.rows[row][index] != ""
            if statuses[test] != Status.NOT_DATA and is_wrong and matters:
                found[row, index] = cause
    for test, cause in dataset.conversion.left_out.items():
        if statuses[test] == Status.FAULTY:
            found[int(record.rows[test]), record.source_of_specimen(test)] = cause
    return found | {(row, None): cause for row, cause in dataset.table.overlong.items()}


def _doubtful_cells(pours: Pours, is_counted: Mask) -> _Causes:
    """`is_counted` is for each of the dataset's tests."""
    record = pours.dataset.record
    found: _Causes = {
        (int(record.rows[test]), index): cause
        for test, index, cause in record.doubts
        if is_counted[test]
    }
    found |= {each.cell: each.cause for each in pours.doubted_entries}
    found |= _falling_results(pours)
    for other in pours.other_specimens:
        if other.row is not None and other.index is not None:
            words = N_("this names the {specimen}, and the results are not read as of it")
            found[other.row, other.index] = msg(words, specimen=other.title)
    counted_rows = set(record.rows[is_counted].tolist()) if pours.called_void else set()
    return found | {
        cell: CALLED_VOID for cell in pours.called_void.items() if cell[0] in counted_rows
    }


def _grade_faults(pours: Pours) -> _Causes:
    index = pours.dataset.index_of("grade")
    is_counted = ~pours.has_status(Status.NOT_DATA)
    causes = {
        n: g.obstacle for n, g in enumerate(pours.grades) if g.obstacle and not g.is_understood
    }
    if pours.grades:
        causes[NO_GRADE] = msg("The design grade is not given.")
        is_counted &= (pours.grade_codes != NO_GRADE) | (pours.has_result.sum(axis=1) > 0)
    return {
        (row, index): cause
        for code, cause in causes.items()
        for row in pours.rows[is_counted & (pours.grade_codes == code)].tolist()
    }


def _falling_results(pours: Pours) -> _Causes:
    highest = np.fmax.accumulate(pours.results, axis=1)
    cause = msg("this is well under the pour's own earlier result. Is it a slip?")
    cells = np.argwhere(pours.results < (1 - _MOST_FALL) * highest).tolist()
    return {cell_of(pours, pour, column): cause for pour, column in cells}


def _by_row(causes: _Causes) -> list[tuple[_Place, Message]]:
    return sorted(causes.items(), key=lambda pair: pair[0][0])
