"""How soon the window appears, beside a bare PySide6 and pyqtgraph window.

uv run python -m tests.benchmarks.start_up
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS, MOST_RATIO = 11, 1.5
# Each process ends as soon as it has painted its window.
PAINTED = """
import os, sys
from PySide6.QtWidgets import QApplication, QMainWindow
def leave(*_):
    QApplication.processEvents()
    os._exit(any(name in sys.modules for name in ("scipy", "sklearn", "pandas")))
QApplication.exec = leave
"""
BARE = """
import pyqtgraph
app, window = QApplication([]), QMainWindow()
window.setCentralWidget(pyqtgraph.PlotWidget())
window.resize(1366, 768)
window.show()
QApplication.exec()
"""
OURS = """
from concrete_desktop.cli.main import main
main([])
"""


def seconds(script, home):
    started = time.perf_counter()
    environment = os.environ | {"CONCRETE_DESKTOP_HOME": home}
    subprocess.run([sys.executable, "-c", PAINTED + script], env=environment, check=True)
    return time.perf_counter() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        pairs = [(seconds(BARE, home), seconds(OURS, home)) for _ in range(RUNS)]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"Bare {bare:.2f} s, ours {ours:.2f} s: {ours / bare:.2f} times as long")
    sys.exit(ours / bare > MOST_RATIO)
