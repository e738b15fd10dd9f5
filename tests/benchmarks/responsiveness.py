"""The window's longest stall while each method trains, and how soon Cancel frees it.

uv run python -m tests.benchmarks.responsiveness [METHOD|compare ...]

Each case runs in its own process, so that the first import of its libraries is counted.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QThread, QTimer

from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from tests.benchmarks.scaling import EXAMPLES
from tests.support import dataset_of

MOST_STALL_MS = 100
MOST_CANCEL_MS = 1000


def run_until(condition):
    """Runs the event loop, and gives the milliseconds between the ticks of a 2 ms timer."""
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if condition():
            loop.quit()

    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * np.diff(ticks)


def run_for(seconds, unless=lambda: False):
    end = time.perf_counter() + seconds
    return run_until(lambda: time.perf_counter() > end or unless())


def measure(name, folder):
    application()
    window = MainWindow(Database(folder))
    window.show()
    suits = (
        d for d in map(dataset_of, EXAMPLES) if name not in METHODS or not METHODS[name].lacks(d)
    )
    window.workspace.set_dataset(next(suits))
    window.show_tab(window.training)
    page = window.training.single if name in METHODS else window.training.compare
    window.training.modes.setCurrentWidget(page)
    if name in METHODS:
        page.settings.offer([METHODS[name]], name)
    else:
        for tick in page.ticks.values():
            tick.setChecked(True)
    run_for(0.5)
    QTimer.singleShot(0, page.start_button.click)
    gaps = run_until(lambda: bool(page.runner.findChildren(QThread)))
    gaps = np.concatenate([gaps, run_until(lambda: not page.runner.busy), run_for(0.5)])
    page.start_button.click()
    run_for(0.4, unless=lambda: not page.runner.busy)
    started = time.perf_counter()
    page.runner.cancel()
    run_until(page.start_button.isEnabled)
    freed = 1000 * (time.perf_counter() - started)
    run_until(lambda: not page.runner.findChildren(QThread))
    stopped = 1000 * (time.perf_counter() - started)
    window.close()
    print(
        f"{name:14} longest stall {gaps.max():.0f} ms; "
        f"Cancel frees the window in {freed:.0f} ms, and the worker ends in {stopped:.0f} ms"
    )
    return int(gaps.max() > MOST_STALL_MS or freed > MOST_CANCEL_MS)


if __name__ == "__main__":
    if len(sys.argv) == 2:
        with tempfile.TemporaryDirectory() as home:
            sys.exit(measure(sys.argv[1], Path(home)))
    command, cases = [sys.executable, "-m", __spec__.name], sys.argv[1:] or [*METHODS, "compare"]
    sys.exit(max([subprocess.run([*command, name]).returncode for name in cases]))
