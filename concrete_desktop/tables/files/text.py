"""From a delimited file or pasted text to a grid of cells."""

import csv
import io
import re
import sys
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.tables.files import limits
from concrete_desktop.tables.files.grid import Cell, Sheet

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1252")
SPACE = " "

# No detector tells the encoding of a short file, so these go first wherever they fit. GB2312 is
# the everyday part of GB18030, which text in the other encodings seldom fits.
_PREFERRED = ("utf_8", "utf_16", "gb2312")
_LEGACY_NAMES = {
    "gb2312": "GB18030",
    "gb18030": "GB18030",
    "big5": "Big5",
    "cp1252": "Windows-1252",
}
# The comma comes last because it is also a decimal mark.
_SEPARATORS = "\t;|,"
_QUOTES_AND_BLANKS = '" \t\v\f\x1c\x1d\x1e\x1f'
_LINES_OF_A_HEADER = 30  # at most, with its titles
_MARKUP = re.compile(r"\s*(<\?xml|<!doctype|<html|<head|<meta|<table|<style|mime-version:)", re.I)


def decoded_sheet(content: bytes, encoding: str | None) -> Sheet:
    import charset_normalizer  # opening the window does without it

    names = [encoding] if encoding else [*_PREFERRED, *ENCODINGS]
    matches = charset_normalizer.from_bytes(content, cp_isolation=names, threshold=1.0)
    match = min(matches, key=_preference, default=None)
    if match is None or "\0" in (text := str(match)):
        raise InputError(msg("this is not a table in a known encoding; save it as xlsx or CSV"))
    if _MARKUP.match(text.lstrip("\ufeff")):
        cause = msg(
            "this is a web page or an XML file, whatever its name says. Open it in a spreadsheet "
            "program, and save it as xlsx"
        )
        raise InputError(cause)
    sheet = text_sheet(text)
    if encoding or text.isascii() or match.encoding not in _LEGACY_NAMES:
        return sheet
    note = msg(
        "the file is not Unicode, and is read as {encoding}. If its words look garbled, choose "
        "another encoding",
        encoding=_LEGACY_NAMES[match.encoding],
    )
    return replace(sheet, notes=[note])


def _preference(match: "CharsetMatch") -> int:
    fitting = match.could_be_from_charset
    return next((n for n, name in enumerate(_PREFERRED) if name in fitting), len(_PREFERRED))


def text_sheet(text: str) -> Sheet:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    sample = [line for line in text[:100_000].splitlines() if line.strip()][:200]
    separator = max(_SEPARATORS, key=lambda mark: _fit_of(mark, sample))
    if _is_spaced(separator, sample):
        separator = SPACE
        text = "\n".join(line.strip() for line in text.splitlines())
    limits.check_size(0, 0, 0 if separator == SPACE else text.count(separator))
    rows = _cells_of(text, separator)
    limits.check_size(len(rows), max(map(len, rows), default=0))
    return Sheet("", rows, separator)


def _cells_of(text: str, separator: str) -> list[list[Cell]]:
    """Equal cells become one object, which makes every later pass over them quicker."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[list[Cell]] = []
    try:
        for row in islice(reader, limits.MAX_ROWS + 1):
            # An unclosed quote would otherwise swallow the rows below it without a word.
            if reader.line_num > len(rows) + 1 and any(
                "\n" in cell and cell.count(separator) > max(len(row), 8) for cell in row
            ):
                raise csv.Error
            rows.append(list(map(sys.intern, map(str.strip, row))))
            if len(rows) == _LINES_OF_A_HEADER and _is_bare(text[lines.tell() :], separator):
                rest = islice(lines, limits.MAX_ROWS)
                rows += [[*map(sys.intern, line.rstrip("\r\n").split(separator))] for line in rest]
    except csv.Error as error:
        cause = msg("a quotation mark is never closed")
        raise InputError(located(cause, row=len(rows) + 1)) from error
    return rows


def _is_bare(text: str, separator: str) -> bool:
    """Whether no cell is quoted or padded, so that splitting, which is quicker, reads them."""
    signs = _QUOTES_AND_BLANKS if separator == SPACE else _QUOTES_AND_BLANKS.replace(separator, "")
    return text.isascii() and not any(sign in text for sign in signs)


def _fit_of(separator: str, lines: list[str]) -> tuple[int, int]:
    """The right separator frees the most numbers; in a table of words, it is in the most lines."""
    cut = [line.split(separator) for line in lines if separator in line]
    return sum(bool(possible_values(cell.strip(' "'))) for cells in cut for cell in cells), len(cut)


def _is_spaced(separator: str, lines: list[str]) -> bool:
    """Whether spaces part the numbers, as against grouping their thousands."""
    counts = {line.count(separator) for line in lines}
    if len(counts) == 1 and min(counts) > 2 and not re.search(r"[0-9],[0-9]", lines[0]):
        return False  # a header and rows that agree, whatever lists their cells hold
    by_spaces = _fit_of(SPACE, lines)[0]
    return by_spaces > len(lines) and by_spaces > 2 * _fit_of(separator, lines)[0]
