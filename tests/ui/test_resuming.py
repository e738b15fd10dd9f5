"""The window opens first, and a worker loads the survey that it resumes."""

from contextlib import closing

import pytest

from concrete_desktop import bundled
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.library.database import Database
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from tests.ui.user import User


@pytest.fixture
def survey(home):
    stored = read_survey(bundled.INVENTED_READINGS)[0]
    with closing(Database(home)) as database:
        SurveyStore(database).save(stored)
    return stored


@pytest.fixture
def early_user(survey, home, qtbot, monkeypatch):
    """One who acts before the survey has loaded."""
    application()
    qtbot.addWidget(window := MainWindow(Database(home)))
    window.show()
    assert window.tabs.currentWidget().built is None
    return User(window, qtbot, monkeypatch)


def test_the_latest_survey_follows_the_window(early_user, survey):
    early_user.wait()
    tab = early_user.window.inspection
    assert tab.readings.isVisible() and tab.open.survey.key == survey.key


def test_a_survey_started_meanwhile_is_not_replaced_by_the_latest(early_user, survey, qtbot):
    tab = early_user.window.inspection
    tab.start_survey()
    qtbot.wait(200)
    assert tab.open.survey.key != survey.key and tab.readings.isVisible()


def test_another_tab_chosen_meanwhile_stays_in_front(early_user):
    data = early_user.window.show_tab(early_user.window.data)
    early_user.wait()
    assert data.isVisible() and not early_user.window.inspection.isVisible()


def test_a_survey_that_is_gone_leaves_the_open_one_and_says_so(early_user, survey):
    early_user.window.go_to_inspection(lambda tab: tab.open_survey("gone"))
    early_user.wait()
    tab = early_user.window.inspection
    assert "no longer in the library" in tab.banner.text() and tab.open.survey.key == survey.key


def test_a_new_survey_cancels_the_loading_of_another(early_user, survey, qtbot):
    tab = early_user.window.inspection
    tab.start_survey()
    tab.open_survey(survey.key)
    tab.start_survey()
    newest = tab.open.survey.key
    qtbot.wait(200)
    assert tab.open.survey.key == newest != survey.key


def test_going_back_to_a_survey_goes_to_the_member_last_worked_on(early_user, survey):
    early_user.wait()
    tab = early_user.window.inspection
    tab.open.select(1)
    with tab.open.changing_member() as member:
        member.entries["age"] = "99"
    tab.start_survey()
    tab.open_survey(survey.key)
    early_user.wait()
    assert (tab.open.survey.key, tab.open.position) == (survey.key, 1)


def test_a_file_that_is_read_again_names_the_survey_that_has_it(user, tmp_path):
    (path := tmp_path / "site.csv").write_bytes(bundled.INVENTED_READINGS.read_bytes())
    tab = user.window.show_tab(user.window.inspection)
    said = []
    for _ in range(2):
        tab.open_readings(path)
        user.wait()
        said.append("The same file was read into “site”" in tab.file_remarks.text())
    assert said == [False, True]
