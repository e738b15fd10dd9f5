"""A button that shows as much of a long text as it has room for."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.widgets.basic import as_html

_LEAST_LETTERS = 6


class ElidedButton(QPushButton):
    def __init__(self, most_letters: int) -> None:
        super().__init__()
        self.words = ""
        self._most_letters = most_letters
        self.setAutoDefault(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def say(self, words: str, hint: str) -> None:
        self.setToolTip(as_html(f"{words}\n{hint}"))
        if words != self.words:
            self.words = words
            self._elide()
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        most = self._most_letters * metrics.averageCharWidth()
        width = min(metrics.horizontalAdvance(self.words) + theme.TIGHT, most)
        return QSize(width + self._trim(), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        least = _LEAST_LETTERS * self.fontMetrics().averageCharWidth() + self._trim()
        return self.sizeHint().boundedTo(QSize(least, self.sizeHint().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._elide()

    def _trim(self) -> int:
        """The width of the icon, the padding and any arrow."""
        arrow = theme.WIDE if self.menu() else 0
        return icons.SIZE + theme.GAP + 2 * theme.WIDE + arrow

    def _elide(self) -> None:
        room = self.width() - self._trim()
        text = self.fontMetrics().elidedText(self.words, Qt.TextElideMode.ElideRight, room)
        self.setText(text.replace("&", "&&"))
