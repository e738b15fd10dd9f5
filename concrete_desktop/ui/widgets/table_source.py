"""Opening a table, and settling its sheet, encoding, decimal mark and column matches."""

import importlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QApplication, QCheckBox, QFormLayout, QWidget

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.tables.files.text import ENCODINGS
from concrete_desktop.tables.headers.choices import Choices, choices_of, with_choices
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from concrete_desktop.tables.layout.record_sheet import ALL_SHEETS
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Choice, boxed, button, column, label, row
from concrete_desktop.ui.widgets.column_matches import ColumnMatches


@dataclass(frozen=True)
class Opened:
    table: Table
    proposed: list[Column]
    encoding: str | None = None


def read_and_match(read: Callable[[], Table], vocabulary: Vocabulary = LAB_VOCABULARY) -> Opened:
    return Opened(table := read(), match_columns(table, vocabulary))


def copied_cells() -> str:
    if len((text := QApplication.clipboard().text()).strip().splitlines()) < 2:
        raise InputError(msg("Copy the cells with their header row first, then paste."))
    return text


class TableSource(QWidget):
    """A file that cannot be read leaves the table that is open as it was."""

    reading = Signal()
    opened = Signal(object)  # an Opened; whoever listens passes it to `accept`
    changed = Signal()
    failed = Signal(object)

    def __init__(self, remembered: Remembered, vocabulary: Vocabulary = LAB_VOCABULARY) -> None:
        super().__init__()
        self._remembered, self._vocabulary = remembered, vocabulary
        self.table: Table | None = None
        self._file: Opened | None = None  # while the table is as its file has it
        self._runner = JobRunner(self)
        self._loader = JobRunner(self)
        self.matches, self.sheet = ColumnMatches(vocabulary), Choice()
        self.encoding = Choice([("", tr("Detected")), *((name, name) for name in ENCODINGS)])
        self.encoding.setToolTip(tr("Change this if the headers look garbled."))
        self.mark = Choice(
            [("", tr("Detected")), (".", tr("Point (1.5)")), (",", tr("Comma (1,5)"))]
        )
        self.blank_is_none = QCheckBox(tr("A blank ingredient means none"))
        words = label(tr("Read as you chose before for these headers."), "info", wrap=True)
        self.recalled = boxed(row((words, 1), button(tr("Forget"), self._forget)))
        self._form = QFormLayout()
        self._form.setVerticalSpacing(3)
        self._form.addRow(tr("Sheet:"), self.sheet)
        self._form.addRow(tr("Text encoding:"), self.encoding)
        self._form.addRow(tr("Decimal mark:"), self.mark)
        if vocabulary is LAB_VOCABULARY:
            self._form.addRow(self.blank_is_none)
        heading = label(tr("What each column holds"), "heading")
        layout = column(heading, self.recalled, (self.matches, 1), self._form)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFixedWidth(500)
        self._runner.succeeded.connect(self._offer)
        self._runner.failed.connect(self.failed)
        self.sheet.activated.connect(self._read_again)
        self.encoding.activated.connect(self._take_encoding)
        for signal in (self.matches.changed, self.mark.activated, self.blank_is_none.clicked):
            signal.connect(self._take_choices)

    @property
    def columns(self) -> list[Column]:
        return self.matches.columns

    @property
    def file(self) -> Opened | None:
        return self._file

    def choose_file(self) -> None:
        if self._vocabulary is LAB_VOCABULARY:  # it loads while the user looks for the file
            self._loader.start(lambda _: importlib.import_module("pandas"))
        if path := dialogs.file_to_open(self, tr("Open a table"), dialogs.table_filter()):
            self.open_file(path)

    def open_file(self, path: Path, sheet: str | None = None, encoding: str | None = None) -> None:
        self._start(partial(read_table, path, sheet, encoding, self._vocabulary), encoding)

    def paste(self) -> None:
        try:
            self._start(partial(pasted_table, copied_cells(), self._vocabulary), None)
        except InputError as error:
            self.failed.emit(error.message)

    def settled(self, opened: Opened) -> tuple[Table, list[Column]]:
        choices = self._remembered.choices(opened.table, self._vocabulary)
        return with_choices(opened.table, opened.proposed, choices, self._vocabulary)

    def accept(self, opened: Opened) -> None:
        table, columns = self.settled(opened)
        self.show_table(table, columns, opened)

    def show_table(self, table: Table, columns: list[Column], file: Opened | None = None) -> None:
        self.table, self._file = table, file
        if file:
            options = [(name, name) for name in table.sheet_names]
            if table.blocks:
                options.insert(0, (ALL_SHEETS, tr("All sheets")))
            self.sheet.set_options(options, table.sheet)
            self.encoding.setCurrentIndex(self.encoding.findData(file.encoding or ""))
        self.matches.show_columns(columns)
        self.mark.setCurrentIndex(self.mark.findData(table.mark or ""))
        self.blank_is_none.setChecked(table.blank_is_none)
        self.recalled.setVisible(bool(file and choices_of(table, columns, file.proposed)))
        self._form.setRowVisible(self.sheet, bool(file and len(table.sheet_names) > 1))
        self._form.setRowVisible(self.encoding, bool(file and table.path and table.separator))
        self.changed.emit()

    def _start(self, read: Callable[[], Table], encoding: str | None) -> None:
        self.reading.emit()
        self._runner.start(
            lambda _: replace(read_and_match(read, self._vocabulary), encoding=encoding)
        )

    @Slot(object)
    def _offer(self, opened: Opened) -> None:
        table = opened.table
        encoding = self._remembered.choices(table, self._vocabulary).encoding
        if encoding and table.path and table.separator and not opened.encoding:
            self.open_file(table.path, None, encoding)
        else:
            self.opened.emit(opened)

    @Slot()
    def _take_encoding(self) -> None:
        """It is remembered for the headers as they were detected, garbled or not."""
        if self._file and (path := self._file.table.path):
            with suppress(InputError):
                detected = (
                    read_table(path, vocabulary=self._vocabulary)
                    if self._file.encoding
                    else self._file.table
                )
                earlier = self._remembered.choices(detected, self._vocabulary)
                chosen = replace(earlier, encoding=self.encoding.currentData() or None)
                self._remembered.keep_choices(detected, self._vocabulary, chosen)
            self._read_again()

    @Slot()
    def _read_again(self) -> None:
        if self._file and (path := self._file.table.path):
            self.open_file(
                path, self.sheet.currentData() or None, self.encoding.currentData() or None
            )

    @Slot()
    def _take_choices(self) -> None:
        assert self.table is not None
        mark, blank_is_none = self.mark.currentData() or None, self.blank_is_none.isChecked()
        self.table = replace(self.table, mark=mark, blank_is_none=blank_is_none)
        if self._file:
            with suppress(InputError):  # they still hold for this table
                choices = choices_of(self.table, self.columns, self._file.proposed)
                self._remember(choices)
        self.changed.emit()

    def _forget(self) -> None:
        if self._file:
            self._remember(Choices())
            self.accept(self._file)

    def _remember(self, choices: Choices) -> None:
        """Headers may read alike in two encodings, and then the encoding is kept beside them."""
        assert self.table is not None
        encoding = self._remembered.choices(self.table, self._vocabulary).encoding
        self._remembered.keep_choices(
            self.table, self._vocabulary, replace(choices, encoding=encoding)
        )
