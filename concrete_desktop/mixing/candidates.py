"""Mixes with their strength, cost and carbon, and how far each is from being acceptable."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.mixing.limits import Mixes, total_excess
from concrete_desktop.mixing.materials import total
from concrete_desktop.mixing.proportions import masses_of, ratio_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.quantities.derived import derive

Z_OF_THE_INTERVAL = NormalDist().inv_cdf(0.95)  # of the 90 % interval, in standard deviations
_PENALTY_OUTSIDE = 0.05  # so that a mix marked as outside never ties with one that is not
# The sand ratio is for cohesion, which no model here knows, and the strength that it seems to give
# is mostly noise. So a mix that is 2 points from the lab's usual must save 2 %.
_WEIGHT_OF_SAND = 0.005
_WEIGHT_OF_SLUMP_VARIANCE = 0.02 / 20**2  # a mix whose slump is in doubt by 20 mm must save 2 %
_WEIGHT_OF_ADDITIONS = 0.1  # beside cement, so that none is used for nothing


@dataclass(frozen=True)
class Candidates:
    ratios: Floats  # rows by `ratio_names`
    objectives: Floats  # rows by the things that are kept low
    shortfall: Floats  # of strength, as a share of the target
    extrapolation: Floats  # past the model's tested range
    excess: Floats  # past the limits

    @property
    def violation(self) -> Floats:
        return self.shortfall + (self.extrapolation + self.excess)

    def best(self) -> Floats:
        """The ratios of the mix that is nearest to acceptable, and then lowest in its objective."""
        return np.asarray(self.ratios[np.lexsort((self.objectives[:, 0], self.violation))[0]])

    def only(self, rows: object) -> "Candidates":
        return Candidates(*(part[rows] for part in vars(self).values()))

    def joined(self, other: "Candidates") -> "Candidates":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Candidates(*map(np.concatenate, pairs))


def mixes_of(request: Request, ratios: Floats) -> dict[str, Floats]:
    named = dict(zip(ratio_names(request.materials), ratios.T, strict=True))
    return request.with_slump(masses_of(named, request.materials, request.air))


def judge(
    request: Request, ratios: Floats, objective: Callable[[Mixes], Floats] | None = None
) -> Candidates:
    """An `objective` takes the place of cost and carbon."""
    mixes = mixes_of(request, ratios)
    values = request.values(mixes)
    prediction = request.predict(values)
    if objective:
        kept_low = objective(mixes)[:, None]
    else:
        for_doubt = 1 + _WEIGHT_OF_SLUMP_VARIANCE * mixes["slump_variance"]
        kept_low = objectives(request, mixes) * for_doubt[:, None]
    return Candidates(
        ratios,
        kept_low,
        np.maximum(1 - assured_strength(request, prediction) / request.mean, 0),
        _extrapolation(request, values, prediction),
        total_excess(request.limits, mixes),
    )


def plain_objectives(request: Request, mixes: Mixes) -> Floats:
    """Cost and carbon. Cement stands in for an unknown cost, and that for unknown carbon."""
    if request.lacking("price"):
        additions = derive("binder", mixes) - mixes["cement"] + derive("superplasticizer", mixes)
        first = mixes["cement"] + _WEIGHT_OF_ADDITIONS * additions
    else:
        first = total(request.materials, "price", mixes)
    second = first if request.lacking("co2") else total(request.materials, "co2", mixes)
    return np.column_stack([first, second])


def objectives(request: Request, mixes: Mixes) -> Floats:
    """With what an unusual sand ratio counts against a mix."""
    off_usual = derive("sand_ratio", mixes) - request.usual_sand(derive("water_binder", mixes))
    return plain_objectives(request, mixes) * (1 + _WEIGHT_OF_SAND * off_usual**2)[:, None]


def assured_strength(request: Request, prediction: Prediction) -> Floats:
    """The strength that a trial reaches with the least chance asked for, on the target's basis."""
    deviations = (
        NormalDist().inv_cdf(request.chance / 100) + request.selection_bias if request.chance else 0
    )
    margin = deviations / Z_OF_THE_INTERVAL * (prediction.estimate - prediction.lower)
    return request.multiplier * (prediction.estimate - margin)


def _extrapolation(request: Request, values: Floats, prediction: Prediction) -> Floats:
    """A search seeks out a model's errors, so it may stray only as far as half the tests did."""
    model = request.model
    assert model.domain is not None
    every = model.with_derived(values)
    ranged = (*model.inputs, *model.derived)
    low, high = np.transpose([(each.low, each.high) for each in ranged])
    beyond = np.abs(every - every.clip(low, high)) / np.maximum(np.abs(high), 1)
    return np.asarray(
        np.maximum(prediction.distance / model.domain.usual - 1, 0)
        + np.sum(beyond * prediction.outside_inputs, axis=1)
        + _PENALTY_OUTSIDE * prediction.outside
    )
