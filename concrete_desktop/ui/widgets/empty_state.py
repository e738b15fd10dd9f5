"""A page that says what to do next until there is something to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QStackedWidget

from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import STRETCH, boxed, column, label, row


class PageOrHint(QStackedWidget):
    def __init__(self, page: QLayout, title: str, hint: str, *buttons: QPushButton) -> None:
        super().__init__()
        heading = label(title, "title")
        words = label(hint, "muted", wrap=True)
        words.setFixedWidth(640)
        for each in (heading, words):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        empty = column(
            STRETCH,
            heading,
            row(STRETCH, words, STRETCH),
            row(STRETCH, *buttons, STRETCH),
            STRETCH,
        )
        empty.setSpacing(theme.WIDE)
        self.addWidget(boxed(empty))
        self.addWidget(boxed(page))

    def hasHeightForWidth(self) -> bool:
        """It takes the room there is, so its words need not be wrapped to tell its height."""
        return False

    @property
    def showing_page(self) -> bool:
        return bool(self.currentIndex())

    def show_page(self, filled: bool) -> None:
        self.setCurrentIndex(int(filled))
