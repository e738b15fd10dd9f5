"""Choosing a method and its settings, built from the catalogue."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.learners.method import Method
from concrete_desktop.learners.settings import Grid, Setting
from concrete_desktop.messages import N_, tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, column, row, without_margins
from concrete_desktop.ui.widgets.number_field import NumberField


def form_layout() -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(theme.TIGHT)
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setContentsMargins(0, 0, 0, 0)
    return form


def text_field(setting: Setting, default: object = None) -> QLineEdit:
    field = QLineEdit() if isinstance(setting, Grid) else NumberField()
    field.setText(str(setting.default if default is None else default))
    hint = (
        N_("Each {low:.10g} to {high:.10g}, with spaces between")
        if isinstance(setting, Grid)
        else N_("{low:.10g} to {high:.10g}")
    )
    field.setToolTip(tr(hint, low=setting.low, high=setting.high))
    return field


class MethodSettings(QWidget):
    """What is typed for each method is kept while another is showing."""

    method_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, Choice | QLineEdit] = {}
        self._typed: dict[str, dict[str, str]] = {name: {} for name in METHODS}
        self._offered: dict[str, Method] = {}
        self.choice = Choice()
        self._form = form_layout()
        restore = row(button(tr("Restore defaults"), self._restore), STRETCH)
        self.setLayout(without_margins(column(self.choice, self._form, restore)))
        self.choice.setAccessibleName(tr("Method"))
        self.choice.activated.connect(self._build)

    @property
    def method(self) -> Method:
        return self._offered[self.choice.currentData()]

    def offer(self, methods: Iterable[Method], shown: str) -> None:
        self._offered = {each.name: each for each in methods}
        self.choice.set_options(((name, tr(m.label)) for name, m in self._offered.items()), shown)
        self._build()

    def settings_of(self, method: str) -> dict[str, str]:
        typed = self._typed[method]
        offered = self._offered[method]
        return {name: text for name, text in typed.items() if offered.has_setting(name)}

    @Slot()
    def _build(self) -> None:
        while self._form.rowCount():
            self._form.removeRow(0)
        self.fields = {each.name: self._field(each) for each in self.method.settings}
        for each in self.method.settings:
            self._form.addRow(tr(each.label), self.fields[each.name])
        self.method_changed.emit()

    def _field(self, setting: Setting) -> Choice | QLineEdit:
        typed = self._typed[self.method.name]
        value = typed.get(setting.name, setting.default)
        keep = partial(typed.__setitem__, setting.name)
        if not setting.choices:
            field = text_field(setting, value)
            field.textEdited.connect(lambda text: keep(text))
            return field
        choice = Choice(letters=6)
        choice.set_options(((option, tr(option)) for option in setting.choices), value)
        choice.activated.connect(lambda index: keep(setting.choices[index]))
        return choice

    def _restore(self) -> None:
        self._typed[self.method.name].clear()
        self._build()
