"""Each member's zones on one line, against its design grade."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.strength import Range
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey.summary import chart_step
from concrete_desktop.reports.document import ZoneChart
from concrete_desktop.reports.palette import BLUE, INK, ORANGE, RULE
from concrete_desktop.reports.text import printable
from concrete_desktop.reports.writers.fonts import drawable, report_font

Span = tuple[float, float]

# In pixels at 96 to the inch. A page scales the painter.
WIDTH = 680
_NAMES = 150
_ROW = 17
_AXIS = 20
_LEGEND = 22
_INSET = 22
_LEAST_TICK_GAP = 44
_CENTRED = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class Inks:
    """Those of paper, unless the window has others."""

    ink: str = INK
    rule: str = RULE
    zone: str = BLUE
    ground: str = "white"


_ON_PAPER = Inks()


def legend() -> str:
    return tr(
        "●  zone     ◀ ▶  zone off the curve     ◇  estimate     ▌ design grade     ({unit})",
        unit=STRENGTH,
    )


def chart_height(chart: ZoneChart) -> int:
    return _AXIS + _ROW * len(chart.members) + _LEGEND


def paint_chart(painter: QPainter, chart: ZoneChart) -> None:
    font = report_font(11)
    painter.setFont(font)
    paint_axis(painter, QRectF(_NAMES, 0, WIDTH - _NAMES, _AXIS), chart.span)
    for row, member in enumerate(chart.members):
        top = _AXIS + row * _ROW
        name = QFontMetricsF(font).elidedText(
            drawable(printable(member.name)), Qt.TextElideMode.ElideMiddle, _NAMES - 8
        )
        painter.setPen(QColor(INK))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(QRectF(0, top, _NAMES - 4, _ROW), right, name)
        paint_strip(painter, QRectF(_NAMES, top, WIDTH - _NAMES, _ROW), chart.span, member)
    painter.setPen(QColor(INK))
    bottom = QRectF(_NAMES, chart_height(chart) - _LEGEND, WIDTH - _NAMES, _LEGEND)
    painter.drawText(bottom, _CENTRED, legend())


def paint_axis(painter: QPainter, area: QRectF, span: Span, inks: Inks = _ON_PAPER) -> None:
    painter.setPen(QColor(inks.ink))
    for tick, figure in _ticks(area, span).items():
        place = QRectF(_x_of(area, span, tick) - 25, area.top(), 50, area.height())
        painter.drawText(place, _CENTRED, str(figure))


def paint_strip(
    painter: QPainter, area: QRectF, span: Span, member: MemberResult, inks: Inks = _ON_PAPER
) -> None:
    middle = area.center().y()

    def upright(value: float) -> QLineF:
        return QLineF(x := _x_of(area, span, value), area.top(), x, area.bottom())

    def shape(value: float, *corners: tuple[int, int]) -> None:
        painter.drawPolygon([QPointF(_x_of(area, span, value) + x, middle + y) for x, y in corners])

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(inks.rule), 0.6))
    painter.drawLines(
        [*map(upright, _ticks(area, span)), QLineF(area.bottomLeft(), area.bottomRight())]
    )
    if member.grade is not None:
        painter.setPen(QPen(QColor(ORANGE), 3, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(upright(float(member.grade)))
    painter.setPen(QPen(QColor(inks.ground), 0.5))
    painter.setBrush(QColor(inks.zone))
    for strength in (zone.strength for zone in member.counting if zone.strength):
        if strength.value is not None:
            painter.drawEllipse(QPointF(_x_of(area, span, float(strength.value)), middle), 3.3, 3.3)
        elif strength.range is not Range.UNKNOWN:
            way = 1 if strength.range is Range.ABOVE else -1
            shape(float(strength.limit or span[way > 0]), (0, -5), (9 * way, 0), (0, 5))
    if member.estimate is not None and (value := member.estimate.strength.value) is not None:
        painter.setPen(QPen(QColor(inks.ink), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        shape(float(value), (0, -6), (6, 0), (0, 6), (-6, 0))
    painter.restore()


def _x_of(area: QRectF, span: Span, value: float) -> float:
    share = (value - span[0]) / (span[1] - span[0])
    return area.left() + _INSET + share * (area.width() - 2 * _INSET)


def _ticks(area: QRectF, span: Span) -> dict[float, int]:
    """By its strength in MPa, each one's figure in the user's unit."""
    first, last = (round(STRENGTH.unit.from_first(end)) for end in span)
    room = max(int(area.width() - 2 * _INSET) // _LEAST_TICK_GAP, 1)
    step = chart_step() * math.ceil((last - first) / chart_step() / room)
    figures = range(-(-first // step) * step, last + 1, step)
    return {STRENGTH.unit.to_first(float(figure)): figure for figure in figures}
