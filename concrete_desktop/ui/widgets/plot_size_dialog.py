"""Asking how large a saved plot is to be."""

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.quantities.units import LENGTH
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, row
from concrete_desktop.ui.widgets.number_field import QuantityField

_WIDTH = Quantity("width", N_("Width"), units=LENGTH, low=60, high=420)
_HEIGHT = Quantity("height", N_("Height"), units=LENGTH, low=50, high=420)
_LAST_ENTRIES = "plot_size"  # a property of the window


class PlotSizeDialog(QDialog):
    def __init__(self, parent: QWidget, entries: list[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Save the plot"))
        self.millimetres: QSizeF | None = None
        self.fields = [QuantityField(_WIDTH), QuantityField(_HEIGHT)]
        self._banner = Banner()
        form = QFormLayout()
        for field, entry in zip(self.fields, entries, strict=True):
            field.set_entry(entry)
            form.addRow(str(field.quantity.shown_title), field)
        save = button(tr("Save…"), self.accept, "primary")
        buttons = row(STRETCH, save, button(tr("Cancel"), self.reject))
        self.setLayout(column(form, self._banner, buttons))

    @classmethod
    def ask(cls, parent: QWidget, *, is_square: bool) -> QSizeF | None:
        """It proposes the last size, so that the figures of one paper come out alike."""
        window = parent.window()
        usual = ["6 in", "4 in"] if is_customary() else ["160", "100"]
        square = ["4.5 in"] * 2 if is_customary() else ["120"] * 2
        dialog = cls(window, window.property(_LAST_ENTRIES) or (square if is_square else usual))
        if dialog.exec():
            window.setProperty(_LAST_ENTRIES, [field.entry for field in dialog.fields])
        dialog.deleteLater()
        return dialog.millimetres

    def accept(self) -> None:
        with self._banner.catching():
            self.millimetres = QSizeF(*(field.read() for field in self.fields))
            super().accept()
