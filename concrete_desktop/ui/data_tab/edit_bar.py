"""Editing the open table, with undo. The user's file is never written to."""

from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from concrete_desktop.datasets import editing
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import tr
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner, button, menu_button, row, without_margins
from concrete_desktop.ui.widgets.table_editor import TableEditor
from concrete_desktop.ui.widgets.table_reader import Opened, TableReader
from concrete_desktop.ui.widgets.table_source import TableSource

_MOST_STEPS = 100

State = tuple[Table, list[Column]]


class EditBar(QWidget):
    """The buttons. Their `table` and their `report` are for the page to place."""

    edited = Signal()  # just before each change

    def __init__(self, source: TableSource, remembered: Remembered) -> None:
        super().__init__()
        self._source = source
        self._past: deque[State] = deque(maxlen=_MOST_STEPS)
        self._future: list[State] = []
        self._joining: Opened | None = None
        self._reader = TableReader(self, remembered)
        self._joiner = JobRunner(self)
        self.table = TableEditor()
        self.report = Banner()
        self.undo = button(tr("Undo"), partial(self._step, self._past, self._future), icon="undo")
        self.redo = button(tr("Redo"), partial(self._step, self._future, self._past), icon="redo")
        add = button(tr("&Add a row"), self._add_row, icon="add")
        exclude = button(tr("E&xclude or include"), self._exclude)
        exclude.setToolTip(tr("The selected rows stay in the table, and are not trained on."))
        append = menu_button(
            tr("Appen&d"),
            (tr("Rows from a file…"), self._choose_file),
            (tr("Copied cells, with their headers"), self._reader.paste),
        )
        for each, keys in ((self.undo, "Ctrl+Z"), (self.redo, "Ctrl+Y")):
            each.setToolTip(keys)
            QShortcut(QKeySequence(keys), self, each.click)
        self.setLayout(without_margins(row(add, exclude, append, self.undo, self.redo)))
        self._reader.reading.connect(self._show_busy)
        self._reader.opened.connect(self._join)
        self._reader.failed.connect(self.report.say)
        self._joiner.succeeded.connect(self._take_appended)
        self._joiner.failed.connect(self.report.say)
        self.table.cells.typed.connect(self._type)
        source.changed.connect(self._show)

    def start_again(self) -> None:
        self._past.clear()
        self._future.clear()
        self._reader.cancel()
        self._joiner.cancel()
        self.report.say()
        self.table.fill([], [])

    def append_file(self, path: Path) -> None:
        self._reader.open_file(path)

    @property
    def _present(self) -> Table:
        assert self._source.table is not None
        return self._source.table

    def _change(self, table: Table, columns: list[Column] | None = None) -> None:
        self._past.append((self._present, self._source.columns))
        self._future.clear()
        self.edited.emit()
        self._source.show_table(table, columns or self._source.columns)

    def _step(self, taken: deque[State] | list[State], given: deque[State] | list[State]) -> None:
        """What was said about columns and cells since then stays said."""
        self.table.end_entry()
        if not taken:  # an entry that has just ended leaves nothing to redo
            return
        now = self._present
        own = self._source.columns
        given.append((now, own))
        table, columns = taken.pop()
        self.edited.emit()
        table = replace(table, mark=now.mark, blank_is_none=now.blank_is_none)
        self._source.show_table(table, own[: len(columns)] + columns[len(own) :])

    @Slot()
    def _show(self) -> None:
        self.report.say()
        if self._joiner.busy and self._joining:  # from the table as it was
            self._join(self._joining)
        self.table.show_table(self._present)
        self.undo.setEnabled(bool(self._past))
        self.redo.setEnabled(bool(self._future))

    @Slot(int, int, str)
    def _type(self, line: int, index: int, text: str) -> None:
        self._change(
            editing.with_cell(self._present, line, index, text, self._source.columns[index])
        )

    def _add_row(self) -> None:
        self.table.end_entry()
        with self.report.catching():
            self._change(editing.with_rows(self._present, [[""] * len(self._present.headers)]))
            self.table.setCurrentIndex(self.table.cells.index(len(self._present.rows) - 1, 0))
            self.table.setFocus()

    def _exclude(self) -> None:
        self.table.end_entry()
        if rows := self.table.selected_rows():
            self._change(editing.with_exclusion(self._present, rows))
        else:
            self.report.say(tr("Select a cell in each of the rows first."), "info")

    def _choose_file(self) -> None:
        if path := dialogs.file_to_open(self, tr("Append rows"), dialogs.table_filter()):
            self.append_file(path)

    @Slot()
    def _show_busy(self) -> None:
        self.report.say(tr("Reading…"), "info")

    @Slot(object)
    def _join(self, opened: Opened) -> None:
        self._joining = opened
        tables = self._present, self._source.columns, *self._reader.settled(opened)
        self._joiner.start(lambda _: editing.appended(*tables))

    @Slot(object)
    def _take_appended(self, joined: editing.Appended) -> None:
        began_from = self._present
        self.table.end_entry()
        if self._present is not began_from and self._joining:
            self._join(self._joining)
            return
        self._change(joined.table, joined.columns)
        self.report.say(joined.report, "info")
        self.table.scrollToBottom()
