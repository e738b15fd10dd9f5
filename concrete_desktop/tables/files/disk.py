"""Reading and writing whole files, with failures put in plain words."""

import hashlib
import os
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from concrete_desktop.messages import InputError, located, msg

T = TypeVar("T")

MAX_FILE_MB = 100

_DRAFT = re.compile(r"\.[0-9a-f]{32}\.part")
_DRAFT_SECONDS = 60  # since it was last written to, after which its writer has gone
_PAUSES = (0.05, 0.1, 0.2, 0.4)  # seconds
_protected: set[Path] = set()


def read_bytes(path: Path) -> bytes:
    limit = MAX_FILE_MB * 2**20
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        cause = msg("the file cannot be opened ({reason})", reason=error.strerror)
        raise InputError(located(cause, str(path))) from error
    if len(content) > limit:
        cause = msg("the file is over the limit of {limit} MB", limit=MAX_FILE_MB)
        raise InputError(located(cause, path.name))
    return content


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that then replaces the file in one step, so that a failure leaves the old whole."""
    refuse_protected(path)
    # Its name begins alike for one file, so that the next save knows a draft that was left.
    start = hashlib.sha256(os.fsencode(path.name)).hexdigest()[:8]
    draft = path.parent / f".{start}{secrets.token_hex(12)}.part"
    try:
        remove_drafts(path.parent, start)
        draft.touch(exist_ok=False)
        try:
            yield draft
            retrying(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = msg(
            "the file cannot be saved ({reason}). Close it in any other program, "
            "or choose another place",
            reason=error.strerror,
        )
        raise InputError(located(cause, str(path))) from error


def remove_drafts(folder: Path, start: str | None = None) -> None:
    """Those that a killed program left: the old ones, and any whose name has this `start`."""
    with suppress(OSError):
        for draft in folder.glob(".*.part"):
            if _DRAFT.fullmatch(draft.name):
                is_old = time.time() - draft.stat().st_mtime > _DRAFT_SECONDS
                if is_old or (start is not None and draft.name[1:].startswith(start)):
                    draft.unlink()


def protect(path: Path | None) -> None:
    """The user's own file, which no export of ours may replace."""
    if path is not None:
        _protected.add(path.absolute())


def release_protected() -> None:
    """For when all that was read has been let go."""
    _protected.clear()


def refuse_protected(target: Path, *more: Path) -> None:
    """Every save asks this. Long work asks it first, too."""
    for source in (*_protected, *more):
        with suppress(OSError):  # one of the two is not there
            if target.samefile(source):
                cause = msg(
                    "this is the file being read, or one read before; save under another name"
                )
                raise InputError(located(cause, target.name))


def retrying(use_file: Callable[[], T]) -> T:
    """On Windows, a virus scanner holds a new file for a moment."""
    for pause in _PAUSES:
        try:
            return use_file()
        except PermissionError:
            time.sleep(pause)
    return use_file()
