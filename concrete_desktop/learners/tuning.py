"""Grid search by cross-validation inside the rows that a learner was given."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.progress import Progress, Step, portion
from concrete_desktop.scoring.splits import folds, whole_groups

Candidate = TypeVar("Candidate")

_FOLDS = 3
_MOST_ROWS = 1500  # enough to rank the candidates, and keeps each fit short


def best_candidate(
    candidates: Sequence[Candidate],
    fit: Callable[[Candidate, Floats, Floats, Ints, Progress], Predictor],
    data: tuple[Floats, Floats, Ints],
    seed: int,
    progress: Progress,
) -> Candidate:
    rng = np.random.default_rng(seed)
    inputs, measured, groups = data
    kept = whole_groups(groups, rng, _MOST_ROWS)
    inputs = inputs[kept]
    measured = measured[kept]
    groups = groups[kept]
    if len(candidates) == 1 or len(np.unique(groups)) == 1:
        return candidates[0]
    splits = folds(groups, rng, _FOLDS)
    errors = np.zeros(len(candidates))
    total = len(candidates) * len(splits)
    for done, (index, split) in enumerate(np.ndindex(len(candidates), len(splits))):
        unseen = splits[split]
        report = portion(progress, done / total, (done + 1) / total, with_curve=False)
        report(Step(0.0))
        predictor = fit(
            candidates[index], inputs[~unseen], measured[~unseen], groups[~unseen], report
        )
        errors[index] += np.sum((predictor.predict(inputs[unseen]) - measured[unseen]) ** 2)
    return candidates[int(errors.argmin())]
