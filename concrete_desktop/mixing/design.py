"""The cheapest mix, the lowest in carbon, and the front between them."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from concrete_desktop.messages import InputError, Message, msg
from concrete_desktop.mixing.candidates import REACH, Candidates
from concrete_desktop.mixing.obstacles import obstacle
from concrete_desktop.mixing.request import Request, limit_names
from concrete_desktop.mixing.search import explore, front
from concrete_desktop.progress import Progress, portion, silent
from concrete_desktop.quantities.derived import derive

MOST_CHANCE = 95.0  # the interval, and so the evidence, ends here
_MOST_MIXES = 6
_NOTICEABLE = 0.005  # of cost or carbon


@dataclass(frozen=True)
class TrialMix:
    name: Message
    masses: dict[str, float]  # kg/m³
    ratios: dict[str, float]
    cost: float
    co2: float
    strength: float  # with its 90 % interval, in MPa on the target's basis
    lower: float
    upper: float
    chance: float | None  # % that a trial reaches the target


@dataclass(frozen=True)
class Design:
    request: Request
    mixes: list[TrialMix]  # from the cheapest to the lowest in carbon


def design(request: Request, progress: Progress = silent) -> Design:
    tried = explore(request, portion(progress, 0, 0.6, msg("Searching")))
    if tried.violation.all():
        activity = msg("No mix was found. Looking for the cause")
        raise InputError(obstacle(request, tried, portion(progress, 0.6, 1, activity)))
    best = _spaced(tried.only(front(tried)))
    names = [msg("Mix {n}", n=n + 1) for n in range(len(best.cost))]
    names[0], names[-1] = msg("Cheapest"), msg("Lowest carbon")
    if len(names) == 1:
        names = [msg("Cheapest and lowest carbon")]
    return Design(request, [_trial(request, name, best.only([n])) for n, name in enumerate(names)])


def chance_of_reaching(target: float, strength: float, lower: float, upper: float) -> float:
    """In %, with each side of the interval taken as half of a normal distribution."""
    deviation = (strength - lower if target < strength else upper - strength) / REACH
    chance = 100 * NormalDist().cdf((strength - target) / max(deviation, 1e-9))
    return min(chance, MOST_CHANCE)


def _spaced(best: Candidates) -> Candidates:
    """Both ends of the front, and mixes at even steps along it, as far as they differ."""
    steps = [np.abs(each - each[0]) / max(each.max(), 1e-9) for each in (best.cost, best.co2)]
    along = steps[0] + steps[1]
    count = min(_MOST_MIXES, 1 + int(along[-1] / (2 * _NOTICEABLE)))
    wanted = np.linspace(0, along[-1], count)
    return best.only(np.unique(np.abs(along[:, None] - wanted).argmin(axis=0)))


def _trial(request: Request, name: Message, mix: Candidates) -> TrialMix:
    model = request.model
    known, found = (
        dict(zip(model.input_names, mix.values.T, strict=True)),
        request.predict(mix.values),
    )
    masses = {each: known[each] for each in request.materials}
    figures = [request.multiplier * float(x[0]) for x in (found.estimate, found.lower, found.upper)]
    return TrialMix(
        name,
        {each: float(mass[0]) for each, mass in masses.items()},
        {each: float(derive(each, masses)[0]) for each in limit_names(model) if each not in masses},
        float(mix.cost[0]),
        float(mix.co2[0]),
        figures[0],
        figures[1],
        figures[2],
        request.chance and chance_of_reaching(request.target.mean, *figures),
    )
