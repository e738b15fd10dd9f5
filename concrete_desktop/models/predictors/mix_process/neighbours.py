"""What the tested mixes add to the regression, near them."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.predictors.distances import manhattan_distances, rows_at_once
from concrete_desktop.models.predictors.mix_process.kernel import Warp

_SQUARINGS = 4  # the smoother weighs by the kernel's 16th power, so the nearest mixes rule
_FARTHEST = 40.0  # beyond this distance those weights would underflow


@dataclass(frozen=True)
class Nearby:
    curves: Floats  # rows by ages, on the transformed scale
    water_slopes: Floats
    likeness: Floats  # the kernel's value at the nearest tested mix
    anchors: Floats  # the mean of the nearest tests' terms, then their ratio and water


@dataclass(frozen=True)
class Neighbours:
    """A Gaussian process's mean, blended with a Nadaraya-Watson smoother of the same residuals.

    The process can overshoot between mixes that disagree, and the smoother cannot.
    """

    warp: Warp
    centres: Floats  # the tested mixes, warped
    weights: Floats  # centres by ages, then one column for the water's slope
    smoother_share: float
    residual_sums: Floats  # centres by ages
    residual_counts: Floats  # likewise
    anchor_sums: Floats  # centres by anchors. The first is the constant, so it counts the tests

    def at(self, dry: Floats) -> Nearby:
        points = self.warp.scattered_points(dry)
        centres = self.warp.paired(self.centres)
        averaged = np.hstack([self.residual_sums, self.residual_counts, self.anchor_sums])
        process = np.empty((len(dry), self.weights.shape[1]))
        sums = np.empty((len(dry), averaged.shape[1]))
        likeness = np.empty(len(dry))
        size = rows_at_once(len(centres))
        for start in range(0, len(dry), size):
            rows = slice(start, start + size)
            distances = manhattan_distances(points[rows], centres)
            likeness[rows] = np.exp(-distances.min(axis=1).astype(float))
            kernel = np.negative(np.minimum(distances, _FARTHEST, out=distances), dtype=float)
            np.exp(kernel, out=kernel)
            process[rows] = kernel @ self.weights
            for _ in range(_SQUARINGS):
                kernel *= kernel
            sums[rows] = kernel @ averaged
        ages = self.residual_sums.shape[1]
        residuals, counts, anchors = np.split(sums, [ages, 2 * ages], axis=1)
        curves = (1 - self.smoother_share) * process[:, :ages]
        curves += self.smoother_share * residuals / counts
        return Nearby(curves, process[:, ages], np.minimum(likeness, 1), anchors / anchors[:, :1])
