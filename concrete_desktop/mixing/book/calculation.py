"""From a grade and a slump to a mix, in the steps of JGJ 55-2011."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.mixing import target
from concrete_desktop.mixing.allowances import air_factor
from concrete_desktop.mixing.amounts import length, mass
from concrete_desktop.mixing.book import tables
from concrete_desktop.mixing.entries import (
    CHOICES,
    DEFAULTS,
    USUAL_SIZE,
    USUAL_SLUMP,
    Entries,
    given,
)
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.materials import Materials, read_materials
from concrete_desktop.mixing.proportions import SHARES, limit_names, masses_of
from concrete_desktop.mixing.specification import Specification, read_specification
from concrete_desktop.mixing.wording import form_of
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, derive
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import HIGH_STRENGTH_MPA, STANDARD_CUBE

_MOST_BINDER = 600  # kg/m³
_LOWEST_RATIO = 0.25
_LOWEST_RATIO_OF_THE_TABLES = 0.40


@dataclass(frozen=True)
class WorkingStep:
    title: Message
    working: Message


@dataclass(frozen=True)
class Proportions:
    """All of a mix but its water/binder ratio."""

    water: float  # kg/m³
    shares: dict[str, float]  # % of the binder, by the names of their ratios
    sand_ratio: float
    materials: Materials
    air: float

    def masses(self, ratio: float) -> dict[str, float]:
        # Rounded up, so that weighing to a kilogram never takes the ratio past a limit.
        binder = math.ceil(round(self.water / ratio, 6))
        ratios = {
            "water_binder": self.water / binder,
            "binder": binder,
            "sand_ratio": self.sand_ratio,
        }
        found = masses_of(as_mixes(ratios | self.shares), self.materials, self.air)
        return {name: float(values[0]) for name, values in found.items()}


@dataclass(frozen=True)
class Calculation:
    specification: Specification
    slump: float
    binder_strength: float  # fb
    ratio: float  # W/B
    proportions: Proportions
    steps: list[WorkingStep]

    def warnings(self) -> Iterator[Message]:
        if self.ratio < _LOWEST_RATIO_OF_THE_TABLES:
            yield msg(
                "The tables of water and sand begin at W/B 0.40. Below it, only trials settle them."
            )

    @property
    def masses(self) -> dict[str, float]:
        return self.proportions.masses(self.ratio)


def calculate(typed: Entries) -> Calculation:
    entries = DEFAULTS | dict(typed)
    if entries["rule"] != target.JGJ_55:
        raise InputError(msg("The book's calculation is for a grade by JGJ 55."))
    shares = _shares(entries)
    names = _ingredients(shares)
    specification = read_specification(entries, STANDARD_CUBE, limit_names(names))
    if (specification.strength or 0) >= HIGH_STRENGTH_MPA:
        raise InputError(msg("JGJ 55's formula holds under C60. Above that, start from trials."))
    if given(entries, "age") != 28:
        raise InputError(msg("The book's calculation is for 28 days."))
    size = given(entries, "size") or USUAL_SIZE
    tables.check_size(entries["stone"], size)
    slump = given(entries, "slump") or USUAL_SLUMP
    mean = specification.target.mean
    steps = [WorkingStep(msg("Target mean strength"), specification.target.working)]
    binder_strength = _binder_strength(entries, shares, steps)
    by_strength = _ratio(entries["stone"], binder_strength, mean, specification.air, steps)
    water = _water(entries, slump, size, steps)
    materials = read_materials(entries, names, {})

    def proportions_at(ratio: float) -> Proportions:
        sand = given(entries, "sand_ratio") or _usual_sand(ratio, slump, entries["stone"], size)
        return Proportions(water, shares, sand, materials, specification.air)

    ratio = within_limits(by_strength, proportions_at(by_strength), specification, steps)
    proportions = proportions_at(ratio)
    if (binder := water / ratio) > _MOST_BINDER:
        cause = N_(
            "This would take {binder:.0f} of binder, and over {most:.0f} is refused. Use a water "
            "reducer, a stronger cement or less slump."
        )
        raise InputError(msg(cause, binder=mass(math.ceil(binder)), most=mass(_MOST_BINDER)))
    steps += [
        _binder_step(proportions, ratio),
        _sand_step(proportions, tables.sand_range(ratio, slump, entries["stone"], size)),
        _aggregate_step(proportions, ratio),
    ]
    return Calculation(specification, slump, binder_strength, ratio, proportions, steps)


def broken_limits(
    ratio: float, proportions: Proportions, specification: Specification
) -> list[Message]:
    masses = proportions.masses(ratio)
    # The shares count as they were asked for, and not as weighing has rounded them.
    shares = proportions.shares
    substitution = sum(share for name, share in shares.items() if name != "dose")
    mix = as_mixes(masses | shares | {"substitution": substitution})
    return [each.words for each in specification.limits_for(list(masses)) if each.excess(mix)[0]]


def within_limits(
    ratio: float, proportions: Proportions, specification: Specification, steps: list[WorkingStep]
) -> float:
    """The highest W/B up to `ratio` that keeps every limit."""
    broken = broken_limits(ratio, proportions, specification)
    for hundredths in range(round(100 * ratio), round(100 * _LOWEST_RATIO) - 1, -1):
        if not broken_limits(hundredths / 100, proportions, specification):
            template = (
                N_("W/B is lowered to {ratio:.2f} for: {all}")
                if broken
                else N_("W/B {ratio:.2f} keeps every limit")
            )
            steps.append(
                WorkingStep(
                    msg("Limits"), msg(template, ratio=hundredths / 100, all=listed(broken))
                )
            )
            return hundredths / 100
    richest = broken_limits(_LOWEST_RATIO, proportions, specification)
    cause = N_("The book's mix cannot keep your limits. In the way: {limits}.")
    raise InputError(
        msg(cause, limits=listed([e for e in broken if e in richest] or broken or richest))
    )


def _shares(entries: Entries) -> dict[str, float]:
    shares = {f"{name}_share": given(entries, name) for name in ("fly_ash", "slag")}
    if given(entries, "reduction"):
        shares["dose"] = given(entries, "dose")
        if not shares["dose"]:
            raise InputError(
                msg("Give the dose at which the admixture reduces the water that much.")
            )
    elif given(entries, "reduction") is None:
        raise InputError(
            msg("Give the admixture's water reduction and its dose, or 0 for no admixture.")
        )
    return {name: share for name, share in shares.items() if share}


def _ingredients(shares: dict[str, float]) -> list[str]:
    names = {"cement", "water", "coarse_aggregate", "fine_aggregate"}
    names |= {name for name, share in SHARES.items() if share in shares}
    return [name for name in INGREDIENTS if name in names]


def _binder_strength(entries: Entries, shares: dict[str, float], steps: list[WorkingStep]) -> float:
    if cement := given(entries, "cement_strength"):
        working = msg("fce = {fce:.4r}, as measured", fce=mpa(cement).as_worked)
    else:
        grade = entries["cement_grade"]
        margin = tables.CEMENT_MARGINS[grade]
        cement = round(margin * float(grade), 1)
        working = msg(
            "fce = γc × grade = {margin:.2f} × {grade} = {fce:.1f}{remark}",
            margin=margin,
            grade=grade,
            fce=mpa(cement).as_worked,
            remark=target.UNCHECKED if grade == "32.5" else "",
        )
    steps.append(WorkingStep(msg("Cement's 28-day strength"), working))
    ash = shares.get("fly_ash_share", 0)
    ash_factor = (ash and given(entries, "ash_factor")) or tables.fly_ash_factor(ash)
    slag_factor = tables.slag_factor(shares.get("slag_share", 0), entries["slag_grade"])
    strength = round(ash_factor * slag_factor * cement + 1e-9, 2)
    working = msg(
        "fb = γf × γs × fce = {f:.3g} × {s:.3g} × {fce:.4g} = {fb:.2f}",
        f=ash_factor,
        s=slag_factor,
        fce=cement,
        fb=mpa(strength).as_worked,
    )
    steps.append(WorkingStep(msg("Binder's strength"), working))
    return strength


def _ratio(
    stone: str, binder_strength: float, mean: float, air: float, steps: list[WorkingStep]
) -> float:
    a, b = tables.COEFFICIENTS[stone]
    if (factor := air_factor(air, 0)) < 1:
        template = N_(
            "The formula knows no entrained air, so by rule of thumb: {mean:g} / {factor:g} = "
            "{more:.1f}"
        )
        more = round(mean / factor, 1)
        working = msg(template, mean=mean, factor=factor, more=mpa(more).as_worked)
        steps.append(WorkingStep(msg("Air"), working))
        mean = more
    ratio = round(a * binder_strength / (mean + a * b * binder_strength), 2)
    if ratio < _LOWEST_RATIO:
        raise InputError(
            msg("This binder is too weak for the grade: W/B would be {ratio:.2f}.", ratio=ratio)
        )
    working = msg(
        "W/B = αa fb / (fcu,0 + αa αb fb) = {a:.2f} × {fb:.2f} / ({mean:g} + {a:.2f} × "
        "{b:.2f} × {fb:.2f}) = {ratio:.2f}",
        a=a,
        b=b,
        fb=binder_strength,
        mean=mean,
        ratio=ratio,
    )
    steps.append(WorkingStep(msg("Water/binder ratio"), working))
    return ratio


def _water(entries: Entries, slump: float, size: float, steps: list[WorkingStep]) -> float:
    plain = tables.plain_water(slump, entries["stone"], size)
    reduction = given(entries, "reduction") or 0
    water = float(round(plain * (1 - reduction / 100)))
    working = msg(
        "{stone}, {size:.3r}, slump {slump:.3r}: the table gives {tabled:.4r}. "
        "With the water reduction, {plain:.4g} × (1 − {reduction:g} %) = {water:.0f}",
        stone=msg(CHOICES["stone"][1][entries["stone"]]),
        size=length(size).as_worked,
        slump=length(slump).as_worked,
        tabled=mass(plain).as_worked,
        plain=plain,
        reduction=reduction,
        water=mass(water).as_worked,
    )
    steps.append(WorkingStep(msg("Water"), working))
    return water


def _usual_sand(ratio: float, slump: float, stone: str, size: float) -> float:
    return float(np.floor(np.mean(tables.sand_range(ratio, slump, stone, size)) + 0.5))


def _binder_step(proportions: Proportions, ratio: float) -> WorkingStep:
    masses = proportions.masses(ratio)
    binder = derive("binder", as_mixes(masses))[0]
    names = [name for name in masses if name != "water" and "aggregate" not in name]
    working = msg(
        "{water:g} / {ratio:.2f} = {binder:.0f}. {parts}",
        water=proportions.water,
        ratio=ratio,
        binder=mass(binder).as_worked,
        parts=_amounts(masses, names),
    )
    return WorkingStep(msg("All binder"), working)


def _sand_step(proportions: Proportions, span: tuple[float, float]) -> WorkingStep:
    template = N_(
        "The table gives {low:.1f} to {high:.1f} % at this slump{remark}. Taken: {sand:g} %"
    )
    working = msg(
        template, low=span[0], high=span[1], remark=target.UNCHECKED, sand=proportions.sand_ratio
    )
    return WorkingStep(msg("Sand ratio"), working)


def _aggregate_step(proportions: Proportions, ratio: float) -> WorkingStep:
    masses = proportions.masses(ratio)
    volumes = [f"{kg:g}/{proportions.materials[name].density:.4g}" for name, kg in masses.items()]
    working = msg(
        "By volume, {volumes} + {air:g} % = 1. {parts}",
        volumes=" + ".join(volumes),
        air=proportions.air,
        parts=_amounts(masses, ["fine_aggregate", "coarse_aggregate"]),
    )
    return WorkingStep(msg("All aggregate"), working)


def _amounts(masses: dict[str, float], names: list[str]) -> str:
    return listed(
        f"{quantity_named(name).title} {mass(masses[name]).as_worked:{form_of(name)}}"
        for name in names
    )
