"""What all the window's tables have in common."""

from PySide6.QtCore import QEvent, Qt, QTimer, Slot
from PySide6.QtGui import QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QTableView

from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cell_delegate import CellDelegate
from concrete_desktop.ui.widgets.table_model import TableModel

_ACTIVATIONS = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate)


class TableView(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self._is_blank = False
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.GAP)

    def use_model(self, model: TableModel) -> None:
        self.setModel(model)
        self.setItemDelegate(CellDelegate(self, model))

    def paint_after_the_window(self) -> None:
        """Qt paints a new window three times in a row, and a page of cells takes 30 ms."""
        self._is_blank = True
        QTimer.singleShot(0, self, self._show_cells)

    @Slot()
    def _show_cells(self) -> None:
        self._is_blank = False
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_blank:
            super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        """The cells look the same behind a dialog, though Qt would paint them all again."""
        return event.type() in _ACTIVATIONS or super().viewportEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self.update(self.currentIndex())
        else:
            super().focusOutEvent(event)

    def select_whole_rows(self) -> None:
        """One at a time."""
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)

    def selected_rows(self) -> list[int]:
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        return sorted({row for each in ranges for row in range(each.top(), each.bottom() + 1)})

    def height_for_rows(self, rows: int) -> int:
        """At which it shows so many rows, and no blank under them."""
        header = self.horizontalHeader().sizeHint().height()
        return header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth()
