"""Two hundred cycles of Train and Cancel, and the memory that they leave. Linux only.

uv run python -m tests.benchmarks.cancelling
"""

import sys
import tempfile
from itertools import cycle
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, QThread

from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from tests.benchmarks.common import YEH
from tests.benchmarks.responsiveness import run_for, run_until

WARM_UP, CYCLES, MOST_GROWTH_MB = 30, 200, 10


def in_use(window):
    run_for(2.5)  # in which the window collects its garbage
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages / 256, len(window.findChildren(QObject))


def main(folder):
    application()
    window = MainWindow(Database(folder))
    window.show()
    window.workspace.set_dataset(YEH)
    window.show_tab(window.training)
    page, rng, figures = window.training.single, np.random.default_rng(0), []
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
    with tempfile.TemporaryDirectory() as name:
        sys.exit(not main(Path(name)))
