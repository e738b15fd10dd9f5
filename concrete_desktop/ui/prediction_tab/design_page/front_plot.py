"""What each step toward less carbon costs."""

import numpy as np

from concrete_desktop.messages import tr
from concrete_desktop.mixing.trial_mix import Proposal
from concrete_desktop.mixing.wording import CO2_OF_A_MIX, COST_OF_A_MIX
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.plot import Plot


def has_front(found: Proposal) -> bool:
    return len(found.mixes) > 1 and all(None not in (mix.cost, mix.co2) for mix in found.mixes)


def draw_front(plot: Plot, found: Proposal, chosen: int) -> None:
    assert found.request is not None
    mixes = found.mixes
    cost = COST_OF_A_MIX.shown_values(np.array([mix.cost for mix in mixes], dtype=float))
    co2 = CO2_OF_A_MIX.shown_values(np.array([mix.co2 for mix in mixes], dtype=float))
    model = found.request.model
    # Another lab's score says nothing of the user's materials.
    scores = [] if model.foreign_rmse else model.validations[:1]
    caption = [
        tr("{text}.", text=found.headline),
        tr("Model: {name}.", name=model.name),
        *(str(each.summary(model.target)) for each in scores),
    ]
    plot.start(
        tr("Cost against carbon. The large point is “{name}”", name=mixes[chosen].name),
        COST_OF_A_MIX.shown_title,
        CO2_OF_A_MIX.shown_title,
        " ".join(caption),
    )
    plot.line(cost, co2)
    plot.points(cost, co2, size=8, names=lambda index: mixes[index].name)
    plot.points(cost[[chosen]], co2[[chosen]], theme.ORANGE, 14, lambda _: mixes[chosen].name)
