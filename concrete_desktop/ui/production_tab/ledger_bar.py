"""Which ledger is open, and what can be done with it as a whole."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop import bundled
from concrete_desktop.messages import tr
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    button,
    caption,
    menu_button,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.saving import save_in_background, table_to_save

if TYPE_CHECKING:
    from concrete_desktop.ui.production_tab.importer import Importer


class LedgerBar(QWidget):
    started_blank = Signal()
    file_used = Signal(object)

    def __init__(self, ledger: OpenLedger, banner: Banner) -> None:
        super().__init__()
        self.open = ledger
        self._banner = banner
        self.ledgers = Choice(letters=26)
        more = menu_button(
            tr("Mo&re"),
            (tr("Open another ledger…"), partial(self.choose_file, is_for_update=False)),
            (tr("Start an empty ledger…"), self.start_blank),
            (tr("Open an invented example"), self.open_example),
            (tr("Save a blank template…"), self.save_template),
            (tr("Save the ledger as a table…"), self.save_table),
            (tr("Add a column…"), lambda: self.importer.add_column()),
            (tr("What each column holds…"), lambda: self.importer.match_columns()),
            (tr("Rename…"), self._rename),
            (tr("Delete…"), self._delete),
        )
        updating = partial(self.choose_file, is_for_update=True)
        update = button(tr("&Update from a file…"), updating, icon="open")
        line = row(caption(tr("&Ledger:"), self.ledgers), self.ledgers, update, more, STRETCH)
        self.setLayout(without_margins(line))
        self.ledgers.activated.connect(self._take_choice)
        ledger.opened.connect(self._list)

    @cached_property
    def importer(self) -> "Importer":
        from concrete_desktop.ui.production_tab.importer import Importer  # slow to load

        importer = Importer(self, self.open, self._banner)
        importer.file_used.connect(self.file_used)
        return importer

    def switch_to(self, key: str) -> None:
        if key != self.open.key:
            with self._banner.catching():
                self.open.store.mark_used(key)
                self.open.open(key)

    def choose_file(self, *, is_for_update: bool) -> None:
        if path := dialogs.file_to_open(self, tr("Open a ledger"), dialogs.table_filter()):
            self.importer.open_file(path, is_for_update=is_for_update)

    def open_example(self) -> None:
        self.importer.open_file(bundled.INVENTED_LEDGER, is_for_update=False)

    def start_blank(self) -> None:
        if name := dialogs.ask_name(self, tr("Start an empty ledger"), tr("My plant")):
            with self._banner.catching():
                self.importer.start_blank(name)
                self.started_blank.emit()

    def save_template(self) -> None:
        self.importer.save_template()

    @Slot()
    def _list(self) -> None:
        self.ledgers.set_options(self.open.store.names().items(), self.open.key)

    @Slot()
    def _take_choice(self) -> None:
        self.switch_to(self.ledgers.currentData())

    def save_table(self) -> None:
        from concrete_desktop.library.ledger_file import as_a_table  # slow to load

        self.open.leaving.emit()
        ledger = self.open.ledger
        if ledger and (path := table_to_save(self, self.ledgers.currentText())):
            save_in_background(self, path, lambda: write_table(path, *as_a_table(ledger)))

    def _rename(self) -> None:
        if name := dialogs.ask_name(self, tr("Rename the ledger"), self.ledgers.currentText()):
            with self._banner.catching():
                self.open.store.rename(self.open.key, name)
                self.open.open(self.open.key)

    def _delete(self) -> None:
        question = tr("Delete “{name}” from the library for good?", name=self.ledgers.currentText())
        if dialogs.confirm(self, question, tr("Delete")):
            with self._banner.catching():
                self.open.close()
                self.open.store.delete(self.open.key)
                self.open.open(next(iter(self.open.store.names()), ""))
