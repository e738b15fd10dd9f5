"""Bring the translations up to date with the code: uv run python packaging/update_translations.py

Babel extracts each literal that is given to `msg`, `tr` or `N_`. Translate the new entries of the
.po file, in Poedit or any editor, then run this again to compile them.
"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from concrete_desktop import bundled

PACKAGE = Path(bundled.__file__).parent
MARKERS = dict.fromkeys(("msg", "tr", "N_"))


def extracted() -> Catalog:
    catalogue = Catalog()
    for _, _, template, _, _ in extract_from_dir(PACKAGE, keywords=MARKERS):
        catalogue.add(template)
    return catalogue


def translations(language: str) -> Catalog:
    with (bundled.TRANSLATIONS / f"{language}.po").open("rb") as file:
        return read_po(file)


def save(language: str, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags.discard("python-format")  # which Babel takes "90 % interval" for
    with (bundled.TRANSLATIONS / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
    with (bundled.TRANSLATIONS / f"{language}.mo").open("wb") as file:
        write_mo(file, catalogue)


if __name__ == "__main__":
    for language in bundled.LANGUAGES.keys() - {bundled.ENGLISH}:
        catalogue = translations(language)
        catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
        save(language, catalogue)
