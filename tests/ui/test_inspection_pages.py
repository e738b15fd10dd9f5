"""What the Inspection tab's pages lead with, in either system of units, and their table models."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QAbstractItemModelTester

from concrete_desktop import bundled
from concrete_desktop.inspection.survey.batches import set_batch_size
from concrete_desktop.library.survey_file import save_survey
from concrete_desktop.quantities.display import UnitSystem
from tests.inspection.builders import make_survey, rebound_member
from tests.ui.inspector import (
    ZONE,
    begin,
    cells,
    choose_curve,
    choose_standard,
    open_readings,
    turn_to,
)
from tests.ui.looking import in_si_units, scrolling_sideways, words_showing
from tests.ui.user import Key, chosen


@pytest.fixture
def american(launch, home):
    return launch(chosen(home, units=UnitSystem.US))


def test_every_page_of_the_example_is_in_us_units_and_fits_a_small_laptop(american):
    american.window.resize(1366, 700)
    tab = open_readings(american, bundled.INVENTED_READINGS)
    american.press("Ctrl+I")
    assert cells(tab, 0, ["l1", "velocity", "strength"]) == ["14.17", "14,340", "4,480"]
    for page in (2, 1, 3, 4, 6, 7, 8, 9):  # page 5 quotes the standard
        turn_to(american, page)
        assert in_si_units(words_showing(american.window)) == []
        assert scrolling_sideways(american.window) == []
        least = american.window.minimumSizeHint()
        assert least.width() <= 1200 and least.height() <= 600


def test_inches_and_psi_are_typed_and_survive_a_change_of_units(american, launch):
    tab = begin(american, set_up="\n\n\n0\n")
    american.type("32" * 10 + "12\n16.00\n127\n127\n127\n")
    assert cells(tab, 0, ["l1", "l2", "velocity", "strength"]) == ["12", "16.00", "13,120", "3,630"]
    american.answer("Ctrl+K", "OK", "4200\t4\t4")
    american.fill(tab.readings.member_fields.grade, "4000")
    assert tab.readings.member_fields.grade.text() == "4000"
    choose_curve(american, "Typed: f = a v^b R^c")
    american.type("\t0.0286\t1.999\t1.155\t2000")
    assert tab.rules.settings.fields["high"].placeholderText() == "10153"
    tab = launch().window.inspection
    assert cells(tab, 0, ["l1", "l2", "velocity", "strength"]) == ["304.8", "406.4", "4.00", "25.0"]
    assert tab.open.member.zones[0].entry("core") == "4200 psi"
    assert (tab.open.member.entry("grade"), tab.open.survey.entry("low")) == (
        "4000 psi",
        "2000 psi",
    )


def test_a_converted_figure_that_is_left_alone_keeps_its_entry(american):
    tab = open_readings(american, bundled.INVENTED_READINGS)
    before = tab.open.survey
    grid = tab.readings.grid
    grid.setCurrentIndex(grid.zones.index(2, grid.zones.column_of("l1")))
    american.press(Key.Key_F2, Key.Key_Return)
    american.answer("Ctrl+K", "OK")
    zones = [each.members[0].zones[2] for each in (tab.open.survey, before)]
    assert {name: text for name, text in zones[0].entries.items() if text} == zones[1].entries
    assert tab.open.survey.trail == []


def test_two_rows_stand_above_the_grid_until_the_standard_has_something_to_ask(user):
    tab = begin(user)
    rows = tab.survey_menu.height() + tab.readings.member_fields.height()
    assert tab.readings.grid.mapTo(tab, QPoint()).y() < 1.5 * rows
    assert tab.rules.button.words == "T/CECS 02-2020 · National curve"
    choose_standard(user, "CECS 02:2005")
    user.press(Key.Key_Escape)
    assert tab.readings.grid.hasFocus() and not tab.rules.isVisible()
    assert tab.rules.button.words == "CECS 02:2005 · Choose a curve…"


def test_a_batch_is_a_large_figure_with_its_weak_member_named(user, tmp_path):
    members = [rebound_member(33 if n == 1 else 40, f"M{n}") for n in range(1, 13)]
    survey = make_survey(members, "jgj23-2011", "pumped", confirmed=True)
    set_batch_size(survey, "C30", "20")
    save_survey(survey, path := tmp_path / "batch.cdsurvey")
    tab = open_readings(user, path)
    turn_to(user, 6)
    answer = tab.results.answer
    assert answer.headline.text() == "Members that do not reach the grade: 1 of 12"
    # 110 zones of 40.8 and 10 of 28.1 MPa: m = 39.7 and s = 3.52.
    assert answer.figures["Batch C30: Reaches the grade"] == "33.9 MPa"
    assert "M1 (28.1 MPa)" in tab.results.warnings.texts[0]


def test_calibration_leads_with_the_curve_to_use_and_names_its_points(user):
    tab = open_readings(user, bundled.INVENTED_READINGS)
    turn_to(user, 4)
    page = tab.calibration
    assert (
        page.answer.headline.text()
        == "In use, as recommended: National curve, corrected by the cores"
    )
    assert page.answer.figures["Mean relative error, 12 % allowed"] == "4.5 %"
    assert "BP network" in page.refused.text() and not page.refused.isVisible()
    assert not any("BP" in row[0] for row in page.table.cells.rows)
    (few,) = (each for each in page.candidates if each.name == "few-cores")
    cores = {str(each.place): each.core for each in few.predictions}
    assert (cores["Column A1, zone 3"], cores["Wall W3, zone 6"]) == (33.9, 22.3)
    assert page.plot.is_square and "on 8 cores" in page.plot.caption
    user.press(Key.Key_Down, Key.Key_Return)
    user.wait()
    assert tab.open.survey.model.method == "few-cores"
    assert not page.use_button.isEnabled()


def test_the_table_models_keep_their_contract_through_edits(user, qtmodeltester):
    tab = begin(user)
    user.type(ZONE)
    turn_to(user, 7)
    models = (tab.readings.grid.zones, tab.readings.members.rows, tab.members.grid.members)
    fatal = QAbstractItemModelTester.FailureReportingMode.Fatal
    testers = [QAbstractItemModelTester(model, fatal, tab) for model in models]
    turn_to(user, 2)
    user.type(ZONE + "41")
    user.press("Ctrl+Z", "Ctrl+D")
    user.type("C2\n\n")
    turn_to(user, 7)
    user.press(Key.Key_Right)
    user.type("C30\n")
    user.qtbot.waitUntil(lambda: tab.open.survey.members[0].entry("grade") == "C30")
    user.press(*["Ctrl+Z"] * 3)
    choose_standard(user, "JGJ/T 384-2016")
    for tester in testers:
        qtmodeltester.check(tester.model())
    assert [model.rowCount() for model in models] == [3, 1, 1]
