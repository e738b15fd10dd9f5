"""Finding the table in a sheet: its header, its rows, and the rows that are not data."""

import re
from itertools import islice
from pathlib import Path

from concrete_desktop.messages import InputError, Message, listed, located, msg, tr
from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_text
from concrete_desktop.tables.files.sheets import read_sheets
from concrete_desktop.tables.files.text import SPACE, text_sheet
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.header_rows import (
    SEARCH_ROWS,
    filled,
    find_header,
    is_number,
    is_strength,
    known_count,
)
from concrete_desktop.tables.letters import column_letters
from concrete_desktop.tables.table import Table

_NOTE = re.compile(
    r"(notes?|remarks?|\w+ by|备注|備註|注|註|说明|說明|[\u4e00-\u9fff]{2,4})\s*[:：]", re.I
)
_SUMMARY_WORDS = re.compile(
    r"(grand|sub)?totals?|sum|mean|average|avg|median|min(imum)?|max(imum)?|std(ev)?|sd|count"
    r"|standarddeviation|合计|合計|总计|總計|小计|小計|平均值?|均值|最[大小]值|标准差|標準差"
)
_STRAY = "the row has more cells than there are headers; look for a stray “{separator}”"
_SPACED = (
    "the row and the header have different numbers of cells. Where spaces part the cells, a "
    "header cannot hold one, and no cell can be blank"
)

NumberedRow = tuple[int, list[Cell]]


def read_table(
    path: Path,
    sheet: str | None = None,
    encoding: str | None = None,
    vocabulary: Vocabulary = LAB_VOCABULARY,
) -> Table:
    sheets = [found for found in read_sheets(path, encoding) if any(map(_has_words, found.rows))]
    return _table(path.name, path, sheets, sheet, vocabulary)


def pasted_table(text: str, vocabulary: Vocabulary = LAB_VOCABULARY) -> Table:
    return _table(tr("Pasted cells"), None, [text_sheet(text)], None, vocabulary)


def _table(
    source: str, path: Path | None, sheets: list[Sheet], wanted: str | None, vocabulary: Vocabulary
) -> Table:
    no_rows = InputError(located(msg("there are no rows of data"), source))
    if not sheets:
        raise no_rows
    sheet, notes = _choose_sheet(source, sheets, wanted, vocabulary)
    numbered = [(number, row) for number, row in enumerate(sheet.rows, 1) if _has_words(row)]
    header, body = _split_header(numbered, vocabulary)
    if not body:
        raise no_rows
    # In delimited text, a cell past the last header means that the row's cells have shifted.
    bounded = sheet.separator is not None and bool(header)
    width = len(header) if bounded else max(len(row) for _, row in body)
    overlong = {
        index: msg(_STRAY, separator=sheet.separator)
        for index, (_, row) in enumerate(body)
        if len(row) > width and filled(row[width:])
    }
    if sheet.separator == SPACE and header:
        overlong = {n: msg(_SPACED) for n, (_, row) in enumerate(body) if len(row) != width}
    overlong |= _under_other_headers(header, body, vocabulary)
    header += [""] * (width - len(header))
    _fill_merged(sheet, header, body, vocabulary)
    padded = [row if len(row) >= width else row + [""] * (width - len(row)) for _, row in body]
    kept = [i for i in range(width) if header[i] or any(row[i] != "" for row in padded)]
    headers = [header[i] or tr("Column {letter}", letter=column_letters(i)) for i in kept]
    rows = [row if len(row) == len(kept) else [row[i] for i in kept] for row in padded]
    hidden = frozenset(n for n, (number, _) in enumerate(body) if number in sheet.hidden_rows)
    return Table(
        source=source,
        path=path,
        sheet=sheet.name,
        sheet_names=[found.name for found in sheets],
        headers=headers,
        has_header=any(header),
        letters=[column_letters(i) for i in kept],
        rows=rows,
        row_numbers=[number for number, _ in body],
        not_data={i: why for i, row in enumerate(rows) if (why := why_not_data(row))},
        overlong=overlong,
        notes=[*sheet.notes, *notes, *_hidden_note(hidden, body)],
        separator=sheet.separator,
        hidden=hidden,
    )


def _hidden_note(hidden: frozenset[int], body: list[NumberedRow]) -> list[Message]:
    if not hidden:
        return []
    template = "{n:,} rows are hidden in the spreadsheet, from row {first} on, and are read too"
    return [msg(template, n=len(hidden), first=body[min(hidden)][0])]


def _choose_sheet(
    source: str, sheets: list[Sheet], wanted: str | None, vocabulary: Vocabulary
) -> tuple[Sheet, list[Message]]:
    if wanted is not None:
        for sheet in sheets:
            if sheet.name.strip().casefold() == wanted.strip().casefold():
                return sheet, []
        cause = msg(
            "no sheet with data is named “{name}”. The sheets are: {names}",
            name=wanted,
            names=listed(sheet.name for sheet in sheets),
        )
        raise InputError(located(cause, source))

    def known_headers(sheet: Sheet) -> int:
        top = list(islice(filter(_has_words, sheet.rows), SEARCH_ROWS))
        return known_count(find_header(top, vocabulary)[0], vocabulary) if top else 0

    chosen = max(sheets, key=lambda sheet: (not sheet.hidden, known_headers(sheet)))
    rivals = [sheet.name for sheet in sheets if sheet is not chosen and known_headers(sheet) > 1]
    note = msg(
        "only the sheet “{name}” is read. These also hold tables: {others}",
        name=chosen.name,
        others=listed(rivals),
    )
    return chosen, [note] if rivals else []


def _split_header(
    rows: list[NumberedRow], vocabulary: Vocabulary
) -> tuple[list[str], list[NumberedRow]]:
    if not (top := [row for _, row in rows[:SEARCH_ROWS]]):
        return [], []
    header, start, end = find_header(top, vocabulary)
    taken = top[start:end]  # which may be repeated on every page
    return header, [(number, row) for number, row in rows[end:] if row not in taken]


def _under_other_headers(
    header: list[str], body: list[NumberedRow], vocabulary: Vocabulary
) -> dict[int, Message]:
    """A second block, whose columns may be in another order or unit."""
    own = list(map(vocabulary.match, header))
    for index, (number, row) in enumerate(body if known_count(header, vocabulary) > 1 else ()):
        if isinstance(row[0], float) or row[0].replace(".", "", 1).isdecimal():  # for speed
            continue
        if not any(map(is_number, row)) and known_count(row, vocabulary) > 1:
            matches = (vocabulary.match(cell_text(cell)[:200]) for cell in row)
            if any(one != other for one, other in zip(matches, own, strict=False) if one):
                cause = msg(
                    "row {n} begins a table with other headers; copy it and append it", n=number
                )
                return dict.fromkeys(range(index, len(body)), cause)
    return {}


def _fill_merged(
    sheet: Sheet, header: list[str], body: list[NumberedRow], vocabulary: Vocabulary
) -> None:
    """A mix that is merged down over its tests belongs to each. A strength is one test."""
    if "strength" not in vocabulary.quantities or not sheet.merged:
        return
    results = {n for n, text in enumerate(header) if is_strength(text, vocabulary)}
    for (first, column), (last, right) in sheet.merged:
        if column == right < len(header) and column not in results and first + 1 >= body[0][0]:
            for row in sheet.rows[first + 1 : last + 1]:
                row[column] = sheet.rows[first][column]


def why_not_data(row: list[Cell]) -> Message | None:
    first = row[0] if row and row[0] != "" else next((cell for cell in row if cell != ""), 0.0)
    if not isinstance(first, str) or first[0].isdigit():
        return None
    if _SUMMARY_WORDS.fullmatch(compact(first)):
        return msg("“{text}” is a summary row, not a test", text=first)
    # A line for signatures has several cells, and no number.
    signed = first.endswith((":", "：")) or _NOTE.match(first) is not None
    alone = len(filled(row)) == 1 or (signed and sum(map(is_number, row)) < 2)
    if alone and (len(row) > 2 or signed) and not is_number(first):
        return msg("“{text}” is a note, not a test", text=first[:40])
    return None


def _has_words(row: list[Cell]) -> bool:
    """False for a blank row, and for a row of dashes drawn as a rule."""
    if row and (isinstance(row[0], float) or row[0][:1].isalnum()):  # most rows, for speed
        return True
    return any(isinstance(cell, float) or any(map(str.isalnum, cell)) for cell in row)
