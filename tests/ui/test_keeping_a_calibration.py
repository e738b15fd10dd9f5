import threading

import pytest

from concrete_desktop.library.model_store import ModelStore
from concrete_desktop.messages import InputError, msg
from tests.ui.inspector import turn_to
from tests.ui.user import try_example


@pytest.fixture
def tab(user):
    tab = try_example(user, "inspection")
    turn_to(user, 4)
    names = [each.name for each in tab.calibration.candidates]
    tab.calibration.table.selectRow(names.index("few-cores"))
    return tab


@pytest.fixture
def disk(monkeypatch):
    """A model is stored only once this is set."""
    is_ready = threading.Event()
    add = ModelStore.add

    def slowly(store, model):
        is_ready.wait(5)
        return add(store, model)

    monkeypatch.setattr(ModelStore, "add", slowly)
    return is_ready


def test_the_window_goes_on_while_a_calibration_is_saved(user, tab, disk):
    user.click("Use the selected curve")
    assert tab.open.survey.model is None and not tab.calibration.use_button.isEnabled()
    tab.open.set_survey_entry("client", "Typed meanwhile")
    disk.set()
    user.wait()
    (model,) = user.own_models
    stored = tab.open.store.load(tab.open.survey.key)
    assert (stored.curve, stored.model.name) == ("model", model.name)
    assert stored.entry("client") == "Typed meanwhile"
    assert "The survey now uses" in tab.calibration.banner.text()


@pytest.mark.parametrize("starts_another", [True, False])
def test_it_is_not_put_on_a_survey_that_has_other_cores_by_then(user, tab, disk, starts_another):
    user.click("Use the selected curve")
    if starts_another:
        tab.start_survey()
    else:
        tab.open.set_entry(0, "core", "31")
    disk.set()
    user.wait()
    assert tab.open.survey.model is None and len(user.own_models) == 1
    assert "kept under Models, but is not in use" in tab.calibration.banner.text()


def test_closing_waits_for_it(user, launch, tab):
    user.click("Use the selected curve")
    assert launch().window.inspection.open.survey.curve == "model"


def test_a_failure_to_save_is_told_and_may_be_tried_again(user, tab, monkeypatch):
    def refuse(store, model):
        raise InputError(msg("{text}.", text="The disk is full"))

    monkeypatch.setattr(ModelStore, "add", refuse)
    user.click("Use the selected curve")
    user.wait()
    assert "The disk is full" in tab.calibration.banner.text()
    assert tab.open.survey.model is None and tab.calibration.use_button.isEnabled()
