"""The 90 % interval around an estimate, and how often it held."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.models.target import STRENGTH


@dataclass(frozen=True)
class Interval:
    """The estimate plus `below` or `above` times its `scale`, or times a predictor's deviation."""

    below: float
    above: float
    power: float = 0.0
    widening: float = 0.0  # with the distance from the nearest test
    nearest: float = 0.0  # it narrows no further, because it was seldom tested any nearer
    early: float = 1.645  # to each side in place of those two, given an early result

    def scale(self, estimate: Floats, distance: Floats) -> Floats:
        distance = np.maximum(distance, self.nearest)
        return np.asarray(estimate**self.power * (1 + self.widening * np.sqrt(distance)))

    def bounds(self, estimate: Floats, distance: Floats) -> tuple[Floats, Floats]:
        scale = self.scale(estimate, distance)
        return np.maximum(estimate + self.below * scale, 0.0), estimate + self.above * scale

    def lower_of(self, mean: Floats, deviation: Floats, has_early: Mask | bool = False) -> Floats:
        """A strength's lower bound, from its moments on the transformed scale."""
        return STRENGTH.inverse(mean + np.where(has_early, -self.early, self.below) * deviation)

    def upper_of(self, mean: Floats, deviation: Floats, has_early: Mask | bool = False) -> Floats:
        return STRENGTH.inverse(mean + np.where(has_early, self.early, self.above) * deviation)


@dataclass(frozen=True)
class Band:
    """Held-out tests in one range of the estimate."""

    low: float
    high: float
    tests: int
    within: float  # % inside their interval
    under: float  # % under its lower bound
    width: float  # on average
