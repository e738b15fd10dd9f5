import pytest

from concrete_desktop import bundled
from concrete_desktop.ui.inspection_tab.core_dialog import CoreDialog, ask_core
from tests.ui.inspector import open_readings


@pytest.fixture
def survey(user):
    return open_readings(user, bundled.INVENTED_READINGS).open


def cores_of(survey):
    return {
        (position, row): zone.entry("core")
        for position, member in enumerate(survey.survey.members)
        for row, zone in enumerate(member.zones)
        if zone.has_core
    }


def choose(choice, place):
    choice.setCurrentIndex(place)
    choice.activated.emit(place)


def test_a_core_whose_zone_is_corrected_moves_there(user, survey, monkeypatch):
    def correct(dialog):
        choose(dialog.zone, 3)
        return True

    before = cores_of(survey)
    assert (0, 2) in before and (0, 3) not in before
    monkeypatch.setattr(CoreDialog, "exec", correct)
    ask_core(user.window, survey, 0, 2)
    moved = dict(before)
    moved[0, 3] = moved.pop((0, 2))
    assert cores_of(survey) == moved
    survey.undo()
    assert cores_of(survey) == before


def test_a_new_core_is_not_lost_to_a_zone_that_has_one(user, survey):
    dialog = CoreDialog(user.window, survey, 0, 0)
    dialog.open()
    user.qtbot.keyClicks(dialog.fields["core"], "45")
    choose(dialog.zone, 2)
    user.click("OK")
    assert dialog.isVisible() and dialog.fields["core"].text() == "45"
    choose(dialog.zone, 3)
    user.click("OK")
    assert dialog.result() and dialog.place == (0, 3)
