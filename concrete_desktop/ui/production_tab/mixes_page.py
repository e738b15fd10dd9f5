"""Each mix's level of control, and the monthly quality report."""

from functools import partial

from concrete_desktop.messages import listed, tr
from concrete_desktop.production.level_of_control import level_of_control, spans_of, unchecked_rules
from concrete_desktop.production.months import Month, month_to_report, months_of
from concrete_desktop.production.review import Review
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.reports.content.production.monthly import monthly_report
from concrete_desktop.reports.content.production.tables import control_explanation, control_table
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ResultsView, ReviewPage
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, caption, column, label, row
from concrete_desktop.ui.widgets.cells_view import warning_mark
from concrete_desktop.ui.widgets.report_saver import ReportSaver


class MixesPage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.span = Choice(letters=38)
        self.month = Choice(letters=8)
        self.headline = label(look="heading", wrap=True)
        self.table = ResultsView()
        self.table.offer_saving(tr("Mixes"))
        self._explanation = label(look="muted", wrap=True)
        self.saver = ReportSaver()
        self.report_button = button(tr("&Save the monthly report…"), self._save, "primary")
        bar = row(
            caption(tr("&Period:"), self.span),
            self.span,
            STRETCH,
            caption(tr("&Month:"), self.month),
            self.month,
            self.report_button,
        )
        self.lay_out(column(bar, self.headline, (self.table, 1), self._explanation, self.saver))
        self.setFocusProxy(self.table)
        self.span.activated.connect(self.refresh)
        ledger.opened.connect(self.month.clear)
        ledger.changed.connect(partial(self.report_button.setEnabled, False))

    def show_review(self, review: Review) -> None:
        pours = review.pours
        spans = spans_of(review)
        chosen = self.span.currentIndex() if self.span.count() == len(spans) else 0
        self.span.set_options(enumerate(words for words, _ in spans), chosen)
        mixes = level_of_control(pours, spans[chosen][1])
        table = control_table(pours, mixes)
        short = warning_mark(tr("Its mean is under its target."))
        self.table.show_table(table, {(line, None): short for line in table.bold_rows})
        self.table.clearSelection()
        if names := [each.mix or tr("All pours") for each in mixes if each.margin < 0]:
            self.headline.setText(tr("Under their target strength: {mixes}", mixes=listed(names)))
        elif any(each.margin >= 0 for each in mixes):
            self.headline.setText(tr("Every mix with enough results is over its target strength."))
        else:
            self.headline.setText(tr("No mix has both a grade and enough results yet."))
        rules = unchecked_rules(mixes)
        lines = [control_explanation(pours), *cautions(rules, self.open.confirmed)]
        self._explanation.setText("\n".join(map(str, lines)))
        months = [(str(month), month) for month in months_of(pours.days)]
        usual = months and str(month_to_report(pours.days, pours.latest_day))
        self.month.set_options(months, self.month.currentData() or usual)
        self.report_button.setEnabled(bool(months) and self.open.is_up_to_date)

    def _save(self) -> None:
        assert self.open.review is not None
        month = Month.parse(self.month.currentData())
        stem = tr("Monthly quality report for {month}", month=month)
        self.saver.save(stem, partial(monthly_report, self.open.review, month, self.open.confirmed))
