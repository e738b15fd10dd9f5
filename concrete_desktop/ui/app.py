"""Starting the window."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtWidgets import QApplication

from concrete_desktop import bundled
from concrete_desktop.library.backups import Backups
from concrete_desktop.library.database import Database
from concrete_desktop.library.fault_log import start_fault_log
from concrete_desktop.library.home import home_folder
from concrete_desktop.messages import InputError, Message, msg
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports.language import use_language
from concrete_desktop.tables.files.disk import remove_drafts
from concrete_desktop.ui.closing import end_process, finish_saving
from concrete_desktop.ui.collector import Collector
from concrete_desktop.ui.faults import FaultReporter
from concrete_desktop.ui.jobs import is_abandoned_work_running
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.only_window import OnlyWindow
from concrete_desktop.ui.preferences import THEME, Preferences
from concrete_desktop.ui.theme import LIGHT, apply_theme
from concrete_desktop.ui.widgets import dialogs


def application(preferences: Preferences | None = None) -> QApplication:
    """Without preferences, it is in English and light, whatever the system is."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(sys.argv[:1])
    sys.setswitchinterval(0.0001)  # painting must not wait long for a worker to yield Python's lock
    if app.findChild(Collector) is None:
        Collector(app)
    apply_theme(app, preferences.get(THEME) if preferences else LIGHT)
    _speak(app, preferences.language if preferences else bundled.ENGLISH)
    use_units(preferences.units if preferences else UnitSystem.SI)
    return app


def _speak(app: QApplication, language: str) -> None:
    """Qt's own dialogs have their own translations."""
    use_language(language)
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language}", folder):
        app.installTranslator(translator)


def run_window(path: Path | None) -> int:
    start_fault_log()
    application(Preferences(home_folder()))
    code = _use_library(path)
    if is_abandoned_work_running():
        end_process(code)
    return code


def _use_library(path: Path | None) -> int:
    """Through every reopening of the window, until the library is closed and backed up."""
    only = OnlyWindow(home_folder())
    backups = Backups(home_folder())
    try:
        if not only.claim() and only.hand_over(path):
            return 0
        for folder in (home_folder(), backups.folder, only.requests):
            remove_drafts(folder)
        notice = backups.prepare()
        prepare: Callable[[MainWindow], None] = partial(_open, path)
        while (window := _show_window(only, notice, prepare)).reopens:
            prepare = window.resume_in or partial(_open, None)
            backup = window.backup_to_restore
            notice = _restore(backups, backup) if backup else None
            window.deleteLater()
            application(Preferences(home_folder()))
        backups.rotate()
    except InputError as error:
        dialogs.tell(None, error.message)
        return 1
    finally:
        only.release()
    return 0


def _show_window(
    only: OnlyWindow, notice: Message | None, prepare: Callable[[MainWindow], None]
) -> MainWindow:
    """Until it is closed."""
    window = MainWindow(Database(home_folder()))
    FaultReporter(window).install()
    window.show_fitted()
    if notice:
        dialogs.tell(window, notice)
    prepare(window)

    def save_all() -> None:
        window.save_pending()
        finish_saving(window)

    app = QApplication.instance()
    assert isinstance(app, QApplication)
    # Windows logs off without closing the window first.
    app.commitDataRequest.connect(save_all)
    only.asked.connect(window.come_forward)
    only.listen()
    QApplication.exec()
    only.asked.disconnect(window.come_forward)
    app.commitDataRequest.disconnect(save_all)
    return window


def _open(path: Path | None, window: MainWindow) -> None:
    if path is not None:
        window.open_file(path)


def _restore(backups: Backups, backup: Path) -> Message:
    try:
        return backups.restore(backup)
    except InputError as error:
        return msg("The library was not restored. {why}", why=error.message)
