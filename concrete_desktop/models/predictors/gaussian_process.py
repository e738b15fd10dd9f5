"""A fitted Gaussian process, as one curve over the ages for each mix."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.predictors.scaling import distances


@dataclass(frozen=True)
class GaussianProcess:
    plane: Floats  # a constant, then a slope an input; by age
    inverse_length_scale: Floats  # for each input, 1 / its length scale
    centres: Floats  # the tested mixes, times `sharpness`
    weights: Floats  # centres by ages

    def curves(self, mixes: Floats) -> Floats:
        nearness = np.exp(-distances(mixes * self.inverse_length_scale, self.centres))
        return np.asarray(self.plane[0] + mixes @ self.plane[1:] + nearness @ self.weights)
