"""The control charts, with their alarms, notes and baselines."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLayout, QWidget

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.production.control.alarms import TOO_FEW_TO_WATCH, Alarm, with_baseline
from concrete_desktop.production.control.charts import ControlChartData, chart_of
from concrete_desktop.production.control.schemes import SCHEMES
from concrete_desktop.production.months import typed_day
from concrete_desktop.production.review import Review
from concrete_desktop.production.settings import LedgerSettings, Note
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.control_chart_view import ControlChartView
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ReviewPage
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    button,
    caption,
    column,
    framed,
    label,
    menu_button,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks, error_mark
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.widgets.working_view import WorkingView

_LONGEST_NOTE = 2000
_SIDE_WIDTH = 330


@dataclass(frozen=True)
class _Event:
    day: float
    kind: str
    words: str
    of: Alarm | Note | None  # None for a baseline


class ChartsPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self._events: list[_Event] = []
        self._drawn_key: str | None = None
        self._runner = JobRunner(self)
        self.answer = Answer()
        self.warnings = WarningList()
        self.banner = Banner()
        self.mix = Choice(letters=14)
        self.scheme = Choice([(name, tr(each.label)) for name, each in SCHEMES.items()], letters=12)
        self.view = ControlChartView()
        self.events = CellsView(whole_rows=True)
        self.words = WorkingView()
        self.close_button = button(tr("&Close the alarm"), self._close_alarm)
        self.remove_button = button(tr("Remove"), self._remove)
        body = row((column(self._bar(), (self.view, 1)), 1), self._side())
        body.setSpacing(theme.WIDE)
        self.lay_out(column(self.answer, self.warnings, (body, 1)))
        self.setFocusProxy(self.events)
        self.mix.activated.connect(self.refresh)
        self.scheme.activated.connect(self._take_scheme)
        self.events.selectionModel().currentRowChanged.connect(self._show_event)
        self.view.day_chosen.connect(self._add_note)
        self._runner.succeeded.connect(self._show_chart)
        self._runner.failed.connect(self._show_failure)
        ledger.opened.connect(self._runner.cancel)

    def _bar(self) -> QLayout:
        saving = menu_button(
            tr("&Save a plot"),
            (tr("Results…"), self.view.results.save),
            (tr("CUSUM…"), self.view.sums.save),
            icon="save",
        )
        return row(
            caption(tr("&Mix:"), self.mix),
            self.mix,
            caption(tr("CUSUM:"), self.scheme),
            self.scheme,
            STRETCH,
            button(tr("Zoom &in"), lambda: self.view.zoom(0.5)),
            button(tr("Zoom &out"), lambda: self.view.zoom(2)),
            saving,
        )

    def _side(self) -> QWidget:
        side = framed(
            column(
                label(tr("Alarms and notes"), "heading"),
                (self.events, 1),
                (self.words, 1),
                row(button(tr("Add a &note…"), self._note_the_event), self.close_button),
                row(button(tr("New &baseline…"), self._add_baseline), self.remove_button),
                label(tr("Double-click the chart to add a note there."), "muted", wrap=True),
                self.banner,
            )
        )
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    def choose_mix(self, name: str | None) -> None:
        """None for all mixes together."""
        if self.open.review:
            self._list_mixes(self.open.review, name or "")
            self.refresh()

    def _list_mixes(self, review: Review, chosen: str) -> None:
        names = review.pours.mixes.names
        options = [(name, name) for name in sorted(filter(None, names))]
        if len(names) != 1 or not options:
            options.insert(0, ("", tr("All mixes together")))
        self.mix.set_options(options, chosen)

    def show_review(self, review: Review) -> None:
        pours = review.pours
        self._list_mixes(review, self.mix.currentData())
        self.scheme.setCurrentIndex(self.scheme.findData(pours.settings.scheme))
        name = self.mix.currentData() or None
        self._runner.start(
            lambda _: (review, chart_of(pours, review.watch, review.deviations, name))
        )

    @Slot(object)
    def _show_chart(self, found: tuple[Review, ControlChartData]) -> None:
        review, chart = found
        keeps_span = self._drawn_key == self.open.key
        self._drawn_key = self.open.key
        self.view.show()
        self.view.show_chart(review.pours, chart, keeps_span=keeps_span)
        self._say_the_answer(review, chart.alarms)
        self._list_events(review.pours.settings, chart.alarms)

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        """The chart on the screen is of the ledger as it was before."""
        self.view.hide()
        self.answer.say(message, tone="error")
        self.warnings.say()
        self._list_events(self.open.settings, [])

    def _say_the_answer(self, review: Review, alarms: list[Alarm]) -> None:
        """The latest open alarm leads, and any others follow it."""
        open_alarms = [alarm for alarm in reversed(alarms) if alarm.is_open]
        if open_alarms:
            latest = open_alarms[0]
            self.answer.say(latest.headline(), context=latest.details(), tone="error")
        elif review.watch.has_begun:
            self.answer.say(tr("There is no open alarm."), tone="pass")
        else:
            self.answer.say(TOO_FEW_TO_WATCH)
        unchecked = cautions(SCHEMES[review.pours.settings.scheme].unchecked, self.open.confirmed)
        self.warnings.say([alarm.headline() for alarm in open_alarms[1:]], notes=unchecked)

    def _list_events(self, settings: LedgerSettings, alarms: list[Alarm]) -> None:
        baseline = tr("From this day on, each mix's level is learned anew.")
        events = [
            *(_Event(a.began, _kind_of(a), str(a.words()), a) for a in alarms),
            *(_Event(note.day, tr("Note"), note.words, note) for note in settings.notes),
            *(_Event(day, tr("New baseline"), baseline, None) for day in settings.baselines),
        ]
        self._events = sorted(events, key=lambda event: -event.day)
        marks: Marks = {
            (line, None): error_mark(event.words)
            for line, event in enumerate(self._events)
            if isinstance(event.of, Alarm) and event.of.is_open
        }
        rows = [[str(date_of(event.day)), event.kind] for event in self._events]
        self.events.fill([tr("Date"), tr("Event")], rows, marks=marks)
        self.events.selectRow(next(iter(marks), (0, None))[0])
        self._show_event()

    @property
    def _event(self) -> _Event | None:
        line = self.events.currentIndex().row()
        return self._events[line] if 0 <= line < len(self._events) else None

    @Slot()
    def _show_event(self) -> None:
        event = self._event
        self.words.setPlainText(event.words if event else "")
        alarm = event.of if event and isinstance(event.of, Alarm) else None
        self.close_button.setEnabled(alarm is not None and alarm.is_open)
        self.remove_button.setEnabled(event is not None and alarm is None)

    @Slot()
    def _take_scheme(self) -> None:
        self._set(scheme=self.scheme.currentData())

    def _note_the_event(self) -> None:
        if self._event and isinstance(self._event.of, Alarm):
            self._add_note(self._event.day)
        elif (day := self._ask_day(tr("Add a note"), tr("For which casting date?"))) is not None:
            self._add_note(day)

    @Slot(float)
    def _add_note(self, day: float) -> None:
        question = tr("Note for {day}:", day=date_of(day))
        if words := dialogs.ask_text(self, tr("Add a note"), question, ""):
            self._set(notes=(*self.open.settings.notes, Note(day, words[:_LONGEST_NOTE])))

    def _close_alarm(self) -> None:
        assert self._event is not None and isinstance(self._event.of, Alarm)
        self._set(closed_alarms=(*self.open.settings.closed_alarms, self._event.of.raised))

    def _add_baseline(self) -> None:
        question = tr(
            "From which casting date is each mix's level to be learned anew?\n"
            "Do this after a change that is meant to stay, such as new mix designs."
        )
        if (day := self._ask_day(tr("New baseline"), question)) is not None:
            assert self.open.review is not None
            alarms = self.open.review.watch.alarms
            with self.banner.catching():
                self.open.replace_settings(with_baseline(self.open.settings, day, alarms))

    def _remove(self) -> None:
        event = self._event
        assert event is not None
        if not dialogs.confirm(self, tr("Remove this from the chart?"), tr("Remove")):
            return
        if isinstance(event.of, Note):
            self._set(notes=tuple(note for note in self.open.settings.notes if note != event.of))
        else:
            self._set(
                baselines=tuple(day for day in self.open.settings.baselines if day != event.day)
            )

    def _ask_day(self, title: str, question: str) -> float | None:
        assert self.open.review is not None
        day = self._event.day if self._event else self.open.review.today
        text = dialogs.ask_text(self, title, question, "" if np.isnan(day) else str(date_of(day)))
        with self.banner.catching():
            return typed_day(text) if text else None
        return None

    def _set(self, **changes: object) -> None:
        with self.banner.catching():
            self.open.set(**changes)


def _kind_of(alarm: Alarm) -> str:
    words = N_("Open alarm, {shift:+.0f} %") if alarm.is_open else N_("Past alarm, {shift:+.0f} %")
    return f"{tr(words, shift=100 * alarm.shift)} {alarm.mix or ''}".strip()
