"""The open table's cells, which can be typed over."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.widgets.cell_delegate import CellDelegate
from concrete_desktop.ui.widgets.cells_view import CellsModel, CellsView, Marks
from concrete_desktop.ui.widgets.table_model import ROOT, CellLook, Index
from concrete_desktop.ui.widgets.typing_view import TypingView

Hint = QAbstractItemDelegate.EndEditHint

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _EditableCells(CellsModel):
    typed = Signal(int, int, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.excluded: frozenset[int] = frozenset()

    def look(self, row: int, column: int) -> CellLook:
        look = super().look(row, column)
        if mark := self.marks.get((row, column)):
            look = look._replace(text=f"{mark.sign} {look.text}")
        return look._replace(is_struck=True) if row in self.excluded else look

    def entry(self, row: int, column: int) -> str:
        return cell_text(self.rows[row][column])

    def is_editable(self, row: int, column: int) -> bool:
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        name = super().headerData(section, orientation, role)
        mark = orientation == Qt.Orientation.Vertical and self.marks.get((section, None))
        return f"{mark.sign} {name}" if mark and name else name

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        if not index.isValid():
            return False
        if value != self.entry(index.row(), index.column()):
            self.typed.emit(index.row(), index.column(), str(value))
        return True


class _Delegate(CellDelegate):
    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Qt would take Enter only later, and a quick typist's next keys would join this cell."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _ENTER:
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, Hint.SubmitModelCache)
            return True
        return super().eventFilter(editor, event)


class TableEditor(CellsView, TypingView):
    """Enter goes down, and back to the column where any Tabs began."""

    cells: _EditableCells

    def __init__(self) -> None:
        super().__init__(cells=_EditableCells)
        self.setItemDelegate(_Delegate(self, self.cells))
        self._line_start: tuple[int, int] | None = None  # its row and column
        self.horizontalHeader().setMinimumSectionSize(self.fontMetrics().horizontalAdvance("0" * 7))

    def show_table(self, table: Table, row_names: Sequence[object] = ()) -> None:
        """The cursor and an open cell stay, as far as the table keeps its shape."""
        row_names = row_names or table.row_numbers
        cells = self.cells
        more = len(table.rows) - len(cells.rows)
        cells.excluded = table.excluded
        if table.headers is not cells.headers or more not in (0, 1):
            self.fill(table.headers, table.rows, row_names)
            return
        if more:
            cells.beginInsertRows(ROOT, len(cells.rows), len(cells.rows))
        cells.rows = table.rows
        cells.row_names = row_names
        if more:
            cells.endInsertRows()
        self.fit_row_header()
        cells.announce_changes()

    def show_marks(self, marks: Marks) -> None:
        self.cells.marks = marks
        self.row_header.viewport().update()
        self.viewport().update()

    def fit_row_header(self) -> None:
        self.row_header.fit(self.cells.row_names, sign="× ")

    def go_to(self, row: int, index: int) -> None:
        cell = self.cells.index(min(row, len(self.cells.rows) - 1), index)
        self.setCurrentIndex(cell)
        self.scrollTo(cell)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        if hint == Hint.EditNextItem:
            self._note_the_start()
        super().closeEditor(editor, Hint.NoHint)
        if hint == Hint.SubmitModelCache:
            self._go_down()
        elif hint in (Hint.EditNextItem, Hint.EditPreviousItem):
            moves = self.CursorAction
            move = moves.MoveNext if hint == Hint.EditNextItem else moves.MovePrevious
            self.setCurrentIndex(self.moveCursor(move, Qt.KeyboardModifier.NoModifier))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Tab:
            self._note_the_start()
        if event.key() in _ENTER:
            self._go_down()
        elif event.key() == Qt.Key.Key_Delete and self.currentIndex().isValid():
            self.cells.setData(self.currentIndex(), "")
        else:
            super().keyPressEvent(event)

    def _note_the_start(self) -> None:
        place = self.currentIndex()
        if self._line_start is None or self._line_start[0] != place.row():
            self._line_start = place.row(), place.column()

    def _go_down(self) -> None:
        place = self.currentIndex()
        row, index = self._line_start or (None, 0)
        self._line_start = None
        self.go_to(place.row() + 1, index if row == place.row() else place.column())
