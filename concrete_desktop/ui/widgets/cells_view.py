"""A read-only table that stays quick with any number of rows."""

import html
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from concrete_desktop.messages import tr
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.decimals import DecimalDelegate, is_number
from concrete_desktop.ui.widgets.saving import save_table

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WIDEST_COLUMN = 360
_NARROWEST_WORDS = 70  # to which a column of words gives way, before the table scrolls sideways
_SAMPLED_ROWS = 30


@dataclass(frozen=True)
class Mark:
    """A cell's colour, with words that say why."""

    fill: str
    reason: object
    sign: str = ""  # for those who cannot tell the colours apart


Marks = dict[tuple[int, int | None], Mark]  # None: the whole row


def tooltip(text: object) -> str:
    """Tooltips are read as markup, so the text is escaped."""
    return f"<p>{'<br>'.join(map(html.escape, str(text).splitlines()))}</p>"


class Cells(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.headers: Sequence[object] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.row_names: Sequence[object] = ()
        self.marks: Marks = {}
        self.figures: Collection[int] = ()  # the columns that are aligned to the right

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        names = self.headers if orientation == Qt.Orientation.Horizontal else self.row_names
        if role == Role.TextAlignmentRole and names is self.headers and section in self.figures:
            return _RIGHT
        if role != Role.DisplayRole or not 0 <= section < len(names):
            return None
        # A unit goes under its name, so that more columns fit.
        if names is not self.headers:
            return str(names[section])
        gap = self._gap(section)
        return gap + str(names[section]).replace(" (", f"\n{gap}(", 1)

    def _gap(self, column: int) -> str:
        """It keeps words clear of the figure before them."""
        return "   " if column - 1 in self.figures and column not in self.figures else ""

    def data(self, index: Index, role: int = 0) -> object:
        if not index.isValid():
            return None
        if role == Role.DisplayRole:
            cell = self.rows[index.row()][index.column()]
            return self._gap(index.column()) + cell if isinstance(cell, str) else f"{cell:.8g}"
        if role == Role.TextAlignmentRole and index.column() in self.figures:
            return _RIGHT
        if role not in (Role.BackgroundRole, Role.ToolTipRole):
            return None
        mark = self.marks.get((index.row(), index.column())) or self.marks.get((index.row(), None))
        if role == Role.BackgroundRole:
            return QColor(mark.fill) if mark else None
        return tooltip(mark.reason if mark else self.data(index))


class CellsView(QTableView):
    def __init__(self, *, whole_rows: bool = False, cells: type[Cells] = Cells) -> None:
        super().__init__()
        self.cells = cells(self)
        self.setModel(self.cells)
        self.setItemDelegate(DecimalDelegate(self))
        self._widths: list[int] = []
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.GAP)
        if whole_rows:
            self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
            self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.use_header(self.horizontalHeader(), stretched=whole_rows)

    def use_header(self, header: QHeaderView, *, stretched: bool) -> None:
        self.setHorizontalHeader(header)
        header.setResizeContentsPrecision(_SAMPLED_ROWS)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(stretched)

    def offer_saving(self, title: str) -> None:
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Save table…"), lambda: self.save(title))

    def save(self, title: str) -> None:
        cells = self.cells
        headers = [str(header) for header in cells.headers]
        rows = cells.rows
        if cells.row_names:
            headers.insert(0, title)
            rows = [[str(name), *line] for name, line in zip(cells.row_names, rows, strict=True)]
        save_table(self, title, (headers, rows))

    def fill(
        self,
        headers: Sequence[object],
        rows: Sequence[Sequence[Cell]],
        row_names: Sequence[object] = (),
        marks: Marks | None = None,
        figures: Collection[int] | None = None,
    ) -> None:
        """`figures` are the columns of numbers. Without it, they are told from the first rows."""
        cells = self.cells
        cells.beginResetModel()
        cells.headers = headers
        cells.rows = rows
        cells.row_names = row_names
        cells.marks = marks or {}
        cells.figures = _columns_of_numbers(rows) if figures is None else figures
        cells.endResetModel()
        self.verticalHeader().setVisible(bool(row_names))
        header = self.horizontalHeader()
        wanted = (
            max(self.sizeHintForColumn(column), header.sectionSizeHint(column)) + theme.GAP
            for column in range(len(headers))
        )
        self._widths = [min(width, _WIDEST_COLUMN) for width in wanted]
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()

    def _fit_columns(self) -> None:
        """The widest words are cut short if that makes the table fit. A tooltip has them whole."""
        header = self.horizontalHeader()
        room = self.viewport().width()
        least = [
            width
            if column in self.cells.figures
            else min(width, max(header.sectionSizeHint(column), _NARROWEST_WORDS))
            for column, width in enumerate(self._widths)
        ]
        widths = self._widths
        if sum(least) <= room:
            limit = _WIDEST_COLUMN
            while sum(widths) > room:
                limit -= 1
                widths = [
                    max(min(width, limit), floor)
                    for width, floor in zip(widths, least, strict=True)
                ]
        for column, width in enumerate(widths):
            header.resizeSection(column, width)


def _columns_of_numbers(rows: Sequence[Sequence[Cell]]) -> set[int]:
    found = set()
    sample = [rows[n] for n in range(min(len(rows), _SAMPLED_ROWS))]
    for column, cells in enumerate(zip(*sample, strict=False)):
        filled = [cell for cell in cells if cell not in ("", "–")]
        if 2 * sum(map(is_number, filled)) > len(filled):
            found.add(column)
    return found


def error_mark(reason: object) -> Mark:
    return Mark(theme.now.error_fill, reason, "!")


def warning_mark(reason: object) -> Mark:
    return Mark(theme.now.warning_fill, reason, "?")
