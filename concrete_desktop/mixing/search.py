"""Evolving the tested mixes toward low cost and low carbon."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.data.derived import derive
from concrete_desktop.mixing.candidates import Candidates, judge
from concrete_desktop.mixing.proportions import ratio_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.progress import Progress, Step

_FIRST_BROOD, _BROOD, _ROUNDS = 3000, 500, 24
_FIRST_STEP, _LAST_STEP = 0.4, 0.02  # in standard deviations of the tests
_COST_WEIGHTS = np.linspace(0, 1, 5)
_PARENTS_A_WEIGHT = 12
_PENALTY = 2.0  # a mix just short of acceptable may still have the best offspring


def explore(
    request: Request, progress: Progress, *, until_found: bool = False, seed: int = 0
) -> Candidates:
    """Every mix that was tried."""
    rng, tested = np.random.default_rng(seed), tested_ratios(request)
    bounds = _bounds(request)
    spread = np.maximum(tested.std(axis=0), 0.05 * tested.mean(axis=0))

    def varied(parents: Floats, count: int, step: float) -> Floats:
        chosen = parents[rng.integers(len(parents), size=count)]
        moves = rng.normal(size=chosen.shape) * spread * step * rng.random((count, 1)) * 2
        # An ingredient that a mix does without mostly stays out, and is not added by the pinch.
        moved = rng.random(chosen.shape) < np.where(chosen == 0, 0.05, 0.7)
        return np.asarray(chosen + moves * moved)

    first = np.vstack([rng.permutation(tested)[:_FIRST_BROOD], varied(tested, _FIRST_BROOD, 0.3)])
    tried = judge(request, first.clip(*bounds))
    for done, step in enumerate(np.geomspace(_FIRST_STEP, _LAST_STEP, _ROUNDS)):
        progress(Step(done / _ROUNDS))
        if until_found and not tried.violation.all():
            break
        brood = varied(tried.ratios[_parents(tried)], _BROOD, step)
        tried = tried.joined(judge(request, brood.clip(*bounds)))
    return tried


def front(mixes: Candidates) -> Ints:
    """The acceptable mixes that no other beats on both cost and carbon, the cheapest first."""
    order = np.lexsort((mixes.co2, mixes.cost))
    order = order[mixes.violation[order] == 0]
    least_before = np.minimum.accumulate(np.append(np.inf, mixes.co2[order]))[:-1]
    return np.asarray(order[mixes.co2[order] < least_before])


def tested_masses(request: Request) -> dict[str, Floats]:
    model = request.model
    assert model.experience is not None
    columns = dict(zip(model.input_names, model.experience.tests.T, strict=False))
    return {name: columns[name] for name in request.materials}


def tested_ratios(request: Request) -> Floats:
    masses = tested_masses(request)
    return np.unique(np.column_stack([derive(n, masses) for n in ratio_names(masses)]), axis=0)


def _bounds(request: Request) -> Floats:
    names = ratio_names(request.materials)
    bounds = np.array([(0, np.inf if name == "binder" else 100) for name in names], dtype=float).T
    for limit in request.limits:
        if limit.name in names:
            bounds[int(limit.is_most), names.index(limit.name)] = limit.value
    return bounds


def _parents(tried: Candidates) -> Ints:
    violation = tried.violation
    if violation.all():
        return violation.argsort()[: _PARENTS_A_WEIGHT * len(_COST_WEIGHTS)]
    cost, co2 = (each / max(each.mean(), 1e-9) for each in (tried.cost, tried.co2))
    best = []
    for weight in _COST_WEIGHTS:
        burden = weight * cost + (1 - weight) * co2
        for penalty in (_PENALTY * violation, np.where(violation, np.inf, 0)):
            best.append((burden + penalty).argsort()[: _PARENTS_A_WEIGHT // 2])
    return np.concatenate(best)
