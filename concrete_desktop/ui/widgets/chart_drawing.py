"""Drawing a `Chart` on a plot."""

import pyqtgraph as pg

from concrete_desktop.training.chart import Chart, Drawn
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.plot import Plot

_MOST_MARKED = 40  # points of a line that get a marker


def draw_chart(plot: Plot, chart: Chart) -> None:
    plot.start(chart.title, chart.x_label, chart.y_label)
    plot.getPlotItem().legend.setOffset((4, 2))  # these lines rise; convergence falls
    colours = iter(theme.SERIES)
    for layer in chart.layers:
        if layer.drawn is Drawn.BARS:
            plot.bars(layer.x, layer.y)
        elif layer.drawn is Drawn.POINTS:
            plot.points(layer.x, layer.y, size=6 if layer.spread is None else 9)
        elif layer.drawn is Drawn.LINE:
            plot.line(layer.x, layer.y, colour := next(colours), name=layer.name)
            if len(layer.x) <= _MOST_MARKED:
                plot.points(layer.x, layer.y, colour, 8)
        else:
            plot.line(layer.x, layer.y, theme.GREY, dashed=layer.drawn is Drawn.DASHED_GUIDE)
        if layer.spread is not None:
            bars = pg.ErrorBarItem(x=layer.x, y=layer.y, height=2 * layer.spread, pen=theme.BLUE)
            plot.getPlotItem().addItem(bars)
