"""Which quantities a method learns from, and which inputs give them."""

from collections.abc import Sequence

import numpy as np

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.method import Method
from concrete_desktop.messages import listed, msg
from concrete_desktop.models.target import SLUMP, STRENGTH, Target
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import SUBSTITUTES, sources

_BLENDS = ("blend_crushing_index", "blend_density", "blend_absorption")
_CEMENT_RATIOS = ("water_cement", "coarse_cement")
_OTHER_RATIOS = ("sand_ratio", "water_total", "replacement_ratio")
_TOTALS = ("total_aggregate", "total_solids", "water_total")  # which tell of the paste
_PHYSICAL = (
    *("water_binder", "water_cement", "binder", "slag_share", "fly_ash_share", "dose"),
    "sand_ratio",
)


def choose_features(
    dataset: Dataset, method: Method, wanted: Sequence[str] | None, target: Target = STRENGTH
) -> list[str]:
    if lack := method.lacks(dataset, target):
        raise dataset.error(lack)
    if own := method.own_features(dataset):
        return own
    if missing := [name for name in wanted or () if not sources(name, dataset.inputs)]:
        names = listed(quantity_named(name).title for name in missing)
        raise dataset.error(msg("the table cannot give: {names}", names=names))
    if method.physical:
        features = _physical_features(dataset, method, wanted or dataset.inputs, target)
    elif wanted is None and dataset.is_recycled:
        features = _recycled_features(dataset)
    else:
        features = list(wanted or dataset.inputs)
    features = [name for name in features if name != "age" or target.changes_with_age]
    if not features:
        raise dataset.error(msg("the table has no mix proportions to learn from"))
    return features


def inputs_for(features: Sequence[str], dataset: Dataset) -> list[str]:
    needed = set().union(*(sources(name, dataset.inputs) or () for name in features))
    return [name for name in dataset.inputs if name in needed]


def _derivable(dataset: Dataset, names: Sequence[str], given: Sequence[str]) -> list[str]:
    all_have_cement = "cement" in dataset.inputs and not np.any(dataset.values("cement") <= 0)
    return [
        name
        for name in names
        if name not in given
        and sources(name, given)
        and (all_have_cement or name not in _CEMENT_RATIOS)
    ]


def _physical_features(
    dataset: Dataset, method: Method, given: Sequence[str], target: Target
) -> list[str]:
    recycled = ("total_coarse", "replacement_ratio", *_BLENDS) if dataset.is_recycled else ()
    totals = _TOTALS if target is SLUMP else ()
    derived = _derivable(dataset, (*_PHYSICAL, *recycled, *totals), given)
    if set(SUBSTITUTES).isdisjoint(given):  # the binder is the cement
        derived = [name for name in derived if name not in ("binder", "water_cement")]
    # These two say the same as the masses, and better. A prior's terms need the masses.
    if {"total_coarse", "replacement_ratio"} <= set(derived) and not method.has_prior:
        given = [name for name in given if name not in ("coarse_aggregate", "recycled_aggregate")]
    return [*given, *derived]


def _recycled_features(dataset: Dataset) -> list[str]:
    """The inputs and their ratios, with each pair of aggregate properties as its blend."""
    derived = _derivable(dataset, (*_CEMENT_RATIOS, *_OTHER_RATIOS, *_BLENDS), dataset.inputs)
    blended = {
        name.replace("blend", side)
        for name in derived
        for side in ("natural", "recycled")
        if name in _BLENDS
    }
    return [name for name in dataset.inputs if name not in blended] + derived
