"""From an agency's record sheet to an issued report, by keys and clicks."""

import docx
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from concrete_desktop.inspection.survey.plans import MOST_MB, add_plan
from concrete_desktop.library.survey_file import save_survey
from concrete_desktop.messages import InputError
from concrete_desktop.reports import palette
from concrete_desktop.ui.inspection_tab.agency_dialog import AgencyDialog
from concrete_desktop.ui.inspection_tab.readings_preview import ReadingsPreview
from concrete_desktop.ui.inspection_tab.series_dialog import SeriesDialog
from tests.inspection.builders import make_member, make_survey, make_zone
from tests.inspection.record_sheets import Layout
from tests.reports.jobs import drawing, rebound_job
from tests.reports.reading import text_of
from tests.ui.inspector import (
    from_survey_menu,
    open_readings,
    turn_to,
)
from tests.ui.user import Key, pixels_of


@pytest.fixture
def tab(user):
    user.go_to(user.window.inspection)
    return user.window.inspection


@pytest.fixture
def job(user, tab, tmp_path):
    save_survey(rebound_job(6), path := tmp_path / "job.cdsurvey")
    return open_readings(user, path)


def dialog_of(user, kind):
    (dialog,) = (each for each in user.window.findChildren(kind) if each.isVisible())
    dialog.activateWindow()
    user.qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def test_a_record_sheet_is_shown_once_and_its_layout_is_then_remembered(user, tab, tmp_path):
    layout = Layout(3)
    open_readings(user, path := layout.write(tmp_path))
    preview = dialog_of(user, ReadingsPreview)
    assert f"Members found: {len(layout.members)}." in preview.answer.headline.text()
    assert preview.answer.headline.text().endswith("Cores: 0.")
    assert [row[0] for row in preview.members.cells.rows] == [m.name for m in layout.members]
    assert "Project: Invented works" in preview.answer.context.text()
    user.press(Key.Key_Return)
    user.wake()
    user.wait()
    first = tab.open.survey.key
    open_readings(user, path)
    assert QApplication.activeModalWidget() is None and tab.open.survey.key != first
    assert "printed in the file" in tab.file_remarks.text()


def test_a_laboratorys_later_cores_join_the_survey_and_can_be_undone(user, tab, tmp_path):
    member = make_member([make_zone([40] * 10) for _ in range(10)], grade="C30")
    save_survey(make_survey([member]), path := tmp_path / "job.cdsurvey")
    open_readings(user, path)
    lines = [
        "芯样编号,构件,测区,直径,高度,抗压强度,备注",
        f"1,{member.name},2,100,100,29,",
        "2,,4,100,100,55,作废",
    ]
    (cores := tmp_path / "cores.csv").write_text("\n".join(lines), encoding="utf-8")
    user.pick_file(cores)
    from_survey_menu(user, "Add readings from a file…")
    user.wait()
    zones = tab.open.survey.members[0].zones
    assert {z.name: z.entry("core") for z in zones if z.has_core} == {"2": "29", "4": "55"}
    assert "zone 4, is left out" in tab.file_remarks.text()
    tab.setFocus()
    user.press("Ctrl+Z")
    assert not tab.open.survey.members[0].has_cores


def test_a_series_and_entries_set_on_many_members_at_once(user, tab):
    user.click("New survey")
    user.press("Alt+7")
    page = tab.members
    QAbstractItemModelTester(
        page.grid.members, QAbstractItemModelTester.FailureReportingMode.Fatal, page
    )
    user.click("Make a series…")
    dialog_of(user, SeriesDialog)
    user.type("\n")
    user.wake()
    assert len(tab.open.survey.members) == 36
    user.fill(page.filter, "floor 2")
    user.fill(page.fields["grade"], "C35")
    user.fill(page.fields["cast_date"], "2026-06-01")
    user.fill(page.fields["test_date"], "2026-07-01\n")
    graded = [each for each in tab.open.assessment.results if each.member.entry("grade") == "C35"]
    assert [(each.name, each.measured.age) for each in graded] == [
        (f"Floor 2 column {letter}", 30) for letter in "ABCDEF"
    ]
    page.grid.setFocus()
    page.grid.setCurrentIndex(page.grid.members.index(1, 4))
    user.type("90\n")
    QApplication.processEvents()
    assert page.grid.members.index(1, 4).data() == "! 90"
    user.press("Ctrl+Z", "Ctrl+Z")
    assert not any(member.entry("grade") for member in tab.open.survey.members)


def test_members_are_pinned_by_mouse_and_by_keyboard(user, job, tmp_path, launch):
    (path := tmp_path / "Ground floor.png").write_bytes(drawing())
    user.press("Alt+8")
    user.pick_file(path)
    user.click("Add a picture…")
    user.wait()
    view = job.plan.view
    area = view.area()
    spot = QPoint(round(area.left() + area.width() / 4), round(area.top() + area.height() / 4))
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=spot)
    user.press(*[Key.Key_Right] * 3, Key.Key_Return, Key.Key_PageDown, Key.Key_PageDown)
    in_the_legend = pixels_of(view, palette.RED)
    user.press(*[Key.Key_Down] * 3, Key.Key_Return)
    user.wait()
    assert pixels_of(view, palette.RED) > 1.5 * in_the_legend
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=spot)
    QTest.mouseMove(view, spot + QPoint(0, round(area.height() / 2)))
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton)
    survey = launch().window.inspection.open.survey
    pins = {member.name: survey.plans[0].pins.get(member.key) for member in survey.members}
    assert [name for name, place in pins.items() if place] == ["Column 1", "Column 2", "Column 5"]
    assert pins["Column 1"] == pytest.approx((0.25, 0.75), abs=0.01)
    assert pins["Column 2"] == pytest.approx((0.25 + 60 / area.width(), 0.25), abs=0.01)
    with pytest.raises(InputError, match="limit of 25 MB"):
        add_plan(survey, "Too much", bytes(MOST_MB * 2**20))


def test_a_file_that_is_no_picture_is_refused(user, job, tmp_path):
    (path := tmp_path / "plan.png").write_bytes(b"%PDF-1.7")
    user.press("Alt+8")
    user.pick_file(path)
    user.click("Add a picture…")
    user.wait()
    assert "not a picture" in job.plan.banner.text() and not job.open.survey.plans


def test_the_agency_is_entered_once(user, tab):
    user.click("New survey")
    user.press("Alt+1")
    user.click("Agency, people and instruments…")
    dialog = dialog_of(user, AgencyDialog)
    user.fill(dialog.fields["laboratory"], "Invented agency")
    dialog.people.setPlainText("Tester 1\nTester 2")
    user.click("Add an instrument")
    for text in ("HT-1", "007", "2026/9/1", "2027/3/1"):
        user.type(text)
        user.press(Key.Key_Tab)
    user.click("Save")
    user.wake()
    user.click(tab.details.fields["tester"])
    user.press(Key.Key_Down, Key.Key_Down, Key.Key_Return)
    user.wake()
    user.press("Alt+N")
    names = ("laboratory", "tester", "hammer_serial", "hammer_valid_until")
    found = [tab.open.survey.entry(name) for name in names]
    assert found == ["Invented agency", "Tester 2", "007", "2027-03-01"]


def test_a_draft_is_issued_and_a_corrected_reading_makes_a_revision(user, job, tmp_path):
    def saved(words, name):
        user.pick_file(path := tmp_path / name)
        user.click(words)
        user.wait()
        return path

    user.press("Alt+1")
    user.fill(job.details.fields["anvil_after"], "")
    turn_to(user, 6)
    assert "DRAFT" in text_of(saved("PDF report…", "draft.pdf"))
    turn_to(user, 9)
    page = job.issue
    assert not page.issue_button.isEnabled()
    user.press(Key.Key_Return)
    assert job.details.fields["anvil_before"].hasFocus()
    user.fill(job.details.fields["anvil_after"], "80")
    turn_to(user, 9)
    user.answer("Issue the report…", "Issue")
    user.wait()
    first = saved("PDF report…", "first.pdf").read_bytes()
    assert "DRAFT" not in text_of(tmp_path / "first.pdf")
    user.press("Ctrl+Z")
    assert page.answer.headline.text().startswith("Issued on")

    user.press("Alt+2")
    grid = job.readings.grid
    grid.setCurrentIndex(grid.zones.index(0, grid.zones.column_of("r3")))
    user.type("45")
    turn_to(user, 9)
    assert "revision 1" in page.answer.headline.text()
    user.answer("Issue the report…", "OK", "A slip")
    user.wait()
    assert "→ 45 (Tester 1, 20" in text_of(saved("Raw record…", "record.pdf"))
    page.issued.selectRow(1)
    assert saved("PDF report…", "first again.pdf").read_bytes() == first


def test_a_template_that_works_is_kept_and_one_that_does_not_is_named(
    user, job, tmp_path, monkeypatch
):
    def fill(text):
        word = docx.Document()
        word.add_paragraph(text)
        word.save(own := tmp_path / "own.docx")
        user.pick_file(tmp_path / "filled.docx")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(own), ""))
        user.click(("Word", "On another template or a letterhead…"))
        user.wait()

    turn_to(user, 6)
    fill("For {{ client }}")
    fill("For {{ cilent }}")
    assert "no field “cilent”" in job.results.banner.text()
    user.pick_file(again := tmp_path / "again.docx")
    user.click(("Word", "On your template…"))
    user.wait()
    assert text_of(again) == "For Invented client"
