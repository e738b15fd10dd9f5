"""EN 206, conformity of compressive strength. fck is the grade, in MPa."""

import math

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.set_rule import PLAIN_MEAN
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.acceptance.standard import (
    GROUP,
    AcceptanceStandard,
    Criterion,
    LotResults,
    Working,
    deviations,
    lowest_mean_of_three,
    lowest_result,
    separate_groups,
)
from concrete_desktop.production.unchecked import EN_SET
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import STANDARD_CUBE, STANDARD_CYLINDER

_MARGIN = 4.0
_RESULTS_FOR_SIGMA = 35
_YEAR = 365
_LEAST_IN_A_MEAN = 15
_MOST_IN_A_MEAN = 35  # a mean of a whole year would hide a weak quarter
_SIGMAS = 1.48  # that a mean must be over fck
_MUCH_MORE = 1.37  # the upper 97.5 % point of s / σ, for 15 results


def judge(sample: LotResults) -> Working:
    fck = sample.grade
    formula = msg("fck − 4 = {fck:g} − 4", fck=fck)
    criteria = [lowest_result(sample, formula, fck - _MARGIN)]
    initial = _initial_count(sample)
    if initial and sample.count >= GROUP:
        formula = msg("fck + 4 = {fck:g} + 4", fck=fck)
        starts = separate_groups(max(initial, GROUP))
        criteria.append(lowest_mean_of_three(sample, starts, formula, fck + _MARGIN))
    if initial == sample.count:
        return Working(msg("Initial production"), criteria, has_enough=sample.count >= GROUP)
    rest = np.arange(initial, sample.count)
    for part in np.array_split(rest, math.ceil(len(rest) / _MOST_IN_A_MEAN)):
        criteria.append(_continuous(sample, range(part[0], part[-1] + 1)))
    method = msg("Continuous production")
    if initial:
        method = msg("Initial production for {n} results, then continuous production", n=initial)
    undated = msg("Results without a date are taken to lie within 12 months, in their order.")
    remarks = [undated] if np.isnan(sample.days).any() else []
    return Working(method, criteria, remarks=remarks + _on_the_scatter(sample, criteria[-1]))


def beyond_saving(sample: LotResults) -> Working:
    """A limit is not yet known if a pending result goes into its σ."""

    def is_sure(criterion: Criterion) -> bool:
        assert criterion.results is not None
        return len(criterion.results) <= GROUP or criterion.results.stop <= sample.pending[0]

    return judge(sample.with_pending_at()).unmet(is_sure)


def _on_the_scatter(sample: LotResults, latest: Criterion) -> list[Message]:
    """The next period takes its σ from these results too, but this one's rests on the earlier."""
    assert latest.results is not None
    sigma = (latest.first_figures[1] - sample.grade) / _SIGMAS
    own = float(deviations(sample.results[:1, latest.results.start : latest.results.stop])[0])
    words = N_(
        "The latest results scatter much more (s = {own:.2f}) than the σ that they are judged by."
    )
    return [msg(words, own=mpa(own).as_worked)] if own > _MUCH_MORE * sigma else []


def _initial_count(sample: LotResults) -> int:
    """The lot's results before the last point from which production stays continuous."""
    days = _all_days(sample)
    places = len(sample.earlier) + np.arange(sample.count)
    counts = places - np.searchsorted(days, days[places] - _YEAR)
    initial = int(np.flatnonzero(counts < _RESULTS_FOR_SIGMA).max(initial=-1)) + 1
    return initial if sample.count - initial >= _LEAST_IN_A_MEAN else sample.count


def _continuous(sample: LotResults, results: range) -> Criterion:
    days = _all_days(sample)
    start = len(sample.earlier) + results.start
    oldest = int(np.searchsorted(days, days[start] - _YEAR))
    earlier = sample.earlier[oldest:]
    own = sample.results[:, max(oldest - len(sample.earlier), 0) : results.start]
    before = np.hstack([np.broadcast_to(earlier, (len(own), len(earlier))), own])
    sigma = np.maximum(deviations(before), sample.settings.least_sigma)
    formula = msg(
        "fck + 1.48 σ = {fck:g} + 1.48 × {sigma:.2f} (σ of {count:,} results)",
        fck=sample.grade,
        sigma=sigma[0],
        count=before.shape[1],
    )
    means = sample.results[:, results.start : results.stop].mean(axis=1)
    name = msg("Mean of {count}", count=len(results))
    return Criterion(name, formula, means, sample.grade + _SIGMAS * sigma, results)


def _all_days(sample: LotResults) -> Floats:
    """One that is unknown is that of the result before it."""
    return np.fmax.accumulate(np.nan_to_num(np.append(sample.earlier_days, sample.days)))


EN_206 = AcceptanceStandard(
    "en206",
    "EN 206",
    (STANDARD_CUBE, STANDARD_CYLINDER),
    PLAIN_MEAN,
    lambda _: 1,
    judge,
    beyond_saving,
    unchecked_set_rule=EN_SET,
    own_settings=("least_sigma",),
)
