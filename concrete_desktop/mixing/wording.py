"""A design in words and tables, for the window, the command line and the batch sheet."""

from concrete_desktop.messages import Message, listed, msg, tr
from concrete_desktop.mixing.design import MOST_CHANCE, Design, TrialMix
from concrete_desktop.mixing.request import Request
from concrete_desktop.models.summaries import level_summary
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.display import in_psi, shows_psi

TRIAL_ONLY = msg(
    "These are trial mixes: batch and test one before any use. Workability is not predicted, and "
    "nor is durability."
)
_INVENTED = {
    "price": "The price is an invented example for {which}.",
    "co2": "The CO₂ factor is an invented example for {which}.",
}


def target_in_words(request: Request) -> Message:
    age = request.conditions.get("age")
    return msg(
        "Target mean strength {when}, {basis}: {working}.",
        when=msg("at {age:g} days", age=age) if age else msg("at the age of the model's tests"),
        basis=request.basis.title,
        working=request.target.working,
    )


def remarks(request: Request) -> list[Message]:
    model, found = request.model, []
    if request.basis != model.basis:
        template = "Strengths are the model's ({own}) × {factor:g}."
        found.append(msg(template, own=model.basis.title, factor=request.factor))
    for category in model.categories:
        label = request.labels.get(category.name) or msg("As usual")
        title = quantity_named(category.name).title
        found.append(msg("{text}.", text=msg("{place}: {cause}", place=title, cause=label)))
    if level := level_summary(model):
        found.append(level)
    if request.chance is None:
        found.append(msg("No chance of success is given until you train on your own tests."))
    if request.air_factor < 1:
        template = (
            "Strengths are cut by {loss:.0%} for air that the tests lacked, by rule of thumb."
        )
        found.append(msg(template, loss=1 - request.air_factor))
    for key, template in _INVENTED.items():
        if names := [quantity_named(name).title for name in request.examples[key]]:
            which = listed(names) if len(names) < len(request.materials) else msg("every material")
            found.append(msg(template, which=which))
    if request.conditions.keys() - {"age"}:
        found.append(msg("Designed for: {all}.", all=listed(request.conditions_in_words())))
    return found


def figures(mix: TrialMix) -> dict[str, str]:
    lines = {
        tr("Cost per m³"): f"{mix.cost:.1f}",
        tr("CO₂ (kg/m³)"): f"{mix.co2:.1f}",
        tr("Estimated strength (MPa)"): f"{mix.strength:.1f}",
        tr("90 % interval (MPa)"): tr("{low:.1f} to {high:.1f}", low=mix.lower, high=mix.upper),
    }
    if shows_psi():
        lines[tr("Estimated strength (psi)")] = f"{in_psi(mix.strength):,.0f}"
        span = tr("{low:,.0f} to {high:,.0f}", low=in_psi(mix.lower), high=in_psi(mix.upper))
        lines[tr("90 % interval (psi)")] = span
    if mix.chance is not None:
        template = "{chance:.0f} % or more" if mix.chance >= MOST_CHANCE else "{chance:.0f} %"
        lines[tr("Chance of reaching the target")] = tr(template, chance=mix.chance)
    return lines


def amounts(named: dict[str, float]) -> dict[str, str]:
    digits = {name: 3 if name == "water_binder" else 1 for name in named}
    return {
        str(quantity_named(name).title_with_unit): f"{round(value, digits[name]):g}"
        for name, value in named.items()
    }


def side_by_side(design: Design) -> tuple[list[str], list[list[str]]]:
    """The titles of the lines, and the lines, with a cell for each mix."""
    mixes = [figures(mix) | amounts(mix.masses) | amounts(mix.ratios) for mix in design.mixes]
    return list(mixes[0]), [[mix[title] for mix in mixes] for title in mixes[0]]
