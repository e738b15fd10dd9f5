"""What a table of many mixes says of the step from its usual early age to its usual later one."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.target import STRENGTH

CARRIED_OVER = 0.75  # of the early result, on the transformed scale. The members learn the rest


@dataclass(frozen=True)
class Gain:
    early_age: float
    late_age: float
    age_column: int  # of the features, where the members take the early result instead
    members: tuple[Predictor, ...]

    def correction(self, features: Floats, early: EarlyResults, late_mean: Floats) -> Floats:
        """To add to each row's transformed mean, where `late_mean` is that at `late_age`.

        There it gives the mean of all the forecasts. It fades to nothing at the early age.
        """
        latest = np.where(np.isnan(early.strengths), 0, early.ages).argmax(axis=1)[:, None]
        results = np.take_along_axis(early.strengths, latest, axis=1)[:, 0]
        is_usual = np.take_along_axis(early.ages, latest, axis=1)[:, 0] == self.early_age
        is_usual &= ~np.isnan(results)
        given = STRENGTH.transform(np.nan_to_num(results))
        inputs = with_early_result(features, self.age_column, given)
        forecasts = [STRENGTH.transform(each.predict(inputs)) for each in self.members]
        mean = np.mean([late_mean - CARRIED_OVER * given, *forecasts], axis=0)
        ends = np.log([self.early_age, self.late_age])
        weight = np.interp(np.log(features[:, self.age_column]), ends, [0, 1])
        return np.asarray(is_usual * weight * (mean + CARRIED_OVER * given - late_mean))


def with_early_result(features: Floats, age_column: int, transformed: Floats) -> Floats:
    inputs = features.copy()
    inputs[:, age_column] = transformed
    return inputs
