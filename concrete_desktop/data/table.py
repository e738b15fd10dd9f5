"""Finding the table in a sheet: its header, its rows, and the rows that are not data."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from xlsxwriter.utility import xl_col_to_name

from concrete_desktop.data.headers import LAB_VOCABULARY, Vocabulary, stated_unit
from concrete_desktop.data.numbers import decimal_mark, possible_values
from concrete_desktop.data.sheets import Cell, Sheet, cell_text, read_sheets, text_sheet
from concrete_desktop.data.units import ALL_SPELLINGS, compact
from concrete_desktop.messages import InputError, Message, listed, located, msg, tr

_HEADER_SEARCH_ROWS = 30
_SUMMARY_WORDS = re.compile(
    r"(grand|sub)?totals?|sum|mean|average|avg|median|min(imum)?|max(imum)?|std(ev)?|sd|count"
    r"|standarddeviation|合计|合計|总计|總計|小计|小計|平均值?|均值|最[大小]值|标准差|標準差"
)

NumberedRow = tuple[int, list[Cell]]


@dataclass(frozen=True)
class Table:
    source: str
    path: Path | None
    sheet: str
    sheet_names: list[str]
    headers: list[str]
    has_header: bool
    letters: list[str]  # of each column in the user's spreadsheet
    rows: list[list[Cell]]
    row_numbers: list[int]  # as the user's spreadsheet counts them
    not_data: dict[int, Message]  # totals and notes, by index in `rows`
    overlong: dict[int, Message]  # rows whose cells cannot be lined up with the headers
    notes: list[Message]
    separator: str | None

    @property
    def data_row_count(self) -> int:
        return len(self.rows) - len(self.not_data)

    def column(self, index: int) -> list[Cell]:
        return [row[index] for row in self.rows]

    def mark_of_column(self, index: int) -> str | None:
        """The decimal mark to assume where a cell could be read in two ways."""
        own = decimal_mark(cell for cell in self.column(index) if isinstance(cell, str))
        return own or self._mark_of_table

    @cached_property
    def _mark_of_table(self) -> str | None:
        texts = (cell for row in self.rows[:2000] for cell in row if isinstance(cell, str))
        return decimal_mark(texts) or ("." if self.separator == "," else None)

    def column_index(self, name: str) -> int:
        """The column with this header or, failing that, this letter or number."""
        numbers = [str(number + 1) for number in range(len(self.headers))]
        for names, simplify in (
            (self.headers, str.strip),
            (self.headers, compact),
            (self.letters, compact),
            (numbers, compact),
        ):
            hits = [i for i, text in enumerate(names) if simplify(text) == simplify(name)]
            if len(hits) == 1:
                return hits[0]
        cause = msg(
            "no single column is named “{name}”. The columns are: {headers}",
            name=name,
            headers=listed(self.headers),
        )
        raise InputError(located(cause, self.source))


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
        index: msg(
            "the row has more cells than there are headers; look for a stray “{separator}”",
            separator=sheet.separator,
        )
        for index, (_, row) in enumerate(body)
        if _filled(row[width:])
    }
    header += [""] * (width - len(header))
    padded = [row + [""] * (width - len(row)) for _, row in body]
    kept = [i for i in range(width) if header[i] or any(row[i] != "" for row in padded)]
    headers = [header[i] or tr("Column {letter}", letter=xl_col_to_name(i)) for i in kept]
    rows = [[row[i] for i in kept] for row in padded]
    return Table(
        source=source,
        path=path,
        sheet=sheet.name,
        sheet_names=[found.name for found in sheets],
        headers=headers,
        has_header=any(header),
        letters=[xl_col_to_name(i) for i in kept],
        rows=rows,
        row_numbers=[number for number, _ in body],
        not_data={i: why for i, row in enumerate(rows) if (why := _why_not_data(row))},
        overlong=overlong,
        notes=notes,
        separator=sheet.separator,
    )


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
        top = [row for row in sheet.rows if _filled(row)][:_HEADER_SEARCH_ROWS]
        return max((_known_count(row, vocabulary) for row in top), default=0)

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
    top = [row for _, row in rows[:_HEADER_SEARCH_ROWS]]
    if not top:
        return [], []
    # Titles are narrower than the table below them.
    least_width = 0.5 * max(len(_filled(row)) for row in top)
    wide = [i for i, row in enumerate(top) if len(_filled(row)) > least_width]
    at = max(wide, key=lambda i: _known_count(top[i], vocabulary))
    if _known_count(top[at], vocabulary) < 2:
        at = wide[0]
        if 2 * sum(map(_is_number, top[at])) >= len(_filled(top[at])):
            return [], rows[at:]
    header = [" ".join(cell_text(cell).split()) for cell in top[at]]
    body = [(number, row) for number, row in rows[at + 1 :] if row != top[at]]  # not its repeats
    if body and _is_unit_row(body[0][1]):
        for i, unit in enumerate(body.pop(0)[1][: len(header)]):
            if compact(cell_text(unit)):
                header[i] += f" ({cell_text(unit).strip('()[]（）')})"
    if at > 0:
        _take_units_from_above(header, top[at - 1], vocabulary)
    return header, body


def _take_units_from_above(header: list[str], above: list[Cell], vocabulary: Vocabulary) -> None:
    """A merged cell such as "Materials (lb/yd3)" gives its unit to the headers under it."""
    spanning = ""
    for i, text in enumerate(header):
        spanning = (cell_text(above[i]) if i < len(above) else "") or spanning
        match = vocabulary.match(text)
        if match is not None and stated_unit(text, match.quantity) is None:
            unit = stated_unit(spanning, match.quantity)
            if unit is not None and unit.factor != 1:
                header[i] += f" ({unit.symbol})"


def _why_not_data(row: list[Cell]) -> Message | None:
    filled = _filled(row)
    if not filled or not isinstance(first := filled[0], str) or first[0].isdigit():
        return None
    if _SUMMARY_WORDS.fullmatch(compact(first)):
        return msg("“{text}” is a summary row, not a test", text=first)
    if len(filled) == 1 and len(row) > 2 and not _is_number(first):
        return msg("“{text}” is a note, not a test", text=first[:40])
    return None


def _filled(row: list[Cell]) -> list[Cell]:
    return [cell for cell in row if cell != ""]


def _has_words(row: list[Cell]) -> bool:
    """False for a blank row, and for a row of dashes drawn as a rule."""
    return any(isinstance(cell, float) or any(map(str.isalnum, cell)) for cell in row)


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, float) or bool(possible_values(cell))


def _is_unit_row(row: list[Cell]) -> bool:
    known = any(compact(cell_text(cell)) in ALL_SPELLINGS for cell in row)
    return known and not any(cell_text(cell)[:1].isdigit() for cell in row)


def _known_count(row: list[Cell], vocabulary: Vocabulary) -> int:
    return sum(isinstance(cell, str) and vocabulary.match(cell[:200]) is not None for cell in row)
