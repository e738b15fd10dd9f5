"""The log of unexpected errors, which stays on this computer."""

import faulthandler
import logging
import sys
from pathlib import Path

from concrete_desktop.library.home import home_folder

_MAX_BYTES = 1_000_000


def log_path() -> Path:
    return home_folder() / "concrete-desktop.log"


def start_fault_log() -> None:
    """A folder that cannot be written gives no log, and stops nothing."""
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
        stream = path.open("a", encoding="utf-8", errors="backslashreplace", buffering=1)
    except OSError:
        return
    # A windowed build has no standard streams.
    sys.stdout = sys.stdout or stream
    sys.stderr = sys.stderr or stream
    logging.basicConfig(stream=stream, format="%(asctime)s %(levelname)s %(message)s", force=True)
    # On Windows it also fires on exceptions that file dialogs handle by themselves, and reading
    # the threads' stacks while they run can then crash a sound program.
    if sys.platform != "win32":
        faulthandler.enable(stream)
