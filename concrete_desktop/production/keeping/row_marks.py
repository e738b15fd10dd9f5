"""Rows whose words say that they are no ordinary, standard-cured test."""

import re
from collections.abc import Callable

from concrete_desktop.datasets.checks import VOID_MARK
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.headers.columns import CATEGORY, IGNORE, Column
from concrete_desktop.tables.table import Table

_CURING_HEADER = re.compile(r"[养養][护護]|\bcur(e|ed|ing)\b|storage", re.I)
_IN_THE_FIELD = re.compile(r"同[条條]件|同[养養]|拆模|[现現][场場]|自然|field|site", re.I)
_FIELD_CURED = re.compile(r"同[条條]件|同[养養]|拆模|(field|site)[ -]?cure", re.I)
# A remark that only mentions such specimens may stand beside standard-cured ones.
_FIELD_CURED_ALONE = re.compile(
    r"(同[条條]件|同[养養]|拆模)([养養][护護])?([试試][块件塊])?|(field|site)[ -]?cured?", re.I
)
_SPARE = re.compile(r"h|hold|spare|reserve|[备備]用", re.I)

Cells = dict[int, int]  # by row: the column that says so


def field_cured_rows(table: Table, columns: list[Column]) -> Cells:
    """The standards judge a lot by its standard-cured specimens."""
    found: Cells = {}
    for index, column in enumerate(columns):
        if column.role in (CATEGORY, IGNORE) and _CURING_HEADER.search(column.header):
            found |= _cells(table, index, _IN_THE_FIELD.search)
        elif column.role in ("pour", "grade", "specimen", "age"):
            found |= _cells(table, index, _FIELD_CURED.search)
        elif column.role in (CATEGORY, IGNORE):
            found |= _cells(table, index, _FIELD_CURED_ALONE.fullmatch)
    return found


def spare_rows(table: Table, columns: list[Column]) -> Cells:
    """Specimens that are held back, and have no age."""
    indices = (index for index, column in enumerate(columns) if column.role == "age")
    return {row: index for index in indices for row in _cells(table, index, _SPARE.fullmatch)}


def rows_called_void(table: Table, columns: list[Column]) -> Cells:
    indices = (index for index, column in enumerate(columns) if column.role in (CATEGORY, IGNORE))
    return {row: index for index in indices for row in _cells(table, index, VOID_MARK.search)}


def _cells(table: Table, index: int, matches: Callable[[str], object]) -> Cells:
    cells = table.column(index)
    marks = {cell for cell in set(cells) if isinstance(cell, str) and matches(tidy(cell))}
    return {row: index for row, cell in enumerate(cells) if cell in marks} if marks else {}
