"""A read-only table that stays quick with any number of rows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView

from concrete_desktop.messages import tr
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cell_delegate import MARGIN, SAMPLED_ROWS, sampled_texts
from concrete_desktop.ui.widgets.decimals import is_number
from concrete_desktop.ui.widgets.row_header import RowHeader
from concrete_desktop.ui.widgets.saving import save_table
from concrete_desktop.ui.widgets.table_model import (
    INDENT,
    LEFT,
    RIGHT,
    ROOT,
    CellLook,
    Index,
    Role,
    TableModel,
)
from concrete_desktop.ui.widgets.table_view import TableView

_WIDEST_COLUMN = 360
_NARROWEST_WORDS = "2000-00-00 "  # to which words give way, before the table scrolls sideways


@dataclass(frozen=True)
class Mark:
    """A cell's colour, with words that say why."""

    fill: str
    reason: object
    sign: str = ""  # for those who cannot tell the colours apart


Marks = dict[tuple[int, int | None], Mark]  # None: the whole row


class CellsModel(TableModel):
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
            return RIGHT
        if role != Role.DisplayRole or not 0 <= section < len(names):
            return None
        # A unit goes under its name, so that more columns fit.
        if names is not self.headers:
            return str(names[section])
        indent = self._indent(section)
        return indent + str(names[section]).replace(" (", f"\n{indent}(", 1)

    def look(self, row: int, column: int) -> CellLook:
        cell = self.rows[row][column]
        text = self._indent(column) + cell if isinstance(cell, str) else f"{cell:.8g}"
        mark = self._mark(row, column)
        return CellLook(
            text, RIGHT if column in self.figures else LEFT, mark.fill if mark else None
        )

    def remark(self, row: int, column: int) -> object:
        mark = self._mark(row, column)
        return mark.reason if mark else self.look(row, column).text

    def _mark(self, row: int, column: int) -> Mark | None:
        return self.marks.get((row, column)) or self.marks.get((row, None))

    def _indent(self, column: int) -> str:
        return INDENT if column - 1 in self.figures and column not in self.figures else ""


class CellsView(TableView):
    def __init__(self, *, whole_rows: bool = False, cells: type[CellsModel] = CellsModel) -> None:
        super().__init__()
        self.cells = cells(self)
        self.row_header = RowHeader(self)
        self.setVerticalHeader(self.row_header)
        self.use_model(self.cells)
        self._widths: list[int] = []
        self.setHorizontalScrollMode(TableView.ScrollMode.ScrollPerPixel)
        if whole_rows:
            self.select_whole_rows()
        self.use_header(self.horizontalHeader(), stretched=whole_rows)

    def use_header(self, header: QHeaderView, *, stretched: bool) -> None:
        self.setHorizontalHeader(header)
        header.setResizeContentsPrecision(SAMPLED_ROWS)
        header.setHighlightSections(False)
        header.setDefaultAlignment(LEFT)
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
        self.row_header.setVisible(bool(row_names))
        self.fit_row_header()
        header = self.horizontalHeader()
        wanted = (
            max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
            for column in range(len(headers))
        )
        self._widths = [min(width, _WIDEST_COLUMN) for width in wanted]
        self._fit_columns()

    def fit_row_header(self) -> None:
        self.row_header.fit(self.cells.row_names)

    def sizeHintForColumn(self, column: int) -> int:
        """Qt's own would ask for every role of every sampled cell."""
        widths = map(self.fontMetrics().horizontalAdvance, set(sampled_texts(self.cells, column)))
        return max(widths, default=0) + 2 * MARGIN + 1  # with the grid's line

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()

    def _fit_columns(self) -> None:
        """The widest words are cut short if that makes the table fit. A tooltip has them whole."""
        header = self.horizontalHeader()
        room = self.viewport().width()
        narrowest = self.fontMetrics().horizontalAdvance(_NARROWEST_WORDS) + 2 * MARGIN
        least = [
            width
            if column in self.cells.figures
            else min(width, max(header.sectionSizeHint(column), narrowest))
            for column, width in enumerate(self._widths)
        ]
        spare = (room - sum(self._widths)) // max(len(self._widths), 1)
        can_fit = sum(least) <= room
        gap = min(max(spare, 0), theme.GAP) if can_fit else theme.GAP  # it gives way first
        widths = [width + gap for width in self._widths]
        if can_fit:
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
    sample = [rows[n] for n in range(min(len(rows), SAMPLED_ROWS))]
    for column, cells in enumerate(zip(*sample, strict=False)):
        filled = [cell for cell in cells if cell not in ("", "–")]
        if 2 * sum(map(is_number, filled)) > len(filled):
            found.add(column)
    return found


def error_mark(reason: object) -> Mark:
    return Mark(theme.now.error_fill, reason, "!")


def warning_mark(reason: object) -> Mark:
    return Mark(theme.now.warning_fill, reason, "?")
