"""Each mix's level of control, and the monthly quality report."""

from functools import partial

import numpy as np
from PySide6.QtCore import Slot

from concrete_desktop.messages import some_of, tr
from concrete_desktop.production.level_of_control import (
    MixControl,
    level_of_control,
    spans_of,
    unchecked_rules,
)
from concrete_desktop.production.months import Month, month_to_report, months_of
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.production.strength_units import amount
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.reports.content.production.monthly import monthly_report
from concrete_desktop.reports.content.production.tables import control_explanation, control_table
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage, height_share
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, caption, column, label, row
from concrete_desktop.ui.widgets.cells_view import warning_mark
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.report_saver import ReportSaver
from concrete_desktop.ui.widgets.warning_list import WarningList

_MOST_NAMED = 6
_HEIGHT_OF_THE_PLOT = 13  # rows of the table


class MixesPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.mixes: list[MixControl] = []
        self.answer = Answer()
        self.warnings = WarningList()
        self.span = Choice(letters=38)
        self.month = Choice(letters=8)
        self.table = ResultsView()
        self.table.offer_saving(tr("Mixes"))
        self.plot = Plot()
        self._explanation = label(look="muted", wrap=True)
        self.saver = ReportSaver()
        self.report_button = button(
            tr("&Save the monthly report…"), self._save, "primary", "report"
        )
        bar = row(
            caption(tr("&Period:"), self.span),
            self.span,
            STRETCH,
            caption(tr("&Month:"), self.month),
            self.month,
            self.report_button,
        )
        detail = Fold(tr("How these are worked out"), self._explanation)
        self._body = column(self.table, (self.plot, _HEIGHT_OF_THE_PLOT))
        self.lay_out(column(self.answer, self.warnings, bar, (self._body, 1), detail, self.saver))
        self.setFocusProxy(self.table)
        self.span.activated.connect(self.refresh)
        self.table.selectionModel().currentRowChanged.connect(self._draw)
        ledger.opened.connect(self.month.clear)
        for signal in (ledger.opened, ledger.changed):
            signal.connect(self.saver.forget)
        ledger.changed.connect(partial(self.report_button.setEnabled, False))

    def show_review(self, review: Review) -> None:
        pours = review.pours
        spans = spans_of(review)
        chosen = self.span.currentIndex() if self.span.count() == len(spans) else 0
        self.span.set_options(enumerate(words for words, _ in spans), chosen)
        self.mixes = level_of_control(pours, spans[chosen][1])
        self._say_the_answer()
        table = control_table(pours, self.mixes)
        short = warning_mark(tr("Its mean is under the grade + 1.645 σ."))
        told = (line for line, mix in enumerate(self.mixes) if not np.isnan(mix.margin))
        first = min(table.bold_rows, default=next(told, 0))
        self.table.show_table(table, {(line, None): short for line in table.bold_rows}, first)
        self._body.setStretchFactor(self.table, height_share(len(self.mixes)))
        self.plot.setVisible(bool(self.mixes))
        self._explanation.setText(control_explanation(pours))
        months = [(str(month), month) for month in months_of(pours.days)]
        usual = months and str(month_to_report(pours.days, pours.latest_day))
        self.month.set_options(months, self.month.currentData() or usual)
        self.report_button.setEnabled(bool(months) and self.open.is_up_to_date)

    def _say_the_answer(self) -> None:
        under = _names([mix for mix in self.mixes if mix.margin < 0])
        over = _names([mix for mix in self.mixes if mix.margin >= 0])
        untold = _names([mix for mix in self.mixes if np.isnan(mix.margin)])
        context = untold and tr(
            "No grade, or too few results in this period: {mixes}.", mixes=untold
        )
        if under:
            headline = tr("Mean under the grade + 1.645 σ: {mixes}", mixes=under)
            self.answer.say(headline, context=context, tone="warning")
        elif over and untold:
            self.answer.say(
                tr("Mean over the grade + 1.645 σ: {mixes}", mixes=over), context=context
            )
        elif over:
            self.answer.say(tr("Every mix's mean is over the grade + 1.645 σ."), tone="pass")
        else:
            self.answer.say(tr("No mix has both a grade and enough results yet."))
        scattered = _names([mix for mix in self.mixes if mix.is_over_its_sigma])
        warning = scattered and tr("σ is over what GB 50164 allows: {mixes}.", mixes=scattered)
        unchecked = cautions(unchecked_rules(self.mixes), self.open.confirmed)
        stricter = over and tr(
            "σ is as measured. Before changing a mix, see Improve a mix, whose target strength "
            "follows the standard and may be higher."
        )
        self.warnings.say(warnings=[warning], notes=[stricter, *unchecked])

    @Slot()
    def _draw(self) -> None:
        line = self.table.currentIndex().row()
        if self.open.review and 0 <= line < len(self.mixes):
            _draw_histogram(
                self.plot, self.open.review.pours, self.mixes[line], self.span.currentText()
            )

    def _save(self) -> None:
        assert self.open.review is not None
        month = Month.parse(self.month.currentData())
        stem = tr("Monthly quality report for {month}", month=month)
        self.saver.save(stem, partial(monthly_report, self.open.review, month, self.open.confirmed))


def _names(mixes: list[MixControl]) -> str:
    return some_of([mix.mix or tr("All pours") for mix in mixes], _MOST_NAMED)


def _draw_histogram(plot: Plot, pours: Pours, mix: MixControl, period: str) -> None:
    unit = pours.unit
    plot.start(
        tr("Results of {mix}", mix=mix.mix or tr("All pours")),
        tr("{age:g}-day strength ({unit})", age=mix.age, unit=pours.unit_words),
        tr("Sets"),
        period,
    )
    centres, counts = mix.histogram(unit)
    plot.bars(centres, counts)
    plot.name_points(centres, counts)
    for strength, name, colour in (
        (mix.grade_strength, tr("Design grade"), theme.ORANGE),
        (mix.target, tr("Grade + 1.645 σ"), theme.SERIES[2]),
        (mix.mean, tr("Mean"), theme.SERIES[3]),
    ):
        if not np.isnan(strength):
            words = tr("{label}: {value}", label=name, value=amount(strength, unit))
            plot.line([unit.from_first(strength)] * 2, (0, counts.max() + 1), colour, name=words)
