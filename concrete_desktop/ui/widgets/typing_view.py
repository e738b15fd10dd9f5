"""What every grid that is typed into needs, so that no keystroke is lost."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QStyledItemDelegate

from concrete_desktop.ui.widgets.table_view import TableView


class TypingView(TableView):
    @Slot()
    def end_entry(self) -> None:
        """Keep what is being typed."""
        editor = self.indexWidget(self.currentIndex())
        if isinstance(editor, QLineEdit):
            QApplication.inputMethod().commit()
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Qt's own handling loses the first digit that a Chinese input method sends."""
        index = self.currentIndex()
        typed = event.commitString() or event.preeditString()
        if typed and index.flags() & Qt.ItemFlag.ItemIsEditable:
            if self.indexWidget(index) is None:
                self.edit(index)
            QApplication.sendEvent(self.indexWidget(index), event)
