"""A workbook whose results stand on several sheets, of which only one is read."""

from concrete_desktop.datasets.dates import possible_dates
from concrete_desktop.messages import N_, InputError, listed, located, msg
from concrete_desktop.tables.headers.columns import Column, index_of
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.header_rows import is_number
from concrete_desktop.tables.table import Table


def check_one_sheet(table: Table, columns: list[Column]) -> None:
    """The user must choose, since another may be a later month, a copy or another plant's."""
    others = [each for each in table.other_tables if _holds_results(each, table, columns)]
    if not others:
        return
    holding = [table, *others] if index_of(columns, "strength") is not None else others
    names = sorted((each.sheet for each in holding), key=table.sheet_names.index)
    cause = N_(
        "these sheets, hidden or not, hold results: {names}. One is read at a time, so choose it "
        "under Sheet, even if it is shown there, or with --sheet. In the window, Update from a "
        "file then adds each of the others"
    )
    raise InputError(located(msg(cause, names=listed(names)), table.source))


def _holds_results(other: Table, table: Table, columns: list[Column]) -> bool:
    own_headers = {column.header for column in columns if column.role == "strength"}
    theirs = match_columns(other)
    for index, column in enumerate(theirs):
        is_of_results = column.role == "strength" or column.header in own_headers
        if is_of_results and any(map(is_number, other.column(index))):
            return True
    is_understood = other.has_header and sum(column.is_used for column in theirs) > 1
    return not is_understood and _goes_on_without_headers(other, table, columns)


def _goes_on_without_headers(other: Table, table: Table, columns: list[Column]) -> bool:
    """With a number where the ledger has its results, and a date where it has its dates."""
    own = zip(table.letters, columns, strict=True)
    roles = {letter: column.role for letter, column in own}
    results = [n for n, letter in enumerate(other.letters) if roles.get(letter) == "strength"]
    dates = [n for n, letter in enumerate(other.letters) if roles.get(letter) == "cast_date"]
    return any(
        any(is_number(row[index]) for index in results)
        and all(possible_dates(row[index]) for index in dates)
        for row in other.rows
    )
