"""The files that a command writes."""

from collections.abc import Iterable
from pathlib import Path


def start_qt_for(paths: Iterable[Path]) -> None:
    """Any document may hold a figure, and drawing one without Qt's application crashes."""
    if any(path.suffix.lower() != ".csv" for path in paths):
        from concrete_desktop.reports.headless import start_qt

        start_qt()
