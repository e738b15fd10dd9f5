"""Boosted trees, a Gaussian process or a weighted mean of the two, for a power of the target."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.models.predictors.boosted_trees import BoostedTrees
from concrete_desktop.models.predictors.gaussian_process import GaussianProcess
from concrete_desktop.models.predictors.growth import Growth


@dataclass(frozen=True)
class Blend(Growth):
    mean: float  # of that power
    deviation: float
    process_share: float
    process: GaussianProcess | None
    trees: BoostedTrees | None
    power: float = 0.5

    def raw_curves(self, inputs: Floats) -> Floats:
        mixes = self.axes.mixes(inputs)
        parts = (self.process_share, self.process), (1 - self.process_share, self.trees)
        standardised = sum(share * part.curves(mixes) for share, part in parts if part)
        return np.asarray(
            np.maximum(self.mean + self.deviation * standardised, 0) ** (1 / self.power)
        )

    def describe(self, names: Sequence[str]) -> Message:
        parts = []
        if self.process:
            parts.append(msg("{share:.0%} Gaussian process", share=self.process_share))
        if self.trees:
            template = N_("{share:.0%} boosting ({count} trees)")
            parts.append(msg(template, share=1 - self.process_share, count=len(self.trees.leaves)))
        return msg("{parts}", parts=listed(parts))
