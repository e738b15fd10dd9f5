"""Writing a table as CSV or Excel so that users' text stays text."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import cast
from unicodedata import east_asian_width

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.tables.files.disk import write_bytes
from concrete_desktop.tables.files.grid import Cell, cell_text

_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")
_MAY_NEED_QUOTES = re.compile(r'[",\t\r\n]')
_MAY_NEED_CARE = re.compile(rf"{_MAY_NEED_QUOTES.pattern}|\0[-=+@]")  # in texts that follow a NUL
_WIDEST = 90
_MOST_ROWS_IN_MEMORY = 20_000
_ROWS_A_STEP = 200
_LINES_AT_ONCE = 5000  # joining them holds Python's lock, for which the window waits


@dataclass(frozen=True)
class SheetContent:
    name: str | None
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell | Decimal | date]]  # a Decimal keeps its places
    numeric_columns: Collection[int] = ()


def write_table(
    path: Path,
    headers: Sequence[str],
    rows: Sequence[Sequence[Cell]],
    numeric_columns: Collection[int] = (),
) -> None:
    """Text in `numeric_columns` that is a plain number becomes a number in a workbook."""
    write_columns(path, headers, _transposed(rows), numeric_columns)


def write_columns(
    path: Path,
    headers: Sequence[str],
    columns: Sequence[Sequence[Cell]],
    numeric_columns: Collection[int] = (),
) -> None:
    check_table_name(path)
    if path.suffix.lower() == ".xlsx":
        content = SheetContent(None, headers, _transposed(columns), numeric_columns)
        write_bytes(path, workbook_bytes([content]))
    else:
        text = _delimited([[header] for header in headers], ",") + _delimited(columns, ",")
        # Excel takes a CSV file for UTF-8 only when it starts with the byte-order mark.
        write_bytes(path, text.encode("utf-8-sig"))


def check_table_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(located(msg("the name must end in .csv or .xlsx"), path.name))


def tab_separated(rows: Sequence[Sequence[Cell]]) -> str:
    """For the clipboard."""
    return _delimited(_transposed(rows), "\t")


def _transposed(lines: Sequence[Sequence[Cell]]) -> list[Sequence[Cell]]:
    return list(zip_longest(*lines, fillvalue=""))


def _delimited(columns: Sequence[Sequence[Cell]], separator: str) -> str:
    """Joining the lines is four times as quick as having `csv` write them."""
    fields = [_as_fields(column, separator) for column in columns]
    lines = map(separator.join, zip(*fields, strict=True))
    blocks = []
    while block := list(islice(lines, _LINES_AT_ONCE)):
        blocks.append("\r\n".join([*block, ""]))
    return "".join(blocks)


def _as_fields(cells: Sequence[Cell], separator: str) -> Sequence[str]:
    """Each distinct cell is looked at once."""
    distinct = set(cells)
    texts = [cell for cell in distinct if isinstance(cell, str)]
    if len(texts) == len(distinct) and not _MAY_NEED_CARE.search("\0".join(["", *texts])):
        return cast("Sequence[str]", cells)
    fields = {cell: _field(cell, separator) for cell in distinct}
    return list(map(fields.__getitem__, cells))


def _field(cell: Cell, separator: str) -> str:
    if not isinstance(cell, str):
        return cell_text(cell)
    text = _defused(cell)
    if not _MAY_NEED_QUOTES.search(text):
        return text
    csv.writer(line := io.StringIO(), delimiter=separator).writerow([text])
    return line.getvalue().removesuffix("\r\n")


def _defused(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    is_formula = len(text) > 1 and text[0] in "=+-@\t\r" and not possible_values(text)
    return f"'{text}" if is_formula else text


def workbook_bytes(contents: Sequence[SheetContent], progress: Progress = silent) -> bytes:
    import xlsxwriter  # slow to load, and seldom needed

    file = io.BytesIO()
    rows = sum(len(content.rows) for content in contents)
    # Joining a large sheet's text in memory would hold Python's lock, and stall the window.
    mode = "constant_memory" if rows > _MOST_ROWS_IN_MEMORY else "in_memory"
    with xlsxwriter.Workbook(file, {mode: True}) as workbook:
        bold = workbook.add_format({"bold": True})
        wrapped = workbook.add_format({"text_wrap": True, "valign": "top"})
        shown_as = cache(lambda form: workbook.add_format({"num_format": form}))
        done = 0
        for content in contents:
            sheet = workbook.add_worksheet(content.name)
            sheet.freeze_panes(1, 0)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
            for column, header in enumerate(content.headers):
                sheet.write_string(0, column, header, bold)
                cells = (cell for row in content.rows[:200] for cell in row[column : column + 1])
                width = max(map(_width, (header, *cells))) + 2
                look = wrapped if width > _WIDEST else None
                sheet.set_column(column, column, min(max(width, 8), _WIDEST), look)
            for number, row in enumerate(content.rows, 1):
                if (done := done + 1) % _ROWS_A_STEP == 0:
                    progress(Step(0.5 * done / rows))
                for column, cell in enumerate(row):
                    if isinstance(cell, Decimal):
                        places = len(str(cell).partition(".")[2])
                        look = shown_as(f"0.{'0' * places}".rstrip("."))
                        sheet.write_number(number, column, float(cell), look)
                    elif isinstance(cell, date):
                        sheet.write_datetime(number, column, cell, shown_as("yyyy-mm-dd"))
                    elif isinstance(cell, float) or _is_number(
                        cell, column in content.numeric_columns
                    ):
                        sheet.write_number(number, column, float(cell))
                    elif cell:
                        sheet.write_string(number, column, cell)
    return file.getvalue()


def _width(cell: Cell | Decimal | date) -> int:
    """In letters, of which a Chinese character takes two."""
    text = "" if isinstance(cell, float) else str(cell)
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text[:_WIDEST])


def _is_number(text: str, in_numeric_column: bool) -> bool:
    # Elsewhere, "007" and "1.10" are labels that a number would spoil.
    return bool(_PLAIN_NUMBER.fullmatch(text)) and (
        in_numeric_column or cell_text(float(text)) == text
    )
