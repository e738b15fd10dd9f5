"""How soon the program reopens or ends during a long fit, and the memory that two hundred cycles
of Train and Cancel leave. The cycles run on Linux only.

uv run python -m tests.benchmarks.cancelling [closing|cycles]
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, QThread, QTimer

from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.library.database import Database
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from concrete_desktop.ui import app
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.main_window import MainWindow
from tests.benchmarks.common import YEH
from tests.benchmarks.responsiveness import run_for, run_until
from tests.support import dataset_of, invented_whole_mixes

WARM_UP = 30
CYCLES = 200
MOST_GROWTH_MB = 10
MIXES = 10_000  # each tested at two ages
TRAINING_MS = 1500  # before the window is closed
# With no settings to choose between, SVR goes straight to one long fit.
SETTINGS = {"svr": {"costs": "100", "gammas": "1"}, "auto": {}, "forest": {}}
MOST_CLOSING_SECONDS = 1


def train_and_leave(method):
    """The real start-up. It reopens during one training, and quits during the next."""
    dataset = dataset_of(invented_whole_mixes(MIXES))
    times = []

    class Training(MainWindow):
        def show_fitted(self):
            super().show_fitted()
            if times:
                print(time.time() - times[0])
            self.runner = JobRunner(self)
            self.runner.start(partial(train, dataset, TrainingPlan(method, SETTINGS[method])))
            QTimer.singleShot(TRAINING_MS, self.leave)

        def leave(self):
            if not self.runner.busy:
                os._exit(1)  # the training has ended too soon, so there is nothing to measure
            times.append(time.time())
            if len(times) == 1:
                self.reopen()
            else:
                self.close()
                print(time.time() - times[1], times[1])

    app.MainWindow = Training
    return app.run_window(None)


def closing(folder):
    slowest = 0
    for method in SETTINGS:
        command = [sys.executable, "-m", __spec__.name, "train", method]
        environment = os.environ | {"CONCRETE_DESKTOP_HOME": str(folder / method)}
        output = subprocess.check_output(command, env=environment, timeout=900)
        reopened, vanished, asked = map(float, output.split())
        ended = time.time() - asked
        print(
            f"{method:7} reopens in {reopened:.2f} s; on quitting, the window goes in "
            f"{vanished:.2f} s and the process in {ended:.2f} s"
        )
        slowest = max(slowest, reopened, ended)
    return slowest < MOST_CLOSING_SECONDS


def in_use(window):
    run_for(2.5)  # in which Qt deletes the workers
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages / 256, len(window.findChildren(QObject))


def cycles(folder):
    app.application()
    window = MainWindow(Database(folder))
    window.show()
    window.workspace.set_dataset(YEH)
    window.show_tab(window.training)
    page = window.training.single
    rng = np.random.default_rng(0)
    figures = []
    methods = cycle(("auto", "bas-mlp", "forest", "pso-mlp", "svr"))
    for count in (WARM_UP, CYCLES // 2, CYCLES // 2):
        for _ in range(count):
            page.settings.offer([METHODS[name := next(methods)]], name)
            page.start_button.click()
            run_for(rng.uniform(0, 0.4))
            page.cancel_button.click()
        run_until(lambda: not page.findChildren(QThread))
        figures.append(in_use(window))
    window.close()
    for done, (megabytes, objects) in zip((0, CYCLES // 2, CYCLES), figures, strict=True):
        print(f"After {done} cycles: {megabytes:.0f} MB, {objects} Qt objects")
    return figures[-1][0] - figures[0][0] < MOST_GROWTH_MB and figures[-1][1] <= figures[0][1]


if __name__ == "__main__":
    if sys.argv[1:2] == ["train"]:
        sys.exit(train_and_leave(sys.argv[2]))
    parts = {"closing": closing, "cycles": cycles}
    with tempfile.TemporaryDirectory() as name:
        passed = [parts[part](Path(name)) for part in sys.argv[1:] or parts]
    sys.exit(not all(passed))
