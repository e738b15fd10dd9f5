"""Each lot's verdict or outlook, and its sheet to sign."""

import math
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLineEdit

from concrete_desktop.messages import InputError, Message, tr
from concrete_desktop.production.lot import PERIODS, Lot, Selection, Verdict
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import typed_day
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.progress import Progress
from concrete_desktop.reports.content.production.lot_sheet import lot_sheets
from concrete_desktop.reports.content.production.tables import lots_table, period_words
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.lot_card import LotCard, tone_of
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage, counted
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, caption, column, label, row
from concrete_desktop.ui.widgets.cells_view import Mark, Marks, error_mark, warning_mark
from concrete_desktop.ui.widgets.report_saver import ReportSaver

_SELECTED = "selected"


class LotsPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.lots: list[Lot] = []
        self._review: Review | None = None  # that the lots are of
        self._selected_rows: list[int] = []
        self._runner = JobRunner(self)
        self.answer = Answer()
        self.rule = label(look="muted")
        self.period = Choice(letters=14)
        self.grouping = Choice([(False, tr("By grade")), (True, tr("By mix"))], letters=8)
        self.first = _date_field()
        self.last = _date_field()
        self.table = ResultsView()
        self.table.offer_saving(tr("Lots"))
        self.saver = ReportSaver()
        self.sheet_button = button(
            tr("&Save this lot's sheet…"), self._save_one, "primary", "report"
        )
        self.all_button = button(tr("Save &all sheets…"), self._save_all)
        self.card = LotCard(self.all_button, self.sheet_button)
        choices = row(
            caption(tr("&Period:"), self.period),
            self.period,
            self.grouping,
            caption(tr("Cast from:"), self.first),
            self.first,
            caption(tr("to"), self.last),
            self.last,
        )
        top = row((self.answer, 1), column(choices, row(STRETCH, self.rule)))
        self.lay_out(column(top, (self.table, 6), (self.card, 5), self.saver))
        self.setFocusProxy(self.table)
        self._start_again()
        for signal in (self.period.activated, self.grouping.activated):
            signal.connect(self.refresh)
        for field in (self.first, self.last):
            field.editingFinished.connect(self._take_dates)
        self.table.selectionModel().currentRowChanged.connect(self._show_lot)
        self._runner.succeeded.connect(self._show_lots)
        self._runner.failed.connect(self._show_failure)
        ledger.opened.connect(self._start_again)
        ledger.changed.connect(self._withdraw)
        for signal in (ledger.opened, ledger.changed):
            signal.connect(self.saver.forget)

    def select_rows(self, rows: list[int]) -> None:
        self._selected_rows = rows
        self.period.set_options([*_periods(), (_SELECTED, tr("The selected rows"))], _SELECTED)

    def show_review(self, review: Review) -> None:
        self._withdraw()
        if not self.open.is_up_to_date:
            return
        try:
            selection = self._selection(review.pours)
        except InputError as error:
            self._show_failure(error.message)
        else:
            self._runner.start(partial(_judged, review, selection))

    @Slot()
    def _start_again(self) -> None:
        """Nothing of another ledger may stay."""
        self.period.set_options(_periods(), "month")
        self.first.clear()
        self.last.clear()
        self._empty()
        self.card.show_none("")

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        """The verdicts on the screen are of the ledger as it was before."""
        self._empty()
        self.card.show_none(message, "error")

    def _empty(self) -> None:
        self.lots = []
        self.table.fill((), ())
        self.answer.say()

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
    def _show_lots(self, judged: tuple[Review, list[Lot], ReportTable]) -> None:
        review, lots, table = judged
        line = self.table.currentIndex().row() if len(lots) == len(self.lots) else 0
        self._review = review
        self.lots = lots
        verdicts = [lot.verdict for lot in lots]
        self.answer.say(
            figures=[
                counted(verdicts.count(Verdict.PASSES), tr("Lots that pass"), "pass"),
                counted(verdicts.count(Verdict.FAILS), tr("Lots that fail"), "error"),
                counted(verdicts.count(None), tr("With no verdict")),
            ]
        )
        self.rule.setText(str(review.pours.rule_words))
        self.table.show_table(table, _marks(lots, table), line)
        self.sheet_button.setEnabled(bool(lots))
        self.all_button.setEnabled(bool(lots))
        if not lots:
            self.card.show_none(tr("No pour was cast in this period."))

    @property
    def _lot(self) -> Lot:
        return self.lots[max(self.table.currentIndex().row(), 0)]

    @Slot()
    def _show_lot(self) -> None:
        if self.lots and self._review is not None:
            self.card.show_lot(self._review, self._lot, self.open.confirmed)

    def _save_one(self) -> None:
        self._save(f"{self._lot.name} {period_words(self._lot)}".strip(), [self._lot])

    def _save_all(self) -> None:
        self._save(tr("Lots"), self.lots)

    def _save(self, stem: str, lots: list[Lot]) -> None:
        assert self._review is not None
        self.saver.save(stem, partial(lot_sheets, self._review.pours, lots, self.open.confirmed))


def _periods() -> list[tuple[str, str]]:
    return [(name, tr(words)) for name, words in PERIODS.items()]


def _judged(
    review: Review, selection: Selection, _: Progress
) -> tuple[Review, list[Lot], ReportTable]:
    lots = judge_lots(review, selection, latest_first=True)
    return review, lots, lots_table(review.pours, lots)


def _marks(lots: list[Lot], table: ReportTable) -> Marks:
    """A pass colours only its verdict, so that the other lots stand out."""
    marks: Marks = {}
    for line, lot in enumerate(lots):
        tone = tone_of(lot)
        if tone == "pass":
            verdict_column = table.headers.index(tr("Verdict"))
            marks[line, verdict_column] = Mark(theme.now.pass_fill, lot.standing())
        elif tone:
            marks[line, None] = (error_mark if lot.verdict else warning_mark)(lot.standing())
    return marks


def _date_field() -> QLineEdit:
    field = QLineEdit()
    field.setPlaceholderText(tr("year-month-day"))
    field.setFixedWidth(field.fontMetrics().horizontalAdvance("0" * 14))
    return field
