"""A page that is worked out only while it is showing."""

from PySide6.QtCore import SignalInstance, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget


class DeferredPage(QWidget):
    def __init__(self, leaving: SignalInstance, *changes: SignalInstance) -> None:
        """`leaving` has the other pages keep what is half typed. `changes` outdate this one."""
        super().__init__()
        self._leaving = leaving
        for signal in changes:
            signal.connect(self._refresh_if_showing)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self._leaving.emit()
        self.refresh()

    @Slot()
    def _refresh_if_showing(self) -> None:
        if self.isVisible():
            self.refresh()
