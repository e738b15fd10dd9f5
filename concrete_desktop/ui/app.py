"""Starting the window."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from concrete_desktop.library.backups import Backups
from concrete_desktop.library.database import Database
from concrete_desktop.library.fault_log import start_fault_log
from concrete_desktop.library.home import home_folder
from concrete_desktop.messages import InputError, Message, msg
from concrete_desktop.ui.collector import Collector
from concrete_desktop.ui.faults import FaultReporter
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.only_window import OnlyWindow
from concrete_desktop.ui.theme import apply_theme
from concrete_desktop.ui.widgets import dialogs


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(sys.argv[:1])
    sys.setswitchinterval(0.0001)  # painting must not wait long for a worker to yield Python's lock
    if app.findChild(Collector) is None:
        apply_theme(app)
        Collector(app)
    return app


def run_window(path: Path | None) -> int:
    start_fault_log()
    # For good, so that a cancelled job cannot restore more threads under the next one.
    threadpool_limits(1)
    application()
    only, backups = OnlyWindow(home_folder()), Backups(home_folder())
    try:
        if not only.claim():
            only.hand_over(path)
            return 0
        notice = backups.prepare()
        while backup := _show_window(only, notice, path):
            path = None
            try:
                notice = backups.restore(backup)
            except InputError as error:
                notice = msg("The library was not restored. {why}", why=error.message)
        backups.rotate()
    except InputError as error:
        dialogs.tell(None, error.message)
        return 1
    finally:
        only.release()
    return 0


def _show_window(only: OnlyWindow, notice: Message | None, path: Path | None) -> Path | None:
    """Until it is closed. Gives the backup that the user wants restored, if any."""
    window = MainWindow(Database(home_folder()))
    FaultReporter(window).install()
    window.show_fitted()
    if notice:
        dialogs.tell(window, notice)
    if path is not None:
        window.open_file(path)
    only.asked.connect(window.come_forward)
    only.listen()
    QApplication.exec()
    only.asked.disconnect(window.come_forward)
    return window.backup_to_restore
