"""How ledgers and their columns come in: from a file, as an update from a file, or blank."""

from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop import bundled
from concrete_desktop.library.ledger_file import saved_ledger
from concrete_desktop.library.ledger_store import packed
from concrete_desktop.messages import tr
from concrete_desktop.production.keeping.editing import with_column
from concrete_desktop.production.keeping.example import example_ledger
from concrete_desktop.production.keeping.ledger import Ledger
from concrete_desktop.production.keeping.merging import Change, Update, check_saved, update_from
from concrete_desktop.production.keeping.opening import as_in, blank_ledger, unaided_update
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.progress import Progress
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.reports.templates import TEMPLATES, write_template
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.file_dialog import LedgerFileDialog
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.update_dialog import UpdateDialog
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner
from concrete_desktop.ui.widgets.saving import save_in_background, table_to_save
from concrete_desktop.ui.widgets.table_reader import Opened, TableReader

_TEMPLATE = "production"
_LONGEST_HEADER = 200


class Importer(QObject):
    file_used = Signal(object)

    def __init__(self, parent: QWidget, ledger: OpenLedger, banner: Banner) -> None:
        super().__init__(parent)
        self._widget = parent
        self._open = ledger
        self._banner = banner
        self._is_for_update = False
        self._file: Opened | None = None
        self._saved: Ledger | None = None  # that the file holds, if it was saved from here
        self._is_waiting = False  # for the open ledger to be read
        self._reader = TableReader(self, ledger.remembered, refine=for_a_ledger)
        self._unpacker = JobRunner(self)
        self._merger = JobRunner(self)
        self._keeper = JobRunner(self, must_finish=True)
        self._reader.opened.connect(self._unpack)
        self._unpacker.succeeded.connect(self._take_file)
        self._merger.succeeded.connect(self._offer_update)
        self._keeper.succeeded.connect(self._open_kept)
        for worker in (self._reader, self._unpacker, self._merger, self._keeper):
            worker.failed.connect(banner.say)
        ledger.changed.connect(self._take_waiting_file)

    def open_file(self, path: Path, *, is_for_update: bool) -> None:
        self._open.leaving.emit()
        self._is_for_update = is_for_update
        self._is_waiting = False
        self._unpacker.cancel()
        self._banner.say(tr("Reading…"), "info")
        self._reader.open_file(path)

    def start_blank(self, name: str) -> None:
        ledger = blank_ledger(name, TEMPLATES[_TEMPLATE].headers())
        self._open.open(self._open.store.add(name, packed(ledger), ledger.settings), ledger)

    def save_template(self) -> None:
        if path := table_to_save(self._widget, tr(TEMPLATES[_TEMPLATE].title)):
            save_in_background(self._widget, path, partial(write_template, _TEMPLATE, path))

    def add_column(self) -> None:
        self._open.leaving.emit()
        water = QUANTITIES["water"].shown_title
        question = tr("Its header, such as “3-day strength” or “{water}”:", water=water)
        header = dialogs.ask_text(self._widget, tr("Add a column"), question, "")
        if header and self._open.ledger:
            with self._banner.catching():
                self._open.replace_table(with_column(self._open.ledger, header[:_LONGEST_HEADER]))

    def match_columns(self) -> None:
        self._open.leaving.emit()
        if self._open.ledger:
            self._ask(self._open.ledger, None, is_new=False).settled.connect(self._take_columns)

    @Slot(object)
    def _unpack(self, file: Opened) -> None:
        self.file_used.emit(file.table.path)
        self._unpacker.start(lambda _: (file, saved_ledger(file.table)))

    @Slot(object)
    def _take_file(self, found: tuple[Opened, Ledger | None]) -> None:
        self._file, self._saved = found
        self._offer_file()

    def _as_read(self) -> Ledger:
        assert self._file is not None
        return self._saved or Ledger(*self._reader.settled(self._file))

    def _offer_file(self) -> None:
        if not (self._is_for_update and self._open.key):
            self._offer_as_new()
        elif ledger := self._open.ledger:
            read = self._as_read()
            newer = replace(ledger, table=read.table, columns=as_in(ledger, read.columns))
            saved = self._saved

            def merge(_: Progress) -> Update | Ledger:
                if saved:
                    check_saved(ledger, saved)
                return unaided_update(ledger, newer) or newer

            self._merger.start(merge)
        else:
            self._is_waiting = True

    @Slot()
    def _take_waiting_file(self) -> None:
        if self._is_waiting:
            self._is_waiting = False
            self._offer_file()

    @Slot()
    def _offer_as_new(self) -> None:
        ledger = self._as_read()
        if ledger.table.path == bundled.INVENTED_LEDGER:
            self._keep_example(ledger.table)
        else:
            self._ask_about_file(ledger, is_new=True).settled.connect(self._keep)

    def _ask_about_file(self, ledger: Ledger, *, is_new: bool) -> LedgerFileDialog:
        """A saved ledger brings its own matches, so it is shown as one of the library's is."""
        return self._ask(ledger, None if self._saved else self._file, is_new=is_new)

    def _ask(self, ledger: Ledger, file: Opened | None, *, is_new: bool) -> LedgerFileDialog:
        self._banner.say()
        dialog = LedgerFileDialog(self._widget, self._open.remembered, ledger, file, is_new=is_new)
        dialog.open()
        return dialog

    @Slot(object)
    def _keep(self, ledger: Ledger) -> None:
        name = PurePath(ledger.table.source).stem
        store = self._open.store

        def keep(progress: Progress) -> tuple[str, Ledger]:
            return store.add(name, packed(ledger, progress), ledger.settings), ledger

        self._keeper.start(keep)

    def _keep_example(self, table: Table) -> None:
        """A copy that the user has not changed serves again."""
        store = self._open.store

        def keep(progress: Progress) -> tuple[str, Ledger | None]:
            ledger = example_ledger(table)
            content = packed(ledger, progress)
            if key := store.unchanged(content, ledger.settings):
                store.mark_used(key)
                return key, None  # it is read anew, as the user may type into it meanwhile
            return store.add(tr("Invented plant"), content, ledger.settings), ledger

        self._keeper.start(keep)

    @Slot(object)
    def _open_kept(self, kept: tuple[str, Ledger | None]) -> None:
        with self._banner.catching():
            self._open.open(*kept)

    @Slot(object)
    def _merge(self, newer: Ledger) -> None:
        if ledger := self._open.ledger:
            self._merger.start(lambda _: update_from(ledger, newer))

    @Slot(object)
    def _offer_update(self, found: Update | Ledger) -> None:
        """A ledger stands for a file that the user has yet to settle."""
        self._banner.say()
        if isinstance(found, Ledger):
            self._ask_about_file(found, is_new=False).settled.connect(self._merge)
        elif found.before is not self._open.ledger:  # it was typed into meanwhile
            self._offer_file()
        elif found.is_empty:
            words = tr("“{source}” has nothing that is not in the ledger.", source=found.source)
            self._banner.say(words, "info")
        else:
            dialog = UpdateDialog(self._widget, found)
            dialog.taken.connect(self._take_update)
            dialog.kept_apart.connect(self._offer_as_new)
            dialog.open()

    @Slot(object, object)
    def _take_update(self, update: Update, changes: list[Change]) -> None:
        with self._banner.catching():
            self._open.replace_table(update.taking(changes))
            words = tr("The ledger is updated. Undo, on the Ledger page, takes that back.")
            if disputed := update.disputed_rows(changes):
                self._banner.say(update.dispute(disputed), "warning")
            else:
                self._banner.say(words, "info")

    @Slot(object)
    def _take_columns(self, ledger: Ledger) -> None:
        with self._banner.catching():
            self._open.replace_table(ledger)
