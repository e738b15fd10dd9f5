"""The 90 % interval from the errors on held-out rows, and its measured coverage."""

import math
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.models.interval import Band, Interval
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.scoring.splits import folds
from concrete_desktop.training.validation.cross_validation import HeldOut

_TAIL = 0.05
# Fewer independent groups than this cannot show where a 5 % tail begins.
_ENOUGH_GROUPS = 40
# Errors grow with strength: about as its root for mixes, and in proportion for in-place tests.
_POWERS = {Kind.MIX: 0.5, Kind.IN_PLACE: 1.0}
_WIDENINGS = (0.5, 1.0, 2.0, 4.0, 8.0)
_USUAL_WIDENING = 2.0
_BANDS = 3
_ROWS_FOR_BANDS = 30
# A predictor's own deviation counts as much as this many held-out groups that bear it out.
_PRIOR_GROUPS = 8


def fit_interval(held_outs: list[HeldOut], kind: Kind) -> Interval:
    """With two validations, the wider side of each is kept."""
    first = held_outs[0]
    if first.deviation is None:
        scaling = _scaling(first, kind)
    else:
        scaling = Interval(0, 0, early=_early_multiplier(first))
    below, above = np.transpose([_multipliers(scaling, held_out) for held_out in held_outs])
    return replace(scaling, below=float(below.min()), above=float(above.max()))


def measure_coverage(held_out: HeldOut, kind: Kind, seed: int) -> tuple[Band, ...]:
    """No row is judged by an interval that its own group helped to fix."""
    if held_out.own_bounds is not None:
        bounds = held_out.own_bounds.T
    else:
        bounds = np.empty((2, len(held_out.measured)))
        together = held_out.groups if held_out.periods is None else held_out.periods
        if len(parts := folds(together, np.random.default_rng(seed))) < 2:
            return ()
        for unseen in parts:
            interval = fit_interval([held_out.only(~unseen)], kind)
            bounds[:, unseen] = _bounds(interval, held_out.only(unseen))
    under: Mask = held_out.measured < bounds[0]
    over: Mask = held_out.measured > bounds[1]
    order = held_out.predicted.argsort(kind="stable")
    return tuple(
        Band(
            float(held_out.predicted[rows[0]]),
            float(held_out.predicted[rows[-1]]),
            len(rows),
            100 * float(np.mean(~(under | over)[rows])),
            100 * float(np.mean(under[rows])),
            float(np.mean((bounds[1] - bounds[0])[rows])),
        )
        for rows in np.array_split(order, _BANDS if len(order) >= _ROWS_FOR_BANDS else 1)
    )


def _bounds(interval: Interval, held_out: HeldOut) -> tuple[Floats, Floats]:
    if held_out.deviation is None:
        return interval.bounds(held_out.predicted, held_out.distance)
    mean = STRENGTH.transform(held_out.predicted)
    return interval.lower_of(mean, held_out.deviation), interval.upper_of(mean, held_out.deviation)


def _scaling(held_out: HeldOut, kind: Kind) -> Interval:
    """How the errors of a predictor without its own deviation grow."""
    power = _POWERS[kind] if held_out.target is STRENGTH else 1 - held_out.target.power
    scaling = Interval(0, 0, power, _USUAL_WIDENING, float(np.percentile(held_out.distance, 25)))
    if len(np.unique(held_out.groups)) < _ENOUGH_GROUPS:
        return scaling
    candidates = [replace(scaling, widening=widening) for widening in _WIDENINGS]
    return min(candidates, key=lambda each: _negative_log_likelihood(each, held_out))


def _scale(scaling: Interval, held_out: HeldOut) -> Floats:
    # A wild low prediction must not blow up its own error.
    return scaling.scale(np.maximum(held_out.predicted, held_out.measured.min()), held_out.distance)


def _negative_log_likelihood(scaling: Interval, held_out: HeldOut) -> float:
    """Under Laplace's distribution, which a few slips do not sway."""
    scale = _scale(scaling, held_out)
    return float(np.log(np.mean(np.abs(held_out.errors) / scale) + 1e-12) + np.mean(np.log(scale)))


def _scores(scaling: Interval, held_out: HeldOut) -> Floats:
    """Measured less predicted, in the interval's own unit."""
    if held_out.deviation is None:
        return -held_out.errors / _scale(scaling, held_out)
    residuals = STRENGTH.transform(held_out.measured) - STRENGTH.transform(held_out.predicted)
    return residuals / held_out.deviation


def _multipliers(scaling: Interval, held_out: HeldOut) -> tuple[float, float]:
    """Split conformal quantiles (Vovk et al., 2005) or, from few groups, Student's t."""
    scores = _scores(scaling, held_out)
    groups = len(np.unique(held_out.groups))
    if held_out.deviation is not None and (held_out.periods is not None or groups < _ENOUGH_GROUPS):
        multiplier = _shrunk_multiplier(scores, held_out, groups)
        return -multiplier, multiplier
    scores = np.sort(scores)
    rank = max(math.floor((len(scores) + 1) * _TAIL), 1)
    below = min(scores[rank - 1], 0.0)
    above = max(scores[-rank], 0.0)
    if groups >= _ENOUGH_GROUPS:
        return below, above
    multiplier = _student(max(groups - 1, 1)) * np.sqrt(np.mean(scores**2) * (1 + 1 / groups))
    return min(below, -multiplier), max(above, multiplier)


def _shrunk_multiplier(scores: Floats, held_out: HeldOut, groups: int) -> float:
    """The predictor's own deviation, corrected as far as the held-out tests can tell.

    Of a ledger's periods the middle one counts: a month in which the cement changed says nothing
    of the scatter once the model has followed the change.
    """
    squares = float(np.mean(scores**2))
    if held_out.periods is not None:
        periods = np.unique(held_out.periods, return_inverse=True)[1]
        squares = float(np.median(np.bincount(periods, scores**2) / np.bincount(periods)))
    weight = _PRIOR_GROUPS + groups
    return _student(weight) * math.sqrt((_PRIOR_GROUPS + groups * squares) / weight)


def _early_multiplier(held_out: HeldOut) -> float:
    """To each side, for a forecast from an early result."""
    assert held_out.early_scores is not None
    has_score = ~np.isnan(held_out.early_scores)
    sizes = np.abs(held_out.early_scores[has_score])
    groups = len(np.unique(held_out.groups[has_score]))
    if not groups:
        return _student(_PRIOR_GROUPS)
    if groups < _ENOUGH_GROUPS or held_out.periods is not None:
        # A fit that has seen few late results is unsure, and its small scores prove nothing.
        own = _student(_PRIOR_GROUPS + groups)
        return max(_shrunk_multiplier(sizes, held_out.only(has_score), groups), own)
    return float(np.quantile(sizes, 1 - 2 * _TAIL, method="higher"))


def _student(degrees_of_freedom: int) -> float:
    from scipy.special import stdtrit  # slow to load, and only training needs it

    return float(stdtrit(degrees_of_freedom, 1 - _TAIL))
