"""Detail that is a click away."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.widgets.basic import STRETCH, button, column, row, without_margins


class Fold(QWidget):
    toggled = Signal(bool)

    def __init__(self, title: str, content: QWidget, *, is_open: bool = False) -> None:
        super().__init__()
        self._content = content
        self.button = button(title, lambda: self.set_open(not self.is_open), "link")
        layout = without_margins(column(row(self.button, STRETCH), (content, 1)))
        layout.setSpacing(theme.TIGHT)
        self.setLayout(layout)
        self.set_open(is_open)

    @property
    def is_open(self) -> bool:
        return not self._content.isHidden()

    def set_open(self, is_open: bool) -> None:
        self._content.setVisible(is_open)
        self.button.setIcon(icons.icon("down" if is_open else "right", theme.now.accent))
        self.toggled.emit(is_open)
