"""Every pending pour's forecast, and how such forecasts have done on this ledger."""

from functools import partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent

from concrete_desktop.messages import tr
from concrete_desktop.production.forecasting.forecast_table import save_forecasts
from concrete_desktop.production.forecasting.track_record import (
    NO_TRACK_RECORD,
    TrackRecord,
    track_record,
)
from concrete_desktop.production.review import Review
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ReviewPage
from concrete_desktop.ui.production_tab.pour_view import PourList
from concrete_desktop.ui.widgets.basic import Banner, button, column, label, row
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.saving import table_to_save


class ForecastsPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.headline = label(look="heading", wrap=True)
        self.pours = PourList()
        self.record = label(wrap=True)
        self.banner = Banner()
        self._plot = Plot()
        self._job = JobBar(self.banner)
        self._replayed: object = None  # the ledger whose track record is shown
        saving = button(tr("&Save the forecasts…"), self._save)
        left = column(row((self.headline, 1), saving), (self.pours, 1), self.banner)
        right = column((self.pours.curve, 6), (self._plot, 5), self.record, self._job)
        self.lay_out(row((left, 3), (right, 2)))
        self.setFocusProxy(self.pours)
        self._job.runner.succeeded.connect(self._show_record)

    def show_review(self, review: Review) -> None:
        self.headline.setText(str(review.headline()))
        self.pours.show_outlooks(review, review.outlooks)
        self.pours.curve.setVisible(bool(review.outlooks))
        if self._replayed is not review.pours.dataset:
            self._replayed = review.pours.dataset
            self.record.setText(tr("Working out how past forecasts would have done…"))
            self._start_plot(review)
            self._job.start(partial(track_record, review.pours))

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job.runner.busy:
            self._job.runner.cancel()
            self._replayed = None

    def _start_plot(self, review: Review) -> None:
        unit = review.pours.unit.symbol
        measured = tr("{title} ({unit})", title=tr("Result"), unit=unit)
        forecast = tr("{title} ({unit})", title=tr("Forecast"), unit=unit)
        self._plot.start(tr("Track record on this ledger"), measured, forecast)

    @Slot(object)
    def _show_record(self, record: TrackRecord | None) -> None:
        self.record.setText(str(record.summary() if record else NO_TRACK_RECORD))
        if record and self.open.review:
            measured, estimate = (
                np.array([record.measured, record.estimate]) / self.open.review.pours.unit.factor
            )
            ends = measured.min(), measured.max()
            self._plot.line(ends, ends, theme.GREY, dashed=True)
            self._plot.points(measured, estimate)

    def _save(self) -> None:
        review = self.open.review
        if review and (path := table_to_save(self, tr("Forecasts"))):
            with self.banner.catching():
                save_forecasts(review.pours, review.model, path)
                self.banner.say(tr("Saved {path}", path=path), "info")
