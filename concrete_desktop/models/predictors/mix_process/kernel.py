"""How alike two mixes are, and two ages.

Between mixes it is exp(−Σ |w(x) − w(x')|) over the dry features: a Laplace kernel, with each
feature warped by a rising broken line w (Snoek et al., "Input warping for Bayesian optimization
of non-stationary functions", 2014). Where w is steep, strength may change quickly.
"""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats

# The deviation, between mixes, of the slope of transformed strength against ln(water).
WATER_SLOPE_DEVIATION = 0.25


@dataclass(frozen=True)
class Warp:
    knots: Floats  # (knots, features)
    heights: Floats  # likewise
    scatter: Floats  # of each feature in batching; 0 where it is too small to matter

    def points(self, dry: Floats) -> Floats:
        warped = np.empty_like(dry)
        for index, column in enumerate(dry.T):
            warped[:, index] = self._warped(column, index)
        return warped

    def scattered_points(self, dry: Floats) -> Floats:
        """Their distance from `paired` points is the mean of a light and a heavy batch's.

        That rounds off the kernel's cusp at each tested mix.
        """
        light = self.points(dry - self.scatter)
        heavy = light.copy()
        for index in np.flatnonzero(self.scatter).tolist():
            heavy[:, index] = self._warped(dry[:, index] + self.scatter[index], index)
        return self._pairs(light, heavy)

    def paired(self, points: Floats) -> Floats:
        return self._pairs(points, points)

    def _warped(self, values: Floats, feature: int) -> Floats:
        return np.asarray(np.interp(values, self.knots[:, feature], self.heights[:, feature]))

    def _pairs(self, light: Floats, heavy: Floats) -> Floats:
        scatters = self.scatter > 0
        return np.hstack([light[:, ~scatters], light[:, scatters] / 2, heavy[:, scatters] / 2])


@dataclass(frozen=True)
class Variances:
    """Deviations of transformed strength, by their source."""

    mix: float  # around the regression, shared by like mixes at all ages
    mix_ageing: float
    mix_inverse_length_scale: float  # of the maturity
    pour: float  # in proportion to the strength
    pour_ageing: float
    pour_inverse_length_scale: float
    test: float

    def of_mix(self, gaps: Floats) -> Floats:
        """The covariance across these gaps of maturity: a constant and a Matérn 3/2 kernel."""
        scaled = np.sqrt(3) * self.mix_inverse_length_scale * np.abs(gaps)
        return np.asarray(self.mix**2 + self.mix_ageing**2 * (1 + scaled) * np.exp(-scaled))

    def of_pour(self, gaps: Floats) -> Floats:
        scaled = self.pour_inverse_length_scale * np.abs(gaps)
        return np.asarray(self.pour**2 + self.pour_ageing**2 * np.exp(-scaled))
