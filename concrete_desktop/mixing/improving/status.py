"""Where a mix of the production ledger stands: its masses, today's level, its σ and its target."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.mixing import target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.display import figure, mpa
from concrete_desktop.quantities.grade import is_in_psi
from concrete_desktop.quantities.units import MPA

_LEAST_DEGREES_OF_FREEDOM = 9  # behind a σ
_RECENT_DAYS = 91  # of results
_YEAR = 365
_LATEST_POURS = 5  # whose median masses are the mix's
_SAFETY_FACTOR = 1.25
_TOO_HIGH = 1.5  # times the mix's median. A result that is too low always counts
_SAME_CEMENT = 0.025
_LEAST_SIGMA = 3.0  # MPa, as EN 206 counts it


@dataclass(frozen=True)
class MixStatus:
    """Strengths are in MPa."""

    grade: str
    grade_strength: float
    inputs: dict[str, float]  # of the model, with the grade's age
    by_model: float  # its mean if cast today
    forecast: float  # the same, allowing for a change in some mixes alone
    recent_mean: float  # since the last change, as if of today's masses. NaN without results
    recent_count: int
    sigma: float
    degrees_of_freedom: int
    count_as_now: int  # of the recent results, those with about today's cement
    slips: list[str]  # the pours whose results are too high to be believed

    @property
    def level(self) -> float:
        return float(np.fmin(self.forecast, self.recent_mean))

    @property
    def is_in_psi(self) -> bool:
        return is_in_psi(self.grade)

    def level_in_words(self) -> Message:
        if not self.recent_count:
            template = N_("It has no recent result, so today's mean is the model's: {level:.1f}.")
            return msg(template, level=mpa(self.level))
        return msg(
            "Today's mean is the lower of two figures, and so {level:.1f}. The recent results "
            "({count}), brought to today's masses, give {recent:.1f}. The model, which counts "
            "early results too, gives {model:.1f}.",
            level=mpa(self.level),
            count=self.recent_count,
            recent=mpa(self.recent_mean),
            model=mpa(self.forecast),
        )

    def target_for(self, risk: float, standard: str) -> target.TargetMean:
        """`risk` is the % of results under the grade. A standard's own target is never undercut."""
        from scipy.special import stdtrit  # which the window opens without

        spread = np.sqrt(1 + 1 / max(self.recent_count, 3))  # the level is in doubt too
        factor = float(stdtrit(self.degrees_of_freedom, 1 - risk / 100) * spread)
        mean = target.rounded(self.grade_strength + factor * self.sigma, in_psi=self.is_in_psi)
        by_rule = self._by_rule(standard)
        working = msg(
            "For at most {risk:g} % of results under the grade, the mean must be {grade} + "
            "{factor:.2f} × {sigma} = {mean:.1f}. The standard's target is: {rule}. The "
            "higher counts.",
            risk=risk,
            grade=figure(self.grade_strength, MPA, ".4r"),
            factor=factor,
            sigma=figure(self.sigma, MPA, ".2f"),
            mean=mpa(mean),
            rule=by_rule.working,
        )
        return target.TargetMean(max(mean, by_rule.mean), working)

    def _by_rule(self, standard: str) -> target.TargetMean:
        sigma = round(self.sigma, 2)
        if standard == "aci318":
            tests = self.degrees_of_freedom + 1
            return target.by_aci_301(self.grade_strength, sigma, tests, in_psi=self.is_in_psi)
        if standard == "en206":
            return target.by_en_206(self.grade_strength, max(sigma, _LEAST_SIGMA))
        return target.by_jgj_55(self.grade_strength, sigma)


def cautiously(factors: Floats) -> Floats:
    """Of what the model says that a change of masses does, less of a gain and more of a loss."""
    gains = factors - 1
    return 1 + gains * np.where(gains < 0, _SAFETY_FACTOR, 1 / _SAFETY_FACTOR)


def mixes_with_results(pours: Pours) -> list[str]:
    codes = np.unique(pours.mixes.codes[pours.final(pours.has_result)])
    return sorted(pours.mixes.names[code] for code in codes.tolist())


def status_of(review: Review, model: TrainedModel, mix: str) -> MixStatus:
    pours = review.pours
    pours.check_dated()
    order = pours.in_casting_order
    members = order[pours.mixes.codes[order] == pours.mixes.names.index(mix)]
    members = members[pours.days[members] > pours.latest_day - _YEAR]
    values = _inputs(pours, members, model)
    is_whole = ~np.isnan(values).any(axis=1)
    if not is_whole.any():
        raise InputError(msg("No pour of this mix in the past year has all its masses."))
    last = int(members[-1])
    _check_grade(pours, members)
    latest = np.median(values[is_whole][-_LATEST_POURS:], axis=0)
    inputs = {
        name: round(value, 1) if name in INGREDIENTS else value
        for name, value in zip(model.input_names, latest.tolist(), strict=True)
    }
    by_model = float(model.estimate(np.array([list(inputs.values())]))[0])
    results = pours.final(pours.results)[members]
    is_slip = results > _TOO_HIGH * np.nanmedian(np.append(results, by_model))
    results = np.where(is_slip, np.nan, results)
    changes = _changes(review, mix)
    sigma, degrees_of_freedom = _sigma(
        results, np.searchsorted(changes, pours.days[members], side="right")
    )
    since = max([*changes, pours.latest_day - pours.grade_ages[last] - _RECENT_DAYS])
    is_recent = is_whole & ~np.isnan(results) & (pours.days[members] >= since)
    mean = np.nan
    if is_recent.any():
        mean = float(
            np.mean(results[is_recent] * cautiously(by_model / model.estimate(values[is_recent])))
        )
    grade = float(pours.grade_strengths[last])
    cements = values[is_recent, model.input_names.index("cement")]
    return MixStatus(
        pours.grade_of(last),
        grade,
        inputs,
        by_model,
        by_model * float(review.factors[last]),
        mean,
        int(is_recent.sum()),
        sigma,
        degrees_of_freedom,
        int(np.sum(np.abs(cements / inputs["cement"] - 1) <= _SAME_CEMENT)),
        [pours.name_of(pour) for pour in members[is_slip].tolist()],
    )


def _inputs(pours: Pours, members: Ints, model: TrainedModel) -> Floats:
    """Pours by the model's inputs, at the grade's age."""
    values = pours.dataset.matrix(model.input_names)[pours.first_tests[members]]
    for column, name in enumerate(model.input_names):
        if name == "age":
            values[:, column] = pours.grade_ages[members]
        elif name in model.preprocessor.fills:
            values[:, column] = np.nan_to_num(values[:, column], nan=model.preprocessor.fills[name])
    return values


def _check_grade(pours: Pours, members: Ints) -> None:
    strengths = pours.grade_strengths[members]
    if np.isnan(strengths[-1]):
        last = members[-1]
        obstacle = pours.grades[pours.grade_codes[last]].obstacle if pours.grade_of(last) else None
        raise InputError(obstacle or msg("The design grade is not given."))
    if len(np.unique(strengths[~np.isnan(strengths)])) > 1:
        raise InputError(
            msg("This mix has been poured for several grades. Give each its own mix code.")
        )


def _changes(review: Review, mix: str) -> list[float]:
    """The days from which its level has been another."""
    alarms = [
        each for each in review.watch.alarms if each.mix in (None, mix) and not each.has_faded
    ]
    return sorted({*(each.began for each in alarms), *review.pours.settings.baselines})


def _sigma(results: Floats, periods: Ints) -> tuple[float, int]:
    """About each period's own mean, so that a known change is not taken for scatter."""
    known = ~np.isnan(results)
    groups = [results[known & (periods == period)] for period in np.unique(periods[known])]
    degrees_of_freedom = sum(len(group) - 1 for group in groups)
    if degrees_of_freedom < _LEAST_DEGREES_OF_FREEDOM:
        raise InputError(msg("This mix needs ten results in the past year, to tell its scatter."))
    squares = sum(float(np.sum((group - group.mean()) ** 2)) for group in groups)
    return float(np.sqrt(squares / degrees_of_freedom)), degrees_of_freedom
