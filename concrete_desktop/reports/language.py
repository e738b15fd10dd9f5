"""The language of every message, from Qt's compiled translations."""

from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from concrete_desktop import bundled
from concrete_desktop.messages import translate_with

CONTEXT = "Concrete Desktop"


def system_language() -> str:
    spoken = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    known = {QLocale(code).language(): code for code in bundled.LANGUAGES}
    return next((known[each] for each in spoken if each in known), bundled.ENGLISH)


def use_language(code: str) -> None:
    if code == bundled.ENGLISH:
        translate_with(str)
        return
    translator = QTranslator()
    if not translator.load(str(bundled.TRANSLATIONS / f"{code}.qm")):
        raise FileNotFoundError(code)
    # Cached, so that workers and long tables seldom call into Qt.
    translate_with(cache(lambda template: translator.translate(CONTEXT, template) or template))
