"""The scales and ages on which a curve of strength against age is learned."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, commonest
from concrete_desktop.models.predictors.growth import NO_AGE, Axes
from concrete_desktop.models.predictors.scaling import standardising

_LOGGED = ("water_binder", "water_cement")
_ROOTED = ("dose",)
_MOST_AGES = 16
_LEAST_SPREAD = 0.1  # of an input's size, so that a few like mixes do not magnify their differences
_LEAST_AGE_SPREAD = 0.2  # of maturity, as between 7 and 28 days
_RATIO_MARGIN = 0.5  # only the trend with water/binder is trusted beyond the tests, in logarithms


def fit_axes(names: Sequence[str], inputs: Floats) -> Axes:
    age_column = names.index("age") if "age" in names else NO_AGE
    blank = np.zeros(len(names))
    axes = Axes(age_column, np.isin(names, _LOGGED), np.isin(names, _ROOTED), blank, blank, blank)
    values = axes.straightened(inputs)
    centre, scale = standardising(values)
    least = _LEAST_SPREAD * np.where(axes.logged, 1, np.abs(centre))
    least[np.arange(len(names)) == age_column] = _LEAST_AGE_SPREAD
    margin = _RATIO_MARGIN * axes.logged
    return replace(
        axes,
        centre=centre,
        scale=np.minimum(scale, 1 / np.maximum(least, 1e-9)),
        reach=np.array([values.min(axis=0) - margin, values.max(axis=0) + margin]),
    )


def curve_ages(ages: Floats) -> Floats:
    """The tested ages or, if they are many, the commonest and a ladder between the ends."""
    distinct = np.unique(ages)
    if len(distinct) <= _MOST_AGES:
        return distinct
    ladder = np.geomspace(distinct[0], distinct[-1], _MOST_AGES // 2)
    return np.union1d(commonest(ages, _MOST_AGES // 2), ladder)
