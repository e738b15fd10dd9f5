"""A power curve that knows how uncertain it is, and more so away from its cores."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.models.predictors.power_curve import PowerCurve


def log_design(inputs: Floats) -> Floats:
    return np.column_stack([np.ones(len(inputs)), np.log(inputs)])


@dataclass(frozen=True)
class BoundedCurve(PowerCurve):
    covariance: Floats  # of the factor's logarithm and the exponents
    noise: float  # the variance of ln f about the curve
    reach: float  # deviations from the curve to its 5 % and 95 % bounds
    # Two rows: the least and the greatest that the prior knows of each input, then of strength.
    known_range: Floats

    def knows(self, inputs: Floats) -> Mask:
        """The rows whose readings and strength lie within the prior's range."""
        every = np.column_stack([inputs, self.predict(inputs)])
        return np.asarray(
            np.all((self.known_range[0] <= every) & (every <= self.known_range[1]), 1)
        )

    def deviation(self, inputs: Floats) -> Floats:
        """Of ln f."""
        design = log_design(inputs)
        return np.asarray(np.sqrt(np.sum(design @ self.covariance * design, axis=1) + self.noise))

    def bounds(self, inputs: Floats) -> tuple[Floats, Floats]:
        strength = self.predict(inputs)
        ratio = np.exp(self.reach * self.deviation(inputs))
        return strength / ratio, strength * ratio
