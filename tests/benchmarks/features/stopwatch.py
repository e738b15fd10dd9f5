"""Timing one feature as a user meets it: in the window, or as a whole command."""

import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.main_window import MainWindow

MOST_STALL_MS = 100
_QUIET_SECONDS = 0.4  # for what a timer starts or draws after the work


class Stopwatch:
    def __init__(self, folder):
        self.folder = folder
        self.longest_stall = 0.0
        self._window = None

    @contextmanager
    def window(self, name="The start page, while the tabs' modules load"):
        application()
        self._window = MainWindow(Database(self.folder / "home"))
        self._window.show()
        self.in_window(name, self._window.preloader.start)
        yield self._window
        self._window.close()

    def pick_file(self, path):
        """The answer to the next file dialogs."""
        QFileDialog.getOpenFileName = QFileDialog.getSaveFileName = lambda *_: (str(path), "")

    def prepare(self, action):
        """Gives the seconds until no job runs, and the milliseconds between a timer's ticks."""
        if QApplication.focusWindow() is None:  # off screen, a closed dialog hands it to none
            self._window.activateWindow()
        loop = QEventLoop()
        action_times = []
        ticks = [time.perf_counter()]
        worked = [time.thread_time()]
        busy_until = [ticks[0]]

        def tick():
            now = time.perf_counter()
            runners = self._window.findChildren(JobRunner)
            is_busy = any(each.busy for each in runners) or self._window.preloader.is_alive()
            if is_busy or not action_times or now - ticks[-1] > 0.02:
                busy_until[0] = now
            ticks.append(now)
            worked.append(time.thread_time())
            if now - busy_until[0] > _QUIET_SECONDS:
                loop.quit()

        def act():
            try:
                action()
            finally:
                action_times.append(time.perf_counter())
                busy_until[0] = action_times[0]

        timer = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer, timeout=tick)
        timer.start()
        QTimer.singleShot(0, act)
        loop.exec()
        timer.stop()
        return busy_until[0] - ticks[0], 1000 * np.diff(ticks), 1000 * np.diff(worked)

    def in_window(self, name, action):
        seconds, gaps, own = self.prepare(action)
        self.longest_stall = max(self.longest_stall, gaps.max())
        print(
            f"{name:58} {seconds:6.2f} s, longest stall {gaps.max():4.0f} ms "
            f"(the window's own work: {own.max():.0f} ms)",
            flush=True,
        )

    def command(self, name, *arguments):
        words = [sys.executable, "-m", "concrete_desktop", *map(str, arguments)]
        started = time.perf_counter()
        ended = subprocess.run(words, capture_output=True, encoding="utf-8")
        seconds = time.perf_counter() - started
        assert ended.returncode == 0, ended.stderr
        print(f"{name:58} {seconds:6.2f} s as a command", flush=True)
