"""Files that ship with the program."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; a checkout has it beside the package.
_RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"

ICONS = _RESOURCES / "icons"
ICON = ICONS / "app.svg"
STARTER_MODEL = _RESOURCES / "models" / "starter.cdmodel"
YEH_TABLE = _RESOURCES / "examples" / "yeh_concrete.csv"
INVENTED_CORES = _RESOURCES / "examples" / "invented_cores.csv"
INVENTED_RECYCLED = _RESOURCES / "examples" / "invented_recycled.csv"
INVENTED_READINGS = _RESOURCES / "examples" / "invented_readings.csv"
INVENTED_LEDGER = _RESOURCES / "examples" / "invented_ledger.csv"
EXAMPLE_BASES: dict[Path | None, str] = {
    YEH_TABLE: "cylinder 150",
    INVENTED_CORES: "cube 150",
    INVENTED_LEDGER: "cube 150",
}
FONTS = _RESOURCES / "fonts"
TRANSLATIONS = _RESOURCES / "translations"
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文"}
MANUAL = _RESOURCES.parent / "docs"


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (TRANSLATIONS / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)
