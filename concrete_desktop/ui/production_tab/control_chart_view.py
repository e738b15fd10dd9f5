"""A control chart's three plots, which zoom together along the casting date."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, QTimer, Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import tr
from concrete_desktop.production.control.charts import ControlChartData
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import column
from concrete_desktop.ui.widgets.plot import Plot

_FIRST_SPAN = 365  # days
_MOST_POINTS = 900  # in sight. Zooming in brings out the others
_MOST_EXTREMES = 60
_NEAR_PIXELS = 10
_AXIS_WIDTH = 56
_HIGHEST_SUM = 150
_LEGEND_ROOM = 0.14  # of the results' range


class _DateAxis(pg.AxisItem):  # type: ignore[misc]
    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        least = (high - low) * 110 / max(size, 1)
        steps = (1, 2, 7, 14, 28, 56, 91, 182, 364)
        return [(next((step for step in steps if step >= least), 364 * (least // 364 + 1)), 4)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [str(date_of(value)) for value in values]


class ControlChartView(QWidget):
    pointed_at = Signal(int)  # a place in the chart, or -1
    day_chosen = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.chart: ControlChartData | None = None
        self.results, self.ranges, self.sums = self._plots = Plot(), Plot(), Plot()
        self._curves: list[pg.PlotDataItem] = []
        self._drawn = np.zeros(0, dtype=np.int64)
        self._redrawing = QTimer(self, singleShot=True, interval=60)
        self._redrawing.timeout.connect(self._draw)
        for plot in self._plots:
            item = plot.getPlotItem()
            item.setAxisItems({"bottom": _DateAxis("bottom")})
            item.showGrid(True, True, 0.12)
            item.getAxis("left").setWidth(_AXIS_WIDTH)
            item.getAxis("bottom").setStyle(showValues=plot is self.sums)
            item.setMouseEnabled(True, False)
            plot.colour(theme.now)
            plot.setMinimumHeight(90)
            item.sigXRangeChanged.connect(self._follow)
        self.results.scene().sigMouseMoved.connect(self._point)
        self.results.scene().sigMouseClicked.connect(self._click)
        self.setLayout(layout := column((self.results, 11), (self.ranges, 4), (self.sums, 6)))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)

    @property
    def span(self) -> tuple[float, float]:
        first, last = self.results.getPlotItem().viewRange()[0]
        return first, last

    def show_chart(self, chart: ControlChartData, notes: list[float], *, keeps_span: bool) -> None:
        span = self.span if keeps_span and self.chart and len(self.chart.days) else None
        self.chart = chart
        self.results.start(chart.title, "", chart.unit)
        self.ranges.start(None, "", tr("Range"))
        self.sums.start(None, tr("Casting date"), tr("CUSUM (%)"))
        for plot in self._plots:
            plot.getPlotItem().legend.setOffset((4, -2 if plot is self.results else 2))
            plot.getPlotItem().legend.setColumnCount(4)
            plot.getPlotItem().showLabel("bottom", plot is self.sums)
        points = {"pen": None, "symbol": "o", "symbolSize": 5, "symbolPen": theme.BLUE}
        item = self.results.getPlotItem()
        self._curves = [
            item.plot(name=tr("Result"), symbolBrush=theme.BLUE, **points),
            item.plot(name=tr("Early result standing in"), symbolBrush=None, **points),
            self.results.line(colour=theme.GREY, dashed=True, name=tr("Level")),
            self.results.line(colour=theme.now.muted, name=tr("Mean of five")),
            self.ranges.getPlotItem().plot(pen=theme.BLUE),
            self.sums.line(name=tr("Fall")),
            self.sums.line(colour=theme.SERIES[2], name=tr("Rise")),
        ]
        self._mark(chart, notes)
        if len(chart.days):
            first, last = chart.days[0] - 3, chart.days[-1] + 3
            for plot in self._plots:
                plot.getPlotItem().setLimits(xMin=first - 30, xMax=last + 30, minXRange=5)
            self.show_span(*span or (max(first, last - _FIRST_SPAN), last))
        self._draw()

    def show_span(self, first: float, last: float) -> None:
        self.results.getPlotItem().setXRange(first, last, padding=0)

    def zoom(self, factor: float) -> None:
        first, last = self.span
        self.show_span(last - factor * (last - first), last)

    def _mark(self, chart: ControlChartData, notes: list[float]) -> None:
        dashed = pg.mkPen(theme.ORANGE, width=self.devicePixelRatioF(), style=Qt.PenStyle.DashLine)
        self.sums.getPlotItem().addItem(pg.InfiniteLine(100, angle=0, pen=dashed))
        self.sums.getPlotItem().setYRange(0, _HIGHEST_SUM)
        if not np.isnan(chart.grade):
            self.results.line(chart.days[[0, -1]], [chart.grade] * 2, theme.ORANGE)
        for alarm in chart.alarms:
            for plot in self._plots:
                plot.getPlotItem().addItem(pg.InfiniteLine(alarm.began, pen=dashed))
        dotted = pg.mkPen(theme.SERIES[3], style=Qt.PenStyle.DotLine)
        for day in notes:
            look = {"position": 0.95, "color": theme.SERIES[3]}
            line = pg.InfiniteLine(day, pen=dotted, label=tr("Note"), labelOpts=look)
            self.results.getPlotItem().addItem(line)

    @Slot(object, object)
    def _follow(self, _: object, span: tuple[float, float]) -> None:
        for plot in self._plots:
            if not np.allclose(plot.getPlotItem().viewRange()[0], span, rtol=0, atol=1e-3):
                plot.getPlotItem().setXRange(*span, padding=0)
        self._redrawing.start()

    @Slot()
    def _draw(self) -> None:
        self._redrawing.stop()
        if (chart := self.chart) is None:
            return
        self._drawn = drawn = self._in_sight(chart.days, np.abs(chart.values / chart.levels - 1))
        summed = self._in_sight(chart.sum_days, np.nan_to_num(chart.sums).max(axis=1))
        final = drawn[~chart.is_early[drawn]]
        early = drawn[chart.is_early[drawn]]
        sums = chart.sums[summed].clip(None, _HIGHEST_SUM)
        series = [
            (chart.days[final], chart.values[final]),
            (chart.days[early], chart.values[early]),
            *(
                (chart.days[drawn], each[drawn])
                for each in (chart.levels, chart.running_means, chart.ranges)
            ),
            *((chart.sum_days[summed], side) for side in sums.T),
        ]
        for curve, (days, values) in zip(self._curves, series, strict=True):
            is_known: Mask = ~np.isnan(values)
            curve.setData(days[is_known], values[is_known])
        if len(drawn):
            shown = np.concatenate([chart.values[drawn], chart.levels[drawn], [chart.grade]])
            low, high = np.nanmin(shown), np.nanmax(shown)
            self.results.getPlotItem().setYRange(low - _LEGEND_ROOM * (high - low), high)

    def _in_sight(self, days: Floats, sizes: Floats) -> Ints:
        """Of too many, an even sample and the most extreme."""
        first, last = np.searchsorted(days, self.span)
        places = np.arange(max(first - 1, 0), min(last + 1, len(days)))
        extremes = places[np.argsort(sizes[places])[-_MOST_EXTREMES:]]
        return np.union1d(places[:: len(places) // _MOST_POINTS + 1], extremes)

    @Slot(object)
    def _point(self, position: QPointF) -> None:
        if self.chart is None or not len(self._drawn):
            return
        box = self.results.getPlotItem().getViewBox()
        at = box.mapSceneToView(position)
        width, height = box.viewPixelSize()
        across = (self.chart.days[self._drawn] - at.x()) / width
        distances = np.hypot(across, (self.chart.values[self._drawn] - at.y()) / height)
        is_near = distances.min() <= _NEAR_PIXELS
        self.pointed_at.emit(int(self._drawn[distances.argmin()]) if is_near else -1)

    @Slot(object)
    def _click(self, event: "pg.GraphicsScene.mouseEvents.MouseClickEvent") -> None:
        if event.double() and self.chart is not None and len(self.chart.days):
            at = self.results.getPlotItem().getViewBox().mapSceneToView(event.scenePos())
            self.day_chosen.emit(round(at.x()))
