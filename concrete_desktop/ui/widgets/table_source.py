"""The open table, and the choice of its sheet, encoding, decimal mark and column matches."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QCheckBox, QWidget

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.table_choices import TableChoices
from concrete_desktop.messages import InputError, tr
from concrete_desktop.tables.files.text import ENCODINGS
from concrete_desktop.tables.headers.choices import Choices, choices_of
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.record_sheet import ALL_SHEETS
from concrete_desktop.tables.table import Table
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Choice,
    boxed,
    button,
    caption,
    menu_button,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.column_matches import ColumnMatches
from concrete_desktop.ui.widgets.match_header import MatchHeader
from concrete_desktop.ui.widgets.question_panel import QuestionPanel
from concrete_desktop.ui.widgets.table_reader import Opened, Refine, TableReader


class TableSource(QWidget):
    """One line, to stand under the table that is given to `serve`.

    A file that cannot be read leaves the table that is open as it was.
    """

    reading = Signal()
    opened = Signal(object)  # an Opened; whoever listens passes it to `accept`
    changed = Signal()
    failed = Signal(object)

    def __init__(
        self,
        remembered: Remembered,
        vocabulary: Vocabulary = LAB_VOCABULARY,
        refine: Refine | None = None,
    ) -> None:
        super().__init__()
        self._choices = TableChoices(remembered, vocabulary)
        self._vocabulary = vocabulary
        self.table: Table | None = None
        self._file: Opened | None = None  # while the table is as its file has it
        self._reader = TableReader(self, remembered, vocabulary, refine)
        self.matches = ColumnMatches(vocabulary, self)
        self.columns_button = menu_button("")
        self.sheet = Choice(letters=8)
        encodings = [("", tr("Detected")), *((name, name) for name in ENCODINGS)]
        self.encoding = Choice(encodings, letters=6)
        self.encoding.setToolTip(tr("Change this if the headers look garbled."))
        marks = [("", tr("Detected")), (".", tr("Point (1.5)")), (",", tr("Comma (1,5)"))]
        self.mark = Choice(marks, letters=8)
        self.blank_is_none = QCheckBox(tr("A blank ingredient means none"))
        self.recalled = button(tr("Forget my saved choices"), self._forget, "link")
        self.recalled.setToolTip(tr("Read as you chose before for these headers."))
        self._sheet_box = _captioned(tr("Sheet:"), self.sheet)
        self._encoding_box = _captioned(tr("Encoding:"), self.encoding)
        line = row(
            self.columns_button,
            self._sheet_box,
            self._encoding_box,
            _captioned(tr("Decimal mark:"), self.mark),
            self.blank_is_none,
            STRETCH,
            self.recalled,
        )
        line.setSpacing(theme.WIDE)
        self.setLayout(without_margins(line))
        if vocabulary is not LAB_VOCABULARY:
            self.blank_is_none.hide()
        self.columns_button.menu().aboutToShow.connect(self._list_columns)
        self.matches.shown.connect(self._count_columns)
        self._reader.reading.connect(self.reading)
        self._reader.opened.connect(self.opened)
        self._reader.failed.connect(self.failed)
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

    def serve(self, view: CellsView, question: QuestionPanel | None = None) -> None:
        """The view's last columns are the table's. Their header shows and changes their matches."""
        view.use_header(MatchHeader(view, self.matches), stretched=False)
        if question is not None:
            question.asked.connect(self.matches.show_asked)

    def choose_file(self) -> None:
        self._reader.warm_up()
        if path := dialogs.file_to_open(self, tr("Open a table"), dialogs.table_filter()):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        self._reader.open_file(path)

    def paste(self) -> None:
        self._reader.paste()

    def settled(self, opened: Opened) -> tuple[Table, list[Column]]:
        return self._reader.settled(opened)

    def accept(self, opened: Opened) -> None:
        table, columns = self.settled(opened)
        self.show_table(table, columns, opened)

    def show_table(self, table: Table, columns: list[Column], file: Opened | None = None) -> None:
        self.table = table
        self._file = file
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
        self._sheet_box.setVisible(bool(file and len(table.sheet_names) > 1))
        self._encoding_box.setVisible(bool(file and table.path and table.separator))
        self.changed.emit()

    @Slot()
    def _list_columns(self) -> None:
        self.matches.list_columns(self.columns_button.menu())

    @Slot()
    def _count_columns(self) -> None:
        used = sum(column.is_used for column in self.columns)
        words = tr("Col&umns used: {used} of {all}", used=used, all=len(self.columns))
        self.columns_button.setText(words)

    @Slot()
    def _take_encoding(self) -> None:
        """It is remembered for the headers as they were detected, garbled or not."""
        if self._file is None:
            return
        detected = self._file.as_detected or self._file.table
        with suppress(InputError):  # it still holds for this file
            earlier = self._choices.of(detected)
            chosen = replace(earlier, encoding=self.encoding.currentData() or None)
            self._choices.keep(detected, chosen)
        self._read_again()

    @Slot()
    def _read_again(self) -> None:
        if self._file and self._file.table.path:
            sheet = self.sheet.currentData() or None
            self._reader.reopen(self._file, sheet, self.encoding.currentData() or None)

    @Slot()
    def _take_choices(self) -> None:
        assert self.table is not None
        mark = self.mark.currentData() or None
        self.table = replace(self.table, mark=mark, blank_is_none=self.blank_is_none.isChecked())
        if self._file:
            with suppress(InputError):  # they still hold for this table
                choices = choices_of(self.table, self.columns, self._file.proposed)
                self._remember(choices)
                self.recalled.setVisible(bool(choices))
        self.changed.emit()

    def _forget(self) -> None:
        if self._file:
            self._remember(Choices())
            self.accept(self._file)

    def _remember(self, choices: Choices) -> None:
        """Headers may read alike in two encodings, and then the encoding is kept beside them."""
        assert self.table is not None
        encoding = self._choices.of(self.table).encoding
        self._choices.keep(self.table, replace(choices, encoding=encoding))


def _captioned(words: str, choice: Choice) -> QWidget:
    return boxed(row(caption(words, choice), choice))
