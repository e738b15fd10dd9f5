"""What every method of the catalogue must do."""

from typing import NamedTuple

import numpy as np
import pytest

from concrete_desktop import bundled
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import choose_method, suitable_methods
from concrete_desktop.messages import InputError
from concrete_desktop.models.model_file import model_from_bytes, model_to_bytes
from concrete_desktop.progress import Cancelled, Step, silent
from concrete_desktop.scoring.splits import Split
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import TrainingResult, train
from concrete_desktop.training.validation import cross_validation
from tests.support import brief_settings, dataset_of

CORES = dataset_of(bundled.INVENTED_CORES)
RECYCLED = dataset_of(bundled.INVENTED_RECYCLED)
CASES = {
    f"{method.name} on {kind}": (method, dataset)
    for kind, dataset in (("cores", CORES), ("mixes", RECYCLED))
    for method in suitable_methods(dataset)
}


class Trained(NamedTuple):
    result: TrainingResult
    steps: list[Step]
    dataset: Dataset
    plan: TrainingPlan


@pytest.fixture(scope="module", params=CASES)
def trained(request):
    method, dataset = CASES[request.param]
    steps = []
    plan = TrainingPlan(method.name, brief_settings(method), seed=3, test_share=0.3)
    return Trained(train(dataset, plan, steps.append), steps, dataset, plan)


def test_it_learns(trained):
    model = trained.result.model
    assert model.validations[0].metrics.r2 > 0.7
    assert (model.equation() or "f = ").startswith("f = ") and str(model.description())


def test_the_same_seed_gives_the_same_file(trained):
    result, _, dataset, plan = trained
    assert model_to_bytes(train(dataset, plan).model) == model_to_bytes(result.model)


def test_it_predicts_the_same_after_loading(trained):
    model = trained.result.model
    rows = trained.dataset.matrix(model.input_names)
    content = model_to_bytes(model)
    loaded = model_from_bytes(content, "test")
    assert np.array_equal(loaded.predict(rows).estimate, model.predict(rows).estimate)
    assert loaded.predict(rows[5:6]).estimate == pytest.approx(model.predict(rows).estimate[5:6])
    assert model_to_bytes(loaded) == content


def test_no_held_out_row_influences_scaling_filling_or_tuning(trained):
    """Spoil the held-out rows: the fit that is tested on them must not change by one bit."""
    result, _, dataset, plan = trained
    model = result.model
    count = len(dataset.table.rows)
    method = choose_method(plan.method, dataset.kind)
    learner = method.build(model.preprocessor.features, plan.settings, plan.seed)
    values = dataset.matrix(model.input_names)
    strength = dataset.values("strength")
    rows = np.arange(count)
    unseen, witness = rows // 2 % 3 == 0, rows == 0
    spoilt = unseen & ~witness

    def predicted(values, strength):
        data = cross_validation.TrainingData(
            model.input_names, values, strength, rows // 2, rows, None
        )
        return cross_validation.hold_out(
            learner, data, rows[:, None] * 1.0, rows // 2, Split(~unseen, unseen), silent
        ).predicted[0]

    values[np.ix_(witness, np.isin(model.input_names, list(model.preprocessor.fills)))] = np.nan
    honest = predicted(values, strength)
    wild = np.where(spoilt[:, None], np.nan_to_num(values, nan=9) * 3, values)
    assert predicted(wild, np.where(unseen, 200 - strength, strength)) == honest
    if plan.method != "national-curve":  # the others must notice the same harm to training rows
        assert predicted(values, np.where(rows % 4 == 2, 200 - strength, strength)) != honest


def test_progress_only_advances_and_names_the_stages(trained):
    model, steps = trained.result.model, trained.steps
    fractions = np.array([step.fraction for step in steps])
    assert (np.diff(fractions) > -1e-12).all() and 0 <= fractions[0] <= fractions[-1] <= 1 + 1e-12
    stages = dict.fromkeys(step.point.stage for step in steps if step.point)
    assert tuple(stages) == choose_method(model.method, model.kind).stages


def test_it_can_be_cancelled(trained):
    def cancel(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        train(trained.dataset, trained.plan, cancel)


def test_it_refuses_a_setting_that_it_lacks(trained):
    with pytest.raises(InputError, match="no setting “colour”"):
        train(trained.dataset, TrainingPlan(trained.plan.method, {"colour": "red"}))
