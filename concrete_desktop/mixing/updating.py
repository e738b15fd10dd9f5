"""A model that has learned from trial batches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from concrete_desktop.datasets.dataset import Dataset, build_dataset
from concrete_desktop.datasets.editing import new_table
from concrete_desktop.messages import tr
from concrete_desktop.mixing.confirming import borne_out
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import USUAL_AGE, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, sources
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import fit_to

_MOST_POOLED = 1500  # tests, beyond which training again would be slow and would drown the trials


def updated(
    model: TrainedModel,
    trials: Sequence[Trial],
    age: float = USUAL_AGE,
    progress: Progress = silent,
    labels: Mapping[str, str] | None = None,
) -> TrainedModel:
    """Trained again with the trials. Where that would lose something, it is kept or adapted.

    `age` and the categories' `labels` are those of the design.
    """
    tests = [
        trial.masses | {"age": tested_at, "strength": strength}
        for trial in trials
        for tested_at, strength in trial.strengths.items()
    ]
    if not tests:
        return model
    own = _own_tests(model)
    base = None if own or model.foreign_rmse else model
    knows_age = any(e.name == "age" and not e.excludes(np.array(age)) for e in model.inputs)
    if base and knows_age and (kept := borne_out(base, trials, labels or {})):
        return kept
    used = [name for name in INGREDIENTS if any(trial.masses.get(name) for trial in trials)]
    inputs = model.input_names if own else [n for n in model.input_names if n not in INGREDIENTS]
    names = list(dict.fromkeys([*inputs, *used, "age", "strength"]))
    names = [n for n in names if n in INGREDIENTS or n == "age" or not sources(n, used)]
    usual = {"age": USUAL_AGE} | {
        e.name: e.typical for e in model.inputs if e.name not in INGREDIENTS
    }
    dataset = _dataset(names, [usual | test for test in (*own, *tests)], model)
    plan = TrainingPlan(base=base, with_slump=False, with_gain=False)
    fitted = fit_to(dataset, plan, progress, None).model
    learned = replace(fitted, name=model.name, slump=model.slump)
    return _reaching(learned, age, len(tests)) if knows_age else learned


def _reaching(model: TrainedModel, age: float, count: int) -> TrainedModel:
    """Its last `count` tests stand for their mixes at this age too, so early results can serve."""
    domain = model.domain
    assert domain is not None and domain.measured is not None
    later = np.unique(np.where(domain.is_age, age, domain.tests[-count:]), axis=0)
    strengths = np.append(domain.measured, model.estimate(later[:, : len(model.inputs)]))
    inputs = tuple(
        replace(each, low=min(each.low, age), high=max(each.high, age))
        if each.name == "age"
        else each
        for each in model.inputs
    )
    domain = replace(domain, tests=np.vstack([domain.tests, later]), measured=strengths)
    return replace(
        model, inputs=inputs, domain=domain, target_range=(strengths.min(), strengths.max())
    )


def _own_tests(model: TrainedModel) -> list[dict[str, float]]:
    """None of a model that knows more than its kept tests show: dates, suppliers, another model."""
    domain = model.domain
    if domain is None or domain.measured is None or model.context_names:
        return []
    if len(domain.measured) > _MOST_POOLED:
        return []
    rows = np.column_stack([model.example_mixes(), domain.measured]).tolist()
    return [dict(zip([*model.input_names, "strength"], row, strict=True)) for row in rows]


def _dataset(names: list[str], tests: list[Mapping[str, float]], model: TrainedModel) -> Dataset:
    quantities = [quantity_named(name) for name in names]
    columns = [
        Column(each.name, each, each.units[0], chosen=True, is_unit_chosen=True)
        for each in quantities
    ]
    rows: list[list[Cell]] = [[float(test.get(name, 0)) for name in names] for test in tests]
    return build_dataset(new_table(tr("Trials"), names, rows), columns, model.basis)
