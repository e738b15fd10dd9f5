"""Lining up a column's numbers on their decimal points."""

import re
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Slot
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

# One number, perhaps with a sign before it and a unit after it.
_NUMBER = re.compile(r"[-+−±<>≤≥ ]*\d[\d,]*(\.\d+)?( ?[^\d\s]{1,6})?")
_SAMPLED_ROWS = 30


def is_number(cell: object) -> bool:
    return isinstance(cell, float | int) or bool(_NUMBER.fullmatch(str(cell)))


def _decimals(text: str) -> str | None:
    """The point and a 0 for each digit after it, or None if the text is no number."""
    number = _NUMBER.fullmatch(text)
    return re.sub(r"\d", "0", number[1] or "") if number else None


def _keep_mark(cell: Any) -> None:
    """A marked cell that is selected is a shade of its own colour, which says more than blue."""
    selected = QStyle.StateFlag.State_Selected
    if cell.state & selected and cell.backgroundBrush.style() != Qt.BrushStyle.NoBrush:
        fill = cell.backgroundBrush.color()
        cell.backgroundBrush = QBrush(_deeper(fill))
        cell.state &= ~selected


def _deeper(fill: QColor) -> QColor:
    if fill.lightness() < 128:
        return fill.lighter(140)
    return QColor.fromHsv(fill.hue(), min(2 * fill.saturation(), 255), fill.darker(104).value())


class DecimalDelegate(QStyledItemDelegate):
    """In a column that is aligned to the right, it leaves room for the decimals that one lacks."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view
        self._longest: dict[int, str] = {}
        view.model().modelReset.connect(self._forget)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        cell: Any = QStyleOptionViewItem(option)  # whose fields PySide's stubs lack
        self.initStyleOption(cell, index)
        _keep_mark(cell)
        text: str = cell.text
        if indent := self._indent(cell, text, index.column()):
            # First the whole cell's ground, and then its text in a narrower cell.
            cell.text = ""
            self._draw(cell, painter)
            cell.text = text
            cell.rect = cell.rect.adjusted(0, 0, -indent, 0)
            cell.backgroundBrush = QBrush()
            cell.state &= QStyle.StateFlag.State_Enabled | QStyle.StateFlag.State_Active
        self._draw(cell, painter)

    def _draw(self, cell: QStyleOptionViewItem, painter: QPainter) -> None:
        style = self._view.style()
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, self._view)

    def _indent(self, cell: Any, text: str, column: int) -> int:
        is_right = cell.displayAlignment & Qt.AlignmentFlag.AlignRight
        own = _decimals(text) if is_right else None
        if own is None:
            return 0
        if column not in self._longest:
            self._longest[column] = self._longest_at_top(column)
        if len(own) > len(self._longest[column]):
            self._longest[column] = own
            self._view.viewport().update()
        lacking = self._longest[column][len(own) :]
        if not lacking:
            return 0
        width_of = cell.fontMetrics.horizontalAdvance
        room = cell.rect.width() - width_of(text) - 2 * self._margin()
        return int(max(min(width_of(lacking), room), 0))

    def _longest_at_top(self, column: int) -> str:
        model = self._view.model()
        rows = range(min(model.rowCount(), _SAMPLED_ROWS))
        found = (_decimals(str(model.index(row, column).data() or "")) for row in rows)
        return max(filter(None, found), key=len, default="")

    def _margin(self) -> int:
        """As Qt leaves beside a cell's text."""
        return self._view.style().pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 1

    @Slot()
    def _forget(self) -> None:
        self._longest.clear()
