import gc
import threading
import time
import weakref

import numpy as np
from PySide6.QtCore import QObject, QThread

from concrete_desktop.parallel import run_all
from concrete_desktop.progress import Step
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.right_of_way import RightOfWay
from tests.support import python

# The real start-up, in which a job fails with a bug and the program is then used and closed.
FAULTY_RUN = """
import sys
from PySide6.QtCore import QTimer
from concrete_desktop.ui import app
from concrete_desktop.ui.faults import FaultReporter
from concrete_desktop.ui.walkthrough.settling import settle

class Faulty(app.MainWindow):
    def show_fitted(self):
        super().show_fitted()
        self.training.single.runner.start(lambda progress: 1 / 0)
        self.watch = QTimer(self, interval=20, timeout=self.look)
        self.watch.start()

    def look(self):
        box = self.findChild(FaultReporter).box
        if box.isVisible():
            self.inspection.open_example()
            settle(self)
            print(box.text(), self.inspection.readings.estimate.figure.text())
            box.close()
            self.close()

app.MainWindow = Faulty
sys.exit(app.run_window(None))
"""


# The real start-up, which is told of a file by a second copy, and then restores a backup.
TWO_COPIES = """
import subprocess, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from concrete_desktop import bundled
from concrete_desktop.ui import app

starts = []
app.dialogs.tell = lambda parent, words: print(words)
app.dialogs.confirm = lambda *_: True
app.dialogs.file_to_open = app.dialogs.file_to_save = lambda *_: Path(sys.argv[1])

class Watched(app.MainWindow):
    def show_fitted(self):
        super().show_fitted()
        starts.append(len(self.workspace.models))
        QTimer.singleShot(0, self.close if starts[1:] else self.start_another)

    def start_another(self):
        self.menus.back_up()
        self.workspace.models_changed.connect(lambda: QTimer.singleShot(0, self.finish))
        command = [sys.executable, "-m", "concrete_desktop", bundled.STARTER_MODEL]
        self.second = subprocess.Popen(command)

    def finish(self):
        assert self.second.wait() == 0
        print("with the second copy's file:", len(self.workspace.models))
        self.menus.restore()

app.MainWindow = Watched
code = app.run_window(None)
print("at each start:", starts)
sys.exit(code)
"""


def test_a_late_result_cannot_replace_a_newer_one(qtbot):
    owner, release, ends = QObject(), threading.Event(), []
    runner = JobRunner(owner)
    runner.succeeded.connect(ends.append)
    runner.cancelled.connect(lambda: ends.append("cancelled"))
    runner.start(lambda _: release.wait(30) and "old")
    runner.start(lambda _: "new")
    qtbot.waitUntil(lambda: not runner.busy)
    release.set()
    qtbot.waitUntil(lambda: not runner.findChildren(QThread))
    assert ends == ["cancelled", "new"]


def test_an_unexpected_exception_is_logged_and_shown_and_the_program_goes_on(home):
    done = python("-c", FAULTY_RUN)
    assert done.returncode == 0, done.stderr
    assert "division by zero" in done.stdout and done.stdout.strip().endswith("MPa")
    assert "ZeroDivisionError" in (home / "concrete-desktop.log").read_text(encoding="utf-8")


def test_a_second_copy_hands_over_its_file_and_a_backup_is_restored(home, tmp_path):
    done = python("-c", TWO_COPIES, tmp_path / "copy.sqlite")
    assert done.returncode == 0, done.stderr
    assert "second copy's file: 2" in done.stdout and "at each start: [1, 1]" in done.stdout
    assert "Restored from “copy.sqlite”" in done.stdout and list(home.glob("backups/library-*"))


def test_a_worker_waits_for_a_busy_window_unless_it_is_told_to_stop(monkeypatch):
    window, naps = RightOfWay(), []
    now = time.monotonic() + 1
    monkeypatch.setattr(time, "monotonic", lambda: now)
    monkeypatch.setattr(time, "sleep", lambda _: naps.append(window.beat()))
    window.give_way(unless=lambda: True)
    assert not naps
    window.give_way(unless=lambda: False)
    window.give_way(unless=lambda: False)
    assert len(naps) == 2  # the first beat is late, and the second shows the window to be free


OPENS_A_TAB_AS_TRAINING_STARTS = """
import sys, time
from pathlib import Path
from concrete_desktop import bundled
from concrete_desktop.ui import app
from tests.support import dataset_of

app.application()
window = app.MainWindow(app.Database(Path(sys.argv[1])))
window.workspace.set_dataset(dataset_of(bundled.YEH_TABLE))
window.training.single.start_button.click()
time.sleep(0.3)  # the worker now waits for the window, in the middle of loading SciPy
print(window.prediction.model.currentText())
window.close()
"""


def test_loading_a_tab_while_a_worker_loads_its_libraries_is_no_deadlock(home):
    done = python("-c", OPENS_A_TAB_AS_TRAINING_STARTS, home)
    assert done.stdout.strip() == "Starter model", done.stderr


def test_a_worker_starts_only_when_pysides_types_are_made():
    script = """
from PySide6 import QtWidgets
from concrete_desktop.ui.app import application
from concrete_desktop.ui.jobs import JobRunner
app = application()
is_made = lambda *_: "QWizardPage" in vars(QtWidgets)
print(is_made())
runner = JobRunner(app)
runner.succeeded.connect(print)
runner.succeeded.connect(app.quit)
runner.start(is_made)
app.exec()
"""
    assert python("-c", script).stdout.split() == ["False", "True"]


def test_a_cancelled_jobs_arrays_are_freed_without_the_collector(qtbot, request):
    held = []

    def fit(progress):
        array = np.zeros(3)
        held.append(weakref.ref(array))
        while True:
            progress(Step(0.5))

    if gc.isenabled():
        gc.disable()
        request.addfinalizer(gc.enable)
    owner = QObject()
    runner = JobRunner(owner)
    runner.start(lambda progress: run_all([fit, fit], progress))
    qtbot.waitUntil(lambda: bool(held))
    runner.cancel()
    qtbot.waitUntil(lambda: not runner.has_workers)
    assert all(array() is None for array in held)
