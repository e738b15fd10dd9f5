"""The book's three trials, the line through their strengths, and the model's opinion of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.allowances import specimen_factor
from concrete_desktop.mixing.book.calculation import (
    Calculation,
    WorkingStep,
    broken_limits,
    calculate,
)
from concrete_desktop.mixing.book.line import from_the_line, series_of
from concrete_desktop.mixing.entries import DEFAULTS, Entries, given
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.request import Request, read_request, read_slump
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix, trial_mix_of, with_opinion
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_SIDE_STEP = 0.05  # of W/B


@dataclass(frozen=True)
class BookProposal(Proposal):
    steps: list[WorkingStep]


def by_the_book(
    model: TrainedModel, entries: Entries, trials: Sequence[Trial] = (), progress: Progress = silent
) -> BookProposal:
    """The trials' strengths are on the model's specimen."""
    entries = DEFAULTS | dict(entries)
    entries = {**entries, "slump": f"{read_slump(model, entries):g}"}
    calculation = calculate(entries)
    steps = list(calculation.steps)
    specification = calculation.specification
    proportions = calculation.proportions
    ratios = [
        (msg("As calculated"), calculation.ratio),
        (msg("W/B − 0.05"), calculation.ratio - _SIDE_STEP),
        (msg("W/B + 0.05"), calculation.ratio + _SIDE_STEP),
    ]
    mixes = [
        trial_mix_of(n, proportions.masses(ratio), proportions.materials) for n, ratio in ratios
    ]
    steps.append(WorkingStep(msg("Trials"), _on_the_trials(calculation)))
    remarks = [*specification.remarks()]
    for name, ratio in ratios:
        if broken := broken_limits(ratio, proportions, specification):
            template = N_(
                "“{name}” is only for the line, and never for use. It does not keep: {all}."
            )
            remarks.insert(0, msg(template, name=name, all=listed(broken)))
    unsettled = None
    series = series_of(mixes, trials)
    if 0 < len(series) < len(mixes):
        remarks.append(msg("The line needs 28-day strengths at three water/binder ratios."))
    elif series:
        try:
            factor = specimen_factor(given(entries, "factor"), model.basis, STANDARD_CUBE, 0)
            mixes.insert(0, from_the_line(calculation, series, factor, steps))
        except InputError as error:
            unsettled = error.message
            steps.append(WorkingStep(msg("No mix is fixed yet"), unsettled))
    request = None
    try:
        request = read_request(model, entries, trials, progress)
        mixes = _with_opinions(mixes, request, remarks)
    except InputError as error:
        remarks.append(msg("The model gives no opinion. {why}", why=error.message))
    first = mixes[0]
    headline = unsettled or msg(
        "{name}, slump {slump:g} mm, by JGJ 55: W/B {ratio:.2f}, {binder:.0f} kg of binder "
        "and {water:.0f} kg of water",
        name=specification.name,
        slump=calculation.slump,
        ratio=first.ratios["water_binder"],
        binder=first.ratios["binder"],
        water=first.masses["water"],
    )
    remarks.append(wording.target_in_words(specification, 28))
    return BookProposal(
        specification,
        calculation.slump,
        proportions.materials,
        mixes,
        headline,
        remarks,
        request,
        steps,
    )


def _on_the_trials(calculation: Calculation) -> Message:
    return msg(
        "Cast three at the same water, with W/B {ratio:.2f} and 0.05 to each side (not "
        "checked against the printed standard).",
        ratio=calculation.ratio,
    )


def _with_opinions(
    mixes: list[TrialMix], request: Request, remarks: list[Message]
) -> list[TrialMix]:
    """Adds what there is to say about them to `remarks`."""
    model = request.model
    if unknown := [name for name in mixes[0].masses if name not in model.input_names]:
        titles = listed(quantity_named(name).title for name in unknown)
        raise InputError(msg("Its tests have none of: {all}.", all=titles))
    judged = []
    for mix in mixes:
        prediction = request.predict(request.values(as_mixes(mix.masses)))
        if reasons := model.why_outside(prediction, 0):
            template = N_("The model gives no opinion of “{name}”: {why}.")
            remarks.append(msg(template, name=mix.name, why=reasons[0]))
        opinion = mix if reasons else with_opinion(mix, request)
        # Without slumps of the lab's own, an estimate would only repeat the book's table.
        judged.append(opinion if request.slump.model.count else replace(opinion, slump=None))
    remarks.append(msg("The estimates are the model's opinion, and no part of the calculation."))
    remarks += wording.on_the_model(request)
    return judged
