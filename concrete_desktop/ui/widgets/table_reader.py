"""Reading a file or copied cells, and matching their columns, away from the window's thread."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QApplication

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.table_choices import TableChoices
from concrete_desktop.messages import msg
from concrete_desktop.tables.headers.choices import with_choices
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.jobs import JobRunner

Refine = Callable[[Table, list[Column]], list[Column]]  # the proposed columns, in a worker


@dataclass(frozen=True)
class Opened:
    table: Table
    proposed: list[Column]
    encoding: str | None = None  # that the user chose
    as_detected: Table | None = None  # before the user chose an encoding


class TableReader(QObject):
    reading = Signal()
    opened = Signal(object)  # an Opened
    failed = Signal(object)  # a Message

    def __init__(
        self,
        parent: QObject,
        remembered: Remembered,
        vocabulary: Vocabulary = LAB_VOCABULARY,
        refine: Refine | None = None,
    ) -> None:
        super().__init__(parent)
        self._choices = TableChoices(remembered, vocabulary)
        self._vocabulary = vocabulary
        self._refine = refine
        self._runner = JobRunner(self)
        self._loader = JobRunner(self)
        self._runner.succeeded.connect(self._offer)
        self._runner.failed.connect(self.failed)

    def warm_up(self) -> None:
        """Loads pandas, which a table of tests needs, while the user looks for the file."""
        if self._vocabulary is LAB_VOCABULARY:
            self._loader.start(lambda _: importlib.import_module("pandas"))

    def open_file(self, path: Path) -> None:
        self._start(partial(read_table, path, vocabulary=self._vocabulary))

    def paste(self) -> None:
        text = QApplication.clipboard().text()
        if len(text.strip().splitlines()) < 2:
            self.failed.emit(msg("Copy the cells with their header row first, then paste."))
        else:
            self._start(partial(pasted_table, text, self._vocabulary))

    def reopen(self, file: Opened, sheet: str | None, encoding: str | None) -> None:
        assert file.table.path is not None
        read = partial(read_table, file.table.path, sheet, encoding, self._vocabulary)
        self._start(read, encoding, (file.as_detected or file.table) if encoding else None)

    def cancel(self) -> None:
        self._runner.cancel()

    def settled(self, opened: Opened) -> tuple[Table, list[Column]]:
        """With what the user chose before for these headers."""
        choices = self._choices.of(opened.table)
        return with_choices(opened.table, opened.proposed, choices, self._vocabulary)

    def _start(
        self,
        read: Callable[[], Table],
        encoding: str | None = None,
        as_detected: Table | None = None,
    ) -> None:
        def work(_: object) -> Opened:
            table = read()
            columns = match_columns(table, self._vocabulary)
            if self._refine is not None:
                columns = self._refine(table, columns)
            return Opened(table, columns, encoding, as_detected)

        self.reading.emit()
        self._runner.start(work)

    @Slot(object)
    def _offer(self, opened: Opened) -> None:
        table = opened.table
        encoding = self._choices.of(table).encoding
        if encoding and table.path and table.separator and not opened.encoding:
            self.reopen(opened, None, encoding)
        else:
            self.opened.emit(opened)
