"""The fields of the design form, whose entries keep the unit that they were typed in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit

from concrete_desktop.mixing.entries import grade_entry, grade_in_words
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import label
from concrete_desktop.ui.widgets.number_field import QuantityField


class GradeField(QuantityField):
    """A bare number is in the user's unit. A grade is never converted: it shows its own."""

    def __init__(self, width: int) -> None:
        super().__init__(QUANTITIES["grade"], width)

    @property
    def entry(self) -> str:
        return grade_entry(self.text())

    def set_entry(self, entry: str) -> None:
        self.setText(grade_in_words(entry) if is_customary() else entry)


def grid_of(headers: list[str], lines: dict[str, list[QLineEdit]]) -> QGridLayout:
    """A line of fields after each title, under headers of two lines."""
    grid = QGridLayout()
    grid.setSpacing(theme.GAP)
    grid.setColumnStretch(0, 1)
    right = Qt.AlignmentFlag.AlignRight
    for place, header in enumerate(headers, 1):
        gap = " (" if " (" in header else " "
        words = label(header.replace(gap, "\n" + gap.strip(), 1), "muted")
        words.setAlignment(right | Qt.AlignmentFlag.AlignTop)
        grid.addWidget(words, 0, place)
    for line, (title, fields) in enumerate(lines.items(), 1):
        grid.addWidget(label(title), line, 0)
        for place, field in enumerate(fields, 1):
            grid.addWidget(field, line, place, right)
    return grid
