"""Letting the window go first when it and a worker both want Python's lock.

One repaint takes the lock hundreds of times. Behind a worker that is loading SciPy or
scikit-learn, each of those waits for a whole library, and together they freeze the window.
"""

import sys
import threading
import time
from collections.abc import Callable

BEAT_MS = 10
_MOST_NAPS = 40
_LATE_SECONDS = 2 * BEAT_MS / 1000


class RightOfWay:
    def __init__(self) -> None:
        self._last_beat = self._last_timely_beat = time.monotonic()

    def beat(self) -> None:
        """Called by the window's thread, from a timer.

        A late one frees no worker, because the repaint of what made it late is still to come.
        """
        now = time.monotonic()
        if now - self._last_beat <= _LATE_SECONDS:
            self._last_timely_beat = now
        self._last_beat = now

    def expect_a_beat(self) -> None:
        """Called by the window's thread as it starts a worker, which then waits its turn."""
        self._last_beat = self._last_timely_beat = time.monotonic() - 2 * _LATE_SECONDS

    def give_way(self, unless: Callable[[], bool]) -> None:
        """Called by a worker, which sleeps while the beat is late.

        Not for ever: the window may be waiting for a module that this worker is loading.
        """
        for _ in range(_MOST_NAPS):
            if time.monotonic() - self._last_timely_beat <= _LATE_SECONDS or unless():
                return
            time.sleep(BEAT_MS / 2000)


class _BeforeImports(threading.local):
    action: Callable[[], None] | None = None


def _on_audit(event: str, _: object) -> None:
    """Unlike an import finder, this runs without the lock that every thread's imports need."""
    if event == "import" and _before_imports.action is not None:
        _before_imports.action()


_before_imports = _BeforeImports()
sys.addaudithook(_on_audit)


def before_each_import(action: Callable[[], None] | None) -> None:
    """For the calling thread alone."""
    _before_imports.action = action
