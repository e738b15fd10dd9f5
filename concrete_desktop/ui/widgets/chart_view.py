"""One of several charts, as a plot or as its table, with ways to save either."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.training.chart import Chart
from concrete_desktop.ui.widgets.basic import Choice, button, column, row, without_margins
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.chart_drawing import draw_chart
from concrete_desktop.ui.widgets.plot import Plot


class ChartView(QWidget):
    def __init__(self, first: str = "", delay_ms: int = 40) -> None:
        super().__init__()
        self._first = first
        self._charts: Mapping[str, Callable[[], Chart]] = {}
        self.choice = Choice()
        self.choice.setAccessibleName(tr("Chart"))
        self.as_table = QCheckBox(tr("Table"))
        self.plot = Plot()
        self.table = CellsView()
        self.save_button = button(tr("Save…"), self._save, icon="save")
        self.save_button.setToolTip(tr("The plot as PNG or SVG, or its table as Excel or CSV."))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.plot)
        self._stack.addWidget(self.table)
        controls = row((self.choice, 1), self.as_table, self.save_button)
        self.setLayout(without_margins(column(controls, (self._stack, 1))))
        # Drawn a moment after the rest of the page, so that the two never add up to a stall.
        self._drawing = QTimer(self, singleShot=True, interval=delay_ms)
        self._drawing.timeout.connect(self._show)
        self.choice.activated.connect(self._show)
        self.as_table.toggled.connect(self._show)

    def offer(self, charts: Mapping[str, Callable[[], Chart]]) -> None:
        """The chart that was showing stays, if it is still on offer."""
        if list(charts) != list(self._charts):
            shown = self.choice.currentData() or self._first
            self.choice.set_options(((name, tr(name)) for name in charts), shown)
        self._charts = charts
        self.setEnabled(bool(charts))
        self.plot.getPlotItem().clear()
        self._drawing.start()

    @Slot()
    def _show(self) -> None:
        self._stack.setCurrentIndex(int(self.as_table.isChecked()))
        if not self._charts:
            self.plot.start("", "", "")
            self.table.fill([], [])
            return
        chart = self._charts[self.choice.currentData()]()
        if self.as_table.isChecked():
            self.table.fill(list(chart.columns), chart.rows())
        else:
            draw_chart(self.plot, chart)

    def _save(self) -> None:
        if self.as_table.isChecked():
            self.table.save(self.choice.currentText())
        else:
            self.plot.save()
