"""What may be known of a pour beside its mix: its date, its categories and an early result."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from concrete_desktop.datasets.context import (
    CAST_DATE,
    UNSTATED_LABEL,
    Context,
    Labels,
    date_of,
    day_of,
)
from concrete_desktop.datasets.dates import parse_date
from concrete_desktop.messages import N_, InputError, located, msg, tr
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import QUANTITIES, quantity_named
from concrete_desktop.quantities.units import YEAR_FIRST
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Choice,
    boxed,
    column,
    label,
    row,
    set_look,
    without_margins,
)
from concrete_desktop.ui.widgets.number_field import QuantityField

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


@dataclass(frozen=True)
class Pour:
    context: Context
    early: EarlyResults | None


class PourForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model: TrainedModel | None = None
        self.date = QLineEdit()
        self.date.setAccessibleName(str(QUANTITIES[CAST_DATE].title))
        self.date.setFixedWidth(120)
        self._date_row = boxed(
            row(
                label(str(QUANTITIES[CAST_DATE].title)),
                self.date,
                label(tr("Blank: as the latest pour"), "muted"),
                STRETCH,
            )
        )
        self.choices: dict[str, Choice] = {}
        self._categories = QWidget()
        self._grid = QGridLayout(self._categories)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(2, 1)
        self.has_early = QCheckBox(tr("I have a 7-day &result"))
        self.early_strength = QuantityField(STRENGTH.quantity, 70)
        self.early_strength.setAccessibleName(tr("Early result"))
        self.early_age = QuantityField(QUANTITIES["age"], 40)
        self.early_age.setAccessibleName(tr("Age of the early result"))
        self.early_age.setText("7")
        self._early_fields = boxed(
            row(
                self.early_strength,
                label(tr("{unit}, at an age of", unit=STRENGTH.shown_unit)),
                self.early_age,
                label(tr("days")),
            )
        )
        self._early_fields.hide()
        self._early_row = boxed(row(self.has_early, self._early_fields, STRETCH))
        self.setLayout(without_margins(column(self._date_row, self._categories, self._early_row)))
        self.has_early.toggled.connect(self._offer_early)
        for field in (self.date, self.early_strength, self.early_age):
            field.textChanged.connect(self.changed)

    @property
    def fields(self) -> list[QWidget]:
        """In the order that Tab takes."""
        early = [self.has_early, self.early_strength, self.early_age]
        return [self.date, *self.choices.values(), *early]

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        self._date_row.setVisible(model.drift is not None)
        self.date.setPlaceholderText(str(date_of(model.drift.latest)) if model.drift else "")
        self._early_row.setVisible(model.takes_early_results)
        for old in self._categories.findChildren(QWidget, options=_DIRECT):
            old.hide()
            old.deleteLater()
        self.choices = {}
        for line, category in enumerate(model.categories):
            options = [(UNSTATED_LABEL, tr("As usual")), *enumerate(category.labels)]
            choice = Choice([*options, (len(category.labels), tr("Another"))], letters=18)
            title = str(quantity_named(category.name).title)
            choice.setAccessibleName(title)
            choice.activated.connect(self.changed)
            self._grid.addWidget(label(title[:40]), line, 0)
            self._grid.addWidget(choice, line, 1)
            self.choices[category.name] = choice
        self._categories.setVisible(bool(self.choices))

    def clear(self) -> None:
        for choice in self.choices.values():
            choice.setCurrentIndex(0)
        self.has_early.setChecked(False)
        self.early_strength.clear()
        self.date.clear()

    def carry_over(self) -> Callable[["PourForm"], None]:
        date = self.date.text()
        chosen = {name: choice.currentIndex() for name, choice in self.choices.items()}
        has_early = self.has_early.isChecked()
        strength = self.early_strength.entry
        age = self.early_age.entry

        def resume(form: PourForm) -> None:
            for name in chosen.keys() & form.choices.keys():
                form.choices[name].setCurrentIndex(chosen[name])
            form.date.setText(date)
            form.early_strength.set_entry(strength)
            form.early_age.set_entry(age)
            form.has_early.setChecked(has_early)
            form.changed.emit()

        return resume

    def read(self, age: float) -> Pour:
        """For a prediction at this age. Raises on what cannot be used."""
        assert self._model is not None
        categories = {
            each.name: Labels(
                np.array([self.choices[each.name].currentData()]), [*each.labels, tr("Another")]
            )
            for each in self._model.categories
        }
        days = np.array([self._day() if self._model.drift else np.nan])
        takes_early = self._model.takes_early_results and self.has_early.isChecked()
        return Pour(Context(days, categories), self._early(age) if takes_early else None)

    def _offer_early(self, is_ticked: bool) -> None:
        self._early_fields.setVisible(is_ticked)
        if is_ticked:
            self.early_strength.setFocus()
        self.changed.emit()

    def _day(self) -> float:
        text = self.date.text().strip()
        when = parse_date(text, YEAR_FIRST) if text[:4].isdecimal() else None
        set_look(self.date, "error" if text and when is None else "")
        if when is not None:
            return day_of(when)
        if not text:
            return np.nan
        cause = msg("type it with the year first, as in {date}", date=self.date.placeholderText())
        raise InputError(located(cause, self.date.accessibleName()))

    def _early(self, age: float) -> EarlyResults | None:
        if not self.early_strength.text().strip():
            return None
        strength = self.early_strength.read()
        early_age = self.early_age.read()
        if early_age >= age:
            cause = N_(
                "The early result must be from a younger age than the one predicted ({age:g})."
            )
            raise InputError(msg(cause, age=age))
        return EarlyResults(np.array([[early_age]]), np.array([[strength]]))
