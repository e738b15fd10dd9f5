"""Whether a change is common to the mixes, or lies mostly in some of them."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.production.control.cusum import LEAST_SIGMA, DatedResults
from concrete_desktop.production.control.levels import fit_levels

_LEAST_DAYS = 3  # of a mix's casting, to each side
_LEAST_SCORE = 3.0  # standard errors, by which a mix's change passes the others'
_LEAST_RATIO = 1.5  # likewise
_LEAST_GAP = 0.05  # likewise. A large ledger makes sure of gaps that are too small for an alarm


@dataclass(frozen=True)
class Extent:
    apart: list[int]  # the mixes that changed much more than the others
    shift: float  # of the others, −0.12 for 12 % weaker; NaN if none is apart


def extent_of(series: DatedResults, began: float, sign: int) -> Extent:
    """The series holds the results to both sides of the change, whose sign is −1 for a fall."""
    mixes, shifts, weights = _shifts(series, began)
    apart = []
    while len(mixes) > 1:
        other_weights = weights.sum() - weights
        other_shifts = (weights @ shifts - weights * shifts) / other_weights
        gaps = sign * (shifts - other_shifts)
        scores = gaps / np.sqrt(1 / weights + 1 / other_weights)
        is_larger = sign * shifts > _LEAST_RATIO * np.abs(other_shifts)
        scores[~is_larger | (gaps < _LEAST_GAP)] = 0
        place = int(scores.argmax())
        if scores[place] < _LEAST_SCORE:
            break
        apart.append(int(mixes[place]))
        mixes = np.delete(mixes, place)
        shifts = np.delete(shifts, place)
        weights = np.delete(weights, place)
    shift = np.expm1(np.average(shifts, weights=weights)) if apart else np.nan
    return Extent(apart, float(shift))


def _shifts(series: DatedResults, began: float) -> tuple[Ints, Floats, Floats]:
    """The mixes that were cast to both sides, the step in each one's logarithm, and 1/variance."""
    # A day's pours of one mix count once, because they are often given one result.
    casts, cast_of = np.unique([series.mixes, series.days], axis=1, return_inverse=True)
    cast_of = cast_of.ravel()
    values = np.bincount(cast_of, np.log(series.strengths)) / np.bincount(cast_of)
    groups = 2 * casts[0].astype(np.int64) + (casts[1] >= began)
    levels = fit_levels(values, groups, np.zeros_like(groups))
    counts = np.bincount(groups, minlength=2 * (series.mixes.max() + 1)).reshape(-1, 2)
    mixes = np.flatnonzero(counts.min(axis=1) >= _LEAST_DAYS)
    shifts = levels.of_mixes[2 * mixes + 1] - levels.of_mixes[2 * mixes]
    variances = max(levels.deviation, LEAST_SIGMA) ** 2 * (1 / counts[mixes]).sum(axis=1)
    return mixes, shifts, 1 / variances
