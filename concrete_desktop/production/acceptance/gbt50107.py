"""GB/T 50107-2010. k is the grade, m the mean and s the deviation, all in MPa."""

import math
from dataclasses import replace

import numpy as np

from concrete_desktop.datasets.set_rule import GBT_50081
from concrete_desktop.messages import N_, msg
from concrete_desktop.production.acceptance.standard import (
    BEYOND_ANY_RESULT,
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
from concrete_desktop.production.unchecked import KNOWN_SIGMA
from concrete_desktop.quantities.specimen import HIGH_STRENGTH_MPA, STANDARD_CUBE

_LEAST_DEVIATION = 2.5
# From so many results: λ1 of the mean, and λ2 of the lowest.
_LAMBDAS = {10: (1.15, 0.90), 15: (1.05, 0.85), 20: (0.95, 0.85)}
_RESULTS_FOR_SIGMA = 45
_ROUNDING_OF_S = 0.02  # MPa: more than rounding s can move a limit by, to both sides
_DAYS_FOR_SIGMA = (60, 90)


def judge(sample: LotResults) -> Working:
    remarks = []
    if known := _known_sigma(sample):
        return _with_known_sigma(sample, *known)
    if sample.settings.has_known_sigma:
        words = N_(
            "The method for a known σ is not used. It needs three results, and 45 earlier ones "
            "over the 60 to 90 days before the lot."
        )
        remarks.append(msg(words))
    if sample.count < min(_LAMBDAS):
        method = msg("Non-statistical method, for under 10 results")
        return Working(method, _non_statistical(sample), remarks=remarks)
    return Working(msg("Statistical method, σ unknown"), _statistical(sample), remarks=remarks)


def beyond_saving(sample: LotResults) -> Working:
    """A pending set may prove void, so the lot must fail at every count that it can come to."""
    pending = sample.pending
    working = _unmet_at_best(sample, pending[0])
    for count in range(1, len(pending) + 1) if working.criteria else ():
        if not _unmet_at_best(sample.without(pending[:count]), pending[0]).criteria:
            return replace(working, criteria=[])
    return working


def _unmet_at_best(sample: LotResults, first_pending: int) -> Working:
    if known := _known_sigma(sample):
        working = _with_known_sigma(sample.with_pending_at(), *known)
        # A void set would shift the groups that follow it.
        settled = sample.without(np.arange(first_pending - first_pending % GROUP, sample.count))
        means = _with_known_sigma(settled, *known).criteria[:1] if settled.count else []
        return replace(working, criteria=means + working.criteria[1:]).unmet()
    working = judge(sample.with_pending_at(_best_result(sample)))
    if not len(sample.pending):
        return working.unmet()
    mean, lowest = working.criteria
    found, required = mean.first_figures
    best_mean = replace(mean, name=msg("Mean, at its best"))
    criteria = [best_mean, lowest] if found < required - _ROUNDING_OF_S else [lowest]
    return replace(working, criteria=criteria).unmet()


def _best_result(sample: LotResults) -> float:
    """The one that, as every pending result, puts the mean furthest over its limit.

    With them d over the others' mean, m rises by `share` × d, and s² is `least` + `growth` × d².
    A very high result can therefore raise the limit by more than it raises the mean.
    """
    count = sample.count
    if count < min(_LAMBDAS) or not len(sample.pending):
        return BEYOND_ANY_RESULT
    tested = sample.without(sample.pending).results[0]
    share = len(sample.pending) / count
    least = tested.var() * len(tested) / (count - 1)
    growth = share * len(tested) / (count - 1)
    excess = _lambdas(count)[0] ** 2 * growth - share**2
    if excess <= 0:
        return BEYOND_ANY_RESULT
    at_the_peak = share * math.sqrt(least / (growth * excess))
    at_the_floor = math.sqrt(max(_LEAST_DEVIATION**2 - least, 0) / growth)
    return float(tested.mean() + max(at_the_peak, at_the_floor))


def _lambdas(count: int) -> tuple[float, float]:
    return _LAMBDAS[max(least for least in _LAMBDAS if least <= count)]


def _non_statistical(sample: LotResults) -> list[Criterion]:
    k = sample.grade
    factor = 1.10 if k >= HIGH_STRENGTH_MPA else 1.15
    formula = msg("{factor:.2f} k = {factor:.2f} × {k:g}", factor=factor, k=k)
    mean = Criterion(msg("Mean"), formula, sample.results.mean(axis=1), factor * k)
    return [mean, _lowest(sample, 0.95)]


def _statistical(sample: LotResults) -> list[Criterion]:
    k = sample.grade
    of_mean, of_lowest = _lambdas(sample.count)
    found = deviations(sample.results)
    s = np.maximum(found, _LEAST_DEVIATION)
    template = "k + {factor:.2f} s = {k:g} + {factor:.2f} × {s:.2f}"
    if found[0] < _LEAST_DEVIATION:
        template = N_("k + {factor:.2f} s = {k:g} + {factor:.2f} × {s:.2f} (s is taken as 2.50)")
    formula = msg(template, factor=of_mean, k=k, s=s[0])
    mean = Criterion(msg("Mean"), formula, sample.results.mean(axis=1), k + of_mean * s)
    return [mean, _lowest(sample, of_lowest)]


def _with_known_sigma(sample: LotResults, sigma: float, count: int) -> Working:
    k = sample.grade
    above = msg("k + 0.7 σ = {k:g} + 0.7 × {sigma:.2f}", k=k, sigma=sigma)
    below = msg("k − 0.7 σ = {k:g} − 0.7 × {sigma:.2f}", k=k, sigma=sigma)
    criteria = [
        lowest_mean_of_three(sample, separate_groups(sample.count), above, k + 0.7 * sigma),
        lowest_result(sample, below, k - 0.7 * sigma),
        _lowest(sample, 0.85 if k <= 20 else 0.90),
    ]
    method = msg("Statistical method, σ known from {count:,} earlier results", count=count)
    return Working(method, criteria, unchecked=[KNOWN_SIGMA])


def _known_sigma(sample: LotResults) -> tuple[float, int] | None:
    """With the number of results that it comes from. None where that method is not used."""
    if not sample.settings.has_known_sigma or sample.count < GROUP:
        return None
    least_days, most_days = _DAYS_FOR_SIGMA
    days_before = sample.days[0] - sample.earlier_days
    is_recent = days_before <= most_days
    count = int(is_recent.sum())
    if count < _RESULTS_FOR_SIGMA or days_before[is_recent].max() < least_days:
        return None
    return max(float(deviations(sample.earlier[None, is_recent])[0]), _LEAST_DEVIATION), count


def _lowest(sample: LotResults, factor: float) -> Criterion:
    formula = msg("{factor:.2f} k = {factor:.2f} × {k:g}", factor=factor, k=sample.grade)
    return lowest_result(sample, formula, factor * sample.grade)


GBT_50107 = AcceptanceStandard(
    "gbt50107",
    "GB/T 50107-2010",
    (STANDARD_CUBE,),
    GBT_50081,
    lambda _: 3,
    judge,
    beyond_saving,
    own_settings=("has_known_sigma",),
    converts_cubes=True,
)
