import re

import pytest
from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QLabel, QTabBar

from concrete_desktop import bundled
from concrete_desktop.reports.report import write_report
from concrete_desktop.ui import theme
from concrete_desktop.ui.preferences import Preferences
from tests.support import pdf_pages
from tests.ui.user import chosen, pixels_in, pixels_of

ENGLISH_WORDS = re.compile(r"\b[a-z]{2,} [a-z]{2,}\b")


@pytest.mark.parametrize(
    ("system", "language"), [("zh_CN", "zh_CN"), ("zh_TW", "zh_CN"), ("de_DE", "en")]
)
def test_the_language_follows_the_system(home, monkeypatch, system, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert Preferences(home).language == language


def test_a_whole_window_and_its_report_in_chinese(launch, home, tmp_path):
    user = launch(chosen(home, language="zh_CN"))
    window = user.window
    window.open_file(bundled.INVENTED_RECYCLED)
    user.wait()
    window.inspection.open_example()
    user.wait()
    assert window.training and window.prediction and window.models
    shown = [
        each.text() for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind)
    ]
    shown += [bar.tabText(n) for bar in window.findChildren(QTabBar) for n in range(bar.count())]
    assert [text for text in shown if ENGLISH_WORDS.search(text)] == []
    write_report(window.inspection.open.assessment, report := tmp_path / "报告.pdf")
    text = " ".join(pdf_pages(report))
    assert "强度推定值" in text and not ENGLISH_WORDS.findall(text)


def test_an_empty_data_tab_can_be_carried_into_another_language(user):
    tab = user.window.data
    tab.carry_over()(tab)
    assert tab.source.table is None


def test_psi_stands_beside_mpa(launch, home):
    user = launch(chosen(home, units="psi"))
    user.press("Ctrl+3")
    user.click("Fill with typical values")
    mpa, psi = re.fullmatch(
        r"(.+) MPa \((.+) psi\)", user.window.prediction.single.estimate
    ).groups()
    assert float(psi.replace(",", "")) == pytest.approx(float(mpa) * 145.04, abs=13)
    user.window.inspection.open_example()
    user.wait()
    assert "psi" in user.window.inspection.readings.estimate.meaning.text()


def test_a_dark_plot_is_saved_on_white(launch, home, tmp_path):
    user = launch(chosen(home, theme=theme.DARK))
    user.press("Ctrl+3")
    user.click("Fill with typical values")
    plot = user.window.prediction.single.why.curve
    user.qtbot.waitUntil(lambda: pixels_of(plot, theme.BLUE) > 200)
    user.pick_file(path := tmp_path / "plot.png")
    user.answer(plot.save, "Save")
    user.wait()
    assert pixels_in(QImage(str(path)), theme.ON_WHITE.ink) > 500 > pixels_of(plot, "white")


def test_the_size_and_recent_files_are_remembered(launch, mixes_file):
    user = launch()
    user.open_table(mixes_file)
    user.window.showMaximized()
    user = launch()
    user.window.show_fitted()
    assert user.window.preferences.recent_files == [mixes_file]
    assert (
        user.window.restoreGeometry(user.window.preferences.geometry) and user.window.isMaximized()
    )


def test_help_opens_the_tabs_guide_and_follows_only_its_own_links(launch, home):
    user = launch(chosen(home, language="zh_CN"))
    user.press("Ctrl+5", "F1")
    pages = user.window.menus.help.pages
    assert pages.toPlainText().startswith("现场检测指南")
    pages.anchorClicked.emit(QUrl("files.md#the-library"))
    assert pages.toPlainText().startswith("Files") and pages.verticalScrollBar().value() > 0
    pages.anchorClicked.emit(QUrl("https://example.invalid/page.md"))
    assert pages.toPlainText().startswith("Files")


def test_every_link_of_the_manual_leads_somewhere():
    for page in (bundled.MANUAL.parent / "README.md", *bundled.MANUAL.glob("*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            if anchor:
                headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
                anchors = [re.sub(r"[^\w -]", "", e).lower().replace(" ", "-") for e in headings]
                assert anchor in anchors, (page, anchor)
