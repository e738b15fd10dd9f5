"""Remake the pictures that the manual shows: uv run python packaging/make_screenshots.py"""

import re
import tempfile
from pathlib import Path

from concrete_desktop import bundled
from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.preferences import LANGUAGE, THEME, Preferences
from concrete_desktop.ui.theme import LIGHT
from concrete_desktop.ui.walkthrough.walk import visit_tabs

COMPARED = ("auto", "bas-mlp", "pso-mlp", "bp", "forest", "svr", "linear")
PICTURES = bundled.MANUAL / "images"

pages = [bundled.MANUAL.parent / "README.md", *bundled.MANUAL.glob("*.md")]
wanted = {name for page in pages for name in re.findall(r"images/(.+?)\)", page.read_text("utf-8"))}
for old in PICTURES.iterdir():
    old.unlink()
for language in bundled.LANGUAGES:
    ending = ".png" if language == bundled.ENGLISH else f".{language}.png"
    with tempfile.TemporaryDirectory() as folder:
        preferences = Preferences(Path(folder))
        preferences.set(LANGUAGE, language)
        preferences.set(THEME, LIGHT)
        application(preferences)
        window = MainWindow(Database(Path(folder)))
        window.resize(1366, 700)
        window.show()
        for name, _ in visit_tabs(window, COMPARED):
            if name + ending in wanted:
                window.grab().save(str(PICTURES / f"{name}{ending}"))
        window.close()
