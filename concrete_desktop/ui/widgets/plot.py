"""A plot in the product's look."""

import html
from collections.abc import Callable, Sequence

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import tr
from concrete_desktop.quantities.display import figure
from concrete_desktop.quantities.units import PLAIN
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import as_html

Names = Callable[[int], object]  # of a point, by its index

_MOST_POINTS = 2500  # more would slow the window and show nothing new
_MOST_IN_ONE_STROKE = 200  # Qt strokes a long, thick path very slowly
_MOST_RANKED = 12
_AXIS_WIDTH = 64  # for five digits and a title
_SQUARE_TICKS_PIXELS = 900  # the length for which pyqtgraph marks about five round values
_REACH = 10  # pixels from the pointer
_MARGINS = (theme.GAP, theme.TIGHT, theme.WIDE, theme.GAP)


class Plot(pg.PlotWidget):  # type: ignore[misc]
    is_square = False  # pyqtgraph resizes the widget while it is still being made

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.heading = ""
        self.caption = ""  # under a saved plot: the method and its score
        self._titles = ("", "")
        self._named: list[tuple[Floats, Floats, Names]] = []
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
        item.layout.setContentsMargins(*_MARGINS)
        item.addLegend(verticalSpacing=-6)
        for side in ("left", "bottom"):
            axis = item.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1)
        self.colour(theme.now)

    def save(self) -> None:
        from concrete_desktop.ui.widgets.plot_export import save_plot  # which draws a Plot

        save_plot(self)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if words := self.words_at(event.position().toPoint()):
            QToolTip.showText(event.globalPosition().toPoint(), as_html(words), self)
        elif self._named:
            QToolTip.hideText()

    def words_at(self, place: QPoint) -> str:
        """What the nearest point is, if one is within reach of the pointer."""
        box = self.getPlotItem().getViewBox()
        pointer = box.mapSceneToView(self.mapToScene(place))
        pixel_width, pixel_height = box.viewPixelSize()
        words = ""
        nearest = float(_REACH)
        for x, y, describe in self._named:
            distances = np.hypot((x - pointer.x()) / pixel_width, (y - pointer.y()) / pixel_height)
            if (distances <= nearest).any():
                index = int(np.nanargmin(distances))
                nearest = distances[index]
                words = str(describe(index))
        return words

    def name_points(self, x: Floats, y: Floats, names: Names | None = None) -> None:
        """The pointer shows each point's name, if it has one, and its two values."""

        def describe(index: int) -> str:
            lines = [str(names(index))] if names else []
            for title, value in zip(self._titles, (x[index], y[index]), strict=True):
                if title:
                    text = figure(value, PLAIN[0], ".3r")
                    lines.append(tr("{label}: {value}", label=title, value=text))
            return "\n".join(lines)

        self._named.append((np.asarray(x, float), np.asarray(y, float), describe))

    def equal_axes(self, low: float, high: float) -> None:
        """For like against like: one range and one scale on both axes."""
        self.is_square = True
        item = self.getPlotItem()
        item.getAxis("left").setWidth(_AXIS_WIDTH)  # or it would widen when it is first drawn
        item.setRange(xRange=(low, high), yRange=(low, high), padding=0.03)
        step = item.getAxis("bottom").tickSpacing(low, high, _SQUARE_TICKS_PIXELS)[0][0]
        for side in ("left", "bottom"):
            item.getAxis(side).setTickSpacing(step, step)
        self.fit_frame()

    def fit_frame(self, area: QRectF | None = None) -> None:
        """In `area`, or else in the widget. A square plot stands in the middle of its room."""
        item = self.getPlotItem()
        item.layout.setContentsMargins(*_MARGINS)
        item.layout.activate()
        item.setGeometry(self.range if area is None else area)
        item.layout.activate()
        if self.is_square:
            frame = item.getViewBox().size()
            spare = (frame.width() - frame.height()) / 2
            beside = max(spare, 0)
            above = max(-spare, 0)
            item.layout.setContentsMargins(*np.add(_MARGINS, (beside, above, beside, above)))
            item.layout.activate()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.is_square and not self.closed:
            self.fit_frame()

    def colour(self, colours: theme.Colours) -> None:
        item = self.getPlotItem()
        self.setBackground(colours.paper)
        item.titleLabel.setText(item.titleLabel.text, color=colours.ink)
        self._free_title()
        item.legend.setLabelTextColor(colours.ink)
        for _, words in item.legend.items:
            words.setText(words.text)
        for axis in map(item.getAxis, ("left", "bottom")):
            axis.setPen(colours.muted)
            axis.setTextPen(colours.ink)

    def start(self, title: object, x_label: object, y_label: object, caption: object = "") -> None:
        """Clear the plot and name it. pyqtgraph reads names as markup, so they are escaped."""
        item = self.getPlotItem()
        item.clear()
        item.enableAutoRange()
        self.caption = str(caption)
        self._titles = (str(x_label), str(y_label))
        self._named.clear()
        self.is_square = False
        item.getAxis("left").setWidth(None)
        for side in ("left", "bottom"):
            item.getAxis(side).setTickSpacing()
        item.layout.setContentsMargins(*_MARGINS)
        self.retitle(title)
        item.legend.setOffset((-4, 2))
        item.setLabel("bottom", html.escape(str(x_label)), color=theme.now.ink)
        item.setLabel("left", html.escape(str(y_label)), color=theme.now.ink)

    def retitle(self, title: object) -> None:
        """None leaves no room for one."""
        self.heading = str(title or "")
        words = None if title is None else html.escape(self.heading)
        self.getPlotItem().setTitle(words, color=theme.now.ink, size=f"{theme.BODY}pt")
        self._free_title()

    def _free_title(self) -> None:
        """A long title may overhang, but must not widen a square plot."""
        self.getPlotItem().titleLabel.setMinimumWidth(1)

    def line(
        self,
        x: ArrayLike = (),
        y: ArrayLike = (),
        colour: str = theme.BLUE,
        *,
        dashed: bool = False,
        name: object = None,
    ) -> pg.PlotCurveItem:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        width = (1 if dashed else 2) * self.devicePixelRatioF()  # a pen counts the screen's dots
        pen = pg.mkPen(colour, width=width, style=style)
        curve = self.curve(x, y, pen, html.escape(str(name)) if name else None)
        if not 0 < np.size(x) <= _MOST_IN_ONE_STROKE:  # an empty line is one that will grow
            curve.setSegmentedLineMode("on")
        return curve

    def curve(
        self, x: ArrayLike, y: ArrayLike, pen: QPen, name: str | None = None
    ) -> pg.PlotCurveItem:
        """pyqtgraph's own `plot` makes three items for each line, which is slower."""
        points = np.asarray(x, float), np.asarray(y, float)
        curve = pg.PlotCurveItem(*points, pen=pen, antialias=True, connect="finite", name=name)
        self.getPlotItem().addItem(curve)
        return curve

    def band(self, x: Floats, lower: Floats, upper: Floats, colour: str = theme.BLUE) -> None:
        fill = QColor(colour)
        fill.setAlpha(50)
        edges = [self.curve(x, each, pg.mkPen(fill)) for each in (lower, upper)]
        self.getPlotItem().addItem(pg.FillBetweenItem(*edges, brush=fill))

    def points(
        self,
        x: Floats,
        y: Floats,
        colour: str = theme.BLUE,
        size: int = 6,
        names: Names | None = None,
    ) -> None:
        stride = max(-(-len(x) // _MOST_POINTS), 1)
        if stride > 1:
            self.retitle(tr("{title} (1 row in {stride})", title=self.heading, stride=stride))
        self.name_points(x[::stride], y[::stride], names and (lambda index: names(index * stride)))
        fill = QColor(colour)
        fill.setAlpha(120 if len(x) > 100 else 255)
        dots = pg.ScatterPlotItem(x[::stride], y[::stride], size=size, pen=None, brush=fill)
        self.getPlotItem().addItem(dots)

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
        item = self.getPlotItem()
        places = -np.arange(len(order))
        shown = sizes[order]
        brushes = [theme.BLUE if size >= 0 else theme.ORANGE for size in shown]
        item.addItem(pg.BarGraphItem(x0=0, width=shown, y=places, height=0.7, brushes=brushes))
        words = [f"{str(names[i])[:50]}  {form.format(sizes[i])}" for i in order]
        item.getAxis("left").setTicks([list(zip(places.tolist(), words, strict=True))])
        item.getAxis("left").setWidth(max(map(self.fontMetrics().horizontalAdvance, words)) + 16)
        item.showGrid(True, False)
