"""One window a library. Two would each save their copy of a survey over the other's entries."""

import ctypes
import os
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal, Slot

from concrete_desktop.tables.files.disk import retrying, write_bytes

_REQUEST = ".open"
_WRITING_SECONDS = 0.5
_ANSWER_SECONDS = 30
_POLL_SECONDS = 0.05
_ANY_PROCESS = -1  # ASFW_ANY


class OnlyWindow(QObject):
    """A second start leaves its request as a file, which needs no socket."""

    asked = Signal(object)  # a Path to open, or None

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.requests = home / "requests"
        self._lock = QLockFile(str(home / "window.lock"))
        self._lock.setStaleLockTime(0)  # only a process that has gone gives up its lock

    def claim(self) -> bool:
        with suppress(OSError):  # opening the library then says what is wrong
            self.requests.mkdir(parents=True, exist_ok=True)
        self._remove_nameless_lock()
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def hand_over(self, path: Path | None) -> bool:
        """False if the other window closed without taking it. This start then has the library."""
        if sys.platform == "win32":
            # Only the program that the user has just started may raise a window, or allow it.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        request = self.requests / f"{uuid.uuid4().hex}{_REQUEST}"
        write_bytes(request, os.fsencode(path.absolute()) if path else b"")
        for _ in range(round(_ANSWER_SECONDS / _POLL_SECONDS)):
            # Unlike Path's own, this does not raise on a file that Windows is still deleting.
            if not os.path.exists(request):  # noqa: PTH110
                return True
            if self._lock.tryLock(0):
                request.unlink(missing_ok=True)
                return False
            time.sleep(_POLL_SECONDS)
        return True  # a busy window takes it later

    def listen(self) -> None:
        QFileSystemWatcher([str(self.requests)], self).directoryChanged.connect(self._take)
        self._take()

    def release(self) -> None:
        self._lock.unlock()

    def _remove_nameless_lock(self) -> None:
        """A power cut can leave it empty, and Qt then cannot tell that its owner has gone."""
        lock = Path(self._lock.fileName())
        with suppress(OSError):
            if not _names_its_owner(lock):
                time.sleep(_WRITING_SECONDS)  # another start may be writing it just now
                if not _names_its_owner(lock):
                    lock.unlink()

    @Slot()
    def _take(self) -> None:
        while request := next(self.requests.glob(f"*{_REQUEST}"), None):
            name = os.fsdecode(retrying(request.read_bytes))
            retrying(request.unlink)
            self.asked.emit(Path(name) if name else None)


def _names_its_owner(lock: Path) -> bool:
    return lock.read_bytes().partition(b"\n")[0].strip().isdigit()
