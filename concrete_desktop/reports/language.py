"""The language of every message, from gettext's compiled catalogues."""

from PySide6.QtCore import QLocale

from concrete_desktop import bundled
from concrete_desktop.messages import translate_with


def system_language() -> str:
    spoken = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    known = {QLocale(code).language(): code for code in bundled.LANGUAGES}
    return next((known[each] for each in spoken if each in known), bundled.ENGLISH)


def use_language(code: str) -> None:
    if code == bundled.ENGLISH:
        translate_with(str)
        return
    catalogue = bundled.catalogue(code)
    # To gettext, the empty text stands for the catalogue's header.
    translate_with(lambda template: template and catalogue.gettext(template))
