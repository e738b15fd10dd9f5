"""The Chinese catalogue, and the tool that extracts its templates."""

import re
import runpy
from pathlib import Path

TOOL = runpy.run_path(Path(__file__).parents[1] / "packaging" / "update_translations.py")
CHINESE = {
    each.id: each.string for each in TOOL["translations"]("zh_CN") if each.id and each.string
}


def has_words(template):
    """Symbols and figures, such as R1 or 25 %, read the same in every language."""
    return bool(re.search("[a-z]{2}", re.sub(r"{[^}]*}|\b(psi|km/s|mm)\b", "", template)))
