"""A document as one Excel sheet, laid out to be printed, with its figures as numbers."""

import io
import re
import textwrap
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, takewhile
from typing import Any

import xlsxwriter

from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress, Step
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    ReportTable,
    Row,
    Slot,
    Space,
    snapped,
)
from concrete_desktop.reports.palette import INFO_FILL
from concrete_desktop.reports.paper import usual_paper
from concrete_desktop.reports.text import Mark, Marked, printable, runs, struck
from concrete_desktop.reports.writers import figures
from concrete_desktop.tables.files.grid import CORRECTED_TO

_NARROW_COLUMNS = 40  # so that tables of any widths share them
_PIXELS_ACROSS = 720
_PIXELS_ACROSS_LANDSCAPE = 1150
_POINTS_PER_MM = 72 / 25.4
_MARGINS_POINTS = 65  # of a page's height, once the sheet is scaled to its width
_LETTER_PIXELS = 6.2
_LINE_POINTS = 12.5
_MOST_PLACES = 6
_MOST_POINTS = 409  # of a row, in Excel
_HEADING_POINTS = (16, 12, 10)
_NUMBER = re.compile(r"(\()?([-+]?[0-9]{1,12}(?:\.([0-9]+))?)(?(1)\))")  # perhaps in brackets
_MARKS: dict[Mark, dict[str, float]] = {
    Mark.PLAIN: {},
    Mark.RAISED: {"font_script": 1},
    Mark.STRUCK: {"font_strikeout": True},
}


def worksheet_bytes(document: Document, progress: Progress) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": document.title[:255]})
        sheet = _Sheet(workbook, document)
        for done, block in enumerate(document.blocks):
            progress(Step(done / len(document.blocks)))
            sheet.add(block)
        sheet.finish()
    return file.getvalue()


class _Sheet:
    def __init__(self, workbook: Any, document: Document) -> None:
        self._workbook = workbook
        self._sheet = sheet = workbook.add_worksheet(tr("Report"))
        self._looks: dict[tuple[tuple[str, Any], ...], Any] = {}
        self._row = 0
        self._breaks: list[int] = []
        self._points = 0.0  # since the last page break
        paper = usual_paper()
        width = _PIXELS_ACROSS_LANDSCAPE if document.is_landscape else _PIXELS_ACROSS
        height_mm = paper.width_mm if document.is_landscape else paper.height_mm
        self._page_points = height_mm * _POINTS_PER_MM - _MARGINS_POINTS
        self._widths = _column_widths(document)
        self._pixels = [round(width * each / sum(self._widths)) for each in self._widths]
        for column, pixels in enumerate(self._pixels):
            sheet.set_column_pixels(column, column, pixels)
        sheet.set_paper(paper.excel_code)
        if document.is_landscape:
            sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.hide_gridlines(2)
        page = tr("Page {n} of {all}", n="&P", all="&N")
        sheet.set_footer(f"&L&8 {_margin_text(document.footer)}&R&8 {page}")
        left, right = map(_margin_text, document.header)
        sheet.set_header(f"&L&8 {left}&R&8 {right}")
        if document.watermark:
            self.add(Heading(document.watermark))

    def add(self, block: Block) -> None:
        whole = [0, len(self._pixels)]
        match block:
            case Heading(words, level):
                look = {"bold": True, "font_size": _HEADING_POINTS[level]}
                self._add_row(Row([printable(words)], (Slot(0, 1),)), whole, look)
            case Paragraph(words):
                self._add_row(
                    Row([printable(words)], (Slot(0, 1),)), whole, {"bold": block.is_bold}
                )
            case ReportTable():
                self._add_table(block)
            case PageBreak():
                self._breaks.append(self._row)
                self._points = 0
            case Space():
                self._row += 1
            case _:
                drawing = figures.Drawing(block)
                scale = 1 / drawing.scale
                picture = {"image_data": io.BytesIO(drawing.picture())}
                picture_options = picture | {"x_scale": scale, "y_scale": scale}
                self._sheet.insert_image(self._row, 0, "chart.png", picture_options)
                self._sheet.set_row_pixels(self._row, drawing.height + 8)
                self._row += 1

    def finish(self) -> None:
        self._sheet.set_h_pagebreaks(self._breaks)

    def _add_table(self, table: ReportTable) -> None:
        edges = self._edges(table.widths)
        first = self._row
        top = self._points
        look = {"border": 1, "valign": "vcenter", "align": "left" if table.is_form else "center"}
        for row in (*table.head(), *table.body()):
            self._add_row(row, edges, look | {"bold": row.is_bold})
        if table.is_kept_whole and top and self._points > self._page_points:
            self._breaks.append(first)
            self._points -= top
        self._end_row(_LINE_POINTS / 2)

    def _edges(self, widths: Sequence[float]) -> list[int]:
        """Columns that begin as the sheet's do keep to them, and the others take the nearest."""
        pairs = zip(widths[:-1], self._widths, strict=False)
        alike = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        shares = [edge / sum(widths[alike:]) for edge in accumulate(widths[alike:], initial=0)]
        return [*range(alike), *(alike + each for each in snapped(shares, self._pixels[alike:]))]

    def _end_row(self, points: float) -> None:
        self._sheet.set_row(self._row, points)
        self._points += points
        self._row += 1

    def _add_row(self, row: Row, edges: list[int], look: dict[str, Any]) -> None:
        size = look.get("font_size", 9) / 9
        look = {"text_wrap": True, "valign": "top", "font_size": 9} | look
        lines = 1
        for text, slot in zip(row.texts, row.slots, strict=True):
            left, right = edges[slot.start], edges[slot.stop]
            own = look | ({"bg_color": INFO_FILL} if slot.is_filled else {})
            number = _NUMBER.fullmatch(text) if slot.is_centred and not slot.is_filled else None
            if number:
                form = _number_form(len(number[3] or ""))
                own["num_format"] = f"\\({form}\\)" if number[1] else form
            style = self._style(own)
            if right - left > 1:
                self._sheet.merge_range(self._row, left, self._row, right - 1, "", style)
            if number:
                self._sheet.write_number(self._row, left, float(number[2]), style)
            else:
                text = _with_arrows(text) if slot.is_centred else text
                self._write_text(left, text, style, 9 * size)
                lines = max(lines, _line_count(text, sum(self._pixels[left:right]) / size))
        self._end_row(min(lines * _LINE_POINTS * size + 3, _MOST_POINTS))

    def _write_text(self, column: int, text: str, style: Any, points: float) -> None:
        if not isinstance(text, Marked):
            self._sheet.write_string(self._row, column, text, style)
            return
        parts = [*runs(text), (Mark.PLAIN, " ")]  # Excel wants two runs at the least
        looks = (
            (self._style({"font_size": points} | _MARKS[mark]), words) for mark, words in parts
        )
        self._sheet.write_rich_string(self._row, column, *chain.from_iterable(looks), style)

    def _style(self, look: dict[str, Any]) -> Any:
        if (key := tuple(look.items())) not in self._looks:
            self._looks[key] = self._workbook.add_format(look)
        return self._looks[key]


def _column_widths(document: Document) -> Sequence[float]:
    """A landscape sheet has the columns of its widest table, so that each reading has one cell."""
    if not document.is_landscape:
        return [1 / _NARROW_COLUMNS] * _NARROW_COLUMNS
    return max(
        (block.widths for block in document.blocks if isinstance(block, ReportTable)), key=len
    )


def _number_form(places: int) -> str:
    """A converted reading keeps its many digits, and shows as many as fit."""
    if places > _MOST_PLACES:
        return "General"
    return f"0.{'0' * places}" if places else "0"


def _with_arrows(text: str) -> str:
    """A corrected reading, in a form that opens again. A dash stands for one that was cleared."""
    earlier = [struck(words) for mark, words in runs(text) if mark is Mark.STRUCK]
    if not earlier:
        return text
    present = "".join(words for mark, words in runs(text) if mark is not Mark.STRUCK)
    return Marked(CORRECTED_TO.join([*earlier, present.strip() or "–"]))


def _margin_text(words: str) -> str:
    return words[:100].replace("&", "&&")


@lru_cache(maxsize=5000)
def _line_count(text: str, pixels: float) -> int:
    """Excel does not fit a row to merged cells by itself."""

    # A Chinese character is as wide as two letters, and a line may break after it.
    plain = "".join("x " if unicodedata.east_asian_width(c) in "WF" else c for c in text)
    letters = max(int(pixels / _LETTER_PIXELS), 1)
    return sum(len(textwrap.wrap(line, letters)) or 1 for line in plain.split("\n"))
