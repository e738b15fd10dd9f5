"""A mix to cast, with what is expected of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import ClassVar

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import Message
from concrete_desktop.mixing.candidates import Z_OF_THE_INTERVAL
from concrete_desktop.mixing.limits import Mixes, as_mixes
from concrete_desktop.mixing.materials import Materials, lacking, total
from concrete_desktop.mixing.proportions import limit_names
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.slump import within_the_cone
from concrete_desktop.mixing.specification import Specification
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.quantities.derived import derive

MOST_CHANCE = 95.0  # the interval, and so the evidence, ends here


@dataclass(frozen=True)
class TrialMix:
    name: Message
    masses: dict[str, float]  # kg/m³
    ratios: dict[str, float]
    cost: float | None  # None where a price is lacking
    co2: float | None
    slump: float | None = None  # mm
    strength: float | None = None  # with its 90 % interval, in MPa on the target's basis
    lower: float | None = None
    upper: float | None = None
    chance: float | None = None  # % that a trial reaches the target


@dataclass(frozen=True)
class Proposal:
    """Mixes for one request, from the search, the book or the choice of next trials."""

    specification: Specification
    slump: float  # asked for, in mm
    materials: Materials
    mixes: list[TrialMix]
    headline: Message
    failure: Message | None  # why these mixes are not what was asked for
    warnings: list[Message]  # the most serious first
    notes: list[Message]
    working: list[Message]
    request: Request | None  # None where no model had a say

    is_by_a_model: ClassVar[bool] = True

    @property
    def age(self) -> float | None:
        """In days. None for that of the model's tests, where they do not state it."""
        return self.request.conditions.get("age") if self.request else None

    @property
    def remarks(self) -> list[Message]:
        return [*filter(None, [self.failure]), *self.warnings, *self.notes, *self.working]


def trial_mix_of(name: Message, masses: Mapping[str, float], materials: Materials) -> TrialMix:
    mix = as_mixes(masses)
    used = [each for each, mass in masses.items() if mass]
    cost, co2 = (
        None if lacking(materials, key, used) else float(total(materials, key, mix)[0])
        for key in ("price", "co2")
    )
    names = [each for each in limit_names(list(masses)) if each not in masses]
    ratios = {each: float(derive(each, mix)[0]) for each in names}
    return TrialMix(name, dict(masses), ratios, cost, co2)


def with_estimates(
    mix: TrialMix, request: Request, prediction: Prediction, slumps: Floats, row: int
) -> TrialMix:
    """`row` is its place among the mixes of `prediction` and `slumps`."""
    strength, lower, upper = (
        request.multiplier * float(each[row])
        for each in (prediction.estimate, prediction.lower, prediction.upper)
    )
    raised_target = request.mean + request.selection_bias * (strength - lower) / Z_OF_THE_INTERVAL
    return replace(
        mix,
        slump=within_the_cone(slumps[row]),
        strength=strength,
        lower=lower,
        upper=upper,
        chance=request.chance and chance_of_reaching(raised_target, strength, lower, upper),
    )


def proposed(names: Sequence[Message], mixes: Mixes, request: Request) -> list[TrialMix]:
    """`mixes` are from `Request.with_slump`."""
    prediction = request.predict(request.values(mixes))
    found = []
    for row, name in enumerate(names):
        masses = {each: float(mixes[each][row]) for each in request.materials}
        mix = trial_mix_of(name, masses, request.materials)
        found.append(with_estimates(mix, request, prediction, mixes["slump"], row))
    return found


def chance_of_reaching(target: float, strength: float, lower: float, upper: float) -> float:
    """In %, with each side of the interval taken as half of a normal distribution."""
    deviation = (strength - lower if target < strength else upper - strength) / Z_OF_THE_INTERVAL
    chance = 100 * NormalDist().cdf((strength - target) / max(deviation, 1e-9))
    return min(chance, MOST_CHANCE)
