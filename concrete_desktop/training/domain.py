"""What a model keeps of its tests: their ranges, and the tests themselves."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.models.domain import ApplicabilityDomain
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.predictors.scaling import with_logarithms
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import DERIVED, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, WATER_RATIOS

_MOST_KEPT = 20_000
_LEAST_SPREAD = 0.1  # of a quantity's size, so that one that hardly varied is not magnified
_WIDENING = 0.05
_LEAST_USUAL = 0.1
_LEAST_FARTHEST = 0.5


def input_ranges(
    names: list[str], preprocessor: Preprocessor, values: Floats
) -> tuple[ModelInput, ...]:
    found = []
    unknown = preprocessor.wanting(values)
    for name in names:
        column = preprocessor.apply(values, [name])
        unit = quantity_named(name).unit
        low, typical, high = map(float, np.percentile(column, [0, 50, 100], method="lower"))
        found.append(ModelInput(name, unit, low, high, typical, unknown.get(name, 0)))
    return tuple(found)


def widened_by_the_prior(model: TrainedModel) -> TrainedModel:
    """Other labs' trends carry a little past the local ranges, but not to other ages."""
    return _widened(model, lambda _: True)


def widened_where_constant(model: TrainedModel) -> TrainedModel:
    """No mix that is rounded and fills a cubic metre hits an amount that hardly varied."""
    return _widened(model, lambda each: each.high - each.low < _WIDENING * each.high)


def _widened(model: TrainedModel, is_wanted: Callable[[ModelInput], bool]) -> TrainedModel:
    def widened(each: ModelInput) -> ModelInput:
        if each.name not in (*INGREDIENTS, *WATER_RATIOS, *DERIVED) or not is_wanted(each):
            return each
        low = float(f"{each.low * (1 - _WIDENING):.4g}")
        high = float(f"{each.high * (1 + _WIDENING):.4g}")
        return replace(each, low=low, high=high)

    inputs = tuple(map(widened, model.inputs))
    return replace(model, inputs=inputs, derived=tuple(map(widened, model.derived)))


def kept_rows(count: int) -> Ints:
    return np.linspace(0, count - 1, min(count, _MOST_KEPT)).round().astype(np.int64)


def fit_domain(names: list[str], tests: Floats, measured: Floats) -> ApplicabilityDomain:
    """A distance of 1 is one standard deviation in every quantity. `with_limits` completes it."""
    is_age = np.array(names) == "age"
    kept = kept_rows(len(tests))
    values = with_logarithms(tests, is_age)
    spread = np.maximum(values.std(axis=0), _LEAST_SPREAD * np.abs(values).mean(axis=0))
    spread[is_age] = np.maximum(spread[is_age], 1)
    counts = spread > 0
    scale = counts / np.where(counts, spread, 1) / np.sqrt(max(counts.sum(), 1))
    return ApplicabilityDomain(tests[kept], measured[kept], is_age, scale, 0.0, 0.0)


def with_limits(domain: ApplicabilityDomain, held_out: Floats) -> ApplicabilityDomain:
    """`held_out` are the distances at which the model was tested."""
    usual, far = np.percentile(held_out, [50, 95])
    usual = max(usual, _LEAST_USUAL)
    farthest = max(1.25 * far, _LEAST_FARTHEST)
    return replace(domain, usual=float(usual), farthest=float(farthest))
