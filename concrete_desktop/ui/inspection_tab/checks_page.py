"""Confirming or correcting, once, each rule that no printed standard was at hand for."""

from itertools import pairwise

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QGridLayout, QLineEdit

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.survey.checks import Check, Confirmation, confirmation_words
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.reports.document import table_of
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import WholeSurveyPage, refill
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    boxed,
    button,
    caption,
    column,
    framed,
    label,
    row,
    scrolling,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.number_field import NumberField

_MOST_IN_ONE_COLUMN = 8


def _checks_used(assessment: Assessment) -> list[Check]:
    return assessment.checks_used


class ChecksPage(WholeSurveyPage[list[Check]]):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey, _checks_used)
        self._checks: list[Check] = []
        self.fields: dict[str, NumberField] = {}
        self.answer = Answer()
        self.table = CellsView(whole_rows=True)
        self.banner = Banner()
        self.by = QLineEdit()
        self.by.setMaxLength(100)
        self.statement = label(look="info", wrap=True)
        self._values = scrolling(boxed(column()))
        self.confirm_button = button(tr("Confi&rm"), self._confirm, "primary")
        self.withdraw_button = button(tr("Withdraw"), self._withdraw)
        signing = row(
            caption(tr("Checked &by:"), self.by), self.by, self.confirm_button, self.withdraw_button
        )
        self._form = framed(column(self.statement, (self._values, 1), self.banner, signing))
        body = row((self.table, 1), (self._form, 1))
        self.setLayout(without_margins(column(self.answer, (body, 1))))
        self.setFocusProxy(self.table)
        self.table.selectionModel().currentRowChanged.connect(self._show_check)
        self.table.activated.connect(self.by.setFocus)
        self.by.returnPressed.connect(self._confirm)

    def show_content(self, used: list[Check]) -> None:
        standard = self.open.rules.standard
        confirmations = self.open.survey.confirmations
        self._checks = sorted(standard.checks, key=lambda check: check not in used)
        rows = [
            (
                check.title,
                tr(N_("Yes") if check in used else N_("No")),
                confirmation_words(confirmations.get(check.key)),
            )
            for check in self._checks
        ]
        headers = tr("Rule"), tr("Used here"), tr("Against your copy")
        self._show_answer(sum(check.key not in confirmations for check in used))
        self.table.setVisible(bool(rows))
        self._form.setVisible(bool(rows))
        refill(self.table, table_of([(header, 1) for header in headers], rows))
        self._show_check()

    def _show_answer(self, waiting: int) -> None:
        standard = self.open.rules.standard.title
        if not self._checks:
            self.answer.say(tr("{standard} has no rule that needs your check.", standard=standard))
            return
        context = tr(
            "These rules of {standard} were written down without the printed standard. Compare "
            "each with your own copy, and correct any figure that differs. You do this once for "
            "all your surveys. Until then, results that rest on a rule are indicative.",
            standard=standard,
        )
        if is_customary():
            context += " " + tr("Their figures are in SI units.")
        if waiting:
            words = tr("Rules to confirm before these results have a verdict: {n}", n=waiting)
            self.answer.say(words, context=context, tone="warning")
        else:
            self.answer.say(tr("No result rests on an unconfirmed rule"), context=context)

    @property
    def _check(self) -> Check:
        return self._checks[max(self.table.currentIndex().row(), 0)]

    @Slot()
    def _show_check(self) -> None:
        self.banner.say()
        self.fields = {}
        grid = QGridLayout()
        self.statement.setVisible(bool(self._checks))
        if self._checks:
            self._lay_out(self._check, grid)
        self._values.setWidget(boxed(column(row(grid, STRETCH), STRETCH)))
        order = [
            self.table,
            *self.fields.values(),
            self.by,
            self.confirm_button,
            self.withdraw_button,
        ]
        for one, following in pairwise(order):
            self.setTabOrder(one, following)

    def _lay_out(self, check: Check, grid: QGridLayout) -> None:
        own = self.open.survey.confirmations.get(check.key)
        known = own or self.open.remembered.confirmations().get(check.key)
        self.statement.setText(str(self.open.rules.settings.statement(check)))
        self.withdraw_button.setEnabled(own is not None)
        if known is not own:
            words = N_("You corrected this in another survey. Confirm it to apply that here.")
            self.banner.say(tr(words), "warning")
        values = check.values(known.corrections if known else {})
        per_line = 2 if len(check.coefficients) > _MOST_IN_ONE_COLUMN else 1
        for place, each in enumerate(check.coefficients):
            field = self.fields[each.quantity.name] = NumberField(72)
            field.setText(str(values[each.quantity.name]))
            line, slot = divmod(place, per_line)
            title = caption(f"{each.title}:", field)
            title.setWordWrap(per_line > 1)
            grid.addWidget(title, line, 2 * slot)
            grid.addWidget(field, line, 2 * slot + 1)

    @Slot()
    def _confirm(self) -> None:
        if not self._checks:
            return
        with self.banner.catching():
            typed = {name: field.text() for name, field in self.fields.items()}
            self._keep(self._check.confirm(typed, self.by.text()))
            waiting = (c for c in self._checks if not self.open.rules.settings.is_confirmed(c))
            self.table.selectRow(self._checks.index(next(waiting, self._check)))
            self.table.setFocus()

    def _withdraw(self) -> None:
        with self.banner.catching():
            self._keep(None)

    def _keep(self, confirmation: Confirmation | None) -> None:
        key = self._check.key
        self.open.remembered.confirm(key, confirmation)
        with self.open.changing() as survey:
            survey.confirmations.pop(key, None)
            survey.confirmations |= {key: confirmation} if confirmation else {}
