"""The few mixes whose results would most improve a design.

Each is the best mix for one way that the lab may turn out, within what is still in doubt about its
strength and its slump (Thompson sampling, at fixed quantiles). Together they bracket the answer,
widely at first and then ever more closely. A mix like one already chosen or cast counts for less.
"""

from dataclasses import dataclass, replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, listed, msg
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.candidates import Z_OF_THE_INTERVAL, mixes_of, objectives
from concrete_desktop.mixing.limits import Constraint, Mixes, as_mixes
from concrete_desktop.mixing.proportions import ratio_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.search import bounds_of, tested_ratios
from concrete_desktop.mixing.slump import TOLERANCE, AsCast
from concrete_desktop.mixing.trial_mix import Proposal, proposed
from concrete_desktop.progress import Progress, Step, portion, silent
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
_DRAWS, _BROOD, _ROUNDS, _PARENTS = 8000, 1500, 8, 40
_ALIKE = 0.6  # strides, within which two trials teach much the same
# What counts against a mix, as a share of its cost.
_FOR_SHORTFALL = 2.0  # of all its strength
_FOR_SLUMP = 0.01 / 10**2  # a square millimetre off
_FOR_LIKENESS = 0.02
_FOR_EXCESS = 100.0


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
    mixes = [proposed(msg("Trial {n}", n=row + 1), found, row, request) for row in range(COUNT)]
    headline = msg(
        "{name}, slump {slump:g} mm: cast these {count} next",
        name=request.specification.name,
        slump=request.slump.wanted,
        count=COUNT,
    )
    wanted = request.slump.wanted
    nearest = min((mix.slump or 0 for mix in mixes), key=lambda slump: abs(slump - wanted))
    if abs(nearest - wanted) > TOLERANCE:
        template = N_(
            "No trial near your tests and within your limits slumps {wanted:g} mm. These slump "
            "about {nearest:.0f} mm."
        )
        headline = msg(template, wanted=wanted, nearest=nearest)
    why = msg(
        "These are for learning: they go a step past your tests, where a better mix may lie, and "
        "some are meant to fall short. Their estimates are less sure than a design's."
    )
    # A chance is only shown where the model has been tested.
    return wording.proposal(request, [replace(mix, chance=None) for mix in mixes], headline, why)


def _best_for(case: _Case, request: Request, taken: list[Floats], progress: Progress) -> Floats:
    """The ratios of the best mix within a stride of the tests."""
    rng = np.random.default_rng(0)
    tested = tested_ratios(request)
    strides = np.array(
        [_STRIDES.get(n, _STRIDE_OF_A_SHARE) for n in ratio_names(request.materials)]
    )
    least = np.maximum(tested.min(axis=0) - strides, 0)
    most = (tested.max(axis=0) + strides) * tested.any(axis=0)
    low, high = bounds_of(request).clip(least, most)
    ratios = rng.uniform(low, high, (_DRAWS, len(low)))
    for done in range(_ROUNDS):
        progress(Step(done / _ROUNDS))
        scores = _scores(case, request, ratios)
        for other in taken:
            squares = np.sum(((ratios - other) / strides) ** 2, axis=1)
            scores += _FOR_LIKENESS * np.exp(-squares / (2 * _ALIKE**2))
        parents = ratios[np.argsort(scores)[:_PARENTS]]
        moves = rng.normal(size=(_BROOD, len(low))) * strides * 0.4 * 0.7**done
        brood = (parents[rng.integers(_PARENTS, size=_BROOD)] + moves).clip(low, high)
        ratios = np.vstack([parents, brood])
    return np.asarray(parents[0])


def _scores(case: _Case, request: Request, ratios: Floats) -> Floats:
    """The logarithm of each mix's cost, with what counts against it in this case."""
    mixes = mixes_of(request, ratios)
    found = request.predict(request.values(mixes))
    deviation = (found.upper - found.lower) / (2 * Z_OF_THE_INTERVAL)
    strength = request.multiplier * (found.estimate + case.strength * deviation)
    slumps = request.slump.model
    doubt = np.sqrt(slumps.variance(mixes)) if slumps.count else np.inf
    slump = slumps.estimate(mixes) + case.slump * np.minimum(doubt, _MOST_SLUMP_DEVIATION)
    excess = sum(each.excess(mixes) for each in _limits(request))
    return np.asarray(
        np.log(np.maximum(objectives(request, mixes)[:, 0], 1e-9))
        + _FOR_SHORTFALL * np.maximum(1 - strength / request.mean, 0)
        + _FOR_SLUMP * (slump - request.slump.wanted) ** 2
        + _FOR_EXCESS * (excess + np.sign(excess) + _far_water(request, mixes))
    )


def _limits(request: Request) -> list[Constraint]:
    """A trial is how a lab comes to know other slumps, and other water and doses."""
    return [e for e in request.limits if e is not request.slump and not isinstance(e, AsCast)]


def _far_water(request: Request, mixes: Mixes) -> Floats:
    tested = request.tested_masses["water"]
    near = mixes["water"].clip(tested.min() - _STRIDE_OF_WATER, tested.max() + _STRIDE_OF_WATER)
    return np.asarray(np.abs(mixes["water"] - near) / near)
