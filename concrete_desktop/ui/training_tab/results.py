"""How a trained model did on tests that it had not seen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHeaderView, QWidget

from concrete_desktop.messages import N_, tr
from concrete_desktop.models.summaries import summaries
from concrete_desktop.scoring.metrics import SHOWN_METRICS
from concrete_desktop.training.analyses import analyses_for
from concrete_desktop.training.chart import Chart
from concrete_desktop.training.train import TrainingResult
from concrete_desktop.ui.widgets.basic import column, label, row, selectable
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.chart_view import ChartView


def analyses_of(result: TrainingResult) -> dict[str, Callable[[], Chart]]:
    offered = analyses_for(result.model.target).items()
    return {name: partial(analysis, result.held_out[0]) for name, analysis in offered}


class Results(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.residuals = (
            label(look="heading", wrap=True),
            label(look="muted", wrap=True),
        )
        self.description, self.metrics = selectable(label(wrap=True)), CellsView()
        self.metrics.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.metrics.offer_saving(tr("Metrics"))
        self.left = ChartView()
        self.right = ChartView(N_("Error histogram"), delay_ms=120)
        plots = row((self.left, 1), (self.right, 1))
        layout = column(self.headline, self.description, self.metrics, (plots, 1), self.residuals)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.setLayout(layout)

    def show_result(self, result: TrainingResult) -> None:
        model = result.model
        self.headline.setText(
            tr(
                "On tests that it had not seen, the model missed by {mae:.1f} on average "
                "({basis}).",
                mae=model.target.amount(model.validations[0].metrics.mae).as_headline,
                basis=model.basis.title
                if model.target.has_specimen
                else model.target.quantity.title,
            )
        )
        self.description.setText("\n".join(map(str, [*summaries(model), model.description()])))
        scored = [(f"{each.title} ({each.groups})", each.metrics) for each in model.validations]
        if model.adaptation:
            scored.append((tr("Before adapting"), model.adaptation.before))
        self.metrics.fill(
            [shown.heading(model.target.unit) for shown in SHOWN_METRICS],
            [metrics.as_texts() for _, metrics in scored],
            [title for title, _ in scored],
        )
        rows_height = self.metrics.verticalHeader().length()
        header_height = self.metrics.horizontalHeader().sizeHint().height()
        self.metrics.setFixedHeight(rows_height + header_height + 2 * self.metrics.frameWidth())
        self.residuals.setText(str(result.held_out[0].largest_residuals))
        for view in (self.left, self.right):
            view.offer(analyses_of(result))
        self.show()
