"""Every pending pour's forecast, and how such forecasts have done on this ledger."""

from functools import partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.forecast_file import save_forecasts
from concrete_desktop.production.learning.track_record import (
    NO_TRACK_RECORD,
    TrackRecord,
    track_record,
)
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.production.strength_units import amount
from concrete_desktop.reports.content.production.tables import titled
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ReviewPage, counted
from concrete_desktop.ui.production_tab.pour_view import PourList
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, framed, label, row
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.saving import save_in_background, table_to_save
from concrete_desktop.ui.widgets.warning_list import WarningList


class ForecastsPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self._shown: Review | None = None
        self._replayed: Pours | None = None  # whose track record is shown or being worked out
        self._record: TrackRecord | None = None
        self.answer = Answer()
        self.warnings = WarningList()
        self.pours = PourList()
        self.record_words = label(wrap=True)
        self.record_plot = Lazy(Plot)
        self.banner = Banner()
        self._job = JobBar(self.banner)
        self._record_card = framed(column(self.record_words, self._job, (self.record_plot, 1)))
        self._cards = QStackedWidget()
        self._cards.addWidget(self.pours.card)
        self._cards.addWidget(self._record_card)
        self.record_button = button(tr("&Track record"), self._show_chosen_card)
        self.record_button.setCheckable(True)
        self.save_button = button(tr("&Save the forecasts…"), self._save, "primary", "save")
        top = row((self.answer, 1), column(row(self.record_button, self.save_button), STRETCH))
        body = row((self.pours, 6), (self._cards, 5))
        body.setSpacing(theme.WIDE)
        self.lay_out(column(top, self.warnings, (body, 1), self.banner))
        self.setFocusProxy(self.pours)
        self._job.runner.succeeded.connect(self._take_record)
        self.pours.clicked.connect(self._show_pour_card)
        ledger.changed.connect(self._withdraw)

    def show_review(self, review: Review) -> None:
        self.save_button.setEnabled(self.open.is_up_to_date)
        if self._replayed is None or self._replayed.dataset is not review.pours.dataset:
            self._replayed = review.pours
            self._record = None
            self.record_words.setText(tr("Working out how past forecasts would have done…"))
            self._job.start(partial(track_record, review.pours))
        if review is not self._shown:
            self._shown = review
            self.warnings.say(warnings=review.why_chances_are_unknown())
            self.pours.show_outlooks(review, review.outlooks)
            if not review.outlooks:
                self.record_button.setChecked(True)
        self._say_the_answer()
        self._show_chosen_card()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job.runner.busy:
            self._job.runner.cancel()
            self._replayed = None

    def _say_the_answer(self) -> None:
        review = self._shown
        assert review is not None
        is_unknown = 0 < review.unknown_chance_count == len(review.chances)
        risks = review.pending_risk_count or (None if is_unknown else 0)
        figures = [
            counted(len(review.chances), tr("Awaiting their final result")),
            counted(risks, tr("At risk"), "error"),
        ]
        if record := self._record:
            error = amount(record.rmse, review.pours.unit)
            figures.append(KeyFigure(error, tr("Typical error of past forecasts")))
            held = tr("Past results within their interval")
            figures.append(KeyFigure(f"{record.coverage:.0f} %", held))
        self.answer.say(figures=figures)

    @Slot()
    def _withdraw(self) -> None:
        """No forecasts may be saved that a change has outdated."""
        self.save_button.setEnabled(False)

    @Slot()
    def _show_pour_card(self) -> None:
        self.record_button.setChecked(False)
        self._show_chosen_card()

    def _show_chosen_card(self) -> None:
        if self.record_button.isChecked():
            self._cards.setCurrentWidget(self._record_card)
            self._draw_record()
        else:
            self._cards.setCurrentWidget(self.pours.card)

    @Slot(object)
    def _take_record(self, record: TrackRecord | None) -> None:
        assert self._replayed is not None
        self._record = record
        words = record.summary(self._replayed.unit) if record else NO_TRACK_RECORD
        self.record_words.setText(str(words))
        self._say_the_answer()
        self._show_chosen_card()

    def _draw_record(self) -> None:
        pours = self._replayed
        assert pours is not None
        record = self._record
        plot = self.record_plot.page
        plot.start(
            tr("Track record on this ledger"),
            titled(tr("Result"), pours.unit),
            titled(tr("Forecast"), pours.unit),
            record.summary(pours.unit) if record else "",
        )
        if record:
            both = pours.unit.from_first(np.array([record.measured, record.estimate]))
            ends = both.min(), both.max()
            plot.line(ends, ends, theme.GREY, dashed=True)
            plot.points(both[0], both[1], names=lambda n: pours.name_of(record.pours[n]))
            plot.equal_axes(*ends)

    def _save(self) -> None:
        review = self.open.review
        if review and (path := table_to_save(self, tr("Forecasts"))):
            save_in_background(self, path, partial(save_forecasts, review, path))
