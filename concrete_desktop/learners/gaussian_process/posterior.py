"""From the tests and the hyperparameters to the predictor."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import cho_solve

from concrete_desktop.arrays import Floats, Ints, Rows, commonest
from concrete_desktop.datasets.context import MIX_NAMES, Context
from concrete_desktop.learners.gaussian_process.cholesky import factorise
from concrete_desktop.learners.gaussian_process.covariance import (
    Covariance,
    Hyperparameters,
    variances_of,
    wanted_slopes,
)
from concrete_desktop.learners.gaussian_process.features import WarpFamily
from concrete_desktop.learners.gaussian_process.hyperparameters import starting_point
from concrete_desktop.learners.gaussian_process.level_shifts import level_shifts
from concrete_desktop.learners.gaussian_process.outliers import outlier_noise
from concrete_desktop.learners.gaussian_process.prior import Prior, posterior_mean
from concrete_desktop.learners.gaussian_process.random_effects import EffectBlock, RandomEffects
from concrete_desktop.models.predictors.mix_process.effects import LevelShift
from concrete_desktop.models.predictors.mix_process.encoding import Encoder, Mixes, maturity
from concrete_desktop.models.predictors.mix_process.kernel import WATER_SLOPE_DEVIATION
from concrete_desktop.models.predictors.mix_process.neighbours import Neighbours
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.target import STRENGTH

USUAL_AGES = np.array([1, 2, 3, 7, 14, 28, 56, 90, 180, 365.0])
_MOST_OTHER_AGES = 6
_REGRESSION = "regression"  # a factor on the prior's deviations
_REGRESSION_NOISE = 0.1  # for a first, rough fit
_SMOOTHER_AGE_DECAY = 5.0  # with the gap in maturity
_WIDEST_MEDIANS = 10
_LATEST_TESTS = 10


@dataclass(frozen=True)
class Observations:
    mixes: Mixes
    transformed: Floats
    pours: Ints
    context: Context

    def only(self, rows: Rows) -> "Observations":
        return Observations(
            self.mixes.only(rows), self.transformed[rows], self.pours[rows], self.context.only(rows)
        )


class Posterior:
    """The Gaussian process over these observations, for any hyperparameters."""

    def __init__(self, encoder: Encoder, data: Observations, prior: Prior) -> None:
        self._encoder = encoder
        self._data = data
        self._design = data.mixes.design()
        self._mean, self._prior_covariance = prior.with_own_terms(len(encoder.own))
        self.residuals = data.transformed - self._design @ self._mean
        rough = posterior_mean(
            self._mean, self._prior_covariance, self._design, data.transformed, _REGRESSION_NOISE
        )
        self._scales = STRENGTH.sensitivity(self._design @ rough).clip(0.3, 3)
        self.effects = RandomEffects(data.context, maturity(data.mixes.ages), self._scales)
        self.warps = WarpFamily(encoder.dry, np.unique(data.mixes.dry, axis=0))
        regression = EffectBlock(self._design @ np.linalg.cholesky(self._prior_covariance), 1.0)
        unexplained = data.transformed - self._design @ rough
        # A slip of the decimal point must not pass for the scatter of all the tests.
        widest = max(_WIDEST_MEDIANS * float(np.median(np.abs(unexplained))), _REGRESSION_NOISE)
        winsorised = unexplained.clip(-widest, widest)
        self.winsorised_residuals = self.residuals - unexplained + winsorised
        self._roughness = float(np.sqrt(np.mean(winsorised**2)))
        self.effects.add_steps(self._steps(regression, self.winsorised_residuals))
        self._blocks = {_REGRESSION: regression} | self.effects.blocks

    def starting_point(self) -> Hyperparameters:
        pours = len(np.unique(self._data.pours))
        return starting_point(len(self._encoder.dry), self._blocks, self._roughness, pours)

    def covariance(self, rows: Rows) -> Covariance:
        blocks = self._blocks.items()
        return Covariance(
            self._data.mixes.only(rows),
            self._data.pours[rows],
            self._scales[rows],
            {name: EffectBlock(each.columns[rows], each.deviation) for name, each in blocks},
            self.warps,
        )

    def noise(
        self, covariance: Covariance, hyperparameters: Hyperparameters
    ) -> tuple[sparse.csr_array, float]:
        """The noise with the outliers' share, and the variance of a tested mix's mean strength."""
        precision = covariance.precision(hyperparameters)
        noise = covariance.noise(hyperparameters)
        explained = (noise * (noise.astype(np.float32) @ precision)).sum(axis=1)
        remaining = np.maximum(noise.diagonal() - explained, 0)
        days = self._data.context.days
        if days is not None:
            remaining = remaining[np.nan_to_num(days).argsort(kind="stable")[-_LATEST_TESTS:]]
        outliers = outlier_noise(precision, self.residuals, covariance.by_pour)
        return noise + outliers, float(np.median(remaining))

    def predictor(
        self,
        covariance: Covariance,
        hyperparameters: Hyperparameters,
        noise: sparse.csr_array,
        tested_variance: float,
        smoother_share: float,
    ) -> MixProcess:
        matrix = covariance.matrix(hyperparameters, noise)
        factor = (factorise(matrix).T, True)
        prior_covariance = hyperparameters[_REGRESSION] ** 2 * self._prior_covariance
        cross = self._design @ prior_covariance
        solved = cho_solve(factor, np.column_stack([self.residuals, cross]), check_finite=False)
        weights = solved[:, 0]
        blocks = self.effects.blocks
        deviations = {name: float(hyperparameters[name]) for name in blocks}
        fitted = {name: deviations[name] ** 2 * weights @ blocks[name].columns for name in blocks}
        variances = variances_of(hyperparameters)
        tested = self._data.mixes.ages
        ages = _curve_ages(tested)
        scatter = noise @ weights
        trust = covariance.noise(hyperparameters).diagonal() / noise.diagonal()
        # An outlier reaches the smoother only with the part of its scatter that is ordinary.
        neighbours = self._neighbours(
            covariance, hyperparameters, weights, np.sqrt(trust) * scatter, ages, smoother_share
        )
        return MixProcess(
            self._encoder,
            ages,
            float(tested.min()),
            float(tested.max()),
            self._mean + weights @ cross,
            prior_covariance - cross.T @ solved[:, 1:],
            variances,
            tested_variance,
            neighbours,
            self.effects.drift(fitted, deviations, self._level_shift(fitted, scatter)),
            self.effects.categories(fitted, deviations, float(noise.diagonal().mean())),
        )

    def _neighbours(
        self,
        covariance: Covariance,
        hyperparameters: Hyperparameters,
        weights: Floats,
        scatter: Floats,
        ages: Floats,
        smoother_share: float,
    ) -> Neighbours:
        mixes = self._data.mixes
        by_mix = covariance.by_mix
        gaps = np.abs(maturity(mixes.ages)[:, None] - maturity(ages))
        curves = by_mix @ (weights[:, None] * variances_of(hyperparameters).of_mix(gaps))
        slopes = by_mix @ (weights * WATER_SLOPE_DEVIATION**2 * mixes.water)
        at_centres = (covariance.mix_kernel(hyperparameters) @ curves)[covariance.mix_of_row]
        nearest_age = gaps.argmin(axis=1)
        residuals = at_centres[np.arange(len(gaps)), nearest_age] + scatter
        closeness = np.exp(-_SMOOTHER_AGE_DECAY * gaps)
        warp = self.warps.warp(wanted_slopes(hyperparameters))
        return Neighbours(
            warp,
            warp.points(covariance.distinct),
            np.column_stack([curves, slopes]),
            smoother_share,
            by_mix @ (residuals[:, None] * closeness),
            by_mix @ closeness,
            by_mix @ np.column_stack([mixes.terms, mixes.ratio, mixes.water]),
        )

    def _steps(self, regression: EffectBlock, unexplained: Floats) -> list[float]:
        """The days on which the level jumps, by a rough fit that knows the categories too."""
        data = self._data
        if data.context.days is None:
            return []
        blocks = [self.effects.blocks[name] for name in self.effects.category_names]
        columns = np.hstack([each.deviation * each.columns for each in (regression, *blocks)])
        count = columns.shape[1]
        fitted = posterior_mean(
            np.zeros(count), np.eye(count), columns, unexplained, _REGRESSION_NOISE
        )
        left = unexplained - columns @ fitted
        shifts = level_shifts(left, self._scales, data.context.days, data.pours, only_abrupt=True)
        return [each.day for each in shifts]

    def _level_shift(self, fitted: dict[str, Floats], scatter: Floats) -> LevelShift | None:
        """The latest, whether the fit puts it down to the date or to a category."""
        unexplained = scatter.copy()
        for name, block in self.effects.blocks.items():
            if not name.startswith(MIX_NAMES):
                unexplained += block.columns @ fitted[name]
        shifts = level_shifts(unexplained, self._scales, self._data.context.days, self._data.pours)
        return shifts[-1] if shifts else None


def _curve_ages(tested: Floats) -> Floats:
    others = commonest(tested[~np.isin(tested, USUAL_AGES)], _MOST_OTHER_AGES)
    return np.union1d(USUAL_AGES, [*others, tested.min(), tested.max()])
