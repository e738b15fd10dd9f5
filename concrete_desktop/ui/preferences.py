"""How the user likes the window. These stay when the library is restored."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from concrete_desktop import bundled
from concrete_desktop.quantities.display import UnitSystem
from concrete_desktop.reports.language import system_language

LANGUAGE = "language"
THEME = "theme"
UNITS = "psi"  # the key under which earlier releases stored their one choice
FOLDER = "folder"
_RECENT = "recent"
_MOST_RECENT = 8


class Preferences:
    def __init__(self, home: Path) -> None:
        self._settings = QSettings(str(home / "preferences.ini"), QSettings.Format.IniFormat)
        self.recent_files = [Path(name) for name in self.get(_RECENT).splitlines()]

    def get(self, name: str) -> str:
        """Empty, where the user has not chosen."""
        return str(self._settings.value(name, ""))

    def set(self, name: str, value: str) -> None:
        self._settings.setValue(name, value)
        self._settings.sync()

    @property
    def language(self) -> str:
        return chosen if (chosen := self.get(LANGUAGE)) in bundled.LANGUAGES else system_language()

    @property
    def units(self) -> UnitSystem:
        return next((each for each in UnitSystem if each == self.get(UNITS)), UnitSystem.SI)

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(self.get("geometry").encode())

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self.set("geometry", bytes(geometry.data()).hex())

    def add_recent(self, path: Path) -> None:
        """In memory until `keep_recent`, as the window would wait for the disk."""
        if not path.is_relative_to(bundled.YEH_TABLE.parent):
            paths = dict.fromkeys((path.absolute(), *self.recent_files))
            self.recent_files = list(paths)[:_MOST_RECENT]

    def keep_recent(self) -> None:
        self.set(_RECENT, "\n".join(map(str, self.recent_files)))
