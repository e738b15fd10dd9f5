"""The files that a command writes."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from concrete_desktop.messages import InputError, located, msg


def start_qt_for(paths: Iterable[Path]) -> None:
    """Any document may hold a figure, and drawing one without Qt's application crashes."""
    if any(path.suffix.lower() != ".csv" for path in paths):
        from concrete_desktop.reports.headless import start_qt

        start_qt()


def refuse_existing(path: Path) -> None:
    """For what may hold the user's work, as a blank may that was written earlier."""
    if path.exists():
        raise InputError(located(msg("this file exists; choose a new name"), path.name))


def refuse_shared_names(paths: Sequence[Path]) -> None:
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError(msg("Give each file a name of its own"))
