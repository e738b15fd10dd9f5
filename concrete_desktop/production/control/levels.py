"""Each mix's level, and that of each period, from results in which the two are mixed."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints

_MAD_TO_DEVIATION = 1.4826
_ODD = 3.0  # deviations, at which a value is held back


@dataclass(frozen=True)
class Levels:
    """value = its mix's level + its period's + a residual. The first period's level is 0."""

    of_mixes: Floats  # NaN for a mix without values
    of_periods: Floats
    residuals: Floats
    deviation: float  # of the residuals, by their median size


def fit_levels(values: Floats, mixes: Ints, periods: Ints) -> Levels:
    """By least squares, a second time with the wildest values held back."""
    first = _least_squares(values, mixes, periods)
    reach = _ODD * first.deviation or np.inf
    second = _least_squares(
        values - first.residuals + first.residuals.clip(-reach, reach), mixes, periods
    )
    residuals = values - second.of_mixes[mixes] - second.of_periods[periods]
    return Levels(second.of_mixes, second.of_periods, residuals, _deviation(residuals, mixes))


def _least_squares(values: Floats, mixes: Ints, periods: Ints) -> Levels:
    counts = np.zeros((mixes.max() + 1, periods.max() + 1))
    np.add.at(counts, (mixes, periods), 1)
    of_a_mix = counts.sum(axis=1)
    means = np.bincount(mixes, values) / np.maximum(of_a_mix, 1)
    shares = counts / np.maximum(of_a_mix, 1)[:, None]
    # The periods' equations, once the mixes' levels are eliminated.
    normal = np.diag(counts.sum(axis=0)) - counts.T @ shares
    of_periods = np.linalg.lstsq(normal, np.bincount(periods, values - means[mixes]), 1e-9)[0]
    of_periods -= of_periods[periods.min()]
    of_mixes = np.where(of_a_mix > 0, means - shares @ of_periods, np.nan)
    residuals = values - of_mixes[mixes] - of_periods[periods]
    return Levels(of_mixes, of_periods, residuals, _deviation(residuals, mixes))


def _deviation(residuals: Floats, mixes: Ints) -> float:
    """A mix's level follows its own few values, which makes their residuals too small."""
    counts = np.bincount(mixes)[mixes]
    several = counts > 1
    sizes = np.abs(residuals[several]) * np.sqrt(counts[several] / (counts[several] - 1))
    return _MAD_TO_DEVIATION * float(np.median(sizes)) if several.any() else 0.0
