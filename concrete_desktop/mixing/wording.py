"""A mix's figures in the user's units, for the window, the commands and the sheets."""

from collections.abc import Mapping, Sequence

from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.mixing.amounts import COST, mass
from concrete_desktop.mixing.remarks import age_in_words
from concrete_desktop.mixing.trial_mix import MOST_CHANCE, Proposal, TrialMix
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity, quantity_named
from concrete_desktop.quantities.display import Amount, in_psi, is_customary, mpa, shows_psi

Lines = dict[str, list[str]]  # of a table, by their titles

COST_OF_A_MIX = Quantity("cost", N_("Cost"), units=COST)
CO2_OF_A_MIX = Quantity("co2", N_("CO₂"), units=units.MASS)

_SLUMP = Quantity("slump", N_("Estimated slump"), units=units.LENGTH)
_STRENGTH = Quantity("strength", N_("Strength estimate"), units=units.STRESS)
_INTERVAL = Quantity("interval", N_("90 % interval"), units=units.STRESS)
_FORMS = {"water_binder": ".3f", "dose": ".2f", "superplasticizer": ".1f"}


def key_figures(proposal: Proposal, mix: TrialMix) -> list[tuple[str, Message]]:
    """The few that an answer leads with, each with its caption."""
    cement = quantity_named("cement").title
    if substitution := mix.ratios.get("substitution"):
        cement = msg("Cement ({share:.0f} % of binder)", share=100 - substitution)
    lines = [
        (f"{mass(mix.masses['cement']):.0f}", cement),
        (f"{mass(mix.masses['water']):.0f}", quantity_named("water").title),
    ]
    ratio = f"{mix.ratios['water_binder']:.2f}", quantity_named("water_binder").title
    if mix.strength is None or not proposal.is_by_a_model:
        binder = f"{mass(mix.ratios['binder']):.0f}", quantity_named("binder").title
        return [*lines, ratio, binder] if substitution else [*lines, ratio]
    strength = strength_figure(mix.strength, _STRENGTH.title)
    if mix.chance is None:
        return [*lines, ratio, strength]
    sign = "≥ " if mix.chance >= MOST_CHANCE else ""
    return [*lines, strength, (f"{sign}{mix.chance:.0f} %", msg("Chance of reaching the target"))]


def strength_figure(strength: float, caption: Message, form: str = ".1f") -> tuple[str, Message]:
    """Where psi is wanted beside MPa it goes in the caption, which has the room."""
    if shows_psi():
        beside = format(Amount(in_psi(strength), units.PSI), ",.0f")
        caption = msg("{title} ({unit})", title=caption, unit=beside)
    return format(mpa(strength), form), caption


def key_context(proposal: Proposal, mix: TrialMix) -> Message:
    """What the key figures are to be held against, and how sure their strength is."""
    target = msg(
        "Target mean {mean:.1f} {when}, {basis}.",
        mean=mpa(proposal.specification.target.mean).as_headline,
        when=age_in_words(proposal.age),
        basis=proposal.specification.basis.title,
    )
    if mix.lower is None or not proposal.is_by_a_model:
        return target
    template = N_("{target} The estimate's 90 % interval is {span:.1f}.")
    return msg(template, target=target, span=mpa(mix.lower, mix.upper).as_headline)


def costs(mix: TrialMix) -> dict[str, str]:
    known = ((COST_OF_A_MIX, mix.cost), (CO2_OF_A_MIX, mix.co2))
    return {
        str(quantity.shown_title): quantity.figure(value, ".1f")
        for quantity, value in known
        if value is not None
    }


def _slump(mix: TrialMix) -> dict[str, str]:
    if mix.slump is None:
        return {}
    step = units.INCH.factor / 4 if is_customary() else 5  # as a slump is measured
    return {str(_SLUMP.shown_title): _SLUMP.figure(step * round(mix.slump / step), ".4r")}


def estimates(mix: TrialMix) -> dict[str, str]:
    lines = _slump(mix)
    if mix.strength is not None and mix.lower is not None and mix.upper is not None:
        lines[str(_STRENGTH.shown_title)] = _STRENGTH.figure(mix.strength, ".1f")
        low, high = (_INTERVAL.figure(end, ".1f") for end in (mix.lower, mix.upper))
        lines[str(_INTERVAL.shown_title)] = tr("{low} to {high}", low=low, high=high)
        if shows_psi():
            lines[tr("{title} ({unit})", title=_STRENGTH.title, unit=tr(units.PSI.symbol))] = (
                f"{in_psi(mix.strength):,.0f}"
            )
            span = tr("{low:,.0f} to {high:,.0f}", low=in_psi(mix.lower), high=in_psi(mix.upper))
            lines[tr("90 % interval (psi)")] = span
    if mix.chance is not None:
        template = N_("{chance:.0f} % or more") if mix.chance >= MOST_CHANCE else "{chance:.0f} %"
        lines[tr("Chance of reaching the target")] = tr(template, chance=mix.chance)
    return lines


def form_of(name: str) -> str:
    """The format of a mass or a ratio, as fine as it is weighed."""
    return _FORMS.get(name, ".1f" if quantity_named(name).units is units.PERCENT else ".0f")


def figure_of(name: str, value: float) -> str:
    return quantity_named(name).figure(value, form_of(name))


def amounts(named: Mapping[str, float]) -> dict[str, str]:
    """Not of what the mix has none of."""
    return {
        str(quantity_named(name).shown_title): figure_of(name, value)
        for name, value in named.items()
        if value
    }


def side_by_side(mixes: Sequence[TrialMix]) -> Lines:
    """Each line has a cell for each mix."""
    return (
        _merged([costs(mix) for mix in mixes])
        | amounts_side_by_side([mix.masses for mix in mixes])
        | _merged([estimates(mix) for mix in mixes])
        | amounts_side_by_side([mix.ratios for mix in mixes])
    )


def beyond_key_figures(mix: TrialMix) -> tuple[Lines, Lines]:
    """Its costs and masses, and its ratios and slump."""
    return (
        _merged([costs(mix) | amounts(mix.masses)]),
        _merged([amounts(mix.ratios) | _slump(mix)]),
    )


def amounts_side_by_side(columns: Sequence[Mapping[str, float]]) -> Lines:
    """A line for each mass or ratio that any of the mixes has."""
    return {
        str(quantity_named(name).shown_title): [figure_of(name, each[name]) for each in columns]
        for name in columns[0]
        if any(each[name] for each in columns)
    }


def _merged(columns: Sequence[Mapping[str, str]]) -> Lines:
    titles = dict.fromkeys(title for column in columns for title in column)
    return {title: [column.get(title, "–") for column in columns] for title in titles}
