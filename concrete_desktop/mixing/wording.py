"""A proposal in words and tables, for the window, the command line and the batch sheet."""

from collections.abc import Iterator, Sequence

from concrete_desktop.messages import N_, Message, listed, msg, tr
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.specification import Specification
from concrete_desktop.mixing.trial_mix import MOST_CHANCE, Proposal, TrialMix
from concrete_desktop.models.summaries import level_summary
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.display import in_psi, shows_psi

TRIAL_ONLY = msg(
    "These are trial mixes: batch one, and test its slump and strength, before any use."
)


def proposal(
    request: Request, mixes: list[TrialMix], headline: Message, *first: Message
) -> Proposal:
    """`first` are remarks that lead the usual ones."""
    specification = request.specification
    remarks = [
        *first,
        *specification.remarks(),
        target_in_words(specification, request.conditions.get("age")),
        *request.slump.model.remarks(),
        *_on_ranking(request),
        *on_the_model(request),
    ]
    slump = request.slump.wanted
    return Proposal(specification, slump, request.materials, mixes, headline, remarks, request)


def target_in_words(specification: Specification, age: float | None) -> Message:
    return msg(
        "Target mean strength {when}, {basis}: {working}.",
        when=msg("at {age:g} days", age=age) if age else msg("at the age of the model's tests"),
        basis=specification.basis.title,
        working=specification.target.working,
    )


def on_the_model(request: Request) -> Iterator[Message]:
    model = request.model
    if count := sum(bool(trial.strengths) for trial in request.trials):
        yield msg("The model has learned from your trials ({count}).", count=count)
    if request.specification.basis != model.basis:
        template = N_("Strengths are the model's ({own}) × {factor:g}.")
        yield msg(template, own=model.basis.title, factor=request.factor)
    for category in model.categories:
        label = request.labels.get(category.name) or msg("As usual")
        title = quantity_named(category.name).title
        yield msg("{text}.", text=msg("{place}: {cause}", place=title, cause=label))
    if level := level_summary(model):
        yield level
    if request.chance is None:
        yield msg("No chance of success is given until you train on your own tests.")
    if request.air_factor < 1:
        template = N_(
            "Strengths are cut by {loss:.0%} for air that the tests lacked, by rule of thumb."
        )
        yield msg(template, loss=1 - request.air_factor)
    if request.conditions.keys() - {"age"}:
        yield msg("Designed for: {all}.", all=listed(request.conditions_in_words()))


def _on_ranking(request: Request) -> Iterator[Message]:
    def titles(key: str) -> str:
        return listed(quantity_named(name).title for name in request.lacking(key))

    materials = request.materials.values()
    if request.lacking("price") and any(each.price is not None for each in materials):
        yield msg(
            "Mixes are ranked by cement, for want of a price for: {all}.", all=titles("price")
        )
    elif request.lacking("price"):
        yield msg("Mixes are ranked by cement until you give your prices.")
    if request.lacking("co2") and any(each.co2 is not None for each in materials):
        yield msg("CO₂ is not shown, for want of a factor for: {all}.", all=titles("co2"))


def figures(mix: TrialMix) -> dict[str, str]:
    lines = {}
    if mix.cost is not None:
        lines[tr("Cost per m³")] = f"{mix.cost:.1f}"
    if mix.co2 is not None:
        lines[tr("CO₂ (kg/m³)")] = f"{mix.co2:.1f}"
    if mix.slump is not None:
        lines[tr("Estimated slump (mm)")] = f"{5 * round(mix.slump / 5)}"
    if mix.strength is not None and mix.lower is not None and mix.upper is not None:
        lines[tr("Estimated strength (MPa)")] = f"{mix.strength:.1f}"
        span = tr("{low:.1f} to {high:.1f}", low=mix.lower, high=mix.upper)
        lines[tr("90 % interval (MPa)")] = span
        if shows_psi():
            lines[tr("Estimated strength (psi)")] = f"{in_psi(mix.strength):,.0f}"
            span = tr("{low:,.0f} to {high:,.0f}", low=in_psi(mix.lower), high=in_psi(mix.upper))
            lines[tr("90 % interval (psi)")] = span
    if mix.chance is not None:
        template = N_("{chance:.0f} % or more") if mix.chance >= MOST_CHANCE else "{chance:.0f} %"
        lines[tr("Chance of reaching the target")] = tr(template, chance=mix.chance)
    return lines


def amounts(named: dict[str, float]) -> dict[str, str]:
    digits = {"water_binder": 3, "dose": 2}
    return {
        str(quantity_named(name).title_with_unit): f"{round(value, digits.get(name, 1)):g}"
        for name, value in named.items()
    }


def side_by_side(mixes: Sequence[TrialMix]) -> tuple[list[str], list[list[str]]]:
    """The titles of the lines, and the lines, with a cell for each mix."""
    parts = [(figures(mix), amounts(mix.masses), amounts(mix.ratios)) for mix in mixes]
    titles = list(
        dict.fromkeys(title for part in zip(*parts, strict=True) for each in part for title in each)
    )
    columns = [first | masses | ratios for first, masses, ratios in parts]
    return titles, [[column.get(title, "–") for column in columns] for title in titles]
