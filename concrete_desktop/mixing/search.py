"""Evolving the tested mixes toward low cost and low carbon."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.mixing.candidates import Candidates, judge
from concrete_desktop.mixing.limits import Limit
from concrete_desktop.mixing.proportions import ratio_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.progress import Progress, Step
from concrete_desktop.quantities.derived import derive

_FIRST_BROOD, _BROOD, _ROUNDS = 6000, 1200, 40
_FIRST_STEP, _LAST_STEP = 0.4, 0.02  # in standard deviations of the tests
_COST_WEIGHTS = np.linspace(0, 1, 5)
_PARENTS_A_RANKING = 15
_NICHE = 2.5  # steps wide. One parent a niche keeps the search from settling on one kind of mix
_PENALTIES = (0.3, 100)  # a mix just short of acceptable may still have the best offspring


def explore(
    request: Request, progress: Progress, *, until_found: bool = False, seed: int = 0
) -> Candidates:
    """Every mix that was tried."""
    rng, tested = np.random.default_rng(seed), tested_ratios(request)
    bounds = bounds_of(request)
    spread = np.maximum(tested.std(axis=0), 0.05 * tested.mean(axis=0))
    least_used = np.where(tested > 0, tested, tested.max(axis=0)).min(axis=0)

    def varied(parents: Floats, count: int, step: float) -> Floats:
        chosen = parents[rng.integers(len(parents), size=count)]
        moves = rng.normal(size=chosen.shape) * spread * step * rng.random((count, 1)) * 2
        moved = chosen + moves * (rng.random(chosen.shape) < 0.7)
        # An ingredient is left out, or used in an amount that was tested: never by the pinch.
        used = np.maximum(moved, least_used)
        return np.asarray(np.where(moved < least_used / 2, tested.min(axis=0), used))

    first = np.vstack([rng.permutation(tested)[:_FIRST_BROOD], varied(tested, _FIRST_BROOD, 0.3)])
    tried = judge(request, first.clip(*bounds))
    for done, step in enumerate(np.geomspace(_FIRST_STEP, _LAST_STEP, _ROUNDS)):
        progress(Step(done / _ROUNDS))
        if until_found and not tried.violation.all():
            break
        brood = varied(tried.ratios[_parents(tried, spread * _NICHE * step)], _BROOD, step)
        tried = tried.joined(judge(request, brood.clip(*bounds)))
    return tried


def front(mixes: Candidates) -> Ints:
    """The acceptable mixes that no other beats on both cost and carbon, the cheapest first."""
    cost, co2 = mixes.objectives.T
    order = np.lexsort((co2, cost))
    order = order[mixes.violation[order] == 0]
    least_before = np.minimum.accumulate(np.append(np.inf, co2[order]))[:-1]
    return np.asarray(order[co2[order] < least_before])


def tested_ratios(request: Request) -> Floats:
    masses = request.tested_masses
    return np.unique(np.column_stack([derive(n, masses) for n in ratio_names(masses)]), axis=0)


def bounds_of(request: Request) -> Floats:
    """Two rows by `ratio_names`: the least and the most."""
    names = ratio_names(request.materials)
    bounds = np.array([(0, np.inf if name == "binder" else 100) for name in names], dtype=float).T
    for limit in request.limits:
        if isinstance(limit, Limit) and limit.name in names:
            place = int(limit.is_most), names.index(limit.name)
            bounds[place] = (min if limit.is_most else max)(bounds[place], limit.value)
    return bounds


def _parents(tried: Candidates, niche_size: Floats) -> Ints:
    places = np.floor(tried.ratios / np.maximum(niche_size, 1e-9))
    niches = places @ np.sqrt(np.arange(len(niche_size)) + np.pi)  # one number for each
    rankings = [violation := tried.violation]
    if not violation.all():
        cost, co2 = (each / max(each.mean(), 1e-9) for each in tried.objectives.T)
        objectives = (weight * cost + (1 - weight) * co2 for weight in _COST_WEIGHTS)
        rankings = [objective + p * violation for objective in objectives for p in _PENALTIES]
    parents = []
    for order in map(np.argsort, rankings):
        firsts = np.sort(np.unique(niches[order[: _BROOD * 3]], return_index=True)[1])
        parents.append(order[firsts[:_PARENTS_A_RANKING]])
    return np.concatenate(parents)
