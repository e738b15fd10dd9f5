"""What a ledger's columns hold, beyond what they would in any table of tests."""

import re
from dataclasses import replace

from concrete_desktop.datasets.dates import settled_order
from concrete_desktop.production.keeping.set_names import set_names
from concrete_desktop.quantities.catalogue import DATES, QUANTITIES
from concrete_desktop.quantities.numbers import plain_value
from concrete_desktop.quantities.units import DATE, compact
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.headers.columns import IGNORE, Column, index_of
from concrete_desktop.tables.headers.context import with_grade_symbol
from concrete_desktop.tables.table import Table

_SET_NAME = re.compile(
    r"(set|sample|lab|test|cube|report)(no|nr|number|id|ref|reference)?|组号|(样品|试验|委托)?编号"
)
_SERIAL = re.compile(r"序[号號]|no|nr|sn|sno|slno|item|row")
_SIZE = re.compile(r".*([规規]格|尺寸|边长|size).*")
_SIZES = {100.0, 150.0, 200.0}


def for_a_ledger(table: Table, columns: list[Column]) -> list[Column]:
    """Nothing that the user has chosen is changed."""
    columns = with_grade_symbol(table, columns)  # the user may have matched the results since
    for role, may_be in (("pour", _names_sets), ("specimen", _holds_sizes)):
        if index_of(columns, role) is not None:
            continue
        free = (n for n, each in enumerate(columns) if not each.chosen and each.piece is None)
        found = next((n for n in free if may_be(table, columns, n)), None)
        if found is not None:
            columns[found] = Column(columns[found].header, QUANTITIES[role])
    return _with_the_order_of_dates(table, columns)


def _with_the_order_of_dates(table: Table, columns: list[Column]) -> list[Column]:
    """Where its dates show one, that also holds for what is typed and for next week's file."""
    dated = [n for n, each in enumerate(columns) if each.role in DATES and each.unit == DATE[0]]
    order = settled_order(table, columns) if dated else None
    return [replace(c, unit=order) if order and n in dated else c for n, c in enumerate(columns)]


def is_a_serial_number(column: Column) -> bool:
    """It changes whenever a row is inserted above."""
    return column.role == IGNORE and bool(_SERIAL.fullmatch(compact(column.header)))


def _names_sets(table: Table, columns: list[Column], index: int) -> bool:
    """Where a row is one test, a name of its own for each would part a pour's ages."""
    if columns[index].role != IGNORE or not _SET_NAME.fullmatch(compact(columns[index].header)):
        return False
    is_by_test = any(column.role in ("age", "test_date") for column in columns)
    distinct = len(set(table.column(index)))
    if not is_by_test:
        return 2 * distinct > len(table.rows)
    date_index = index_of(columns, "cast_date")
    names = list(map(cell_text, table.column(index)))
    are_numbered = date_index is not None and set_names(names, table.column(date_index))
    return distinct < len(table.rows) or bool(are_numbered)


def _holds_sizes(table: Table, columns: list[Column], index: int) -> bool:
    if columns[index].role != IGNORE or not _SIZE.fullmatch(compact(columns[index].header)):
        return False
    values = _values(table, index)
    return bool(values) and values <= _SIZES


def _values(table: Table, index: int) -> set[float]:
    cells = {cell for row, cell in enumerate(table.column(index)) if row not in table.not_data}
    return {plain_value(cell) for cell in cells - {""}}
