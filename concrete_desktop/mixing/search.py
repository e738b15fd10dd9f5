"""An evolutionary search over a mix's ratios, for a design, its obstacles and the next trials."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.mixing.candidates import Candidates, judge
from concrete_desktop.mixing.limits import Limit
from concrete_desktop.mixing.proportions import ratio_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.progress import Progress, Step
from concrete_desktop.quantities.derived import derive

FIRST_POPULATION = 6000
_OFFSPRING = 1200
_GENERATIONS = 40
_FIRST_STEP = 0.4  # times a ratio's spread
_LAST_STEP = 0.02
_MUTATION_RATE = 0.7
_COST_WEIGHTS = np.linspace(0, 1, 5)
_PARENTS_A_RANKING = 15
_NICHE = 2.5  # steps wide. One parent a niche keeps the search from settling on one kind of mix
_PENALTIES = (0.3, 100)  # a mix just short of acceptable may still have the best offspring


@dataclass(frozen=True)
class SearchSpace:
    """Where a search may go. Each array is by `ratio_names`."""

    bounds: Floats  # two rows: the least and the most
    spread: Floats
    # An ingredient is left out, or used in an amount that was tested: never by the pinch.
    least_used: Floats | float = 0.0
    left_out: Floats | float = 0.0

    def mutated(self, parents: Floats, count: int, step: float, rng: np.random.Generator) -> Floats:
        chosen = parents[rng.integers(len(parents), size=count)]
        moves = rng.normal(size=chosen.shape) * self.spread * step * rng.random((count, 1)) * 2
        moved = chosen + moves * (rng.random(chosen.shape) < _MUTATION_RATE)
        used = np.maximum(moved, self.least_used)
        return np.where(moved < self.least_used / 2, self.left_out, used).clip(*self.bounds)


def evolve(
    judge_ratios: Callable[[Floats], Candidates],
    first: Floats,
    space: SearchSpace,
    generations: int,
    rng: np.random.Generator,
    progress: Progress,
    *,
    until_found: bool = False,
) -> Candidates:
    """Every mix that was tried. `first` is rows by `ratio_names`."""
    from threadpoolctl import threadpool_limits  # the window opens without it

    # The products are small and many. On a busy machine BLAS's own threads slow them severalfold.
    with threadpool_limits(1):
        tried = judge_ratios(first.clip(*space.bounds))
        for done, step in enumerate(np.geomspace(_FIRST_STEP, _LAST_STEP, generations)):
            progress(Step(done / generations))
            if until_found and not tried.violation.all():
                break
            parents = tried.ratios[_parents(tried, space.spread * _NICHE * step)]
            tried = tried.joined(judge_ratios(space.mutated(parents, _OFFSPRING, step, rng)))
    return tried


def explore(
    request: Request,
    progress: Progress,
    generations: int = _GENERATIONS,
    *,
    until_found: bool = False,
) -> Candidates:
    """From the tested mixes toward low cost and low carbon."""
    rng = np.random.default_rng(0)
    tested = tested_ratios(request)
    space = space_of_the_tests(request)
    sample = rng.permutation(tested)[:FIRST_POPULATION]
    first = np.vstack([sample, space.mutated(tested, FIRST_POPULATION, 0.3, rng)])
    return evolve(
        partial(judge, request), first, space, generations, rng, progress, until_found=until_found
    )


def space_of_the_tests(request: Request) -> SearchSpace:
    tested = tested_ratios(request)
    return SearchSpace(
        bounds_of(request),
        spread=np.maximum(tested.std(axis=0), 0.05 * tested.mean(axis=0)),
        least_used=np.where(tested > 0, tested, tested.max(axis=0)).min(axis=0),
        left_out=tested.min(axis=0),
    )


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
    violation = tried.violation
    rankings = [violation]
    if not violation.all():
        blends = _blends(tried.objectives)
        rankings = [blend + penalty * violation for blend in blends for penalty in _PENALTIES]
    parents = []
    for order in map(np.argsort, rankings):
        firsts = np.sort(np.unique(niches[order[: _OFFSPRING * 3]], return_index=True)[1])
        parents.append(order[firsts[:_PARENTS_A_RANKING]])
    return np.concatenate(parents)


def _blends(objectives: Floats) -> list[Floats]:
    """One objective as a share of its mean, or two such in several proportions."""
    scaled = [each / max(each.mean(), 1e-9) for each in objectives.T]
    if len(scaled) == 1:
        return scaled
    cost, co2 = scaled
    return [weight * cost + (1 - weight) * co2 for weight in _COST_WEIGHTS]
