"""What a table of many mixes says of the step from its usual early age to its usual later one."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import Context
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.target import STRENGTH

CARRIED_OVER = 0.75  # of the early result, on the transformed scale. The members learn the rest


@dataclass(frozen=True)
class Gain:
    early_age: float
    late_age: float
    age_column: int  # of the features, where the members take the early result instead
    members: tuple[Predictor, ...]
    weights: list[float] | None = None  # of the process's own forecast, then of the members'

    def correction(
        self, process: MixProcess, features: Floats, context: Context, early: EarlyResults
    ) -> Floats:
        """To add to the transformed mean that `process` gives each row from its early results.

        At the later age that gives a mean of all forecasts. It fades out toward the early age.
        """
        latest = np.where(np.isnan(early.strengths), 0, early.ages).argmax(axis=1)[:, None]
        results = np.nan_to_num(np.take_along_axis(early.strengths, latest, axis=1)[:, 0])
        is_usual = np.take_along_axis(early.ages, latest, axis=1)[:, 0] == self.early_age
        is_usual &= early.has_any
        given = STRENGTH.transform(results)
        inputs = with_column(features, self.age_column, given)
        forecasts = [
            STRENGTH.transform(m.predict(inputs)) + CARRIED_OVER * given for m in self.members
        ]
        when_late = with_column(features, self.age_column, self.late_age)
        own = process.distribution(when_late, context, early).mean
        forecast = np.average([own, *forecasts], axis=0, weights=self.weights)
        ends = np.log([self.early_age, self.late_age])
        weight = np.interp(np.log(features[:, self.age_column]), ends, [0, 1])
        return np.asarray(is_usual * weight * (forecast - own))


def with_column(features: Floats, column: int, values: Floats | float) -> Floats:
    changed = features.copy()
    changed[:, column] = values
    return changed
