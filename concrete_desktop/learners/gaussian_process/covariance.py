"""The covariance of the tests, and the gradient of their marginal likelihood.

    K = regression + random effects + mixes ∘ (ages + water) + pours + tests

Kernels are worked out between distinct mixes and distinct ages, then expanded to the rows. See
Rasmussen and Williams, "Gaussian Processes for Machine Learning", 2006, equation 5.9.
"""

from dataclasses import fields
from typing import Any

import numpy as np
from scipy import sparse

from concrete_desktop.arrays import Floats, Ints, Singles
from concrete_desktop.learners.gaussian_process.cholesky import inverse
from concrete_desktop.learners.gaussian_process.features import WarpFamily
from concrete_desktop.learners.gaussian_process.random_effects import EffectBlock
from concrete_desktop.models.predictors.distances import manhattan_distances
from concrete_desktop.models.predictors.mix_process.encoding import Mixes, maturity
from concrete_desktop.models.predictors.mix_process.kernel import WATER_SLOPE_DEVIATION, Variances

# By name: the fields of `Variances`, each block's deviation, `FEATURES` and `SEGMENTS`.
Hyperparameters = dict[str, Floats]
FEATURES = "features"
SEGMENTS = "segments"  # times `FEATURES`, they are the warp's slopes

_JITTER = 1e-4  # no test is better than 1 %, and single precision needs the margin


def variances_of(hyperparameters: Hyperparameters) -> Variances:
    return Variances(*(float(hyperparameters[each.name]) for each in fields(Variances)))


def wanted_slopes(hyperparameters: Hyperparameters) -> Floats:
    return hyperparameters[SEGMENTS] * hyperparameters[FEATURES]


class Covariance:
    def __init__(
        self,
        mixes: Mixes,
        pours: Ints,
        scales: Floats,
        blocks: dict[str, EffectBlock],
        warps: WarpFamily,
    ) -> None:
        """`scales` turn the logarithm of a factor on a row's strength into a transformed step."""
        self.distinct, self.mix_of_row = np.unique(mixes.dry, axis=0, return_inverse=True)
        maturities, self._age_of_row = np.unique(maturity(mixes.ages), return_inverse=True)
        self._age_gaps = np.abs(maturities[:, None] - maturities)
        self.by_mix = summing_matrix(self.mix_of_row)
        self._by_age = summing_matrix(self._age_of_row)
        self._water = WATER_SLOPE_DEVIATION * mixes.water
        self.by_pour = summing_matrix(np.unique(pours, return_inverse=True)[1])
        self._pairs = np.nonzero(pours[:, None] == pours)
        first, second = self._pairs
        self._pair_gaps = self._age_gaps[self._age_of_row[first], self._age_of_row[second]]
        self._pair_scales = scales[first] * scales[second]
        self._blocks = blocks
        self._warps = warps
        self._latest: tuple[Floats, Singles] | None = None

    def mix_kernel(self, hyperparameters: Hyperparameters) -> Singles:
        """The latest is kept, because the noise, the weights and the smoother all need it."""
        points = self._warps.warp(wanted_slopes(hyperparameters)).points(self.distinct)
        if self._latest is None or not np.array_equal(points, self._latest[0]):
            self._latest = points, np.exp(-manhattan_distances(points, points))
        return self._latest[1]

    def noise(self, hyperparameters: Hyperparameters) -> sparse.csr_array:
        """What a pour and a single test add."""
        variances = variances_of(hyperparameters)
        first, second = self._pairs
        entries = variances.of_pour(self._pair_gaps) * self._pair_scales
        entries += (first == second) * (variances.test**2 + _JITTER)
        return sparse.csr_array((entries, self._pairs))

    def matrix(self, hyperparameters: Hyperparameters, noise: sparse.csr_array) -> Floats:
        of_mixes = _expanded(self.mix_kernel(hyperparameters), self.mix_of_row)
        return np.asarray(self._sum(hyperparameters, of_mixes, noise, np.float64)[0])

    def precision(self, hyperparameters: Hyperparameters) -> Singles:
        of_mixes = _expanded(self.mix_kernel(hyperparameters), self.mix_of_row)
        noise = self.noise(hyperparameters)
        return inverse(self._sum(hyperparameters, of_mixes, noise, np.float32)[0])

    def gradient(self, hyperparameters: Hyperparameters, residuals: Floats) -> Hyperparameters:
        """Of the negative log marginal likelihood, by each hyperparameter's logarithm."""
        kernel = self.mix_kernel(hyperparameters)
        of_mixes = _expanded(kernel, self.mix_of_row)
        noise = self.noise(hyperparameters)
        matrix, of_ages = self._sum(hyperparameters, of_mixes, noise, np.float32)
        by_entry = inverse(matrix)
        weights = by_entry @ residuals.astype(np.float32)
        by_entry -= np.outer(weights, weights)  # now twice the derivative by each entry
        of_mixes *= by_entry
        of_ages *= by_entry
        gradient = self._by_variances(variances_of(hyperparameters), by_entry, of_mixes)
        for name, block in self._blocks.items():
            columns = block.columns.astype(np.float32)
            gradient[name] = hyperparameters[name] ** 2 * np.sum(by_entry @ columns * columns)
        by_kernel = self.by_mix @ (self.by_mix @ of_ages).T
        wanted = wanted_slopes(hyperparameters)
        by_slope = self._warps.chain(wanted, self.distinct, self._by_points(by_kernel * kernel))
        return gradient | {SEGMENTS: by_slope, FEATURES: by_slope.sum(axis=0)}

    def _sum(
        self,
        hyperparameters: Hyperparameters,
        of_mixes: Singles,
        noise: sparse.csr_array,
        kind: type[np.floating[Any]],
    ) -> tuple[Singles, Singles]:
        """The matrix, and the factor that multiplies the kernel of mixes in it."""
        between_ages = variances_of(hyperparameters).of_mix(self._age_gaps).astype(kind)
        of_ages = _expanded(between_ages, self._age_of_row)
        water = self._water.astype(kind)
        of_ages += np.outer(water, water)
        effects = [hyperparameters[name] * each.columns for name, each in self._blocks.items()]
        linear = np.hstack(effects).astype(kind)
        matrix = linear @ linear.T.copy()  # with the copy, it is not mirrored entry by entry
        matrix += of_mixes * of_ages
        entries = noise.tocoo()
        matrix[entries.row, entries.col] += entries.data
        return matrix, of_ages

    def _by_variances(
        self, variances: Variances, by_entry: Singles, by_age_entry: Singles
    ) -> Hyperparameters:
        by_ages = self._by_age @ (self._by_age @ by_age_entry).T
        gaps = np.sqrt(3) * variances.mix_inverse_length_scale * self._age_gaps
        mix_ageing = by_ages * variances.mix_ageing**2 * np.exp(-gaps)
        by_pairs = by_entry[self._pairs] * self._pair_scales
        pair_gaps = variances.pour_inverse_length_scale * self._pair_gaps
        pour_ageing = by_pairs * variances.pour_ageing**2 * np.exp(-pair_gaps)
        return {
            "mix": variances.mix**2 * np.sum(by_ages),
            "mix_ageing": np.sum(mix_ageing * (1 + gaps)),
            "mix_inverse_length_scale": -np.sum(mix_ageing * gaps**2) / 2,
            "pour": variances.pour**2 * np.sum(by_pairs),
            "pour_ageing": np.sum(pour_ageing),
            "pour_inverse_length_scale": -np.sum(pour_ageing * pair_gaps) / 2,
            "test": variances.test**2 * np.trace(by_entry),
        }

    def _by_points(self, by_distance: Singles) -> Floats:
        """(mixes, features). A warp rises, so two mixes differ in the direction of their ranks."""
        gradient = np.empty_like(self.distinct)
        for index, column in enumerate(self.distinct.T):
            ranks = np.searchsorted(np.sort(column), column).astype(np.float32)
            signs = (ranks[:, None] - ranks).clip(-1, 1)
            gradient[:, index] = -np.vecdot(by_distance, signs)
        return gradient


def summing_matrix(labels: Ints) -> sparse.csr_array:
    """The matrix that adds up the rows of each label."""
    ones = np.ones(len(labels), dtype=np.float32)
    return sparse.csr_array((ones, (labels, np.arange(len(labels)))))


def _expanded(square: Singles, labels: Ints) -> Singles:
    return square.take(labels, axis=1).take(labels, axis=0)
