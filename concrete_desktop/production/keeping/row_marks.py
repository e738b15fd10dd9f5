"""Rows whose words say that they are no ordinary, standard-cured test."""

import re
from collections.abc import Iterable

from concrete_desktop.datasets.remarks import rows_saying
from concrete_desktop.tables.headers.columns import CATEGORY, IGNORE, Column
from concrete_desktop.tables.table import Table

_CURING_HEADER = re.compile(r"[养養][护護]|\bcur(e|ed|ing)\b|storage", re.I)
_IN_THE_FIELD = re.compile(r"同[条條]件|同[养養]|拆模|[现現][场場]|自然|field|site", re.I)
FIELD_CURED = re.compile(r"同[条條]件|同[养養]|拆模|(field|site)[ -]?cure", re.I)
# A remark that only mentions such specimens may stand beside standard-cured ones.
_FIELD_CURED_ALONE = re.compile(
    r"(同[条條]件|同[养養]|拆模)([养養][护護])?([试試][块件塊])?|(field|site)[ -]?cured?", re.I
)
_SPARE = re.compile(r"h|hold|spare|reserve|[备備]用", re.I)

ColumnByRow = dict[int, int]  # the column that says so


def field_cured_rows(table: Table, columns: list[Column]) -> ColumnByRow:
    """The standards judge a lot by its standard-cured specimens."""
    found: ColumnByRow = {}
    for index, column in enumerate(columns):
        if column.role in (CATEGORY, IGNORE) and _CURING_HEADER.search(column.header):
            found |= rows_saying(table, [index], _IN_THE_FIELD.search)
        elif column.role in ("pour", "grade", "specimen", "age"):
            found |= rows_saying(table, [index], FIELD_CURED.search)
        elif column.role in (CATEGORY, IGNORE):
            found |= rows_saying(table, [index], _FIELD_CURED_ALONE.fullmatch)
    return found


def is_of_curing(column: Column, texts: Iterable[str]) -> bool:
    """Whether the column, or any of these cells of it, tells how specimens were cured."""
    return bool(_CURING_HEADER.search(column.header) or any(map(FIELD_CURED.search, texts)))


def headings(table: Table) -> ColumnByRow:
    """Notes, and other rows of one cell of words, such as stand over a further block."""
    blanks = len(table.headers) - 1
    found: ColumnByRow = {}
    for row, cells in enumerate(table.rows):
        if row in table.not_data or (blanks and cells.count("") == blanks):
            index = next((index for index, cell in enumerate(cells) if cell != ""), 0)
            if isinstance(cells[index], str):
                found[row] = index
    return found


def spare_rows(table: Table, columns: list[Column]) -> ColumnByRow:
    """Specimens that are held back, and have no age."""
    indices = (index for index, column in enumerate(columns) if column.role == "age")
    return rows_saying(table, indices, _SPARE.fullmatch)
