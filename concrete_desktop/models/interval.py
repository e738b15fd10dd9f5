"""The 90 % interval around an estimate, and how often it held."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats


@dataclass(frozen=True)
class Interval:
    """The estimate plus `below` or `above` times its `scale`."""

    below: float
    above: float
    power: float
    widening: float = 0.0  # with the distance from the nearest test
    nearest: float = 0.0  # it narrows no further, because it was seldom tested any nearer

    def scale(self, strength: Floats, distance: Floats) -> Floats:
        distance = np.maximum(distance, self.nearest)
        return np.asarray(strength**self.power * (1 + self.widening * np.sqrt(distance)))

    def bounds(self, strength: Floats, distance: Floats) -> tuple[Floats, Floats]:
        scale = self.scale(strength, distance)
        return np.maximum(strength + self.below * scale, 0.0), strength + self.above * scale


@dataclass(frozen=True)
class Band:
    """Held-out tests in one range of predicted strength."""

    low: float
    high: float
    tests: int
    within: float  # % inside their interval
    under: float  # % under its lower bound
    width: float  # MPa, on average
