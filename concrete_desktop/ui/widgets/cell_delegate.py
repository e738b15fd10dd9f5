"""Painting a table's cells, with each column's numbers lined up on their decimal points."""

from functools import cache
from typing import Any

from PySide6.QtCore import QRect, Qt, Slot
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionFocusRect,
    QStyleOptionViewItem,
    QTableView,
)

from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.widgets.decimals import decimals_of
from concrete_desktop.ui.widgets.table_model import RIGHT, CellLook, Index, TableModel

SAMPLED_ROWS = 30  # from which a column's width and decimals are judged
MARGIN = theme.TIGHT  # on either side of a cell's text

_SELECTED = QStyle.StateFlag.State_Selected.value
_FOCUSED = QStyle.StateFlag.State_HasFocus.value
_ENABLED = QStyle.StateFlag.State_Enabled.value
_ONE_LINE = Qt.TextFlag.TextSingleLine.value
_WRAPPED = Qt.TextFlag.TextWordWrap.value


class CellDelegate(QStyledItemDelegate):
    """It draws the text itself, which takes a quarter of the time that Qt's style does."""

    def __init__(self, view: QTableView, model: TableModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._longest_decimals: dict[int, str] = {}
        model.modelReset.connect(self._forget)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell: Any = option  # whose fields PySide's stubs lack
        state = cell.state.value  # a number is quicker to test than Python's flags
        area = cell.rect
        look = self._model.look(index.row(), index.column())
        if look.fill:
            # Selected, a marked cell is a shade of its own colour, which says more than blue.
            painter.fillRect(area, _deeper(look.fill) if state & _SELECTED else _colour(look.fill))
        elif state & _SELECTED:
            painter.fillRect(area, cell.palette.highlight())
        inside = area.adjusted(MARGIN, 0, -MARGIN, 0)
        if look.icon:
            _paint_icon(painter, inside, look.icon)
        if look.text:
            if state & _ENABLED:
                painter.setPen(_colour(look.ink or theme.now.ink))
            else:
                painter.setPen(cell.palette.color(QPalette.ColorRole.Text))
            painter.setFont(self._font(look))
            self._write(painter, inside, look, index.column())
        if state & _FOCUSED:
            self._frame(painter, cell)

    def _font(self, look: CellLook) -> QFont:
        font = self._view.font()
        if look.is_bold or look.is_struck:
            font = QFont(font)
            font.setBold(look.is_bold)
            font.setStrikeOut(look.is_struck)
        return font

    def _write(self, painter: QPainter, area: QRect, look: CellLook, column: int) -> None:
        text = look.text
        alignment = look.alignment.value
        if self._view.wordWrap():
            painter.drawText(area, alignment | _WRAPPED, text)
            return
        metrics = painter.fontMetrics()
        spare = area.width() - metrics.horizontalAdvance(text)
        if spare < 0 and look.may_be_elided:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        elif spare < 0:
            area.adjust(-MARGIN, 0, MARGIN, 0)
        elif look.alignment is RIGHT and (lacking := self._lacking_decimals(text, column)):
            area.adjust(0, 0, -min(metrics.horizontalAdvance(lacking), spare), 0)
        painter.drawText(area, alignment | _ONE_LINE, text)

    def _lacking_decimals(self, text: str, column: int) -> str:
        own = decimals_of(text)
        if own is None:
            return ""
        if column not in self._longest_decimals:
            self._longest_decimals[column] = self._longest_at_top(column)
        if len(own) > len(self._longest_decimals[column]):
            self._longest_decimals[column] = own
            self._view.viewport().update()
        return self._longest_decimals[column][len(own) :]

    def _longest_at_top(self, column: int) -> str:
        found = map(decimals_of, sampled_texts(self._model, column))
        return max(filter(None, found), key=len, default="")

    def _frame(self, painter: QPainter, cell: Any) -> None:
        frame: Any = QStyleOptionFocusRect()
        frame.rect = cell.rect
        frame.palette = cell.palette
        frame.state = cell.state | QStyle.StateFlag.State_KeyboardFocusChange
        element = QStyle.PrimitiveElement.PE_FrameFocusRect
        self._view.style().drawPrimitive(element, frame, painter, self._view)

    @Slot()
    def _forget(self) -> None:
        self._longest_decimals.clear()


def sampled_texts(model: TableModel, column: int) -> list[str]:
    return [model.look(row, column).text for row in range(min(model.rowCount(), SAMPLED_ROWS))]


def _paint_icon(painter: QPainter, area: QRect, icon: QIcon) -> None:
    """At the left of `area`, which is narrowed to what remains."""
    icon.paint(painter, QRect(area.left(), area.top(), icons.SIZE, area.height()))
    area.adjust(icons.SIZE + MARGIN, 0, 0, 0)


@cache
def _colour(name: str) -> QColor:
    return QColor(name)


@cache
def _deeper(name: str) -> QColor:
    fill = QColor(name)
    if fill.lightness() < 128:
        return fill.lighter(140)
    return QColor.fromHsv(fill.hue(), min(2 * fill.saturation(), 255), fill.darker(104).value())
