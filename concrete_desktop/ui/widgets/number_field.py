"""The one field for typing a number, and its form for a quantity in the user's units."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from concrete_desktop.messages import InputError, located
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.entry import edited_entry, text_of
from concrete_desktop.quantities.numbers import parse_typed


class NumberField(QLineEdit):
    """It has no validator: a locale's would drop a mark, and `quantities.numbers` reads either."""

    def __init__(self, width: int = 90) -> None:
        super().__init__()
        self.setFixedWidth(width)
        self.setMaxLength(24)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


class QuantityField(NumberField):
    """Its text is in the user's unit. Its `entry` is what to parse and to keep."""

    def __init__(self, quantity: Quantity, width: int = 90) -> None:
        super().__init__(width)
        self.quantity = quantity
        self._given = ""
        self.setAccessibleName(str(quantity.title))

    @property
    def entry(self) -> str:
        return edited_entry(self._given, self.text(), self.quantity)

    def set_entry(self, entry: str) -> None:
        self._given = entry
        self.setText(text_of(entry, self.quantity))

    def read(self) -> float:
        """In the quantity's first unit. An error names the field."""
        try:
            return parse_typed(self.entry, self.quantity)
        except InputError as error:
            raise InputError(located(error.message, self.accessibleName())) from error
