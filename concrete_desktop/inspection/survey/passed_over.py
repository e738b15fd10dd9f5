"""Refusing a file that holds readings or cores besides those that were read from it.

Without them a weak member could pass. What only repeats the figures that were read is harmless.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, takewhile

from concrete_desktop.inspection.survey.core_labels import (
    OF_CORES,
    figures_under,
    is_figure,
    labelled_cores,
    may_be_a_result,
    names_a_core_result,
    speaks_of_cores,
)
from concrete_desktop.inspection.survey.cores_apart import CoreTable, blocks_of_readings
from concrete_desktop.inspection.survey.entries import (
    CORE_RESULTS,
    MEMBER_FIELDS,
    READINGS,
    without_unit,
)
from concrete_desktop.inspection.survey.file_parts import parts_of
from concrete_desktop.inspection.survey.joining_cores import cores_refusal, tables_to_join
from concrete_desktop.inspection.survey.readings_columns import ALL_READINGS, READINGS_VOCABULARY
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError, Message, located, msg
from concrete_desktop.quantities.numbers import plain_name, possible_values
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_at, cell_text
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.vocabulary import quantity_name
from concrete_desktop.tables.layout.header_rows import filled
from concrete_desktop.tables.layout.lines import LEAST_SERIES
from concrete_desktop.tables.layout.rows import why_not_data
from concrete_desktop.tables.table import Table

_USUAL_READINGS = range(10, 71)  # an anvil gives more
_LIST = re.compile(r"[0-9]{2}([\s,，;；、]+[0-9]{2})+")
_OF_A_ZONE = (None, "member", "zone", "direction", "face", ALL_READINGS, *READINGS)
_OF_CORES_OR_LOADS = re.compile(rf"{OF_CORES.pattern}|\bkn\b", re.I)
_OF_RESULTS = re.compile("推定|estimate", re.I)  # as a summary of the members is
_COUNTS_AND_SIZES = (*range(11), 70, 75, 100, 150)  # all that a plan of where to drill has
_NOT_IN_A_TABLE = msg("they are not in a table with a row for each")


def check_nothing_passed_over(
    table: Table, columns: list[Column], members: Sequence[Member]
) -> None:
    _check_columns(table, columns)
    read = _FiguresRead(table, columns, members)
    parts = parts_of(table)
    for found in parts.core_tables:
        _check_core_table(found, table, read)
    for sheet in parts.rest:
        if not _is_declined(sheet, table):
            _check_readings(sheet, table, read)
            _check_labelled_cores(sheet, table, read)
            _check_sheet_of_cores(sheet, table, read)


class _FiguresRead:
    def __init__(self, table: Table, columns: list[Column], members: Sequence[Member]) -> None:
        self._table = table
        self._members = members
        # A column that the user has declined was not passed over in silence.
        self._names = [
            column.role if column.quantity else quantity_name(column.header, READINGS_VOCABULARY)
            for column in columns
        ]
        self.joined = tables_to_join(table)
        joined = (_core_figures(each, row) for each in self.joined for row in each.rows)
        self.has_core_column = not {*CORE_RESULTS}.isdisjoint(self._names)
        self.cores = self._of(*CORE_RESULTS).union(*joined)
        self.times = self._of("t1", "times")

    def member_named(self, cell: Cell) -> Member | None:
        return self._by_name.get(plain_name(cell)) if isinstance(cell, str) else None

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        return {plain_name(member.name): member for member in self._members}

    def cores_of(self, name: str) -> set[object]:
        """Of the members of this name, whatever floor stands before it."""
        return {
            _key(zone.entry(result))
            for member in self._members
            if f" {plain_name(member.name)}".endswith(f" {plain_name(name)}")
            for zone in member.zones
            for result in CORE_RESULTS
        }

    def has_zone_among(self, readings: Sequence[float]) -> bool:
        """Whether these hold all the readings of a zone that was read, in any order."""
        return any(
            tuple(sorted(readings[start : start + count])) in self._zones
            for count in range(LEAST_SERIES, len(READINGS) + 1)
            for start in range(len(readings) - count + 1)
        )

    @cached_property
    def _zones(self) -> set[tuple[float, ...]]:
        return set(map(self._readings_in, self._table.rows))

    def _readings_in(self, row: list[Cell]) -> tuple[float, ...]:
        pairs = zip(self._names, row, strict=True)
        cells = [cell for name, cell in pairs if name in (ALL_READINGS, *READINGS)]
        return tuple(sorted(value for value in map(_value, _with_lists_split(cells)) if value))

    def _of(self, *names: str) -> set[object]:
        places = (place for place, name in enumerate(self._names) if name in names)
        return {_key(cell) for place in places for cell in set(self._table.column(place))}


def _value(cell: Cell) -> float:
    """0 where it is no number."""
    return cell if isinstance(cell, float) else min(possible_values(cell).values(), default=0)


def _key(cell: Cell) -> object:
    """The same for a figure, its rounded copy, and the figure with its unit."""
    return round(_value(without_unit(cell_text(cell))[0]), 1) or cell


def _with_lists_split(cells: Iterable[Cell]) -> Iterator[Cell]:
    for cell in cells:
        if isinstance(cell, str) and _LIST.fullmatch(cell):
            yield from re.findall("[0-9]+", cell)
        elif cell != "":
            yield cell


def _refusal(cause: Message, table: Table, sheet: Sheet, row: int) -> InputError:
    if sheet.hidden and sheet.name not in table.rows_read:
        cause = msg(
            "this sheet is hidden, and its readings or cores may change the results. Unhide it to "
            "have it read, or delete it"
        )
    return InputError(located(located(cause, sheet.name, row + 1), table.source))


def _is_declined(sheet: Sheet, table: Table) -> bool:
    """Whether it has readings of its own, and the user has chosen another."""
    is_other = table.is_sheet_chosen and sheet.name not in table.rows_read
    return is_other and (parts_of(table).has_cores_alone or any(_unread_zones(sheet, table)))


def _check_columns(table: Table, columns: list[Column]) -> None:
    """Cores may stand beside the readings, under headers that are not known or under none."""
    unknown = [n for n, each in enumerate(columns) if each.quantity is None and not each.chosen]
    cells = {place: [columns[place].header, *set(table.column(place))] for place in unknown}
    texts = {n: [cell for cell in each if isinstance(cell, str)] for n, each in cells.items()}
    words = [*table.headers, *(text for each in texts.values() for text in each)]
    is_among_cores = any(speaks_of_cores(text, READINGS_VOCABULARY) for text in words)
    for place, column in enumerate(columns):
        if column.role in CORE_RESULTS and table.blocks and not table.letters[place]:
            # It was stated once for a block, and would go to each of its zones.
            raise InputError(located(cores_refusal(_NOT_IN_A_TABLE), table.source))
        is_named = any(
            names_a_core_result(text, READINGS_VOCABULARY, is_among_cores=is_among_cores)
            for text in texts.get(place, ())
        )
        if is_named and any(map(is_figure, cells[place])):
            cause = msg(
                "this may hold cores, which bear on the results. Match it, or else choose that it "
                "is not used"
            )
            raise InputError(located(cause, table.source, column=column.header))


def _core_figures(found: CoreTable, row: int) -> set[object]:
    cells = (cell_at(found.sheet.rows[row], place) for place in found.result_places)
    return {_key(cell) for cell in cells if is_figure(cell) and cell != 0}


def _members_by_row(found: CoreTable) -> Iterator[tuple[int, str]]:
    """A blank continues the name above. All are blank where the table names no member."""
    headers = found.headers.items()
    places = [n for n, text in headers if quantity_name(text, READINGS_VOCABULARY) == "member"]
    name = ""
    for row in found.rows:
        for place in places[:1]:
            name = cell_text(cell_at(found.sheet.rows[row], place)) or name
        yield row, name


def _check_core_table(found: CoreTable, table: Table, read: _FiguresRead) -> None:
    sheet = found.sheet
    is_joined = any(found is each for each in read.joined)
    if is_joined or (parts_of(table).has_cores_alone and _is_declined(sheet, table)):
        return
    for row, member in _members_by_row(found):
        figures = _core_figures(found, row)
        is_read = row in table.rows_read.get(sheet.name, ())
        known = read.cores_of(member) if member and not is_read else read.cores
        if figures and figures.isdisjoint(known) and not why_not_data(sheet.rows[row]):
            cause = msg("they stand apart from the rows that are read")
            raise _refusal(cores_refusal(cause), table, sheet, row)


def _check_labelled_cores(sheet: Sheet, table: Table, read: _FiguresRead) -> None:
    rows = table.rows_read.get(sheet.name, ())
    for found in labelled_cores(sheet, READINGS_VOCABULARY):
        under = range(found.label_row + 1, found.row + 1)
        heads_a_column = found.label_row not in rows and any(row in rows for row in under)
        # As where the zones run across the sheet.
        heads_a_row = found.label_row == found.row and found.row in rows and read.has_core_column
        if not (heads_a_column or heads_a_row or read.cores.issuperset(map(_key, found.figures))):
            raise _refusal(cores_refusal(_NOT_IN_A_TABLE), table, sheet, found.row)


def _check_sheet_of_cores(sheet: Sheet, table: Table, read: _FiguresRead) -> None:
    """Whatever its headers, a sheet that speaks of cores may give a member one."""
    if sheet.name in table.rows_read:
        return
    heads = list(takewhile(lambda row: not any(map(read.member_named, row)), sheet.rows))
    words = " ".join([sheet.name, *(cell_text(cell) for row in heads for cell in row)])
    if not _OF_CORES_OR_LOADS.search(words) or _OF_RESULTS.search(words):
        return
    of_members = {
        place
        for row in heads[-1:]
        for place, cell in enumerate(row)
        if quantity_name(cell_text(cell), READINGS_VOCABULARY) in MEMBER_FIELDS
    }
    member = None
    for number, row in enumerate(sheet.rows):
        member = next(filter(None, map(read.member_named, row)), member if filled(row) else None)
        if member is None or why_not_data(row):
            continue
        cells = (cell for place, cell in enumerate(row) if place not in of_members)
        figures = {_key(cell) for cell in cells if may_be_a_result(cell)}
        others = figures - {*_COUNTS_AND_SIZES, *(_key(zone.name) for zone in member.zones)}
        has_result = any(isinstance(each, float) for each in others)
        if has_result and figures.isdisjoint(read.cores_of(member.name)):
            cause = msg("their headers are not understood")
            raise _refusal(cores_refusal(cause), table, sheet, number)


def _check_readings(sheet: Sheet, table: Table, read: _FiguresRead) -> None:
    zones = (row for row, each in _unread_zones(sheet, table) if not read.has_zone_among(each))
    for row in (*zones, *_unread_times(sheet, table, read)):
        cause = msg(
            "the readings here are not read, and may change the results. Put them under the same "
            "headers as the others, delete them, or choose one sheet"
        )
        raise _refusal(cause, table, sheet, row)


def _unread_rows(sheet: Sheet, table: Table) -> Iterator[tuple[int, list[Cell]]]:
    read = table.rows_read.get(sheet.name, ())
    return ((number, row) for number, row in enumerate(sheet.rows) if number not in read)


def _unread_zones(sheet: Sheet, table: Table) -> Iterator[tuple[int, list[float]]]:
    """The row of each, and numbers among which are its readings."""
    if sheet.name not in table.rows_read and (blocks := _blocks_of_zones(sheet)):
        yield from blocks
        return
    for number, row in _unread_rows(sheet, table):
        values = map(_value, _with_lists_split(row))
        runs = (list(run) for is_usual, run in groupby(values, _is_usual_reading) if is_usual)
        for run in runs:
            is_a_scale = run == sorted(set(run))  # as a conversion table's is
            if len(run) >= LEAST_SERIES and not is_a_scale and not _is_of_another_quantity(row):
                yield number, run


def _blocks_of_zones(sheet: Sheet) -> list[tuple[int, list[float]]]:
    """Under their headers, readings are known even with decimals, or in columns."""
    try:
        blocks = blocks_of_readings(sheet, READINGS_VOCABULARY)
    except InputError:  # its rows alone must then tell
        return []
    zones = []
    for block in blocks:
        names = block.header.names
        places = [place for place, name in enumerate(names) if name in READINGS]
        for line in block.lines if {"zone", "member"}.intersection(names) else ():
            readings = [value for place in places if (value := _value(cell_at(line.cells, place)))]
            if len(readings) >= LEAST_SERIES:
                zones.append((line.row, readings))
    return zones


def _is_usual_reading(value: float) -> bool:
    return value in _USUAL_READINGS


def _is_of_another_quantity(row: list[Cell]) -> bool:
    """As a row of each member's age is."""
    return quantity_name(cell_text(filled(row)[0]), READINGS_VOCABULARY) not in _OF_A_ZONE


def _unread_times(sheet: Sheet, table: Table, read: _FiguresRead) -> Iterator[int]:
    """The first row of each table of pulse times."""
    for number, row in _unread_rows(sheet, table):
        names = [quantity_name(c, READINGS_VOCABULARY) if isinstance(c, str) else None for c in row]
        # A lone T1 may be a tower's name.
        if "t1" in names and not {"t2", "path", "l1"}.isdisjoint(names):
            found = figures_under(sheet, number, names.index("t1"))
            is_unread = found and found.row not in table.rows_read.get(sheet.name, ())
            if found and is_unread and not read.times.issuperset(map(_key, found.figures)):
                yield found.row
