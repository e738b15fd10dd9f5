from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.models.explain.contributions import contributions, importance
from concrete_desktop.models.explain.reasons import assumptions, why_outside
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of, invented_mixes


def reasons(model, values):
    return " ".join(map(str, why_outside(model, model.predict(values[None]), 0)))


@given(st.lists(st.floats(0, 1), min_size=7, max_size=7))
def test_the_parts_add_up_to_the_estimate(lab_model, places):
    values = np.array(
        [e.low + p * (e.high - e.low) for e, p in zip(lab_model.inputs, places, strict=True)]
    )
    found = contributions(lab_model, values, orders=2)
    assert found.typical + found.parts.sum() == pytest.approx(lab_model.estimate(values[None])[0])


def test_a_linear_models_parts_are_its_terms():
    model = train(dataset_of(invented_mixes()), TrainingPlan("linear")).model
    typical, values = np.array([each.typical for each in model.inputs]), np.array([450, 160, 28.0])
    alone = model.estimate(np.where(np.eye(3), values, typical)) - model.estimate(typical[None])
    assert contributions(model, values).parts == pytest.approx(alone, abs=1e-9) and alone[0] > 5


def test_importance_follows_the_law(lab_model):
    sizes = dict(zip(lab_model.input_names, importance(lab_model), strict=True))
    assert min(sizes["cement"], sizes["age"]) > 3 * sizes["coarse_aggregate"]
    assert importance(replace(lab_model, domain=None)) is None


def test_an_untested_combination_is_marked_and_gets_a_wider_interval():
    rows = (f"{250 + 5 * n},{150 + 1.5 * n},{30 + n / 2 + n % 3}" for n in range(40))
    model = train(
        dataset_of("\n".join(["cement,water,strength", *rows])), TrainingPlan("linear")
    ).model
    tested, untested = np.array([[350, 180.0], [260, 205]])
    assert not reasons(model, tested) and "such a combination" in reasons(model, untested)
    lower, upper = model.interval.bounds(
        np.full(2, 40.0), model.predict(np.array([tested, untested])).distance
    )
    assert (upper - lower)[1] > 2 * (upper - lower)[0]


@pytest.mark.parametrize(
    ("times", "marked"), [(1, False), (1.08, False), (1.12, True), (0.88, True)]
)
def test_a_mix_far_from_a_cubic_metre_is_marked(lab_model, times, marked):
    values = lab_model.domain.tests[0, : len(lab_model.inputs)].copy()
    values[:-1] *= times
    assert ("should fill one" in reasons(lab_model, values)) == marked


def test_coverage_is_measured_in_three_bands(lab_model):
    low, middle, high = lab_model.coverage
    assert low.tests + middle.tests + high.tests == lab_model.rows
    assert low.high <= middle.low <= middle.high <= high.low and low.width < high.width
    assert 80 <= np.mean([band.within for band in lab_model.coverage]) <= 100


def test_like_causes_are_one_reason(lab_model):
    values = np.array([each.typical for each in lab_model.inputs])
    values[[0, -1]] = 560, 365
    prediction = lab_model.predict(values[None])
    reason = str(why_outside(lab_model, prediction, 0)[0])
    assert prediction.outside_inputs.sum() > 2  # the binder too, which only follows
    assert reason.startswith("Cement (") and reason.count("(") == 2
    assert reason.endswith("kg/m³), Age (7 to 28 days) are outside their training ranges")


def test_unknown_properties_are_one_remark():
    header, *rows = invented_mixes().splitlines()
    lines = [f"{header},recycled absorption,natural absorption"]
    lines += [f"{row},{4 + n % 3},{1 + n % 3}" for n, row in enumerate(rows)]
    model = train(dataset_of("\n".join(lines)), TrainingPlan("linear")).model
    values = np.tile([each.typical for each in model.inputs], (3, 1))
    columns = [model.input_names.index(name) for name in model.preprocessor.fills]
    values[1, columns] = values[2, columns[0]] = np.nan
    remarks = {row: list(map(str, own)) for row, own in assumptions(model, values).items()}
    assert list(remarks) == [1, 2] and len(remarks[1]) == 1 and "is unknown" in remarks[2][0]
    assert "Recycled aggregate absorption (5 %)" in remarks[1][0] and "(2 %)" in remarks[1][0]
