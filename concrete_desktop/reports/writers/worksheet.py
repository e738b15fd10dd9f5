"""A document as one Excel sheet, laid out to be printed, with its figures as numbers."""

import io
import re
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np
import xlsxwriter

from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress, Step
from concrete_desktop.reports.document import (
    Block,
    ControlChart,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    Table,
    ZoneChart,
    printable,
)
from concrete_desktop.reports.palette import INFO_FILL
from concrete_desktop.reports.writers import figures

_COLUMNS = 40  # narrow ones, so that tables of any widths share them
_COLUMN_PIXELS = 18
_LETTER_PIXELS = 6.2
_LINE_POINTS = 12.5
_MOST_POINTS = 409  # of a row, in Excel
_HEADING_POINTS = (16, 12, 10)
_NUMBER = re.compile(r"[-+]?[0-9]{1,12}(?:\.([0-9]+))?")
_A4 = 9


def worksheet_bytes(document: Document, progress: Progress) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": document.title[:255]})
        sheet = _Sheet(workbook, document.footer)
        for done, block in enumerate(document.blocks):
            progress(Step(done / len(document.blocks)))
            sheet.add(block)
        sheet.finish()
    return file.getvalue()


class _Sheet:
    def __init__(self, workbook: Any, footer: str) -> None:
        self._workbook = workbook
        self._sheet = sheet = workbook.add_worksheet(tr("Report"))
        self._looks: dict[str, Any] = {}
        self._row = 0
        self._breaks: list[int] = []
        sheet.set_column_pixels(0, _COLUMNS - 1, _COLUMN_PIXELS)
        sheet.set_paper(_A4)
        sheet.fit_to_pages(1, 0)
        sheet.hide_gridlines(2)
        page = tr("Page {n} of {all}", n="&P", all="&N")
        sheet.set_footer(f"&L&8 {footer[:100].replace('&', '&&')}&R&8 {page}")

    def add(self, block: Block) -> None:
        match block:
            case Heading(words, level):
                points = _HEADING_POINTS[level]
                self._add_row(
                    [printable(words)], [0, _COLUMNS], {"bold": True, "font_size": points}
                )
            case Paragraph(words):
                self._add_row([printable(words)], [0, _COLUMNS], {})
            case Table():
                self._add_table(block)
            case ZoneChart() | ControlChart():
                scale = 1 / figures.PICTURE_SCALE
                picture = {"image_data": io.BytesIO(figures.png_of(block))}
                picture_options = picture | {"x_scale": scale, "y_scale": scale}
                self._sheet.insert_image(self._row, 0, "chart.png", picture_options)
                self._sheet.set_row_pixels(self._row, figures.height_of(block) + 8)
                self._row += 1
            case PageBreak():
                self._breaks.append(self._row)

    def finish(self) -> None:
        self._sheet.set_h_pagebreaks(self._breaks)

    def _add_table(self, table: Table) -> None:
        edges = np.round(_COLUMNS * np.cumsum([0, *table.widths]) / sum(table.widths))
        edges = edges.astype(int).tolist()
        look = {"border": 1, "valign": "vcenter", "align": "left" if table.is_form else "center"}
        if table.headers:
            self._add_row(table.headers, edges, look | {"bold": True, "bg_color": INFO_FILL})
        for number, texts in enumerate(table.rows):
            self._add_row(texts, edges, look | {"bold": number in table.bold_rows}, table)
        self._sheet.set_row(self._row, _LINE_POINTS / 2)
        self._row += 1

    def _add_row(
        self, texts: Sequence[str], edges: list[int], look: dict[str, Any], of: Table | None = None
    ) -> None:
        size = look.get("font_size", 9) / 9
        look = {"text_wrap": True, "valign": "top", "font_size": 9} | look
        lines = 1
        for column, (text, left, right) in enumerate(zip(texts, edges, edges[1:], strict=False)):
            own = look | ({"bg_color": INFO_FILL} if of and of.is_form and column % 2 == 0 else {})
            number = _NUMBER.fullmatch(text) if of and column in of.figures else None
            if number:
                own["num_format"] = f"0.{'0' * len(number[1])}" if number[1] else "0"
            style = self._style(own)
            if right - left > 1:
                self._sheet.merge_range(self._row, left, self._row, right - 1, "", style)
            if number:
                self._sheet.write_number(self._row, left, float(text), style)
            else:
                self._sheet.write_string(self._row, left, text, style)
            lines = max(lines, _line_count(text, (right - left) * _COLUMN_PIXELS / size))
        self._sheet.set_row(self._row, min(lines * _LINE_POINTS * size + 3, _MOST_POINTS))
        self._row += 1

    def _style(self, look: dict[str, Any]) -> Any:
        if (key := str(look)) not in self._looks:
            self._looks[key] = self._workbook.add_format(look)
        return self._looks[key]


def _line_count(text: str, pixels: float) -> int:
    """Excel does not fit a row to merged cells by itself."""

    # A Chinese character is as wide as two letters, and a line may break after it.
    plain = "".join("x " if unicodedata.east_asian_width(c) in "WF" else c for c in text)
    letters = max(int(pixels / _LETTER_PIXELS), 1)
    return sum(len(textwrap.wrap(line, letters)) or 1 for line in plain.split("\n"))
