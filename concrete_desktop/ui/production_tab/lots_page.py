"""Each lot's verdict or outlook, its working, and its sheet to sign."""

import math
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLineEdit

from concrete_desktop.messages import InputError, tr
from concrete_desktop.production.forecasting.forecasts import SAFE_CHANCE
from concrete_desktop.production.lot import PERIODS, Lot, Selection, Verdict
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import typed_day
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.progress import Progress
from concrete_desktop.reports.content.production.lot_sheet import conclusion, lot_sheets, remarks
from concrete_desktop.reports.content.production.tables import (
    lots_table,
    outlook_table,
    period_words,
    working_table,
)
from concrete_desktop.reports.document import Table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    Notes,
    button,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark, warning_mark
from concrete_desktop.ui.widgets.report_saver import ReportSaver

_SELECTED = "selected"


class LotsPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.lots: list[Lot] = []
        self._pours: Pours | None = None
        self._selected_rows: list[int] = []
        self._runner = JobRunner(self)
        self.period = Choice(letters=14)
        self.grouping = Choice([(False, tr("By grade")), (True, tr("By mix"))], letters=8)
        self.first = _date_field()
        self.last = _date_field()
        self.headline = label(look="heading", wrap=True)
        self.table = ResultsView()
        self.conclusion = Banner()
        self.working = ResultsView()
        self.notes = Notes()
        self.saver = ReportSaver()
        self.sheet_button = button(tr("&Save this lot's sheet…"), self._save_one, "primary")
        self.all_button = button(tr("Save &all sheets…"), self._save_all)
        bar = row(
            caption(tr("&Period:"), self.period),
            self.period,
            self.grouping,
            caption(tr("Cast from:"), self.first),
            self.first,
            caption(tr("to"), self.last),
            self.last,
            STRETCH,
            self.all_button,
            self.sheet_button,
        )
        detail = row((self.working, 2), (self.notes, 1))
        self.lay_out(
            column(bar, self.headline, (self.table, 2), self.conclusion, (detail, 1), self.saver)
        )
        self.setFocusProxy(self.table)
        self._start_again()
        for signal in (self.period.activated, self.grouping.activated):
            signal.connect(self.refresh)
        for field in (self.first, self.last):
            field.editingFinished.connect(self._take_dates)
        self.table.selectionModel().currentRowChanged.connect(self._show_lot)
        self._runner.succeeded.connect(self._show_lots)
        ledger.opened.connect(self._start_again)
        ledger.changed.connect(self._withdraw)

    def select_rows(self, rows: list[int]) -> None:
        self._selected_rows = rows
        options = [(name, tr(words)) for name, words in PERIODS.items()]
        self.period.set_options([*options, (_SELECTED, tr("The selected rows"))], _SELECTED)

    def show_review(self, review: Review) -> None:
        self._withdraw()
        if not self.open.is_up_to_date:
            return
        try:
            selection = self._selection(review.pours)
        except InputError as error:
            self._show_lots((review.pours, [], lots_table([])))
            self.conclusion.say(error.message)
        else:
            self._runner.start(partial(_judged, review, selection))

    @Slot()
    def _start_again(self) -> None:
        self.period.set_options([(name, tr(words)) for name, words in PERIODS.items()], "month")
        self.first.clear()
        self.last.clear()

    @Slot()
    def _withdraw(self) -> None:
        """No sheet may be saved of lots that a change has outdated."""
        self._runner.cancel()
        self.sheet_button.setEnabled(False)
        self.all_button.setEnabled(False)

    @Slot()
    def _take_dates(self) -> None:
        if self.first.isModified() or self.last.isModified():
            self.first.setModified(False)
            self.last.setModified(False)
            self.refresh()

    def _selection(self, pours: Pours) -> Selection:
        is_by_mix = self.grouping.currentData()
        period = self.period.currentData()
        for each in (self.first, self.last):
            each.setEnabled(pours.is_dated and period != _SELECTED)
        if period == _SELECTED:
            return Selection(is_by_mix=is_by_mix, pours=pours.in_rows(self._selected_rows))
        if not pours.is_dated:
            self.period.setCurrentIndex(self.period.findData("all"))
            return Selection(is_by_mix=is_by_mix)
        first = typed_day(text) if (text := self.first.text().strip()) else -math.inf
        last = typed_day(text) if (text := self.last.text().strip()) else math.inf
        return Selection(period, is_by_mix, first, last)

    @Slot(object)
    def _show_lots(self, judged: tuple[Pours, list[Lot], Table]) -> None:
        line = self.table.currentIndex().row() if len(judged[1]) == len(self.lots) else 0
        self._pours, self.lots, table = judged
        verdicts = [lot.verdict for lot in self.lots]
        self.headline.setText(
            tr(
                "{standard}, at {age:g} days ({specimen}). Lots that pass: {passing}. That fail: "
                "{failing}. With no verdict: {open}.",
                standard=self._pours.standard.title,
                age=self._pours.settings.age,
                specimen=self._pours.specimen_words,
                passing=verdicts.count(Verdict.PASSES),
                failing=verdicts.count(Verdict.FAILS),
                open=verdicts.count(None),
            )
        )
        marks: Marks = {
            (place, None): (error_mark if lot.verdict else warning_mark)(lot.standing())
            for place, lot in enumerate(self.lots)
            if _look(lot) != "info"
        }
        self.table.show_table(table, marks, line)
        self._show_lot()
        self.sheet_button.setEnabled(bool(self.lots))
        self.all_button.setEnabled(bool(self.lots))

    @property
    def _lot(self) -> Lot:
        return self.lots[max(self.table.currentIndex().row(), 0)]

    @Slot()
    def _show_lot(self) -> None:
        if not self.lots or self._pours is None:
            self.conclusion.say(tr("No pour was cast in this period."), "info")
            self.working.fill((), ())
            self.notes.clear()
            return
        lot = self._lot
        self.conclusion.say(conclusion(self._pours, lot), _look(lot))
        table = working_table(self._pours, lot)
        unmet = error_mark(tr("NOT MET"))
        self.working.show_table(table, {(line, None): unmet for line in table.bold_rows})
        if lot.pending and (review := self.open.review):
            members = set(lot.pours.tolist())
            awaited = [each for each in review.outlooks if each.pour in members]
            self.working.show_table(outlook_table(review.pours, awaited, with_grounds=False))
        self.working.clearSelection()
        method = [lot.working.method] if lot.working else []
        self.notes.set_lines(lines := [*method, *remarks(lot, self.open.confirmed)])
        self.notes.setVisible(bool(lines))

    def _save_one(self) -> None:
        self._save(f"{self._lot.name} {period_words(self._lot)}".strip(), [self._lot])

    def _save_all(self) -> None:
        self._save(tr("Lots"), self.lots)

    def _save(self, stem: str, lots: list[Lot]) -> None:
        assert self._pours is not None
        self.saver.save(stem, partial(lot_sheets, self._pours, lots, self.open.confirmed))


def _judged(review: Review, selection: Selection, _: Progress) -> tuple[Pours, list[Lot], Table]:
    lots = judge_lots(review, selection, latest_first=True)
    return review.pours, lots, lots_table(lots)


def _look(lot: Lot) -> str:
    if lot.verdict is Verdict.FAILS:
        return "error"
    return "info" if lot.verdict or lot.chance >= SAFE_CHANCE else "warning"


def _date_field() -> QLineEdit:
    field = QLineEdit()
    field.setFixedWidth(110)
    field.setPlaceholderText(tr("year-month-day"))
    return field
