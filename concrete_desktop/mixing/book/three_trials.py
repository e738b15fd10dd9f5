"""The book's three trials, the line through their strengths, and the model's opinion of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from concrete_desktop.messages import InputError, Message, listed, msg
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.allowances import specimen_factor
from concrete_desktop.mixing.book.calculation import (
    Calculation,
    Step,
    broken_limits,
    calculate,
    within_limits,
)
from concrete_desktop.mixing.entries import DEFAULTS, Entries, given
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.request import Request, read_request, read_slump
from concrete_desktop.mixing.slump import TOLERANCE
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix, weighed_out, with_opinion
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import derive
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_SIDE_STEP = 0.05  # of W/B
_SAME_WATER = 3.0  # kg/m³
_SAME_SHARE = 1.0  # % of the binder
_PAST_THE_TRIALS = 0.02  # of W/B, that the line is followed


@dataclass(frozen=True)
class BookProposal(Proposal):
    steps: list[Step]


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
        weighed_out(n, proportions.masses(ratio), proportions.materials) for n, ratio in ratios
    ]
    steps.append(Step(msg("Trials"), _on_the_trials(calculation, ratios)))
    remarks = [*specification.remarks()]
    unsettled = None
    if series := _series(calculation, trials):
        try:
            factor = specimen_factor(given(entries, "factor"), model.basis, STANDARD_CUBE, 0)
            mixes.insert(0, _from_the_line(calculation, series, factor, steps))
        except InputError as error:
            unsettled = error.message
            steps.append(Step(msg("No mix is fixed yet"), unsettled))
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


def _on_the_trials(calculation: Calculation, ratios: list[tuple[Message, float]]) -> Message:
    broken = [
        name
        for name, ratio in ratios
        if broken_limits(ratio, calculation.proportions, calculation.specification)
    ]
    template = " Only for the line, because it breaks a limit: {all}."
    return msg(
        "Cast three at the same water, with W/B {ratio:.2f} and 0.05 to each side (not checked "
        "against the printed standard).{more}",
        ratio=calculation.ratio,
        more=msg(template, all=listed(broken)) if broken else "",
    )


def _series(calculation: Calculation, trials: Sequence[Trial]) -> list[Trial]:
    """The trials with a 28-day strength that were cast with the calculation's water and binder."""
    wanted = as_mixes(calculation.masses)
    tolerances = {"water": _SAME_WATER, "substitution": _SAME_SHARE, "fly_ash_share": _SAME_SHARE}

    def is_alike(trial: Trial) -> bool:
        mix = as_mixes(trial.masses)
        gaps = {name: abs(derive(name, mix) - derive(name, wanted))[0] for name in tolerances}
        return all(gaps[name] <= most for name, most in tolerances.items())

    return [trial for trial in trials if 28 in trial.strengths and is_alike(trial)]


def _from_the_line(
    calculation: Calculation, series: list[Trial], factor: float, steps: list[Step]
) -> TrialMix:
    ratios = derive("water_binder", as_mixes(*(trial.masses for trial in series)))
    if len(np.unique(ratios.round(2))) < 3:
        raise InputError(msg("The line needs 28-day strengths at three water/binder ratios."))
    strengths = [factor * trial.strengths[28] for trial in series]
    slope, intercept = np.polyfit(1 / ratios, strengths, 1)
    if slope <= 0:
        raise InputError(
            msg("The trials do not gain strength with more binder. Check them, or cast again.")
        )
    mean = calculation.specification.target.mean
    needed = max((mean - intercept) / slope, 1e-9)  # B/W
    if 1 / needed < ratios.min() - _PAST_THE_TRIALS:
        template = (
            "The trials are too weak: the target lies beyond them, near W/B {ratio:.2f}. "
            "Cast richer ones, as “What to cast next” proposes."
        )
        raise InputError(msg(template, ratio=1 / needed))
    ratio = math.floor(100 * min(1 / needed, ratios.max() + 0.005) + 1e-9) / 100
    working = msg(
        "Through {count} trials, f = {slope:.2f} B/W {intercept:+.2f}. Within the trials, it "
        "reaches {mean:g} MPa up to W/B {ratio:.2f}",
        count=len(series),
        slope=slope,
        intercept=intercept,
        mean=mean,
        ratio=ratio,
    )
    steps.append(Step(msg("Line of strength against B/W"), working))
    proportions = calculation.proportions
    ratio = within_limits(ratio, proportions, calculation.specification, steps)
    slumps = [trial.slump for trial in series if trial.slump is not None]
    if slumps and abs(np.mean(slumps) - calculation.slump) > TOLERANCE:
        template = (
            "The trials slumped {found:.0f} mm on average, and not {wanted:g}. Correct the water "
            "reduction or the dose, and cast again."
        )
        raise InputError(msg(template, found=np.mean(slumps), wanted=calculation.slump))
    return weighed_out(msg("From the trials"), proportions.masses(ratio), proportions.materials)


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
            template = "The model gives no opinion of “{name}”: {why}."
            remarks.append(msg(template, name=mix.name, why=reasons[0]))
        opinion = mix if reasons else with_opinion(mix, request)
        # Without slumps of the lab's own, an estimate would only repeat the book's table.
        judged.append(opinion if request.slump.model.count else replace(opinion, slump=None))
    remarks.append(msg("The estimates are the model's opinion, and no part of the calculation."))
    remarks += wording.on_the_model(request)
    return judged
