"""What every table's model tells of a cell: its look, its tooltip and its text for editing."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from concrete_desktop.ui.widgets.basic import as_html

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRED = Qt.AlignmentFlag.AlignCenter
INDENT = "   "  # keeps words clear of a figure in the column before them

_NO_FLAGS = Qt.ItemFlag.NoItemFlags
_SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _SHOWN | Qt.ItemFlag.ItemIsEditable


class CellLook(NamedTuple):
    text: str
    alignment: Qt.AlignmentFlag = LEFT
    fill: str | None = None
    ink: str | None = None
    is_bold: bool = False
    is_struck: bool = False
    icon: QIcon | None = None
    may_be_elided: bool = True


class TableModel(QAbstractTableModel):
    """A cell is painted from one call of `look`. Qt's roles would cost seven calls into Python."""

    def look(self, row: int, column: int) -> CellLook:
        raise NotImplementedError

    def remark(self, row: int, column: int) -> object:
        """The words of the cell's tooltip, if it has one."""
        return None

    def entry(self, row: int, column: int) -> str | None:
        """The text that an editor starts with."""
        return None

    def is_editable(self, row: int, column: int) -> bool:
        return False

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _NO_FLAGS
        return _EDITABLE if self.is_editable(index.row(), index.column()) else _SHOWN

    def data(self, index: Index, role: int = 0) -> object:
        if not index.isValid():
            return None
        if role == Role.DisplayRole:
            return self.look(index.row(), index.column()).text
        if role == Role.EditRole:
            return self.entry(index.row(), index.column())
        if role == Role.ToolTipRole and (remark := self.remark(index.row(), index.column())):
            return as_html(remark)
        return None

    def announce_changes(self) -> None:
        """Of every cell. Unlike a reset, this leaves the cursor and an open editor alone."""
        if self.rowCount() and self.columnCount():
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)
