"""Forecasts as distributions: a chance of reaching a strength, and results that may come."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask, Rows
from concrete_desktop.messages import N_, Message, tr

SAFE_CHANCE = 0.95  # a grade is the strength that 95 % of results reach

# The logarithm of a result follows Student's t, with its own scale to each side of the estimate.
_DEGREES_OF_FREEDOM = 12
_AT_THE_BOUND = 1.7823  # its 95 % point
_SHARED_VARIANCE = 0.2  # of the errors of pours that are pending together
_WEAKEST = 0.01


@dataclass(frozen=True)
class Forecasts:
    """In MPa, with the 90 % interval. NaN where nothing can be said."""

    pours: Ints
    estimate: Floats
    lower: Floats
    upper: Floats
    based_on: list[Message]
    is_rough: Mask  # by the usual curve, which may be off for all of a plant's pours alike

    def only(self, places: Rows) -> "Forecasts":
        words = [self.based_on[place] for place in np.arange(len(self.pours))[places].tolist()]
        return Forecasts(
            self.pours[places],
            self.estimate[places],
            self.lower[places],
            self.upper[places],
            words,
            self.is_rough[places],
        )

    def chances(self, strengths: Floats) -> Floats:
        """Of reaching them."""
        from scipy.special import stdtr  # slow to load

        margins = np.log(self.estimate / strengths)
        scales = np.where(margins > 0, *self._scales())
        return np.asarray(stdtr(_DEGREES_OF_FREEDOM, margins / scales))

    def draws(self, count: int, rng: np.random.Generator) -> Floats:
        """(count, pours)."""
        shape = count, len(self.pours)
        scores = np.sqrt(1 - _SHARED_VARIANCE) * rng.standard_normal(shape)
        scores += np.sqrt(_SHARED_VARIANCE) * rng.standard_normal((count, 1))
        scores /= np.sqrt(rng.chisquare(_DEGREES_OF_FREEDOM, shape) / _DEGREES_OF_FREEDOM)
        return np.asarray(self.estimate * np.exp(scores * np.where(scores < 0, *self._scales())))

    def _scales(self) -> tuple[Floats, Floats]:
        below = np.log(self.estimate / np.maximum(self.lower, _WEAKEST))
        above = np.log(self.upper / self.estimate)
        return np.maximum(below, 1e-6) / _AT_THE_BOUND, np.maximum(above, 1e-6) / _AT_THE_BOUND


def chance_words(chance: float, *, is_rough: bool = False) -> str:
    """No forecast is certain, and a rough one tells only what is very likely or very unlikely."""
    if np.isnan(chance):
        return ""
    if is_rough:
        is_likely = chance >= SAFE_CHANCE
        is_open = not is_likely and chance > 1 - SAFE_CHANCE
        return tr(
            N_("too early to tell") if is_open else N_("likely") if is_likely else N_("unlikely")
        )
    if chance > 0.99:
        return tr("over 99 %")
    return tr("under 1 %") if chance < 0.01 else f"{100 * chance:.0f} %"
