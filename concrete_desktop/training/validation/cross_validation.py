"""Predicting rows by fits that never saw their group."""

from dataclasses import dataclass, fields

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask, Rows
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

    def fit(
        self, learner: Learner, seen: Rows, progress: Progress
    ) -> tuple[Preprocessor, Predictor]:
        """All filling, scaling and tuning happens in here, on the `seen` rows alone."""
        values = self.values[seen]
        preprocessor = Preprocessor.fitted(self.input_names, list(learner.input_names), values)
        predictor = learner.fit_in_context(
            preprocessor.apply(values),
            self.measured[seen],
            self.groups[seen],
            self.context.only(seen),
            progress,
        )
        return preprocessor, predictor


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
        columns = ([getattr(part, each.name) for part in parts] for each in fields(cls)[1:])
        arrays = (
            None if any(a is None for a in each) else np.concatenate(each) for each in columns
        )
        whole = cls(parts[0].target, *arrays)  # type: ignore[arg-type]
        return whole.only(whole.row_numbers.argsort(kind="stable"))

    def only(self, rows: Mask | Ints) -> "HeldOut":
        arrays = list(vars(self).values())[1:]
        return HeldOut(self.target, *(None if each is None else each[rows] for each in arrays))  # type: ignore[arg-type]

    @property
    def errors(self) -> Floats:
        return self.predicted - self.measured

    @property
    def largest_residuals(self) -> Message:
        """Where a typing slip that is still a possible value shows itself."""
        rows = (
            msg(
                "row {row} ({measured:.1f}, predicted {predicted:.1f})",
                row=self.row_numbers[i],
                measured=self.measured[i],
                predicted=self.predicted[i],
            )
            for i in np.argsort(-np.abs(self.errors))[:3]
        )
        template = N_("Largest misses in {unit}, to check for slips: {rows}")
        return msg(template, unit=self.target.unit, rows=listed(rows))


def hold_out(
    learner: Learner,
    data: TrainingData,
    points: Floats,
    groups: Ints,
    split: Split,
    progress: Progress,
) -> HeldOut:
    """Distances are between `points`. `groups` are those that the split keeps together."""
    preprocessor, predictor = data.fit(learner, split.seen, progress)
    unseen = split.unseen
    features = preprocessor.apply(data.values[unseen])
    deviation = early_scores = None
    if isinstance(predictor, MixProcess):
        found = predictor.distribution(features, data.context.only(unseen))
        predicted = STRENGTH.inverse(found.mean)
        deviation = found.deviation
        early_scores = _early_scores(predictor, features, data, unseen)
    else:
        predicted = predictor.predict(features)
    seen = points[split.seen]
    return HeldOut(
        learner.target,
        data.row_numbers[unseen],
        groups[unseen],
        None if data.ages is None else data.ages[unseen],
        data.measured[unseen],
        np.maximum(predicted, learner.target.floor),
        nearest_distance(points[unseen], seen[kept_rows(len(seen))]),
        None if split.period is None else np.full(len(features), split.period),
        np.column_stack(predictor.bounds(features))
        if isinstance(predictor, BoundedCurve)
        else None,
        deviation,
        early_scores,
    )


def _early_scores(
    predictor: MixProcess, features: Floats, data: TrainingData, unseen: Mask
) -> Floats:
    scores = np.full(len(features), np.nan)
    if data.ages is None or data.context.pours is None or "age" not in data.input_names:
        return scores
    measured = data.measured[unseen]
    early = previous_results(data.ages[unseen], measured, data.context.pours[unseen])
    rows = early.has_any
    if rows.any():
        context = data.context.only(unseen).only(rows)
        found = predictor.distribution(features[rows], context, early.only(rows))
        scores[rows] = (STRENGTH.transform(measured[rows]) - found.mean) / found.deviation
    return scores
