"""Every run's convergence on one plot, against evaluations or time."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import N_, tr
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.progress import CurvePoint
from concrete_desktop.training.experiments.comparison import Entry, Experiment
from concrete_desktop.training.experiments.error_chart import errors_side_by_side
from concrete_desktop.training.experiments.standings import conclusion
from concrete_desktop.ui import theme
from concrete_desktop.ui.training_tab.convergence import append_changes, shown_errors
from concrete_desktop.ui.widgets.basic import Choice, button, column, row, without_margins
from concrete_desktop.ui.widgets.chart_drawing import draw_chart
from concrete_desktop.ui.widgets.plot import Plot

_EVALUATIONS = "evaluations"
_SECONDS = "seconds"
_ERRORS = "errors"


class ExperimentOverview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._experiment: Experiment | None = None
        self._entries: Sequence[Entry] = ()
        self.points: dict[int, list[CurvePoint]] = {}
        self._curves: dict[int, pg.PlotCurveItem] = {}
        self.plot = Plot()
        self.choice = Choice(
            [
                (_EVALUATIONS, tr("Convergence against evaluations")),
                (_SECONDS, tr("Convergence against time")),
                (_ERRORS, tr("Error on unseen data")),
            ]
        )
        self.save_button = button(tr("Save…"), self.plot.save, icon="save")
        self.choice.setAccessibleName(tr("Chart"))
        controls = row((self.choice, 1), self.save_button)
        self.setLayout(without_margins(column(controls, (self.plot, 1))))
        self.choice.activated.connect(self._draw)

    def begin(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._entries = ()
        self.points = {}
        shown = _EVALUATIONS if experiment.compares_searches else _ERRORS
        self.choice.setCurrentIndex(self.choice.findData(shown))
        self._draw()

    def extend(self, points: Sequence[CurvePoint]) -> None:
        for run in dict.fromkeys(point.run for point in points):
            own = [point for point in points if point.run == run]
            append_changes(self.points.setdefault(run, []), own)
            if self.choice.currentData() != _ERRORS:
                self._draw_curve(run)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        if self.choice.currentData() == _ERRORS:
            self._draw()
        else:
            self.plot.caption = str(conclusion(entries))

    @Slot()
    def _draw(self) -> None:
        self._curves = {}
        if self.choice.currentData() == _ERRORS and self._experiment:
            draw_chart(self.plot, errors_side_by_side(self._entries, self._experiment.axis))
            return
        x_label = tr(N_("Time (s)") if self.choice.currentData() == _SECONDS else N_("Evaluations"))
        title = tr("Training error: the search, then Levenberg-Marquardt")
        y_label = tr("RMSE ({unit})", unit=STRENGTH.shown_unit)
        self.plot.start(title, x_label, y_label, conclusion(self._entries))
        for run in self.points:
            self._draw_curve(run)

    def _draw_curve(self, run: int) -> None:
        if run not in self._curves and self._experiment:
            colour = theme.SERIES[list(self.points).index(run) % len(theme.SERIES)]
            name = self._experiment.runs[run].label
            self._curves[run] = self.plot.line(colour=colour, name=name)
        points = self.points[run]
        is_by_time = self.choice.currentData() == _SECONDS
        x = [point.seconds if is_by_time else point.evaluations for point in points]
        self._curves[run].setData(x, shown_errors(points, STRENGTH))
