"""The reports' own fonts, so that a page and its searchable text are the same on any computer."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from concrete_desktop import bundled

FAMILIES = ("Liberation Sans", "WenQuanYi Micro Hei")
# A ligature is stored as one letter, "ﬁ", which a reader's search for "fi" misses.
_LIGATURES = ("liga", "clig")
# The Chinese font has these, and draws them as blanks.
_UNDRAWN = str.maketrans(
    {"℃": "°C", "℉": "°F", "\u212b": "Å", "Ⅴ": "V", "Ⅹ": "X", "∼": "~", "‾": "¯"}
)


def drawable(text: str) -> str:
    return text.translate(_UNDRAWN)


@cache
def _load_fonts() -> None:
    for path in sorted(bundled.FONTS.glob("*.tt?")):
        QFontDatabase.addApplicationFont(str(path))


def report_font(pixels: int, *, bold: bool = False) -> QFont:
    _load_fonts()
    font = QFont(FAMILIES)
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in _LIGATURES:
        font.setFeature(QFont.Tag(feature), 0)
    return font
