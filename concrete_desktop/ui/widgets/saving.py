"""Saving a file without holding up the window, and saying how that went."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import Message, tr
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner

_SHOWN_MS = 4000


def save_in_background(parent: QWidget, path: Path, write: Callable[[], object]) -> None:
    """`write` runs in a worker, so it must hold its own data and touch no widget."""
    _Saving(parent.window(), path).runner.start(lambda _: write())


def table_to_save(parent: QWidget, title: str) -> Path | None:
    kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV file")}
    return dialogs.file_to_save(parent, tr("Save the table"), title, kinds)


def save_table(
    parent: QWidget, title: str, table: tuple[Sequence[str], Sequence[Sequence[Cell]]]
) -> None:
    if path := table_to_save(parent, title):
        write = partial(write_table, path, *table, numeric_columns=range(len(table[0])))
        save_in_background(parent, path, write)


class _Saving(Banner):
    """A line in the window's corner, which goes when it has been read."""

    def __init__(self, window: QWidget, path: Path) -> None:
        super().__init__()
        self.setParent(window)
        self.setWordWrap(False)
        self._name = path.name
        self.runner = JobRunner(self, must_finish=True)
        self.runner.succeeded.connect(self._show_saved)
        self.runner.failed.connect(self._show_failure)
        self._show(tr("Saving “{name}”…", name=self._name), "info")

    def _show(self, words: str, look: str) -> None:
        self.say(words, look)
        self.adjustSize()
        room = self.window().size() - self.size()
        self.move(room.width() - theme.WIDE, room.height() - theme.WIDE)
        self.raise_()

    @Slot()
    def _show_saved(self) -> None:
        self._show(tr("Saved “{name}”", name=self._name), "pass")
        QTimer.singleShot(_SHOWN_MS, self, self.deleteLater)

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.hide()
        dialogs.tell(self.window(), message)
        self.deleteLater()
