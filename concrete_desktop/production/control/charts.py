"""Each result against its own mix's level, for the charts and for finding odd results."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.production.control.alarms import Alarm, Watch, mix_stages, watched_column
from concrete_desktop.production.control.cusum import DatedResults, Trace, run_cusum
from concrete_desktop.production.control.levels import fit_levels
from concrete_desktop.production.control.schemes import SCHEMES
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.strength_units import result_figure

_LEAST_OF_A_MIX = 3
_LEAST_TO_BE_ODD = (5, 15)  # results of its mix, and of all
_ODD = (-4.0, 4.5)  # deviations
_LEAST_DEVIATION = 0.035
_IN_A_RUNNING_MEAN = 5


@dataclass(frozen=True)
class Deviations:
    """Matrices are pours by ages, and NaN where a mix has too few results."""

    levels: Floats  # MPa: of the pour's mix, at the start of its baseline
    from_recent: Floats  # the share by which a result is off its mix's level at the time
    is_odd: Mask


@dataclass(frozen=True)
class ControlChartData:
    """A point for each pour, as a strength for one mix and in % of each mix's level for all."""

    HIGHEST_SUM: ClassVar[int] = 150  # that a chart shows

    title: Message
    quantity: Message  # that `values` are of
    unit: str
    method: Message  # of the sums
    pours: Ints
    days: Floats
    values: Floats
    is_early: Mask  # an early result stands in
    levels: Floats
    grade: float  # NaN if there is none to draw
    running_means: Floats
    ranges: Floats  # between each result and the one before
    sum_days: Floats
    sums: Floats  # results by fall and rise, in % of their limits
    alarms: list[Alarm]

    @property
    def heading(self) -> Message:
        return msg("{place}: {cause}", place=self.title, cause=self.quantity)

    def between(self, first_day: float, last_day: float) -> "ControlChartData":
        points = (first_day <= self.days) & (self.days <= last_day)
        sums = (first_day <= self.sum_days) & (self.sum_days <= last_day)
        names = "pours", "days", "values", "is_early", "levels", "running_means", "ranges"
        kept = {name: getattr(self, name)[points] for name in names}
        return replace(self, sum_days=self.sum_days[sums], sums=self.sums[sums], **kept)


def deviations_of(pours: Pours, alarms: list[Alarm]) -> Deviations:
    levels = np.full(pours.results.shape, np.nan)
    from_recent = levels.copy()
    is_odd = np.zeros(levels.shape, dtype=bool)
    days = pours.days_or_latest
    baselines = np.searchsorted(np.sort(pours.settings.baselines), days, side="right")
    periods = np.searchsorted(np.sort([a.began for a in alarms if a.mix is None]), days, "right")
    mix_count = len(pours.mixes.names)
    stages = mix_stages(pours, alarms)
    for baseline in np.unique(baselines):
        for column in range(len(pours.ages)):
            own = np.flatnonzero((baselines == baseline) & pours.has_result[:, column])
            if not len(own):
                continue
            # After a change of its own, a mix has a new level, as if it were another mix.
            mixes = stages[own]
            found = fit_levels(np.log(pours.results[own, column]), mixes, periods[own])
            counts = np.bincount(mixes)
            known = np.flatnonzero(counts >= _LEAST_OF_A_MIX)
            codes, earliest = np.unique(known % mix_count, return_index=True)
            of_mixes = np.full(mix_count, np.nan)
            of_mixes[codes] = found.of_mixes[known[earliest]]
            inside = baselines == baseline
            levels[inside, column] = np.exp(of_mixes[pours.mixes.codes[inside]])
            from_recent[own, column] = np.expm1(found.residuals)
            scores = found.residuals / max(found.deviation, _LEAST_DEVIATION)
            has_enough = counts[mixes] >= _LEAST_TO_BE_ODD[0]
            has_enough &= has_enough.sum() >= _LEAST_TO_BE_ODD[1]
            is_odd[own, column] = has_enough & ((scores < _ODD[0]) | (scores > _ODD[1]))
    return Deviations(levels, from_recent, is_odd)


def oddness(pours: Pours, deviations: Deviations, pour: int, column: int) -> Message:
    share = deviations.from_recent[pour, column]
    return msg(
        N_("its {age:g}-day result is {size:.0f} % under what its mix gives")
        if share < 0
        else N_("its {age:g}-day result is {size:.0f} % over what its mix gives"),
        age=pours.ages[column],
        size=100 * abs(share),
    )


def chart_of(
    pours: Pours, watch: Watch, deviations: Deviations, name: str | None
) -> ControlChartData:
    """Of the mix with this name, or for None of all together. A ledger's only mix stands alone."""
    if len(pours.mixes.names) == 1:
        name = pours.mixes.names[0]
    shares, columns = _latest_shares(pours, deviations)
    is_shown = ~np.isnan(shares) & ~np.isnan(pours.days)
    series = watch.series
    trace = watch.trace
    if name is not None:
        mix = pours.mixes.names.index(name)
        is_shown &= pours.mixes.codes == mix
        series, trace = _sum_of_one_mix(pours, watch, mix)
    shown = pours.in_casting_order[is_shown[pours.in_casting_order]]
    levels = deviations.levels[shown, pours.late]
    is_absolute = name is not None and len(shown) > 0 and not np.isnan(levels).any()
    levels = levels / pours.unit.factor if is_absolute else np.full(len(shown), 100.0)
    values = shares[shown] * levels
    absolute = msg("{age:g}-day strength ({unit})", age=pours.settings.age, unit=pours.unit_words)
    has_grade = is_absolute and pours.final_columns[shown[0]] == pours.late
    return ControlChartData(
        title=msg("{mix}", mix=name) if name else msg("All mixes together"),
        quantity=absolute if is_absolute else msg("% of its mix's level"),
        unit=pours.unit.symbol if is_absolute else "%",
        method=msg(
            "CUSUM of the {age:g}-day results. Scheme: {scheme}.",
            age=pours.ages[watched_column(pours)],
            scheme=msg(SCHEMES[pours.settings.scheme].label),
        ),
        pours=shown,
        days=pours.days[shown],
        values=values,
        is_early=columns[shown] != pours.late,
        levels=levels,
        grade=pours.unit.from_first(pours.grade_strengths[shown[0]]) if has_grade else np.nan,
        running_means=_running_means(values),
        ranges=np.abs(np.diff(values, prepend=np.nan)),
        sum_days=series.days,
        sums=100 * trace.sums,
        alarms=[alarm for alarm in watch.alarms if name is None or alarm.mix in (None, name)],
    )


def point_words(pours: Pours, pour: int) -> Message:
    results = (
        msg("{age:g} d: {result}", age=age, result=result_figure(result, pours.unit))
        for age, result in zip(pours.tested_at[pour], pours.results[pour], strict=True)
        if not np.isnan(result)
    )
    names = filter(None, (pours.name_of(pour), pours.date_of(pour), pours.mix_of(pour)))
    template = "{pour}. {results} ({unit})"
    return msg(template, pour=listed(names), results=listed(results), unit=pours.unit.symbol)


def _latest_shares(pours: Pours, deviations: Deviations) -> tuple[Floats, Ints]:
    """Each pour's last result up to the grade's age, over its mix's level; and its column."""
    shares = (pours.results / deviations.levels)[:, : pours.late + 1]
    columns = pours.late - (~np.isnan(shares))[:, ::-1].argmax(axis=1)
    return shares[np.arange(len(pours)), columns], columns


def _sum_of_one_mix(pours: Pours, watch: Watch, mix: int) -> tuple[DatedResults, Trace]:
    series = watch.series.only(np.flatnonzero(watch.series.mixes == mix))
    if len(series.pours) == len(watch.series.pours):
        return series, watch.trace
    scheme = SCHEMES[pours.settings.scheme]
    limits = scheme.of_one_mix or scheme.limits
    return series, run_cusum(series, scheme, limits, pours.settings.baselines)


def _running_means(values: Floats) -> Floats:
    sums = np.cumsum(np.append(0, values))
    means = np.full(len(values), np.nan)
    means[_IN_A_RUNNING_MEAN - 1 :] = sums[_IN_A_RUNNING_MEAN:] - sums[:-_IN_A_RUNNING_MEAN]
    return np.asarray(means / _IN_A_RUNNING_MEAN)
