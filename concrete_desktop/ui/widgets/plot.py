"""A plot in the product's look."""

import html
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import tr
from concrete_desktop.training.chart import Chart, Drawn
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.saving import write_plot

_MOST_POINTS = 2500  # more would slow the window and show nothing new
_MOST_IN_ONE_STROKE = 200  # Qt strokes a long, thick path very slowly
_MOST_RANKED = 12
_MOST_MARKED = 40  # points of a line that get a marker


class Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.heading = ""
        self.setAntialiasing(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.setMinimumHeight(150)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Save plot…"), self.save)
        item = self.getPlotItem()
        item.setMouseEnabled(False, False)
        item.hideButtons()
        item.showGrid(True, True, 0.12)
        item.layout.setContentsMargins(6, 4, 14, 6)
        item.addLegend(verticalSpacing=-6)
        for side in ("left", "bottom"):
            axis = item.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1)
        self.colour(theme.now)

    def save(self) -> None:
        """A saved plot is on white, to be printed."""
        kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
        if path := dialogs.file_to_save(self, tr("Save the plot"), self.heading, kinds):
            self.colour(theme.ON_WHITE)
            try:
                write_plot(self, path)
            finally:
                self.colour(theme.now)

    def colour(self, colours: theme.Colours) -> None:
        item = self.getPlotItem()
        self.setBackground(colours.paper)
        item.titleLabel.setText(item.titleLabel.text, color=colours.ink)
        item.legend.setLabelTextColor(colours.ink)
        for _, words in item.legend.items:
            words.setText(words.text)
        for axis in map(item.getAxis, ("left", "bottom")):
            axis.setPen(colours.muted)
            axis.setTextPen(colours.ink)

    def start(self, title: object, x_label: object, y_label: object) -> None:
        """Clear the plot and name it. pyqtgraph reads names as markup, so they are escaped."""
        item = self.getPlotItem()
        item.clear()
        item.enableAutoRange()
        self.retitle(title)
        item.legend.setOffset((-4, 2))
        item.setLabel("bottom", html.escape(str(x_label)), color=theme.now.ink)
        item.setLabel("left", html.escape(str(y_label)), color=theme.now.ink)

    def retitle(self, title: object) -> None:
        """None leaves no room for one."""
        self.heading = str(title or "")
        words = None if title is None else html.escape(self.heading)
        self.getPlotItem().setTitle(words, color=theme.now.ink, size="10pt")

    def show_chart(self, chart: Chart) -> None:
        self.start(chart.title, chart.x_label, chart.y_label)
        self.getPlotItem().legend.setOffset((4, 2))  # these lines rise; convergence falls
        colours = iter(theme.SERIES)
        for layer in chart.layers:
            if layer.drawn is Drawn.BARS:
                self.bars(layer.x, layer.y)
            elif layer.drawn is Drawn.POINTS:
                self.points(layer.x, layer.y, size=6 if layer.spread is None else 9)
            elif layer.drawn is Drawn.LINE:
                self.line(layer.x, layer.y, colour := next(colours), name=layer.name)
                if len(layer.x) <= _MOST_MARKED:
                    self.points(layer.x, layer.y, colour, 8)
            else:
                self.line(layer.x, layer.y, theme.GREY, dashed=layer.drawn is Drawn.DASHED_GUIDE)
            if layer.spread is not None:
                bars = pg.ErrorBarItem(
                    x=layer.x, y=layer.y, height=2 * layer.spread, pen=theme.BLUE
                )
                self.getPlotItem().addItem(bars)

    def line(
        self,
        x: ArrayLike = (),
        y: ArrayLike = (),
        colour: str = theme.BLUE,
        *,
        dashed: bool = False,
        name: object = None,
    ) -> pg.PlotDataItem:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        width = (1 if dashed else 2) * self.devicePixelRatioF()  # a pen counts the screen's dots
        pen = pg.mkPen(colour, width=width, style=style)
        name = html.escape(str(name)) if name else None
        curve = self.getPlotItem().plot(x, y, pen=pen, antialias=True, name=name)
        if not 0 < np.size(x) <= _MOST_IN_ONE_STROKE:  # an empty line is one that will grow
            curve.curve.setSegmentedLineMode("on")
        return curve

    def band(self, x: Floats, lower: Floats, upper: Floats) -> None:
        fill = QColor(theme.BLUE)
        fill.setAlpha(50)
        edges = [self.getPlotItem().plot(x, each, pen=pg.mkPen(fill)) for each in (lower, upper)]
        self.getPlotItem().addItem(pg.FillBetweenItem(*edges, brush=fill))

    def points(self, x: Floats, y: Floats, colour: str = theme.BLUE, size: int = 6) -> None:
        stride = max(-(-len(x) // _MOST_POINTS), 1)
        if stride > 1:
            self.retitle(tr("{title} (1 row in {stride})", title=self.heading, stride=stride))
        fill = QColor(colour)
        fill.setAlpha(120 if len(x) > 100 else 255)
        self.getPlotItem().plot(
            x[::stride],
            y[::stride],
            pen=None,
            symbol="o",
            symbolSize=size,
            symbolPen=None,
            symbolBrush=fill,
        )

    def bars(self, centres: Floats, heights: Floats) -> None:
        width = np.diff(centres).min() if len(centres) > 1 else 1
        bars = pg.BarGraphItem(
            x=centres, width=width, height=heights, brush=theme.BLUE, pen=theme.now.paper
        )
        self.getPlotItem().addItem(bars)

    def ranking(self, names: Sequence[object], sizes: Floats, form: str) -> None:
        """A named bar for each size, the largest on top."""
        order = np.argsort(-np.abs(sizes), kind="stable")[:_MOST_RANKED]
        if len(order) < len(sizes):
            self.retitle(tr("{title} (the {n} largest)", title=self.heading, n=len(order)))
        item, places, shown = self.getPlotItem(), -np.arange(len(order)), sizes[order]
        brushes = [theme.BLUE if size >= 0 else theme.ORANGE for size in shown]
        item.addItem(pg.BarGraphItem(x0=0, width=shown, y=places, height=0.7, brushes=brushes))
        words = [f"{str(names[i])[:50]}  {form.format(sizes[i])}" for i in order]
        item.getAxis("left").setTicks([list(zip(places.tolist(), words, strict=True))])
        item.getAxis("left").setWidth(max(map(self.fontMetrics().horizontalAdvance, words)) + 16)
        item.showGrid(True, False)
