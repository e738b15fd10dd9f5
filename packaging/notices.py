"""The licences of all that the bundle holds, gathered into one folder. Used by app.spec."""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_WRITTEN = Path(__file__).parent / "licences"
_LICENCE = re.compile("LICEN[CS]E|COPYING|NOTICE|sboms", re.IGNORECASE)
# Their wheels lack the LGPL, so it is among the written ones.
_UNDER_THE_LGPL = re.compile("PySide6|shiboken6|docxtpl", re.IGNORECASE)


def gather_licences(folder: Path, bundled_files: Iterable[str]) -> None:
    """`bundled_files` are the sources of the bundle, so that no package can be forgotten."""
    shutil.copytree(_WRITTEN, folder)
    # wine.sh leaves those of Python's own libraries there. Other builds have all in one file.
    _copy(list(Path(sys.base_prefix).glob("LICENSE*")), folder / "Python")
    versions = [f"Python {sys.version.split()[0]}"]
    for package in _packages_of(bundled_files):
        versions.append(f"{package.name} {package.version}")
        if not _UNDER_THE_LGPL.match(package.name):
            _copy(_licence_files(package), folder / package.name)
    (folder / "versions.txt").write_text("\n".join(versions), encoding="utf-8")


def _packages_of(files: Iterable[str]) -> list[metadata.Distribution]:
    sources = set(map(Path, files))
    found = {
        package.name: package
        for package in metadata.distributions()
        if any(Path(file.locate()) in sources for file in package.files or ())
    }
    return [found[name] for name in sorted(found, key=str.casefold)]


def _licence_files(package: metadata.Distribution) -> list[Path]:
    described = (file for file in package.files if file.parts[0].endswith(".dist-info"))
    return [Path(file.locate()) for file in described if _LICENCE.search(str(file))]


def _copy(files: list[Path], folder: Path) -> None:
    if not files:
        sys.exit(f"No licence was found for {folder.name}")
    folder.mkdir()
    for number, file in enumerate(files, 1):
        shutil.copyfile(file, folder / f"{number}-{file.name}")
