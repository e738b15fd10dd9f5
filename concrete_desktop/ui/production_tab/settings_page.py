"""The standard, the specimen and the grades of a ledger, and what its reports are to say."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from concrete_desktop.inspection.survey.checks import Confirmation, confirmation_words
from concrete_desktop.messages import N_, InputError, msg, tr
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
    Settings,
)
from concrete_desktop.production.unchecked import UNCHECKED_RULES, UncheckedRule
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.quantities.specimen import parse_factors
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    boxed,
    caption,
    column,
    label,
    row,
    scrolling,
)
from concrete_desktop.ui.widgets.cells_view import tooltip
from concrete_desktop.ui.widgets.number_field import NumberField
from concrete_desktop.ui.widgets.specimen_panel import SpecimenPanel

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
        self.banner = Banner()
        self.standard = Choice((name, each.title) for name, each in ACCEPTANCE_STANDARDS.items())
        self.cement = Choice((name, tr(_CEMENT_WORDS[name])) for name in CEMENTS)
        self.rows = Choice((name, tr(words)) for name, words in ROW_MEANINGS.items())
        self.known_sigma = QCheckBox(tr("Use the method for a known σ (GB/T 50107)"))
        self.specimen = SpecimenPanel()
        self._takers: dict[QLineEdit, Callable[[str], None]] = {}
        self.age = self._field(self._take_age, NumberField())
        self.least_sigma = self._field(self._take_least_sigma, NumberField())
        self.details = {name: self._field(partial(self._take_detail, name)) for name in DETAILS}
        self.grades: dict[str, QLineEdit] = {}
        self._grade_form = QFormLayout()
        self.checker = QLineEdit()
        self.ticks = {rule: QCheckBox() for rule in UNCHECKED_RULES}
        page = row((self._left(), 1), (self._right(), 1))
        page.setSpacing(30)
        self.setLayout(column((scrolling(boxed(page)), 1), self.banner))
        self.setFocusProxy(self.standard)
        for choice in (self.standard, self.cement, self.rows):
            choice.activated.connect(self._take_choices)
        self.known_sigma.clicked.connect(self._take_choices)
        self.specimen.changed.connect(self._take_specimen)
        for rule, tick in self.ticks.items():
            tick.clicked.connect(lambda *_, rule=rule: self._confirm(rule))
        ledger.leaving.connect(self._end_entries)
        ledger.leaving.connect(self.specimen.end_entry)
        ledger.opened.connect(self._forget)
        ledger.changed.connect(self._show_once)
        ledger.reviewed.connect(self._show_review)
        self._shown_key = ""

    def showEvent(self, event: QShowEvent) -> None:
        self.open.leaving.emit()
        self._forget()
        self._show_once()
        self._show_review()

    def _left(self) -> QWidget:
        form = QFormLayout()
        form.addRow(tr("&Standard:"), self.standard)
        form.addRow(tr("Age of the grades (days):"), self.age)
        form.addRow(self.specimen)
        form.addRow(self.known_sigma)
        form.addRow(tr("Least σ under EN 206 (MPa):"), self.least_sigma)
        form.addRow(tr("Cement, until there is history:"), self.cement)
        form.addRow(tr("A pour's rows at one age:"), self.rows)
        grades = label(tr("Grades, for pours that state none"), "heading")
        return boxed(
            column(label(tr("Judging"), "heading"), form, grades, self._grade_form, STRETCH)
        )

    def _right(self) -> QWidget:
        form = QFormLayout()
        for name, field in self.details.items():
            form.addRow(tr("{words}:", words=tr(DETAILS[name])), field)
        intro = tr(
            "These rules were written down without the printed standards. Compare each with your "
            "own copy, and tick it. Until then, a result that rests on it says so."
        )
        rules = [
            row(tick, (label(tr(rule.statement), wrap=True), 1))
            for rule, tick in self.ticks.items()
        ]
        for rule, tick in self.ticks.items():
            tick.setAccessibleName(tr(rule.statement))
        return boxed(
            column(
                label(tr("On the reports"), "heading"),
                form,
                label(tr("Rules to confirm"), "heading"),
                label(intro, "muted", wrap=True),
                row(caption(tr("Checked &by:"), self.checker), self.checker),
                *rules,
                STRETCH,
            )
        )

    def _field(self, take: Callable[[str], None], field: QLineEdit | None = None) -> QLineEdit:
        field = field or QLineEdit(maxLength=300)
        self._takers[field] = take
        field.editingFinished.connect(self._end_entries)
        return field

    @property
    def _settings(self) -> Settings:
        assert self.open.ledger is not None
        return self.open.ledger.settings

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
        self.least_sigma.setText(f"{settings.least_sigma:g}")
        for name, field in self.details.items():
            field.setText(settings.details.get(name, ""))
        self.specimen.start_again(ledger.basis, ledger.factors)
        self._offer_grades([])
        self._show_confirmations()

    @Slot()
    def _show_review(self) -> None:
        if self.open.review and self.isVisible():
            self.specimen.show_dataset(self.open.review.pours.dataset)
            codes = [ANY_MIX, *codes_without_a_grade(self.open.review.pours)[:_MOST_MIXES]]
            if codes != list(self.grades):
                self._offer_grades(codes)

    def _offer_grades(self, codes: list[str]) -> None:
        for field in self.grades.values():
            del self._takers[field]
        while self._grade_form.rowCount():
            self._grade_form.removeRow(0)
        self.grades = {code: self._field(partial(self._take_grade, code)) for code in codes}
        for code, field in self.grades.items():
            field.setText(self._settings.grades.get(code, ""))
            field.setFixedWidth(140)
            self._grade_form.addRow(label(tr("{words}:", words=code or tr("Any mix"))), field)

    def _show_confirmations(self) -> None:
        confirmations = self.open.remembered.confirmations()
        for rule, tick in self.ticks.items():
            tick.setChecked(rule.key in confirmations)
            tick.setToolTip(tooltip(confirmation_words(confirmations.get(rule.key))))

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

    @Slot()
    def _take_specimen(self) -> None:
        assert self.open.ledger is not None
        with self.banner.catching():
            parse_factors(factors := self.specimen.typed_factors())
            self.open.replace_table(
                replace(self.open.ledger, basis=self.specimen.stated, factors=factors)
            )

    def _take_age(self, text: str) -> None:
        self.open.set(age=parse_typed(text, GRADE_AGE))

    def _take_least_sigma(self, text: str) -> None:
        self.open.set(least_sigma=parse_typed(text or "0", LEAST_SIGMA))

    def _take_detail(self, name: str, text: str) -> None:
        self.open.set(details=self._settings.details | {name: text})

    def _take_grade(self, code: str, text: str) -> None:
        if text:
            check_grade(text)
        self.open.set(grades=self._settings.grades | {code: text})

    def _confirm(self, rule: UncheckedRule) -> None:
        is_ticked = self.ticks[rule].isChecked()
        with self.banner.catching():
            if is_ticked and not self.checker.text().strip():
                raise InputError(msg("Give the name of the person who checked it"))
            by = self.checker.text().strip()[:100]
            confirmation = Confirmation(by, date.today().isoformat(), {}) if is_ticked else None
            self.open.remembered.confirm(rule.key, confirmation)
        self._show_confirmations()
