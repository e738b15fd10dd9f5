"""A plane plus many small trees, each of which asks the same question across a whole level."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from concrete_desktop.arrays import Floats, Singles


@dataclass(frozen=True)
class BoostedTrees:
    intercept: float
    slopes: Floats
    age_column: int
    times: Floats  # the standardised ages of a curve
    split_input: NDArray[np.int16]  # trees by levels
    threshold: Floats
    leaves: Singles  # trees by leaves; a leaf's number is its answers, read as binary

    def curves(self, mixes: Floats) -> Floats:
        columns = np.ascontiguousarray(mixes.T)
        trees, levels = self.split_input.shape
        leaf = np.zeros((trees, len(mixes)), dtype=np.uint8)
        for level in range(levels):
            asked = self.split_input[:, level]
            threshold = np.where(asked == self.age_column, np.inf, self.threshold[:, level])
            leaf = leaf + leaf + (columns[asked] > threshold[:, None])
        rows = leaf + self.leaves.shape[1] * np.arange(trees)[:, None]
        total = self._leaf_curves.take(rows, axis=0).sum(axis=0, dtype=float)
        ageing = self.slopes[self.age_column] * self.times
        return np.asarray(total + ageing + (self.intercept + mixes @ self.slopes)[:, None])

    @cached_property
    def _leaf_curves(self) -> Singles:
        """With the questions of age answered for every age at once, one walk gives a curve."""
        trees, levels = self.split_input.shape
        older = (self.split_input == self.age_column)[..., None] & (
            self.times > self.threshold[..., None]
        )
        by_age = 2 ** np.arange(levels)[::-1] @ older
        leaf = np.arange(self.leaves.shape[1])[:, None] | by_age[:, None, :]
        curves: Singles = self.leaves[np.arange(trees)[:, None, None], leaf]
        return curves.reshape(-1, len(self.times))
