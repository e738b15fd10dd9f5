"""The book's three trials, the line through their strengths, and the model's estimates of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.mixing import remarks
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
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix, trial_mix_of, with_estimates
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.explain.reasons import why_outside
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import USUAL_AGE, quantity_named
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_SIDE_STEP = 0.05  # of W/B


@dataclass(frozen=True)
class BookProposal(Proposal):
    steps: list[WorkingStep]

    is_by_a_model = False

    @property
    def age(self) -> float:
        return USUAL_AGE


def by_the_book(
    model: TrainedModel, entries: Entries, trials: Sequence[Trial] = (), progress: Progress = silent
) -> BookProposal:
    """The trials' strengths are on the model's specimen."""
    entries = DEFAULTS | dict(entries)
    entries["slump"] = f"{read_slump(model, entries):g}"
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
    warnings = [*_not_for_use(ratios, calculation), *specification.warnings()]
    warnings += calculation.warnings()
    notes = []
    failure = None
    series = series_of(mixes, trials)
    if 0 < len(series) < len(mixes):
        notes.append(msg("The line needs 28-day strengths at three water/binder ratios."))
    elif series:
        try:
            factor = specimen_factor(given(entries, "factor"), model.basis, STANDARD_CUBE, 0)
            mixes.insert(0, from_the_line(calculation, series, factor, steps))
        except InputError as error:
            failure = error.message
            steps.append(WorkingStep(msg("No mix is fixed yet"), failure))
    working = [remarks.target_in_words(specification, USUAL_AGE), *specification.exposure.working()]
    request = None
    try:
        request = read_request(model, entries, trials, progress)
        mixes, gaps = _estimated(mixes, request)
        notes += gaps
        working.append(
            msg("The estimates are the model's opinion, and no part of the calculation.")
        )
        working += remarks.on_the_model(request)
    except InputError as error:
        notes.append(msg("The model gives no opinion. {why}", why=error.message))
    asked = remarks.request_in_words(specification, calculation.slump)
    return BookProposal(
        specification,
        calculation.slump,
        proportions.materials,
        mixes,
        msg("{request}, by JGJ 55", request=asked),
        failure,
        warnings,
        notes,
        working,
        request,
        steps,
    )


def _not_for_use(
    ratios: list[tuple[Message, float]], calculation: Calculation
) -> Iterator[Message]:
    for name, ratio in ratios:
        if broken := broken_limits(ratio, calculation.proportions, calculation.specification):
            template = N_(
                "“{name}” is only for the line, and never for use. It does not keep: {all}."
            )
            yield msg(template, name=name, all=listed(broken))


def _on_the_trials(calculation: Calculation) -> Message:
    return msg(
        "Cast three at the same water, with W/B {ratio:.2f} and 0.05 to each side (not "
        "checked against the printed standard).",
        ratio=calculation.ratio,
    )


def _estimated(mixes: list[TrialMix], request: Request) -> tuple[list[TrialMix], list[Message]]:
    """The mixes with the model's estimates, and why some of them have none."""
    model = request.model
    if unknown := [name for name in mixes[0].masses if name not in model.input_names]:
        titles = listed(quantity_named(name).title for name in unknown)
        raise InputError(msg("Its tests have none of: {all}.", all=titles))
    together = request.with_slump(as_mixes(*(mix.masses for mix in mixes)))
    prediction = request.predict(request.values(together))
    judged = []
    names_by_reason: dict[str, list[Message]] = {}
    for row, mix in enumerate(mixes):
        if reasons := why_outside(model, prediction, row):
            names_by_reason.setdefault(str(reasons[0]), []).append(mix.name)
            judged.append(mix)
            continue
        estimated = with_estimates(mix, request, prediction, together["slump"], row)
        # Without slumps of the lab's own, an estimate would only repeat the book's table.
        judged.append(estimated if request.slump.model.count else replace(estimated, slump=None))
    template = N_("The model gives no opinion of “{name}”: {why}.")
    gaps = [msg(template, name=listed(names), why=why) for why, names in names_by_reason.items()]
    return judged, gaps
