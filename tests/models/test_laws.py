"""Concrete's laws: kept by the default model whatever its tests, and checked in any other."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop import bundled
from concrete_desktop.messages import InputError
from concrete_desktop.mixing.request import read_request
from concrete_desktop.models import laws
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.model_file import load_model, model_from_bytes, model_to_bytes
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.plants import invented_plant
from tests.support import FIXTURES, WHOLE_MIX, dataset_of, invented_whole_mixes

MASSES = st.tuples(*(st.floats(low, 1200) for low in (0, 0, 20, 0, 0, 0)))
AGES = st.floats(0.1, 36500)


def lawless_table(count=40):
    """Tests in which water adds strength, and age takes it away."""
    header, *rows = invented_whole_mixes(count).splitlines()
    values = np.array([row.split(",") for row in rows], dtype=float)
    values[:, -1] = (values[:, 0] / 20 + values[:, 2] / 3 - values[:, 6] / 3 - 20).round(1)
    return dataset_of("\n".join([header, *(",".join(map(str, row)) for row in values)]))


@pytest.fixture(scope="module")
def yeh_model():
    return train(dataset_of(bundled.YEH_TABLE), TrainingPlan()).model


@pytest.fixture(scope="module")
def lawful_models(lab_model, starter, yeh_model):
    lawless = train(lawless_table(), TrainingPlan("linear")).model
    plant = dataset_of(invented_plant("step down", pours_a_year=100)[0])
    return [
        *(lab_model, starter, yeh_model),
        train(lawless_table(), TrainingPlan()).model,
        train(lawless_table(1), TrainingPlan()).model,
        train(lawless_table(3), TrainingPlan(base=lawless)).model,
        train(plant, TrainingPlan(with_slump=False)).model,
    ]


def varied(model, masses, age, name, values):
    given = dict(zip(WHOLE_MIX, (*masses, age), strict=True))
    rows = np.tile([given.get(each, 0.0) for each in model.input_names], (len(values), 1))
    rows = rows.astype(float)
    rows[:, model.input_names.index(name)] = values
    return model.estimate(rows)


@given(MASSES)
def test_strength_is_positive_and_never_falls_with_age(lawful_models, masses):
    for model in lawful_models:
        strength = varied(model, masses, 28, "age", np.geomspace(0.1, 36500, 70))
        assert strength.min() > 0 and np.diff(strength).min() > -1e-9


@given(MASSES, AGES)
def test_water_never_adds_strength(lawful_models, masses, age):
    for model in lawful_models:
        assert np.diff(varied(model, masses, age, "water", np.linspace(20, 600, 59))).max() < 1e-9


@pytest.mark.parametrize("name", WHOLE_MIX)
def test_strength_has_no_steps(lawful_models, name):
    """A step would be as high, however finely it is looked at."""
    masses = (300, 60, 175, 5, 1050, 780)
    own = dict(zip(WHOLE_MIX, (*masses, 28), strict=True))[name]
    for model in lawful_models:
        strength = varied(model, masses, 28, name, np.linspace(0.6 * own, 1.4 * own, 3000))
        assert np.abs(np.diff(strength)).max() < 0.1


def test_yehs_mixes_answer_small_changes_as_concrete_does(yeh_model):
    mixes = np.unique(yeh_model.example_mixes() * [1, 1, 1, 1, 1, 1, 1, 0], axis=0)
    mixes[:, -1] = 28

    def moved(**changes):
        step = [changes.get(name, 0) for name in yeh_model.input_names]
        return yeh_model.estimate(mixes + step) - yeh_model.estimate(mixes)

    assert moved(water=10).max() < 0
    assert np.mean(moved(cement=20) < -0.5) <= 0.01
    assert np.mean(np.abs(moved(coarse_aggregate=-10, fine_aggregate=10)) < 2) >= 0.99
    assert yeh_model.breaches == () and not cautions(yeh_model)


@pytest.mark.parametrize("ratio", ["water_binder", "water_cement"])
def test_a_table_of_ratios_keeps_the_law_of_water_too(ratio):
    rows = (f"{0.3 + n / 50},{age},{20 + n + age / 7}" for n in range(15) for age in (7, 28))
    model = train(dataset_of("\n".join([f"{ratio},age,strength", *rows])), TrainingPlan()).model
    strength = model.estimate(np.column_stack([np.linspace(0.2, 1, 50), np.full(50, 28)]))
    assert (np.diff(strength) < 0).all()


@pytest.mark.parametrize("keeps_tests", [True, False])
def test_another_method_says_what_it_breaks_and_designs_nothing(keeps_tests):
    trained = train(lawless_table(), TrainingPlan("linear")).model
    model = replace(trained, domain=trained.domain if keeps_tests else None, tested_breaches=None)
    water, age = model.breaches
    assert (water.law, water.share, age.law) == ("water", 1, "age")
    assert water.worst == pytest.approx(10 / 3, abs=0.3)
    assert "10 kg/m³ more water adds strength to 100 % of its mixes" in str(cautions(model)[-1])
    assert model_from_bytes(model_to_bytes(trained), "m").tested_breaches == trained.breaches
    with pytest.raises(InputError, match="does not behave as concrete does"):
        read_request(trained, {"grade": "C30"})


@pytest.mark.parametrize(
    ("law", "estimate"),
    [
        (laws.CEMENT, lambda mixes: 60 - mixes[:, 0] / 30),
        (laws.CONTINUITY, lambda mixes: 30 + 3 * (mixes[:, 5] > 750)),
    ],
)
def test_a_fall_with_cement_and_a_step_are_found(law, estimate):
    mixes = dataset_of(invented_whole_mixes(80)).matrix(list(WHOLE_MIX))
    assert law.breach(estimate, WHOLE_MIX, mixes).law == law.name
    assert law.breach(lambda mixes: mixes[:, 0] / 10, WHOLE_MIX, mixes) is None


def test_a_stored_model_is_tested_as_it_opens():
    model = load_model(FIXTURES / "lawless_v2.cdmodel")
    assert model.tested_breaches is None and model.breaches[0].law == "water"
