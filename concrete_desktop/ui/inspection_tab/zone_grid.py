"""The grid of zones, made for typing without a mouse."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal, Slot
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QMenu,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from concrete_desktop.inspection.survey.entries import CHOICES, FIRST_SET_UP, READINGS, SERIES
from concrete_desktop.messages import tr
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.diagrams import direction_icon
from concrete_desktop.ui.inspection_tab.grid_sizer import GridSizer
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.zone_model import COLUMNS, ZoneModel
from concrete_desktop.ui.widgets.cell_delegate import CellDelegate
from concrete_desktop.ui.widgets.table_model import Index
from concrete_desktop.ui.widgets.typing_view import TypingView

Key = Qt.Key
_NEXT_KEYS = (Key.Key_Return, Key.Key_Enter, Key.Key_Tab, Key.Key_Space)
_ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)
_LONGEST_ENTRY = 20
_LONGEST_LIST = 200
_FRAME_WIDTH = 2


class _EntryDelegate(CellDelegate):
    """Frames the current cell, and hands the keys that end an entry back to the grid."""

    ending_key = Signal(object)
    reading_complete = Signal()

    def __init__(self, grid: "ZoneGrid") -> None:
        super().__init__(grid, grid.zones)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index == self._grid.currentIndex():
            colour = theme.now.accent if self._grid.hasFocus() else theme.now.muted
            painter.save()
            painter.setPen(QPen(QColor(colour), _FRAME_WIDTH, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(self._grid.visualRect(index).adjusted(1, 1, -1, -1))
            painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        editor.setMaxLength(_LONGEST_LIST if COLUMNS[index.column()] in SERIES else _LONGEST_ENTRY)
        if COLUMNS[index.column()] in READINGS:
            editor.textEdited.connect(self._check_reading)
        return editor

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and isinstance(editor, QLineEdit):
            key = event.key()
            place = editor.cursorPosition()
            within_text = (key == Key.Key_Left and place > 0) or (
                key == Key.Key_Right and place < len(editor.text())
            )
            within_text |= key == Key.Key_Space and self._grid.takes_a_space(editor.text())
            if key in (*_NEXT_KEYS, *_ARROWS, Key.Key_Backtab) and not within_text:
                self.ending_key.emit(event)
                return True
        return super().eventFilter(editor, event)

    @Slot(str)
    def _check_reading(self, text: str) -> None:
        if len(text := tidy(text)) == 2 and text.isdecimal():
            self.reading_complete.emit()


class ZoneGrid(TypingView):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self._survey = survey
        self._moved_by_itself = False
        self.zones = ZoneModel(survey, self)
        self.setModel(self.zones)
        delegate = _EntryDelegate(self)
        delegate.ending_key.connect(self._end_entry_with)
        delegate.reading_complete.connect(self._move_on)
        self.setItemDelegate(delegate)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setAccessibleName(tr("Zones"))
        self.setTabKeyNavigation(True)
        self.setCornerButtonEnabled(False)
        self._sizer = GridSizer(self, self.zones)
        self.clicked.connect(self._offer_options)
        survey.leaving.connect(self.end_entry)
        survey.member_switched.connect(self._sizer.fit)
        survey.member_switched.connect(self.go_to_next_blank)
        survey.recalculated.connect(self._sizer.fit)
        survey.cell_wanted.connect(self._go_to_entry)

    def takes_a_space(self, typed: str) -> bool:
        """Within the entry that is being typed. Elsewhere a space ends it."""
        name = self.zones.field(self.currentIndex())
        return name in SERIES or bool(name and self._survey.rules.takes_a_space(name, typed))

    def toggle_large_type(self) -> None:
        self._sizer.large = not self._sizer.large
        self._sizer.fit()
        self.scrollTo(self.currentIndex())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._sizer.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._sizer.fit()

    @Slot()
    def go_to_next_blank(self) -> None:
        """In the last zone if it is unfinished, or else in a new one."""
        row = self.zones.rowCount() - 1
        stops = self._wanted(row - 1) if row and not self.zones.result(row - 1).excluded else []
        cells = (self.zones.index(row - 1, column) for column in stops)
        if blank := next((c for c in cells if not c.data(Qt.ItemDataRole.EditRole)), None):
            self.setCurrentIndex(blank)
        else:
            self._start_row(row)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return False  # Tab moves between cells; Escape and the Alt keys leave the grid

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        index = self.currentIndex()
        moved_by_itself = self._moved_by_itself
        self._moved_by_itself = False
        name = self.zones.field(index) if index.isValid() else None
        if key in (Key.Key_Space, Key.Key_F2) and name in CHOICES:
            self._offer_options(index)
        elif key in _NEXT_KEYS:
            # Out of habit, people press Enter after a reading that has already moved on.
            if not moved_by_itself or self.zones.is_optional(index):
                self._step(1)
        elif key == Key.Key_Backtab:
            self._step(-1)
        elif key == Key.Key_Escape:
            QWidget.focusNextPrevChild(self.window(), True)
        elif key in (Key.Key_Delete, Key.Key_Backspace) and name not in CHOICES:
            if key == Key.Key_Backspace and not index.data(Qt.ItemDataRole.EditRole):
                self._step(-1)
            if self.zones.field(self.currentIndex()) not in CHOICES:
                self.zones.setData(self.currentIndex(), "")
        elif name in CHOICES and event.text().isalpha():
            self._cycle(index, str(name), event.text().casefold())
        else:
            if name in CHOICES and event.text().isdecimal():
                self._go_to_first_blank(index.row())  # the set-up stands as it is
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() or event.preeditString():
            self._moved_by_itself = False
        super().inputMethodEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._moved_by_itself = False
        super().mousePressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Typing on a result must not send the cursor to another zone."""

    @Slot(object)
    def _end_entry_with(self, event: QKeyEvent) -> None:
        self.end_entry()
        self.keyPressEvent(event)

    @Slot()
    def _move_on(self) -> None:
        self.end_entry()
        self._step(1)
        self._moved_by_itself = True

    def _step(self, way: int) -> None:
        row = self.currentIndex().row()
        column = self.currentIndex().column()
        stops = [stop for stop in self.zones.stops(row) if (stop - column) * way > 0]
        if way > 0 and COLUMNS[column] not in SERIES:  # one zone's spacings serve the member
            wanted = self._wanted(row)
            stops = [stop for stop in stops if stop in wanted or COLUMNS[stop] not in SERIES]
        if stops:
            self.setCurrentIndex(self.zones.index(row, stops[0 if way > 0 else -1]))
        elif way > 0 and row + 1 < self.zones.rowCount():
            self._start_row(row + 1)
        elif way < 0 and row > 0:
            self.setCurrentIndex(self.zones.index(row - 1, self._wanted(row - 1)[-1]))

    def _go_to_first_blank(self, row: int) -> None:
        cells = (self.zones.index(row, column) for column in self.zones.stops(row))
        blanks = (cell for cell in cells if not cell.data(Qt.ItemDataRole.EditRole))
        self.setCurrentIndex(next(blanks, self.currentIndex()))

    def _wanted(self, row: int) -> list[int]:
        cells = (self.zones.index(row, column) for column in self.zones.stops(row))
        return [cell.column() for cell in cells if not self.zones.is_optional(cell)]

    def _start_row(self, row: int) -> None:
        """A member's first zone starts at its set-up, to have it checked. Later ones inherit it."""
        stops = self.zones.stops(row)
        measured = (stop for stop in stops if COLUMNS[stop] not in FIRST_SET_UP)
        self.setCurrentIndex(self.zones.index(row, next(measured) if row > 0 else stops[0]))

    @Slot(int, str)
    def _go_to_entry(self, row: int, name: str) -> None:
        known = name in (*COLUMNS, "path") and self.zones.column_of(name) in self.zones.stops(row)
        column = self.zones.column_of(name) if known else self.zones.stops(row)[0]
        self.setCurrentIndex(self.zones.index(row, column))

    def _cycle(self, index: QModelIndex, name: str, letter: str) -> None:
        options = [option for option in CHOICES[name] if option.startswith(letter)]
        current = index.data(Qt.ItemDataRole.EditRole)
        if options:
            following = options.index(current) + 1 if current in options else 0
            self.zones.setData(index, options[following % len(options)])

    @Slot(QModelIndex)
    def _offer_options(self, index: QModelIndex) -> None:
        name = self.zones.field(index)
        if name is None or name not in CHOICES:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for option in CHOICES[name]:
            action = menu.addAction(tr(option), partial(self.zones.setData, index, option))
            if name == "direction":
                action.setIcon(direction_icon(option))
            if option == index.data(Qt.ItemDataRole.EditRole):
                menu.setActiveAction(action)
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
