"""Rows that a word in one of their cells sets apart."""

import re
from collections.abc import Callable, Iterable

from concrete_desktop.messages import msg
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.headers.columns import CATEGORY, IGNORE, Column
from concrete_desktop.tables.table import Table

VOID_MARK = re.compile(r"\b(void|invalid|rejected)\b|作[废廢]|[无無]效", re.I)
CALLED_VOID = msg("this says that the test is void. Exclude it if so")


def rows_saying(
    table: Table, indices: Iterable[int], says_so: Callable[[str], object]
) -> dict[int, int]:
    """Each row that says so in one of these columns, with the index of the last that does."""
    found: dict[int, int] = {}
    for index in indices:
        cells = table.column(index)
        texts = (cell for cell in set(cells) if isinstance(cell, str))
        # Tidying is slow, and changes nothing in a plain text.
        if marks := {text for text in texts if says_so(text if text.isascii() else tidy(text))}:
            found |= {row: index for row, cell in enumerate(cells) if cell in marks}
    return found


def rows_called_void(table: Table, columns: list[Column]) -> dict[int, int]:
    indices = (index for index, column in enumerate(columns) if column.role in (CATEGORY, IGNORE))
    return rows_saying(table, indices, VOID_MARK.search)
