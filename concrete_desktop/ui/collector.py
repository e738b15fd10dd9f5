"""Collecting garbage in the window's thread: the young often, and the old once the user is away.

Python's collector destroys widgets in whichever thread it runs, and a pass over all of a large
survey takes longer than a key press may.
"""

import gc

from PySide6.QtCore import QEvent, QObject, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QApplication

from concrete_desktop.ui.jobs import JobRunner

_YOUNG_MS = 200
_PAUSE_MS = 30_000


class Collector(QTimer):
    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app, interval=_PAUSE_MS)
        gc.disable()
        self.timeout.connect(self._collect)
        app.focusWindowChanged.connect(self._watch)
        self.start()
        self._young = QTimer(self, interval=_YOUNG_MS)
        self._young.timeout.connect(self._collect_young)
        self._young.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self.start()
        return False

    @Slot(QWindow)
    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    @Slot()
    def _collect_young(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(0)

    @Slot()
    def _collect(self) -> None:
        """The collector's own schedule: an older generation only when it is due."""
        windows = QApplication.topLevelWidgets()
        if any(runner.busy for each in windows for runner in each.findChildren(JobRunner)):
            return
        counts, limits = gc.get_count(), gc.get_threshold()
        due = [generation for generation in range(3) if counts[generation] > limits[generation]]
        if due:
            gc.collect(max(due))
