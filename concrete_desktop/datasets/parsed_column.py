"""One column read as numbers in the product's unit."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.messages import N_, InputError, Message, msg, tr
from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.quantities.numbers import is_unknown, parse_value, plain_value, why_impossible
from concrete_desktop.quantities.units import Unit
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.table import Table

_MORE_THAN_DIGITS = re.compile(r"[^0-9.\n]|\.[0-9]{3}|\n[0-9]{16}")  # 1.040 may be a thousand
_SEVERAL = 6
_SAMPLE = 200
_PINCH_KG = 0.06  # a spreadsheet stores a dose of 1.5 % as 0.015


@dataclass(frozen=True)
class ParsedColumn:
    quantity: Quantity
    header: str
    values: Floats  # NaN for a problem, an unknown property, or a row that is not data
    problems: dict[int, Message]  # by the place in `values`
    indices: Ints  # of the table's column that each value came from

    def repeated(self, times: int) -> "ParsedColumn":
        """For a ledger, each of whose rows holds this many tests."""
        problems = {
            row * times + offset: cause
            for row, cause in self.problems.items()
            for offset in range(times)
        }
        values = self.values.repeat(times)
        return replace(self, values=values, problems=problems, indices=self.indices.repeat(times))


def distinct_cells(column: list[Cell]) -> tuple[Ints, list[Cell]]:
    """Each row's place among a column's distinct cells, and those cells."""
    place_of: dict[Cell, int] = defaultdict(count().__next__)
    places = np.fromiter(map(place_of.__getitem__, column), np.int64, len(column))
    return places, list(place_of)


def read_column(
    table: Table, index: int, quantity: Quantity, unit: Unit | None = None
) -> ParsedColumn:
    places, cells = distinct_cells(table.column(index))
    unit = unit or quantity.units[0]
    numbers, causes = _parsed(table, index, cells, quantity, unit)
    causes |= _in_another_unit(table, index, cells, numbers, causes, quantity, unit)
    numbers[list(causes)] = np.nan
    values = numbers[places]
    skipped = table.not_data.keys() | table.overlong.keys()
    values[list(skipped)] = np.nan
    faulty = np.flatnonzero(np.isin(places, list(causes))).tolist()
    problems = {row: causes[places[row]] for row in faulty if row not in skipped}
    indices = np.full(len(values), index)
    return ParsedColumn(quantity, table.headers[index], values, problems, indices)


def read_parts(
    table: Table, indices: list[int], quantity: Quantity, units: list[Unit | None]
) -> ParsedColumn:
    """A quantity in one column, or an ingredient in parts, such as two sizes of stone."""
    if len(indices) == 1:
        return read_column(table, indices[0], quantity, units[0])
    of_a_part = replace(quantity, low=0)
    parts = [read_column(table, n, of_a_part, u) for n, u in zip(indices, units, strict=True)]
    values = np.sum([part.values for part in parts], axis=0)
    problems: dict[int, Message] = {}
    for row in np.flatnonzero((values < quantity.low) | (values > quantity.high)).tolist():
        problems[row] = why_impossible(values[row], quantity)
        values[row] = np.nan
    sources = parts[0].indices.copy()
    for part in reversed(parts):
        problems |= part.problems
        sources[list(part.problems)] = part.indices[list(part.problems)]
    header = " + ".join(part.header for part in parts)
    return ParsedColumn(quantity, header, values, problems, sources)


def _parsed(
    table: Table, index: int, cells: list[Cell], quantity: Quantity, unit: Unit
) -> tuple[Floats, dict[int, Message]]:
    """The plain and possible numbers at once, and then the other cells one by one."""
    plain = unit.to_first(_plain_values(cells))
    is_settled = np.isfinite(plain) & (plain >= quantity.low) & (plain <= quantity.high)
    may_be_unknown = quantity.nature in (Nature.PROPERTY, Nature.FRESH)
    if quantity.nature is Nature.PROPERTY:
        is_settled &= plain != 0
    numbers = np.where(is_settled, plain, np.nan)
    causes: dict[int, Message] = {}
    none: Cell = 0.0 if table.blank_is_none and quantity.nature is Nature.INGREDIENT else ""
    mark = None if is_settled.all() else table.mark_of_column(index)
    for place in np.flatnonzero(~is_settled).tolist():
        cell = cells[place]
        if may_be_unknown and is_unknown(cell):
            continue
        try:
            numbers[place] = parse_value(none if cell == "" else cell, quantity, unit, mark)
        except InputError as error:
            is_a_number = np.isfinite(plain[place])
            causes[place] = (
                _why_impossible(plain[place], quantity, unit) if is_a_number else error.message
            )
    return numbers, causes


def _plain_values(cells: list[Cell]) -> Floats:
    """NaN for all but bare numbers. Most columns hold nothing else, and are read at once."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    if not _MORE_THAN_DIGITS.search("\n".join(["", *texts])):
        with suppress(ValueError):  # as on a blank
            return np.array(list(map(float, cells)))
    return np.array(list(map(plain_value, cells)))


def _why_impossible(value: float, quantity: Quantity, unit: Unit) -> Message:
    """A cell that is not in the user's unit is named in both."""
    if unit == quantity.shown_unit or unit.of_binder:
        return why_impossible(value, quantity)
    digits = quantity.digits_apart(value, quantity.low, quantity.high)
    return msg(
        "{written:.10g} {unit} ({value}) is not possible; expected {span}",
        written=unit.from_first(value),
        unit=msg(unit.symbol),
        value=quantity.amount(value, digits),
        span=quantity.span(quantity.low, quantity.high, digits),
    )


def _in_another_unit(
    table: Table,
    index: int,
    cells: list[Cell],
    numbers: Floats,
    causes: dict[int, Message],
    quantity: Quantity,
    unit: Unit,
) -> dict[int, Message]:
    """Where most cells are impossible, the few that happen to be possible are wrong too."""
    possible = int((~np.isnan(numbers)).sum())
    not_zero = np.flatnonzero(np.nan_to_num(numbers)).tolist()
    written = [cells[place] for place in causes if any(map(str.isdigit, cell_text(cells[place])))]
    is_mostly_wrong = len(written) > possible and (not possible or len(written) >= _SEVERAL)
    if is_mostly_wrong:
        mark = table.mark_of_column(index)
        if units := _units_that_fit(written[:_SAMPLE], quantity, mark):
            doubt = msg("most of this column is not possible in {unit}", unit=unit.symbol)
            return {
                place: msg("{cause}. Is the column in {units}?", cause=cause, units=units)
                for place, cause in (causes | dict.fromkeys(not_zero, doubt)).items()
            }
    is_a_mass = quantity.name == "superplasticizer" and not unit.of_binder
    if is_a_mass and not_zero and numbers[not_zero].max() <= _PINCH_KG:
        words = N_("this is too little for {unit}. Is the column a fraction of the binder?")
        cause = msg(words, unit=unit.symbol)
        return dict.fromkeys(not_zero, cause)
    return {}


def _units_that_fit(cells: list[Cell], quantity: Quantity, mark: str | None) -> str:
    """Those under which most of the cells would be possible."""

    def fits(cell: Cell, unit: Unit) -> bool:
        try:
            parse_value(cell, quantity, unit, mark)
        except InputError:
            return False
        return True

    fitting = (u for u in quantity.units if 2 * sum(fits(cell, u) for cell in cells) > len(cells))
    return tr(" or ").join(tr(unit.symbol) for unit in fitting)
