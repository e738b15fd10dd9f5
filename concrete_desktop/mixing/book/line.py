"""The line of strength against B/W through the book's three trials, which fixes the mix."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.mixing.amounts import length
from concrete_desktop.mixing.book.calculation import (
    Calculation,
    Proportions,
    WorkingStep,
    within_limits,
)
from concrete_desktop.mixing.limits import Mixes, as_mixes
from concrete_desktop.mixing.slump import TOLERANCE
from concrete_desktop.mixing.trial_mix import TrialMix, trial_mix_of
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.quantities.derived import SUBSTITUTES, derive
from concrete_desktop.quantities.display import mpa

_SAME_BINDER = 0.02  # of the cement, by which each part of it may have been weighed otherwise
_PAST_THE_TRIALS = 0.02  # of W/B, that the line is followed
_MOST_MISS = 0.08  # of a trial's strength, from the line
_STEEPEST = 2.5  # % of strength for 1 % of B/W. The book's own formula gives about 1.1
_MOST_SPREAD = {"water": 10.0, "dose": 0.5, "sand_ratio": 4.0}


def series_of(mixes: Sequence[TrialMix], trials: Sequence[Trial]) -> list[Trial]:
    """For each mix, the latest trial of its binder that has a 28-day strength."""

    def is_of(trial: Trial, mix: TrialMix) -> bool:
        gaps = (trial.masses.get(n, 0) - mix.masses.get(n, 0) for n in ("cement", *SUBSTITUTES))
        return max(map(abs, gaps)) <= _SAME_BINDER * mix.masses["cement"]

    tested = [trial for trial in reversed(trials) if 28 in trial.strengths]
    found = (next((trial for trial in tested if is_of(trial, mix)), None) for mix in mixes)
    return [trial for trial in found if trial]


def from_the_line(
    calculation: Calculation, series: list[Trial], factor: float, steps: list[WorkingStep]
) -> TrialMix:
    """With the water, the dose and the sand ratio as they were cast. Adds its own `steps`."""
    cast = as_mixes(*(trial.masses for trial in series))
    proportions = _as_cast(calculation.proportions, cast)
    ratios = derive("water_binder", cast)
    slope, intercept = _line(ratios, factor * np.array([each.strengths[28] for each in series]))
    mean = calculation.specification.target.mean
    highest = 1 / max((mean - intercept) / slope, 1e-9)
    if highest < ratios.min() - _PAST_THE_TRIALS:
        template = N_(
            "The trials are too weak: the target lies beyond them, near W/B {ratio:.2f}. Cast "
            "richer ones, as “What to cast next” proposes."
        )
        raise InputError(msg(template, ratio=highest))
    slumps = [trial.slump for trial in series if trial.slump is not None]
    if slumps and abs(np.mean(slumps) - calculation.slump) > TOLERANCE:
        template = N_(
            "The trials slumped {found:.2r} on average, and not {wanted:.3r}. Correct the water "
            "reduction or the dose, and cast again."
        )
        raise InputError(
            msg(template, found=length(float(np.mean(slumps))), wanted=length(calculation.slump))
        )
    ratio = math.floor(100 * min(highest, ratios.max() + 0.005) + 1e-9) / 100
    working = msg(
        "Through {count} trials, f = {slope:.2f} B/W {intercept:+.2f}. Within the trials, it "
        "reaches {mean:.1f} up to W/B {ratio:.2f}",
        count=len(series),
        slope=slope,
        intercept=intercept,
        mean=mpa(mean).as_worked,
        ratio=ratio,
    )
    steps.append(WorkingStep(msg("Line of strength against B/W"), working))
    ratio = within_limits(ratio, proportions, calculation.specification, steps)
    return trial_mix_of(msg("From the trials"), proportions.masses(ratio), proportions.materials)


def _as_cast(calculated: Proportions, cast: Mixes) -> Proportions:
    values = {name: derive(name, cast) for name in _MOST_SPREAD}
    has_new_admixture = values["dose"].any() and "dose" not in calculated.shares
    if has_new_admixture or any(np.ptp(values[n]) > most for n, most in _MOST_SPREAD.items()):
        cause = N_(
            "The trials differ too much in water, admixture or sand for one line. Use Design, "
            "which allows for that."
        )
        raise InputError(msg(cause))
    dose = {"dose": round(float(values["dose"].mean()), 2)} if "dose" in calculated.shares else {}
    return replace(
        calculated,
        water=float(round(values["water"].mean())),
        shares=calculated.shares | dose,
        sand_ratio=float(round(values["sand_ratio"].mean())),
    )


def _line(ratios: Floats, strengths: Floats) -> tuple[float, float]:
    """Its slope and its intercept. Among three results, one slip would decide the mix."""
    slope, intercept = map(float, np.polyfit(1 / ratios, strengths, 1))
    if slope <= 0:
        cause = N_("The trials do not gain strength with more binder. Check them, or cast again.")
        raise InputError(msg(cause))
    misses = np.abs(slope / ratios + intercept - strengths) / strengths
    if misses.max() > _MOST_MISS or slope * np.mean(1 / ratios) / strengths.mean() > _STEEPEST:
        raise InputError(
            msg("The three strengths lie on no likely line. Check them, or cast again.")
        )
    return slope, intercept
