"""The standard, the specimen and the grades of a ledger, and what its reports are to say."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from concrete_desktop.messages import N_, tr
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.forecasting.hardening import CEMENTS
from concrete_desktop.production.grades import check_grade
from concrete_desktop.production.keeping.naming import codes_without_a_grade
from concrete_desktop.production.settings import (
    ANY_MIX,
    DETAILS,
    GRADE_AGE,
    LEAST_SIGMA,
    ROW_MEANINGS,
)
from concrete_desktop.quantities.entry import entry_of
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.quantities.specimen import check_factors
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import PAGE_MARGINS
from concrete_desktop.ui.production_tab.rule_confirmations import RuleConfirmations
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    Part,
    boxed,
    column,
    framed,
    label,
    row,
    scrolling,
)
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.number_field import NumberField, QuantityField
from concrete_desktop.ui.widgets.specimen_panel import SpecimenPanel
from concrete_desktop.ui.widgets.warning_list import WarningList

_MOST_MIXES = 200
_CEMENT_WORDS = {
    "rapid": N_("Rapid hardening"),
    "normal": N_("Normal hardening"),
    "slow": N_("Slow hardening"),
}


class SettingsPage(QWidget):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__()
        self.open = ledger
        self._shown_key = ""
        self._takers: dict[QLineEdit, Callable[[str], None]] = {}
        self.answer = Answer()
        self.warnings = WarningList()
        self.banner = Banner()
        self.standard = Choice((name, each.title) for name, each in ACCEPTANCE_STANDARDS.items())
        self.cement = Choice((name, tr(_CEMENT_WORDS[name])) for name in CEMENTS)
        self.rows = Choice((name, tr(words)) for name, words in ROW_MEANINGS.items())
        self.known_sigma = QCheckBox(tr("Use the method for a known σ (GB/T 50107)"))
        self.specimen = SpecimenPanel()
        self.age = self._field(self._take_age, NumberField())
        self.least_sigma = QuantityField(LEAST_SIGMA)
        self._field(self._take_least_sigma, self.least_sigma)
        self.details = {name: self._field(partial(self._take_detail, name)) for name in DETAILS}
        self.grades: dict[str, QLineEdit] = {}
        self.rules = RuleConfirmations(ledger.remembered, self.banner)
        self._judging_form = QFormLayout()
        self._grade_form = QFormLayout()
        layout = column(self.answer, self.warnings, (scrolling(self._cards()), 1), self.banner)
        layout.setContentsMargins(*PAGE_MARGINS)
        self.setLayout(layout)
        self.setFocusProxy(self.standard)
        for choice in (self.standard, self.cement, self.rows):
            choice.activated.connect(self._take_choices)
        self.known_sigma.clicked.connect(self._take_choices)
        self.specimen.changed.connect(self._take_specimen)
        ledger.leaving.connect(self._end_entries)
        ledger.leaving.connect(self.specimen.end_entry)
        ledger.opened.connect(self._forget)
        ledger.changed.connect(self._show_once)
        ledger.reviewed.connect(self._show_review)

    def showEvent(self, event: QShowEvent) -> None:
        self.open.leaving.emit()
        self._forget()
        self._show_once()
        self._show_review()

    def _cards(self) -> QWidget:
        judging = self._judging_form
        judging.addRow(tr("&Standard:"), self.standard)
        judging.addRow(tr("Age of the grades (days):"), self.age)
        judging.addRow(self.specimen)
        judging.addRow(self.known_sigma)
        judging.addRow(tr("{words}:", words=LEAST_SIGMA.shown_title), self.least_sigma)
        advanced = QFormLayout()
        advanced.addRow(tr("Cement, until there is history:"), self.cement)
        advanced.addRow(tr("A pour's rows at one age:"), self.rows)
        details = QFormLayout()
        for name, field in self.details.items():
            details.addRow(tr("{words}:", words=tr(DETAILS[name])), field)
        left = column(
            _card(tr("Judging"), judging, Fold(tr("Advanced"), boxed(advanced))),
            _card(tr("Grades, for pours that state none"), self._grade_form),
            STRETCH,
        )
        right = column(
            _card(tr("On the reports"), details), _card(tr("Rules to confirm"), self.rules), STRETCH
        )
        both = row((left, 1), (right, 1))
        both.setSpacing(theme.WIDE)
        return boxed(both)

    def _field(self, take: Callable[[str], None], field: QLineEdit | None = None) -> QLineEdit:
        field = field or QLineEdit(maxLength=300)
        self._takers[field] = take
        field.editingFinished.connect(self._end_entries)
        return field

    @Slot()
    def _forget(self) -> None:
        self._shown_key = ""

    @Slot()
    def _show_once(self) -> None:
        """From then on the fields lead, so that nothing changes under the user's hands."""
        ledger = self.open.ledger
        self.setEnabled(ledger is not None)
        if ledger is None or not self.isVisible() or self._shown_key == self.open.key:
            return
        self._shown_key = self.open.key
        settings = ledger.settings
        self.standard.setCurrentIndex(self.standard.findData(settings.standard))
        self.cement.setCurrentIndex(self.cement.findData(settings.cement))
        self.rows.setCurrentIndex(self.rows.findData(settings.repeated_rows))
        self.known_sigma.setChecked(settings.has_known_sigma)
        self.age.setText(f"{settings.age:g}")
        self.least_sigma.set_entry(f"{settings.least_sigma:g}")
        for name, field in self.details.items():
            field.setText(settings.details.get(name, ""))
        self.specimen.start_again(ledger.basis, ledger.factors)
        self._offer_grades([])
        self._offer_own_settings()
        self.rules.refresh()

    @Slot()
    def _show_review(self) -> None:
        if self.open.review is None:
            self.answer.say()
            self.warnings.say()
        elif self.isVisible():
            pours = self.open.review.pours
            unit = tr("Strengths are shown in {unit}.", unit=pours.unit.symbol)
            self.answer.say(pours.rule_words, context=unit)
            self.warnings.say(warnings=[grade.obstacle for grade in pours.grades])
            self.specimen.show_dataset(pours.dataset)
            codes = [ANY_MIX, *codes_without_a_grade(pours)[:_MOST_MIXES]]
            if codes != list(self.grades):
                self._offer_grades(codes)

    def _offer_own_settings(self) -> None:
        own = ACCEPTANCE_STANDARDS[self.open.settings.standard].own_settings
        self._judging_form.setRowVisible(self.known_sigma, "has_known_sigma" in own)
        self._judging_form.setRowVisible(self.least_sigma, "least_sigma" in own)

    def _offer_grades(self, codes: list[str]) -> None:
        for field in self.grades.values():
            del self._takers[field]
        while self._grade_form.rowCount():
            self._grade_form.removeRow(0)
        self.grades = {code: self._field(partial(self._take_grade, code)) for code in codes}
        for code, field in self.grades.items():
            field.setText(self.open.settings.grades.get(code, ""))
            field.setFixedWidth(140)
            self._grade_form.addRow(label(tr("{words}:", words=code or tr("Any mix"))), field)

    @Slot()
    def _end_entries(self) -> None:
        for field, take in list(self._takers.items()):
            if field.isModified() and self.open.ledger:
                with self.banner.catching():
                    take(field.text().strip())
                    field.setModified(False)

    @Slot()
    def _take_choices(self) -> None:
        with self.banner.catching():
            self.open.set(
                standard=self.standard.currentData(),
                cement=self.cement.currentData(),
                repeated_rows=self.rows.currentData(),
                has_known_sigma=self.known_sigma.isChecked(),
            )
        self._offer_own_settings()

    @Slot()
    def _take_specimen(self) -> None:
        assert self.open.ledger is not None
        with self.banner.catching():
            factors = self.specimen.typed_factors()
            check_factors(factors)
            basis = self.specimen.stated
            self.open.replace_table(replace(self.open.ledger, basis=basis, factors=factors))

    def _take_age(self, text: str) -> None:
        self.open.set(age=parse_typed(text, GRADE_AGE))

    def _take_least_sigma(self, text: str) -> None:
        self.open.set(least_sigma=parse_typed(entry_of(text or "0", LEAST_SIGMA), LEAST_SIGMA))

    def _take_detail(self, name: str, text: str) -> None:
        self.open.set(details=self.open.settings.details | {name: text})

    def _take_grade(self, code: str, text: str) -> None:
        if text:
            check_grade(text)
        self.open.set(grades=self.open.settings.grades | {code: text})


def _card(title: str, *parts: Part) -> QWidget:
    return framed(column(label(title, "heading"), *parts))
