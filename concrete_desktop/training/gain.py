"""Learning the step from an early result to a later one from the pours that have both."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from concrete_desktop.arrays import Floats, Ints, commonest
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.learners.learner import Learner
from concrete_desktop.models.predictors.mix_process.gain import (
    CARRIED_OVER,
    Gain,
    with_column,
)
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.progress import Progress, portion
from concrete_desktop.quantities.catalogue import EXTRA_PREFIX, USUAL_AGE
from concrete_desktop.training.validation.cross_validation import TrainingData

_LEAST_MIXES = 100
_COMMON_AGES = 4
_EARLY_RESULT = f"{EXTRA_PREFIX}early result"
_TREES = {"trees": 400, "rate": 0.1}
_PROCESS = {"steps": 3}  # the step is mostly scatter, which a longer fit would follow
_WEIGHTS = [1.0, 2.0, 3.0]  # of the conditioned forecast, the second process and the trees


def fit_gain(learner: Learner, data: TrainingData, progress: Progress) -> Gain | None:
    """None with few mixes, and with dates or categories, which the members would not follow."""
    from concrete_desktop.learners.gaussian_process.learner import MixProcessLearner  # SciPy

    assert isinstance(learner, MixProcessLearner)
    names = list(learner.input_names)
    context = data.context
    if "age" not in names or context.days is not None or context.categories:
        return None
    features = data.preprocessor(names).apply(data.values)
    column = names.index("age")
    pours = data.groups if context.pours is None else context.pours
    if (ages := _usual_ages(features[:, column], pours)) is None:
        return None
    at_early, at_late = (features[:, column] == age for age in ages)
    shared, _, firsts = np.intersect1d(pours[at_early], pours[at_late], return_indices=True)
    rows = np.flatnonzero(at_late)[firsts]
    if len(np.unique(data.groups[rows])) < _LEAST_MIXES:
        return None
    early = _transformed_means(data.measured[at_early], pours[at_early], shared)
    late = _transformed_means(data.measured[at_late], pours[at_late], shared)
    names[column] = _EARLY_RESULT
    prior = replace(learner.prior, mean=(1 - CARRIED_OVER) * learner.prior.mean)
    settings = {**learner.settings, **_PROCESS}
    process = replace(learner, input_names=tuple(names), settings=settings, prior=prior)
    trees = METHODS["boosting"].build(names, _TREES, learner.seed)
    inputs = with_column(features[rows], column, early)
    rest = STRENGTH.inverse(late - CARRIED_OVER * early)
    members = (
        process.fit(inputs, rest, data.groups[rows], portion(progress, 0, 0.5)),
        trees.fit(inputs, rest, data.groups[rows], portion(progress, 0.5, 1)),
    )
    return Gain(*ages, column, members, _WEIGHTS)


def _usual_ages(ages: Floats, pours: Ints) -> tuple[float, float] | None:
    """The two that most pours share, of which the later is 28 days or more."""
    common = np.sort(commonest(ages, _COMMON_AGES)).tolist()
    pairs = [(early, late) for early, late in combinations(common, 2) if late >= USUAL_AGE]

    def shared(pair: tuple[float, float]) -> int:
        return len(np.intersect1d(pours[ages == pair[0]], pours[ages == pair[1]]))

    return max(pairs, key=shared, default=None)


def _transformed_means(measured: Floats, pours: Ints, wanted: Ints) -> Floats:
    return STRENGTH.transform(np.bincount(pours, measured)[wanted] / np.bincount(pours)[wanted])
