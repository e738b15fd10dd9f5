from contextlib import closing
from itertools import groupby

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from concrete_desktop import bundled
from concrete_desktop.inspection.survey.entries import READINGS
from concrete_desktop.library.database import Database
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.messages import InputError, msg
from concrete_desktop.ui.inspection_tab.zone_model import COLUMNS
from tests.support import csv_rows, shared_file
from tests.ui.inspector import (
    RESULTS,
    ZONE,
    begin,
    cells,
    choose_curve,
    choose_standard,
    from_survey_menu,
    new_survey,
)
from tests.ui.user import Key


def listed_members(tab):
    rows = tab.readings.members.rows
    return [[rows.index(row, n).data() for n in range(3)] for row in range(rows.rowCount())]


def cursor(tab):
    return tab.readings.grid.currentIndex().row(), COLUMNS[
        tab.readings.grid.currentIndex().column()
    ]


def stored_zones(home):
    with closing(Database(home)) as database:
        store = SurveyStore(database)
        return store.load(*store.names()).members[0].zones


def shown_results(user):
    tab, found = user.window.inspection, []
    user.press(*["Ctrl+Up"] * 9)
    for _ in listed_members(tab):
        name, estimate = tab.readings.member_fields.name.text(), tab.readings.estimate.figure.text()
        found += [(name, *cells(tab, row), estimate) for row in range(len(tab.open.member.zones))]
        assert tab.readings.estimate.flag.isVisible()
        user.press("Ctrl+Down")
    return found


def test_the_corner_survey_typed_in_gives_its_expected_file_and_is_there_after_a_restart(launch):
    path = shared_file("data/made_up/corner_survey.csv")
    user = launch()
    new_survey(user)
    for number, (name, rows) in enumerate(groupby(csv_rows(path), lambda row: row["member"])):
        rows = list(rows)
        if number:
            user.press("Ctrl+M")
        user.type(f"{name}\n\n")
        user.type(
            {"horizontal": "h", "up 90": "u", "up 45": "uuu", "down 90": "d"}[rows[0]["direction"]]
        )
        user.type(f"\n{rows[0]['face'][0]}\nc\n{rows[0]['t0']}\n")
        for row in rows:
            user.type("".join(row[reading] for reading in READINGS[:10]))
            user.type("".join(f"{row[entry]}\n" for entry in ("l1", "l2", "t1", "t2", "t3")))
    choose_curve(user, "Typed: f = a v^b R^c")
    user.type("\t0.0286\t1,999\t1.155")
    expected = [
        (
            r["member"],
            r["rebound"],
            f"{float(r['velocity']):.2f}",
            r["strength"],
            f"{r['member_estimate']} MPa",
        )
        for r in csv_rows(path.with_suffix(".expected.csv"))
    ]
    assert shown_results(user) == expected
    user = launch()
    user.press("Alt+C")
    assert user.window.inspection.rules.settings.fields["b"].text() == "1,999"
    user.press(Key.Key_Escape)
    assert shown_results(user) == expected


def test_results_follow_each_entry_and_each_entry_is_on_disk_at_once(launch, home):
    user = launch()
    tab = begin(user)
    user.type("32" * 10)
    assert cells(tab, 0) == ["32.0", "", "–"]
    assert stored_zones(home)[0].entry("r10") == "32"
    user.type("300\n400\n127\n127\n127\n")
    assert cells(tab, 0) == ["32.0", "4.00", "25.0"]
    assert (
        tab.readings.estimate.figure.text() == "25.0 MPa" and tab.readings.estimate.flag.isVisible()
    )
    assert cursor(tab) == (1, "r1")
    user.type("41\n42 43\t4")  # a key after a reading skips no cell; the 4 is still being typed
    tab = launch().window.inspection
    assert cells(tab, 1, READINGS[:5]) == ["41", "42", "43", "!4", ""]
    assert tab.readings.estimate.figure.text() == "25.0 MPa"


def test_a_slip_is_kept_marked_and_mended(user):
    tab = begin(user)
    user.type(ZONE.replace("127\n", "12,7\n", 1))
    assert cells(tab, 0, ["t1", "strength"]) == ["!12,7", "–"]
    assert "t1 gives 46.73 km/s" in tab.readings.zone_panel.reasons.warnings.text()
    user.press(Key.Key_Up, *[Key.Key_Right] * 12)
    user.type("127\n")
    assert cells(tab, 0, ["t1", "strength"]) == ["127", "25.0"]


def test_backspace_takes_back_the_last_reading(user):
    tab = begin(user)
    user.type("3143")
    user.press(Key.Key_Backspace)
    user.type("34")
    assert cells(tab, 0, READINGS[:3]) == ["31", "34", ""]


def test_digits_from_a_chinese_input_method(user):
    tab = begin(user)
    for digit in "３４３５":
        event = QInputMethodEvent()
        event.setCommitString(digit)
        QApplication.sendEvent(QApplication.focusWidget(), event)
    assert cells(tab, 0, READINGS[:3]) == ["３４", "３５", ""]
    assert not tab.open.result.zones[0].errors


def test_a_direct_path_under_the_2005_edition(user):
    tab = begin(user, set_up="")
    choose_standard(user, "CECS 02:2005")
    tab.readings.grid.setFocus()
    user.press(Key.Key_Return, Key.Key_Return, Key.Key_Space, Key.Key_Down, Key.Key_Return)
    user.wake()
    user.type("\n0\n" + "32" * 16 + "420\n100\n100\n100\n")
    assert cells(tab, 0, ["arrangement", *RESULTS]) == ["direct", "32.0", "4.20", "–"]
    assert "Choose a curve" in tab.rules.formula.text()
    choose_curve(user, "National curve, gravel")
    assert tab.readings.estimate.figure.text() == "20.3 MPa"
    assert user.window.minimumSizeHint().width() <= 1200
    assert not tab.readings.grid.horizontalScrollBar().isVisible()


def test_a_model_from_the_lab_serves_the_survey_even_after_it_is_deleted(launch):
    user = launch()
    user.train_on(bundled.INVENTED_CORES)
    (model,) = user.own_models
    user.click("Use in Inspection")
    user.wait()
    user.type("C1\n60\n\n\n\n2\n" + ZONE)
    rebound_power, velocity_power = model.predictor.exponents
    figure = f"{model.predictor.factor * 32**rebound_power * 4**velocity_power:.1f} MPa"
    assert user.window.inspection.readings.estimate.figure.text() == figure
    user.go_to(user.window.models)
    user.answer("Delete…", "Delete")
    tab = launch().window.inspection
    assert tab.readings.estimate.figure.text() == figure
    tab.rules.button.click()
    assert tab.rules.curve.currentText().startswith("This survey's copy")


def test_deleting_asks_first(user, home):
    tab = begin(user)
    user.type(ZONE + ZONE.replace("32", "36"))
    user.press(Key.Key_Up, Key.Key_Up)
    user.answer(("Zone", "Delete zone…"), "Cancel")
    assert len(stored_zones(home)) == 2
    user.answer(("Zone", "Delete zone…"), "Delete")
    assert [zone.entry("r1") for zone in stored_zones(home)] == ["36"]
    user.answer(("Member", "Delete member…"), "Delete")
    assert not any(zone.has_measurements for zone in stored_zones(home))
    user.answer(lambda: from_survey_menu(user, "Delete the survey…"), "Delete")
    assert tab.start_button.isVisible()


def test_a_failed_save_is_shown_and_made_good_by_the_next(user, home):
    def refuse(*_):
        raise InputError(msg("{why}", why="disk full"))

    tab = begin(user)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SurveyStore, "save", refuse)
        user.type("31")
        assert "NOT SAVED. disk full" in tab.unsaved.text()
        user.press("Ctrl+M")
    user.type("C2")
    assert stored_zones(home)[0].entry("r1") == "31"
    assert "NOT SAVED" not in tab.unsaved.text()


def test_escape_leaves_the_grid_and_a_half_typed_cell_as_it_was(user):
    tab = begin(user)
    user.type("3")
    user.press(Key.Key_Escape)
    assert cells(tab, 0, ["r1"]) == [""] and tab.readings.grid.hasFocus()
    user.press(Key.Key_Escape)
    assert not tab.readings.grid.hasFocus()


def test_readings_opened_as_a_table_go_to_the_inspection_tab(user):
    user.open_table(bundled.INVENTED_READINGS)
    assert user.window.inspection.isVisible()
    assert [row[1] for row in listed_members(user.window.inspection)] == ["10", "5", "10"]


def test_a_half_typed_cell_stays_with_its_own_survey(user):
    tab = begin(user)
    first = tab.open.survey
    user.type("32" * 10 + "300")
    user.press("Alt+N")
    user.qtbot.waitUntil(lambda: tab.open.survey.key != first.key)
    assert tab.open.store.load(first.key).members[0].zones[0].entry("l1") == "300"
    assert not tab.open.member.zones[0].has_measurements


def test_a_restart_goes_back_to_the_unfinished_zone(launch):
    user = launch()
    begin(user)
    user.press("Ctrl+M")
    user.type("C2\n\n\n\n\n\n" + ZONE + "3132")
    user = launch()
    user.type("33")
    tab = user.window.inspection
    assert (tab.readings.member_fields.name.text(), cells(tab, 1, READINGS[:3])) == (
        "C2",
        ["31", "32", "33"],
    )
    assert listed_members(tab)[1][1] == "1/2"


def test_retyping_an_age_replaces_it(user):
    tab = begin(user)
    user.press("Alt+M")
    user.type("\n90\n")
    assert tab.open.member.entry("age") == "90"
