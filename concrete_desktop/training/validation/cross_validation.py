"""Predicting rows by fits that never saw their group."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.context import NO_CONTEXT, Context
from concrete_desktop.learners.learner import Learner
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.models.domain import nearest_distance
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.mix_process.early_results import previous_results
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.progress import Progress
from concrete_desktop.scoring.splits import Split
from concrete_desktop.training.domain import kept_rows

_LARGEST_RESIDUALS = 3


@dataclass(frozen=True)
class TrainingData:
    """The usable rows of a dataset."""

    input_names: list[str]
    values: Floats  # NaN for an unknown property
    measured: Floats
    groups: Ints  # rows that are not independent
    row_numbers: Ints
    ages: Floats | None
    context: Context = NO_CONTEXT

    def only(self, rows: Mask) -> "TrainingData":
        return TrainingData(
            self.input_names,
            self.values[rows],
            self.measured[rows],
            self.groups[rows],
            self.row_numbers[rows],
            None if self.ages is None else self.ages[rows],
            self.context.only(rows),
        )

    def preprocessor(self, features: Sequence[str]) -> Preprocessor:
        return replace(self._filling, features=list(features))

    def fit(self, learner: Learner, progress: Progress) -> Predictor:
        """All filling, scaling and tuning happens in here, on these rows alone."""
        features = self.preprocessor(learner.input_names).apply(self.values)
        return learner.fit_in_context(features, self.measured, self.groups, self.context, progress)

    @cached_property
    def _filling(self) -> Preprocessor:
        return Preprocessor.fitted(self.input_names, self.input_names, self.values)


@dataclass(frozen=True)
class HeldOut:
    """A row appears once for each split that tested it."""

    target: Target
    row_numbers: Ints  # in the user's spreadsheet
    groups: Ints
    ages: Floats | None
    measured: Floats
    predicted: Floats
    distance: Floats  # from the nearest row of the fit
    periods: Ints | None = None  # of a forward validation, whose errors go together
    own_bounds: Floats | None = None  # rows by two, from a predictor that has them
    deviation: Floats | None = None  # on the transformed scale, likewise
    # Measured less predicted, in deviations, given the pour's previous result. NaN without one.
    early_scores: Floats | None = None

    @classmethod
    def joined(cls, parts: list["HeldOut"]) -> "HeldOut":
        """In the spreadsheet's order."""
        arrays: dict[str, Any] = {}
        for name in _ARRAYS:
            pieces = [getattr(part, name) for part in parts]
            is_whole = all(piece is not None for piece in pieces)
            arrays[name] = np.concatenate(pieces) if is_whole else None
        whole = replace(parts[0], **arrays)
        return whole.only(whole.row_numbers.argsort(kind="stable"))

    def only(self, rows: Mask | Ints) -> "HeldOut":
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        return replace(self, **{n: each[rows] for n, each in arrays.items() if each is not None})

    @property
    def errors(self) -> Floats:
        return self.predicted - self.measured

    @property
    def largest_residuals(self) -> Message:
        """Where a typing slip that is still a possible value shows itself."""
        figure = partial(self.target.quantity.figure, form=self.target.estimate_format)
        worst_first = np.argsort(-np.abs(self.errors))[:_LARGEST_RESIDUALS]
        rows = (
            msg(
                "row {row} ({measured}, predicted {predicted})",
                row=self.row_numbers[index],
                measured=figure(self.measured[index]),
                predicted=figure(self.predicted[index]),
            )
            for index in worst_first
        )
        template = N_("Largest misses in {unit}, to check for slips: {rows}")
        return msg(template, unit=self.target.shown_unit, rows=listed(rows))


_ARRAYS = [each.name for each in fields(HeldOut) if each.name != "target"]


def hold_out(
    learner: Learner,
    data: TrainingData,
    points: Floats,
    groups: Ints,
    split: Split,
    progress: Progress,
) -> HeldOut:
    """Distances are between `points`. `groups` are those that the split keeps together."""
    seen = data.only(split.seen)
    unseen = data.only(split.unseen)
    predictor = seen.fit(learner, progress)
    features = seen.preprocessor(learner.input_names).apply(unseen.values)
    deviation = None
    early_scores = None
    own_bounds = None
    if isinstance(predictor, MixProcess):
        found = predictor.distribution(features, unseen.context)
        predicted = STRENGTH.inverse(found.mean)
        deviation = found.deviation
        early_scores = _early_scores(predictor, features, unseen)
    else:
        predicted = predictor.predict(features)
    if isinstance(predictor, BoundedCurve):
        own_bounds = np.column_stack(predictor.bounds(features))
    kept_points = points[split.seen][kept_rows(len(seen.measured))]
    return HeldOut(
        learner.target,
        unseen.row_numbers,
        groups[split.unseen],
        unseen.ages,
        unseen.measured,
        predicted=np.maximum(predicted, learner.target.floor),
        distance=nearest_distance(points[split.unseen], kept_points),
        periods=None if split.period is None else np.full(len(features), split.period),
        own_bounds=own_bounds,
        deviation=deviation,
        early_scores=early_scores,
    )


def _early_scores(predictor: MixProcess, features: Floats, unseen: TrainingData) -> Floats:
    scores = np.full(len(features), np.nan)
    if unseen.ages is None or unseen.context.pours is None or "age" not in unseen.input_names:
        return scores
    early = previous_results(unseen.ages, unseen.measured, unseen.context.pours)
    rows = early.has_any
    if rows.any():
        found = predictor.distribution(features[rows], unseen.context.only(rows), early.only(rows))
        scores[rows] = (STRENGTH.transform(unseen.measured[rows]) - found.mean) / found.deviation
    return scores
