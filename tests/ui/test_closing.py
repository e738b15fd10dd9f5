import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from concrete_desktop.library.backups import Backups
from concrete_desktop.messages import InputError, msg
from concrete_desktop.progress import Step
from concrete_desktop.ui import only_window
from concrete_desktop.ui.closing import finish_saving
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.only_window import OnlyWindow
from tests.support import python

# The real start-up. In the middle of a fit that never ends, the window is opened again; in the
# middle of another, and of a save, it is closed.
ENDLESS_FITS = """
import sys, threading, time
from pathlib import Path
from PySide6.QtCore import QTimer
from concrete_desktop.parallel import run_all
from concrete_desktop.tables.files.disk import write_bytes
from concrete_desktop.ui import app
from concrete_desktop.ui.widgets.saving import save_in_background

fitting = threading.Semaphore(0)
windows = []

def fit(progress):
    fitting.release()
    threading.Event().wait()

def save():
    time.sleep(0.5)
    write_bytes(Path(sys.argv[1]), b"whole")

class Fitting(app.MainWindow):
    def show_fitted(self):
        super().show_fitted()
        windows.append(1)
        print("window", len(windows))
        self.training.single.runner.start(lambda progress: run_all([fit], progress))
        QTimer.singleShot(0, self.leave)

    def leave(self):
        fitting.acquire()
        if len(windows) == 1:
            self.reopen()
        else:
            save_in_background(self, Path(sys.argv[1]), save)
            self.close()

app.MainWindow = Fitting
sys.exit(app.run_window(None))
"""


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def test_neither_reopening_nor_quitting_waits_for_a_fit_and_a_save_is_finished(home, tmp_path):
    done = python("-c", ENDLESS_FITS, tmp_path / "saved")
    assert done.returncode == 0, done.stderr
    assert "QThread" not in done.stderr
    assert done.stdout.splitlines() == ["window 1", "window 2"]
    assert (tmp_path / "saved").read_bytes() == b"whole"
    assert Backups(home).rotating()
    assert not (home / "window.lock").exists()
    assert not (home / "concrete-desktop.log").read_bytes()


def test_closing_waits_for_a_save_and_hears_its_result(window):
    release = threading.Event()
    results = []

    def save(progress):
        release.wait()
        progress(Step(1.0))
        return "saved"

    runner = JobRunner(window, must_finish=True)
    runner.succeeded.connect(results.append)
    runner.start(save)
    QTimer.singleShot(0, release.set)
    assert finish_saving(window)
    assert results == ["saved"]


def test_a_save_that_fails_keeps_the_window_open(window):
    def save(_):
        raise InputError(msg("Cancelled."))

    JobRunner(window, must_finish=True).start(save)
    assert not finish_saving(window)


def test_the_user_may_keep_the_window_open_and_the_save_goes_on(window, qtbot):
    release = threading.Event()
    runner = JobRunner(window, must_finish=True)
    runner.start(lambda _: release.wait())
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().close())
    is_closing = finish_saving(window)
    with qtbot.waitSignal(runner.succeeded):
        release.set()
    assert not is_closing


def test_a_start_while_the_last_window_is_closing_takes_its_place(qapp, home, monkeypatch):
    closing = OnlyWindow(home)
    starting = OnlyWindow(home)
    assert closing.claim() and not starting.claim()
    monkeypatch.setattr(only_window.time, "sleep", lambda _: closing.release())
    assert not starting.hand_over(home / "table.csv")
    monkeypatch.undo()
    assert not OnlyWindow(home).claim()
    assert not list(starting.requests.iterdir())
    starting.release()
