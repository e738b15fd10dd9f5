"""The casting date and the categories as random effects, and what a fit makes of them."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.context import MIX_NAMES, Context, Labels
from concrete_desktop.models.predictors.mix_process.effects import Category, Drift, LevelShift

DRIFT = "drift"
STEPS = "steps"
SEASONS = "seasons"
WEEKS = "weeks"
AGEING = " ageing"  # after a block's name, names its slope against the maturity

_WEEK = 7
_YEAR = 365.25
_RECENT_WEEKS = 60  # which each have a knot
_EARLIER_KNOTS = 40
_DAYS_AHEAD = np.arange(30, 400, 30)
_LEAST_DATES = 3
_MOST_LABELS = 200  # the commonest
_RECENT_TESTS = 60  # whose labels say what is usual at a date
_LEAST_NEW_DEVIATION = 0.08  # however alike the known labels were
# Deviations to start from, each with that of its slope against the maturity.
_DAILY_STEP = (0.004, 0.002)
_STEP = 0.15
_SEASONAL = 0.015
_WEEKLY = 0.015
_CATEGORY = (0.06, 0.03)
_MIX_NAME = (0.25, 0.08)


@dataclass(frozen=True)
class EffectBlock:
    """Coefficients that share one unknown deviation."""

    columns: Floats  # rows by coefficients
    deviation: float  # to start from


class RandomEffects:
    def __init__(self, context: Context, maturities: Floats, scales: Floats) -> None:
        """`scales` turn the logarithm of a factor on a strength into a transformed step."""
        self._days = context.days
        self._knots = _knots(context.days)
        self._labels = {name: _commonest(each) for name, each in context.categories.items()}
        self._labels = {name: each for name, each in self._labels.items() if each.names}
        self._counted = np.array([scales, scales * maturities])[:, :, None]
        self._steps = np.zeros(0)
        self.blocks: dict[str, EffectBlock] = {}
        if self._knots is not None and self._days is not None:
            dated = self._days[~np.isnan(self._days)]
            self._mean_ramps = self._ramps(dated).mean(axis=0)
            self._add(DRIFT, np.nan_to_num(self._ramps(self._days) - self._mean_ramps), _DAILY_STEP)
            self._add(SEASONS, np.nan_to_num(_seasons(self._days)), (_SEASONAL,))
            self._add(WEEKS, np.nan_to_num(self._hats(self._days)), (_WEEKLY,))
        for name, labels in self._labels.items():
            indicators = labels.codes[:, None] == np.arange(len(labels.names))
            self._add(name, indicators.astype(float), _MIX_NAME if name in MIX_NAMES else _CATEGORY)

    @property
    def category_names(self) -> list[str]:
        return list(self._labels)

    def add_steps(self, days: list[float]) -> None:
        """A random walk alone would take the first pours after a jump for outliers."""
        if days and self._knots is not None and self._days is not None:
            self._steps = np.array(days)
            self._mean_steps = self._after(self._days[~np.isnan(self._days)]).mean(axis=0)
            columns = self._after(self._days) - self._mean_steps
            self._add(STEPS, np.where(np.isnan(self._days)[:, None], 0, columns), (_STEP,))

    def drift(
        self, fitted: dict[str, Floats], deviations: dict[str, float], shift: LevelShift | None
    ) -> Drift | None:
        """`fitted` holds each block's coefficients. What comes and goes within weeks is noise."""
        if self._knots is None:
            return None
        latest = float(self._knots[-1])
        edges = np.append(self._steps - 1, self._steps).clip(self._knots[0], None)
        days = np.unique(np.concatenate([self._knots, edges, latest + _DAYS_AHEAD]))
        effects = (self._ramps(days) - self._mean_ramps) @ _pairs(fitted, DRIFT)
        effects[:, 0] += _seasons(days) @ fitted[SEASONS]
        if STEPS in fitted:
            effects[:, 0] += (self._after(days) - self._mean_steps) @ fitted[STEPS]
        return Drift(latest, days, effects, deviations[DRIFT], deviations[WEEKS], shift)

    def categories(
        self, fitted: dict[str, Floats], deviations: dict[str, float], pour_variance: float
    ) -> tuple[Category, ...]:
        return tuple(
            self._category(name, _pairs(fitted, name), deviations[name], pour_variance)
            for name in self._labels
        )

    def _category(
        self, name: str, effects: Floats, deviation: float, pour_variance: float
    ) -> Category:
        labels = self._labels[name]
        of_rows = np.vstack([effects, np.zeros(2)])[labels.codes]
        usual_days = np.zeros(1) if self._knots is None else self._knots
        around = [of_rows[self._around(day)] for day in usual_days]
        counts = np.bincount(labels.codes[labels.codes >= 0], minlength=len(effects))
        shrunk = 1 / (1 / deviation**2 + counts / pour_variance)
        return Category(
            name,
            labels.names,
            effects,
            shrunk * (1 - counts / counts.sum()),
            max(deviation, _LEAST_NEW_DEVIATION) ** 2 * (1 + 1 / len(effects)),
            usual_days,
            np.array([each.mean(axis=0) for each in around]),
            float(around[-1][:, 0].var()),
        )

    def _around(self, day: float) -> Ints | slice:
        if self._knots is None or self._days is None:
            return slice(None)
        return np.abs(self._days - day).argsort(kind="stable")[:_RECENT_TESTS]

    def _add(self, name: str, columns: Floats, deviations: tuple[float, ...]) -> None:
        for suffix, counted, deviation in zip(
            ("", AGEING), self._counted, deviations, strict=False
        ):
            self.blocks[name + suffix] = EffectBlock(counted * columns, deviation)

    def _ramps(self, days: Floats) -> Floats:
        """(days, steps). With coefficients of deviation 1 they sum to Brownian motion."""
        assert self._knots is not None
        widths = np.diff(self._knots)
        return np.asarray((days[:, None] - self._knots[:-1]).clip(0, widths) / np.sqrt(widths))

    def _after(self, days: Floats) -> Floats:
        return np.asarray(days[:, None] >= self._steps, dtype=float)

    def _hats(self, days: Floats) -> Floats:
        assert self._knots is not None
        return np.asarray(np.maximum(1 - np.abs(days[:, None] - self._knots) / _WEEK, 0))


def _knots(days: Floats | None) -> Floats | None:
    dates = np.unique([] if days is None else days[~np.isnan(days)])
    if len(dates) < _LEAST_DATES:
        return None
    recent = dates[-1] - _WEEK * np.arange(_RECENT_WEEKS + 1)
    earlier = np.linspace(dates[0], max(recent[-1], dates[0]), _EARLIER_KNOTS).round()
    return np.union1d(recent[recent > dates[0]], earlier)


def _seasons(days: Floats) -> Floats:
    angles = 2 * np.pi * days / _YEAR
    return np.column_stack([np.sin(angles), np.cos(angles)])


def _commonest(labels: Labels) -> Labels:
    """With only the labels that these rows have."""
    counts = np.bincount(labels.codes[labels.codes >= 0], minlength=len(labels.names))
    kept = np.argsort(-counts, kind="stable")[: min(np.count_nonzero(counts), _MOST_LABELS)]
    new_codes = np.full(len(labels.names) + 1, -1)
    new_codes[kept] = np.arange(len(kept))
    return Labels(new_codes[labels.codes], [labels.names[index] for index in kept])


def _pairs(fitted: dict[str, Floats], name: str) -> Floats:
    return np.column_stack([fitted[name], fitted[name + AGEING]])
