"""The few mixes whose results would most improve a design.

Each is the best mix for one way that the lab may turn out, within what is still in doubt about its
strength and its slump (Thompson sampling, at fixed quantiles). Together they bracket the answer,
widely at first and then ever more closely. A mix like one already chosen or cast counts for less.
"""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.mixing import remarks
from concrete_desktop.mixing.amounts import length
from concrete_desktop.mixing.candidates import Z_OF_THE_INTERVAL, Candidates, mixes_of, objectives
from concrete_desktop.mixing.limits import Constraint, Mixes, as_mixes, total_excess
from concrete_desktop.mixing.proportions import ratio_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.search import (
    FIRST_POPULATION,
    SearchSpace,
    bounds_of,
    evolve,
    tested_ratios,
)
from concrete_desktop.mixing.slump import TOLERANCE, AsCast
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix, proposed
from concrete_desktop.progress import Progress, portion, silent
from concrete_desktop.quantities.derived import derive


@dataclass(frozen=True)
class _Case:
    """How the lab turns out, in deviations from the estimates."""

    strength: float
    slump: float


# They lean to the weak side, because a design keeps a margin over its target.
_CASES = (_Case(-0.6, 0), _Case(-1.4, 1), _Case(0.2, -1))
COUNT = len(_CASES)

# How far a trial may go past the tested mixes. A share of the binder has `_STRIDE_OF_A_SHARE`.
_STRIDES = {
    "water_binder": 0.1,
    "binder": 90.0,
    "dose": 0.5,
    "replacement_ratio": 20,
    "sand_ratio": 3.0,
}
_STRIDE_OF_A_SHARE = 15.0
_STRIDE_OF_WATER = 12.0
_MOST_SLUMP_DEVIATION = 40.0  # mm
_GENERATIONS = 12
_ALIKE = 0.6  # strides, within which two trials teach much the same
# What counts against a mix, as a share of its cost.
_FOR_SHORTFALL = 2.0  # of all its strength
_FOR_SLUMP = 0.01 / 10**2  # a square millimetre off
_FOR_LIKENESS = 0.02
_FOR_FAR_WATER = 100.0


def next_trials(request: Request, progress: Progress = silent) -> Proposal:
    names = ratio_names(request.materials)
    waiting = [as_mixes(trial.masses) for trial in request.trials if not trial.strengths]
    taken = [np.array([derive(name, mix)[0] for name in names]) for mix in waiting]
    for done, case in enumerate(_CASES):
        report = portion(progress, done / COUNT, (done + 1) / COUNT, msg("Searching"))
        taken.append(_best_for(case, request, taken, report))
    found = mixes_of(request, np.array(taken[-COUNT:]))
    if broken := [each.words for each in _limits(request) if each.excess(found).any()]:
        cause = N_("No trial near your tests keeps your limits. In the way: {limits}.")
        raise InputError(msg(cause, limits=listed(broken)))
    names_of_trials = [msg("Trial {n}", n=n) for n in range(1, COUNT + 1)]
    # A chance is only shown where the model has been tested.
    mixes = [replace(mix, chance=None) for mix in proposed(names_of_trials, found, request)]
    headline = msg(
        "Cast these {count} next for {request}",
        count=COUNT,
        request=remarks.request_in_words(request.specification, request.slump.wanted),
    )
    why = msg(
        "These are for learning. They go a step past your tests, so their estimates are less sure "
        "than a design's, and some are meant to fall short."
    )
    found_trials = remarks.proposal(request, mixes, headline)
    return replace(
        found_trials,
        failure=_missed_slump(mixes, request.slump.wanted),
        warnings=[why, *found_trials.warnings],
    )


def _missed_slump(mixes: list[TrialMix], wanted: float) -> Message | None:
    nearest = min((mix.slump or 0 for mix in mixes), key=lambda slump: abs(slump - wanted))
    if abs(nearest - wanted) <= TOLERANCE:
        return None
    return msg(
        "No trial near your tests and within your limits slumps {wanted:.3r}. These slump "
        "about {nearest:.2r}.",
        wanted=length(wanted),
        nearest=length(nearest),
    )


def _best_for(case: _Case, request: Request, taken: list[Floats], progress: Progress) -> Floats:
    """The ratios of the best mix within a stride of the tests."""
    rng = np.random.default_rng(0)
    tested = tested_ratios(request)
    strides = _strides(request)
    least = np.maximum(tested.min(axis=0) - strides, 0)
    most = (tested.max(axis=0) + strides) * tested.any(axis=0)
    space = SearchSpace(bounds_of(request).clip(least, most), strides)
    first = rng.uniform(space.bounds[0], space.bounds[1], (FIRST_POPULATION, len(strides)))
    judge = partial(_judge, case, request, taken)
    return evolve(judge, first, space, _GENERATIONS, rng, progress).best()


def _strides(request: Request) -> Floats:
    return np.array([_STRIDES.get(n, _STRIDE_OF_A_SHARE) for n in ratio_names(request.materials)])


def _judge(case: _Case, request: Request, taken: list[Floats], ratios: Floats) -> Candidates:
    """The objective is the logarithm of the cost, with what counts against a mix in this case."""
    mixes = mixes_of(request, ratios)
    found = request.predict(request.values(mixes))
    deviation = (found.upper - found.lower) / (2 * Z_OF_THE_INTERVAL)
    strength = request.multiplier * (found.estimate + case.strength * deviation)
    slump_deviation = np.sqrt(mixes["slump_variance"]) if request.slump.model.count else np.inf
    slump = mixes["slump"] + case.slump * np.minimum(slump_deviation, _MOST_SLUMP_DEVIATION)
    scores = (
        np.log(np.maximum(objectives(request, mixes)[:, 0], 1e-9))
        + _FOR_SHORTFALL * np.maximum(1 - strength / request.mean, 0)
        + _FOR_SLUMP * (slump - request.slump.wanted) ** 2
        + _FOR_FAR_WATER * _far_water(request, mixes)
    )
    for other in taken:
        squares = np.sum(((ratios - other) / _strides(request)) ** 2, axis=1)
        scores += _FOR_LIKENESS * np.exp(-squares / (2 * _ALIKE**2))
    # A trial may fall short and go past the tests. Only the limits rule one out.
    none = np.zeros(len(ratios))
    return Candidates(ratios, scores[:, None], none, none, total_excess(_limits(request), mixes))


def _limits(request: Request) -> list[Constraint]:
    """A trial is how a lab comes to know other slumps, and other water and doses."""
    return [e for e in request.limits if e is not request.slump and not isinstance(e, AsCast)]


def _far_water(request: Request, mixes: Mixes) -> Floats:
    tested = request.tested_masses["water"]
    near = mixes["water"].clip(tested.min() - _STRIDE_OF_WATER, tested.max() + _STRIDE_OF_WATER)
    return np.asarray(np.abs(mixes["water"] - near) / near)
