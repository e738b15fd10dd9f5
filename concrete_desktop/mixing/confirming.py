"""Whether trials bear out a model that cannot be trained again with them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import labelled_alike
from concrete_desktop.mixing.model_scope import ingredients_of
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.predictors.mix_process.encoding import CONSTANT
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import INGREDIENTS, derive, sources
from concrete_desktop.training.domain import widened_where_constant

_WORTH_IN_TRIALS = 2  # of the model's own word on today's level


def borne_out(
    model: TrainedModel, trials: Sequence[Trial], labels: Mapping[str, str]
) -> TrainedModel | None:
    """The model, lowered if the trials are on the weak side. None if they tell another story."""
    process = model.mix_process
    tested = [trial for trial in trials if trial.strengths]
    if process is None or not all(_is_like_the_tests(model, trial) for trial in tested):
        return None
    misses = []  # of each trial, on the transformed scale
    shares = []  # likewise, of the way to its interval's end
    for trial in tested:
        values = _inputs(model, trial, list(trial.strengths))
        found = model.predict(values, labelled_alike(labels, len(values)))
        expected = STRENGTH.transform(found.estimate)
        own = STRENGTH.transform(np.array(list(trial.strengths.values()))) - expected
        ends = STRENGTH.transform(np.where(own < 0, found.lower, found.upper))
        own_shares = own / np.abs(ends - expected)
        if np.abs(own_shares).max() > 1:
            return None
        misses.append(own.mean())
        shares.append(own_shares.mean())
    if abs(sum(shares)) > np.sqrt(len(shares)):  # each is ordinary, but together they are not
        return None
    coefficients = process.coefficients.copy()
    coefficients[CONSTANT] += min(sum(misses) / (len(misses) + _WORTH_IN_TRIALS), 0)
    return replace(model, predictor=replace(process, coefficients=coefficients))


def _is_like_the_tests(model: TrainedModel, trial: Trial) -> bool:
    used = {name for name in INGREDIENTS if trial.masses.get(name)}
    usual_age = next(each.usual for each in model.inputs if each.name == "age")
    prediction = widened_where_constant(model).predict(_inputs(model, trial, [usual_age]))
    return used <= set(ingredients_of(model)) and not prediction.outside[0]


def _inputs(model: TrainedModel, trial: Trial, ages: list[float]) -> Floats:
    given = dict.fromkeys(INGREDIENTS, 0.0) | trial.masses
    known = {name: np.full(len(ages), value) for name, value in given.items()}
    known["age"] = np.array(ages)
    columns = [
        derive(each.name, known) if sources(each.name, known) else np.full(len(ages), each.typical)
        for each in model.inputs
    ]
    return np.column_stack(columns)
