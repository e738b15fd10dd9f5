"""Mixes with their strength, cost and carbon, and how far each is from being acceptable."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.mixing.proportions import masses_of, ratio_names
from concrete_desktop.mixing.request import Limit, Request
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.quantities.derived import derive

REACH = NormalDist().inv_cdf(0.95)  # of the 90 % interval, in standard deviations
_WEIGHING_SLACK = 0.005  # of a value that is fixed by equal limits, which rounding seldom hits
_STRANGENESS = 0.05  # so that a mix marked as outside never ties with one that is not


@dataclass(frozen=True)
class Candidates:
    ratios: Floats  # rows by `ratio_names`
    values: Floats  # rows by the model's inputs
    cost: Floats  # a cubic metre
    co2: Floats  # kg/m³
    shortfall: Floats  # of strength, as a share of the target
    constraint_violation: Floats  # past the user's limits and the model's experience

    @property
    def violation(self) -> Floats:
        return self.shortfall + self.constraint_violation

    def only(self, rows: object) -> "Candidates":
        return Candidates(*(part[rows] for part in vars(self).values()))

    def joined(self, other: "Candidates") -> "Candidates":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Candidates(*map(np.concatenate, pairs))


def judge(request: Request, ratios: Floats) -> Candidates:
    model, materials = request.model, request.materials
    named = dict(zip(ratio_names(materials), ratios.T, strict=True))
    masses = masses_of(named, materials, request.air)
    known = masses | {name: np.full(len(ratios), v) for name, v in request.conditions.items()}
    values = np.column_stack([derive(name, known) for name in model.input_names])
    prediction = request.predict(values)
    constraint_violation = _strangeness(request, values, prediction)
    for limit in request.limits:
        constraint_violation += _excess(request, limit, derive(limit.name, masses))
    return Candidates(
        ratios,
        values,
        np.asarray(sum(mass * materials[name].price for name, mass in masses.items()) / 1000),
        np.asarray(sum(mass * materials[name].co2 for name, mass in masses.items()) / 1000),
        np.maximum(1 - assured(request, prediction) / request.target.mean, 0),
        constraint_violation,
    )


def assured(request: Request, prediction: Prediction) -> Floats:
    """The strength that a trial reaches with the least chance asked for, on the target's basis."""
    share = NormalDist().inv_cdf((request.chance or 50) / 100) / REACH
    margin = share * (prediction.estimate - prediction.lower)
    return request.multiplier * (prediction.estimate - margin)


def _excess(request: Request, limit: Limit, values: Floats) -> Floats:
    excess = (values - limit.value) * (1 if limit.is_most else -1) / (limit.value or 100)
    is_fixed = Limit(limit.name, limit.value, not limit.is_most) in request.limits
    slack = _WEIGHING_SLACK if is_fixed and limit.value else 1e-12
    return np.asarray(np.maximum(excess - slack, 0))


def _strangeness(request: Request, values: Floats, prediction: Prediction) -> Floats:
    """A search seeks out a model's errors, so it may stray only as far as half the tests did."""
    model = request.model
    assert model.domain is not None
    every, ranged = model.with_derived(values), (*model.inputs, *model.derived)
    low, high = np.transpose([(each.low, each.high) for each in ranged])
    beyond = np.abs(every - every.clip(low, high)) / np.maximum(np.abs(high), 1)
    return np.asarray(
        np.maximum(prediction.distance / model.domain.usual - 1, 0)
        + np.sum(beyond * prediction.outside_inputs, axis=1)
        + _STRANGENESS * prediction.outside
    )
