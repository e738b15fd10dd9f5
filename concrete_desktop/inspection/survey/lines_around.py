"""The remarks that stand above, between and under a file's rows of readings."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from concrete_desktop.inspection.survey.details import ANVIL_CHECKS, DETAILS
from concrete_desktop.inspection.survey.file_parts import own_records, parts_of
from concrete_desktop.inspection.survey.joining_cores import tables_to_join
from concrete_desktop.inspection.survey.record_form import RECORD_FORM
from concrete_desktop.inspection.survey.remark_words import grades_stated
from concrete_desktop.inspection.survey.remarks import Remark, ZoneOf, in_sheet, is_telling
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.quantities.numbers import plain_name, tidy
from concrete_desktop.tables.files.grid import Sheet, cell_text
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.layout.header_rows import filled
from concrete_desktop.tables.layout.labels import Statement, read_stacked, read_statement
from concrete_desktop.tables.table import Table

_LABEL = re.compile(r"\s*(备\s*注|備註|附?[注註]|说\s*明|notes?|remarks?)\s*([:：]\s*|$)", re.I)
_OF_ALL = re.compile(r"以上|上述|所有|全部构件|各构件|本批|\b(all|every|each|above)\b", re.I)
_REMARKED = ("grade", "surface_state")  # whose labels may stand within a remark
_NAMING = {RECORD_FORM.subject, RECORD_FORM.place_or_name}


def texts_around(table: Table) -> Iterator[str]:
    for sheet in _sheets(table):
        yield from (text for _, text in _lines(sheet, table, _rows_of_data(sheet, table)))


def remarks_around(
    table: Table, columns: list[Column], zones: Mapping[int, ZoneOf], members: Sequence[Member]
) -> Iterator[Remark]:
    """`zones` are by their rows in the table."""
    pairs = zip(columns, table.letters, strict=True)
    has_column_of_names = any(column.role == "member" and letter for column, letter in pairs)
    with_cores = {found.sheet.name for found in tables_to_join(table)}
    for sheet in _sheets(table):
        owners = {
            table.row_numbers[index] - 1: each.member
            for index, each in zones.items()
            if table.sheet_of(index) == sheet.name
        }
        data = _rows_of_data(sheet, table) | owners.keys()
        blocks = _Blocks(sheet, has_column_of_names, owners, sorted(owners), data)
        for row, text in _lines(sheet, table, data):
            near = blocks.members_at(row, text) if owners else []
            remark = Remark(text, in_sheet(sheet.name, row + 1), near)
            if not owners and sheet.name in with_cores:
                remark = replace(remark, members=members, is_of_a_core=True)
            if (remark := _with_names_read(remark, members)).members:
                yield remark


def _sheets(table: Table) -> list[Sheet]:
    """Not our own records, whose entries already hold all that their remarks say."""
    ours = {record.sheet.name for record in own_records(table) if record.is_worked_out}
    read = {*table.rows_read, *(found.sheet.name for found in tables_to_join(table))}
    return [
        sheet
        for sheet in parts_of(table).rest
        if sheet.name not in ours
        and (sheet.name in read or not (sheet.hidden or table.is_sheet_chosen))
    ]


def _rows_of_data(sheet: Sheet, table: Table) -> set[int]:
    """A plain table has its notes among its rows."""
    indices = [n for n in range(len(table.rows)) if table.sheet_of(n) == sheet.name]
    notes = {table.row_numbers[n] - 1 for n in indices if n in table.not_data}
    tests = {table.row_numbers[n] - 1 for n in indices if n not in table.not_data}
    return {*table.rows_read.get(sheet.name, ())} - notes | tests


def _lines(sheet: Sheet, table: Table, data: Set[int]) -> Iterator[tuple[int, str]]:
    """Only those that may bear on a result, and without the details that known labels give."""
    headers = {text for text, letter in zip(table.headers, table.letters, strict=True) if letter}
    for number, row in enumerate(sheet.rows):
        if number in data or not is_telling(" ".join(map(cell_text, filled(row)))):
            continue
        cells = ["" if cell in headers and is_telling(str(cell)) else cell for cell in row]
        stacked = read_stacked(sheet.rows[number - 1], cells, RECORD_FORM) if number else None
        texts = _texts(stacked or read_statement(cells, RECORD_FORM))
        yield from ((number, text) for text in texts if is_telling(text))


def _texts(statement: Statement) -> Iterator[str]:
    yield from statement.words
    is_in_a_remark = False
    for detail in statement.details:
        values = " ".join(map(cell_text, detail.values))
        if _LABEL.fullmatch(detail.label) or detail.name == RECORD_FORM.block_remark:
            is_in_a_remark = True
            yield values
        elif detail.name in ANVIL_CHECKS:
            if any(map(str.isalpha, values)):  # bare figures are read as a detail
                yield f"{DETAILS[detail.key].label} {values}"
        elif detail.name is None and RECORD_FORM.quantity_of(values) == "surface_state":
            continue  # which is read as a detail under any label
        elif detail.name is None or (is_in_a_remark and detail.name in _REMARKED):
            yield f"{detail.label} {values}".strip()


def _with_names_read(remark: Remark, members: Sequence[Member]) -> Remark:
    """A name that begins a remark says whose it is. One within it may be only a neighbour's."""
    text = tidy(remark.text)
    found = [(member, match) for member in members if (match := _name_in(text, member.name))]
    named = [member for member, _ in found]
    if len(found) == 1 and found[0][1].start() == 0:
        return replace(remark, text=text[found[0][1].end() :], members=named)
    return replace(remark, members=_distinct([*remark.members, *named]))


def _name_in(text: str, name: str) -> re.Match[str] | None:
    """A name such as A, 3 or C30 may be anything."""
    name = plain_name(name)
    if len(name) < 2 or name.isdecimal() or name not in text.casefold() or grades_stated(name):
        return None
    return re.search(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9]|-[0-9])[的:, ]*", text, re.I)


def _distinct(members: Iterable[Member]) -> list[Member]:
    return list({member.key: member for member in members}.values())


@dataclass(frozen=True)
class _Blocks:
    sheet: Sheet
    has_column_of_names: bool  # under which a line may be about any of them
    owners: Mapping[int, Member]  # by the first row of each zone
    starts: Sequence[int]  # those rows, in order
    data: Set[int]

    def members_at(self, row: int, text: str) -> list[Member]:
        """Those that a remark in this row may be about."""
        everyone = _distinct(self.owners.values())
        if _OF_ALL.search(text) or self.has_column_of_names:
            return everyone
        after = bisect(self.starts, row)
        below = self.starts[after] if after < len(self.starts) else None
        top = max((n for n in self.data if n < row), default=-1) + 1
        name_row = None if below is None else self._name_row(range(top, below))
        if below is not None and name_row is not None and name_row <= row:
            return [self.owners[below]]
        if not after:
            return everyone
        above = self.owners[self.starts[after - 1]]
        is_attached = not self._has_a_blank(range(top, row))
        if below is None:
            return [above] if is_attached else everyone
        is_parted = self._has_a_blank(range(row, name_row or below))
        is_a_foot = is_attached and (is_parted or self._is_labelled_as_a_foot(row))
        return [above] if is_a_foot else _distinct([above, self.owners[below]])

    def _name_row(self, rows: range) -> int | None:
        statements = ((row, read_statement(self.sheet.rows[row], RECORD_FORM)) for row in rows)
        return next((row for row, each in statements if each.keys & _NAMING), None)

    def _has_a_blank(self, rows: range) -> bool:
        return not all(filled(self.sheet.rows[row]) for row in rows)

    def _is_labelled_as_a_foot(self, row: int) -> bool:
        """A remark follows what it is on, unless the form has one above its first block too."""
        title = range(self._name_row(range(self.starts[0])) or 0)
        labelled = (n for n in (*title, row) if self._has_a_label(n))
        return next(labelled, None) == row

    def _has_a_label(self, row: int) -> bool:
        return any(_LABEL.match(cell_text(cell)) for cell in filled(self.sheet.rows[row]))
