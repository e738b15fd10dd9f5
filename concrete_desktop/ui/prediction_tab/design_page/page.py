"""Designing trial mixes: with the chosen model, by the book, or to learn from."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QBoxLayout, QTableView, QTabWidget, QWidget

from concrete_desktop.library.remembered import MIX_DESIGN, Remembered
from concrete_desktop.messages import tr
from concrete_desktop.mixing import request, wording
from concrete_desktop.mixing.book.three_trials import BookProposal, by_the_book
from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.entries import DEFAULTS, Entries, needed
from concrete_desktop.mixing.example import example_entries
from concrete_desktop.mixing.model_scope import why_unfit
from concrete_desktop.mixing.next_trials import next_trials
from concrete_desktop.mixing.trial_mix import Proposal
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, portion
from concrete_desktop.reports.content.calculation_sheet import calculation_sheet
from concrete_desktop.ui import theme
from concrete_desktop.ui.prediction_tab.design_page.batch_page import BatchPage
from concrete_desktop.ui.prediction_tab.design_page.form import DesignForm
from concrete_desktop.ui.prediction_tab.design_page.trials_page import TrialsPage
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Notes,
    boxed,
    button,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.report_saver import ReportSaver

Route = Callable[[TrainedModel, Entries, Sequence[Trial], Progress], Proposal]


class DesignPage(QWidget):
    def __init__(self, remembered: Remembered) -> None:
        super().__init__()
        self._remembered = remembered
        self._model: TrainedModel | None = None
        self._route: Route | None = None  # which gave, or is to give, what is shown
        self._own_entries: Entries | None = None  # set aside while the example is showing
        self.found: Proposal | None = None
        self.form = DesignForm(remembered.get(MIX_DESIGN, {}))
        self.banner = Banner()
        self.job = JobBar(self.banner)
        self.headline = label(look="heading", wrap=True)
        self.batch = BatchPage()
        self.trials = TrialsPage(remembered)
        self.front = Plot()
        self.views = QTabWidget()
        for page, title in (
            (self._mixes_page(), tr("Trial mixes")),
            (self._working_page(), tr("Calculation")),
            (self.front, tr("Cost against carbon")),
            (self.batch, tr("Batch weights")),
            (self.trials, tr("Trial results")),
        ):
            self.views.addTab(page, title)
        self.design_button = button(tr("&Design"), lambda: self._start(_by_the_model), "primary")
        self.book_button = button(tr("By the &book"), lambda: self._start(by_the_book))
        self.next_button = button(tr("What to cast &next"), lambda: self._start(_to_learn_from))
        buttons = row(self.design_button, self.book_button, self.next_button, STRETCH)
        self._side = boxed(column(buttons, (self.form, 1)))
        self._side.setFixedWidth(470)
        self._results = boxed(column(self.headline, (self.views, 1)))
        body = column(self.job, self.banner, (self._results, 1000), STRETCH)
        self.setLayout(row(self._side, (body, 1)))
        self.form.edited.connect(self._forget_request)
        self.trials.changed.connect(self._update)
        self.job.runner.succeeded.connect(self.show_design)
        self.table.selectionModel().currentColumnChanged.connect(self._show_chosen)

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        cause = why_unfit(model)
        self._forget_request()
        hint = tr("The starter model can design, and calculates by the book.")
        self.banner.say(cause and f"{cause} {hint}", "info")
        for widget in (self._side, self._results):
            widget.setVisible(cause is None)
        if cause is None:
            self.form.set_model(model)
            self.trials.set_model(model)

    def open_example(self) -> None:
        """Designs a usual request. Entries of the user's own are set aside, and stay remembered."""
        if self._model is None or why_unfit(self._model):
            return
        self.remember()
        if self._own_entries is None and self.form.entries != DEFAULTS:
            self._own_entries = self.form.entries
        self.form.show_entries(example_entries(self._model))
        self._start(_by_the_model)

    def carry_over(self) -> Callable[["DesignPage"], None]:
        """The mixes are worked out again, because their words may be in other units."""
        entries = dict(self.form.entries)
        own_entries = self._own_entries
        route = self._route

        def resume(page: DesignPage) -> None:
            if page._model is not None and not why_unfit(page._model):
                page._own_entries = own_entries
                page.form.show_entries(entries)
                page._route = route
                page._update()

        return resume

    def remember(self) -> None:
        self.trials.table.end_entry()
        if self._own_entries is not None:
            return
        with self.banner.catching():
            if self.form.entries != DEFAULTS | self._remembered.get(MIX_DESIGN, {}):
                self._remembered.set(MIX_DESIGN, self.form.entries)

    @Slot(object)
    def show_design(self, found: Proposal) -> None:
        self.found = found
        self.headline.setText(str(found.headline))
        titles, lines = wording.side_by_side(found.mixes)
        self.table.fill(
            [mix.name for mix in found.mixes], lines, titles, figures=range(len(found.mixes))
        )
        self.remarks.set_lines(found.remarks)
        self._lay_out_remarks(is_beside=len(found.mixes) == 1)
        self.banner.say(wording.TRIAL_ONLY, "warning")
        if isinstance(found, BookProposal):
            steps = enumerate(found.steps, 1)
            self.working.set_lines(f"{n}. {step.title}\n    {step.working}" for n, step in steps)
        self._offer_views()
        self.table.selectColumn(0)
        self._show_chosen()

    def _mixes_page(self) -> QWidget:
        self.table = CellsView()
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectColumns)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        self.table.verticalHeader().setHighlightSections(False)
        self.remarks = Notes()
        self._mix_buttons = [
            button(tr("Weigh out this mix"), lambda: self.views.setCurrentWidget(self.batch)),
            button(tr("Add it to the trials"), lambda: self._add_trials(self._chosen)),
            button(tr("Add all to the trials"), self._add_trials),
        ]
        self._sides = sides = row((self.table, 3), (self.remarks, 2))
        self._mixes = boxed(column((sides, 1), row(*self._mix_buttons, STRETCH)), 8)
        return self._mixes

    def _lay_out_remarks(self, *, is_beside: bool) -> None:
        """Several mixes need the whole width."""
        directions = QBoxLayout.Direction
        self._sides.setDirection(directions.LeftToRight if is_beside else directions.TopToBottom)
        self._sides.setStretch(0, 2 if is_beside else 9)

    def _working_page(self) -> QWidget:
        self.working = Notes()
        self._saver = ReportSaver()
        saving = button(tr("Save the calculation…"), self._save_calculation, "primary")
        self._working = boxed(column((self.working, 1), self._saver, row(saving, STRETCH)), 8)
        return self._working

    def _offer_views(self) -> None:
        found = self.found
        mixes = found.mixes if found else []
        has_front = len(mixes) > 1 and self._route is _by_the_model
        offered: dict[QWidget, bool] = {
            self._working: isinstance(found, BookProposal),
            self.front: has_front and all(None not in (mix.cost, mix.co2) for mix in mixes),
            self.batch: found is not None,
        }
        if not offered.get(self.views.currentWidget(), True):
            self.views.setCurrentWidget(self._mixes)
        for page, is_offered in offered.items():
            self.views.setTabVisible(self.views.indexOf(page), is_offered)
        for each in self._mix_buttons:
            each.setEnabled(found is not None)

    @Slot()
    def _forget_request(self) -> None:
        self._route = None
        self._clear()
        self.headline.setText(
            tr("State the grade and the slump, and press one of the three buttons.")
        )

    def _clear(self) -> None:
        """Mixes never stay beside a request that they were not made for."""
        self.found = None
        self.job.runner.cancel()
        self.banner.say()
        self.headline.clear()
        self.table.fill([], [])
        self.remarks.clear()
        self._offer_views()

    def _start(self, route: Route) -> None:
        self.remember()
        self._route = route
        self.views.setCurrentWidget(self._mixes)
        self._update()

    @Slot()
    def _update(self) -> None:
        self._clear()
        if (route := self._route) is None or (model := self._model) is None:
            return
        entries = dict(self.form.entries)
        with self.banner.catching():
            self.trials.offer_age(needed(entries, "age"))
            trials = self.trials.read()
            self.job.start(lambda progress: route(model, entries, trials, progress))

    @property
    def _chosen(self) -> int:
        return max(self.table.currentIndex().column(), 0)

    @Slot()
    def _show_chosen(self) -> None:
        if self.found is None:
            return
        self.batch.show_mix(self.found, self.found.mixes[self._chosen])
        if self.views.isTabVisible(self.views.indexOf(self.front)):
            cost, co2 = np.transpose([(mix.cost, mix.co2) for mix in self.found.mixes])
            title = tr("The large point is the mix that is selected in the table")
            self.front.start(title, tr("Cost per m³"), tr("CO₂ (kg/m³)"))
            self.front.line(cost, co2)
            self.front.points(cost, co2, size=8)
            self.front.points(cost[[self._chosen]], co2[[self._chosen]], theme.ORANGE, 14)

    def _add_trials(self, only: int | None = None) -> None:
        assert self.found is not None
        mixes = self.found.mixes if only is None else [self.found.mixes[only]]
        self.trials.add(mixes, self.found.request.conditions if self.found.request else {})
        self.views.setCurrentWidget(self.trials)
        self.trials.table.setFocus()

    def _save_calculation(self) -> None:
        found = self.found
        assert isinstance(found, BookProposal)
        self._saver.save(tr("Mix calculation"), lambda: calculation_sheet(found))


def _by_the_model(
    model: TrainedModel, entries: Entries, trials: Sequence[Trial], progress: Progress
) -> Proposal:
    asked = request.read_request(model, entries, trials, portion(progress, 0, 0.2))
    return design(asked, portion(progress, 0.2, 1))


def _to_learn_from(
    model: TrainedModel, entries: Entries, trials: Sequence[Trial], progress: Progress
) -> Proposal:
    asked = request.read_request(model, entries, trials, portion(progress, 0, 0.2))
    return next_trials(asked, portion(progress, 0.2, 1))
