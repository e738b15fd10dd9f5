"""A table's strengths, in one column or in one for each age and specimen, as sets and results."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.parsed_column import ParsedColumn, read_column
from concrete_desktop.datasets.record import Doubt, Status
from concrete_desktop.datasets.set_rule import SetRule
from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.numbers import is_none_mark, is_pending_mark
from concrete_desktop.quantities.specimen import UNSTATED, Specimen
from concrete_desktop.quantities.units import PSI, Unit
from concrete_desktop.tables.headers.columns import OWN_MEAN, Column
from concrete_desktop.tables.headers.vocabulary import stated_unit
from concrete_desktop.tables.table import Table

_STRENGTH = QUANTITIES["strength"]
_CONVERSION = 0.06  # a lab's own mean may be converted from another size of cube
DISAGREES = msg("this is not the mean of the specimens, which are used")
_INCOMPLETE = msg("the set is incomplete")


@dataclass(frozen=True)
class SetColumns:
    """The columns that hold the specimens of one age, shape and size."""

    age: float | None
    specimen: Specimen
    indices: list[int]


@dataclass(frozen=True)
class SetResults:
    strength: ParsedColumn
    singles: Floats  # (tests, specimens), NaN where there is none
    statuses: Ints  # a blank is `PENDING`, for the reader to settle
    doubts: list[Doubt]
    own_results: Floats  # the lab's, beside the specimens; NaN where there is none


def sets_of(columns: list[Column]) -> list[SetColumns]:
    """By age. A header that names no specimen shares the one that all the others name."""
    strengths = {n: column for n, column in enumerate(columns) if column.role == "strength"}
    named = {column.specimen for column in strengths.values()} - {UNSTATED}
    shared = next(iter(named)) if len(named) == 1 else UNSTATED
    are_numbered = all(column.piece for column in strengths.values())
    places: dict[tuple[float | None, Specimen], list[int]] = {}
    for index, column in sorted(strengths.items(), key=lambda pair: pair[1].piece or 0):
        is_alone = sum(other.age == column.age for other in strengths.values()) == 1
        shares = column.specimen == UNSTATED and (are_numbered or is_alone)
        places.setdefault((column.age, shared if shares else column.specimen), []).append(index)
    sets = [SetColumns(age, specimen, indices) for (age, specimen), indices in places.items()]
    return sorted(sets, key=lambda each: each.age or 0)


def read_results(
    table: Table, columns: list[Column], sets: list[SetColumns], rule: SetRule
) -> SetResults:
    """Row by row, and within a row set by set."""
    each_set = [_read_set(table, columns, each, rule) for each in sets]
    widest = max(len(each.indices) for each in sets)
    singles = np.full((len(table.rows), len(sets), widest), np.nan)
    problems: dict[int, Message] = {}
    doubts: list[Doubt] = []
    for offset, own in enumerate(each_set):
        singles[:, offset, : own.singles.shape[1]] = own.singles
        problems |= {row * len(sets) + offset: why for row, why in own.strength.problems.items()}
        doubts += [(row * len(sets) + offset, index, why) for row, index, why in own.doubts]
    strength = ParsedColumn(
        _STRENGTH,
        listed(own.strength.header for own in each_set),
        np.column_stack([own.strength.values for own in each_set]).ravel(),
        problems,
        np.column_stack([own.strength.indices for own in each_set]).ravel(),
    )
    statuses = np.column_stack([own.statuses for own in each_set]).ravel()
    own_results = np.column_stack([own.own_results for own in each_set]).ravel()
    return SetResults(strength, singles.reshape(-1, widest), statuses, doubts, own_results)


def _read_set(table: Table, columns: list[Column], own: SetColumns, rule: SetRule) -> SetResults:
    pieces = [read_column(table, n, _STRENGTH, columns[n].unit) for n in own.indices]
    singles = np.column_stack([piece.values for piece in pieces])
    unit = columns[own.indices[0]].unit or _STRENGTH.units[0]
    values, is_doubted = rule.results(singles, unit)
    indices = pieces[0].indices.copy()
    statuses = np.where(np.isnan(values), Status.PENDING, Status.RESULT)
    problems: dict[int, Message] = {}
    for row in np.flatnonzero(np.isnan(values) & ~np.isnan(singles).all(axis=1)).tolist():
        statuses[row] = Status.VOID
        problems[row] = on_a_set(rule.void, singles[row], unit)
    for index, piece in reversed(list(zip(own.indices, pieces, strict=True))):
        for row, cause in piece.problems.items():
            cell = table.rows[row][index]
            if is_pending_mark(cell):
                continue
            if not is_none_mark(cell):
                statuses[row] = Status.FAULTY
                problems[row] = cause
                indices[row] = index
            elif statuses[row] == Status.PENDING:
                statuses[row] = Status.NOT_TESTED
    values[statuses != Status.RESULT] = np.nan
    doubts = _odd_sets(own, singles, values, is_doubted, rule, unit)
    if mean := _own_mean(table, columns, own):
        stands_in = np.isin(statuses, (Status.PENDING, Status.NOT_TESTED)) & ~np.isnan(mean.values)
        values[stands_in] = mean.values[stands_in]
        indices[stands_in] = mean.indices[stands_in]
        statuses[stands_in] = Status.RESULT
        doubted = {row for row, _, _ in doubts}
        for row in np.flatnonzero(np.abs(mean.values / values - 1) > _CONVERSION).tolist():
            if row not in doubted:
                cause = on_a_set(DISAGREES, singles[row], unit)
                doubts.append((row, int(mean.indices[row]), cause))
    strength = ParsedColumn(_STRENGTH, pieces[0].header, values, problems, indices)
    own_results = mean.values if mean else np.full(len(values), np.nan)
    return SetResults(strength, singles, statuses, doubts, own_results)


def _odd_sets(
    own: SetColumns, singles: Floats, results: Floats, is_doubted: Mask, rule: SetRule, unit: Unit
) -> list[Doubt]:
    is_lacking = np.isnan(singles)
    # A lab that tests pairs leaves a template's third column blank throughout.
    is_incomplete = (is_lacking & ~is_lacking.all(axis=0)).any(axis=1)
    is_odd: Mask = ~np.isnan(results) & (is_doubted | is_incomplete)
    doubts: list[Doubt] = []
    for row in np.flatnonzero(is_odd).tolist():
        farthest = own.indices[farthest_off(singles[row])]
        words = rule.doubt if is_doubted[row] else _INCOMPLETE
        doubts.append((row, farthest, on_a_set(words, singles[row], unit)))
    return doubts


def farthest_off(singles: Floats) -> int:
    """The place of a set's specimen that is farthest from the others. Of two, the higher."""
    lowest, highest = int(np.nanargmin(singles)), int(np.nanargmax(singles))
    middle = np.median(singles[~np.isnan(singles)])
    return lowest if middle - singles[lowest] > singles[highest] - middle + 1e-9 else highest


def own_mean_index(columns: list[Column], own: SetColumns) -> int | None:
    """Of the column that holds the lab's own result for these specimens."""
    for index, column in enumerate(columns):
        is_mean = column.quantity is None and column.piece == OWN_MEAN and column.age == own.age
        if is_mean and column.specimen.shape in ("", own.specimen.shape):
            return index
    return None


def _own_mean(table: Table, columns: list[Column], own: SetColumns) -> ParsedColumn | None:
    if (index := own_mean_index(columns, own)) is None:
        return None
    first = columns[own.indices[0]]
    stated = None if first.is_unit_chosen else stated_unit(columns[index].header, _STRENGTH)
    return read_column(table, index, _STRENGTH, stated or first.unit)


def on_a_set(words: Message | None, singles: Floats, unit: Unit) -> Message:
    """With its specimens: in psi if that is their cells' `unit`, and otherwise in the user's."""
    unit = PSI if unit == PSI else _STRENGTH.shown_unit
    figures = singles[~np.isnan(singles)] / unit.factor
    strengths = listed(format(each, ".0f" if unit == PSI else ".4g") for each in figures)
    return msg("{words} ({all} {unit})", words=words, all=strengths, unit=unit.symbol)
