"""The control charts, with their alarms, notes and baselines."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QToolTip

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, msg, tr
from concrete_desktop.production.control.alarms import TOO_FEW_TO_WATCH, Alarm
from concrete_desktop.production.control.charts import chart_of, point_words
from concrete_desktop.production.control.schemes import SCHEMES
from concrete_desktop.production.months import typed_day
from concrete_desktop.production.review import Review
from concrete_desktop.production.settings import Note, Settings
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.ui.production_tab.control_chart_view import ControlChartView
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    Notes,
    boxed,
    button,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark, tooltip

_LONGEST_NOTE = 2000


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
        self.mix = Choice(letters=18)
        self.scheme = Choice([(name, tr(each.label)) for name, each in SCHEMES.items()], letters=14)
        self.headline = Banner()
        self.banner = Banner()
        self.view = ControlChartView()
        self.pointed = label(look="muted")
        self.events = ResultsView()
        self.events.horizontalHeader().setStretchLastSection(True)
        self.words = Notes()
        self.close_button = button(tr("&Close the alarm"), self._close_alarm)
        self.remove_button = button(tr("Remove"), self._remove)
        bar = row(
            caption(tr("&Mix:"), self.mix),
            self.mix,
            caption(tr("CUSUM:"), self.scheme),
            self.scheme,
            button(tr("Zoom &in"), lambda: self.view.zoom(0.5)),
            button(tr("Zoom &out"), lambda: self.view.zoom(2)),
            STRETCH,
        )
        actions = (
            row(button(tr("Add a &note…"), self._note_the_event), self.close_button),
            row(button(tr("New &baseline…"), self._add_baseline), self.remove_button),
        )
        side = boxed(column((self.events, 1), (self.words, 1), *actions, self.banner))
        side.setFixedWidth(330)
        charts = column(bar, self.headline, (self.view, 1), self.pointed)
        self.lay_out(row((charts, 1), side))
        self.setFocusProxy(self.events)
        self.mix.activated.connect(self.refresh)
        self.scheme.activated.connect(self._take_scheme)
        self.events.selectionModel().currentRowChanged.connect(self._show_event)
        self.view.pointed_at.connect(self._name_point)
        self.view.day_chosen.connect(self._add_note)

    def show_review(self, review: Review) -> None:
        pours = review.pours
        settings = pours.settings
        names = sorted(filter(None, pours.mixes.names))
        options = [("", tr("All mixes together")), *((name, name) for name in names)]
        self.mix.set_options(
            options[len(pours.mixes.names) == 1 and bool(names) :], self.mix.currentData()
        )
        self.scheme.setCurrentIndex(self.scheme.findData(settings.scheme))
        name = self.mix.currentData()
        is_of_one = name or len(pours.mixes.names) == 1
        mix = pours.mixes.names.index(name) if is_of_one else None
        chart = chart_of(pours, review.watch, review.deviations, mix)
        keeps_span = self._drawn_key == self.open.key
        self._drawn_key = self.open.key
        self.view.show_chart(chart, [note.day for note in settings.notes], keeps_span=keeps_span)
        self._say_the_answer(review, chart.alarms)
        self._name_point(-1)
        self._list_events(settings, chart.alarms)

    def _say_the_answer(self, review: Review, alarms: list[Alarm]) -> None:
        unchecked = cautions(SCHEMES[review.pours.settings.scheme].unchecked, self.open.confirmed)
        is_open = [alarm.headline() for alarm in reversed(alarms) if alarm.is_open]
        calm = msg("There is no open alarm.") if review.watch.has_begun else TOO_FEW_TO_WATCH
        lines = [*(is_open[:2] or [calm]), *unchecked]
        self.headline.say(" ".join(map(str, lines)), "error" if is_open else "info")

    def _list_events(self, settings: Settings, alarms: list[Alarm]) -> None:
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
        is_alarm = event is not None and isinstance(event.of, Alarm)
        self.close_button.setEnabled(
            bool(event and isinstance(event.of, Alarm) and event.of.is_open)
        )
        self.remove_button.setEnabled(event is not None and not is_alarm)

    @Slot(int)
    def _name_point(self, place: int) -> None:
        if place < 0 or self.open.review is None or self.view.chart is None:
            hint = N_(
                "Point at a result to name it. Scroll to zoom, and double-click to add a note."
            )
            self.pointed.setText(tr(hint))
            QToolTip.hideText()
            return
        words = str(point_words(self.open.review.pours, self.view.chart, place))
        self.pointed.setText(words)
        QToolTip.showText(QCursor.pos(), tooltip(words), self.view)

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
            self._set(notes=(*self._settings.notes, Note(day, words[:_LONGEST_NOTE])))

    def _close_alarm(self) -> None:
        assert self._event is not None and isinstance(self._event.of, Alarm)
        self._set(closed_alarms=(*self._settings.closed_alarms, self._event.of.raised))

    def _add_baseline(self) -> None:
        question = tr(
            "From which casting date is each mix's level to be learned anew?\n"
            "Do this after a change that is meant to stay, such as new mix designs."
        )
        if (day := self._ask_day(tr("New baseline"), question)) is not None:
            assert self.open.review is not None
            # The sums begin again, so an alarm that this answers lives on as a note.
            answered = (a for a in self.open.review.watch.alarms if a.began - 1 <= day <= a.raised)
            notes = (*self._settings.notes, *(Note(a.began, str(a.words())) for a in answered))
            self._set(baselines=tuple(sorted({*self._settings.baselines, day})), notes=notes)

    def _remove(self) -> None:
        event = self._event
        assert event is not None
        if not dialogs.confirm(self, tr("Remove this from the chart?"), tr("Remove")):
            return
        if isinstance(event.of, Note):
            self._set(notes=tuple(note for note in self._settings.notes if note != event.of))
        else:
            self._set(baselines=tuple(day for day in self._settings.baselines if day != event.day))

    def _ask_day(self, title: str, question: str) -> float | None:
        assert self.open.review is not None
        day = self._event.day if self._event else self.open.review.today
        text = dialogs.ask_text(self, title, question, "" if np.isnan(day) else str(date_of(day)))
        with self.banner.catching():
            return typed_day(text) if text else None
        return None

    @property
    def _settings(self) -> Settings:
        assert self.open.ledger is not None
        return self.open.ledger.settings

    def _set(self, **changes: object) -> None:
        with self.banner.catching():
            self.open.set(**changes)


def _kind_of(alarm: Alarm) -> str:
    words = N_("Open alarm, {shift:+.0f} %") if alarm.is_open else N_("Past alarm, {shift:+.0f} %")
    return f"{tr(words, shift=100 * alarm.shift)} {alarm.mix or ''}".strip()
