"""The library for a command, which leaves it as it is."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from concrete_desktop.library.database import (
    FILE_NAME,
    SCHEMA_VERSION,
    Database,
    explained,
    schema_version,
)


@contextmanager
def opened_to_read(folder: Path) -> Iterator[Database]:
    """Only the window backs a library up and tells damage, so any migration is of a copy."""
    path = folder / FILE_NAME
    with explained(path), closing(sqlite3.connect(path)) as connection:
        version = schema_version(connection)
    with ExitStack() as stack:
        if version < SCHEMA_VERSION:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            with explained(path):
                shutil.copyfile(path, folder / FILE_NAME)
        yield stack.enter_context(closing(Database(folder)))
