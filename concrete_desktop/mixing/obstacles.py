"""Naming what stands in the way of a request that no mix meets."""

import math
from dataclasses import replace

import numpy as np

from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.mixing.candidates import Candidates, judge, mixes_of
from concrete_desktop.mixing.limits import Constraint
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.search import explore
from concrete_desktop.progress import Progress, portion
from concrete_desktop.quantities.display import mpa

_NOTICEABLE_VOLUME = 0.02
_USUAL_MOST_AIR = 2.0  # %. Entrained air beyond it is allowed for


def obstacle(request: Request, failed: Candidates, progress: Progress) -> Message:
    count = len(request.limits) + 1
    free = explore(replace(request, limits=[]), portion(progress, 0, 1 / count), until_found=True)
    if free.violation.all():
        return _beyond_the_model(request, free)
    # Limits come back one at a time. Each that then shuts out every mix is in the way.
    kept: list[Constraint] = []
    blocking: list[Constraint] = []
    for done, limit in enumerate(request.limits, 1):
        report = portion(progress, done / count, (done + 1) / count)
        tried = explore(replace(request, limits=[*kept, limit]), report, until_found=True)
        if tried.violation.all():
            blocking.append(limit)
        else:
            kept, free = [*kept, limit], tried
    # Both the failed search and a whole one without these limits may have come nearer to them.
    eased = replace(request, limits=kept)
    free = free.joined(judge(eased, failed.ratios)).joined(explore(eased, portion(progress, 1, 1)))
    found = mixes_of(request, free.ratios[free.violation == 0])
    nearest = int(np.argmin(sum(each.excess(found) for each in blocking)))
    in_the_way = listed(
        msg(
            "{limit} (the nearest mix found has {value})",
            limit=each.words,
            value=each.reading(found, nearest),
        )
        for each in blocking
    )
    return msg(
        "No mix within the model's experience reaches {mean:.1f} inside your limits. "
        "In the way: {limits}.",
        mean=mpa(request.mean),
        limits=in_the_way,
    )


def _beyond_the_model(request: Request, tried: Candidates) -> Message:
    if (familiar := tried.constraint_violation == 0).any():
        return msg(
            "The target of {mean:.1f} is beyond the model's experience, whatever your "
            "limits. The most that a mix like its tests reaches{chance} is about {best}. "
            "Ask for less, or cast stronger mixes, as “What to cast next” proposes.",
            mean=mpa(request.mean),
            chance=msg(" with a chance of {c:g} %", c=request.chance) if request.chance else "",
            best=mpa(math.floor(request.mean * (1 - tried.shortfall[familiar].min()) - 0.5)),
        )
    volume = request.tested_volume + min(request.air, _USUAL_MOST_AIR) / 100
    if abs(volume - 1) > _NOTICEABLE_VOLUME:
        return msg(
            "At these densities and this air, the tested mixes fill {volume:.2f} m³, so no mix of "
            "one cubic metre is like them. Check the densities and the air.",
            volume=volume,
        )
    return msg(
        "The model has no tests like these conditions, whatever the mix: {conditions}.",
        conditions=listed(request.conditions_in_words()),
    )
