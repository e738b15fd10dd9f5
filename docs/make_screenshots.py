"""Remake the manual's pictures: uv run python docs/make_screenshots.py"""

import tempfile
from pathlib import Path

from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough import visit_tabs

PICTURED = ("training", "compare", "prediction", "design", "inspection", "results")
COMPARED = ("auto", "bas-mlp", "pso-mlp", "bp", "forest", "svr", "linear")

with tempfile.TemporaryDirectory() as folder:
    app = application()
    window = MainWindow(Database(Path(folder)))
    window.show()
    for tab, _ in visit_tabs(window, COMPARED):
        if tab in PICTURED:
            window.grab().save(str(Path(__file__).parent / "images" / f"{tab}.png"))
    window.close()
