"""Drawing a `Chart` on a plot."""

import pyqtgraph as pg

from concrete_desktop.training.chart import Chart, Drawn, Layer
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.plot import Plot

_MOST_MARKED = 40  # points of a line that get a marker
_SQUARE_TICKS = 0.6  # of the usual number, or figures in psi would run together


def draw_chart(plot: Plot, chart: Chart) -> None:
    plot.start(chart.title, chart.x_label, chart.y_label, chart.caption or "")
    plot.getPlotItem().legend.setOffset((4, 2))  # these lines rise; convergence falls
    colours = iter(theme.SERIES)
    for layer in chart.layers:
        if layer.drawn is Drawn.BARS:
            plot.bars(layer.x, layer.y)
            plot.name_points(layer.x, layer.y)
        elif layer.drawn is Drawn.POINTS:
            _draw_points(plot, layer)
        elif layer.drawn is Drawn.LINE:
            _draw_line(plot, layer, next(colours))
        else:
            plot.line(layer.x, layer.y, theme.GREY, dashed=layer.drawn is Drawn.DASHED_GUIDE)
    for side in ("left", "bottom"):
        plot.getPlotItem().getAxis(side).setTickDensity(_SQUARE_TICKS if chart.equal_range else 1)
    if chart.equal_range:
        plot.equal_axes(*chart.equal_range)


def _draw_points(plot: Plot, layer: Layer) -> None:
    plot.points(layer.x, layer.y, size=6 if layer.spread is None else 9, names=layer.point_names)
    if layer.spread is not None:  # of separate things, which no band may join
        bars = pg.ErrorBarItem(x=layer.x, y=layer.y, height=2 * layer.spread, pen=theme.BLUE)
        plot.getPlotItem().addItem(bars)


def _draw_line(plot: Plot, layer: Layer, colour: str) -> None:
    if layer.spread is not None:
        plot.band(layer.x, layer.y - layer.spread, layer.y + layer.spread, colour)
    plot.line(layer.x, layer.y, colour, name=layer.name)
    if len(layer.x) <= _MOST_MARKED:
        plot.points(layer.x, layer.y, colour, 8, layer.point_names)
