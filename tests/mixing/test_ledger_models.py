"""Designing with the model of a plant's ledger, which has dates and few designs."""

from dataclasses import replace

import numpy as np
import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.mixing.updating import updated
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.mixing.examples import designed
from tests.plants import invented_plant
from tests.support import dataset_of, invented_law

WANTED = {"rule": "strength", "strength": "36", "slump": "180"}


def trained(text):
    return train(dataset_of(text, "cube 150"), TrainingPlan()).model


@pytest.fixture(scope="module")
def model():
    return trained(invented_plant(pours_a_year=120)[0])


@pytest.fixture(scope="module")
def mix(model):
    return designed(model, WANTED).mixes[0]


def cast(mix, *results):
    return [Trial(f"T{n}", mix.masses, None, {28.0: each}) for n, each in enumerate(results)]


def estimate(model, mix):
    known = mix.masses | {"age": 28}
    return model.estimate(np.array([[known[name] for name in model.input_names]]))[0]


@pytest.mark.parametrize("gain", [0, 1.5])
def test_a_trial_that_confirms_a_design_keeps_it(model, mix, gain):
    again = designed(model, WANTED, cast(mix, mix.strength + gain))
    assert again.mixes[0].masses == mix.masses
    assert again.mixes[0].lower == pytest.approx(mix.lower, abs=0.01)


def test_an_ordinary_trial_on_the_weak_side_lowers_the_estimate_by_a_third_of_its_miss(model, mix):
    lowered = updated(model, cast(mix, mix.strength - 1.5))
    assert lowered.adaptation is None
    assert estimate(lowered, mix) == pytest.approx(mix.strength - 0.5, abs=0.05)


def test_trials_that_the_model_did_not_expect_take_its_place(model, mix):
    just_inside = mix.lower + 0.3
    early_slump = replace(cast(mix, mix.strength)[0], strengths={7.0: 12, 28.0: mix.strength})
    for trials in (cast(mix, mix.lower - 1), cast(mix, just_inside, just_inside), [early_slump]):
        assert updated(model, trials).adaptation
    with pytest.raises(InputError, match="keeps near the trials alone"):
        designed(model, WANTED, cast(mix, 0.7 * mix.strength))


def test_a_trial_unlike_its_tests_takes_its_place_however_it_turns_out(model, mix):
    for changed in ({"slag": 40}, {"fly_ash": 150, "fine_aggregate": 700}):
        other = replace(mix, masses=mix.masses | changed)
        assert updated(model, cast(other, mix.strength)).adaptation


@pytest.fixture(scope="module")
def of_fixed_amounts():
    rng = np.random.default_rng(0)
    lines = ["cement,fly ash,water,superplasticizer,coarse aggregate,fine aggregate,age,strength"]
    for cement in rng.integers(250, 380, 60).tolist():
        dose = round(0.015 * (cement + 59.33), 3)
        masses = (cement, 59.33, 165 + cement % 7, dose, 1056.03, 1070 - 0.85 * cement)
        strength = invented_law(*masses, 28) * rng.normal(1, 0.03)
        lines.append(",".join(map(str, (*masses, 28, round(strength, 1)))))
    return trained("\n".join(lines))


def test_amounts_that_never_varied_are_held_near_their_values(of_fixed_amounts):
    mix = designed(of_fixed_amounts, WANTED | {"slump": "150"}).mixes[0]
    assert mix.masses["fly_ash"] == pytest.approx(59.33, rel=0.05)
    assert mix.masses["coarse_aggregate"] == pytest.approx(1056, rel=0.05)
    assert mix.ratios["dose"] == pytest.approx(1.5, rel=0.05)


def test_a_range_that_no_mix_can_keep_is_named(of_fixed_amounts, monkeypatch):
    monkeypatch.setattr("concrete_desktop.training.domain._WIDENING", 0)
    with pytest.raises(InputError, match="tested range of: Fly ash"):
        designed(of_fixed_amounts, WANTED)
