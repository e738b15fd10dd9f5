"""Defining a variant of a standard, such as an edition that is newer than the program."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from concrete_desktop.inspection.shown import si_formula
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.standards.variant import NAME, can_vary, variant_settings, varied
from concrete_desktop.inspection.survey.survey import Survey, Variant
from concrete_desktop.messages import tr
from concrete_desktop.quantities.entry import text_of
from concrete_desktop.ui.widgets.basic import Banner, Choice, column, label
from concrete_desktop.ui.widgets.number_field import QuantityField


class VariantDialog(QDialog):
    def __init__(self, parent: QWidget, survey: Survey) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your own variant of a standard"))
        self._banner = Banner()
        self._formula = label(look="muted", wrap=True)
        self.base = Choice(letters=20)
        bases = ((name, each.title) for name, each in STANDARDS.items() if can_vary(each))
        self.base.set_options(bases, survey.standard)
        self.fields: dict[str, QLineEdit | Choice] = {}
        self._form = QFormLayout()
        self._form.addRow(tr("&Based on:"), self.base)
        intro = tr(
            "Give a name, and what differs from the standard that it is based on: the readings of "
            "a zone, the curve, or both. All its other rules stay."
        )
        kinds = QDialogButtonBox.StandardButton
        self._buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.setLayout(
            column(label(intro, wrap=True), self._form, self._formula, self._banner, self._buttons)
        )
        self._buttons.accepted.connect(self._check)
        self._buttons.rejected.connect(self.reject)
        self.base.activated.connect(self._change_base)
        self._lay_out(survey.entries)
        self.fields[NAME.name].setFocus()

    @property
    def variant(self) -> Variant:
        texts = {name: _entry_in(field) for name, field in self.fields.items()}
        return Variant(
            self.base.currentData(), {name: text for name, text in texts.items() if text}
        )

    @Slot()
    def _change_base(self) -> None:
        self._lay_out(self.variant.entries)

    def _lay_out(self, entries: dict[str, str]) -> None:
        standard = STANDARDS[self.base.currentData()]
        while self._form.rowCount() > 1:
            self._form.removeRow(1)
        self.fields = {}
        previous: QWidget = self.base
        for setting in variant_settings(standard):
            field: QLineEdit | Choice
            if setting.options:
                field = Choice(letters=30)
                field.set_options(setting.options.items(), entries.get(setting.name))
            elif setting.quantity is not None:
                field = QuantityField(setting.quantity)
                field.set_entry(entries.get(setting.name, ""))
                field.setPlaceholderText(text_of(setting.usual, setting.quantity))
            else:
                field = QLineEdit(entries.get(setting.name, ""))
            self.fields[setting.name] = field
            self._form.addRow(str(setting.caption), field)
            self.setTabOrder(previous, field)
            previous = field
        own = standard.conversion.own
        self._formula.setText(str(si_formula(own.typed_label)) if own else "")

    @Slot()
    def _check(self) -> None:
        with self._banner.catching():
            varied(STANDARDS[self.variant.standard], self.variant.entries)
            self.accept()


def _entry_in(field: QLineEdit | Choice) -> str:
    if isinstance(field, Choice):
        return str(field.currentData())
    return field.entry if isinstance(field, QuantityField) else field.text().strip()
