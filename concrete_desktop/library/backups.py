"""Copies of the library: rotating, on request, and in place of one that is damaged."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from concrete_desktop.library.database import (
    FILE_NAME,
    SCHEMA_VERSION,
    explained,
    refuse_newer,
    schema_version,
)
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.tables.files.disk import refuse_protected, replacing

SUFFIX = ".sqlite"
_LATEST_KEPT = 3
_DAYS_KEPT = 10
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Backups:
    def __init__(self, home: Path) -> None:
        self.library = home / FILE_NAME
        self.folder = home / "backups"

    def rotating(self) -> list[Path]:
        """The newest first. One that is dated ahead was made before the clock was set back."""
        copies = sorted(self.folder.glob(f"library-*{SUFFIX}"), reverse=True)
        return sorted(copies, key=_is_dated_ahead)

    def save_copy(self, path: Path) -> None:
        refuse_protected(path, self.library)
        _copy(self.library, path)

    def rotate(self) -> None:
        """Adds a backup if anything has changed, and keeps the last few and one for each day."""
        with explained(self.folder):
            latest = [path for path in self.rotating()[:1] if not _is_dated_ahead(path)]
            times = [path.stat().st_mtime_ns for path in latest]
            if not self.library.exists() or self.library.stat().st_mtime_ns < max(times, default=0):
                return
            if not _is_sound(self.library):  # it must not push a sound backup out
                return
            self.save_copy(self._new("library"))
            copies = self.rotating()
            daily = {path.name[: len("library-20000101")]: path for path in reversed(copies)}
            for path in {*copies[_LATEST_KEPT:]} - {*sorted(daily.values())[-_DAYS_KEPT:]}:
                path.unlink()

    def check(self, path: Path) -> None:
        """Whether it can be restored."""
        with explained(path):
            if not (path.is_file() and _is_sound(path)):
                cause = msg("this is not a Concrete Desktop library, or the file is damaged")
                raise InputError(located(cause, path.name))
            with closing(sqlite3.connect(path)) as connection:
                refuse_newer(schema_version(connection), path)

    def restore(self, path: Path) -> Message:
        """The library must be closed. What it held is kept, and never rotated away."""
        self.check(path)
        with explained(self.library):
            shutil.copyfile(self.library, before := self._new("before-restoring"))
        _copy(path, self.library)
        words = N_("Restored from “{name}”. The library as it was before is kept as {before}")
        return msg(words, name=path.name, before=before)

    def prepare(self) -> Message | None:
        """Before the library is opened and perhaps migrated. Gives what the user must know."""
        with explained(self.library):
            if self.library.exists() and not _is_sound(self.library):
                return self._set_aside()
        try:
            self.rotate()
        except InputError as error:
            return msg("No backup could be made. {why}", why=error.message)
        return None

    def _set_aside(self) -> Message:
        aside = self.library.with_name(f"damaged-{_stamp()}{SUFFIX}")
        for ending in ("-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.library}{ending}").rename(f"{aside}{ending}")
        outcome = msg("There is no backup, so a new library was started.")
        if copy := next(filter(_is_sound, self.rotating()), None):
            _copy(copy, self.library)
            outcome = msg(
                "The backup of {when:%Y-%m-%d %H:%M} is in its place; later work is not in it.",
                when=datetime.fromtimestamp(copy.stat().st_mtime),
            )
        words = N_("Your library was damaged, and is set aside unchanged as {path}\n\n{outcome}")
        return msg(words, path=aside, outcome=outcome)

    def _new(self, name: str) -> Path:
        self.folder.mkdir(exist_ok=True)
        return self.folder / f"{name}-{_stamp()}{SUFFIX}"


def _stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"


def _is_dated_ahead(copy: Path) -> bool:
    return copy.stem > f"library-{_stamp()}"


def _is_sound(path: Path) -> bool:
    """A file that is only busy or forbidden is not damaged, and raises."""
    try:
        with closing(sqlite3.connect(path)) as connection:
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()
            version = schema_version(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in _DAMAGE:
            raise
        return False
    except UnicodeDecodeError:  # of a spoilt name
        return False
    is_ours = version > SCHEMA_VERSION or (version and names >= {"models", "surveys"})
    return bool(verdict == ("ok",) and is_ours)


def _copy(source: Path, target: Path) -> None:
    with (
        explained(target),
        replacing(target) as draft,
        closing(sqlite3.connect(source)) as connection,
        closing(sqlite3.connect(draft)) as copy,
    ):
        connection.backup(copy)
