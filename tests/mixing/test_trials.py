from dataclasses import replace

import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.mixing import trials
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.next_trials import next_trials
from concrete_desktop.mixing.request import read_request
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.mixing.updating import updated
from concrete_desktop.quantities.specimen import STANDARD_CUBE
from concrete_desktop.reports.language import use_language
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.labs import Lab
from tests.mixing.examples import MASSES, designed
from tests.plants import Plant
from tests.support import dataset_of

TYPED = trials.to_type("T1", MASSES) | {"slump": "１６０", "strength.7": "28,5", "strength.28": ""}


def estimate(model, masses, cast=()):
    request = read_request(model, {"rule": "strength", "strength": "30", "slump": "150"}, cast)
    return request.predict(request.values(as_mixes(masses))).estimate[0]


def test_a_typed_trial_is_read():
    assert trials.read_trial(TYPED) == Trial("T1", MASSES, 160, {7: 28.5})


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"strength.28": "good"}, r"T1, 28 days \(MPa\): “good”"),
        ({"strength.28": "3.9"}, "far weaker"),
        ({"water": ""}, "needs its cement, its water"),
        ({"coarse_aggregate": "110"}, "should fill one"),
    ],
)
def test_a_slip_in_a_trial_is_named(cells, cause):
    with pytest.raises(InputError, match=cause):
        trials.read_trial(TYPED | cells)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_saved_table_of_trials_is_read_again(qapp, language):
    typed = [TYPED, TYPED | {"name": "T2", "cement": "380", "strength.7": ""}]
    keys = trials.keys_of(typed)
    use_language(language)
    lines = [[trials.title_of(key, STANDARD_CUBE) for key in keys]]
    use_language("en")
    lines += [[each.get(key, "").replace(",", ".") for key in keys] for each in typed]
    dataset = dataset_of("\n".join(map("\t".join, lines)))
    assert dataset.basis == STANDARD_CUBE and not dataset.questions
    found = [replace(each, name="") for each in trials.trials_in(dataset)]
    assert found == [replace(trials.read_trial(each), name="") for each in typed]


def test_an_early_result_alone_moves_the_design(starter):
    weak, strong = (
        estimate(starter, MASSES, [Trial("", MASSES, None, {7.0: f})]) for f in (20, 32)
    )
    assert 22 < weak < 33 < 36 < strong < 48


def test_trials_join_a_models_own_tests(lab_model):
    model = updated(lab_model, [Trial("", MASSES | {"slag": 40}, None, {28.0: 40})])
    assert model.rows == lab_model.rows + 1 and "slag" in model.input_names
    assert model.basis == lab_model.basis


def test_a_dated_model_is_adapted_so_that_its_old_level_does_not_return():
    model = train(dataset_of(Plant(pours=100, shift=-0.15).text()), TrainingPlan()).model
    assert updated(model, [Trial("", MASSES, None, {28.0: 30})]).adaptation


def test_suggested_trials_differ_keep_the_limits_and_lead_to_a_design(starter):
    lab = Lab(2)
    entries = lab.entries | {
        "grade": "C30",
        "most.slag_share": "0",
        "reduction": "22",
        "dose": "1.5",
    }
    cast = []
    for _ in range(3):
        request = read_request(starter, entries, cast)
        mixes = next_trials(request).mixes
        assert len({tuple(mix.masses.values()) for mix in mixes}) == 3
        assert all(mix.ratios["water_binder"] <= 0.6 and mix.chance is None for mix in mixes)
        assert all(mix.ratios["fly_ash_share"] <= 30 and mix.cost for mix in mixes)
        cast += [lab.cast(mix.masses) for mix in mixes]
    mix = as_mixes(designed(starter, entries, cast).mixes[0].masses)
    assert abs(lab.slump(mix)[0] - 160) < 30 and 36 < lab.strength(mix)[0] < 45


def test_a_trial_that_awaits_its_results_is_not_suggested_again(lab_model):
    first = next_trials(read_request(lab_model, {"grade": "C30"})).mixes
    waiting = [Trial("", mix.masses) for mix in first]
    again = next_trials(read_request(lab_model, {"grade": "C30"}, waiting)).mixes
    assert not any(mix.masses == trial.masses for mix in again for trial in waiting)


def test_trials_that_cannot_reach_the_slump_say_so(starter):
    found = next_trials(read_request(starter, {"grade": "C30", "slump": "180", "most.dose": "0"}))
    assert "No trial near your tests" in str(found.failure)


def test_limits_that_no_trial_can_keep_are_named(lab_model):
    with pytest.raises(InputError, match=r"No trial near your tests.*All binder at least 700"):
        next_trials(read_request(lab_model, {"grade": "C30", "least.binder": "700"}))
