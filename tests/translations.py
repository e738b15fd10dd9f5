"""The Chinese catalogue, and the tool that collects its templates."""

import runpy
from pathlib import Path
from xml.etree import ElementTree

from concrete_desktop import bundled

TOOL = runpy.run_path(Path(__file__).parents[1] / "packaging" / "update_translations.py")
CHINESE = {
    message.findtext("source"): translation.text
    for message in ElementTree.parse(bundled.TRANSLATIONS / "zh_CN.ts").iter("message")
    if (translation := message.find("translation")).get("type") is None
}
