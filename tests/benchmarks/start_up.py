"""How soon the window appears, beside a bare PySide6 and pyqtgraph window.

uv run python -m tests.benchmarks.start_up
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from concrete_desktop import bundled
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.library.database import Database
from concrete_desktop.library.survey_store import SurveyStore

RUNS = 21
MOST_RATIO = 1.2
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
# This one ends once the readings are painted too.
WITH_READINGS = """
from PySide6.QtCore import QEventLoop
def wait_for_readings():
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    while window.tabs.currentWidget().built is None:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    leave()
QApplication.exec = wait_for_readings
"""
OPEN_A_LEDGER = """
import pathlib, sys
from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle
application()
window = MainWindow(Database(pathlib.Path(sys.argv[1])))
window.production.open_example()
settle(window)
window.close()
"""


def seconds(script, home):
    started = time.perf_counter()
    environment = os.environ | {"CONCRETE_DESKTOP_HOME": home}
    subprocess.run([sys.executable, "-c", PAINTED + script], env=environment, check=True)
    return time.perf_counter() - started


def compare(case, home, script=OURS):
    pairs = [(seconds(BARE, home), seconds(script, home)) for _ in range(RUNS)]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"{case}: bare {bare:.2f} s, ours {ours:.2f} s, {ours / bare:.2f} times as long")
    return ours / bare


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        first = compare("At the start page", home)
        with closing(Database(Path(home))) as database:
            SurveyStore(database).save(read_survey(bundled.INVENTED_READINGS)[0])
        survey = compare("Resuming a survey", home)
        compare("Until its readings show, which has no limit", home, WITH_READINGS + OURS)
        subprocess.run([sys.executable, "-c", OPEN_A_LEDGER, home], check=True)
        sys.exit(max(first, survey, compare("Resuming a ledger", home)) > MOST_RATIO)
