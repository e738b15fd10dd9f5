"""Keeping the open table in the library, from its first edit or on request."""

import uuid
from pathlib import PurePath

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.messages import N_, InputError, tr
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import label, row, set_look


class Autosave(QWidget):
    """Shows whether the table is kept."""

    loaded = Signal(object)  # a KeptTable
    failed = Signal(object)
    leaving = Signal()  # the last chance to keep what is half typed

    def __init__(self, store: TableStore) -> None:
        super().__init__()
        self._store, self._key, self._name = store, "", ""
        self._loading = "", ""
        self._present: KeptTable | None = None
        self._unsaved = False
        self._packer, self._loader = JobRunner(self), JobRunner(self)
        self.status = label(wrap=True)
        self.setLayout(layout := row(self.status))
        layout.setContentsMargins(0, 0, 0, 0)
        self._packer.succeeded.connect(self._write)
        self._loader.succeeded.connect(self._take_loaded)
        self._loader.failed.connect(self.failed)

    def menu_button(self) -> QPushButton:
        opener = QPushButton(tr("&Kept tables"))
        opener.setMenu(menu := QMenu(opener))
        menu.aboutToShow.connect(lambda: self._fill(menu))
        return opener

    def follow(self, present: KeptTable) -> None:
        self._present = present
        if self._key:
            self._unsaved = True
            self._packer.start(present.to_bytes)
        elif (name := PurePath(present.table.source).stem) in self._store.names().values():
            self._say(
                tr("This is the file. Your edited “{name}” is under Kept tables.", name=name),
                "info",
            )

    @Slot()
    def begin_keeping(self) -> None:
        if not self._key and self._present:
            self._key, self._name = uuid.uuid4().hex, PurePath(self._present.table.source).stem

    @property
    def kept_as(self) -> tuple[str, str]:
        """Its key and its name in the library. The key is blank if it is not kept."""
        return self._key, self._name

    def resume(self, kept_as: tuple[str, str]) -> None:
        self._key, self._name = kept_as
        if self._key:
            self._say_kept()

    def flush(self) -> None:
        self.leaving.emit()
        self._packer.cancel()
        if self._unsaved and self._present:
            self._write(self._present.to_bytes())

    def let_go(self) -> bool:
        """False if changes could not be saved and the user would rather stay with them."""
        self.flush()
        question = tr("The latest changes to this table could not be saved. Leave them?")
        if self._unsaved and not dialogs.confirm(self, question, tr("Lose the changes")):
            return False
        self._forget()
        return True

    def _forget(self) -> None:
        self._packer.cancel()
        self._key, self._unsaved = "", False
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
            menu.addAction(
                name.replace("&", "&&"), lambda key=key, name=name: self._load(key, name)
            )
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
            self._store.delete(self._key)
            self._forget()

    def _load(self, key: str, name: str) -> None:
        if key != self._key:
            content, self._loading = self._store.content(key), (key, name)
            self._loader.start(lambda _: KeptTable.from_bytes(content, name))

    @Slot(object)
    def _take_loaded(self, kept: KeptTable) -> None:
        if self.let_go():
            self.loaded.emit(kept)
            self.resume(self._loading)

    @Slot(object)
    def _write(self, content: bytes) -> None:
        try:
            self._name, self._unsaved = self._store.save(self._key, self._name, content), False
            self._say_kept()
        except InputError as error:
            self._say(tr("NOT SAVED. {problem}", problem=error.message), "error")

    def _say_kept(self) -> None:
        words = N_("Kept in the library as “{name}”, with every change. Your file is not changed.")
        self._say(tr(words, name=self._name), "muted")

    def _say(self, text: str, look: str) -> None:
        self.status.setText(text)
        set_look(self.status, look)
        self.setVisible(bool(text))
