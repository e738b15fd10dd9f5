"""What a ledger's columns hold, beyond what they would in any table of tests."""

import re

from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.numbers import plain_value
from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.headers.columns import IGNORE, Column, index_of
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.table import Table

_SET_NAME = re.compile(
    r"(set|sample|lab|test|cube|report)(no|nr|number|id|ref|reference)?|组号|(样品|试验|委托)编号"
)
_SERIAL = re.compile(r"序[号號]|no|nr|sn|sno|slno|item|row")
_SIZE = re.compile(r".*([规規]格|尺寸|边长|size).*")
_GRADE_SYMBOL = re.compile(r"(spec|specified)?fc[k]?")
_SIZES = {100.0, 150.0, 200.0}
_MOST_GRADES = 12


def for_a_ledger(table: Table, columns: list[Column]) -> list[Column]:
    """Nothing that the user has chosen is changed."""
    columns = list(columns)
    for role, may_be in (
        ("pour", _names_sets),
        ("grade", _holds_grades),
        ("specimen", _holds_sizes),
    ):
        free = (n for n, each in enumerate(columns) if not each.chosen and each.piece is None)
        found = next((n for n in free if may_be(table, columns, n)), None)
        if found is not None and index_of(columns, role) is None:
            columns[found] = Column(columns[found].header, QUANTITIES[role])
    return columns


def is_a_serial_number(column: Column) -> bool:
    """It changes whenever a row is inserted above."""
    return column.role == IGNORE and bool(_SERIAL.fullmatch(compact(column.header)))


def _names_sets(table: Table, columns: list[Column], index: int) -> bool:
    """Where a row is one test, a name of its own for each would part a pour's ages."""
    if columns[index].role != IGNORE or not _SET_NAME.fullmatch(compact(columns[index].header)):
        return False
    is_by_test = any(column.role in ("age", "test_date") for column in columns)
    distinct = len(set(table.column(index)))
    return distinct < len(table.rows) if is_by_test else 2 * distinct > len(table.rows)


def _holds_grades(table: Table, columns: list[Column], index: int) -> bool:
    """As f'c does beside a column of results."""
    column = columns[index]
    others = [each for each in columns if each.role == "strength" and each is not column]
    if column.role not in ("strength", IGNORE) or not others:
        return False
    if not _GRADE_SYMBOL.fullmatch(split_header(column.header).name.bare) or column.age:
        return False
    values = _values(table, index)
    return 0 < len(values) <= _MOST_GRADES and all(value % 1 == 0 for value in values)


def _holds_sizes(table: Table, columns: list[Column], index: int) -> bool:
    if columns[index].role != IGNORE or not _SIZE.fullmatch(compact(columns[index].header)):
        return False
    values = _values(table, index)
    return bool(values) and values <= _SIZES


def _values(table: Table, index: int) -> set[float]:
    cells = {cell for row, cell in enumerate(table.column(index)) if row not in table.not_data}
    return {plain_value(cell) for cell in cells - {""}}
