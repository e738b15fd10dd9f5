"""Laying a document out on pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress, Step
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    PinnedPlan,
    ReportTable,
    Row,
    Slot,
    Space,
    ZoneChart,
    is_caption,
    is_closing,
)
from concrete_desktop.reports.palette import INFO_FILL, MUTED, WATERMARK
from concrete_desktop.reports.paper import MARGINAL_POINTS, usual_paper
from concrete_desktop.reports.text import printable
from concrete_desktop.reports.writers import figures
from concrete_desktop.reports.writers.fonts import drawable
from concrete_desktop.reports.writers.pdf_text import TextLine, Typeface

# Lengths are in tenths of a point.
_RESOLUTION = 720
_MM = _RESOLUTION / 25.4
_LEFT = 520
_RIGHT = 450
_TOP = 520
_BOTTOM = 640
_WIDEST_FIGURE = 4980  # an upright A4 page's text
_HEADER_ROOM = 130
_PADDING = 22
_GAP = 55
_ROOM_UNDER_A_HEADING = (900, 1300, 900)
_WATERMARK_POINTS = 90

Stroke = Callable[[QPainter], None]


def pdf_bytes(document: Document, progress: Progress) -> bytes:
    paper = QPageSize(QPageSize.PageSizeId[usual_paper().name])
    pages = _Pages(document, paper)
    for done, block in enumerate(document.blocks):
        progress(Step(0.3 * done / len(document.blocks)))
        pages.add(block, document.blocks[done + 1 : done + 2])
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(paper)
    if document.is_landscape:
        writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_RESOLUTION)
    writer.setTitle(document.title)
    writer.setCreator("Concrete Desktop")
    with QPainter(writer) as painter:
        for number, strokes in enumerate(pages.strokes, 1):
            progress(Step(0.3 + 0.7 * number / len(pages.strokes)))
            if number > 1:
                writer.newPage()
            for stroke in strokes:
                stroke(painter)
            pages.draw_margins(painter, number)
    return bytes(content.data().data())


@dataclass
class _SetRow:
    """A table's row, with its cells wrapped."""

    cells: list[list[TextLine]]
    slots: tuple[Slot, ...]
    typeface: Typeface
    least_height: float

    @property
    def height(self) -> float:
        lines = max(map(len, self.cells))
        return max(lines * self.typeface.line_height + 2 * _PADDING, self.least_height)

    def parts(self, room: float) -> list["_SetRow"]:
        """Only a row that is taller than a page is ever cut."""
        most = max(int((room - 2 * _PADDING) // self.typeface.line_height), 1)
        starts = range(0, max(map(len, self.cells)), most)
        if len(starts) < 2:
            return [self]
        cut = ([cell[start : start + most] for cell in self.cells] for start in starts)
        return [_SetRow(cells, self.slots, self.typeface, 0) for cells in cut]


@dataclass
class _SetHeading:
    start: int  # among its page's strokes
    stop: int
    set_again: Callable[[], None]


class _Pages:
    """All pages are laid out before any is drawn, because each says how many there are."""

    def __init__(self, document: Document, paper: QPageSize) -> None:
        self._document = document
        upright = paper.sizePoints() * 10
        self._page = upright.transposed() if document.is_landscape else upright
        self._width = self._page.width() - _LEFT - _RIGHT
        self._top = _TOP + _HEADER_ROOM * any(document.header)
        self._bottom = self._page.height() - _BOTTOM
        self._typeface = cache(lambda points, bold=False: Typeface(round(10 * points), bold=bold))
        self.strokes: list[list[Stroke]] = [[]]
        self._y: float = self._top
        self._heading: _SetHeading | None = None  # the last one on this page

    def add(self, block: Block, following: Sequence[Block]) -> None:
        look = self._document.look
        tail = self._lead(following[0]) if is_closing(following) else 0
        match block:
            case Heading(words, level, is_centred):
                self._y += 2 * _GAP if self._y > self._top else 0
                self._keep_room(max([_ROOM_UNDER_A_HEADING[level], *map(self._lead, following)]))
                typeface = self._typeface(look.headings[level], True)
                self._add_heading(partial(self._add_text, words, typeface, is_centred))
            case Paragraph(words, points, is_bold, is_centred):
                if is_caption(block, following):
                    self._keep_room(_ROOM_UNDER_A_HEADING[-1])
                self._keep_room(tail and tail + 3 * _GAP)
                self._add_text(words, self._typeface(points or look.text, is_bold), is_centred)
            case ReportTable():
                self._y += 2 * _GAP * block.closes_the_text
                self._add_table(block, tail)
            case Space(mm):
                self._y += mm * _MM
                return
            case PageBreak():
                self._keep_room(self._bottom)
                return
            case _:
                drawing = figures.Drawing(block)
                scale = min(self._width, _WIDEST_FIGURE) / figures.WIDTH
                self._keep_room(drawing.height * scale + tail)
                self.strokes[-1].append(partial(_draw_figure, drawing, self._y, scale))
                self._y += drawing.height * scale
        self._y += _GAP

    def draw_margins(self, painter: QPainter, number: int) -> None:
        document = self._document
        if document.watermark:
            self._draw_watermark(painter)
        if document.has_cover and number == 1:
            return
        page = tr("Page {n} of {all}", n=number, all=len(self.strokes))
        self._draw_pair(painter, document.footer, page, self._bottom + 150)
        if any(document.header):
            self._draw_pair(painter, *document.header, _TOP - 110)
            painter.setPen(QPen(QColor(MUTED), 4))
            painter.drawLine(QLineF(_LEFT, _TOP + 10, _LEFT + self._width, _TOP + 10))

    def _lead(self, block: Block) -> float:
        """The room that keeps a heading, or a last line, with this block."""
        height: float = 0
        if isinstance(block, ReportTable) and block.is_kept_whole:
            height = sum(row.height for row in self._set(block, [*block.head(), *block.body()]))
        elif isinstance(block, ZoneChart | PinnedPlan):
            height = figures.Drawing(block).height * self._width / figures.WIDTH
        return height + 8 * _GAP if height + 8 * _GAP < self._bottom - self._top else 0

    def _keep_room(self, height: float) -> bool:
        """True if that took a new page."""
        if full := self._y + height > self._bottom and self._y > self._top:
            self._turn_page()
        return full

    def _turn_page(self) -> None:
        """A heading with nothing under it yet goes along."""
        left = self.strokes[-1]
        heading = self._heading
        self._heading = None
        self.strokes.append([])
        self._y = self._top
        if heading and heading.start and heading.stop == len(left):
            del left[heading.start :]
            heading.set_again()
            self._y += _GAP

    def _add_heading(self, set_text: Callable[[], None]) -> None:
        start = len(self.strokes[-1])
        set_text()
        self._heading = _SetHeading(start, len(self.strokes[-1]), set_text)

    def _add_text(self, words: object, typeface: Typeface, is_centred: bool) -> None:
        for line in typeface.wrap(printable(words), self._width):
            self._keep_room(typeface.line_height)
            x = _LEFT + (self._width - line.width) / 2 * is_centred
            self.strokes[-1].append(partial(_draw_line, typeface, line, x, self._y))
            self._y += typeface.line_height

    def _edges(self, table: ReportTable) -> list[float]:
        scale = self._width / sum(table.widths)
        return [_LEFT + scale * edge for edge in accumulate(table.widths, initial=0)]

    def _set(self, table: ReportTable, rows: list[Row]) -> list[_SetRow]:
        edges = self._edges(table)
        points = self._document.look.of_table(table)
        set_rows = []
        for texts, slots, is_bold in rows:
            typeface = self._typeface(points, is_bold)
            cells = [
                typeface.wrap(text, edges[slot.stop] - edges[slot.start] - _room_beside(slot))
                for text, slot in zip(texts, slots, strict=True)
            ]
            set_rows.append(_SetRow(cells, slots, typeface, table.least_row_mm * _MM))
        return set_rows

    def _add_table(self, table: ReportTable, tail: float) -> None:
        """`tail` is the room that its last row needs under it."""
        head = self._set(table, table.head())
        head_height = sum(row.height for row in head)
        room = self._bottom - self._top - head_height
        body = [part for row in self._set(table, table.body()) for part in row.parts(room)]
        height = sum(row.height for row in body)
        if table.is_kept_whole and height + tail <= room:
            self._keep_room(head_height + height + tail)
        edges = self._edges(table)
        for number, row in enumerate(body):
            more = head_height * (number == 0) + tail * (number == len(body) - 1)
            is_turned = self._keep_room(row.height + more)
            for each in [*head, row] if is_turned or not number else [row]:
                self.strokes[-1].append(partial(_draw_row, each, edges, self._y, table.is_ruled))
                self._y += each.height

    def _draw_pair(self, painter: QPainter, left: str, right: str, y: float) -> None:
        typeface = self._typeface(MARGINAL_POINTS)

        def within(words: str, width: float) -> TextLine:
            elided = typeface.metrics.elidedText(
                drawable(words), Qt.TextElideMode.ElideRight, width
            )
            return typeface.wrap(elided, self._width)[0]

        end = within(right, 0.5 * self._width)
        start = within(left, 0.95 * self._width - end.width)
        _draw_line(typeface, start, _LEFT, y, painter)
        _draw_line(typeface, end, _LEFT + self._width - end.width, y, painter)

    def _draw_watermark(self, painter: QPainter) -> None:
        typeface = self._typeface(_WATERMARK_POINTS)
        line = typeface.wrap(self._document.watermark, self._width)[0]
        painter.save()
        painter.translate(self._page.width() / 2, self._page.height() / 2)
        painter.rotate(-35)
        painter.setOpacity(0.25)
        painter.setPen(QColor(WATERMARK))
        painter.setFont(typeface.font)
        typeface.draw(painter, line, -line.width / 2, -0.65 * typeface.size)
        painter.restore()


def _room_beside(slot: Slot) -> float:
    return _PADDING if slot.is_centred else 2 * _PADDING


def _draw_line(typeface: Typeface, line: TextLine, x: float, y: float, painter: QPainter) -> None:
    painter.setFont(typeface.font)
    painter.setPen(QPen(QColor("black"), 5))
    typeface.draw(painter, line, x, y)


def _draw_row(
    row: _SetRow, edges: list[float], y: float, is_ruled: bool, painter: QPainter
) -> None:
    typeface = row.typeface
    height = row.height
    boxes = [QRectF(edges[s.start], y, edges[s.stop] - edges[s.start], height) for s in row.slots]
    for box, slot in zip(boxes, row.slots, strict=True):
        if slot.is_filled:
            painter.fillRect(box, QColor(INFO_FILL))
    if is_ruled:
        painter.setPen(QPen(QColor(MUTED), 4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRects(boxes)
    painter.setFont(typeface.font)
    painter.setPen(QPen(QColor("black"), 5))
    for lines, slot in zip(row.cells, row.slots, strict=True):
        left, right = edges[slot.start], edges[slot.stop]
        top = y + (height - len(lines) * typeface.line_height) / 2
        for line in lines:
            x = (left + right - line.width) / 2 if slot.is_centred else left + _PADDING
            typeface.draw(painter, line, x, top)
            top += typeface.line_height


def _draw_figure(drawing: figures.Drawing, y: float, scale: float, painter: QPainter) -> None:
    painter.save()
    painter.translate(_LEFT, y)
    painter.scale(scale, scale)
    drawing.paint(painter)
    painter.restore()
