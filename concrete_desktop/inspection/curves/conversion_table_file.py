"""Reading the user's copy of the table of strength by rebound number and carbonation depth."""

import re
from pathlib import Path

from concrete_desktop.inspection.arithmetic import decimal_of, tenths
from concrete_desktop.inspection.curves.conversion_table import ABOVE, BELOW, DEPTHS, table_fault
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.numbers import is_none_mark, parse_value, possible_values, tidy
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.tables.table import Table

_MOST_ROWS = 1000


def read_conversion_table(path: Path) -> list[list[str]]:
    table = read_table(path)
    numbered = zip(table.row_numbers, table.rows, strict=True)
    lines = [line for index, line in enumerate(numbered) if index not in table.not_data]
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
