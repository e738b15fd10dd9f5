"""A field for each of a model's inputs, with its training range beside it."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, tr
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import label, set_look, set_tone
from concrete_desktop.ui.widgets.number_field import QuantityField

_LONGEST_TITLE = 40


class InputForm(QWidget):
    changed = Signal()

    def __init__(self, model: TrainedModel) -> None:
        super().__init__()
        self._model = model
        self.fields = {each.name: self._field(each) for each in model.inputs}
        self._ranges: dict[str, QLabel] = {name: label(look="muted") for name in self.fields}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(theme.GAP)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(3, 1)
        grid.addWidget(label(tr("Input"), "heading"), 0, 0)
        grid.addWidget(label(tr("Training range"), "heading"), 0, 3)
        for line, (name, field) in enumerate(self.fields.items(), 1):
            title = label(field.accessibleName()[:_LONGEST_TITLE], wrap=True)
            unit = label(tr(field.quantity.shown_unit.symbol))
            unit.setContentsMargins(0, 0, theme.GAP, 0)
            for place, widget in enumerate((title, field, unit, self._ranges[name])):
                grid.addWidget(widget, line, place)

    @property
    def entries(self) -> dict[str, str]:
        return {name: field.entry for name, field in self.fields.items()}

    @property
    def missing(self) -> list[Message]:
        """The titles of the blank fields that nothing may stand in for."""
        return [
            field.quantity.title
            for name, field in self.fields.items()
            if not field.text().strip() and name not in self._model.preprocessor.fills
        ]

    def set_entries(self, entries: Mapping[str, str]) -> None:
        """They count as one change."""
        self.blockSignals(True)
        for name in entries.keys() & self.fields.keys():
            self.fields[name].set_entry(entries[name])
        self.blockSignals(False)
        self.changed.emit()

    def fill_typical(self) -> None:
        # A property that is often unknown is better left so.
        known = (each for each in self._model.inputs if not each.unknown)
        self.set_entries({each.name: f"{each.usual:.6g}" for each in known})

    def clear(self) -> None:
        self.set_entries(dict.fromkeys(self.fields, ""))

    def read(self) -> tuple[Floats, list[Message]]:
        """The values, with NaN for no usable number, and the errors. It marks each field."""
        values = np.full(len(self.fields), np.nan)
        errors = []
        for index, each in enumerate(self._model.inputs):
            field = self.fields[each.name]
            look = ""
            try:
                if field.text().strip():
                    values[index] = field.read()
            except InputError as error:
                errors.append(error.message)
                look = "error"
            is_outside = bool(each.excludes(values[index]))
            set_look(field, "warning" if is_outside else look)
            span = self._ranges[each.name]
            span.setText(tr("⚠ {span}", span=each.span) if is_outside else str(each.span))
            set_tone(span, "warning" if is_outside else "")
        return values, errors

    def _field(self, each: ModelInput) -> QuantityField:
        field = QuantityField(each.quantity, 80)
        if each.name == "coarse_aggregate" and "recycled_aggregate" in self._model.input_names:
            field.setAccessibleName(tr("Natural coarse aggregate"))
        if each.name in self._model.preprocessor.fills:
            field.setPlaceholderText(tr(N_("none") if each.name in INGREDIENTS else N_("unknown")))
        field.textChanged.connect(self.changed)
        field.returnPressed.connect(self.focusNextChild)
        return field
