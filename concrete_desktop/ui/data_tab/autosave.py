"""Keeping the open table in the library, from its first edit or on request."""

import uuid
from functools import partial
from pathlib import PurePath
from threading import Lock

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.messages import N_, InputError, Message, tr
from concrete_desktop.progress import Progress, silent
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import label, menu_button, row, set_look, without_margins


class Autosave(QWidget):
    """Shows whether the table is kept."""

    loaded = Signal(object)  # a KeptTable
    failed = Signal(object)
    leaving = Signal()  # the last chance to keep what is half typed

    def __init__(self, store: TableStore) -> None:
        super().__init__()
        self._store = store
        self._key = ""
        self._name = ""
        self._loading = "", ""
        self._present: KeptTable | None = None
        self._unsaved = False
        # A worker writes only while its change is the latest, so that none undoes a later one.
        self._change = 0
        self._writing = Lock()
        self._saver = JobRunner(self, must_finish=True)
        self._loader = JobRunner(self)
        self.status = label(wrap=True)
        self.setLayout(without_margins(row(self.status)))
        self.hide()
        self._saver.succeeded.connect(self._show_saved)
        self._saver.failed.connect(self._show_not_saved)
        self._loader.succeeded.connect(self._take_loaded)
        self._loader.failed.connect(self.failed)

    def menu_button(self) -> QPushButton:
        opener = menu_button(tr("&Kept tables"))
        menu = opener.menu()
        menu.aboutToShow.connect(lambda: self._fill(menu))
        return opener

    def follow(self, present: KeptTable) -> None:
        self._present = present
        if self._key:
            self._unsaved = True
            self._supersede()
            self._saver.start(partial(self._write, present, self.kept_as, self._change))
        elif (name := PurePath(present.table.source).stem) in self._store.names().values():
            self._say(
                tr("This is the file. Your edited “{name}” is under Kept tables.", name=name),
                "info",
            )

    @Slot()
    def begin_keeping(self) -> None:
        if not self._key and self._present:
            self._key = uuid.uuid4().hex
            self._name = PurePath(self._present.table.source).stem

    @property
    def kept_as(self) -> tuple[str, str]:
        """Its key and its name in the library. The key is blank if it is not kept."""
        return self._key, self._name

    def resume(self, kept_as: tuple[str, str]) -> None:
        self._key, self._name = kept_as
        if self._key:
            self._say_kept()

    def load(self, key: str) -> None:
        name = self._store.names().get(key)
        if name is not None and key != self._key:
            self._loading = key, name
            self._loader.start(lambda _: KeptTable.from_bytes(self._store.content(key), name))

    def flush(self) -> None:
        """On leaving, the user waits for the one change that may still be on its way."""
        self.leaving.emit()
        if self._unsaved and self._present:
            self._supersede()
            try:
                self._show_saved(self._write(self._present, self.kept_as, self._change, silent))
            except InputError as error:
                self._show_not_saved(error.message)

    def let_go(self) -> bool:
        """False if changes could not be saved and the user would rather stay with them."""
        self.flush()
        question = tr("The latest changes to this table could not be saved. Leave them?")
        if self._unsaved and not dialogs.confirm(self, question, tr("Lose the changes")):
            return False
        self._forget()
        return True

    def _forget(self) -> None:
        self._supersede()
        self._key = ""
        self._unsaved = False
        self._say("", "muted")

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        if self._present:
            menu.addAction(
                tr(N_("Rename this table…") if self._key else N_("Keep this table…")), self._name_it
            )
        if self._key:
            menu.addAction(tr("Delete this table…"), self._delete)
        menu.addSeparator()
        names = self._store.names()
        for key, name in names.items():
            menu.addAction(name.replace("&", "&&"), lambda key=key: self.load(key))
        if not names:
            menu.addAction(tr("No table is kept yet")).setEnabled(False)

    def _name_it(self) -> None:
        assert self._present is not None
        proposed = self._name if self._key else PurePath(self._present.table.source).stem
        if name := dialogs.ask_name(self, tr("Keep the table"), proposed):
            self.begin_keeping()
            self._name = name
            self.follow(self._present)

    def _delete(self) -> None:
        question = tr("Delete “{name}” from the library for good?", name=self._name)
        if dialogs.confirm(self, question, tr("Delete")):
            self._supersede()
            with self._writing:
                self._store.delete(self._key)
            self._forget()

    @Slot(object)
    def _take_loaded(self, kept: KeptTable) -> None:
        if self.let_go():
            self.loaded.emit(kept)
            self.resume(self._loading)

    def _supersede(self) -> None:
        self._saver.cancel()
        self._change += 1

    def _write(
        self, kept: KeptTable, kept_as: tuple[str, str], change: int, progress: Progress
    ) -> str:
        """Gives the name that it is kept under. It touches no widget, and runs in a worker."""
        content = kept.to_bytes(progress)
        key, name = kept_as
        with self._writing:
            return self._store.save(key, name, content) if change == self._change else name

    @Slot(object)
    def _show_saved(self, name: str) -> None:
        self._name = name
        self._unsaved = False
        self._say_kept()

    @Slot(object)
    def _show_not_saved(self, problem: Message) -> None:
        self._say(tr("NOT SAVED. {problem}", problem=problem), "error")

    def _say_kept(self) -> None:
        words = N_("Kept in the library as “{name}”, with every change. Your file is not changed.")
        self._say(tr(words, name=self._name), "muted")

    def _say(self, text: str, look: str) -> None:
        self.status.setText(text)
        set_look(self.status, look)
        self.setVisible(bool(text))
