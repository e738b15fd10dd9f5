"""Collecting garbage in the window's thread, and only in a pause in the typing.

Python's collector destroys widgets in whichever thread it runs, and over a large survey it takes
longer than a key press may.
"""

import gc

from PySide6.QtCore import QEvent, QObject, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow

_PAUSE_MS = 2000


class Collector(QTimer):
    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app, interval=_PAUSE_MS)
        gc.disable()
        self.timeout.connect(self._collect)
        app.focusWindowChanged.connect(self._watch)
        self.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress:
            self.start()
        return False

    @Slot(QWindow)
    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    @Slot()
    def _collect(self) -> None:
        """The collector's own schedule: an older generation only when it is due."""
        counts, limits = gc.get_count(), gc.get_threshold()
        due = [generation for generation in range(3) if counts[generation] > limits[generation]]
        if due:
            gc.collect(max(due))
