"""The ledger itself: typing pours and results, and mending what cannot be read."""

from datetime import date

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.keeping.editing import (
    MOST_CELLS,
    found_row,
    new_pour,
    pasted,
    typed,
)
from concrete_desktop.production.keeping.ledger import Edit
from concrete_desktop.production.review import Review
from concrete_desktop.tables.files.export import tab_separated
from concrete_desktop.tables.finding import Finding, LikeFindings, as_sentence
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.ledger_grid import LedgerGrid
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import PAGE_MARGINS
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, caption, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView, Mark, Marks, error_mark, warning_mark

_MOST_LINES = 4  # of findings. More scroll


class LedgerPage(QWidget):
    lot_wanted = Signal(object)  # the selected rows

    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__()
        self.open = ledger
        self._listed: list[LikeFindings] = []
        self._shown_key = ""
        self.answer = Answer()
        self.grid = LedgerGrid()
        self.banner = Banner()
        self.search = QLineEdit()
        self.search.setFixedWidth(160)
        self.findings = CellsView(whole_rows=True)
        self.findings.horizontalHeader().hide()
        self.undo_button = button(tr("Undo"), self._undo, icon="undo")
        self.redo_button = button(tr("Redo"), self._redo, icon="redo")
        bar = row(
            button(tr("&New pour"), self.add_pour, "primary", "add"),
            button(tr("E&xclude or restore"), self._exclude),
            button(tr("&Judge as a lot"), self._ask_for_lot),
            self.undo_button,
            self.redo_button,
            STRETCH,
            caption(tr("Fin&d:"), self.search),
            self.search,
        )
        keys = label(tr("Tab: right  ·  Enter: down  ·  Every entry is saved"), "muted")
        top = row((self.answer, 1), keys)
        layout = column(top, bar, (self.grid, 1), self.findings, self.banner)
        layout.setContentsMargins(*PAGE_MARGINS)
        self.setLayout(layout)
        self.setFocusProxy(self.grid)
        self._add_shortcuts()
        self.grid.cells.typed.connect(self._take_cell)
        self.search.returnPressed.connect(self._find)
        self.findings.clicked.connect(self._go_to_finding)
        self.findings.activated.connect(self._go_to_finding)
        ledger.leaving.connect(self.grid.end_entry)
        ledger.opened.connect(self._show_ledger)
        ledger.opened.connect(self.search.clear)
        ledger.changed.connect(self._show_ledger)
        ledger.reviewed.connect(self._show_review)

    def _add_shortcuts(self) -> None:
        for key, action in (
            ("Ctrl+N", self.add_pour),
            ("Ctrl+F", self.search.setFocus),
            ("Ctrl+Z", self._undo),
            ("Ctrl+Y", self._redo),
            ("Ctrl+Shift+Z", self._redo),
        ):
            QShortcut(QKeySequence(key), self, action)
        standard = QKeySequence.StandardKey
        for own, action in (
            (standard.Paste, self.paste),
            (standard.Copy, self._copy),
            (standard.Delete, self._clear),
        ):
            QShortcut(own, self.grid, action).setContext(Qt.ShortcutContext.WidgetShortcut)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_ledger()
        self._show_review()

    def go_to(self, row: int, index: int) -> None:
        self.grid.go_to(row, index)
        self.grid.setFocus()

    def add_pour(self) -> None:
        self.grid.end_entry()
        if self.open.ledger:
            review = self.open.review
            is_old = review is not None and review.pours.is_dated and not review.is_current
            edits, cell = new_pour(self.open.ledger, None if is_old else date.today())
            self._edit(edits)
            self.go_to(*cell)

    @Slot()
    def _show_ledger(self) -> None:
        self.setEnabled(self.open.ledger is not None)
        if self.open.ledger and self.isVisible():
            self.grid.show_ledger(self.open.ledger)
            self.undo_button.setEnabled(self.open.can_undo)
            self.redo_button.setEnabled(self.open.can_redo)
            if self._shown_key != self.open.key:
                self._shown_key = self.open.key
                self.grid.show_marks({})
                self.grid.go_to(len(self.open.ledger.table.rows) - 1, 0)

    @Slot()
    def _show_review(self) -> None:
        if not self.isVisible():
            return
        review = self.open.review
        if review is None:
            self.answer.say()
        elif review.fault_count:
            words = tr("Cells that cannot be used: {count:,}.", count=review.fault_count)
            self.answer.say(words, tone="error")
        else:
            self.answer.say(review.pours.summary())
        self.grid.show_marks(_cell_marks(review) if review else {})
        self._list_findings(review.like_findings if review else [])

    def _list_findings(self, findings: list[LikeFindings]) -> None:
        self._listed = findings
        marks: Marks = {(line, None): _mark(each.first) for line, each in enumerate(findings)}
        self.findings.fill(
            [""], [[as_sentence(each, capital=True)] for each in findings], marks=marks
        )
        line_height = self.findings.verticalHeader().defaultSectionSize()
        height = min(len(findings), _MOST_LINES) * line_height + 2 * self.findings.frameWidth()
        if height != self.findings.maximumHeight():
            self.findings.setFixedHeight(height)
            self.findings.setVisible(bool(findings))
            QTimer.singleShot(0, self, lambda: self.grid.scrollTo(self.grid.currentIndex()))

    @Slot(int, int, str)
    def _take_cell(self, row: int, index: int, text: str) -> None:
        assert self.open.ledger is not None
        self._edit([typed(self.open.ledger, row, index, text)])

    def _edit(self, edits: list[Edit]) -> None:
        with self.banner.catching():
            self.open.edit(edits)

    def paste(self) -> None:
        place = self.grid.currentIndex()
        if self.open.ledger and place.isValid():
            with self.banner.catching():
                text = QApplication.clipboard().text()
                self.open.edit(pasted(self.open.ledger, place.row(), place.column(), text))

    def _copy(self) -> None:
        rows = self.grid.cells.rows
        ranges = self.grid.selectionModel().selection().toList()[:1]
        for block in ranges:
            lines = rows[block.top() : block.bottom() + 1]
            cells = [line[block.left() : block.right() + 1] for line in lines]
            QApplication.clipboard().setText(tab_separated(cells))

    def _clear(self) -> None:
        rows = self.grid.cells.rows
        cells = [
            (row, index)
            for block in self.grid.selectionModel().selection().toList()
            for row in range(block.top(), block.bottom() + 1)
            for index in range(block.left(), block.right() + 1)
            if rows[row][index] != ""
        ]
        if len(cells) > MOST_CELLS:
            self.banner.say(tr("Clear at most {most:,} cells at once.", most=MOST_CELLS))
        else:
            self._edit([Edit(row, index) for row, index in cells])

    def _undo(self) -> None:
        with self.banner.catching():
            self.open.undo()

    def _redo(self) -> None:
        with self.banner.catching():
            self.open.redo()

    def _selected_rows(self) -> list[int]:
        self.grid.end_entry()
        return [row for row in self.grid.selected_rows() if row < len(self.grid.cells.rows) - 1]

    def _exclude(self) -> None:
        self._edit([Edit(row, None) for row in self._selected_rows()])
        self.grid.setFocus()

    def _ask_for_lot(self) -> None:
        if len(rows := self._selected_rows()) > 1:
            self.lot_wanted.emit(rows)
        else:
            self.banner.say(tr("Select the lot's rows first, with Shift or Ctrl."), "info")

    @Slot()
    def _find(self) -> None:
        place = self.grid.currentIndex()
        if self.open.ledger:
            row = found_row(self.open.ledger, self.search.text(), place.row())
            self.banner.say(tr("No row has that.") if row is None else None, "info")
            if row is not None:
                self.go_to(row, max(place.column(), 0))

    @Slot()
    def _go_to_finding(self) -> None:
        if cell := self._listed[self.findings.currentIndex().row()].first.cell:
            self.go_to(cell[0], cell[1] or 0)


def _mark(finding: Finding) -> Mark:
    if finding.is_routine:
        return Mark(theme.now.info_fill, finding.message)
    return (error_mark if finding.left_out else warning_mark)(finding.message)


def _cell_marks(review: Review) -> Marks:
    """A cell's first finding is its most serious."""
    marks: Marks = {each.cell: _mark(each) for each in reversed(review.findings) if each.cell}
    aside = Mark(theme.now.left_out_fill, tr("Not standard-cured, and so left out."), "×")
    return marks | {(row, None): aside for row in review.pours.field_cured}
