"""A table's header that shows what each column holds, and changes it on a click."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Slot
from PySide6.QtGui import QColor, QHelpEvent, QKeySequence, QMouseEvent, QPainter, QShortcut
from PySide6.QtWidgets import QHeaderView, QMenu, QToolTip

from concrete_desktop.messages import tr
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.widgets.basic import as_html
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.column_matches import ColumnMatches

_LINES = 3  # the user's name for the column, what it holds, and its unit
_ARROW = 12
_SIGN = "?"  # of a doubt, for those who cannot tell the colours apart
_BESIDE_THE_COLUMNS = 120  # of the window's width: the rows' numbers, a scroll bar and margins
_PLAIN_COLUMN = 100
_NARROWEST_NAME = 80
_WIDEST_NAME = 200
_WIDEST_TITLE = 130  # a wider one runs on into the unit's line


class MatchHeader(QHeaderView):
    """The user's columns are the view's last ones. Any before them have a plain header."""

    def __init__(self, view: CellsView, matches: ColumnMatches) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self._matches = matches
        self._pressed: int | None = None
        self._name_widths: dict[tuple[int, int], int] = {}
        self._texts: dict[int, tuple[str, str, str]] = {}
        self._arrow = icons.picture("down", size=_ARROW)
        self.menu = QMenu(self)
        keys = QShortcut(QKeySequence("Alt+Down"), view, self._open_current)
        keys.setContext(Qt.ShortcutContext.WidgetShortcut)
        matches.shown.connect(self._refresh)

    def open_menu(self, section: int) -> None:
        if (index := self._index_of(section)) is not None:
            self._matches.fill_menu(self.menu, index)
            corner = QPoint(max(self.sectionViewportPosition(section), 0), self.height())
            self.menu.popup(self.mapToGlobal(corner))

    def sectionSizeFromContents(self, section: int) -> QSize:
        metrics = self.fontMetrics()
        height = _LINES * metrics.height() + 2 * theme.TIGHT
        if (index := self._index_of(section)) is None:
            return super().sectionSizeFromContents(section).expandedTo(QSize(0, height))
        name, match = self._widths(index)
        return QSize(max(min(name, self._widest_name()), match), height)

    def paintSection(self, painter: QPainter, area: QRect, section: int) -> None:
        if (index := self._index_of(section)) is None:
            super().paintSection(painter, area, section)
            return
        column = self._matches.columns[index]
        fill, name_colour, match_colour = self._colours(index)
        painter.save()
        painter.setFont(self.font())
        painter.fillRect(area, QColor(theme.now.paper))
        painter.fillRect(area.adjusted(0, 0, -1, -1), QColor(fill))
        height = self.fontMetrics().height()
        line = QRect(area.left(), area.top() + theme.TIGHT, area.width(), height)
        line.adjust(theme.TIGHT, 0, -theme.TIGHT - 1, 0)
        name, title, unit = self._lines(index)
        # A set's columns differ only in their last letters.
        cut = Qt.TextElideMode.ElideMiddle if column.piece else Qt.TextElideMode.ElideRight
        painter.setPen(QColor(name_colour))
        self._write(painter, section, line, name, cut)
        painter.setPen(QColor(match_colour))
        self._write(painter, section, line.translated(0, height), title)
        last = line.translated(0, 2 * height).adjusted(0, 0, -_ARROW, 0)
        if self._matches.doubt_about(index):
            unit = f"{_SIGN} {unit}"
        self._write(painter, section, last, unit)
        painter.drawPixmap(last.right() + 2, last.center().y() - _ARROW // 2 + 1, self._arrow)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint().x()
        grip = theme.GAP  # where a drag changes a column's width
        sections = {self.logicalIndexAt(place - grip), self.logicalIndexAt(place + grip)}
        self._pressed = sections.pop() if len(sections) == 1 else None
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._pressed == self.logicalIndexAt(event.position().toPoint()):
            self.open_menu(self._pressed)
        self._pressed = None

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            index = self._index_of(self.logicalIndexAt(event.pos()))
            if index is not None:
                QToolTip.showText(event.globalPos(), as_html(self._explanation(index)), self)
                return True
        return super().viewportEvent(event)

    def _index_of(self, section: int) -> int | None:
        """Among the user's columns. The view may still show the table before theirs."""
        headers = self._view.cells.headers
        columns = self._matches.columns
        index = section - (len(headers) - len(columns))
        is_theirs = 0 <= section < len(headers) and index >= 0
        return index if is_theirs and headers[section] == columns[index].header else None

    def _colours(self, index: int) -> tuple[str, str, str]:
        """Of the ground, the user's name and the match."""
        now = theme.now
        if self._matches.doubt_about(index):
            return now.warning_fill, now.ink, now.warning_text
        if self._matches.columns[index].is_used:
            return now.info_fill, now.ink, now.accent
        return now.faint, now.muted, now.muted

    def _lines(self, index: int) -> tuple[str, str, str]:
        if index not in self._texts:
            column = self._matches.columns[index]
            self._texts[index] = " ".join(column.header.split()), *self._wrapped(column)
        return self._texts[index]

    def _widths(self, index: int) -> tuple[int, int]:
        """That the user's name takes, and that the match does."""
        name, title, unit = self._lines(index)
        width_of = self.fontMetrics().horizontalAdvance
        match = max(width_of(title), width_of(f"{_SIGN} {unit}") + _ARROW)
        margins = 2 * theme.TIGHT + 1
        return width_of(name) + margins, match + margins

    def _widest_name(self) -> int:
        """The names are cut short only as far as lets the table fit the window."""
        key = self.window().width(), self.count()
        if key not in self._name_widths:
            widths = [self._widths(index) for index in range(len(self._matches.columns))]
            others = _PLAIN_COLUMN * (self.count() - len(widths)) + theme.GAP * len(widths)
            room = self.window().width() - _BESIDE_THE_COLUMNS - others
            fitting = (
                limit
                for limit in range(_WIDEST_NAME, _NARROWEST_NAME, -theme.GAP)
                if sum(max(min(name, limit), match) for name, match in widths) <= room
            )
            self._name_widths[key] = next(fitting, _NARROWEST_NAME)
        return self._name_widths[key]

    def _wrapped(self, column: Column) -> tuple[str, str]:
        title = str(column.title)
        rest = tr(column.unit_symbol)
        if self.fontMetrics().horizontalAdvance(title) > _WIDEST_TITLE and " " in title:
            words = title.split()
            half = (len(words) + 1) // 2
            title = " ".join(words[:half])
            rest = tr(", ").join(filter(None, [" ".join(words[half:]), rest]))
        return title, rest

    def _write(
        self,
        painter: QPainter,
        section: int,
        line: QRect,
        text: str,
        cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
    ) -> None:
        is_of_figures = section in self._view.cells.figures
        side = Qt.AlignmentFlag.AlignRight if is_of_figures else Qt.AlignmentFlag.AlignLeft
        painter.drawText(line, side, self.fontMetrics().elidedText(text, cut, line.width() + 1))

    def _explanation(self, index: int) -> str:
        column = self._matches.columns[index]
        lines = [
            column.header,
            str(column.title_with_unit),
            self._matches.doubt_about(index),
            tr("Click, or press Alt+Down in the column, to change what it holds or its unit."),
        ]
        return "\n".join(filter(None, lines))

    def _open_current(self) -> None:
        self.open_menu(self._view.currentIndex().column())

    @Slot()
    def _refresh(self) -> None:
        self._name_widths.clear()
        self._texts.clear()
        for section in range(self.count()):
            if self._index_of(section) is not None:
                wanted = self.sectionSizeHint(section)
                self.resizeSection(section, max(self.sectionSize(section), wanted))
        self.viewport().update()
