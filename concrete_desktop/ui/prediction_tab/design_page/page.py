"""Designing trial mixes: with the chosen model, by the book, or to learn from."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QTabWidget, QWidget

from concrete_desktop.library.remembered import MIX_DESIGN, Remembered
from concrete_desktop.messages import InputError, tr
from concrete_desktop.mixing.book.three_trials import BookProposal, by_the_book
from concrete_desktop.mixing.entries import Entries, needed
from concrete_desktop.mixing.example import are_alike, example_entries, first_entries
from concrete_desktop.mixing.model_scope import why_unfit
from concrete_desktop.mixing.routes import Route, by_the_model, to_learn_from
from concrete_desktop.mixing.trial_mix import Proposal
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui import theme
from concrete_desktop.ui.prediction_tab.design_page.batch_page import BatchPage
from concrete_desktop.ui.prediction_tab.design_page.calculation_page import CalculationPage
from concrete_desktop.ui.prediction_tab.design_page.form import DesignForm
from concrete_desktop.ui.prediction_tab.design_page.front_plot import draw_front, has_front
from concrete_desktop.ui.prediction_tab.design_page.mixes_page import DesignedMixesPage
from concrete_desktop.ui.prediction_tab.design_page.trials_page import TrialsPage
from concrete_desktop.ui.widgets.basic import (
    FILLING,
    STRETCH,
    Banner,
    boxed,
    button,
    column,
    framed,
    label,
    row,
)
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.plot import Plot

_FORM_WIDTH = 450
_LEAST_FORM_WIDTH = 380


class DesignPage(QWidget):
    def __init__(self, remembered: Remembered) -> None:
        super().__init__()
        self._remembered = remembered
        self._model: TrainedModel | None = None  # None if the chosen one cannot design
        self._route: Route | None = None  # which gave, or is to give, what is shown
        self._own_entries: Entries | None = None  # set aside while the example is showing
        self.found: Proposal | None = None
        self.form = DesignForm(self._remembered_entries())
        self.banner = Banner()
        self.job = JobBar(self.banner)
        self._side = self._request_side()
        self.views = self._result_views()
        body = column(self.banner, (self.views, FILLING), self.job, STRETCH)
        layout = row((self._side, 3), (body, 5))
        layout.setSpacing(theme.WIDE)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        self.form.edited.connect(self._forget_request)
        self.trials.changed.connect(self._update)
        self.job.runner.succeeded.connect(self.show_design)
        self.job.runner.failed.connect(self._offer_views)
        self.job.runner.cancelled.connect(self._offer_views)
        self.mixes.chosen_changed.connect(self._show_view)
        self.views.currentChanged.connect(self._show_view)

    @property
    def batch(self) -> BatchPage:
        return self._batch.page

    def set_model(self, model: TrainedModel) -> None:
        cause = why_unfit(model)
        self._model = None if cause else model
        self._forget_request()
        hint = tr("The starter model can design, and calculates by the book.")
        self.banner.say(cause and f"{cause} {hint}", "info")
        for widget in (self._side, self.views):
            widget.setHidden(cause is not None)
        if cause is None:
            self.form.set_model(model)
            self.trials.set_model(model)

    def open_example(self) -> None:
        """Designs a usual request. Entries of the user's own are set aside, and stay remembered."""
        if self._model is None:
            return
        self.remember()
        example = example_entries(self._model)
        entries = self.form.entries
        is_own = not any(are_alike(entries, each) for each in (example, first_entries()))
        self._show_entries(example, self._own_entries or (entries if is_own else None))
        self.form.setCurrentIndex(0)
        self._start(by_the_model)

    def weigh_out(self) -> None:
        self.views.setCurrentWidget(self._batch)
        self.batch.fields["litres"].setFocus()

    def carry_over(self) -> Callable[["DesignPage"], None]:
        """The mixes are worked out again, because their words may be in other units."""
        entries = None if are_alike(self.form.entries, first_entries()) else self.form.entries
        own_entries = self._own_entries
        route = self._route
        batch = self.batch.carry_over()

        def resume(page: DesignPage) -> None:
            batch(page.batch)
            if page._model is not None and entries is not None:
                page._show_entries(entries, own_entries)
                page._route = route
                page._update()

        return resume

    def remember(self) -> None:
        self.trials.table.end_entry()
        if self._own_entries or are_alike(self.form.entries, self._remembered_entries()):
            return
        try:
            self._remembered.set(MIX_DESIGN, self.form.entries)
        except InputError as error:
            self.banner.say(error.message)

    @Slot(object)
    def show_design(self, found: Proposal) -> None:
        self.found = found
        self._offer_views()
        self.mixes.show_proposal(found)
        self.trials.show_outcome(found)

    def _request_side(self) -> QWidget:
        self.design_button = button(tr("&Design"), lambda: self._start(by_the_model), "primary")
        self.book_button = button(tr("By the &book"), lambda: self._start(by_the_book))
        self.next_button = button(tr("What to cast &next"), lambda: self._start(to_learn_from))
        self.design_button.setToolTip(tr("Searches among mixes like those that were tested"))
        self.book_button.setToolTip(tr("Calculates by JGJ 55, and needs no tests"))
        self.next_button.setToolTip(tr("Gives the three trials whose results would teach most"))
        words = label(tr("An example: what you type here is not remembered."), wrap=True)
        back = button(tr("Back to my entries"), self._leave_example, "link")
        self._example_note = framed(row((words, 1), back), "info", theme.GAP)
        self._example_note.hide()
        buttons = row(self.design_button, self.book_button, self.next_button, STRETCH)
        side = boxed(column(self._example_note, (self.form, 1), buttons))
        side.setMinimumWidth(_LEAST_FORM_WIDTH)
        side.setMaximumWidth(_FORM_WIDTH)
        return side

    def _result_views(self) -> QTabWidget:
        self._add_all_button = button(tr("Add all to the trials"), self.add_trials)
        self.mixes = DesignedMixesPage(
            button(tr("Weigh out this mix"), self.weigh_out),
            button(tr("Add it to the trials"), lambda: self.add_trials(self.mixes.chosen)),
            self._add_all_button,
        )
        self._no_mix = label(look="muted")
        self._no_mix.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._mixes_or_hint = PageOrHint(
            column(self.mixes, self._no_mix),
            tr("State the grade and the slump"),
            tr(
                "Then press Design for a mix like those that were tested. By the book calculates "
                "by JGJ 55 instead, and needs no tests."
            ),
            button(tr("Try an example"), self.open_example),
        )
        self.calculation = Lazy(CalculationPage)
        self.front = Lazy(Plot)
        self._batch = Lazy(BatchPage)
        self.trials = TrialsPage(self._remembered)
        views = QTabWidget()
        views.addTab(self._mixes_or_hint, tr("Trial mixes"))
        views.addTab(self.calculation, tr("Calculation"))
        views.addTab(self.front, tr("Cost against carbon"))
        views.addTab(self._batch, tr("Batch weights"))
        views.addTab(self.trials, tr("Trial results"))
        return views

    def _remembered_entries(self) -> dict[str, str]:
        return {**first_entries(), **self._remembered.get(MIX_DESIGN, {})}

    def _show_entries(self, entries: Entries, own_entries: Entries | None) -> None:
        self._own_entries = own_entries
        self._example_note.setVisible(own_entries is not None)
        self.form.show_entries(entries)
        self._forget_request()

    def _leave_example(self) -> None:
        assert self._own_entries is not None
        # The model, and so its specimen, may have changed meanwhile.
        self._show_entries({**self._own_entries, "factor": ""}, None)

    @Slot()
    def _offer_views(self) -> None:
        found = self.found
        offered: dict[QWidget, bool] = {
            self.calculation: isinstance(found, BookProposal),
            self.front: found is not None and self._route is by_the_model and has_front(found),
            self._batch: found is not None,
        }
        if not offered.get(self.views.currentWidget(), True):
            self.views.setCurrentWidget(self._mixes_or_hint)
        for page, is_offered in offered.items():
            self.views.setTabVisible(self.views.indexOf(page), is_offered)
        is_busy = self.job.runner.busy
        is_refused = self._route is not None and not self.banner.isHidden()
        self._no_mix.setText(
            tr("Working…") if is_busy else tr("No mix: the message above says why.")
        )
        self._no_mix.setVisible(found is None)
        self.mixes.setVisible(found is not None)
        self._mixes_or_hint.show_page(found is not None or is_busy or is_refused)
        self._add_all_button.setVisible(found is not None and len(found.mixes) > 1)

    @Slot()
    def _show_view(self) -> None:
        """Only the page that is showing is filled."""
        view = self.views.currentWidget()
        # Trials of many ingredients take the form's room.
        room = self.width() - _FORM_WIDTH - theme.WIDE - theme.TIGHT
        is_too_wide = view is self.trials and self.trials.whole_width > room
        self._side.setHidden(self._model is None or is_too_wide)
        if (found := self.found) is None:
            return
        if view is self._batch:
            self.batch.show_mix(found, found.mixes[self.mixes.chosen])
        elif view is self.front:
            draw_front(self.front.page, found, self.mixes.chosen)
        elif view is self.calculation and isinstance(found, BookProposal):
            self.calculation.page.show_proposal(found)

    @Slot()
    def _forget_request(self) -> None:
        self._route = None
        self._clear()

    def _clear(self) -> None:
        """Mixes never stay beside a request that they were not made for."""
        self.found = None
        self.job.runner.cancel()
        self.banner.say()
        self.mixes.show_proposal(None)
        self.trials.show_outcome(None)
        self._offer_views()

    def _start(self, route: Route) -> None:
        self._route = route
        self.views.setCurrentWidget(self._mixes_or_hint)
        self._update()
        self.remember()

    @Slot()
    def _update(self) -> None:
        self.trials.table.end_entry()
        self._clear()
        route = self._route
        model = self._model
        if route is None or model is None:
            return
        entries = dict(self.form.entries)
        with self.banner.catching():
            self.trials.offer_age(needed(entries, "age"))
            trials = self.trials.read()
            self.job.start(lambda progress: route(model, entries, trials, progress))
        self._offer_views()

    def add_trials(self, only: int | None = None) -> None:
        assert self.found is not None
        mixes = self.found.mixes if only is None else [self.found.mixes[only]]
        self.trials.add(mixes, self.found.request.conditions if self.found.request else {})
        self.views.setCurrentWidget(self.trials)
        self.trials.table.setFocus()
