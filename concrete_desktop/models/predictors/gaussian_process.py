"""A Gaussian process with an exponential kernel, as one curve over the ages for each mix."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.predictors.distances import distances, manhattan_distances


@dataclass(frozen=True)
class GaussianProcess:
    plane: Floats  # a constant, then a slope an input; by age
    inverse_length_scale: Floats  # for each input, 1 / its length scale
    centres: Floats  # the tested mixes, times `inverse_length_scale`
    weights: Floats  # centres by ages
    is_manhattan: bool = False  # its distance, or else Euclidean

    def curves(self, mixes: Floats) -> Floats:
        measure = manhattan_distances if self.is_manhattan else distances
        gaps = measure(mixes * self.inverse_length_scale, self.centres)
        nearness = np.exp(np.negative(gaps, dtype=float))
        return np.asarray(self.plane[0] + mixes @ self.plane[1:] + nearness @ self.weights)
