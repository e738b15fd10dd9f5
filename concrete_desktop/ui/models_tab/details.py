"""One model: how good it is, and then its ranges, its errors and its method."""

from PySide6.QtWidgets import QTabWidget, QWidget

from concrete_desktop.learners.catalogue import METHODS, method_title
from concrete_desktop.learners.settings import SEED
from concrete_desktop.library.model_store import StoredModel
from concrete_desktop.messages import listed, tr
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.provenance import Calibration
from concrete_desktop.models.shown_metrics import metric_headings, metric_rows
from concrete_desktop.models.summaries import fit_summary, summaries, tested_span, why_no_errors
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    FILLING,
    STRETCH,
    boxed,
    column,
    label,
    scrolling,
    selectable,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.model_figures import key_figures
from concrete_desktop.ui.widgets.warning_list import WarningList


class ModelDetails(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.answer = Answer()
        self.warnings = WarningList()
        self.ranges = CellsView(whole_rows=True)
        self.metrics = CellsView(whole_rows=True)
        self.metrics.offer_saving(tr("Metrics"))
        self.record = selectable(label(wrap=True))
        self.description = selectable(label(wrap=True))
        self.settings = CellsView(whole_rows=True)
        self.pages = QTabWidget()
        for title, layout in (
            (tr("Training ranges"), column(self.ranges)),
            (tr("Errors"), column(scrolling(boxed(column(self.metrics, self.record, STRETCH))))),
            (
                tr("Method"),
                column(scrolling(boxed(column(self.description, self.settings, STRETCH)))),
            ),
        ):
            self.pages.addTab(boxed(layout), title)
            layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(
            without_margins(column(self.answer, self.warnings, (self.pages, FILLING), STRETCH))
        )

    def show_model(self, stored: StoredModel) -> None:
        model = stored.model if stored.is_loaded else None
        self.pages.setVisible(model is not None)
        if model is None:
            self.answer.say(stored.name)
            self.warnings.say(errors=[stored.problem] if stored.is_loaded else [])
            return
        origin = tr(
            "{method}, trained on {rows} rows of {source}",
            method=method_title(model.method),
            rows=f"{model.rows:,}",
            source=model.source,
        )
        self.answer.say(stored.name, key_figures(model), f"{origin}\n{tested_span(model)}")
        self.warnings.say(warnings=cautions(model))
        self._show_ranges(model)
        self._show_errors(model)
        self._show_method(model)

    def _show_ranges(self, model: TrainedModel) -> None:
        rows = []
        for each in model.ranges:
            span = str(each.span)
            if each.unknown:
                span += tr(" (unknown in {n} of {rows} rows)", n=each.unknown, rows=model.rows)
            rows.append([str(each.quantity.title), span])
        for category in model.categories:
            rows.append([str(quantity_named(category.name).title), listed(category.labels)])
        self.ranges.fill([tr("Quantity"), tr("Training range")], rows, figures=())

    def _show_errors(self, model: TrainedModel) -> None:
        scored = metric_rows(model)
        by_metric = list(zip(*(texts for _, texts in scored), strict=True))
        headings = metric_headings(model.target) if scored else []
        self.metrics.fill([title for title, _ in scored], by_metric, headings)
        self.metrics.setFixedHeight(self.metrics.height_for_rows(len(headings)))
        self.metrics.setVisible(bool(scored))
        lines = summaries(model) if scored else [why_no_errors(model)]
        self.record.setText("\n".join(map(str, lines)))

    def _show_method(self, model: TrainedModel) -> None:
        lines = [str(fit_summary(model))]
        if model.calibration:
            lines += _calibration(model.calibration)
        self.description.setText("\n".join(lines))
        known = METHODS[model.method].settings if model.method in METHODS else ()
        labels = {each.name: tr(each.label) for each in (SEED, *known)}
        settings = {SEED.name: model.seed} | model.settings
        rows = [[labels.get(name, name), str(value)] for name, value in settings.items()]
        self.settings.fill([tr("Setting"), tr("Value")], rows, figures=())
        self.settings.setFixedHeight(self.settings.height_for_rows(len(rows)))


def _calibration(calibration: Calibration) -> list[str]:
    lines = [tr("Calibrated on a survey's cores, with {scale} values", scale=calibration.scale)]
    if calibration.arrangements:
        lines.append(tr("Pulse paths: {all}", all=listed(map(tr, calibration.arrangements))))
    return lines
