"""A self-starting CUSUM (Hawkins, 1987) of results against their own mixes' levels.

Each result is judged only by those before it, so a signal is dated as it would have come.
"""

import math
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.production.control.schemes import DecisionIntervals, Scheme

LEAST_RESULTS = 15  # that have a level to stand against, before the sum begins
LEAST_SIGMA = 0.025  # as a share of the strength

_FIRST_OF_A_MIX = 3  # whose median is its first level
_MEMORY_DAYS = 180  # of a level
_MEMORY_OF_SIGMA = 200  # results
_ODD = 3.0  # deviations, at which one result is held back
# As shares of the strength.
_FIRST_SIGMA = 0.06
_LEAST_SHARED = 0.022  # by the pours of one day


@dataclass(frozen=True)
class DatedResults:
    """The results of one age, in the order of casting."""

    pours: Ints
    days: Floats
    known_on: Floats
    mixes: Ints
    strengths: Floats

    def only(self, places: Ints) -> "DatedResults":
        return DatedResults(*(each[places] for each in vars(self).values()))


@dataclass(frozen=True)
class Signal:
    start: int  # the place in the series from which the sum grew
    end: int
    sign: int  # −1 for a fall


@dataclass(frozen=True)
class Trace:
    sums: Floats  # results by fall and rise, as shares of their limits; NaN until they begin
    signals: list[Signal]


def run_cusum(
    series: DatedResults, scheme: Scheme, limits: DecisionIntervals, baselines: tuple[float, ...]
) -> Trace:
    values = np.log(series.strengths)
    if not scheme.is_early and len(values):  # in MPa, over the first results' mean
        values = series.strengths / series.strengths[:LEAST_RESULTS].mean()
    levels = _RunningLevels(
        values.tolist(), series.mixes.tolist(), series.days.tolist(), limits.following
    )
    starts = np.flatnonzero(np.diff(series.days, prepend=-np.inf) > (0 if scheme.is_early else -1))
    restarts = set(np.searchsorted(series.days, baselines).tolist())
    sums = np.full((len(values), 2), np.nan)
    running = [0.0, 0.0]
    grown_from = [0, 0]
    signals = []
    for start, stop in pairwise([*starts.tolist(), len(values)]):
        if start in restarts:
            levels.forget()
            running = [0.0, 0.0]
        sigma = levels.sigma
        found = levels.take(start, stop)
        if found is None:
            continue
        deviation, spread = found
        for side, sign in enumerate((-1, 1)):
            if running[side] == 0:
                grown_from[side] = start
            running[side] = max(
                running[side] + scheme.increment(sign * deviation, spread, sigma), 0
            )
        sums[start:stop] = running
        for side, sign in enumerate((-1, 1)):
            if running[side] > (limits.fall, limits.rise)[side]:
                signals.append(Signal(grown_from[side], stop - 1, sign))
                levels.move(grown_from[side], stop)
                running = [0.0, 0.0]
    return Trace(sums / (limits.fall, limits.rise), signals)


class _RunningLevels:
    """Each mix's level and the scatter around it, as far as the results so far tell."""

    def __init__(
        self, values: list[float], mixes: list[int], days: list[float], following: float
    ) -> None:
        self._following = following
        self._values = values
        self._mixes = mixes
        self._days = days
        self._variance = _FIRST_SIGMA**2
        self._count = 0
        self._products = 0.0  # of the residuals of two pours of one day
        self._pairs = 0.0
        self.forget()

    @property
    def sigma(self) -> float:
        return max(math.sqrt(self._variance), LEAST_SIGMA)

    def forget(self) -> None:
        self._first: dict[int, list[float]] = {}
        self._levels: dict[int, tuple[float, float, float]] = {}  # with its weight and its day
        self._offset = 0.0  # of all mixes, since the latest signal
        self._offset_weight = math.inf if math.isinf(self._following) else LEAST_RESULTS

    def take(self, start: int, stop: int) -> tuple[float, float] | None:
        """The mean residual of these results and its standard deviation, if they can be judged."""
        sigma = self.sigma
        is_ready = self._count >= LEAST_RESULTS
        elapsed = self._days[start] - self._days[max(start - 1, 0)]
        if not math.isinf(self._following):
            self._offset_weight = max(self._offset_weight * math.exp(-elapsed / self._following), 1)
        total = squares = 0.0
        count = 0
        for place in range(start, stop):
            if (residual := self._residual(place, sigma)) is not None:
                total += residual
                squares += residual * residual
                count += 1
        if not count:
            return None
        shared = self._products / self._pairs if self._pairs else 0.0
        shared = min(max(shared, _LEAST_SHARED**2), sigma**2)
        self._count += count
        self._variance += (squares - count * self._variance) / (
            min(self._count + 4, _MEMORY_OF_SIGMA + count)
        )
        if count > 1:
            self._products += (total * total - squares) / count
            self._pairs += count - 1
        spread = math.sqrt(shared + (sigma**2 - shared) / count)
        return (total / count, spread) if is_ready else None

    def move(self, start: int, stop: int) -> None:
        """After a signal, all mixes go on from the level of these results."""
        places = [place for place in range(start, stop) if self._mixes[place] in self._levels]
        gaps = [self._values[place] - self._levels[self._mixes[place]][0] for place in places]
        self._offset = median(gaps)
        # They were chosen for being far off, so they count for less than later ones.
        self._offset_weight = len({self._days[place] for place in places}) / 2

    def _residual(self, place: int, sigma: float) -> float | None:
        """Learns from the result. None for a mix's first few."""
        mix = self._mixes[place]
        day = self._days[place]
        value = self._values[place] - self._offset
        if mix not in self._levels:
            first = self._first.setdefault(mix, [])
            first.append(value)
            if len(first) == _FIRST_OF_A_MIX:
                self._levels[mix] = median(first), _FIRST_OF_A_MIX - 1, day
            return None
        level, weight, latest = self._levels[mix]
        if day > latest:
            weight = max(weight * math.exp((latest - day) / _MEMORY_DAYS), 1)
        scale = math.sqrt(1 + 1 / weight + 1 / self._offset_weight)
        reach = _ODD * sigma * scale
        gap = min(max(value - level, -reach), reach)
        self._levels[mix] = level + gap / weight / scale**2, weight + 1, day
        self._offset += gap / self._offset_weight / scale**2
        self._offset_weight += 1
        return gap / scale
