"""Making all of PySide's types in the window's thread, before any other thread runs.

PySide makes a type when it is first used, and crashes if two threads are at that together. An
import of pyqtgraph uses every type. They are made a few at a time, so that the window never stalls.
"""

import importlib
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QTimer

_MODULES = ("Core", "Gui", "Widgets", "Svg", "OpenGL", "OpenGLWidgets", "Test")
_SECONDS_A_TURN = 0.015

_are_made = threading.Event()


def _make_each() -> Iterator[object]:
    for name in _MODULES:
        with suppress(ImportError):  # the last three are pyqtgraph's, which can do without them
            module = importlib.import_module(f"PySide6.Qt{name}")
            for attribute in dir(module):
                yield getattr(module, attribute)
    _are_made.set()


_remaining = _make_each()


def start_making() -> None:
    """In the window's thread, as it starts another."""
    if not _are_made.is_set():
        QTimer.singleShot(0, _make_some)


def finish_making() -> None:
    """In the window's thread, before it waits for another."""
    for _ in _remaining:
        pass


def wait_until_made() -> None:
    """In any other thread, before it does anything."""
    _are_made.wait()


def _make_some() -> None:
    end = time.monotonic() + _SECONDS_A_TURN
    for _ in _remaining:
        if time.monotonic() > end:
            start_making()
            return
