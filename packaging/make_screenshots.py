"""Remake the manual's pictures: uv run python packaging/make_screenshots.py"""

import tempfile
from pathlib import Path

from concrete_desktop import bundled
from concrete_desktop.library.database import Database
from concrete_desktop.reports.language import use_language
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.walk import visit_tabs

PICTURED = {
    bundled.ENGLISH: (
        "training",
        "compare",
        "prediction",
        "design",
        "today",
        "lots",
        "charts",
        "inspection",
        "results",
        "issue",
    ),
    "zh_CN": ("today", "inspection", "issue"),
}
COMPARED = ("auto", "bas-mlp", "pso-mlp", "bp", "forest", "svr", "linear")

application()
for language, pictured in PICTURED.items():
    use_language(language)
    ending = ".png" if language == bundled.ENGLISH else f".{language}.png"
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Database(Path(folder)))
        window.show()
        for tab, _ in visit_tabs(window, COMPARED if "compare" in pictured else ("linear",)):
            if tab in pictured:
                window.grab().save(str(bundled.MANUAL / "images" / f"{tab}{ending}"))
        window.close()
