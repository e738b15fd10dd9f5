import numpy as np
import pytest

from concrete_desktop.models.predictors.power_curve import PowerCurve
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import (
    WHOLE_MIX,
    dataset_of,
    invented_law,
    invented_whole_mixes,
    rematched,
    without_columns,
)


def in_place(law, count):
    rng = np.random.default_rng(0)
    readings = rng.uniform((22, 3.6), (52, 4.9), (count, 2))
    lines = (f"{r:.1f},{v:.2f},{law(r, v) * rng.normal(1, 0.03):.1f}" for r, v in readings)
    return dataset_of("\n".join(["rebound,velocity,strength", *lines]))


def test_it_finds_the_law_behind_the_noise(lab_model):
    new = dataset_of(invented_whole_mixes(60, seed=1)).matrix(lab_model.input_names)
    true = invented_law(**dict(zip(lab_model.input_names, new.T, strict=True)))
    assert np.mean(np.abs(lab_model.estimate(new) / true - 1)) < 0.04


@pytest.mark.parametrize("names", [("cement",), ("water", "age"), ("cement", "water")], ids=str)
def test_any_subset_trains_from_15_rows(names):
    others = set(WHOLE_MIX) - set(names)
    header, *rows = without_columns(invented_whole_mixes(15), *others).splitlines()
    dataset = dataset_of("\n".join([header, *rows[1::2]]))
    model = train(dataset, TrainingPlan(settings={"trees": 100})).model
    found = model.predict(dataset.matrix(model.input_names))
    assert (model.input_names, model.rows) == (list(names), 15)
    assert (found.lower < found.estimate).all() and (found.estimate < found.upper).all()


def test_an_extra_column_is_learned_from():
    rng = np.random.default_rng(0)
    rows = (f"{c:.0f},{t:.0f},{c / 10 + t / 2:.1f}" for c, t in rng.uniform((250, 5), 450, (30, 2)))
    dataset = dataset_of("\n".join(["cement,Heat,strength", *rows]))
    dataset = rematched(dataset, Match(1, "extra"), Match(2, "strength", "MPa"))
    assert train(dataset, TrainingPlan("gp")).model.validations[0].metrics.r2 > 0.95


def test_on_a_tie_the_simpler_curve_is_taken():
    model = train(in_place(lambda r, v: 0.03 * v**1.8 * r**1.2, 80), TrainingPlan()).model
    assert isinstance(model.predictor, PowerCurve)


def test_a_network_is_taken_where_it_wins_and_never_falls():
    dataset = in_place(lambda r, v: 35 + 15 * np.tanh((r - 37) / 3) - 6 * (v - 4.3) ** 2, 120)
    model = train(dataset, TrainingPlan(test_share=0.2, repeats=1)).model
    assert not isinstance(model.predictor, PowerCurve)
    grid = np.stack(np.meshgrid(np.linspace(10, 100, 91), np.linspace(1, 6.5, 56)), axis=-1)
    strength = model.estimate(grid.reshape(-1, 2)).reshape(grid.shape[:2])
    assert min(np.diff(strength, axis=axis).min() for axis in (0, 1)) > -1e-9
