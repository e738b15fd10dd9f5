"""Designing trial mixes with the chosen model."""

from functools import partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QTableView, QTabWidget, QWidget

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import tr
from concrete_desktop.mixing import request, wording
from concrete_desktop.mixing.design import Design, design
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.reports.content.batch_sheet import write_batch_sheet
from concrete_desktop.ui import theme
from concrete_desktop.ui.prediction_tab.design_page.form import DesignForm
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    boxed,
    button,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.number_field import NumberField
from concrete_desktop.ui.widgets.plot import Plot

_REMEMBERED = "mix_design"


class DesignPage(QWidget):
    def __init__(self, remembered: Remembered) -> None:
        super().__init__()
        self._remembered = remembered
        self._model: TrainedModel | None = None
        self.found: Design | None = None
        self.form, self.banner = DesignForm(remembered.get(_REMEMBERED, {})), Banner()
        self.job, self.table, self.front = JobBar(self.banner), CellsView(), Plot()
        self.design_button = button(tr("&Design"), self._design, "primary")
        self.sheet_button = button(tr("Batch &sheet…"), self._save_sheet)
        self.target, self.remarks = label(look="heading", wrap=True), label(wrap=True)
        self._hint = label(tr("State the target, check the limits and press Design."), "muted")
        self.litres = NumberField(60)
        self.litres.setText(request.DEFAULTS["litres"])
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectColumns)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        views = QTabWidget()
        views.addTab(self.table, tr("Trial mixes"))
        views.addTab(self.front, tr("Cost against carbon"))
        batch = row(caption(tr("&Litres:"), self.litres), self.litres, self.sheet_button)
        self._results = boxed(column(self.target, (views, 1), row((self.remarks, 1), batch)))
        self._side = boxed(column(row(self.design_button, STRETCH), (self.form, 1)))
        self._side.setFixedWidth(470)
        body = column(self.job, self.banner, self._hint, (self._results, 1000), STRETCH)
        self.setLayout(row(self._side, (body, 1)))
        self.form.edited.connect(self._clear)
        self.job.runner.succeeded.connect(self.show_design)
        self.table.selectionModel().currentColumnChanged.connect(self._draw_front)

    def set_model(self, model: TrainedModel) -> None:
        self._model, cause = model, request.why_unfit(model)
        self._clear()
        self.banner.say(cause, "info")
        for widget in (self._side, self._hint):
            widget.setVisible(cause is None)
        if cause is None:
            self.form.set_model(model)

    def remember(self) -> None:
        with self.banner.catching():
            if self.form.entries != self._remembered.get(_REMEMBERED, request.DEFAULTS):
                self._remembered.set(_REMEMBERED, self.form.entries)

    @Slot()
    def _clear(self) -> None:
        """Mixes never stay beside a request that they were not made for."""
        self.found = None
        self.job.runner.cancel()
        self.banner.say()
        self._results.hide()
        self._hint.show()

    def _design(self) -> None:
        assert self._model is not None
        self._clear()
        self.remember()
        with self.banner.catching():
            self.job.start(partial(design, request.read_request(self._model, self.form.entries)))
            self._hint.hide()

    @Slot(object)
    def show_design(self, found: Design) -> None:
        self.found = found
        self._hint.hide()
        titles, lines = wording.side_by_side(found)
        self.target.setText(str(wording.target_in_words(found.request)))
        self.remarks.setText(" ".join(map(str, wording.remarks(found.request))))
        self.banner.say(wording.TRIAL_ONLY, "warning")
        self.table.fill([mix.name for mix in found.mixes], lines, titles)
        self.table.selectColumn(0)
        self._results.show()

    @Slot()
    def _draw_front(self) -> None:
        if self.found is not None:
            cost, co2 = np.transpose([(mix.cost, mix.co2) for mix in self.found.mixes])
            title = tr("The large point is the mix that is selected in the table")
            self.front.start(title, tr("Cost per m³"), tr("CO₂ (kg/m³)"))
            self.front.line(cost, co2)
            self.front.points(cost, co2, size=8)
            self.front.points(cost[[self._chosen]], co2[[self._chosen]], theme.ORANGE, 14)

    @property
    def _chosen(self) -> int:
        return max(self.table.currentIndex().column(), 0)

    def _save_sheet(self) -> None:
        assert self.found is not None
        mix = self.found.mixes[self._chosen]
        kinds = {".pdf": tr("PDF document"), ".xlsx": tr("Excel workbook"), ".csv": tr("CSV file")}
        with self.banner.catching():
            litres = request.needed({"litres": self.litres.text()}, "litres")
            stem = tr("Trial batch, {name}", name=mix.name)
            self.banner.say(wording.TRIAL_ONLY, "warning")
            if path := dialogs.file_to_save(self, tr("Save the batch sheet"), stem, kinds):
                write_batch_sheet(self.found.request, mix, litres, path)
                self.banner.say(f"{tr('Saved {path}', path=path)}\n{wording.TRIAL_ONLY}", "warning")
