"""The cheapest mix, the lowest in carbon, and the front between them."""

from dataclasses import replace

import numpy as np

from concrete_desktop.messages import InputError, Message, msg
from concrete_desktop.mixing import remarks
from concrete_desktop.mixing.candidates import Candidates, mixes_of, plain_objectives
from concrete_desktop.mixing.obstacles import obstacle
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.search import explore, front
from concrete_desktop.mixing.trial_mix import Proposal, proposed
from concrete_desktop.progress import Progress, portion, silent

_MOST_MIXES = 6
_NOTICEABLE = 0.005  # of cost or carbon


def design(request: Request, progress: Progress = silent) -> Proposal:
    tried = explore(request, portion(progress, 0, 0.6, msg("Searching")))
    if tried.violation.all():
        activity = msg("No mix was found. Looking for the cause")
        raise InputError(obstacle(request, tried, portion(progress, 0.6, 1, activity)))
    best = tried.only(front(tried))
    # The user compares them by their true cost and carbon, without what the search weighs in.
    best = replace(best, objectives=plain_objectives(request, mixes_of(request, best.ratios)))
    best = _spaced(best.only(front(best)))
    found = mixes_of(request, best.ratios)
    mixes = proposed(_names(request, len(best.ratios)), found, request)
    headline = remarks.request_in_words(request.specification, request.slump.wanted)
    return remarks.proposal(request, mixes, headline)


def _names(request: Request, count: int) -> list[Message]:
    first = msg("Least cement") if request.lacking("price") else msg("Cheapest")
    if count > 1:
        between = [msg("Mix {n}", n=n) for n in range(2, count)]
        return [first, *between, msg("Lowest carbon")]
    has_both = not (request.lacking("price") or request.lacking("co2"))
    return [msg("Cheapest and lowest carbon") if has_both else first]


def _spaced(best: Candidates) -> Candidates:
    """Both ends of the front, and mixes at even steps along it, as far as they differ."""
    steps = np.abs(best.objectives - best.objectives[0]) / np.maximum(
        best.objectives.max(axis=0), 1e-9
    )
    along = steps.sum(axis=1)
    count = min(_MOST_MIXES, 1 + int(along[-1] / (2 * _NOTICEABLE)))
    wanted = np.linspace(0, along[-1], count)
    return best.only(np.unique(np.abs(along[:, None] - wanted).argmin(axis=0)))
