"""Today: the pours at risk, the open alarms, and the specimens to test."""

import numpy as np
from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QLabel

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, tr
from concrete_desktop.production.control.alarms import TOO_FEW_TO_WATCH
from concrete_desktop.production.review import Review
from concrete_desktop.reports.content.production.tables import due_table
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage
from concrete_desktop.ui.production_tab.pour_view import PourList
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, boxed, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark

_MOST_ALARMS = 2


class TodayPage(ReviewPage):
    chart_wanted = Signal()
    result_wanted = Signal(int, float)  # a pour and an age

    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self._shown: Review | None = None
        self.risk_count, self.alarm_count, self.due_count = (label(look="figure") for _ in range(3))
        self.as_of = label(look="muted")
        self.alarms = Banner()
        self.cautions = Banner()
        self.headline = label(look="heading", wrap=True)
        self._due_heading = label(look="heading", wrap=True)
        self.risks = PourList()
        self.due = ResultsView()
        chart_button = button(tr("Show the &chart"), self.chart_wanted.emit)
        self._alarm_row = boxed(row((self.alarms, 1), chart_button))
        counts = row(
            *_tile(self.risk_count, tr("pours at risk\nor under their grade")),
            *_tile(self.alarm_count, tr("open\nalarms")),
            *_tile(self.due_count, tr("sets to test\ntoday or overdue")),
            STRETCH,
            self.as_of,
        )
        lists = column(self.headline, (self.risks, 1), self._due_heading, (self.due, 1))
        body = row((lists, 3), (self.risks.curve, 2))
        self.lay_out(column(counts, self._alarm_row, self.cautions, (body, 1)))
        self.setFocusProxy(self.risks)
        self.due.activated.connect(self._ask_for_result)

    def show_review(self, review: Review) -> None:
        if review is self._shown:
            return
        self._shown = review
        is_dated = not np.isnan(review.today)
        alarms = review.open_alarms
        knows_no_chance = len(review.chances) > 0 and np.isnan(review.chances).all()
        self.risk_count.setText(
            "–" if knows_no_chance and not review.risks else f"{len(review.risks):,}"
        )
        self.alarm_count.setText(f"{len(alarms)}" if review.watch.has_begun else "–")
        pressing = sum(each.day <= review.today for each in review.due)
        self.due_count.setText(f"{pressing:,}" if is_dated else "–")
        as_of = N_("As of {day}") if review.is_current else N_("As of the ledger's last day, {day}")
        self.as_of.setText(tr(as_of, day=date_of(review.today)) if is_dated else "")
        self.alarms.say("\n".join(str(alarm.words()) for alarm in alarms[:_MOST_ALARMS]))
        self._alarm_row.setVisible(bool(alarms))
        self.cautions.say("\n".join(map(str, _cautions(review))), "warning")
        self.headline.setText(str(review.headline()))
        self.risks.show_outlooks(review, review.risks)
        self.risks.setVisible(bool(review.risks))
        self.risks.curve.setVisible(bool(review.risks))
        self.setFocusProxy(self.risks if review.risks else self.due)
        self._due_heading.setText(
            tr("Specimens to test. Double-click one, or press Enter, to type its result.")
            if review.due
            else tr("No specimen is due in the next three days.")
        )
        overdue = error_mark(tr("Type its result, or a dash if it will not be tested."))
        marks: Marks = {
            (n, None): overdue for n, due in enumerate(review.due) if due.day < review.today
        }
        self.due.show_table(due_table(review), marks, self.due.currentIndex().row())

    @Slot()
    def _ask_for_result(self) -> None:
        assert self._shown is not None
        due = self._shown.due[self.due.currentIndex().row()]
        self.result_wanted.emit(due.pour, due.age)


def _tile(count: QLabel, words: str) -> list[QLabel]:
    caption = label(words, "muted")
    caption.setContentsMargins(0, 0, 36, 0)
    return [count, caption]


def _cautions(review: Review) -> list[object]:
    cautions: list[object] = [*review.obstacles[:1]] if len(review.chances) else []
    if faults := sum(finding.left_out for finding in review.findings):
        words = N_("Cells that cannot be used: {count:,}. The Ledger page lists them.")
        cautions.append(tr(words, count=faults))
    if len(review.pours) and not review.watch.has_begun:
        cautions.append(TOO_FEW_TO_WATCH)
    return cautions
