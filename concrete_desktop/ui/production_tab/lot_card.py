"""One lot's verdict or outlook, with its working and what must be said of it."""

from collections.abc import Collection

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.forecasting.forecasts import SAFE_CHANCE
from concrete_desktop.production.lot import Lot, Verdict
from concrete_desktop.production.review import Review
from concrete_desktop.reports.content.production.lot_sheet import conclusion, remarks
from concrete_desktop.reports.content.production.tables import (
    method_words,
    outlook_table,
    period_words,
    working_table,
)
from concrete_desktop.ui.production_tab.page import ResultsView
from concrete_desktop.ui.production_tab.pour_view import outlook_marks
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, column, framed, row, without_margins
from concrete_desktop.ui.widgets.cells_view import error_mark
from concrete_desktop.ui.widgets.warning_list import WarningList

_LEAST_LINES = 6  # for the header and three criteria


class LotCard(QWidget):
    def __init__(self, *buttons: QPushButton) -> None:
        super().__init__()
        self.answer = Answer()
        self.warnings = WarningList()
        self.working = ResultsView()
        # However many pours it lists, it takes no height from the list of lots.
        self.working.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.working.setMinimumHeight(_LEAST_LINES * self.fontMetrics().height())
        top = row((self.answer, 1), column(row(*buttons), STRETCH))
        card = framed(column(top, self.warnings, (self.working, 1)))
        self.setLayout(without_margins(column(card)))

    def show_none(self, why: object, tone: str = "") -> None:
        self.answer.say(why, tone=tone)
        self.warnings.say()
        self.working.fill((), ())

    def show_lot(self, review: Review, lot: Lot, confirmed: Collection[str]) -> None:
        pours = review.pours
        headline = tr("{place}: {cause}", place=lot.name, cause=lot.standing())
        # A lot that only awaits its results needs no warning.
        is_awaiting = lot.is_awaiting_results
        facts = period_words(lot), method_words(pours, lot), lot.obstacle if is_awaiting else ""
        self.answer.say(
            conclusion(pours, lot) if lot.verdict else headline,
            context="  ·  ".join(map(str, filter(None, facts))),
            tone=tone_of(lot),
        )
        self.warnings.say([] if is_awaiting else [lot.obstacle], remarks(lot, confirmed))
        if lot.pending and not lot.verdict:
            members = set(lot.pours.tolist())
            awaited = [each for each in review.outlooks if each.pour in members]
            self.working.show_table(outlook_table(pours, awaited), outlook_marks(awaited))
        else:
            table = working_table(pours, lot)
            unmet = error_mark(tr("NOT MET"))
            self.working.show_table(table, {(line, None): unmet for line in table.bold_rows})
        self.working.clearSelection()


def tone_of(lot: Lot) -> str:
    if lot.verdict:
        return "pass" if lot.verdict is Verdict.PASSES else "error"
    return "" if lot.chance >= SAFE_CHANCE else "warning"
