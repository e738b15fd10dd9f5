"""Whether trials bear out a model that cannot be trained again with them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import labelled_alike
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.model_scope import ingredients_of, inputs_for
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.predictors.mix_process.encoding import CONSTANT
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.training.domain import widened_where_constant

_WORTH_IN_TRIALS = 2  # of the model's own word on today's level


def borne_out(
    model: TrainedModel, trials: Sequence[Trial], labels: Mapping[str, str]
) -> TrainedModel | None:
    """The model, lowered if the trials are on the weak side. None if they tell another story."""
    process = model.mix_process
    tested = [trial for trial in trials if trial.strengths]
    if process is None or not _are_like_the_tests(model, tested):
        return None
    misses = []  # of each trial, on the transformed scale
    shares = []  # likewise, of the way to its interval's end
    for trial in tested:
        values = _at_ages(model, trial, list(trial.strengths))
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


def _are_like_the_tests(model: TrainedModel, trials: Sequence[Trial]) -> bool:
    used = {name for trial in trials for name in INGREDIENTS if trial.masses.get(name)}
    if not used <= set(ingredients_of(model)):
        return False
    usual_age = next(each.usual for each in model.inputs if each.name == "age")
    values = np.vstack([_at_ages(model, trial, [usual_age]) for trial in trials])
    return not widened_where_constant(model).predict(values).outside.any()


def _at_ages(model: TrainedModel, trial: Trial, ages: list[float]) -> Floats:
    return inputs_for(model, as_mixes(*(trial.masses | {"age": age} for age in ages)))
