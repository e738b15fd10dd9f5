"""Correcting the model, whose level moves for all mixes alike, where one has changed alone."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.control.alarms import Alarm, mix_stages
from concrete_desktop.production.forecasting.forecasting import by_their_mixes_alone
from concrete_desktop.production.pours import Pours

_LATEST = 30  # pours of a group, which give its factor
_LEAST = 3
_NO_GROUP = -1
_THE_OTHERS = -2


def level_factors(pours: Pours, model: TrainedModel | None, alarms: list[Alarm]) -> Floats:
    """For each pour, the factor by which results like its own have been off the model."""
    factors = np.ones(len(pours))
    changes = [alarm for alarm in alarms if alarm.is_change_of_one_mix]
    if model is None or not changes:
        return factors
    groups = _groups(pours, changes)
    tested = pours.in_casting_order[pours.has_result[pours.in_casting_order].any(axis=1)]
    for group in np.unique(groups[groups != _NO_GROUP]):
        latest = tested[groups[tested] == group][-_LATEST:]
        if len(latest) >= _LEAST:
            factors[groups == group] = _factor(pours, model, latest)
    return factors


def _groups(pours: Pours, changes: list[Alarm]) -> Ints:
    """One for each level that a changed mix has had, and one for the mixes that it has swayed."""
    codes = pours.mixes.codes
    changed = [pours.mixes.names.index(str(alarm.mix)) for alarm in changes]
    own = mix_stages(pours, changes)
    latest_change = max(alarm.began for alarm in changes)
    others = np.where(pours.days_or_latest >= latest_change, _THE_OTHERS, _NO_GROUP)
    return np.where(np.isin(codes, changed), own, others)


def _factor(pours: Pours, model: TrainedModel, among: Ints) -> float:
    places, columns = np.nonzero(pours.has_result[among])
    tested = among[places]
    expected = by_their_mixes_alone(pours, model, tested, pours.tested_at[tested, columns])
    ratios = pours.results[tested, columns] / expected
    ratios = ratios[~np.isnan(ratios)]
    return float(np.median(ratios)) if len(ratios) >= _LEAST else 1.0
