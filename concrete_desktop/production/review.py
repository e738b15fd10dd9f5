"""All that a ledger says today: its forecasts, its alarms, and the specimens that are due."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.context import day_of
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.control.alarms import Alarm, Watch, watch
from concrete_desktop.production.control.charts import Deviations, deviations_of, oddness
from concrete_desktop.production.due import DAYS_AHEAD, Due, due_specimens
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.forecasting.forecasts import SAFE_CHANCE, Forecasts, chance_words
from concrete_desktop.production.keeping.findings import at_cell, cell_of
from concrete_desktop.production.learning.mix_levels import level_factors
from concrete_desktop.production.pours import Pours
from concrete_desktop.tables.finding import Finding, LikeFindings, merged

_STALE_DAYS = 60  # after which a ledger is shown as on its own latest date
_RECENT_DAYS = 14


@dataclass(frozen=True)
class Outlook:
    pour: int
    estimate: float  # or the result, once it has come
    lower: float
    upper: float
    chance: float  # NaN without a grade
    why: Message
    is_rough: bool = False
    is_tested: bool = False

    @property
    def chance_words(self) -> str:
        if self.is_tested:
            return tr("not reached")
        return chance_words(self.chance, is_rough=self.is_rough)


@dataclass(frozen=True)
class Review:
    pours: Pours
    model: TrainedModel | None
    factors: Floats  # on the model's strength for each pour
    forecasts: Forecasts  # of the pending pours
    chances: Floats
    watch: Watch
    deviations: Deviations
    today: float  # NaN in a ledger without dates
    is_current: bool  # or else `today` is the ledger's own last day

    @property
    def open_alarms(self) -> list[Alarm]:
        return [alarm for alarm in reversed(self.watch.alarms) if alarm.is_open]

    @cached_property
    def outlooks(self) -> list[Outlook]:
        """Of the pending pours, in the ledger's order."""
        found = self.forecasts
        figures = np.column_stack([found.estimate, found.lower, found.upper, self.chances]).tolist()
        outlooks = []
        for place, (pour, own) in enumerate(zip(found.pours.tolist(), figures, strict=True)):
            why = found.based_on[place]
            if self._is_low[pour].any():
                column = int(np.flatnonzero(self._is_low[pour])[-1])
                why = oddness(self.pours, self.deviations, pour, column)
            estimate, lower, upper, chance = own
            outlooks.append(
                Outlook(pour, estimate, lower, upper, chance, why, found.is_rough[place])
            )
        return outlooks

    @cached_property
    def risks(self) -> list[Outlook]:
        """The worst first. A pour stays for two weeks after a result under its grade."""
        pours = self.pours
        is_low = self._is_low.sum(axis=1) > 0
        risks = [each for each in self.outlooks if each.chance < SAFE_CHANCE or is_low[each.pour]]
        risks += self.under_their_grade(pours.days + pours.grade_ages > self.today - _RECENT_DAYS)

        def order(risk: Outlook) -> tuple[float, float]:
            chance = 0.5 if np.isnan(risk.chance) else round(risk.chance, 2)
            return chance, np.nan_to_num(risk.estimate / pours.grade_strengths[risk.pour])

        return sorted(risks, key=order)

    def why_chances_are_unknown(self) -> list[Message]:
        """Of the pending pours that have none worked out."""
        pours = self.pours
        if not self.unknown_chance_count:
            return []
        if not pours.grades:
            return [msg("No grade is given, so no chance of reaching one can be shown.")]
        codes = set(pours.grade_codes[self.forecasts.pours].tolist())
        found = (grade.obstacle for code, grade in enumerate(pours.grades) if code in codes)
        words = N_("Pours with no chance worked out, for want of a grade or of results: {count:,}.")
        obstacles = list({str(each): each for each in found if each}.values())
        return obstacles or [msg(words, count=self.unknown_chance_count)]

    def headline(self) -> Message:
        return msg(
            N_(
                "Pours awaiting their final result: {pending:,}. At risk: {risks:,}. "
                "With no chance worked out: {unknown:,}."
            )
            if self.unknown_chance_count
            else N_("Pours awaiting their final result: {pending:,}. At risk: {risks:,}."),
            pending=len(self.chances),
            risks=self.pending_risk_count,
            unknown=self.unknown_chance_count,
        )

    def under_their_grade(self, among: Mask) -> list[Outlook]:
        pours = self.pours
        results = np.fmin(pours.final(pours.results), pours.results_too_late)
        is_under = results.round(6) < pours.grade_strengths.round(6)
        why = msg("its own result, which is under the grade")
        return [
            Outlook(pour, results[pour], np.nan, np.nan, 0.0, why, is_tested=True)
            for pour in np.flatnonzero(among & is_under).tolist()
        ]

    @cached_property
    def due(self) -> list[Due]:
        return due_specimens(self.pours, self.today)

    @cached_property
    def odd_results(self) -> list[Finding]:
        """Those that are far from their mix's."""
        pours = self.pours
        return [
            at_cell(pours, cell_of(pours, pour, age), oddness(pours, self.deviations, pour, age))
            for pour, age in np.argwhere(self.deviations.is_odd).tolist()
        ]

    @cached_property
    def findings(self) -> list[Finding]:
        every = self._too_early() + self.odd_results + self.pours.findings
        return sorted(every, key=lambda finding: not finding.left_out)

    @cached_property
    def like_findings(self) -> list[LikeFindings]:
        return merged(self.findings)

    @cached_property
    def fault_count(self) -> int:
        return sum(finding.left_out for finding in self.findings)

    @property
    def pending_risk_count(self) -> int:
        return sum(not each.is_tested for each in self.risks)

    @property
    def unknown_chance_count(self) -> int:
        return int(np.isnan(self.chances).sum())

    def prepare(self) -> None:
        """Works out what is otherwise worked out when it is first asked for."""
        _ = self.risks, self.due, self.like_findings, self.fault_count

    @cached_property
    def _is_low(self) -> Mask:
        return self.deviations.is_odd & (self.deviations.from_recent < 0)

    def _too_early(self) -> list[Finding]:
        """Most often an early result that was typed under a later age."""
        pours = self.pours
        tested_on = pours.days[:, None] + pours.tested_at
        is_ahead = pours.has_result & (tested_on > self.today + DAYS_AHEAD)
        cause = msg("the pour is not yet that old. Is the result under the wrong age?")
        cells = np.argwhere(is_ahead).tolist()
        return [at_cell(pours, cell_of(pours, pour, column), cause) for pour, column in cells]


def review(pours: Pours, model: TrainedModel | None, today: date | None = None) -> Review:
    watched = watch(pours)
    factors = level_factors(pours, model, watched.alarms)
    found = forecast(pours, model, factors, np.flatnonzero(pours.has_status(Status.PENDING)))
    chances = found.chances(pours.grade_strengths[found.pours])
    deviations = deviations_of(pours, watched.alarms)
    day = day_of(today or date.today())
    is_current = bool(pours.latest_day >= day - _STALE_DAYS and np.mean(pours.days > day) < 0.5)
    day = day if is_current else pours.latest_day
    return Review(pours, model, factors, found, chances, watched, deviations, day, is_current)
