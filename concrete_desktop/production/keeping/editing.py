"""What typing into a ledger does to it."""

import csv
import io
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.datasets.dates import parse_date
from concrete_desktop.datasets.editing import widened
from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.production.keeping.findings import cell_of
from concrete_desktop.production.keeping.ledger import Edit, Ledger
from concrete_desktop.production.keeping.proposals import is_a_serial_number
from concrete_desktop.production.keeping.row_marks import field_cured_rows
from concrete_desktop.production.months import typed_day
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.settings import SPECIMENS
from concrete_desktop.quantities.catalogue import DATES
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.quantities.units import DATE
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.columns import CATEGORY, Column, index_of, rivals
from concrete_desktop.tables.headers.proposals import match_columns

MOST_CELLS = 2000  # in one paste or one deletion
_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})", re.S)


def typed(ledger: Ledger, row: int, index: int, text: str) -> Edit:
    """What cannot be read is kept as it was typed, for the findings to name."""
    column = ledger.columns[index]
    if column.role in DATES and column.unit and column.unit in DATE[1:]:
        text = str(parse_date(text, column.unit) or text)
    elif column.role in DATES:
        with suppress(InputError):
            text = str(date_of(typed_day(text)))
    return Edit(row, index, text)


def pasted(ledger: Ledger, row: int, index: int, text: str) -> list[Edit]:
    """A block of cells from a spreadsheet, from this cell on."""
    lines = list(csv.reader(io.StringIO(text[: 100 * MOST_CELLS]), delimiter="\t"))
    if sum(map(len, lines)) > MOST_CELLS or len(text) > 100 * MOST_CELLS:
        cause = N_("Paste at most {most:,} cells. For more, update the ledger from its file.")
        raise InputError(msg(cause, most=MOST_CELLS))
    if index + max(map(len, lines), default=0) > len(ledger.columns):
        raise InputError(msg("The copied cells are wider than the columns from here on."))
    return [
        typed(ledger, row + down, index + right, cell)
        for down, line in enumerate(lines)
        for right, cell in enumerate(line or [""])
    ]


def new_pour(ledger: Ledger, day: date | None) -> tuple[list[Edit], tuple[int, int]]:
    """With the next number and the last pour's suppliers; and the cell to type next."""
    rows = ledger.table.rows
    pours = (rows[n] for n in reversed(range(len(rows))) if n not in ledger.table.not_data)
    blank: list[Cell] = [""] * len(ledger.columns)
    last = next((row for row in pours if any(map(cell_text, row))), blank)
    row = len(rows) - (not any(map(cell_text, rows[-1])))
    field_cured = field_cured_rows(replace(ledger.table, rows=[last]), ledger.columns).values()
    texts = {}
    for index, column in enumerate(ledger.columns):
        above = cell_text(last[index])
        is_counted = column.role == "pour" or is_a_serial_number(column)
        if column.role == "cast_date" and day:
            texts[index] = str(day)
        elif is_counted and (numbered := _NUMBERED.fullmatch(above)):
            texts[index] = f"{numbered[1]}{int(numbered[2]) + 1:0{len(numbered[2])}}"
        elif column.role in (CATEGORY, "specimen") and above and index not in field_cured:
            texts[index] = above
    left = (n for n, column in enumerate(ledger.columns) if column.quantity and n not in texts)
    return [Edit(row, index, text) for index, text in texts.items()], (row, next(left, 0))


def place_for_result(
    ledger: Ledger, pours: Pours, pour: int, age: float
) -> tuple[list[Edit], tuple[int, int]]:
    """The cell for it. Where a row holds one age, that may take new rows."""
    column = int(np.searchsorted(pours.ages, age))
    has_a_cell = (pours.pour_of_test == pour) & (pours.column_of_test == column)
    age_index = index_of(ledger.columns, "age")
    tested_index = index_of(ledger.columns, "test_date")
    row, index = cell_of(pours, pour, column)
    if has_a_cell.any() or (age_index is None and tested_index is None):
        return [], (row, index)
    new_row = len(ledger.table.rows)
    texts = {
        place: cell_text(cell)
        for place, (cell, own) in enumerate(
            zip(ledger.table.rows[row], ledger.columns, strict=True)
        )
        if own.quantity and own.role != "strength"
    }
    if age_index is not None:
        unit = ledger.columns[age_index].unit
        texts[age_index] = f"{unit.from_first(age) if unit else age:g}"
    if tested_index is not None:
        texts[tested_index] = str(date_of(pours.days[pour] + age))
    count = pours.singles.shape[2] if ledger.settings.repeated_rows == SPECIMENS else 1
    edits = [Edit(new_row + n, place, text) for n in range(count) for place, text in texts.items()]
    return edits, (new_row, index)


def with_column(ledger: Ledger, header: str) -> Ledger:
    """It is understood by its header, as a file's would be."""
    if plain_name(header) in map(plain_name, ledger.table.headers):
        raise InputError(msg("The ledger already has a column “{header}”.", header=header))
    table = widened(ledger.table, [Column(header)])
    columns = [*ledger.columns, match_columns(table)[-1]]
    if rivals(columns):
        columns[-1] = Column(header)
    return replace(ledger, table=table, columns=columns)


def found_row(ledger: Ledger, text: str, above: int) -> int | None:
    """The nearest row before `above` that holds the text, going on from the end."""
    wanted = text.strip().casefold()
    rows = ledger.table.rows
    for step in range(1, len(rows) + 1):
        row = (min(above, len(rows)) - step) % len(rows)
        if any(isinstance(cell, str) and wanted in cell.casefold() for cell in rows[row]):
            return row
    return None
