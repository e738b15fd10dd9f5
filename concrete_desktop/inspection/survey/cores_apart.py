"""Tables of cores that stand apart from a file's readings, under them or on another sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from concrete_desktop.inspection.survey.entries import CORE_ENTRIES, CORE_SIZES
from concrete_desktop.inspection.survey.own_record import is_own_record
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_text
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.blocks import Block, blocks_of
from concrete_desktop.tables.layout.header_rows import (
    SEARCH_ROWS,
    add_units,
    filled,
    is_number,
    is_unit_row,
)

RESULTS = ("core", "core_load")

_OF_READINGS = ("r1", "t1", "times")
_KEPT = ("member", "zone", "note", *CORE_ENTRIES)
_OF_CORES = re.compile(r"芯|\bcores?\b", re.I)
_TELLING = re.compile("芯|core|直[径徑]|dia|荷[载載]|load|强度|強度|strength", re.I)
_TESTED = re.compile(r"^(Tested|实测)(?= \()")
_REMARK = "说明"
_OUR_REPORT = (["Item", "Entry"], ["项目", "内容"])  # whose readings hold its cores
_MOST_HEADER_ROWS = 3


@dataclass(frozen=True)
class CoreTable:
    sheet: Sheet
    span: range  # of its rows, from its header's
    headers: dict[int, str]  # of the columns that are read, by their places
    rows: list[int]  # that hold cores


def core_tables(sheets: Sequence[Sheet], vocabulary: Vocabulary) -> list[CoreTable]:
    """There are none where the cores are all that a file holds."""
    shown = [sheet for sheet in sheets if not sheet.hidden]
    if any(row in _OUR_REPORT for sheet in shown for row in sheet.rows[:1]):
        return []
    found = [table for sheet in shown for table in _tables_in(sheet, vocabulary)]
    if not found:
        return []
    headers = {(table.sheet.name, table.span.start) for table in found}
    tops = (
        row
        for sheet in shown
        for n, row in enumerate(sheet.rows[:SEARCH_ROWS])
        if (sheet.name, n) not in headers
    )
    has_header = any(_names(row, vocabulary) & {*_OF_READINGS} for row in tops)
    if not has_header and not any(_blocks_of_readings(sheet, vocabulary) for sheet in shown):
        return []
    return [table for table in found if not _heads_readings(table, vocabulary)]


def labelled_cores(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[int]:
    """The rows in which a core's result stands beside its label."""
    for number, row in _telling_rows(sheet):
        cells = filled(row)
        for label, value in zip(cells, [*cells[1:], ""], strict=True):
            name, _, within = cell_text(label).replace("：", ":").partition(":")
            figure = within.strip() or cell_text(value)
            if quantity_name(name, vocabulary) in RESULTS and figure[:1].isdecimal():
                yield number


def _telling_rows(sheet: Sheet) -> Iterator[tuple[int, list[Cell]]]:
    for number, row in enumerate(sheet.rows):
        if _TELLING.search(" ".join([cell for cell in row if isinstance(cell, str)])):
            yield number, row


def _names(row: Sequence[Cell], vocabulary: Vocabulary) -> set[str | None]:
    return {quantity_name(cell, vocabulary) for cell in row if isinstance(cell, str)}


def _blocks_of_readings(sheet: Sheet, vocabulary: Vocabulary) -> list[Block]:
    assert vocabulary.form is not None
    blocks = blocks_of(sheet, vocabulary, vocabulary.form).blocks
    return [block for block in blocks if block.lines and "r1" in block.header.names]


def _heads_readings(table: CoreTable, vocabulary: Vocabulary) -> bool:
    """Whether it is only the header of readings that have columns for cores."""
    # Cutting the whole sheet into blocks would take as long as reading it.
    top = max(table.span.start - _MOST_HEADER_ROWS, 0)
    rows = table.sheet.rows[top : table.span.start + 2 * _MOST_HEADER_ROWS]
    nearby = replace(table.sheet, rows=rows, merged=())
    return any(
        0 < top + block.lines[0].row - table.span.start <= _MOST_HEADER_ROWS
        and not {*RESULTS, *CORE_SIZES}.isdisjoint(block.header.names)
        for block in _blocks_of_readings(nearby, vocabulary)
    )


def _tables_in(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[CoreTable]:
    for number, row in _telling_rows(sheet):
        if any(map(is_number, row)) or _names(row, vocabulary) & {*_OF_READINGS}:
            continue
        texts = list(map(cell_text, row))
        first = number + 1
        if first < len(sheet.rows) and is_unit_row(sheet.rows[first]):
            add_units(texts, sheet.rows[first])
            first += 1
        headers = _headers(texts, vocabulary, is_ours=is_own_record(sheet))
        if _are_of_cores(sheet, number, headers, vocabulary):
            rows = list(_rows_from(sheet, first, vocabulary))
            if rows:
                yield CoreTable(sheet, range(number, rows[-1] + 1), headers, rows)


def _headers(texts: list[str], vocabulary: Vocabulary, *, is_ours: bool) -> dict[int, str]:
    among_cores = vocabulary.for_headers([])
    places = [n for n, text in enumerate(texts) if text]
    tested = [n for n in places if _TESTED.match(texts[n])]
    headers = {n: _TESTED.sub("core", texts[n]) for n in tested[:1]}
    for place in places:
        text = "note" if texts[place] == _REMARK else texts[place]
        name = quantity_name(text, among_cores)
        # A core's own number is not that of its zone.
        if name in _KEPT and (name != "zone" or quantity_name(text, vocabulary) == name):
            headers[place] = text
    if is_ours and len(places) > 1 and quantity_name(texts[places[0]], vocabulary) == "member":
        headers[places[1]] = "zone"  # whatever the standard calls it
    return headers


def _are_of_cores(
    sheet: Sheet, number: int, headers: dict[int, str], vocabulary: Vocabulary
) -> bool:
    """A bare "strength" may head a summary, and a bare "diameter" a list of piles."""
    row = sheet.rows[number]
    names = _names(list(headers.values()), vocabulary.for_headers([]))
    has_result = not names.isdisjoint(RESULTS)
    has_size = not names.isdisjoint(CORE_SIZES)
    titles = [each for each in sheet.rows[max(number - 2, 0) : number] if len(filled(each)) == 1]
    words = [sheet.name, *(cell_text(cell) for each in (*titles, row) for cell in each)]
    is_named = any(map(_OF_CORES.search, words))
    is_measured = has_result and "core_diameter" in names
    return len(filled(row)) > 1 and (is_measured or (is_named and (has_result or has_size)))


def _rows_from(sheet: Sheet, first: int, vocabulary: Vocabulary) -> Iterator[int]:
    """Up to the next title, header or row of labels. Blank rows may lie between cores."""
    assert vocabulary.form is not None
    for number in range(first, len(sheet.rows)):
        cells = filled(sheet.rows[number])
        if not cells:
            continue
        label = re.split("[:：]", cell_text(cells[0]))[0]
        is_labelled = quantity_name(label, vocabulary.form.labels) or quantity_name(
            label, vocabulary
        ) in ("zone", "member")
        has_figures = any(cell_text(cell).lstrip("!")[:1].isdecimal() for cell in cells)
        if is_labelled or not has_figures or len(cells) < 2:
            return
        yield number
