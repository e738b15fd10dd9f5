"""Laying a document out on A4 pages. Text is drawn as it is, and never read as markup."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)

from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress, Step
from concrete_desktop.reports.document import (
    Block,
    ControlChart,
    Document,
    Figure,
    Heading,
    PageBreak,
    Paragraph,
    Table,
    ZoneChart,
    printable,
)
from concrete_desktop.reports.palette import INFO_FILL, MUTED
from concrete_desktop.reports.writers import figures
from concrete_desktop.reports.writers.fonts import report_font

# Lengths are in tenths of a point.
_RESOLUTION = 720
_LEFT, _TOP, _WIDTH, _BOTTOM = 520, 520, 4980, 7780
_PADDING, _GAP = 22, 55
_HEADING_SIZES, _TEXT_SIZE, _CELL_SIZE = (170, 115, 95), 86, 75
_ROOM_UNDER_A_HEADING = 900
_LINE_SPACING = 1.28

Stroke = Callable[[QPainter], None]


def pdf_bytes(document: Document, progress: Progress) -> bytes:
    pages = _Pages()
    for done, block in enumerate(document.blocks):
        progress(Step(0.5 * done / len(document.blocks)))
        pages.add(block)
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_RESOLUTION)
    writer.setTitle(document.title)
    writer.setCreator("Concrete Desktop")
    with QPainter(writer) as painter:
        for number, strokes in enumerate(pages.strokes, 1):
            progress(Step(0.5 + 0.5 * number / len(pages.strokes)))
            if number > 1:
                writer.newPage()
            for stroke in strokes:
                stroke(painter)
            page = tr("Page {n} of {all}", n=number, all=len(pages.strokes))
            _draw_footer(painter, document.footer, page)
    return bytes(content.data().data())


class _Pages:
    """All pages are laid out before any is drawn, because each says how many there are."""

    def __init__(self) -> None:
        self.strokes: list[list[Stroke]] = [[]]
        self._y: float = _TOP

    def add(self, block: Block) -> None:
        match block:
            case Heading(words, level):
                self._y += 2 * _GAP if self._y > _TOP else 0
                self._keep_room(_ROOM_UNDER_A_HEADING + (400 if level == 1 else 0))
                self._add_text(words, report_font(_HEADING_SIZES[level], bold=True))
            case Paragraph(words):
                self._add_text(words, report_font(_TEXT_SIZE))
            case Table():
                self._add_table(block)
            case PageBreak():
                self._keep_room(_BOTTOM)
                return
            case ZoneChart() | ControlChart():
                scale = _WIDTH / figures.WIDTH
                self._keep_room(height := figures.height_of(block) * scale)
                self.strokes[-1].append(partial(_draw_chart, block, self._y, scale))
                self._y += height
        self._y += _GAP

    def _keep_room(self, height: float) -> bool:
        """True if that took a new page."""
        if full := self._y + height > _BOTTOM and self._y > _TOP:
            self.strokes.append([])
            self._y = _TOP
        return full

    def _add_text(self, words: object, font: QFont) -> None:
        for line in _wrapped(printable(words), font, _WIDTH):
            self._keep_room(_line_height(font))
            self.strokes[-1].append(partial(_draw_lines, [line], font, _LEFT, self._y))
            self._y += _line_height(font)

    def _add_table(self, table: Table) -> None:
        widths = [_WIDTH * width / sum(table.widths) for width in table.widths]
        size = _TEXT_SIZE if table.is_form else _CELL_SIZE
        plain, bold = report_font(size), report_font(size, bold=True)
        line = _line_height(plain)

        def wrapped(row: Sequence[str], font: QFont) -> list[list[str]]:
            return [_wrapped(t, font, w - 2 * _PADDING) for t, w in zip(row, widths, strict=False)]

        def place(cells: list[list[str]], font: QFont, filled: Sequence[bool]) -> None:
            height = max(map(len, cells)) * line + 2 * _PADDING
            self.strokes[-1].append(
                partial(_draw_row, cells, font, widths, filled, self._y, height)
            )
            self._y += height

        header = wrapped(table.headers, bold)
        header_height = max(map(len, header), default=0) * line + 2 * _PADDING
        most = int((_BOTTOM - _TOP - header_height - 2 * _PADDING) // line)
        labels = [table.is_form and column % 2 == 0 for column in range(len(widths))]
        headed = False
        for number, row in enumerate(table.rows):
            font = bold if number in table.bold_rows else plain
            cells = wrapped(row, font)
            # Only a row that is taller than a page is ever cut.
            for start in range(0, max(map(len, cells)), most):
                part = [cell[start : start + most] for cell in cells]
                height = max(map(len, part)) * line + 2 * _PADDING
                turned = self._keep_room(height + (0 if headed else header_height))
                if header and (turned or not headed):
                    place(header, bold, [True] * len(widths))
                headed = True
                place(part, font, labels)


def _line_height(font: QFont) -> float:
    return font.pixelSize() * _LINE_SPACING


def _wrapped(text: str, font: QFont, width: float) -> list[str]:
    metrics, lines = QFontMetricsF(font), []
    for part in text.split("\n"):
        if metrics.horizontalAdvance(part) <= width:
            lines.append(part)
            continue
        layout, option = QTextLayout(part, font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        units = part.encode("utf-16-le")  # which Qt counts in
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
        layout.endLayout()
    return lines


def _draw_lines(lines: list[str], font: QFont, x: float, y: float, painter: QPainter) -> None:
    painter.setFont(font)
    painter.setPen(QColor("black"))
    for number, line in enumerate(lines):
        painter.drawText(QPointF(x, y + font.pixelSize() + number * _line_height(font)), line)


def _draw_row(
    cells: list[list[str]],
    font: QFont,
    widths: list[float],
    filled: Sequence[bool],
    y: float,
    height: float,
    painter: QPainter,
) -> None:
    lefts = accumulate(widths, initial=_LEFT)
    for lines, x, width, fill in zip(cells, lefts, widths, filled, strict=False):
        painter.setPen(QPen(QColor(MUTED), 4))
        painter.setBrush(QColor(INFO_FILL) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(x, y, width, height))
        _draw_lines(lines, font, x + _PADDING, y + _PADDING, painter)


def _draw_chart(chart: Figure, y: float, scale: float, painter: QPainter) -> None:
    painter.save()
    painter.translate(_LEFT, y)
    painter.scale(scale, scale)
    figures.paint(painter, chart)
    painter.restore()


def _draw_footer(painter: QPainter, words: str, page: str) -> None:
    font = report_font(_CELL_SIZE)
    metrics, y = QFontMetricsF(font), _BOTTOM + 150
    words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, 0.8 * _WIDTH)
    _draw_lines([words], font, _LEFT, y, painter)
    _draw_lines([page], font, _LEFT + _WIDTH - metrics.horizontalAdvance(page), y, painter)
