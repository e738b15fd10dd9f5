"""Opening an invented ledger of 20,000 pours, typing results into it, and visiting its pages.

uv run python -m tests.benchmarks.large_ledger

Each ledger is timed in a new process, so that loading the libraries counts.
"""

import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.main_window import MainWindow

MOST_OPENING, MOST_UPDATING = 5, 1
LEDGERS = {
    "600 pours": {},
    "20,000 pours in ten years": {"pours": 20_000, "days": 3650, "shift_day": 3600},
    "20,000 pours in one year": {"pours": 20_000, "shift_day": 330},
}


def timed(action, is_done):
    """Seconds until it is done, and the window's longest stall in ms."""
    loop, beats = QEventLoop(), [time.perf_counter()]

    def beat():
        beats.append(time.perf_counter())
        if len(beats) > 2 and is_done():
            loop.quit()

    timer = QTimer(interval=5, timeout=beat, timerType=Qt.TimerType.PreciseTimer)
    timer.start()
    action()
    loop.exec()
    timer.stop()
    QApplication.processEvents()
    beats.append(time.perf_counter())
    return beats[-1] - beats[0], 1000 * max(later - earlier for earlier, later in pairwise(beats))


def measure(path, home, is_kept):
    app = application()
    window = MainWindow(Database(home))
    window.show()
    window.show_tab(tab := window.production)
    figures = {}

    def is_idle():
        return not any(runner.busy for runner in window.findChildren(JobRunner))

    def is_shown():
        if (dialog := app.activeModalWidget()) and dialog.keep_button.isEnabled():
            dialog.keep_button.click()
        return tab.open.is_up_to_date

    figures["Today"] = timed((lambda: None) if is_kept else lambda: tab.open_file(path), is_shown)
    if is_kept:
        due = tab.open.review.due[0]
        figures["Ledger"] = timed(lambda: tab.today.result_wanted.emit(due.pour, due.age), is_idle)
        before = tab.open.review
        for key in "21.5":
            QTest.keyClick(window.focusWidget(), key)

        def enter():
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
            app.processEvents()
            tab.go_to(tab.today)

        figures["a typed result"] = timed(enter, lambda: tab.open.review is not before)
        model = tab.open.review.model
        figures["learning from it"] = timed(
            lambda: None, lambda: tab.open.review.model is not model
        )
        for name in ("forecasts", "lots", "charts", "mixes"):
            figures[name] = timed(lambda name=name: tab.go_to(getattr(tab, name)), is_idle)
        figures["the same file again"] = timed(lambda: tab.open_file(path), is_idle)
    window.close()
    lines = (
        f"{name} {seconds:.2f} s ({stall:.0f} ms)" for name, (seconds, stall) in figures.items()
    )
    print(f"  {'kept' if is_kept else 'from its file'}: {', '.join(lines)}", flush=True)
    return (
        figures["Today"][0] <= MOST_OPENING
        and figures.get("a typed result", [0])[0] <= MOST_UPDATING
    )


def main():
    from concrete_desktop.tables.files.export import write_table
    from tests.ledgers import Plant

    codes = []
    for name, kind in LEDGERS.items():
        print(f"{name}; the longest stall is in brackets", flush=True)
        header, *rows = (line.split(",") for line in Plant(shift=-0.12, **kind).text().splitlines())
        with tempfile.TemporaryDirectory() as folder:
            write_table(path := Path(folder, "ledger.xlsx"), header, rows, range(5, len(header)))
            command = [sys.executable, "-m", __spec__.name, path, folder]
            codes += [subprocess.run([*command, kept]).returncode for kept in ("", "kept")]
    return not any(codes)


if __name__ == "__main__":
    given = sys.argv[1:]
    sys.exit(not (measure(Path(given[0]), Path(given[1]), bool(given[2])) if given else main()))
