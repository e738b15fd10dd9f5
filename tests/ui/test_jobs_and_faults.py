import subprocess
import sys
import threading
import time

from PySide6.QtCore import QLockFile, QObject, QThread

from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.right_of_way import RightOfWay

# The real start-up, in which a job fails with a bug and the program is then used and closed.
FAULTY_RUN = """
import sys
from PySide6.QtCore import QTimer
from concrete_desktop.ui import app
from concrete_desktop.ui.faults import FaultReporter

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
            print(box.text(), self.inspection.readings.estimate.figure.text())
            box.close()
            self.close()

app.MainWindow = Faulty
sys.exit(app.run_window(None))
"""


def run_script(script):
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=120
    )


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
    done = run_script(FAULTY_RUN)
    assert done.returncode == 0, done.stderr
    assert "division by zero" in done.stdout and done.stdout.strip().endswith("MPa")
    assert "ZeroDivisionError" in (home / "concrete-desktop.log").read_text(encoding="utf-8")


def test_a_second_window_is_refused(home):
    home.mkdir()
    first = QLockFile(str(home / "window.lock"))
    assert first.tryLock(0)
    done = run_script(
        "import sys; from concrete_desktop.ui import app\n"
        "app.QMessageBox.critical = lambda parent, title, text: print(text)\n"
        "sys.exit(app.run_window(None))"
    )
    assert (done.returncode, "already open" in done.stdout) == (1, True)


def test_a_worker_waits_for_a_busy_window_unless_it_is_told_to_stop(monkeypatch):
    window, naps = RightOfWay(), []
    now = time.monotonic() + 1
    monkeypatch.setattr(time, "monotonic", lambda: now)
    monkeypatch.setattr(time, "sleep", lambda _: naps.append(window.beat()))
    window.give_way(unless=lambda: True)
    assert not naps
    window.give_way(unless=lambda: False)
    window.give_way(unless=lambda: False)
    assert len(naps) == 1
