"""Loading the tabs' modules while the user reads the first page, so that no tab stalls later."""

import importlib
import threading
from collections.abc import Iterable

from concrete_desktop.ui import qt_types


class Preloader(threading.Thread):
    """It is no job: one that gave way would hold up a window that needs the same module."""

    def __init__(self, modules: Iterable[str]) -> None:
        super().__init__(name="preloader")
        self._modules = list(modules)
        self._stop_wanted = False

    def start(self) -> None:
        qt_types.start_making()
        super().start()

    def run(self) -> None:
        qt_types.wait_until_made()
        for module in self._modules:
            if self._stop_wanted:
                return
            importlib.import_module(module)

    def stop(self) -> None:
        self._stop_wanted = True
        qt_types.finish_making()  # or this thread would keep the process alive
