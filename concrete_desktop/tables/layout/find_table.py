"""Finding the table in a sheet: its header, its rows, and the rows that are not data."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from concrete_desktop.messages import N_, InputError, Message, listed, located, msg, tr
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_text
from concrete_desktop.tables.files.sheets import read_sheets
from concrete_desktop.tables.files.text import SPACE, text_sheet
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.header_rows import (
    SEARCH_ROWS,
    filled,
    find_header,
    has_words,
    is_number,
    is_strength,
    known_count,
)
from concrete_desktop.tables.layout.record_sheet import record_table
from concrete_desktop.tables.layout.rows import hidden_note, stray_cell, why_not_data
from concrete_desktop.tables.letters import column_letters
from concrete_desktop.tables.table import Table

_SPACED = N_(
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
    sheets = [found for found in read_sheets(path, encoding) if any(map(has_words, found.rows))]
    return _table(path.name, path, sheets, sheet, vocabulary)


def pasted_table(text: str, vocabulary: Vocabulary = LAB_VOCABULARY) -> Table:
    return _table(tr("Pasted cells"), None, [text_sheet(text)], None, vocabulary)


def _table(
    source: str, path: Path | None, sheets: list[Sheet], wanted: str | None, vocabulary: Vocabulary
) -> Table:
    no_rows = InputError(located(msg("there are no rows of data"), source))
    if not sheets:
        raise no_rows
    names = [found.name for found in sheets]
    if wanted is not None:
        sheets = [_sheet_named(source, sheets, wanted)]
    shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
    if records := record_table(source, path, shown, vocabulary):
        return replace(records, sheet_names=names)
    sheet, notes = _choose_sheet(sheets, vocabulary)
    numbered = [(number, row) for number, row in enumerate(sheet.rows, 1) if has_words(row)]
    header, body = _split_header(numbered, vocabulary)
    if not body:
        raise no_rows
    # In delimited text, a cell past the last header means that the row's cells have shifted.
    bounded = sheet.separator is not None and bool(header)
    width = len(header) if bounded else max(len(row) for _, row in body)
    overlong = {
        index: stray_cell(sheet.separator)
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
    row_numbers = [number for number, _ in body]
    hidden = frozenset(n for n, (number, _) in enumerate(body) if number in sheet.hidden_rows)
    return Table(
        source=source,
        path=path,
        sheet=sheet.name,
        sheet_names=names,
        headers=headers,
        has_header=any(header),
        letters=[column_letters(i) for i in kept],
        rows=rows,
        row_numbers=row_numbers,
        not_data={i: why for i, row in enumerate(rows) if (why := why_not_data(row))},
        overlong=overlong,
        notes=[*sheet.notes, *notes, *hidden_note(hidden, row_numbers)],
        separator=sheet.separator,
        hidden=hidden,
    )


def _sheet_named(source: str, sheets: list[Sheet], wanted: str) -> Sheet:
    for sheet in sheets:
        if sheet.name.strip().casefold() == wanted.strip().casefold():
            return sheet
    cause = msg(
        "no sheet with data is named “{name}”. The sheets are: {names}",
        name=wanted,
        names=listed(sheet.name for sheet in sheets),
    )
    raise InputError(located(cause, source))


def _choose_sheet(sheets: list[Sheet], vocabulary: Vocabulary) -> tuple[Sheet, list[Message]]:
    if len(sheets) == 1:
        return sheets[0], []

    def known_headers(sheet: Sheet) -> int:
        top = list(islice(filter(has_words, sheet.rows), SEARCH_ROWS))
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
