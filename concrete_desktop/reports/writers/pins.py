"""Members' pins on a plan. A verdict shows by its shape and its sign, as well as by its colour."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import tr
from concrete_desktop.reports.document import Pin
from concrete_desktop.reports.palette import BLUE, INK, RED
from concrete_desktop.reports.writers.fonts import drawable, report_font

RADIUS = 7  # in pixels at 96 to the inch
_LONGEST_LABEL = 130
_TRIANGLE = ((0, -1.35), (1.3, 0.95), (-1.3, 0.95))


def paint_pins(painter: QPainter, area: QRectF, pins: list[Pin]) -> None:
    """`area` is the picture's. A label takes the first free side of its pin."""
    font = report_font(11)
    metrics = QFontMetricsF(font)
    centres = [pin_centre(area, pin) for pin in pins]
    taken = [QRectF(c.x() - RADIUS, c.y() - RADIUS, 2 * RADIUS, 2 * RADIUS) for c in centres]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font)
    for pin, centre in zip(pins, centres, strict=True):
        words = metrics.elidedText(
            drawable(pin.label), Qt.TextElideMode.ElideMiddle, _LONGEST_LABEL
        )
        box = _label_box(
            centre, metrics.horizontalAdvance(words) + 4, metrics.height(), area, taken
        )
        taken.append(box)
        painter.fillRect(box, QColor("white"))
        painter.setPen(QColor(INK))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
    for pin, centre in zip(pins, centres, strict=True):
        _paint_mark(painter, centre, pin.verdict)
    painter.restore()


def pin_centre(area: QRectF, pin: Pin) -> QPointF:
    return area.topLeft() + QPointF(pin.x * area.width(), pin.y * area.height())


def paint_legend(painter: QPainter, area: QRectF) -> None:
    font = report_font(11)
    words = {verdict: tr(verdict.value) for verdict in Verdict} | {None: tr("No verdict")}
    widths = [QFontMetricsF(font).horizontalAdvance(text) + 6 * RADIUS for text in words.values()]
    x = area.center().x() - sum(widths) / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font)
    for (verdict, text), width in zip(words.items(), widths, strict=True):
        _paint_mark(painter, QPointF(x + RADIUS, area.center().y()), verdict)
        painter.setPen(QColor(INK))
        place = QRectF(x + 3 * RADIUS, area.top(), width, area.height())
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)
        x += width
    painter.restore()


def _label_box(
    centre: QPointF, width: float, height: float, area: QRectF, taken: list[QRectF]
) -> QRectF:
    gap = RADIUS + 3
    corners = (
        (gap, -height / 2),
        (-gap - width, -height / 2),
        (-width / 2, -gap - height),
        (-width / 2, gap),
    )
    boxes = [QRectF(centre.x() + x, centre.y() + y, width, height) for x, y in corners]
    return min(boxes, key=lambda box: (not area.contains(box), any(map(box.intersects, taken))))


def _paint_mark(painter: QPainter, centre: QPointF, verdict: Verdict | None) -> None:
    def at(x: float, y: float) -> QPointF:
        return centre + QPointF(x, y) * RADIUS

    sign = QPen(QColor("white"), 1.6, c=Qt.PenCapStyle.RoundCap)
    painter.setPen(QPen(QColor("white"), 1))
    if verdict is Verdict.REACHES:
        painter.setBrush(QColor(BLUE))
        painter.drawEllipse(centre, RADIUS, RADIUS)
        painter.setPen(sign)
        painter.drawPolyline([at(-0.45, 0), at(-0.1, 0.35), at(0.45, -0.35)])
    elif verdict is Verdict.FALLS_SHORT:
        painter.setBrush(QColor(RED))
        painter.drawPolygon([at(x, y) for x, y in _TRIANGLE])
        painter.setPen(sign)
        painter.drawLines([QLineF(at(side, -0.15), at(-side, 0.55)) for side in (-0.35, 0.35)])
    else:
        painter.setPen(QPen(QColor(INK), 1.5))
        painter.setBrush(QColor("white"))
        painter.drawRect(QRectF(at(-0.8, -0.8), at(0.8, 0.8)))
