"""What there is to say about the mixes for a request: warnings, notes and the working."""

from collections.abc import Iterator

from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.mixing.allowances import entrained_air
from concrete_desktop.mixing.amounts import length
from concrete_desktop.mixing.request import Request
from concrete_desktop.mixing.specification import Specification
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix
from concrete_desktop.models.summaries import level_summary
from concrete_desktop.quantities.catalogue import EXTRA_PREFIX, quantity_named

TRIAL_ONLY = msg(
    "These are trial mixes: batch one, and test its slump and strength, before any use."
)
ON_TRIALS_ALONE = msg(
    "Your trials lie outside the model's tests or its intervals, so the design now keeps near "
    "the trials alone."
)

_NOTABLE_AIR = 0.5  # %


def proposal(request: Request, mixes: list[TrialMix], headline: Message) -> Proposal:
    specification = request.specification
    slumps = request.slump.model
    return Proposal(
        specification,
        request.slump.wanted,
        request.materials,
        mixes,
        headline,
        failure=None,
        warnings=[
            *specification.warnings(),
            *_on_air_taken_as_tested(request),
            *slumps.warnings(),
            *_not_weighed(request),
            *_lacking(request),
        ],
        notes=[*_notes(request)],
        working=[
            target_in_words(specification, request.conditions.get("age")),
            *specification.exposure.working(),
            *slumps.working(),
            *on_the_model(request),
        ],
        request=request,
    )


def request_in_words(specification: Specification, slump: float) -> Message:
    return msg("{name}, slump {slump:.3r}", name=specification.name, slump=length(slump))


def age_in_words(age: float | None) -> Message:
    return msg("at {age:g} days", age=age) if age else msg("at the age of the model's tests")


def target_in_words(specification: Specification, age: float | None) -> Message:
    return msg(
        "Target mean strength {when}, {basis}: {working}.",
        when=age_in_words(age),
        basis=specification.basis.title,
        working=specification.target.working,
    )


def on_the_model(request: Request) -> Iterator[Message]:
    model = request.model
    if count := sum(bool(trial.strengths) for trial in request.trials):
        yield msg("Your trials ({count}) are taken into account.", count=count)
    if request.specification.basis != model.basis:
        template = N_("Strengths are the model's ({own}) × {factor:g}.")
        yield msg(template, own=model.basis.title, factor=request.factor)
    for category in model.categories:
        label = request.labels.get(category.name) or msg("As usual")
        title = quantity_named(category.name).title
        yield msg("{text}.", text=msg("{place}: {cause}", place=title, cause=label))
    if level := level_summary(model):
        yield level
    if request.air_factor < 1:
        template = N_(
            "Strengths are cut by {loss:.0%} for air that the tests lacked, by rule of thumb."
        )
        yield msg(template, loss=1 - request.air_factor)
    if request.conditions.keys() - {"age"}:
        yield msg("Designed for: {all}.", all=listed(request.conditions_in_words()))


def _on_air_taken_as_tested(request: Request) -> Iterator[Message]:
    """Light aggregates leave the same room as air does, and spare the design its cut."""
    uncut = entrained_air(request.air, 0) - entrained_air(request.air, request.tested_air)
    if uncut >= _NOTABLE_AIR:
        yield msg(
            "The tests are taken to hold {air:.1f} % of air, the room that their masses leave at "
            "these densities. If you measured less, this mix is weaker than estimated: give your "
            "materials' own densities.",
            air=request.tested_air,
        )


def _not_weighed(request: Request) -> Iterator[Message]:
    """A user's own input may be an admixture, without which the mix would be another."""
    own = [
        f"{quantity_named(name).title} {quantity_named(name).amount(value)}"
        for name, value in request.conditions.items()
        if name.startswith(EXTRA_PREFIX) and value
    ]
    if own:
        yield msg(
            "The strength assumes {inputs}. If that is a material, it is not in these masses, "
            "and you must add it to the batch.",
            inputs=listed(own),
        )


def _lacking(request: Request) -> Iterator[Message]:
    """Where some prices or CO₂ factors are given, and others are not."""
    for key, template in (
        ("price", N_("Mixes are ranked by cement, for want of a price for: {all}.")),
        ("co2", N_("CO₂ is not shown, for want of a factor for: {all}.")),
    ):
        if request.lacking(key) and _has_any(request, key):
            titles = (quantity_named(name).title for name in request.lacking(key))
            yield msg(template, all=listed(titles))


def _notes(request: Request) -> Iterator[Message]:
    if request.rests_on_trials_alone:
        yield ON_TRIALS_ALONE
    if request.chance is None:
        yield msg("No chance of success is given until you train on your own tests.")
    if not _has_any(request, "price"):
        yield msg("Mixes are ranked by cement until you give your prices.")


def _has_any(request: Request, key: str) -> bool:
    return any(vars(each)[key] is not None for each in request.materials.values())
