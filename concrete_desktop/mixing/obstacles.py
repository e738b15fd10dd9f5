"""Naming what stands in the way of a request that no mix meets."""

import math
from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.mixing.candidates import Candidates, judge, mixes_of
from concrete_desktop.mixing.limits import Constraint, Mixes, total_excess
from concrete_desktop.mixing.remarks import ON_TRIALS_ALONE
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.search import evolve, explore, space_of_the_tests
from concrete_desktop.progress import Progress, portion
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.volume import shown_symbol

_GENERATIONS = 12  # of each search for the cause, which need not find the cheapest mix
_MOST_STARTS = 1000
_NOTICEABLE_VOLUME = 0.02
_USUAL_MOST_AIR = 2.0  # %. Entrained air beyond it is allowed for


def obstacle(request: Request, failed: Candidates, progress: Progress) -> Message:
    """`failed` are the mixes that were tried. Most limits are cleared by those alone."""
    parts = len(request.limits) + 2
    reports = (portion(progress, part / parts, (part + 1) / parts) for part in range(parts))
    # These reach the target within the model's tested range, and keep the limits in `kept`.
    strong = failed.ratios[(failed.shortfall == 0) & (failed.extrapolation == 0)]
    if not len(strong):
        free = _short_search(request, [], next(reports))
        strong = _acceptable(free)
        if not len(strong):
            cause = _beyond_the_model(request, failed.joined(free))
            if request.rests_on_trials_alone:
                cause = msg("{first} {others}", first=ON_TRIALS_ALONE, others=cause)
            raising = request.specification.raising
            return msg("{first} {others}", first=raising, others=cause) if raising else cause
    mixes = mixes_of(request, strong)
    # Limits come back one at a time. Each that then shuts out every mix is in the way.
    kept: list[Constraint] = []
    blocking: list[Constraint] = []
    for limit in request.limits:
        report = next(reports)
        if len(kept) == len(request.limits) - 1:  # that search is the one that has failed
            blocking.append(limit)
            break
        keeps = limit.excess(mixes) == 0
        if keeps.any():
            strong = strong[keeps]
            mixes = {name: values[keeps] for name, values in mixes.items()}
        elif len(others := _acceptable(_short_search(request, [*kept, limit], report))):
            strong = others
            mixes = mixes_of(request, strong)
        else:
            blocking.append(limit)
            continue
        kept.append(limit)
    found = _nearest(replace(request, limits=kept), blocking, strong, next(reports))
    in_the_way = listed(
        msg(
            "{limit} (the nearest mix found has {value})",
            limit=each.words,
            value=each.reading(found, 0),
        )
        for each in blocking
    )
    return msg(
        "No mix within the model's tested range reaches {mean:.1f} inside your limits. "
        "In the way: {limits}.",
        mean=mpa(request.mean),
        limits=in_the_way,
    )


def _short_search(request: Request, limits: list[Constraint], progress: Progress) -> Candidates:
    return explore(replace(request, limits=limits), progress, _GENERATIONS, until_found=True)


def _acceptable(tried: Candidates) -> Floats:
    return np.asarray(tried.ratios[tried.violation == 0])


def _nearest(
    eased: Request, blocking: list[Constraint], starts: Floats, progress: Progress
) -> Mixes:
    """The one mix that meets the `eased` request and misses the `blocking` limits by least."""
    excess = partial(total_excess, blocking)
    first = starts[np.argsort(excess(mixes_of(eased, starts)))[:_MOST_STARTS]]
    tried = evolve(
        partial(judge, eased, objective=excess),
        first,
        space_of_the_tests(eased),
        _GENERATIONS,
        np.random.default_rng(0),
        progress,
    )
    return mixes_of(eased, tried.best()[None])


def _beyond_the_model(request: Request, tried: Candidates) -> Message:
    if (familiar := tried.extrapolation == 0).any():
        return msg(
            "The target of {mean:.1f} is beyond the model's tested range, whatever your "
            "limits. The most that a mix like its tests reaches{chance} is about {best:.0f}. "
            "Ask for less, or cast stronger mixes, as “What to cast next” proposes.",
            mean=mpa(request.mean),
            chance=msg(" with a chance of {c:g} %", c=request.chance) if request.chance else "",
            best=mpa(math.floor(request.mean * (1 - tried.shortfall[familiar].min()) - 0.5)),
        )
    volume = request.tested_volume + min(request.air, _USUAL_MOST_AIR) / 100
    if abs(volume - 1) > _NOTICEABLE_VOLUME:
        return msg(
            "At these densities and this air, the tested mixes fill {volume:.2f} {unit}, so no "
            "mix that fills one is like them. Check the densities and the air.",
            volume=volume,
            unit=shown_symbol(),
        )
    nearest = mixes_of(request, tried.ratios[[tried.extrapolation.argmin()]])
    is_outside = request.predict(request.values(nearest)).outside_inputs[0]
    if outside := list(compress(request.model.ranges, is_outside)):
        return msg(
            "No mix that fills the volume keeps within the model's tested range of: {all}. "
            "Check the densities and the air.",
            all=listed(each.quantity.title for each in outside),
        )
    return msg(
        "The model has no tests like these conditions, whatever the mix: {conditions}.",
        conditions=listed(request.conditions_in_words()),
    )
