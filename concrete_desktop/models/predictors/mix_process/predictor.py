"""The strength of a mix at any age and date, with its uncertainty.

On the transformed scale, strength = regression + neighbours + slope × ln(water), and the effects
of date and categories multiply it. The slope is kept negative and the curve over the ages is made
to rise, so both laws hold for any coefficients.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Rows
from concrete_desktop.datasets.context import NO_CONTEXT, Context
from concrete_desktop.messages import Message, msg
from concrete_desktop.models.predictors.growth import along_curves, never_falling
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults, conditioned
from concrete_desktop.models.predictors.mix_process.effects import Category, Drift
from concrete_desktop.models.predictors.mix_process.encoding import (
    BEND,
    CONSTANT,
    RATIO,
    RATIO_BY_MATURITY,
    Encoder,
    Mixes,
    bend,
    design,
    maturity,
)
from concrete_desktop.models.predictors.mix_process.kernel import WATER_SLOPE_DEVIATION, Variances
from concrete_desktop.models.predictors.mix_process.neighbours import Nearby, Neighbours
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.parallel import in_blocks

_FLATTEST_WATER_SLOPE = -0.15  # 10 kg more water costs about 1 % at the least
_ROWS_A_THREAD = 4096


@dataclass(frozen=True)
class Distribution:
    """Of a test's strength, on the transformed scale."""

    mean: Floats
    deviation: Floats


@dataclass(frozen=True)
class _Curves:
    mixes: Mixes
    nearby: Nearby | None
    strengths: Floats  # rows by the predictor's ages, in MPa
    context_variance: Floats


@dataclass(frozen=True)
class MixProcess:
    has_equation: ClassVar[bool] = False
    encoder: Encoder
    ages: Floats  # at which each mix's curve is worked out
    youngest: float  # of the tests
    oldest: float
    coefficients: Floats
    covariance: Floats  # of the coefficients
    variances: Variances
    tested_variance: float  # of the mean strength of a mix that was tested
    neighbours: Neighbours | None = None  # None without tests
    drift: Drift | None = None
    categories: tuple[Category, ...] = ()
    is_sampled: bool = False  # from a table too large to learn from whole

    def predict(self, inputs: Floats, context: Context = NO_CONTEXT) -> Floats:
        def work(rows: slice) -> Floats:
            curves = self._curves(inputs, context, rows)
            return along_curves(curves.strengths, self.ages, curves.mixes.ages[:, None])[:, 0]

        return np.concatenate(in_blocks(work, len(inputs), _ROWS_A_THREAD))

    def distribution(
        self, inputs: Floats, context: Context = NO_CONTEXT, early: EarlyResults | None = None
    ) -> Distribution:
        def work(rows: slice) -> Floats:
            return self._moments(self._curves(inputs, context, rows), early and early.only(rows))

        mean, variance = np.hstack(in_blocks(work, len(inputs), _ROWS_A_THREAD))
        return Distribution(mean, np.sqrt(variance))

    def describe(self, names: Sequence[str]) -> Message:
        if self.neighbours is None:
            return msg("A regression on water/binder, additions and age, fitted across labs")
        return msg("A regression fitted across labs and updated, with a Gaussian process around it")

    def _curves(self, inputs: Floats, context: Context, rows: Rows) -> _Curves:
        mixes = self.encoder.encode(inputs[rows])
        maturities = maturity(self.ages)
        by_terms = self.coefficients[CONSTANT:].reshape(-1, 2) @ _with_ones(maturities)
        slopes = self.coefficients[RATIO] + self.coefficients[RATIO_BY_MATURITY] * maturities
        transformed = mixes.terms @ by_terms + mixes.ratio[:, None] * slopes
        transformed += self.coefficients[BEND] * bend(maturities)
        nearby = self.neighbours.at(mixes.dry) if self.neighbours else None
        if nearby:
            transformed += nearby.curves
            slopes = slopes + nearby.water_slopes[:, None]
        transformed += np.minimum(slopes, _FLATTEST_WATER_SLOPE) * mixes.water[:, None]
        strengths = STRENGTH.inverse(transformed)
        effects, variance = self._effects(context.only(rows), len(strengths))
        if effects.any():
            factors = STRENGTH.inverse(effects @ _with_ones(maturities)) / STRENGTH.typical
            strengths *= factors
        return _Curves(mixes, nearby, self._rising(strengths), variance)

    def _effects(self, context: Context, count: int) -> tuple[Floats, Floats]:
        latest = self.drift.latest if self.drift else 0.0
        days = np.full(count, np.nan) if context.days is None else context.days
        days = np.nan_to_num(days, nan=latest)
        parts = [each.at(context.categories.get(each.name), days) for each in self.categories]
        parts += [self.drift.at(days)] if self.drift else []
        effects = sum((effect for effect, _ in parts), np.zeros((count, 2)))
        return effects, sum((variance for _, variance in parts), np.zeros(count))

    def _rising(self, strengths: Floats) -> Floats:
        """Ages that were never tested give way to those that were."""
        first, last = np.searchsorted(self.ages, [self.youngest, self.oldest])
        by_age = np.ascontiguousarray(strengths.T)
        by_age[first : last + 1] = never_falling(by_age[first : last + 1], axis=0)
        by_age[last:] = np.maximum.accumulate(by_age[last:])
        by_age[first::-1] = np.minimum.accumulate(by_age[first::-1])
        return by_age.T

    def _moments(self, curves: _Curves, early: EarlyResults | None) -> Floats:
        """Two rows: the mean and the variance."""
        ages = curves.mixes.ages[:, None]
        if early:
            ages = np.hstack([ages, early.ages])
        means = STRENGTH.transform(along_curves(curves.strengths, self.ages, ages))
        scales = np.maximum(STRENGTH.sensitivity(means), 0.1)
        covariance = self._covariance(curves, maturity(ages.clip(*self.ages[[0, -1]])), scales)
        if not early:
            return np.array([means[:, 0], covariance[:, 0, 0]])
        residuals = STRENGTH.transform(early.strengths) - means[:, 1:]
        shift, variance = conditioned(covariance, residuals, scales)
        return np.array([_in_order(means[:, 0] + shift, ages[:, 0], early), variance])

    def _covariance(self, curves: _Curves, maturities: Floats, scales: Floats) -> Floats:
        """Between tests of one new pour at these maturities: (rows, ages, ages).

        The exact posterior would take all the training rows for each prediction. This takes the
        nearest tests as known, and adds the uncertainty of the step from them to the new mix.
        """
        mixes = curves.mixes
        nearby = curves.nearby
        steps = np.stack([self._step(mixes, nearby, each) for each in maturities.T], axis=1)
        weighted = steps.reshape(-1, steps.shape[2]) @ self.covariance
        covariance = np.vecdot(weighted.reshape(steps.shape)[:, :, None], steps[:, None])
        gaps = maturities[:, :, None] - maturities[:, None, :]
        unexplained = 1 - nearby.likeness**2 if nearby else np.ones(len(gaps))
        covariance += unexplained[:, None, None] * self.variances.of_mix(gaps)
        water = mixes.water - (nearby.anchors[:, -1] if nearby else 0)
        covariance += (self.tested_variance + (WATER_SLOPE_DEVIATION * water) ** 2)[:, None, None]
        in_proportion = self.variances.of_pour(gaps) + curves.context_variance[:, None, None]
        covariance += in_proportion * scales[:, :, None] * scales[:, None, :]
        return np.asarray(covariance + self.variances.test**2 * np.eye(gaps.shape[1]))

    def _step(self, mixes: Mixes, nearby: Nearby | None, maturities: Floats) -> Floats:
        """The regression's row for each mix, less that for its nearest tests."""
        own = design(mixes.terms, mixes.ratio + mixes.water, maturities)
        if nearby is None:
            return own
        tested = maturities.clip(*maturity(np.array([self.youngest, self.oldest])))
        return own - design(nearby.anchors[:, :-2], nearby.anchors[:, -2:].sum(axis=1), tested)


def _with_ones(maturities: Floats) -> Floats:
    return np.array([np.ones(len(maturities)), maturities])


def _in_order(means: Floats, ages: Floats, early: EarlyResults) -> Floats:
    """A pour is not forecast to be weaker than it was found to be when younger."""
    found = STRENGTH.transform(early.strengths)
    latest = np.where(np.isnan(found) | (early.ages > ages[:, None]), -np.inf, early.ages)
    reached = np.take_along_axis(found, latest.argmax(axis=1)[:, None], axis=1)[:, 0]
    return np.where(np.isfinite(latest.max(axis=1)), np.fmax(means, reached), means)
