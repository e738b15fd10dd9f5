"""Naming what stands in the way of a request that no mix meets."""

import math
from dataclasses import replace

import numpy as np

from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.mixing.candidates import Candidates, judge
from concrete_desktop.mixing.request import Limit, Request
from concrete_desktop.mixing.search import explore
from concrete_desktop.progress import Progress, portion
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import derive
from concrete_desktop.quantities.display import mpa

_NOTICEABLE_VOLUME = 0.02


def obstacle(request: Request, failed: Candidates, progress: Progress) -> Message:
    count = len(request.limits) + 1
    free = explore(replace(request, limits=[]), portion(progress, 0, 1 / count), until_found=True)
    if free.violation.all():
        return _beyond_the_model(request, free)
    # Limits come back one at a time. Each that then shuts out every mix is in the way.
    kept: list[Limit] = []
    blocking: list[Limit] = []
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
    found = free.values[free.violation == 0]
    known = dict(zip(request.model.input_names, found.T, strict=True))
    residuals = [np.abs(derive(each.name, known) / (each.value or 1) - 1) for each in blocking]
    nearest = np.argmin(np.sum(residuals, axis=0))
    return msg(
        "No mix within the model's experience reaches {mean:.1f} inside your limits. "
        "In the way: {limits}.",
        mean=mpa(request.target.mean),
        limits=listed(
            msg(
                "{limit} (the nearest mix found has {value})",
                limit=each.words,
                value=quantity_named(each.name).amount(derive(each.name, known)[nearest], 3),
            )
            for each in blocking
        ),
    )


def _beyond_the_model(request: Request, tried: Candidates) -> Message:
    if (familiar := tried.constraint_violation == 0).any():
        return msg(
            "The target of {mean:.1f} is beyond the model's experience, whatever your limits. "
            "The most that a mix like its tests reaches{chance} is about {best}. "
            "Ask for less, or test stronger mixes and train again.",
            mean=mpa(request.target.mean),
            chance=msg(" with a chance of {c:g} %", c=request.chance) if request.chance else "",
            best=mpa(math.floor(request.target.mean * (1 - tried.shortfall[familiar].min()) - 0.5)),
        )
    volume = request.tested_volume + request.air / 100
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
