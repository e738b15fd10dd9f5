"""How a set of specimens becomes one result. The rule belongs to the standard."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.numbers import half_to_even
from concrete_desktop.quantities.units import PSI, Unit

_TOLERANCE = 0.15  # of the middle value
_WIDEST_RANGE = 0.15  # of the mean


@dataclass(frozen=True)
class SetRule:
    # From (sets, specimens) in MPa and the unit that they are written in: each result, NaN if it
    # is void, and whether it is doubted.
    results: Callable[[Floats, Unit], tuple[Floats, Mask]]
    doubt: Message | None = None
    void: Message | None = None
    counts_every_specimen: bool = False  # so that a mistyped one moves the result


def means_of_sets(singles: Floats, unit: Unit) -> Floats:
    """To 0.1 MPa or to 10 psi. A single specimen stays as it is."""
    counts = (~np.isnan(singles)).sum(axis=1)
    means = np.nansum(singles, axis=1) / np.where(counts > 0, counts, np.nan)
    if unit == PSI:
        return np.where(counts > 1, PSI.factor * half_to_even(means / PSI.factor, -1), means)
    return np.where(counts > 1, half_to_even(means, 1), means)


def means_without_a_high_one(singles: Floats, unit: Unit) -> Floats:
    """For sets that are doubted. The highest stays if another specimen bears it out."""
    ordered = -np.sort(-singles, axis=1)  # NaN goes last
    means = means_of_sets(singles, unit)
    is_alone = ordered[:, 0] - ordered[:, 1] > _WIDEST_RANGE / 2 * means
    return np.where(is_alone, means_of_sets(ordered[:, 1:], unit), means)


def _by_the_mean(singles: Floats, unit: Unit) -> tuple[Floats, Mask]:
    means = means_of_sets(singles, unit)
    ranges = np.fmax.reduce(singles, axis=1) - np.fmin.reduce(singles, axis=1)
    return means, ranges > _WIDEST_RANGE * means + 1e-9


def _by_gbt50081(singles: Floats, unit: Unit) -> tuple[Floats, Mask]:
    counts = (~np.isnan(singles)).sum(axis=1)
    ordered = np.sort(singles, axis=1)  # NaN goes last
    sets = np.arange(len(singles))
    middle = (ordered[sets, np.maximum(counts - 1, 0) // 2] + ordered[sets, counts // 2]) / 2
    gaps = np.abs(singles - middle[:, None])
    strays = (gaps > _TOLERANCE * middle[:, None] + 1e-9).sum(axis=1)
    results = np.where(strays == 0, means_of_sets(singles, unit), middle)
    return np.where(strays > 1, np.nan, results), strays == 1


PLAIN_MEAN = SetRule(
    _by_the_mean,
    doubt=msg("the specimens' range is over 15 % of their mean"),
    counts_every_specimen=True,
)
GBT_50081 = SetRule(
    _by_gbt50081,
    doubt=msg("one specimen is over 15 % from the middle value, so the middle is taken"),
    void=msg("the set is void: two specimens are over 15 % from the middle value"),
)
