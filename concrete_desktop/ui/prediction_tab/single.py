"""One prediction, which follows what is typed."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, listed, tr
from concrete_desktop.models.explain.wording import (
    assumed_for,
    estimate_title,
    interval_in_words,
    slump_in_words,
    warnings_about,
)
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.target import Target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui import theme
from concrete_desktop.ui.prediction_tab.derived import DerivedValues
from concrete_desktop.ui.prediction_tab.input_form import InputForm
from concrete_desktop.ui.prediction_tab.pour_form import Pour, PourForm
from concrete_desktop.ui.prediction_tab.why import Why
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    boxed,
    button,
    column,
    framed,
    label,
    row,
    scrolling,
)
from concrete_desktop.ui.widgets.number_field import QuantityField
from concrete_desktop.ui.widgets.warning_list import WarningList

_FORM_WIDTH = 500


class SinglePrediction(QWidget):
    def __init__(self, model: TrainedModel) -> None:
        super().__init__()
        self._model = model
        self._form = InputForm(model)
        self.pour = PourForm()
        self.derived = DerivedValues()
        self.typical_button = button(tr("Fill with &typical values"), self._fill_typical)
        self.clear_button = button(tr("&Clear"), self._clear)
        self.answer = Answer()
        self.meaning = label(look="heading", wrap=True)
        self.warnings = WarningList()
        self.why = Why()
        self.hint = label(look="muted", wrap=True)
        heading = label(tr("The result appears here as you type"), "title")
        for each in (heading, self.hint):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._waiting = boxed(column(STRETCH, heading, self.hint, STRETCH), theme.SECTION)
        self._entries = column(self._form, self.pour, self.derived, STRETCH)
        buttons = row(self.typical_button, self.clear_button, STRETCH)
        inputs = framed(column(buttons, (scrolling(boxed(self._entries)), 1)))
        inputs.setFixedWidth(_FORM_WIDTH)
        result = column(self.meaning, self.answer, self.warnings, (self.why, 1), (self._waiting, 1))
        layout = row(inputs, (result, 1))
        layout.setSpacing(theme.WIDE)
        self.setLayout(layout)
        self.pour.changed.connect(self._update)
        self._show_model()

    @property
    def fields(self) -> dict[str, QuantityField]:
        return self._form.fields

    @property
    def estimate(self) -> str:
        """As it is shown; blank while there is none."""
        return next(iter(self.answer.figures.values()), "")

    def set_model(self, model: TrainedModel) -> None:
        """What was typed stays, so that two models can be compared on one mix."""
        if model is self._model:
            return
        self._model = model
        former = self._form
        self._form = InputForm(model)
        self._form.set_entries(former.entries)
        self._entries.replaceWidget(former, self._form)
        former.hide()
        former.deleteLater()
        self._show_model()

    def carry_over(self) -> Callable[["SinglePrediction"], None]:
        entries = self._form.entries
        resume_pour = self.pour.carry_over()

        def resume(page: SinglePrediction) -> None:
            page._form.set_entries(entries)
            resume_pour(page.pour)

        return resume

    def focus_first_field(self) -> None:
        next(iter(self.fields.values())).setFocus()

    def _show_model(self) -> None:
        self._form.changed.connect(self._update)
        self.pour.set_model(self._model)
        self.derived.set_model(self._model)
        self.why.set_model(self._model)
        in_order = [
            self.typical_button,
            self.clear_button,
            *self.fields.values(),
            *self.pour.fields,
        ]
        for earlier, later in pairwise(in_order):
            self.setTabOrder(earlier, later)
        self._update()

    def _fill_typical(self) -> None:
        self._form.fill_typical()

    def _clear(self) -> None:
        self._form.clear()
        self.pour.clear()

    @Slot()
    def _update(self) -> None:
        values, errors = self._form.read()
        age = dict(zip(self._model.input_names, values, strict=True)).get("age", np.nan)
        try:
            pour = self.pour.read(age)
        except InputError as error:
            self._show_no_result([*errors, error.message])
            return
        if errors or self._form.missing:
            self._show_no_result(errors)
        else:
            self._show_result(values, pour)

    def _show_no_result(self, errors: list[Message]) -> None:
        missing = listed(self._form.missing)
        template = N_("Still to type (0 for an ingredient that is not used): {all}")
        self.hint.setText(tr(template, all=missing) if missing else "")
        self.meaning.hide()
        self.answer.say()
        self.warnings.say(errors)
        self.derived.show_values(None)
        self.why.explain(None)
        self._waiting.show()

    def _show_result(self, values: Floats, pour: Pour) -> None:
        model = self._model
        prediction = model.predict(values[None], pour.context, pour.early)
        self._waiting.hide()
        self.meaning.setText(str(estimate_title(model, values, pour.early)))
        self.meaning.show()
        odds = None if prediction.outside[0] else interval_in_words(model, prediction)
        context = "\n".join(str(line) for line in (slump_in_words(model, values), odds) if line)
        self.answer.say(figures=_key_figures(model.target, prediction), context=context)
        self.warnings.say(
            warnings=warnings_about(model, values, prediction, pour.context, pour.early),
            notes=assumed_for(model, values, pour.context),
        )
        self.derived.show_values(prediction.quantities[0, len(values) :])
        self.why.explain(values, pour)


def _key_figures(target: Target, prediction: Prediction) -> list[KeyFigure]:
    tone = "warning" if prediction.outside[0] else ""
    estimate = target.amount(prediction.estimate[0]).as_headline
    interval = target.amount(prediction.lower[0], prediction.upper[0])
    return [
        KeyFigure(format(estimate, target.estimate_format), tr("Best estimate"), tone),
        KeyFigure(format(interval, target.estimate_format), tr("90 % interval"), tone),
    ]
