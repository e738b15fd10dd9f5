"""What a ledger kept in several blocks says outside its columns, where it is not read."""

import re
from collections.abc import Iterator
from itertools import pairwise

from concrete_desktop.datasets.dates import possible_dates
from concrete_desktop.messages import msg
from concrete_desktop.production.grades import grades_named_in
from concrete_desktop.production.keeping.row_marks import FIELD_CURED, headings
from concrete_desktop.production.pours import Pours, UnreadCell
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.layout.header_rows import is_number
from concrete_desktop.tables.table import Table

_LONGEST_HEADING = 200
# New pours are added under a footnote, which does not speak of them.
_FOOTNOTE = re.compile(
    r"(notes?|remarks?|[备備]?[注註]|[说說]明) ?:(?!.*(以下|下列|below|following))", re.I
)
_DAY_OF_A_MONTH = re.compile(r"月 ?\d+ ?日")  # which would read as an age
_OUTSIDE = msg(
    "this seems to be a pour's result outside the ledger's columns. Move the pour under their "
    "headers"
)
_HEADING = msg(
    "this heading is not read, and may hold for the rows under it. Say it in a column of its own, "
    "and clear the heading"
)


def unread_cells(pours: Pours) -> list[UnreadCell]:
    """Those that could change a verdict. Excluding a cell's row dismisses it."""
    table = pours.dataset.table
    columns = pours.dataset.columns
    every_row = range(len(table.rows))
    outside = (*_in_a_block_beside(table, columns), *_in_shifted_rows(pours))
    found = [UnreadCell(row, index, _OUTSIDE, every_row) for row, index in outside]
    found += _telling_headings(pours)
    return [each for each in found if each.row not in table.excluded]


def _in_a_block_beside(table: Table, columns: list[Column]) -> Iterator[tuple[int, int]]:
    """A page that is filled in two halves has all its headers twice."""
    labels = {each.header for each in columns if each.role in ("pour", "cast_date", "grade")}
    results = {each.header for each in columns if each.role == "strength"}
    unused = {index: each.header for index, each in enumerate(columns) if not each.is_used}
    if not labels or not labels <= set(unused.values()):
        return
    for index, header in unused.items():
        for row, cell in enumerate(table.column(index) if header in results else ()):
            if is_number(cell) and row not in table.not_data:
                yield row, index


def _in_shifted_rows(pours: Pours) -> Iterator[tuple[int, int]]:
    """Rows with nothing in the ledger's columns, and a date and a number in others."""
    table = pours.dataset.table
    used = [index for index, column in enumerate(pours.dataset.columns) if column.is_used]
    for row in pours.rows_of_no_pour.tolist():
        cells = table.rows[row]
        if row in table.not_data or any(cells[index] != "" for index in used):
            continue
        dates = [index for index, cell in enumerate(cells) if possible_dates(cell)]
        after = range(dates[0] + 1, len(cells)) if dates else ()
        if numbers := [index for index in after if is_number(cells[index])]:
            yield row, numbers[-1]


def _telling_headings(pours: Pours) -> Iterator[UnreadCell]:
    """Each holds down to the next one."""
    table = pours.dataset.table
    found = headings(table)
    for row, end in pairwise([*found, len(table.rows)]):
        text = tidy(cell_text(table.rows[row][found[row]])[:_LONGEST_HEADING])
        under = range(row + 1, end)
        if under and not _FOOTNOTE.match(text) and _says_otherwise(text, pours, under):
            yield UnreadCell(row, found[row], _HEADING, under)


def _says_otherwise(heading: str, pours: Pours, rows: range) -> bool:
    """Of the curing, the age or the grade that the pours in these rows are taken to have."""
    grades = grades_named_in(heading)
    age = split_header(_DAY_OF_A_MONTH.sub("", heading)).age
    is_field_cured = bool(FIELD_CURED.search(heading))
    members = list(pours.in_rows(list(rows))) if grades or age or is_field_cured else []
    if not members:
        return False
    ages = pours.ages[pours.has_result[members].any(axis=0)].tolist()
    if is_field_cured or (age and ages and age not in ages):
        return True
    index = pours.dataset.index_of("grade")
    cells = pours.dataset.table.rows
    ungraded = (each for each in members if index is None or cells[pours.rows[each]][index] == "")
    taken = {pours.grade_of(pour).partition(" ")[0] for pour in ungraded} - {""}
    return bool(grades and taken - grades)
