import os

from PySide6.QtGui import QFont, QRawFont

from concrete_desktop import bundled
from concrete_desktop.reports.writers.fonts import FAMILIES
from tests.support import pdf_pages, python
from tests.translations import CHINESE

WORDS = "five floors, office 工程一层柱"


def test_a_report_can_be_searched_on_a_machine_with_no_fonts(tmp_path):
    (no_fonts := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    done = python(
        *("-m", "concrete_desktop", "assess", bundled.INVENTED_READINGS),
        *("--standard", "cecs02-2020", "--set", f"client={WORDS}"),
        *("--report", tmp_path / "report.pdf"),
        env=os.environ | {"FONTCONFIG_FILE": str(no_fonts), "QT_QPA_FONTDIR": str(tmp_path)},
    )
    assert done.returncode == 0, done.stderr
    assert WORDS in pdf_pages(tmp_path / "report.pdf")[0]


def test_the_fonts_hold_every_letter_that_the_program_prints(qapp):
    fonts = [QRawFont.fromFont(QFont(family)) for family in FAMILIES]
    letters = set("".join((*CHINESE, *CHINESE.values()))) - {"\n", "⚠"}  # ⚠ is on screen only
    assert [font.familyName() for font in fonts] == list(FAMILIES)
    assert not [c for c in letters if not any(f.supportsCharacter(ord(c)) for f in fonts)]
