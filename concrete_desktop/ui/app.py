"""Starting the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication, QMessageBox
from threadpoolctl import threadpool_limits

from concrete_desktop.library.database import Database
from concrete_desktop.library.fault_log import start_fault_log
from concrete_desktop.library.home import home_folder
from concrete_desktop.messages import InputError, msg
from concrete_desktop.ui.collector import Collector
from concrete_desktop.ui.faults import FaultReporter
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.theme import apply_theme


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(sys.argv[:1])
    sys.setswitchinterval(0.0005)  # painting must not wait long for a worker to yield Python's lock
    if app.findChild(Collector) is None:
        apply_theme(app)
        Collector(app)
    return app


def run_window(path: Path | None) -> int:
    start_fault_log()
    # For good, so that a cancelled job cannot restore more threads under the next one.
    threadpool_limits(1)
    app = application()
    lock = QLockFile(str(home_folder() / "window.lock"))
    lock.setStaleLockTime(0)  # only a process that has gone gives up its lock
    try:
        # Two windows would each save their own copy of a survey over the other's entries.
        if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            raise InputError(msg("Concrete Desktop is already open. Use that window."))
        window = MainWindow(Database(home_folder()))
    except InputError as error:
        QMessageBox.critical(None, "Concrete Desktop", str(error.message))
        return 1
    FaultReporter(window).install()
    window.show_fitted()
    if path is not None:
        window.open_file(path)
    return app.exec()
