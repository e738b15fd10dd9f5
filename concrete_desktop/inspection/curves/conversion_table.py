"""The table of strength by rebound number and carbonation depth, which the user imports."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from concrete_desktop.inspection.arithmetic import decimal_of, tenths
from concrete_desktop.inspection.curves.curve import Curve, Readings
from concrete_desktop.inspection.strength import Range, Span, Strength
from concrete_desktop.messages import InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.numbers import is_none_mark, parse_value, possible_values, tidy
from concrete_desktop.quantities.specimen import STANDARD_CUBE, Specimen
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.tables.table import Table

DEPTHS = [step / 2 for step in range(13)]
BELOW, ABOVE = "<", ">"
_MOST_ROWS = 1000
_STEEPEST = 8  # MPa for one unit of R; the printed table's steepest is about 3


@dataclass(frozen=True)
class TableCurve(Curve):
    rows: list[list[str]]  # R, then a strength, `BELOW` or `ABOVE` for each depth
    valid: Span
    basis: Specimen = STANDARD_CUBE

    @property
    def needs(self) -> tuple[str, ...]:
        return ("rebound", "carbonation")

    @cached_property
    def _rebounds(self) -> list[Decimal]:
        return [Decimal(row[0]) for row in self.rows]

    @property
    def description(self) -> Message:
        return msg(
            "The [[imported//standard's]] table of R ({first} to {last}) by d, linear in "
            "R, valid from {span}",
            first=self.rows[0][0],
            last=self.rows[-1][0],
            span=mpa(self.valid[0], self.valid[1]),
        )

    def strength(self, readings: Readings) -> Strength:
        rebound = readings["rebound"]
        depth = readings["carbonation"]
        rebounds = self._rebounds
        upper = min(bisect_left(rebounds, rebound), len(rebounds) - 1)
        lower = upper if rebounds[upper] <= rebound else max(upper - 1, 0)
        cells = [self.rows[row][1 + int(2 * depth)] for row in (lower, upper)]
        if BELOW in cells:
            return Strength.beyond(Range.BELOW, self.valid[0])
        if ABOVE in cells:
            return Strength.beyond(Range.ABOVE, self.valid[1])
        value, greater = map(Decimal, cells)
        if not rebounds[0] <= rebound <= rebounds[-1]:
            return Strength.beyond(Range.BELOW if rebound < rebounds[0] else Range.ABOVE, value)
        if lower != upper:
            share = (rebound - rebounds[lower]) / (rebounds[upper] - rebounds[lower])
            value = tenths(value + (greater - value) * share)
        working = msg(
            "From the table at R {r} and d {d}: f = {f}", r=rebound, d=depth, f=mpa(value)
        )
        return Strength.within(self.valid, value, working)


def read_conversion_table(path: Path) -> list[list[str]]:
    table = read_table(path)
    lines = [(n, row) for i, (n, row) in enumerate(zip(table.row_numbers, table.rows, strict=True))
             if i not in table.not_data]  # fmt: skip
    # Headed by bare numbers, the depths were taken for a row of data.
    headers = table.headers if table.has_header else [cell_text(cell) for cell in lines.pop(0)[1]]
    if [_depth(header) for header in headers[1:]] != DEPTHS or not 2 <= len(lines) <= _MOST_ROWS:
        cause = msg(
            "the table needs a column of R, then one for each depth from 0 to 6 mm in steps of "
            "0.5, and 2 to {most:,} rows",
            most=_MOST_ROWS,
        )
        raise InputError(located(cause, table.source))
    for index, cause in table.overlong.items():
        raise InputError(located(cause, table.source, table.row_numbers[index]))
    rows = [_row(table, number, row, headers) for number, row in lines]
    if fault := table_fault(rows):
        place, column, cause = fault
        raise InputError(located(cause, table.source, lines[place][0], headers[column]))
    return rows


def table_fault(rows: list[list[str]]) -> tuple[int, int, Message] | None:
    """The row and column of the first cell that is out of line with its neighbours, and why."""
    for place, (before, row) in enumerate(pairwise(rows), 1):
        step = Decimal(row[0]) - Decimal(before[0])
        if step <= 0:
            return place, 0, msg("R must rise from row to row")
        for column in range(1, len(DEPTHS) + 1):
            earlier, later = _rank(before[column]), _rank(row[column])
            leap = earlier.is_finite() and later.is_finite() and later - earlier > _STEEPEST * step
            if later < earlier or leap:
                cause = msg("the strength must rise steadily from the row above; check both")
                return place, column, cause
    for place, row in enumerate(rows):
        for column in range(2, len(DEPTHS) + 1):
            if _rank(row[column]) > _rank(row[column - 1]):
                return place, column, msg("the strength must not rise with the depth")
    return None


def _rank(cell: str) -> Decimal:
    return Decimal({BELOW: "-inf", ABOVE: "inf"}.get(cell, cell))


def _depth(header: str) -> float | None:
    number = re.search(r"\d+(?:[.,]\d+)?", tidy(header))
    return min(possible_values(number[0]).values(), default=None) if number else None


def _row(table: Table, number: int, row: list[Cell], headers: list[str]) -> list[str]:
    cells: list[str] = []
    for column, cell in enumerate(row):
        text = tidy(cell_text(cell))
        if column and text[:1] in (BELOW, ABOVE):
            cells.append(text[0])
        elif column and (not text or is_none_mark(text)):
            # The printed table has dashes where strengths are too high, then where too low.
            cells.append(ABOVE if set(cells[1:]) <= {ABOVE} else BELOW)
        else:
            try:
                value = parse_value(cell, QUANTITIES["strength" if column else "rebound"])
            except InputError as error:
                cause = located(error.message, table.source, number, headers[column])
                raise InputError(cause) from error
            cells.append(str(tenths(decimal_of(value))))
    return cells
