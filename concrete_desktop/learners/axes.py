"""The scales and ages on which a curve of strength against age is learned."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.growth import NO_AGE, Axes
from concrete_desktop.models.scaling import standardising

_LOGGED, _ROOTED = ("water_binder", "water_cement"), ("dose",)
_MOST_AGES = 16


def fit_axes(names: Sequence[str], inputs: Floats) -> Axes:
    age_column = names.index("age") if "age" in names else NO_AGE
    blank = np.zeros(len(names))
    axes = Axes(age_column, np.isin(names, _LOGGED), np.isin(names, _ROOTED), blank, blank)
    centre, scale = standardising(axes.straightened(inputs))
    return replace(axes, centre=centre, scale=scale)


def curve_ages(ages: Floats) -> Floats:
    """The tested ages or, if they are many, the commonest and a ladder between the ends."""
    distinct, counts = np.unique(ages, return_counts=True)
    if len(distinct) <= _MOST_AGES:
        return distinct
    commonest = distinct[np.argsort(-counts, kind="stable")[: _MOST_AGES // 2]]
    return np.union1d(commonest, np.geomspace(distinct[0], distinct[-1], _MOST_AGES // 2))
