"""Finding the table in a sheet: its header, its rows, and the rows that are not data."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from concrete_desktop.messages import N_, InputError, Message, listed, located, msg, tr
from concrete_desktop.tables.files.grid import Sheet, cell_at, cell_text
from concrete_desktop.tables.files.sheets import read_sheets
from concrete_desktop.tables.files.text import SPACE, text_sheet
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.header_rows import (
    SEARCH_ROWS,
    Row,
    filled,
    find_header,
    has_words,
    is_number,
    is_strength,
    known_count,
)
from concrete_desktop.tables.layout.record_sheet import record_table
from concrete_desktop.tables.layout.rows import hidden_note, stray_cell, why_not_data
from concrete_desktop.tables.layout.titles import specimens_in_titles
from concrete_desktop.tables.letters import column_letters
from concrete_desktop.tables.table import Table

_SPACED = N_(
    "the row and the header have different numbers of cells. Where spaces part the cells, a "
    "header cannot hold one, and no cell can be blank"
)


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
    if vocabulary.form is None:
        return _table_among(source, path, sheets, wanted, vocabulary)
    try:
        parts = vocabulary.form.set_apart(sheets, vocabulary)
    except InputError as error:
        raise InputError(located(error.message, source)) from error
    table = _table_among(source, path, list(parts.rest), wanted, vocabulary)
    rows_read = table.rows_read or {table.sheet: {number - 1 for number in table.row_numbers}}
    return replace(table, parts=parts, rows_read=rows_read, is_sheet_chosen=wanted is not None)


def _table_among(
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
    table = _plain_table(source, path, sheet, vocabulary)
    if table is None:
        raise no_rows
    others = (_plain_table(source, path, each, vocabulary) for each in sheets if each is not sheet)
    notes = [*sheet.notes, *notes, *table.notes]
    return replace(table, sheet_names=names, notes=notes, other_tables=list(filter(None, others)))


def _plain_table(
    source: str, path: Path | None, sheet: Sheet, vocabulary: Vocabulary
) -> Table | None:
    """One header over its rows. None if there are no rows."""
    row_numbers = [number for number, row in enumerate(sheet.rows, 1) if has_words(row)]
    top = [sheet.rows[number - 1] for number in row_numbers[:SEARCH_ROWS]]
    if not top:
        return None
    header, start, end = _first_header(top, vocabulary)
    taken = top[start:end]  # which may be repeated on every page
    row_numbers = [number for number in row_numbers[end:] if sheet.rows[number - 1] not in taken]
    rows = [sheet.rows[number - 1] for number in row_numbers]
    if not rows:
        return None
    lengths = set(map(len, rows))
    # In delimited text, a cell past the last header means that the row's cells have shifted.
    width = len(header) if sheet.separator is not None and header else max(lengths)
    is_even = lengths == {width}
    overlong = {} if is_even else _shifted_rows(rows, width, sheet.separator, bool(header))
    overlong |= _under_other_headers(header, rows, row_numbers, vocabulary)
    header += [""] * (width - len(header))
    _fill_merged(sheet, header, row_numbers[0], vocabulary)
    if not is_even:
        rows = [[*row, *[""] * (width - len(row))][:width] for row in rows]
    kept = [i for i in range(width) if header[i] or any(row[i] != "" for row in rows)]
    if len(kept) < width:
        rows = [[row[i] for i in kept] for row in rows]
    hidden = _hidden_among(row_numbers, sheet)
    return Table(
        source=source,
        path=path,
        sheet=sheet.name,
        sheet_names=[],
        headers=[header[i] or tr("Column {letter}", letter=column_letters(i)) for i in kept],
        has_header=any(header),
        letters=[column_letters(i) for i in kept],
        rows=rows,
        row_numbers=row_numbers,
        not_data={i: why for i, why in enumerate(map(why_not_data, rows)) if why},
        overlong=overlong,
        notes=hidden_note(hidden, row_numbers),
        separator=sheet.separator,
        hidden=hidden,
        specimens=specimens_in_titles(top[:start]),
    )


def table_within(sheet: Sheet, headers: Mapping[int, str], rows: Sequence[int]) -> Table:
    """Of some of a sheet's cells. `headers` are by their columns, and both count from 0."""
    places = sorted(headers)
    cells = [[cell_at(sheet.rows[row], place) for place in places] for row in rows]
    row_numbers = [row + 1 for row in rows]
    return Table(
        source="",
        path=None,
        sheet=sheet.name,
        sheet_names=[],
        headers=[headers[place] for place in places],
        has_header=True,
        letters=list(map(column_letters, places)),
        rows=cells,
        row_numbers=row_numbers,
        not_data={index: why for index, why in enumerate(map(why_not_data, cells)) if why},
        overlong={},
        notes=hidden_note(_hidden_among(row_numbers, sheet), row_numbers),
        separator=sheet.separator,
    )


def _shifted_rows(
    rows: list[Row], width: int, separator: str | None, has_header: bool
) -> dict[int, Message]:
    if separator == SPACE and has_header:
        return {index: msg(_SPACED) for index, row in enumerate(rows) if len(row) != width}
    return {index: stray_cell(separator) for index, row in enumerate(rows) if filled(row[width:])}


def _hidden_among(row_numbers: list[int], sheet: Sheet) -> frozenset[int]:
    if not sheet.hidden_rows:
        return frozenset()
    return frozenset(n for n, number in enumerate(row_numbers) if number in sheet.hidden_rows)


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


def _first_header(top: list[Row], vocabulary: Vocabulary) -> tuple[list[str], int, int]:
    """The best header may be that of a second block, which must not hide the first one's tests."""
    header, start, end = find_header(top, vocabulary)
    if start < 2:
        return header, start, end
    earlier, own_start, own_end = _first_header(top[:start], vocabulary)
    names, own_names = (
        {match.quantity.name for match in map(vocabulary.match, each) if match}
        for each in (header, earlier)
    )
    is_alike = "strength" in own_names and 2 * len(names & own_names) > len(names)
    has_tests = any(is_number(cell) for row in top[own_end:start] for cell in row)
    return (earlier, own_start, own_end) if is_alike and has_tests else (header, start, end)


def _under_other_headers(
    header: list[str], rows: list[Row], row_numbers: list[int], vocabulary: Vocabulary
) -> dict[int, Message]:
    """A second block, whose columns may be in another order or unit."""
    own = list(map(vocabulary.match, header))
    for index, row in enumerate(rows if known_count(header, vocabulary) > 1 else ()):
        last = row[-1]
        if isinstance(last, float) or last.replace(".", "", 1).isdecimal():  # most, for speed
            continue
        if not any(map(is_number, row)) and known_count(row, vocabulary) > 1:
            matches = (vocabulary.match(cell_text(cell)[:200]) for cell in row)
            if any(one != other for one, other in zip(matches, own, strict=False) if one):
                cause = msg(
                    "row {n} begins a table with other headers; copy it and append it",
                    n=row_numbers[index],
                )
                return dict.fromkeys(range(index, len(rows)), cause)
    return {}


def _fill_merged(
    sheet: Sheet, header: list[str], first_number: int, vocabulary: Vocabulary
) -> None:
    """A mix that is merged down over its tests belongs to each. A strength is one test."""
    if "strength" not in vocabulary.quantities or not sheet.merged:
        return
    results = {n for n, text in enumerate(header) if is_strength(text, vocabulary)}
    for (first, column), (last, right) in sheet.merged:
        if column == right < len(header) and column not in results and first + 1 >= first_number:
            for row in sheet.rows[first + 1 : last + 1]:
                row[column] = sheet.rows[first][column]
