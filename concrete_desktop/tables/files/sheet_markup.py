"""What a workbook's XML says and its cells do not: hidden rows, and formulas with no result."""

import html
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from xml.etree import ElementTree

from concrete_desktop.messages import Message, msg
from concrete_desktop.tables.files import limits
from concrete_desktop.tables.letters import column_count

# A cell that is only formatted closes itself, and does not count.
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})([0-9]{1,7})"[^>/]*>')
_HIDDEN_ROW = re.compile(rb'<row (?=[^>]*hidden="(?:1|true)")[^>]*?\br="([0-9]{1,7})"')
_FORMULA = re.compile(
    rb'<c (?=[^>]*?\br="([A-Z]{1,3})([0-9]{1,7})")([^>]*)>\s*<f\b[^>]*?(?:/>|>([^<]*)</f>)'
    rb"\s*(?:<v>([^<]*)</v>)?"
)
_CHUNK = 200_000
_MOST_INDEX_BYTES = 2_000_000
_WORKBOOK = "xl/workbook.xml"
_LINKS = "xl/_rels/workbook.xml.rels"


@dataclass
class Markup:
    hidden_rows: set[int] = field(default_factory=set)  # counted from 1
    uncalculated: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column

    @property
    def notes(self) -> list[Message]:
        if not self.uncalculated:
            return []
        note = msg(
            "{n:,} formulas were never calculated, and have no value. Open the workbook in a "
            "spreadsheet program, recalculate it and save it",
            n=len(self.uncalculated),
        )
        return [note]


def read_markup(archive: zipfile.ZipFile) -> dict[str, Markup]:
    """By the sheet's name. Raises on a sheet that is too large to be read."""
    if sum(part.file_size for part in archive.filelist) > limits.MAX_UNPACKED_MB * 2**20:
        raise limits.over_limit(limits.MAX_UNPACKED_MB, msg("MB unpacked"))
    sheet_names, awaits_calculation = _read_index(archive)
    paths = (n for n in archive.namelist() if n.startswith("xl/worksheets/") and n.endswith(".xml"))
    return {
        sheet_names.get(PurePosixPath(path).name, path): _scan(archive, path, awaits_calculation)
        for path in paths
    }


def _read_index(archive: zipfile.ZipFile) -> tuple[dict[str, str], bool]:
    """The sheets' names by their files' names, and whether the writer left the calculating."""
    try:
        workbook, links = (
            ElementTree.fromstring(archive.open(name).read(_MOST_INDEX_BYTES))
            for name in (_WORKBOOK, _LINKS)
        )
    except (KeyError, ElementTree.ParseError):
        return {}, False
    files = {link.get("Id"): PurePosixPath(link.get("Target", "")).name for link in links}
    names = {
        files.get(link, ""): sheet.get("name", "")
        for sheet in workbook.iterfind(".//{*}sheet")
        for key, link in sheet.items()
        if key.endswith("}id")
    }
    flags = [each.get("fullCalcOnLoad") for each in workbook.iterfind("{*}calcPr")]
    return names, not {"1", "true"}.isdisjoint(flags)


def _scan(archive: zipfile.ZipFile, path: str, awaits_calculation: bool) -> Markup:
    markup = Markup()
    zeros = {}
    has_results = False
    rows = columns = 0
    for chunk in _chunks(archive, path):
        # One stray cell far down a sheet would make the reader fill all the memory above it.
        if found := _FILLED_CELL.findall(chunk):
            columns = max(columns, *(column_count(each.decode()) for each in {c for c, _ in found}))
            rows = max(rows, *map(int, {row for _, row in found}))
            limits.check_size(rows, columns)
        if b"hidden=" in chunk:
            markup.hidden_rows.update(map(int, _HIDDEN_ROW.findall(chunk)))
        formulas = _FORMULA.findall(chunk) if b"<f" in chunk else ()
        for letters, row, attributes, formula, result in formulas:
            place = (int(row) - 1, column_count(letters.decode()) - 1)
            text = html.unescape(formula.decode(errors="replace")) or "…"
            if result == b"0":
                zeros[place] = text
            elif result:
                has_results = True
            elif b't="str"' not in attributes:  # which may really give no text
                markup.uncalculated[place] = text
    # Some writers put 0 for every result, and leave the calculating to whoever opens the file.
    if awaits_calculation and not has_results:
        markup.uncalculated |= zeros
    return markup


def _chunks(archive: zipfile.ZipFile, path: str) -> Iterator[bytes]:
    """Each ends with a whole cell."""
    with archive.open(path) as part:
        tail = b""
        while more := part.read(_CHUNK):
            chunk = tail + more
            whole, end, tail = chunk.rpartition(b"</c>")
            yield whole + end if end else chunk
            tail = tail[-_CHUNK:]
        yield tail
