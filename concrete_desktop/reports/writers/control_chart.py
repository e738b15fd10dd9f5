"""A control chart on paper: the results with their running mean, and the CUSUM under them."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import tr
from concrete_desktop.reports.palette import BLUE, INK, MUTED, ORANGE, RULE
from concrete_desktop.reports.text import printable
from concrete_desktop.reports.writers.fonts import report_font

if TYPE_CHECKING:
    from concrete_desktop.production.control.charts import ControlChartData

HEIGHT = 330

_AXIS = 40
_MOST_POINTS = 1500
_DATES = 6
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class _Panel:
    area: QRectF
    days: tuple[float, float]
    values: tuple[float, float]

    def at(self, day: float, value: float) -> QPointF:
        x = (day - self.days[0]) / (self.days[1] - self.days[0])
        y = (value - self.values[0]) / (self.values[1] - self.values[0])
        area = self.area
        return QPointF(area.left() + x * area.width(), area.bottom() - y * area.height())

    def points(self, days: Floats, values: Floats) -> list[QPointF]:
        is_known = ~np.isnan(values)
        return list(map(self.at, days[is_known].tolist(), values[is_known].tolist()))

    def level(self, value: float) -> QLineF:
        return QLineF(self.at(self.days[0], value), self.at(self.days[1], value))

    def upright(self, day: float) -> QLineF:
        return QLineF(self.at(day, self.values[0]), self.at(day, self.values[1]))


def paint_chart(painter: QPainter, chart: "ControlChartData", width: int) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(report_font(10))
    days = chart.days[0] - 2, chart.days[-1] + 2
    shown = np.concatenate([chart.values, chart.levels, [chart.grade]])
    margin = 0.03 * np.nanmax(shown)
    span = np.nanmin(shown) - margin, np.nanmax(shown) + margin
    results = _Panel(QRectF(_AXIS, 18, width - _AXIS - 2, 170), days, span)
    sums = _Panel(QRectF(_AXIS, 212, width - _AXIS - 2, 76), days, (0, chart.HIGHEST_SUM))
    _frame(painter, results, printable(chart.heading))
    _frame(painter, sums, tr("CUSUM of a fall (% of its limit)"))
    _results(painter, results, chart)
    _line(
        painter, sums.points(chart.sum_days, chart.sums[:, 0].clip(None, chart.HIGHEST_SUM)), BLUE
    )
    painter.setPen(QPen(QColor(ORANGE), 1.2, Qt.PenStyle.DashLine))
    painter.drawLine(sums.level(100))
    for alarm in chart.alarms:
        if days[0] <= alarm.began <= days[1]:
            painter.drawLines([results.upright(alarm.began), sums.upright(alarm.began)])
    painter.setPen(QColor(INK))
    for day in np.unique(np.linspace(*days, 2 * _DATES + 1)[1::2].round()).tolist():
        place = QRectF(sums.at(day, 0).x() - 40, sums.area.bottom(), 80, 16)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(date_of(day)))
    legend = tr(
        "●  result     ○  early result standing in     —  running mean     ¦  a change began"
    )
    painter.drawText(QRectF(0, HEIGHT - 22, width, 18), Qt.AlignmentFlag.AlignCenter, legend)


def _frame(painter: QPainter, panel: _Panel, title: str) -> None:
    low, high = panel.values
    magnitude = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(n * magnitude for n in (1, 2, 5, 10) if (high - low) / (n * magnitude) <= 6)
    for tick in np.arange(math.ceil(low / step), high / step + 1e-9) * step:
        painter.setPen(QPen(QColor(RULE), 0.6))
        painter.drawLine(line := panel.level(tick))
        painter.setPen(QColor(INK))
        painter.drawText(QRectF(0, line.y1() - 8, _AXIS - 4, 16), _RIGHT, f"{tick:g}")
    painter.drawText(panel.area.topLeft() - QPointF(0, 5), title)
    painter.setPen(QPen(QColor(MUTED), 0.6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(panel.area)


def _results(painter: QPainter, panel: _Panel, chart: "ControlChartData") -> None:
    _line(painter, panel.points(chart.days, chart.levels), MUTED)
    stride = len(chart.days) // _MOST_POINTS + 1
    painter.setPen(QPen(QColor(BLUE), 0.8))
    points = panel.points(chart.days[::stride], chart.values[::stride])
    for point, is_early in zip(points, chart.is_early[::stride], strict=True):
        painter.setBrush(QColor("white" if is_early else BLUE))
        painter.drawEllipse(point, 1.8, 1.8)
    _line(painter, panel.points(chart.days[::stride], chart.running_means[::stride]), INK)
    if not np.isnan(chart.grade):
        painter.setPen(QPen(QColor(ORANGE), 1.2))
        painter.drawLine(line := panel.level(chart.grade))
        painter.drawText(line.p1() + QPointF(4, -3), tr("Design grade"))


def _line(painter: QPainter, points: list[QPointF], colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 1.1))
    painter.drawLines(list(map(QLineF, points, points[1:])))
