"""Lasting changes in a ledger's level: when each could be seen, when it began, and its size."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.production.control.coincidences import what_else_changed
from concrete_desktop.production.control.cusum import (
    LEAST_RESULTS,
    DatedResults,
    Signal,
    Trace,
    run_cusum,
)
from concrete_desktop.production.control.extent import extent_of
from concrete_desktop.production.control.levels import fit_levels
from concrete_desktop.production.control.schemes import SCHEMES, DecisionIntervals
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.settings import LedgerSettings, Note

TOO_FEW_TO_WATCH = msg("There are not enough dated results yet to tell a change.")

_DAYS_BEFORE = 120  # that a change is measured against
_DAYS_AFTER = 90
_DAYS_FOR_THE_DATE = 45  # after its signal
_SAME_CHANGE = 30  # days between the beginnings that two sums give it
_SAME_ALARM = 10  # days, by which a corrected result may move a closed one
_OPEN_FOR = 90  # days. The latest stays open for a year
_YEAR = 365
_LEAST_LASTING = 0.04
_DAYS_TO_LAST = 21  # of casting, after its signal
_OF_ONE_MIX = 2 * LEAST_RESULTS


@dataclass(frozen=True)
class Alarm:
    raised: float  # the day on which the ledger could first have shown it
    began: float  # of casting
    shift: float  # −0.12 for 12 % weaker
    age: float  # of the results that show it
    mix: str | None  # None for all mixes together
    coincidences: tuple[Message, ...] = ()
    is_open: bool = True
    has_faded: bool = False  # the later results do not bear it out

    @property
    def is_change_of_one_mix(self) -> bool:
        return self.mix is not None and not self.has_faded

    def headline(self) -> Message:
        return msg(
            N_("{what} fell by {size:.0f} % from {began}.")
            if self.shift < 0
            else N_("{what} rose by {size:.0f} % from {began}."),
            what=tr("Strength") if self.mix is None else tr("The strength of {mix}", mix=self.mix),
            size=100 * abs(self.shift),
            began=date_of(self.began),
        )

    def words(self) -> Message:
        if self.has_faded:
            faded = N_("An alarm was raised on {raised}, but the later results do not bear it out.")
            return msg(faded, raised=date_of(self.raised))
        return msg("{first} {others}", first=self.headline(), others=self.details())

    def details(self) -> Message:
        nothing = tr("Nothing else in the ledger changed then.")
        return msg(
            "{others} The {age:g}-day results first showed it on {raised}.",
            others=" ".join(map(str, self.coincidences)) or nothing,
            age=self.age,
            raised=date_of(self.raised),
        )


@dataclass(frozen=True)
class Watch:
    """The sum that is drawn, and the alarms of all the sums."""

    series: DatedResults
    trace: Trace
    alarms: list[Alarm]

    @property
    def has_begun(self) -> bool:
        return not np.isnan(self.trace.sums).all()


def watch(pours: Pours) -> Watch:
    scheme = SCHEMES[pours.settings.scheme]
    column = watched_column(pours)
    series = series_of(pours, column)
    trace = run_cusum(series, scheme, scheme.limits, pours.settings.baselines)
    alarms = _alarms(pours, series, trace, column, None)
    for own, own_column, limits, name in _further_sums(pours, series, column):
        own_trace = run_cusum(own, scheme, limits, pours.settings.baselines)
        alarms = _joined(alarms, _alarms(pours, own, own_trace, own_column, name))
    alarms.sort(key=lambda alarm: alarm.raised)
    lasting = (each.began for each in alarms if not _has_faded(pours, each))
    latest_change = max(lasting, default=-np.inf)
    closed = _closed_by_hand(pours.settings, alarms)
    completed = [_completed(pours, each, latest_change, closed) for each in alarms]
    return Watch(series, trace, completed)


def with_baseline(settings: LedgerSettings, day: float, alarms: list[Alarm]) -> LedgerSettings:
    """The sums begin again on that day, so an alarm that it answers lives on as a note."""
    answered = (alarm for alarm in alarms if alarm.began - 1 <= day <= alarm.raised)
    notes = (*settings.notes, *(Note(alarm.began, str(alarm.words())) for alarm in answered))
    return replace(settings, baselines=tuple(sorted({*settings.baselines, day})), notes=notes)


def mix_stages(pours: Pours, alarms: list[Alarm]) -> Ints:
    """Each pour's mix code, plus the number of mixes for each change that its mix has had alone."""
    stages = np.zeros(len(pours), dtype=np.int64)
    for alarm in alarms:
        if alarm.is_change_of_one_mix:
            is_of_the_mix = pours.mixes.codes == pours.mixes.names.index(str(alarm.mix))
            stages += is_of_the_mix & (pours.days_or_latest >= alarm.began)
    return pours.mixes.codes + len(pours.mixes.names) * stages


def watched_column(pours: Pours) -> int:
    early = pours.usual_early if SCHEMES[pours.settings.scheme].is_early else None
    return pours.late if early is None else early


def series_of(pours: Pours, column: int) -> DatedResults:
    order = pours.in_casting_order
    own = order[pours.has_result[order, column] & ~np.isnan(pours.days[order])]
    known_on = np.maximum.accumulate(pours.days[own] + np.ceil(pours.tested_at[own, column]))
    return DatedResults(
        own, pours.days[own], known_on, pours.mixes.codes[own], pours.results[own, column]
    )


def _further_sums(
    pours: Pours, series: DatedResults, watched: int
) -> Iterator[tuple[DatedResults, int, DecisionIntervals, str | None]]:
    """A younger age shows a change sooner. Some show only late, or only in one mix."""
    scheme = SCHEMES[pours.settings.scheme]
    if limits := scheme.at_other_ages:
        counts = pours.has_result.sum(axis=0)
        younger = [int(counts[:watched].argmax())] if watched else []
        for column in (*younger, pours.late):
            if column != watched:
                yield series_of(pours, column), column, limits, None
    if limits := scheme.of_one_mix:
        counts = np.bincount(series.mixes)
        for mix in np.flatnonzero((counts >= _OF_ONE_MIX) & (counts < counts.sum())).tolist():
            own = series.only(np.flatnonzero(series.mixes == mix))
            yield own, watched, limits, pours.mixes.names[mix]


def _alarms(
    pours: Pours, series: DatedResults, trace: Trace, column: int, mix: str | None
) -> list[Alarm]:
    alarms: list[Alarm] = []
    baselines = pours.settings.baselines
    for place, signal in enumerate(trace.signals):
        started = series.days[signal.start]
        since = [each.began for each in alarms] + [day for day in baselines if day <= started]
        until = [series.days[each.start] for each in trace.signals[place + 1 :]]
        until += [day for day in baselines if day > series.days[signal.end]]
        first = max([started - _DAYS_BEFORE, *since])
        raised = float(series.known_on[signal.end])
        for code, began, shift in _changes(series, signal, first, min(until, default=np.inf)):
            name = mix if code is None else pours.mixes.names[code]
            alarms.append(Alarm(raised, began, shift, float(pours.ages[column]), name))
    return alarms


def _changes(
    series: DatedResults, signal: Signal, first: float, until: float
) -> Iterator[tuple[int | None, float, float]]:
    """Each one's mix, first day and size. Spread over all mixes, one mix's would look small."""
    began, shift, around = _change(series, signal, first, until)
    extent = extent_of(series.only(around), began, signal.sign)
    if not extent.apart:
        yield None, began, shift
    elif signal.sign * extent.shift >= _LEAST_LASTING:
        yield None, began, extent.shift
    for mix in extent.apart:
        own = np.flatnonzero(series.mixes == mix)
        start = int(np.searchsorted(series.days[own], began))
        end = max(int(np.searchsorted(own, signal.end, "right")) - 1, start)
        began_in_it, own_shift, _ = _change(
            series.only(own), Signal(start, end, signal.sign), first, until
        )
        # A mix that was first cast again after the signal cannot date the change.
        yield mix, began_in_it if own[start] <= signal.end else began, own_shift


def _change(
    series: DatedResults, signal: Signal, first: float, until: float
) -> tuple[float, float, Ints]:
    """The likeliest first day, the size, and the results that give it, some after the signal."""
    days = series.days
    values = np.log(series.strengths)
    start = min(int(np.searchsorted(days, first)), max(signal.start - LEAST_RESULTS, 0))

    def up_to(day: float) -> Ints:
        return np.arange(start, max(int(np.searchsorted(days, min(day, until))), signal.end + 1))

    near = up_to(days[signal.end] + _DAYS_FOR_THE_DATE)
    is_after = (near >= signal.start).astype(np.int64)
    levels = fit_levels(values[near], series.mixes[near], is_after)
    reach = 3 * levels.deviation or np.inf
    gaps = levels.residuals.clip(-reach, reach) + levels.of_periods[is_after]
    before = np.arange(1, len(near))
    excess = np.cumsum(gaps - gaps.mean())[:-1]
    scores = -signal.sign * excess / np.sqrt(before * (len(near) - before))
    may_begin = (np.diff(days[near]) > 0) & (near[1:] <= signal.end) & (days[near[1:]] > first)
    split = (
        near[1:][np.where(may_begin, scores, -np.inf).argmax()] if may_begin.any() else signal.start
    )
    whole = up_to(days[split] + _DAYS_AFTER)
    levels = fit_levels(values[whole], series.mixes[whole], (whole >= split).astype(np.int64))
    return float(days[split]), float(np.expm1(levels.of_periods[-1])), whole


def _joined(alarms: list[Alarm], more: list[Alarm]) -> list[Alarm]:
    """One change gives one alarm, which is raised by the first sum to signal."""
    joined = list(alarms)
    for new in more:
        places = [place for place in range(len(alarms)) if _is_one_change(joined[place], new)]
        if not places:
            joined.append(new)
            continue
        place = min(places, key=lambda each: joined[each].mix != new.mix)
        known = joined[place]
        kept, other = (new, known) if _is_diluted(known, new) else (known, new)
        is_sooner = kept.began <= other.raised - other.age and other.raised < kept.raised
        joined[place] = replace(kept, raised=other.raised, age=other.age) if is_sooner else kept
    return joined


def _is_one_change(known: Alarm, new: Alarm) -> bool:
    is_near = known.began - _SAME_CHANGE <= new.began <= known.raised + _SAME_CHANGE
    is_of_its_mixes = known.mix in (None, new.mix) or _is_diluted(new, known)
    return is_near and is_of_its_mixes and known.shift * new.shift > 0


def _is_diluted(common: Alarm, own: Alarm) -> bool:
    """Whether an alarm for all mixes may be no more than one mix's change, spread over them."""
    if common.mix is not None or own.mix is None:
        return False
    return abs(common.shift) < abs(own.shift) / 2


def _has_faded(pours: Pours, alarm: Alarm) -> bool:
    return abs(alarm.shift) < _LEAST_LASTING and pours.latest_day - alarm.raised >= _DAYS_TO_LAST


def _closed_by_hand(settings: LedgerSettings, alarms: list[Alarm]) -> set[float]:
    """The days on which they were raised. Another mix's alarm, a few days later, stays open."""
    closed = set()
    for day in settings.closed_alarms:
        gaps = {alarm.raised: abs(alarm.raised - day) for alarm in alarms}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest is not None and gaps[nearest] <= _SAME_ALARM:
            closed.add(nearest)
    return closed


def _completed(pours: Pours, alarm: Alarm, latest_change: float, closed: set[float]) -> Alarm:
    settings = pours.settings
    is_latest = alarm.began >= latest_change - _SAME_CHANGE  # one change may have several alarms
    is_open = pours.latest_day - alarm.raised <= (_YEAR if is_latest else _OPEN_FOR)
    is_open &= alarm.raised not in closed
    is_open &= all(day < alarm.began for day in settings.baselines)
    found = what_else_changed(pours, alarm.began, alarm.mix)
    has_faded = _has_faded(pours, alarm)
    is_open = bool(is_open) and not has_faded
    return replace(alarm, coincidences=tuple(found), is_open=is_open, has_faded=has_faded)
