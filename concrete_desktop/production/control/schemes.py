"""The CUSUM schemes: what each result adds to the sum, and when the sum signals."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from concrete_desktop.messages import N_
from concrete_desktop.production.unchecked import USUAL_MASK, UncheckedRule

_LEAST_SHIFT = 0.08  # that is worth an alarm, however steady the plant
_MOST_IN_A_DAY = 3.2  # so that it takes three days of casting to show a lasting change


@dataclass(frozen=True)
class DecisionIntervals:
    fall: float
    rise: float
    # Days within which the level of all mixes is followed, so that only a quicker change signals.
    following: float = math.inf


@dataclass(frozen=True)
class Scheme:
    label: str
    is_early: bool  # it watches the logarithms of early results, a day's together
    # From a deviation in the direction watched, its own standard deviation, and one result's.
    increment: Callable[[float, float, float], float]
    limits: DecisionIntervals
    at_other_ages: DecisionIntervals | None = None
    of_one_mix: DecisionIntervals | None = None
    unchecked: tuple[UncheckedRule, ...] = ()


def _log_likelihood_ratio(deviation: float, spread: float, sigma: float) -> float:
    """For a shift of 1.5 σ. With one result a day, a limit of 6.5 is 4.3 σ at a slope of 0.75 σ."""
    shift = max(1.5 * sigma, _LEAST_SHIFT)
    return min(shift * (deviation - shift / 2) / spread**2, _MOST_IN_A_DAY)


def _over_the_slope(deviation: float, spread: float, sigma: float) -> float:
    return deviation / sigma - 1 / 6


SCHEMES = {
    "early": Scheme(
        N_("Early results"),
        True,
        _log_likelihood_ratio,
        DecisionIntervals(6.5, 10.5),
        # Warm weather raises 3-day results and lowers 28-day ones, and little moves those at 7.
        at_other_ages=DecisionIntervals(8.5, 13, following=20),
        of_one_mix=DecisionIntervals(10.5, 13),
    ),
    "mask": Scheme(
        N_("The usual mask"),
        False,
        _over_the_slope,
        DecisionIntervals(8.1, math.inf),
        unchecked=(USUAL_MASK,),
    ),
}
