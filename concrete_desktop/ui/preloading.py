"""Loading the tabs' modules while the user reads the first page, so that no tab stalls later."""

import importlib
import threading
from collections.abc import Iterable


class Preloader(threading.Thread):
    """It is no job: one that gave way would hold up a window that needs the same module."""

    def __init__(self, modules: Iterable[str]) -> None:
        super().__init__(name="preloader")
        self._modules = list(modules)
        self._stop_wanted = False

    def run(self) -> None:
        for module in self._modules:
            if self._stop_wanted:
                return
            importlib.import_module(module)

    def stop(self) -> None:
        self._stop_wanted = True
