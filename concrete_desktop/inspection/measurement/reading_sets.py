"""How each standard turns a zone's rebound readings into one number."""

import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial

from concrete_desktop.inspection.arithmetic import mean, rounded, tenths
from concrete_desktop.messages import N_, Message, msg

Readings = Mapping[str, Decimal]

_STRAY_SHARE = Decimal("0.25")


@dataclass(frozen=True)
class Reduced:
    value: Decimal | None  # None: the set is rejected
    how: Message  # the working, or why it is rejected
    dropped: set[str] = field(default_factory=set)
    queries: dict[str, Message] = field(default_factory=dict)


@dataclass(frozen=True)
class ReadingRule:
    count: int
    statement: Message
    reduce: Callable[[Readings], Reduced]
    takes_more: bool = False

    def takes(self, count: int) -> bool:
        return count == self.count or (self.takes_more and count > self.count)


def trimmed(count: int, each_end: int) -> ReadingRule:
    statement = msg(
        "Of {count} readings, the highest {n} and lowest {n} are dropped and the rest averaged.",
        count=count,
        n=each_end,
    )
    return ReadingRule(count, statement, partial(_trimmed_mean, each_end))


def _trimmed_mean(each_end: int, readings: Readings) -> Reduced:
    ranked = sorted(readings, key=readings.__getitem__)[each_end : len(readings) - each_end]
    kept = {name: reading for name, reading in readings.items() if name in ranked}
    value = tenths(mean(kept.values()))
    median = statistics.median(kept.values())
    # Swapped or shifted digits give readings that are possible, but far from the rest.
    template = N_("{name} is over 25 % from the zone's median of {median}[[; check it]]")
    queries = {n: msg(template, name=n.upper(), median=median) for n in _strays(kept, median)}
    how = msg("Mean of the middle {kept} readings: {value}", kept=len(kept), value=value)
    return Reduced(value, how, readings.keys() - kept.keys(), queries)


def _median(readings: Readings) -> Reduced:
    median = statistics.median(readings.values())
    strays = _strays(readings, median)
    if 5 * len(strays) > len(readings):
        why = N_("{n} of {all} readings lie over 25 % from their median of {median}")
        return Reduced(None, msg(why, n=len(strays), all=len(readings), median=median), {*strays})
    value = rounded(median, 0)
    return Reduced(value, msg("Median of {n} readings: {value}", n=len(readings), value=value))


def _mean_of_close(readings: Readings) -> Reduced:
    first = mean(readings.values())
    dropped = {name for name, reading in readings.items() if abs(reading - first) > 6}
    if len(dropped) > 2:
        why = N_("{n} readings lie over 6 from their mean of {mean:.1f}")
        return Reduced(None, msg(why, n=len(dropped), mean=first), dropped)
    kept = [reading for name, reading in readings.items() if name not in dropped]
    how = N_("Mean of the {n} readings within 6 of {first:.1f}: {value}")
    value = tenths(mean(kept))
    return Reduced(value, msg(how, n=len(kept), first=first, value=value), dropped)


def _strays(readings: Readings, median: Decimal) -> list[str]:
    reach = _STRAY_SHARE * median
    return [name for name, reading in readings.items() if abs(reading - median) > reach]


EN_MEDIAN = ReadingRule(
    9,
    msg(
        "The median of at least 9 readings, as a whole number. The set is rejected if more than "
        "20 % of them lie more than 25 % from the median."
    ),
    _median,
    takes_more=True,
)
ASTM_MEAN = ReadingRule(
    10,
    msg(
        "Of 10 readings, those more than 6 from their mean are dropped and the rest averaged. "
        "The set is rejected if more than 2 are dropped."
    ),
    _mean_of_close,
)
