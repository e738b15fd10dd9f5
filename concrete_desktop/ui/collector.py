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
_PAUSES_WHEN_AWAY = 20  # fewer may be the time that it takes to read a page
_MOST_YOUNG = 20_000  # objects. More come of an import or a large file, and are here to stay


class Collector(QObject):
    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        gc.disable()
        self._has_survivors = False
        self._young = QTimer(self, interval=_YOUNG_MS)
        self._young.timeout.connect(self._collect_young)
        self._young.start()
        self._pauses = 0  # since the last key or movement of the mouse
        self._pause = QTimer(self, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._count_a_pause)
        self._pause.start()
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseMove, QEvent.Type.Wheel):
            self._pauses = 0
            self._pause.start()
        return False

    @Slot(QWindow)
    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    @Slot()
    def _collect_young(self) -> None:
        count = gc.get_count()[0]
        if count <= gc.get_threshold()[0]:
            return
        self._has_survivors = True
        if count > _MOST_YOUNG:
            # Together these move every object to the oldest generation, without looking at any.
            gc.freeze()
            gc.unfreeze()
        else:
            gc.collect(0)

    @Slot()
    def _count_a_pause(self) -> None:
        self._pauses += 1
        is_in_another_program = QGuiApplication.focusWindow() is None
        if is_in_another_program or self._pauses >= _PAUSES_WHEN_AWAY:
            self._collect_all()

    def _collect_all(self) -> None:
        windows = QApplication.topLevelWidgets()
        is_busy = any(runner.busy for each in windows for runner in each.findChildren(JobRunner))
        if self._has_survivors and not is_busy:
            self._has_survivors = False
            gc.collect()
