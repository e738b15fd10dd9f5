"""Which of a table's inputs play which part, and how quickly strength may change with each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.laws import CEMENT, CONTINUITY
from concrete_desktop.models.predictors.mix_process.encoding import TERMS, USUAL_WATER, Encoder
from concrete_desktop.models.predictors.mix_process.kernel import Warp
from concrete_desktop.quantities.derived import INGREDIENTS, WATER_RATIOS, sources

SEGMENT_COUNT = 12  # between the quantiles of a feature. One more lies to each side of the tests
_REACH = 6.0  # spreads past the tests, over which a mix goes on growing less like them
_LEAST_SPREAD = 0.05  # of a feature's size, lest a few like mixes magnify their differences
_SAND_RATIO_A_KG = 100 / 1800


@dataclass(frozen=True)
class Smoothness:
    law: str  # that a longer length scale serves
    length_scale: float  # the least
    scatter: float = 0.0  # in batching


_AGGREGATE = Smoothness(CONTINUITY.name, 200, 6)
_BINDER = Smoothness(CEMENT.name, 400)
_SHARE = Smoothness(CEMENT.name, 5)
_SMOOTHNESS = {
    **dict.fromkeys(("coarse_aggregate", "fine_aggregate", "total_coarse"), _AGGREGATE),
    "sand_ratio": Smoothness(CONTINUITY.name, 200 * _SAND_RATIO_A_KG, 6 * _SAND_RATIO_A_KG),
    "replacement_ratio": Smoothness(CONTINUITY.name, 5),
    **dict.fromkeys(("cement", "binder"), _BINDER),
    **dict.fromkeys(("slag_share", "fly_ash_share"), _SHARE),
    "dose": Smoothness(CEMENT.name, 0.2),
}
_FREE = Smoothness("", 0)


def fit_encoder(names: Sequence[str], features: Floats) -> Encoder:
    inputs = [name for name in names if not sources(name, set(names) - {name})]
    ratios = [name for name in WATER_RATIOS if name in inputs]
    wet = ratios[0] if ratios else "water" if "water" in inputs else ""
    known = dict(zip(names, features.T, strict=True))
    dry = [name for name in names if name not in (wet, "age", *WATER_RATIOS, "water_total")]
    if {"total_coarse", "replacement_ratio"} <= set(dry):  # which say the same, and better
        dry = [name for name in dry if name not in ("coarse_aggregate", "recycled_aggregate")]
    has_a_term = {*INGREDIENTS, "binder", *(term.quantity for term in TERMS.values())}
    own = [name for name in dry if name in inputs and name not in has_a_term]
    return Encoder(
        inputs,
        [names.index(name) for name in inputs],
        wet,
        float(np.exp(np.log(known[wet]).mean())) if wet else USUAL_WATER,
        [name for name in dry if np.ptp(known[name]) > 0],
        own,
        np.array([known[name].mean() for name in own]),
        np.array([1 / _spread(known[name]) for name in own]),
    )


class WarpFamily:
    """The warps that may be learned, as a slope for each segment of each feature."""

    def __init__(self, names: list[str], mixes: Floats) -> None:
        """`mixes` are the distinct ones, by the features of these names."""
        self._smoothness = [_SMOOTHNESS.get(name, _FREE) for name in names]
        self.spreads = np.array([_spread(column) for column in mixes.T])
        inner = np.quantile(mixes, np.linspace(0, 1, SEGMENT_COUNT + 1), axis=0)
        reach = _REACH * self.spreads
        self.knots = np.vstack([inner[0] - reach, inner, inner[-1] + reach])
        self.least_length_scales = np.array([each.length_scale for each in self._smoothness], float)

    def stiffen(self, law: str, factor: float) -> None:
        self.least_length_scales[[each.law == law for each in self._smoothness]] *= factor

    def slopes(self, wanted: Floats) -> Floats:
        """`wanted`, (segments, features), are for each spread; these are for each unit."""
        return np.asarray(1 / (self.spreads / wanted + self.least_length_scales))

    def warp(self, wanted: Floats) -> Warp:
        rises = self.slopes(wanted) * np.diff(self.knots, axis=0)
        heights = np.vstack([np.zeros(len(self.spreads)), np.cumsum(rises, axis=0)])
        scatter = np.array([each.scatter for each in self._smoothness], float)
        return Warp(self.knots, heights - heights[len(heights) // 2], scatter)

    def chain(self, wanted: Floats, mixes: Floats, by_point: Floats) -> Floats:
        """From a gradient by the warped `mixes` to that by the logarithm of `wanted`."""
        overlaps = mixes[:, None, :].clip(self.knots[:-1], self.knots[1:]) - self.knots[:-1]
        by_slope = np.einsum("mf,msf->sf", by_point, overlaps)
        return np.asarray(by_slope * self.slopes(wanted) ** 2 * self.spreads / wanted)


def _spread(values: Floats) -> float:
    return float(max(values.std(), _LEAST_SPREAD * np.abs(values).mean())) or 1.0
