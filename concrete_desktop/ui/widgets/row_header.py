"""The names of a table's rows, measured once and not at every change of the layout."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QHeaderView, QTableView

from concrete_desktop.ui.widgets.cell_delegate import SAMPLED_ROWS

_MARGINS = "00"  # as wide as the room around a name


class RowHeader(QHeaderView):
    def __init__(self, table: QTableView) -> None:
        super().__init__(Qt.Orientation.Vertical, table)
        self._width = 0
        self.setSectionsClickable(True)
        self.setHighlightSections(True)
        self.setDefaultSectionSize(table.verticalHeader().defaultSectionSize())

    def fit(self, names: Sequence[object], sign: str = "") -> None:
        """To the first and the last names, with room for a `sign` before them."""
        rows = range(len(names))
        sample = (names[row] for row in {*rows[:SAMPLED_ROWS], *rows[-SAMPLED_ROWS:]})
        font = self.font()
        font.setBold(self.highlightSections())  # as the current row's name is
        width_of = QFontMetrics(font).horizontalAdvance
        width = max((width_of(f"{sign}{name}{_MARGINS}") for name in sample), default=0)
        if width != self._width:
            self._width = width
            self.geometriesChanged.emit()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(self._width, self.defaultSectionSize())
