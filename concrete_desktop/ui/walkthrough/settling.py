"""Waiting until the window has done its work."""

from PySide6.QtCore import QEventLoop, QTimer

from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.main_window import MainWindow


def settle(window: MainWindow) -> None:
    loop = QEventLoop()
    busy = True
    while busy:  # the last turn is for what a finished job draws
        busy = any(runner.busy for runner in window.findChildren(JobRunner))
        QTimer.singleShot(250, loop.quit)
        loop.exec()
