"""A control chart's three plots, which zoom together along the casting date."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QWidget

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import tr
from concrete_desktop.production.control.charts import ControlChartData, point_words
from concrete_desktop.production.pours import Pours
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import column, without_margins
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.plot import Plot

_DASHED = Qt.PenStyle.DashLine
_FIRST_SPAN = 365  # days
_MOST_POINTS = 900  # in sight. Zooming in brings out the others
_MOST_EXTREMES = 60
_DAYS_OF_MARGIN = 3
_DAYS_BEYOND = 30  # the results, to which the chart can be dragged
_AXIS_WIDTH = 60
_LEAST_HEIGHT = 100
_LEGEND_HEIGHT = 30  # pixels, kept clear under the results


class _DateAxis(pg.AxisItem):  # type: ignore[misc]
    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        least = (high - low) * 110 / max(size, 1)
        steps = (1, 2, 7, 14, 28, 56, 91, 182, 364)
        return [(next((step for step in steps if step >= least), 364 * (least // 364 + 1)), 4)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [str(date_of(value)) for value in values]


class _DatedPlot(Plot):
    def __init__(self) -> None:
        super().__init__()
        item = self.getPlotItem()
        item.setAxisItems({"bottom": _DateAxis("bottom")})
        item.showGrid(True, True, 0.12)
        item.setMouseEnabled(True, False)
        self.colour(theme.now)
        self.setMinimumHeight(_LEAST_HEIGHT)

    def start_for(self, chart: ControlChartData, y_label: object, title: object = None) -> None:
        """When it is saved, its mix, its scheme and its open alarms stand under it."""
        caption = tr("{place}: {cause}", place=chart.title, cause=chart.method)
        for alarm in reversed(chart.alarms):
            if alarm.is_open:
                caption = tr("{first} {others}", first=caption, others=alarm.headline())
        self.start(title, "", y_label, caption)
        self.heading = str(chart.title)
        item = self.getPlotItem()
        item.getAxis("left").setWidth(_AXIS_WIDTH)
        item.showLabel("bottom", False)
        item.legend.setOffset((theme.TIGHT, theme.TIGHT))
        item.legend.setColumnCount(5)
        for alarm in chart.alarms:
            item.addItem(pg.InfiniteLine(alarm.began, pen=self.thin_pen(theme.ORANGE, _DASHED)))
        if len(chart.days):
            first, last = chart.days[[0, -1]]
            item.setLimits(xMin=first - _DAYS_BEYOND, xMax=last + _DAYS_BEYOND, minXRange=5)

    def thin_pen(self, colour: str, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
        return QPen(pg.mkPen(colour, width=self.devicePixelRatioF(), style=style))


class ControlChartView(QWidget):
    day_chosen = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.chart: ControlChartData | None = None
        self.results = _DatedPlot()
        self.sums = _DatedPlot()
        self.ranges = Lazy(self._build_ranges)
        self.range_fold = Fold(tr("Range between neighbouring results"), self.ranges)
        self._pours: Pours | None = None
        self._plots = [self.results, self.sums]
        self._curves: dict[str, pg.PlotCurveItem | pg.ScatterPlotItem] = {}
        self._redrawing = QTimer(self, singleShot=True, interval=60)
        self._redrawing.timeout.connect(self._draw)
        for plot in self._plots:
            plot.getPlotItem().sigXRangeChanged.connect(self._follow)
        self.results.getPlotItem().getViewBox().sigResized.connect(self._draw_soon)
        self.results.scene().sigMouseClicked.connect(self._click)
        self._layout = without_margins(column((self.results, 5), (self.sums, 3), self.range_fold))
        self._layout.setSpacing(0)
        self.setLayout(self._layout)
        self.range_fold.toggled.connect(self._make_room_for_ranges)

    @property
    def span(self) -> tuple[float, float]:
        first, last = self.results.getPlotItem().viewRange()[0]
        return first, last

    def show_chart(self, pours: Pours, chart: ControlChartData, *, keeps_span: bool) -> None:
        span = self.span if keeps_span and self.chart and len(self.chart.days) else None
        self._pours = pours
        self.chart = chart
        self._start_results(pours, chart)
        self._start_sums(chart)
        if self.ranges.built:
            self._start_ranges(self.ranges.built)
        if len(chart.days):
            last = chart.days[-1] + _DAYS_OF_MARGIN
            first = max(chart.days[0] - _DAYS_OF_MARGIN, last - _FIRST_SPAN)
            self.show_span(*span or (first, last))
        self._draw()

    def show_span(self, first: float, last: float) -> None:
        self.results.getPlotItem().setXRange(first, last, padding=0)

    def zoom(self, factor: float) -> None:
        first, last = self.span
        self.show_span(last - factor * (last - first), last)

    def _start_results(self, pours: Pours, chart: ControlChartData) -> None:
        plot = self.results
        plot.start_for(chart, chart.unit, chart.heading)
        plot.name_points(chart.days, chart.values, partial(_point_words, pours, chart))
        item = plot.getPlotItem()
        item.legend.setOffset((theme.TIGHT, -theme.TIGHT))
        rim = plot.thin_pen(theme.BLUE)
        self._curves |= {
            "final": pg.ScatterPlotItem(name=tr("Result"), size=5, pen=rim, brush=theme.BLUE),
            "early": pg.ScatterPlotItem(
                name=tr("Early result standing in"), size=5, pen=rim, brush=None
            ),
        }
        item.addItem(self._curves["final"])
        item.addItem(self._curves["early"])
        self._curves |= {
            "levels": plot.line(colour=theme.GREY, dashed=True, name=tr("Level")),
            "means": plot.line(colour=theme.GREY, name=tr("Mean of five")),
        }
        if not np.isnan(chart.grade):
            ends = chart.days[[0, -1]]
            plot.line(ends, [chart.grade] * 2, theme.ORANGE, name=tr("Design grade"))
        dotted = plot.thin_pen(theme.SERIES[3], Qt.PenStyle.DotLine)
        look = {"position": 0.95, "color": theme.SERIES[3]}
        for note in pours.settings.notes:
            item.addItem(pg.InfiniteLine(note.day, pen=dotted, label=tr("Note"), labelOpts=look))

    def _start_sums(self, chart: ControlChartData) -> None:
        plot = self.sums
        plot.start_for(chart, tr("CUSUM (%)"))
        plot.getPlotItem().addItem(
            pg.InfiniteLine(100, angle=0, pen=plot.thin_pen(theme.ORANGE, _DASHED))
        )
        plot.getPlotItem().setYRange(0, chart.HIGHEST_SUM)
        self._curves["fall"] = plot.line(name=tr("Fall"))
        self._curves["rise"] = plot.line(colour=theme.SERIES[2], name=tr("Rise"))
        for sums in chart.sums.T:
            plot.name_points(chart.sum_days, sums, lambda place: date_of(chart.sum_days[place]))

    def _build_ranges(self) -> _DatedPlot:
        plot = _DatedPlot()
        self._start_ranges(plot)
        plot.getPlotItem().setXRange(*self.span, padding=0)
        plot.getPlotItem().sigXRangeChanged.connect(self._follow)
        self._plots.append(plot)
        self._redrawing.start()
        return plot

    def _start_ranges(self, plot: _DatedPlot) -> None:
        if self._pours is not None and (chart := self.chart):
            plot.start_for(chart, tr("Range ({unit})", unit=chart.unit))
            plot.name_points(chart.days, chart.ranges, partial(_point_words, self._pours, chart))
            self._curves["ranges"] = plot.curve((), (), plot.thin_pen(theme.BLUE))

    @Slot(bool)
    def _make_room_for_ranges(self, is_open: bool) -> None:
        self._layout.setStretchFactor(self.range_fold, 3 * is_open)

    @Slot(object, object)
    def _follow(self, _: object, span: tuple[float, float]) -> None:
        for plot in self._plots:
            if not np.allclose(plot.getPlotItem().viewRange()[0], span, rtol=0, atol=1e-3):
                plot.getPlotItem().setXRange(*span, padding=0)
        self._redrawing.start()

    @Slot()
    def _draw_soon(self) -> None:
        self._redrawing.start()

    @Slot()
    def _draw(self) -> None:
        self._redrawing.stop()
        if (chart := self.chart) is None:
            return
        drawn = self._in_sight(chart.days, np.abs(chart.values / chart.levels - 1))
        summed = self._in_sight(chart.sum_days, np.nan_to_num(chart.sums).max(axis=1))
        final = drawn[~chart.is_early[drawn]]
        early = drawn[chart.is_early[drawn]]
        falls, rises = chart.sums[summed].clip(None, chart.HIGHEST_SUM).T
        points = {
            "final": (chart.days[final], chart.values[final]),
            "early": (chart.days[early], chart.values[early]),
            "levels": (chart.days[drawn], chart.levels[drawn]),
            "means": (chart.days[drawn], chart.running_means[drawn]),
            "ranges": (chart.days[drawn], chart.ranges[drawn]),
            "fall": (chart.sum_days[summed], falls),
            "rise": (chart.sum_days[summed], rises),
        }
        for name, curve in self._curves.items():
            days, values = points[name]
            is_known: Mask = ~np.isnan(values)
            curve.setData(days[is_known], values[is_known])
        if len(drawn):
            shown = np.concatenate([chart.values[drawn], chart.levels[drawn], [chart.grade]])
            low = np.nanmin(shown)
            high = np.nanmax(shown)
            box = self.results.getPlotItem().getViewBox()
            room = _LEGEND_HEIGHT / max(box.height() - _LEGEND_HEIGHT, _LEGEND_HEIGHT)
            box.setYRange(low - room * (high - low), high)

    def _in_sight(self, days: Floats, sizes: Floats) -> Ints:
        """Of too many, an even sample and the most extreme."""
        first, last = np.searchsorted(days, self.span)
        places = np.arange(max(first - 1, 0), min(last + 1, len(days)))
        extremes = places[np.argsort(sizes[places])[-_MOST_EXTREMES:]]
        return np.union1d(places[:: len(places) // _MOST_POINTS + 1], extremes)

    @Slot(object)
    def _click(self, event: "pg.GraphicsScene.mouseEvents.MouseClickEvent") -> None:
        if event.double() and self.chart is not None and len(self.chart.days):
            at = self.results.getPlotItem().getViewBox().mapSceneToView(event.scenePos())
            self.day_chosen.emit(round(at.x()))


def _point_words(pours: Pours, chart: ControlChartData, place: int) -> object:
    return point_words(pours, int(chart.pours[place]))
