"""Today: the pours at risk, the open alarms, and the specimens to test."""

import numpy as np
from PySide6.QtCore import Signal, Slot

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, tr
from concrete_desktop.production.control.alarms import TOO_FEW_TO_WATCH
from concrete_desktop.production.review import Review
from concrete_desktop.reports.content.production.tables import due_table
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage, counted, height_share
from concrete_desktop.ui.production_tab.pour_view import PourList
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, boxed, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark
from concrete_desktop.ui.widgets.warning_list import WarningList


class TodayPage(ReviewPage):
    chart_wanted = Signal()
    result_wanted = Signal(int, float)  # a pour and an age

    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self._shown: Review | None = None
        self.answer = Answer()
        self.as_of = label(look="muted")
        self.chart_button = button(tr("Show the &chart"), self.chart_wanted.emit)
        self.warnings = WarningList()
        self.risks = PourList()
        self.due = ResultsView()
        self._risk_part = boxed(column(label(tr("Pours at risk"), "heading"), (self.risks, 1)))
        self._due_heading = label(look="heading")
        self._due_hint = label(tr("Enter or a double-click types the result."), "muted")
        due_part = column(row(self._due_heading, STRETCH, self._due_hint), (self.due, 1))
        self._lists = column(self._risk_part, due_part)
        self._lists.setSpacing(theme.WIDE)
        body = row((self._lists, 6), (self.risks.card, 5))
        body.setSpacing(theme.WIDE)
        corner = column(row(STRETCH, self.as_of), row(STRETCH, self.chart_button), STRETCH)
        self.lay_out(column(row((self.answer, 1), corner), self.warnings, (body, 1)))
        self.setFocusProxy(self.risks)
        self.due.activated.connect(self._ask_for_result)

    def show_review(self, review: Review) -> None:
        if review is self._shown:
            return
        self._shown = review
        self.answer.say(figures=_figures(review))
        self.as_of.setText(_as_of(review))
        self.chart_button.setVisible(bool(review.open_alarms))
        is_too_short = len(review.pours) and not review.watch.has_begun
        self.warnings.say(
            errors=[alarm.words() for alarm in review.open_alarms],
            warnings=_cautions(review),
            notes=[TOO_FEW_TO_WATCH] if is_too_short else [],
        )
        self.risks.show_outlooks(review, review.risks)
        self._risk_part.setVisible(bool(review.risks))
        self.risks.card.setVisible(bool(review.risks))
        self.setFocusProxy(self.risks if review.risks else self.due)
        self._show_due(review)
        self._lists.setStretch(0, height_share(len(review.risks)))
        self._lists.setStretch(1, height_share(len(review.due)))

    def _show_due(self, review: Review) -> None:
        self._due_heading.setText(
            tr("Specimens to test")
            if review.due
            else tr("No specimen is due in the next three days.")
        )
        self._due_hint.setVisible(bool(review.due))
        overdue = error_mark(tr("Type its result, or a dash if it will not be tested."))
        marks: Marks = {
            (line, None): overdue for line, due in enumerate(review.due) if due.day < review.today
        }
        self.due.show_table(due_table(review), marks, self.due.currentIndex().row())

    @Slot()
    def _ask_for_result(self) -> None:
        assert self._shown is not None
        due = self._shown.due[self.due.currentIndex().row()]
        self.result_wanted.emit(due.pour, due.age)


def _figures(review: Review) -> list[KeyFigure]:
    knows_no_chance = 0 < review.unknown_chance_count == len(review.chances)
    risks = None if knows_no_chance and not review.risks else len(review.risks)
    alarms = len(review.open_alarms) if review.watch.has_begun else None
    due = None if np.isnan(review.today) else sum(each.day <= review.today for each in review.due)
    return [
        counted(risks, tr("At risk or under their grade"), "error"),
        counted(alarms, tr("Open alarms"), "error"),
        counted(due, tr("Sets to test today or overdue")),
        counted(len(review.chances), tr("Awaiting their final result")),
    ]


def _as_of(review: Review) -> str:
    if np.isnan(review.today):
        return ""
    words = N_("As of {day}") if review.is_current else N_("As of the ledger's last day, {day}")
    return tr(words, day=date_of(review.today))


def _cautions(review: Review) -> list[object]:
    cautions: list[object] = []
    if review.fault_count:
        words = N_("Cells that cannot be used: {count:,}. The Ledger page lists them.")
        cautions.append(tr(words, count=review.fault_count))
    return [*cautions, *review.why_chances_are_unknown()]
