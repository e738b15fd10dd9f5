"""One pour's strength against its age: as tested, as forecast, and as is usual for its mix."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.forecasting.forecasts import Forecasts
from concrete_desktop.production.pours import Pours

_FIRST_AGE = 3
_POINTS = 16


@dataclass(frozen=True)
class StrengthCurve:
    """In MPa, and NaN where nothing can be said."""

    tested_at: Floats
    results: Floats
    ages: Floats  # from its latest result on
    forecasts: Forecasts
    usual_ages: Floats
    usual: Floats  # of a pour of its mix and date


def strength_curve(
    pours: Pours, model: TrainedModel | None, factors: Floats, pour: int
) -> StrengthCurve:
    tested_at = pours.tested_at[pour, pours.has_result[pour]]
    results = pours.results[pour, pours.has_result[pour]]
    last = pours.grade_ages[pour]
    first = tested_at.max() if len(results) else min(_FIRST_AGE, last)
    ages = np.geomspace(first, last, _POINTS if first < last else 0)
    found = forecast(pours, model, factors, np.full(len(ages), pour), ages)
    if len(results) and len(ages):  # that specimen's strength is known
        found.estimate[0] = found.lower[0] = found.upper[0] = results[-1]
    youngest = min(pours.ages[0], _FIRST_AGE if len(pours.ages) == 1 else last)
    usual_ages = np.geomspace(youngest, last, _POINTS)
    without_its_own = pours.without((np.arange(len(pours)) == pour)[:, None])
    usual = forecast(without_its_own, model, factors, np.full(_POINTS, pour), usual_ages).estimate
    return StrengthCurve(tested_at, results, ages, found, usual_ages, usual)
