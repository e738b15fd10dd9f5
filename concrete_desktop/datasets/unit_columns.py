"""A column that gives each row's unit for the age or the strength beside it."""

import re
from dataclasses import replace

from concrete_desktop.messages import msg
from concrete_desktop.quantities.units import find_unit
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import IGNORE, Column
from concrete_desktop.tables.headers.values import sample_of
from concrete_desktop.tables.table import Table

_SAYS_UNIT = re.compile("unit|uom|单位|單位", re.IGNORECASE)


def with_units_in_cells(table: Table, columns: list[Column]) -> tuple[Table, list[Finding]]:
    """As if "18" and "h" had been written "18 h", with a note for each such column."""
    notes = []
    for index, column in enumerate(columns):
        # Without a word of it in the header, a column of "D" could as well be a class.
        if column.role != IGNORE or column.chosen or not _SAYS_UNIT.search(column.header):
            continue
        words = set(sample_of(table, index).texts)
        for role in ("age", "strength"):
            places = [n for n, each in enumerate(columns) if each.role == role]
            quantity = columns[places[0]].quantity if places else None
            if quantity and words and all(find_unit(word, quantity.units) for word in words):
                table = _joined(table, places, index)
                cause = msg("read as each row's unit for “{title}”", title=quantity.title)
                notes.append(Finding(cause, column=column.header, is_routine=True))
    return table, notes


def _joined(table: Table, places: list[int], unit: int) -> Table:
    rows = [list(row) for row in table.rows]
    for row in rows:
        for place in places:
            if (text := cell_text(row[place]))[-1:].isdigit() and row[unit] != "":
                row[place] = f"{text} {row[unit]}"
    return replace(table, rows=rows)
