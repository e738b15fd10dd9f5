"""How the ledger's own past forecasts would have done, beside the usual ratio rule."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.control.alarms import watch
from concrete_desktop.production.forecasting.forecasting import LEAST_POURS, forecast
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.learning.mix_levels import level_factors
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.strength_units import amount
from concrete_desktop.progress import Progress, portion, silent
from concrete_desktop.quantities.units import Unit
from concrete_desktop.scoring.metrics import score

NO_TRACK_RECORD = msg("There are not enough pours yet with both an early and a final result.")

_MOST_REPLAYS = 6
_FOLDS = 4  # of a ledger without dates
_LEAST_FORECASTS = 10
_OF_A_RATIO = 30  # a mix's latest pours


@dataclass(frozen=True)
class TrackRecord:
    """Figures are in MPa, a place for each forecast."""

    early_age: float
    is_by_date: bool
    pours: Ints
    measured: Floats
    estimate: Floats
    lower: Floats
    upper: Floats
    by_ratio: Floats

    @property
    def rmse(self) -> float:
        return score(self.measured, self.estimate).rmse

    @property
    def rmse_by_ratio(self) -> float:
        return score(self.measured, self.by_ratio).rmse

    @property
    def coverage(self) -> float:
        """The % of the results that lay within their interval."""
        return float(100 * np.mean((self.lower <= self.measured) & (self.measured <= self.upper)))

    def summary(self, unit: Unit) -> Message:
        return msg(
            "Forecast from their {age:g}-day results, {count:,} past pours were missed by "
            "{ours} (RMSE). The usual ratio rule missed them by {ratio}. The 90 % interval "
            "held {held:.0f} % of them. {how}",
            age=self.early_age,
            count=len(self.pours),
            ours=amount(self.rmse, unit),
            ratio=amount(self.rmse_by_ratio, unit),
            held=self.coverage,
            how=msg(
                N_("Each forecast used only what was known at the time.")
                if self.is_by_date
                else N_("Each forecast was made without that pour's later results.")
            ),
        )


def track_record(pours: Pours, progress: Progress = silent) -> TrackRecord | None:
    """None with too little history."""
    if (early := pours.usual_early) is None:
        return None
    is_pair = pours.has_result[:, early] & pours.has_result[:, pours.late]
    replays = list(_by_date(pours, early, is_pair) if pours.is_dated else _by_fold(pours, is_pair))
    parts = []
    for done, (known, wanted) in enumerate(replays):
        model = learn(known, portion(progress, done / len(replays), (done + 1) / len(replays)))
        if model is not None:
            factors = level_factors(known, model, watch(known).alarms)
            found = forecast(known, model, factors, wanted)
            by_ratio = _ratios(known, early, wanted) * pours.results[wanted, early]
            parts.append([wanted, found.estimate, found.lower, found.upper, by_ratio])
    figures = np.hstack([np.empty((5, 0)), *parts])
    figures = figures[:, ~np.isnan(figures).any(axis=0)]
    if figures.shape[1] < _LEAST_FORECASTS:
        return None
    wanted = figures[0].astype(np.int64)
    measured = pours.results[wanted, pours.late]
    return TrackRecord(pours.ages[early], pours.is_dated, wanted, measured, *figures[1:])


def _by_date(pours: Pours, early: int, is_pair: Mask) -> Iterator[tuple[Pours, Ints]]:
    """Back from the latest, on days so far apart that no pour is pending on two of them."""
    known_from = pours.days + pours.tested_at[:, early]
    pending_until = pours.days + pours.tested_at[:, pours.late]
    is_left = is_pair & ~np.isnan(pours.days)
    for _ in range(_MOST_REPLAYS):
        if not is_left.any():
            return
        day = known_from[is_left].max()
        is_pending = is_left & (pending_until > day)
        yield pours.as_known_on(day), np.flatnonzero(is_pending)
        is_left &= ~is_pending


def _by_fold(pours: Pours, is_pair: Mask) -> Iterator[tuple[Pours, Ints]]:
    for fold in range(_FOLDS):
        wanted = np.flatnonzero(is_pair)[fold::_FOLDS]
        hidden = np.zeros_like(pours.has_result)
        hidden[wanted, pours.late :] = True
        yield pours.without(hidden), wanted


def _ratios(known: Pours, early: int, wanted: Ints) -> Floats:
    """The mean ratio of the late to the early result: its own mix's, or else that of all."""
    ratios = known.results[:, known.late] / known.results[:, early]
    order = known.in_casting_order[~np.isnan(ratios[known.in_casting_order])]
    codes = known.mixes.codes
    found = np.full(len(wanted), ratios[order].mean() if len(order) else np.nan)
    for mix in np.unique(codes[wanted]).tolist():
        if len(own := order[codes[order] == mix]) >= LEAST_POURS:
            found[codes[wanted] == mix] = ratios[own[-_OF_A_RATIO:]].mean()
    return found
