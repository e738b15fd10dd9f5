import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from concrete_desktop.inspection.survey.entries import READINGS
from concrete_desktop.library.database import Database
from concrete_desktop.library.survey_store import SurveyStore
from tests.support import pdf_pages
from tests.ui.inspector import (
    ZONE,
    begin,
    cells,
    choose_curve,
    choose_standard,
    from_survey_menu,
    new_survey,
    open_readings,
    turn_to,
)
from tests.ui.user import Key

# Types its argument into a new survey, says so, and waits with the window open.
TYPIST = """
import sys
from concrete_desktop.library.database import Database
from concrete_desktop.library.home import home_folder
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from tests.ui.user import QTest, User

app = application()
window = MainWindow(Database(home_folder()))
window.show()
QTest.qWaitForWindowActive(window)
user = User(window, None, None)
window.show_tab(window.inspection)
user.click("New survey")
user.type(sys.argv[1])
print("typed", flush=True)
app.exec()
"""


def true_strength(rebound, time):
    return 0.025 * (500 / (time - 2)) ** 2 * rebound**1.17


def test_from_an_empty_survey_through_cores_and_calibration_to_a_pdf(user, tmp_path):
    members = {
        "C1": [(r, 157 - r) for r in range(30, 40)],
        "C2": [(r, 157 - r) for r in range(38, 48)],
    }
    new_survey(user)
    tab = user.window.inspection
    for name, zones in members.items():
        if name == "C1":
            user.type("C1\n60\tC30\n\n\n\n2\n")
        else:
            user.press("Ctrl+D")
            user.type("C2\n\n\n\n\n\n")
        user.type("".join(f"{r}" * 10 + "300\n400\n" + f"{t}\n" * 3 for r, t in zones))
    assert tab.open.result.verdict is None
    turn_to(user, 3)
    for count in range(8):
        name, zone = tab.cores.sites.cells.rows[0][:2]
        strength = true_strength(*members[name][int(zone) - 1])
        user.answer("Enter its core…", "OK", f"{strength:.1f}" + ("" if count else "\t100\t100"))
        user.wait()
    turn_to(user, 4)
    user.click("Use the selected curve")
    user.wait()
    turn_to(user, 5)
    user.fill(tab.checks.by, "The tester")
    for _ in tab.open.result.checks:
        user.click("Confirm")
        user.wait()
    user.press("Alt+1")
    user.type("R-17\nAn invented client")
    turn_to(user, 6)
    user.pick_file(path := tmp_path / "report.pdf")
    user.click("PDF report…")
    user.wait()

    text = " ".join(pdf_pages(path))
    verdicts = "Does not reach the grade", "Reaches the grade"
    for result, zones, verdict in zip(
        tab.open.assessment.results, members.values(), verdicts, strict=True
    ):
        truth, estimate = [true_strength(*zone) for zone in zones], result.estimate
        expected = np.mean(truth) - 1.645 * np.std(truth, ddof=1)
        assert float(estimate.strength.value) == pytest.approx(expected, abs=0.7)
        figures = estimate.mean, estimate.deviation, result.lowest.value, estimate.strength.value
        assert f"{' '.join(map(str, figures))} {verdict}" in text
    assert all(words in text for words in ("R-17", "An invented client", "Confirmed by The tester"))
    assert len(user.own_models) == 1


def test_killing_the_program_loses_at_most_the_cell_being_typed(home):
    command = [sys.executable, "-c", TYPIST, f"C1\n60\n\n\n\n2\n{ZONE}4142434"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        said = process.stdout.readline()
        process.kill()
    assert said == "typed\n" and process.returncode != 0
    with closing(Database(home)) as database:
        store = SurveyStore(database)
        (member,) = store.load(*store.names()).members
    assert (member.name, member.entry("age"), member.zones[0].entry("t3")) == ("C1", "60", "127")
    assert [member.zones[1].entry(name) for name in READINGS[:4]] == ["41", "42", "43", ""]


def test_undo_and_redo_reach_the_disk(user):
    tab = begin(user)
    user.type(ZONE + "4142")
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert cells(tab, 0, ["t2", "t3", "strength"]) == ["127", "", "–"]
    user.press("Ctrl+Y")
    assert tab.readings.estimate.figure.text() == "25.0 MPa"
    assert tab.open.store.load(tab.open.survey.key) == tab.open.survey


def test_excluding_a_zone_takes_a_reason_and_keeps_its_readings(user):
    tab = begin(user)
    user.type(ZONE + ZONE.replace("32", "28"))
    user.answer("Ctrl+E", "OK")
    assert tab.readings.estimate.figure.text() == "21.4 MPa"
    user.answer("Ctrl+E", "OK", "Hollow")
    assert tab.readings.estimate.figure.text() == "25.0 MPa" and cells(tab, 1, ["r1"]) == ["28"]


def test_a_rejected_set_shows_as_its_last_reading_is_typed(user):
    tab = begin(user, set_up="")
    choose_standard(user, "ASTM C805")
    tab.readings.grid.setFocus()
    user.press(Key.Key_Return)
    user.type("40413942403841302950")
    assert "The set is rejected" in tab.readings.zone_panel.reasons.warnings.texts[0]


def test_a_survey_passed_on_as_a_file_gives_the_same_figures(user, tmp_path):
    tab = begin(user)
    user.type(ZONE)
    user.pick_file(tmp_path / "site.cdsurvey")
    from_survey_menu(user, "Save the survey as one file…")
    user.wait()
    open_readings(user, tmp_path / "site.cdsurvey")
    assert len(tab.open.store.names()) == 2 and tab.open.survey.name.endswith("(2)")
    assert tab.readings.estimate.figure.text() == "25.0 MPa"


def test_a_rule_is_confirmed_once_for_all_surveys(user):
    tab = begin(user)
    turn_to(user, 5)
    user.click("Confirm")
    assert "name of the person" in tab.checks.banner.text()
    user.fill(tab.checks.by, "The tester\n")
    user.press("Alt+N")
    assert [each.by for each in tab.open.survey.confirmations.values()] == ["The tester"]


def test_the_empty_window_fits_a_site_laptop(user):
    least = user.window.minimumSizeHint()
    assert least.width() <= 1366 and least.height() <= 700


def test_cores_alone_are_typed_straight_into_the_grid(user):
    tab = begin(user, set_up="")
    choose_standard(user, "EN 13791:2019")
    choose_curve(user, "Cores alone")
    user.press("Alt+2")
    user.type("38.0\n100\n200\n")
    assert cells(tab, 0, ["core", "core_diameter", "core_length"]) == ["38.0", "100", "200"]


def test_each_zone_stops_at_its_carbonation_depth_and_enter_skips_it(user):
    tab = begin(user, set_up="")
    choose_standard(user, "JGJ/T 23-2011")
    user.press("Alt+2")
    user.type("".join("35" * 16 + depth + "\n" for depth in ("2.0", "3.5", "", "1.5")))
    assert [zone.entry("carbonation") for zone in tab.open.member.zones] == [
        "2.0",
        "3.5",
        "",
        "1.5",
    ]
