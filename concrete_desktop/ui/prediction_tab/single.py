"""A form made from the model's own inputs, with a live result."""

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, listed, located, tr
from concrete_desktop.models.explain.wording import in_words, warnings_about
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.ui.prediction_tab.derived import DerivedValues
from concrete_desktop.ui.prediction_tab.pour_form import PourForm
from concrete_desktop.ui.prediction_tab.why import Why
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    boxed,
    button,
    column,
    label,
    row,
    scrolling,
    set_look,
)
from concrete_desktop.ui.widgets.number_field import NumberField


class SinglePrediction(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._model: TrainedModel | None = None
        self.fields: dict[str, NumberField] = {}
        self._ranges: list[QLabel] = []
        self.derived = DerivedValues()
        self.pour = PourForm()
        self.pour.changed.connect(self._update)
        self._form = scrolling(QWidget())
        self.typical_button = button(tr("Fill with &typical values"), self._fill_typical)
        self.figure, self.meaning = label(look="figure"), label(wrap=True)
        self.banner, self.why = Banner(), Why()
        buttons = row(self.typical_button, button(tr("&Clear"), self._clear), STRETCH)
        inputs = boxed(column(buttons, (self._form, 1), self.pour, self.derived))
        inputs.setFixedWidth(620)
        result = column(self.figure, self.meaning, self.banner, (self.why, 1000), STRETCH)
        self.setLayout(row(inputs, (result, 1)))

    def set_model(self, model: TrainedModel) -> None:
        """What was typed stays, so that two models can be compared on one mix."""
        typed = {name: field.text() for name, field in self.fields.items()}
        self._model = model
        self.fields = {name: NumberField() for name in model.input_names}
        self._ranges = [label(look="muted") for _ in model.inputs]
        grid = QGridLayout()
        grid.setColumnStretch(3, 1)
        grid.setColumnMinimumWidth(2, 70)
        grid.addWidget(label(tr("Input"), "heading"), 0, 0)
        grid.addWidget(label(tr("Training range"), "heading"), 0, 3)
        for line, each in enumerate(model.inputs, 1):
            field, title = self.fields[each.name], str(each.quantity.title)
            if each.name == "coarse_aggregate" and "recycled_aggregate" in self.fields:
                title = tr("Natural coarse aggregate")
            field.setText(typed.get(each.name, ""))
            field.setAccessibleName(title)
            if each.name in model.preprocessor.fills:
                field.setPlaceholderText(
                    tr(N_("none") if each.name in INGREDIENTS else N_("unknown"))
                )
            field.textChanged.connect(self._update)
            field.returnPressed.connect(self.focusNextChild)
            parts = (label(title[:40]), field, label(tr(each.unit)), self._ranges[line - 1])
            for place, widget in enumerate(parts):
                grid.addWidget(widget, line, place)
        self.derived.set_model(model)
        self.pour.set_model(model)
        self.why.set_model(model)
        self._form.setWidget(boxed(column(grid, STRETCH), 4))
        self._update()

    def focus_first_field(self) -> None:
        next(iter(self.fields.values())).setFocus()

    def _fill_typical(self) -> None:
        for each in self._model.inputs if self._model else ():
            if not each.unknown:  # a property that is often unknown is better left so
                self.fields[each.name].setText(f"{each.typical:.6g}")

    def _clear(self) -> None:
        for field in self.fields.values():
            field.clear()
        self.pour.clear()

    @Slot()
    def _update(self) -> None:
        if (model := self._model) is None:
            return
        values, errors = self._read_fields(model)
        blank = [
            each.quantity.title
            for each in model.inputs
            if not self.fields[each.name].text().strip()
            and each.name not in model.preprocessor.fills
        ]
        age = dict(zip(model.input_names, values, strict=True)).get("age", np.nan)
        pour = None
        try:
            pour = self.pour.read(age)
        except InputError as error:
            errors.append(error.message)
        self.derived.show_values(None)
        if blank or errors or pour is None:
            self.why.explain(None)
            self.figure.setText("–")
            hint = tr(
                "Still to type (0 for an ingredient that is not used): {all}", all=listed(blank)
            )
            self.meaning.setText(hint if blank else "")
            self.banner.say("\n".join(map(str, errors)))
            return
        self.why.explain(values, pour)
        prediction = model.predict(values[None], pour.context, pour.early)
        estimate = model.target.amount(prediction.estimate[0])
        self.figure.setText(f"{estimate.as_headline:.{model.target.digits}f}")
        self.meaning.setText("\n".join(map(str, in_words(model, values, prediction, pour.early))))
        self.derived.show_values(prediction.derived[0])
        warnings = warnings_about(model, values, prediction, pour.context, pour.early)
        self.banner.say("\n".join(map(str, warnings)), "warning")

    def _read_fields(self, model: TrainedModel) -> tuple[Floats, list[Message]]:
        """NaN for a field with no usable number. Marks each field as it goes."""
        values, errors = np.full(len(model.inputs), np.nan), []
        for index, each in enumerate(model.inputs):
            field, look = self.fields[each.name], ""
            try:
                if field.text().strip():
                    values[index] = parse_typed(field.text(), each.quantity)
            except InputError as error:
                errors.append(located(error.message, str(each.quantity.title)))
                look = "error"
            outside = bool(each.excludes(values[index : index + 1])[0])
            set_look(field, "warning" if outside else look)
            self._ranges[index].setText(
                tr(N_("⚠ outside {span}") if outside else N_("{span}"), span=each.span)
            )
        return values, errors
