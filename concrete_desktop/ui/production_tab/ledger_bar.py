"""Which ledger is open, and the ways in which ledgers come and go."""

from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop import bundled
from concrete_desktop.library.ledger_store import packed
from concrete_desktop.messages import InputError, tr
from concrete_desktop.production.keeping.editing import with_column
from concrete_desktop.production.keeping.ledger import Ledger, as_a_table
from concrete_desktop.production.keeping.merging import Change, Update, update_from
from concrete_desktop.production.keeping.opening import as_in, blank_ledger, preview_of
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.quantities.specimen import UNSTATED, Specimen
from concrete_desktop.reports.templates import TEMPLATES, write_template
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.file_dialog import LedgerFileDialog
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.update_dialog import UpdateDialog
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    button,
    caption,
    menu_button,
    row,
)
from concrete_desktop.ui.widgets.saving import table_to_save
from concrete_desktop.ui.widgets.table_source import Opened, TableSource

_TEMPLATE = "production"


class LedgerBar(QWidget):
    started_blank = Signal()
    file_used = Signal(object)

    def __init__(self, ledger: OpenLedger, banner: Banner) -> None:
        super().__init__()
        self.open = ledger
        self._banner = banner
        self._is_for_update = False
        self._file: Opened | None = None
        self._source = TableSource(ledger.remembered)  # which reads, and is never shown
        self._source.setParent(self)
        self._source.hide()
        self._merger = JobRunner(self)
        self._keeper = JobRunner(self)
        self._saver = JobRunner(self)
        self.ledgers = Choice(letters=26)
        more = menu_button(
            tr("Mo&re"),
            (tr("Open another ledger…"), partial(self.choose_file, is_for_update=False)),
            (tr("Start an empty ledger…"), self.start_blank),
            (tr("Open an invented example"), self.open_example),
            (tr("Save a blank template…"), self.save_template),
            (tr("Save the ledger as a table…"), self._save_table),
            (tr("Add a column…"), self._add_column),
            (tr("What each column holds…"), self._match_columns),
            (tr("Rename…"), self._rename),
            (tr("Delete…"), self._delete),
        )
        update = button(tr("&Update from a file…"), partial(self.choose_file, is_for_update=True))
        self.setLayout(
            layout := row(
                caption(tr("&Ledger:"), self.ledgers), self.ledgers, update, more, STRETCH
            )
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.ledgers.activated.connect(self._switch)
        self._source.opened.connect(self._take_file)
        self._merger.succeeded.connect(self._offer_update)
        self._keeper.succeeded.connect(self._store)
        self._saver.succeeded.connect(self._say)
        for failed in (
            self._source.failed,
            self._merger.failed,
            self._keeper.failed,
            self._saver.failed,
        ):
            failed.connect(banner.say)
        ledger.opened.connect(self._list)

    def choose_file(self, *, is_for_update: bool) -> None:
        if path := dialogs.file_to_open(self, tr("Open a ledger"), dialogs.table_filter()):
            self.open_file(path, is_for_update=is_for_update)

    def open_file(self, path: Path, *, is_for_update: bool = True) -> None:
        self.open.leaving.emit()
        self._is_for_update = is_for_update
        self._say(tr("Reading…"))
        self._source.open_file(path)

    def open_example(self) -> None:
        self.open_file(bundled.INVENTED_LEDGER, is_for_update=False)

    def start_blank(self) -> None:
        if name := dialogs.ask_name(self, tr("Start an empty ledger"), tr("My plant")):
            ledger = blank_ledger(name, TEMPLATES[_TEMPLATE].headers())
            self._store((name, ledger, packed(ledger)))
            self.started_blank.emit()

    def save_template(self) -> None:
        if path := table_to_save(self, tr(TEMPLATES[_TEMPLATE].title)):
            with self._banner.catching():
                write_template(_TEMPLATE, path)
                self._say(tr("Saved {path}", path=path))

    @Slot()
    def _list(self) -> None:
        self.ledgers.set_options(self.open.store.names().items(), self.open.key)

    @Slot()
    def _switch(self) -> None:
        with self._banner.catching():
            self.open.store.mark_used(key := self.ledgers.currentData())
            self.open.open(key)

    @Slot(object)
    def _say(self, words: object) -> None:
        self._banner.say(words, "info")

    @Slot(object)
    def _take_file(self, file: Opened) -> None:
        self._file = file = replace(file, proposed=for_a_ledger(file.table, file.proposed))
        self.file_used.emit(file.table.path)
        table, columns = self._source.settled(file)
        if self._is_for_update and (ledger := self.open.ledger):
            theirs = replace(ledger, table=table, columns=as_in(ledger, columns))
            self._merger.start(lambda _: _update_unaided(ledger, theirs))
        else:
            self._offer_as_new()

    @Slot()
    def _offer_as_new(self) -> None:
        assert self._file is not None
        table, columns = self._source.settled(self._file)
        basis = Specimen.from_key(bundled.EXAMPLE_BASES.get(table.path, UNSTATED.key))
        if table.path == bundled.INVENTED_LEDGER:
            self._keep(Ledger(table, columns, basis))
        else:
            self._ask(Ledger(table, columns), self._file, is_new=True).settled.connect(self._keep)

    def _ask(self, ledger: Ledger, file: Opened | None, *, is_new: bool) -> LedgerFileDialog:
        self._banner.say()
        dialog = LedgerFileDialog(self, self.open.remembered, ledger, file, is_new=is_new)
        dialog.open()
        return dialog

    @Slot(object)
    def _keep(self, ledger: Ledger) -> None:
        self._keeper.start(lambda _: (PurePath(ledger.table.source).stem, ledger, packed(ledger)))

    @Slot(object)
    def _store(self, made: tuple[str, Ledger, bytes]) -> None:
        name, ledger, content = made
        with self._banner.catching():
            self.open.open(self.open.store.add(name, content, ledger.settings), ledger)

    @Slot(object)
    def _merge(self, theirs: Ledger) -> None:
        if ledger := self.open.ledger:
            self._merger.start(lambda _: update_from(ledger, theirs.table, theirs.columns))

    @Slot(object)
    def _offer_update(self, found: Update | Ledger) -> None:
        """A ledger stands for a file that the user has yet to settle."""
        self._banner.say()
        if isinstance(found, Ledger):
            self._ask(found, self._file, is_new=False).settled.connect(self._merge)
        elif found.before is not self.open.ledger:  # it was typed into meanwhile
            assert self._file is not None
            self._take_file(self._file)
        elif found.is_empty:
            self._say(tr("“{source}” has nothing that is not in the ledger.", source=found.source))
        else:
            dialog = UpdateDialog(self, found)
            dialog.taken.connect(self._take_update)
            dialog.kept_apart.connect(self._offer_as_new)
            dialog.open()

    @Slot(object, object)
    def _take_update(self, update: Update, changes: list[Change]) -> None:
        with self._banner.catching():
            self.open.replace_table(update.taking(changes))
            self._say(tr("The ledger is updated. Undo, on the Ledger page, takes that back."))

    def _save_table(self) -> None:
        self.open.leaving.emit()

        def work(_: object) -> str:
            write_table(path, *as_a_table(ledger))
            return tr("Saved {path}", path=path)

        if self.open.ledger and (chosen := table_to_save(self, self.ledgers.currentText())):
            path = chosen
            ledger = self.open.ledger
            self._saver.start(work)

    def _add_column(self) -> None:
        self.open.leaving.emit()
        question = tr("Its header, such as “3-day strength” or “Water (kg/m³)”:")
        if self.open.ledger and (
            header := dialogs.ask_text(self, tr("Add a column"), question, "")
        ):
            with self._banner.catching():
                self.open.replace_table(with_column(self.open.ledger, header[:200]))

    def _match_columns(self) -> None:
        self.open.leaving.emit()
        if self.open.ledger:
            self._ask(self.open.ledger, None, is_new=False).settled.connect(self._take_columns)

    @Slot(object)
    def _take_columns(self, ledger: Ledger) -> None:
        with self._banner.catching():
            self.open.replace_table(ledger)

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


def _update_unaided(ledger: Ledger, theirs: Ledger) -> Update | Ledger:
    """`theirs`, if something about it has to be settled first."""
    try:
        reading = preview_of(theirs)
    except InputError:
        return theirs
    if reading.pours is None or (
        theirs.table.notes and theirs.table.headers != ledger.table.headers
    ):
        return theirs
    return update_from(ledger, reading.ledger.table, theirs.columns)
