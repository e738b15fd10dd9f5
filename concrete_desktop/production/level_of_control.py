"""Each mix's scatter, its margin over the target strength, and the quality of its testing."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.acceptance.gbt50107 import GBT_50107
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.production.strength_units import figure, in_unit
from concrete_desktop.production.unchecked import LEVEL_OF_CONTROL, UncheckedRule
from concrete_desktop.quantities.units import MPA, PSI, Unit

LEAST_FOR_SIGMA = 10
RESULTS_TO_RATE = 30
QUARTER = 91  # days, over which a plant's σ is taken

_YEAR = 365
_TARGET_DEVIATIONS = 1.645
_RANGE_FACTORS = {2: 1.128, 3: 1.693, 4: 2.059, 5: 2.326, 6: 2.534}  # d2, by specimens in a set
_LEAST_SETS = 10
_CLASS_WIDTHS = {MPA: 1, PSI: 100}
# ACI 214R, up to this variation in %.
_RATINGS = {3: N_("excellent"), 4: N_("very good"), 5: N_("good")}


@dataclass(frozen=True)
class MixControl:
    """In MPa. What too few results cannot tell is NaN."""

    mix: str
    grade: str
    grade_strength: float
    age: float
    results: Floats
    sigma: float
    target: float  # the grade + 1.645 σ
    most_sigma: float  # by GB 50164
    within_test: float  # the coefficient of variation, in %

    @property
    def mean(self) -> float:
        return float(self.results.mean())

    @property
    def margin(self) -> float:
        return self.mean - self.target

    @property
    def is_over_its_sigma(self) -> bool:
        return round(self.sigma, 2) > self.most_sigma

    def histogram(self, unit: Unit) -> tuple[Floats, Floats]:
        """The middle of each class, in `unit`, and the number of results in it."""
        width = _CLASS_WIDTHS[unit]
        classes = np.floor(in_unit(self.results, unit) / width).astype(np.int64)
        counts = np.bincount(classes - classes.min(), minlength=2)
        return (classes.min() + 0.5 + np.arange(len(counts))) * width, counts.astype(float)

    def sigma_rating(self, unit: Unit) -> Message | None:
        if np.isnan(self.most_sigma):
            return None
        # σ has one digit more than a result, and so must a limit that is converted.
        most = figure(self.most_sigma, unit, int(unit != MPA))
        return msg(N_("OVER {most}") if self.is_over_its_sigma else N_("within {most}"), most=most)

    def testing_rating(self) -> Message | None:
        if np.isnan(self.within_test):
            return None
        ratings = (words for most, words in _RATINGS.items() if round(self.within_test, 1) <= most)
        rating = next(ratings, N_("less than good"))
        return msg(rating)


def spans_of(review: Review) -> list[tuple[Message, float]]:
    """Periods to look at, each with its first day. Figures from before a change would mislead."""
    whole = msg("The whole ledger"), -np.inf
    if not review.pours.is_dated:
        return [whole]
    latest = review.pours.latest_day - review.pours.settings.age
    quarter = latest - QUARTER
    year = latest - _YEAR
    spans = [
        (msg("Three months of results, cast from {day}", day=date_of(quarter)), quarter),
        (msg("A year of results, cast from {day}", day=date_of(year)), year),
        whole,
    ]
    changes = [each.began for each in review.watch.alarms if not each.has_faded]
    if (change := max([*changes, *review.pours.settings.baselines], default=-np.inf)) > quarter:
        spans.insert(0, (msg("Since the change of {day}", day=date_of(change)), change))
    return spans


def level_of_control(pours: Pours, first_day: float, last_day: float = np.inf) -> list[MixControl]:
    """From the lowest grade up."""
    is_counted = pours.final(pours.has_result)
    is_counted = is_counted & ~((pours.days < first_day) | (pours.days > last_day))
    mixes = np.unique(pours.mixes.codes[is_counted]).tolist()
    members = [np.flatnonzero(is_counted & (pours.mixes.codes == mix)) for mix in mixes]
    members.sort(key=lambda own: (pours.grade_codes[own[0]], pours.mix_of(own[0])))
    return [_of_a_mix(pours, own) for own in members]


def unchecked_rules(mixes: list[MixControl]) -> list[UncheckedRule]:
    """Those that their ratings rest on."""
    return [LEVEL_OF_CONTROL] if any(not np.isnan(each.most_sigma) for each in mixes) else []


def _of_a_mix(pours: Pours, members: Ints) -> MixControl:
    column = pours.final_columns[members[0]]
    results = pours.results[members, column]
    grade = float(pours.grade_strengths[members[0]])
    sigma = float(results.std(ddof=1)) if len(results) >= LEAST_FOR_SIGMA else np.nan
    is_rated = len(results) >= RESULTS_TO_RATE and pours.standard is GBT_50107
    return MixControl(
        pours.mix_of(members[0]),
        pours.grade_of(members[0]),
        grade,
        float(pours.ages[column]),
        results,
        sigma,
        grade + _TARGET_DEVIATIONS * sigma,
        most_sigma(grade) if is_rated and not np.isnan(grade) else np.nan,
        _within_test(pours.singles[members, column]),
    )


def most_sigma(grade: float) -> float:
    """For a plant, by GB 50164."""
    return 3.0 if grade < 20 else 3.5 if grade <= 40 else 4.0


def _within_test(singles: Floats) -> float:
    counts = (~np.isnan(singles)).sum(axis=1)
    is_set = np.isin(counts, list(_RANGE_FACTORS))
    if is_set.sum() < _LEAST_SETS:
        return np.nan
    sets = singles[is_set]
    ranges = np.nanmax(sets, axis=1) - np.nanmin(sets, axis=1)
    factors = [_RANGE_FACTORS[count] for count in counts[is_set].tolist()]
    return float(100 * np.mean(ranges / factors) / np.nanmean(sets))
