"""How a trained model did on tests that it had not seen: its charts, and the detail folded."""

from PySide6.QtWidgets import QHeaderView, QWidget

from concrete_desktop.learners.catalogue import method_title
from concrete_desktop.messages import N_, tr
from concrete_desktop.models.shown_metrics import metric_headings, metric_rows
from concrete_desktop.models.summaries import (
    coverage_summary,
    fit_summary,
    level_summary,
    shift_summary,
    slump_summary,
)
from concrete_desktop.training.analyses import analyses_of
from concrete_desktop.training.train import TrainingResult
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import (
    boxed,
    column,
    label,
    row,
    selectable,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.chart_view import ChartView
from concrete_desktop.ui.widgets.fold import Fold


class Results(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.metrics = CellsView()
        self.metrics.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.metrics.offer_saving(tr("Metrics"))
        self.description = selectable(label(wrap=True))
        details = boxed(column(self.metrics, self.description))
        self.details = Fold(tr("All &metrics, and the method"), details)
        self.left = ChartView()
        self.right = ChartView(N_("Error histogram"), delay_ms=120)
        self.residuals = selectable(label(look="muted", wrap=True))
        plots = row((self.left, 1), (self.right, 1))
        plots.setSpacing(theme.WIDE)
        self.setLayout(without_margins(column(self.details, (plots, 1), self.residuals)))

    def show_result(self, result: TrainingResult) -> None:
        model = result.model
        titles, rows = zip(*metric_rows(model), strict=True)
        self.metrics.fill(metric_headings(model.target), rows, list(map(str, titles)))
        self.metrics.setFixedHeight(self.metrics.height_for_rows(len(rows)))
        level = None if shift_summary(model) else level_summary(model)  # a shift is not folded
        lines = (coverage_summary(model), slump_summary(model), level, fit_summary(model))
        self.description.setText("\n".join(str(line) for line in lines if line))
        self.residuals.setText(str(result.held_out[0].largest_residuals))
        for view in (self.left, self.right):
            view.offer(analyses_of(result, method_title(model.method)))
        self.show()
