"""The 90 % interval from the errors on held-out rows, and its measured coverage."""

import math
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.interval import Band, Interval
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
_ROWS_FOR_BANDS, _BANDS = 30, 3


def fit_interval(held_outs: list[HeldOut], kind: Kind) -> Interval:
    """With two validations, the wider side of each is kept."""
    nearest = float(np.percentile(held_outs[0].distance, 25))
    shape = Interval(0, 0, _POWERS[kind], _USUAL_WIDENING, nearest)
    shapes = [replace(shape, widening=widening) for widening in _WIDENINGS]
    if len(np.unique(held_outs[0].groups)) >= _ENOUGH_GROUPS:
        shape = min(shapes, key=lambda each: _negative_log_likelihood(each, held_outs[0]))
    below, above = np.transpose([_reach(shape, held_out) for held_out in held_outs])
    return replace(shape, below=float(below.min()), above=float(above.max()))


def measure_coverage(held_out: HeldOut, kind: Kind, seed: int) -> tuple[Band, ...]:
    """No row is judged by an interval that its own group helped to fix."""
    bounds = (
        np.empty((2, len(held_out.measured)))
        if held_out.own_bounds is None
        else held_out.own_bounds.T
    )
    for unseen in (
        folds(held_out.groups, np.random.default_rng(seed)) if held_out.own_bounds is None else ()
    ):
        interval = fit_interval([held_out.only(~unseen)], kind)
        bounds[:, unseen] = interval.bounds(held_out.predicted[unseen], held_out.distance[unseen])
    under, over = held_out.measured < bounds[0], held_out.measured > bounds[1]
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


def _scale(shape: Interval, held_out: HeldOut) -> Floats:
    # A wild low prediction must not blow up its own error.
    return shape.scale(np.maximum(held_out.predicted, held_out.measured.min()), held_out.distance)


def _negative_log_likelihood(shape: Interval, held_out: HeldOut) -> float:
    """Under Laplace's distribution, which a few slips do not sway."""
    scale = _scale(shape, held_out)
    return float(np.log(np.mean(np.abs(held_out.errors) / scale) + 1e-12) + np.mean(np.log(scale)))


def _reach(shape: Interval, held_out: HeldOut) -> tuple[float, float]:
    errors, groups = (
        np.sort(-held_out.errors / _scale(shape, held_out)),
        len(np.unique(held_out.groups)),
    )
    rank = max(math.floor((len(errors) + 1) * _TAIL), 1)
    below, above = min(errors[rank - 1], 0.0), max(errors[-rank], 0.0)
    if groups < _ENOUGH_GROUPS:
        from scipy.special import stdtrit  # slow to load, and only training needs it

        deviation = np.sqrt(np.mean(errors**2) * (1 + 1 / groups))
        reach = stdtrit(max(groups - 1, 1), 1 - _TAIL) * deviation
        below, above = min(below, -reach), max(above, reach)
    return below, above
