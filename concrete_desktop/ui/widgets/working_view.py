"""The working behind a result, a step to a paragraph."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat
from PySide6.QtWidgets import QTextEdit

from concrete_desktop.ui import theme


class WorkingView(QTextEdit):
    """Its text is inserted as plain text, and so is never read as markup."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(theme.GAP)

    def show_paragraphs(self, paragraphs: Iterable[object]) -> None:
        self.show_steps(("", each) for each in paragraphs)

    def show_steps(self, steps: Iterable[tuple[object, object]]) -> None:
        """Each is a title, which may be blank, and its words."""
        self.clear()
        for title, words in steps:
            if title:
                self._add(title, QFont.Weight.Bold, 0)
            self._add(words, QFont.Weight.Normal, theme.GAP)

    def _add(self, words: object, weight: QFont.Weight, gap: int) -> None:
        cursor = self.document().rootFrame().lastCursorPosition()
        if not self.document().isEmpty():
            cursor.insertBlock()
        block = QTextBlockFormat()
        block.setBottomMargin(gap)
        block.setAlignment(Qt.AlignmentFlag.AlignLeft)
        cursor.setBlockFormat(block)
        letters = QTextCharFormat()
        letters.setFontWeight(weight)
        cursor.insertText(str(words), letters)
        self.moveCursor(cursor.MoveOperation.Start)
