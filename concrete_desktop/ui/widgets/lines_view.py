"""A table whose lines are named at the left, with a column of figures for each thing compared."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QHeaderView

from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cells_view import CellsModel, CellsView
from concrete_desktop.ui.widgets.table_model import CellLook, Role


class _Lines(CellsModel):
    chosen: int | None = None

    def look(self, row: int, column: int) -> CellLook:
        look = super().look(row, column)
        return look._replace(ink=theme.now.accent) if column == self.chosen else look

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation == Qt.Orientation.Horizontal and section == self.chosen:
            if role == Role.ForegroundRole:
                return QColor(theme.now.accent)
            if role == Role.FontRole:
                font = QFont()
                font.setUnderline(True)
                return font
        return super().headerData(section, orientation, role)


class LinesView(CellsView):
    """Its columns share the width equally. A chosen one shows by its ink, and is not filled."""

    cells: _Lines

    def __init__(self) -> None:
        super().__init__(cells=_Lines)
        self.setSelectionMode(CellsView.SelectionMode.NoSelection)
        self.setSelectionBehavior(CellsView.SelectionBehavior.SelectColumns)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setHighlightSections(False)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.TIGHT)

    def show_lines(self, headers: Sequence[object], lines: Mapping[str, Sequence[str]]) -> None:
        columns = range(len(headers))
        self.cells.chosen = None
        self.fill(headers, list(lines.values()), list(lines), figures=columns)
        # A figure is never cut short.
        widest = max(map(self.sizeHintForColumn, columns), default=0)
        self.horizontalHeader().setMinimumSectionSize(widest)
        self.updateGeometry()

    def mark_chosen(self, column: int) -> None:
        self.cells.chosen = column
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        """As tall as its lines."""
        return QSize(super().sizeHint().width(), self.height_for_rows(len(self.cells.rows)))
