"""Predicting rows by fits that never saw their group."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.learners.learner import Learner
from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.models.domain import nearest_distance
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.predictor import LEAST_STRENGTH, Predictor
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.progress import Progress, portion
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

    def fit(
        self, learner: Learner, seen: Mask, progress: Progress
    ) -> tuple[Preprocessor, Predictor]:
        """All filling, scaling and tuning happens in here, on the `seen` rows alone."""
        values = self.values[seen]
        preprocessor = Preprocessor.fitted(self.input_names, list(learner.input_names), values)
        rows = preprocessor.apply(values), self.measured[seen], self.groups[seen]
        return preprocessor, learner.fit(*rows, progress)


@dataclass(frozen=True)
class HeldOut:
    """A row appears once for each split that tested it."""

    row_numbers: Ints  # in the user's spreadsheet
    groups: Ints
    ages: Floats | None
    measured: Floats
    predicted: Floats
    distance: Floats  # from the nearest row of the fit
    own_bounds: Floats | None = None  # rows by two, from a predictor that has them

    def only(self, rows: Mask) -> "HeldOut":
        return HeldOut(*(None if part is None else part[rows] for part in vars(self).values()))  # type: ignore[arg-type]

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
        return msg("Largest misses in MPa, to check for slips: {rows}", rows=listed(rows))


def hold_out(
    learner: Learner, tests: TrainingData, points: Floats, splits: list[Mask], progress: Progress
) -> HeldOut:
    """Each split marks the rows that it keeps from the fit. Distances are between `points`."""
    predicted, distance, bounds, count = [], [], [], len(splits)
    for done, unseen in enumerate(splits):
        activity = msg("Testing on unseen data, part {part} of {all}", part=done + 1, all=count)
        report = portion(progress, done / count, (done + 1) / count, activity, with_curve=False)
        preprocessor, predictor = tests.fit(learner, ~unseen, report)
        predicted.append(predictor.predict(features := preprocessor.apply(tests.values[unseen])))
        seen = points[~unseen]
        distance.append(nearest_distance(points[unseen], seen[kept_rows(len(seen))]))
        if isinstance(predictor, BoundedCurve):
            bounds.append(np.column_stack(predictor.bounds(features)))
    rows = np.concatenate([np.flatnonzero(unseen) for unseen in splits])
    order = rows.argsort(kind="stable")
    rows = rows[order]
    return HeldOut(
        tests.row_numbers[rows],
        tests.groups[rows],
        None if tests.ages is None else tests.ages[rows],
        tests.measured[rows],
        np.maximum(np.concatenate(predicted)[order], LEAST_STRENGTH),
        np.concatenate(distance)[order],
        np.concatenate(bounds)[order] if bounds else None,
    )
