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
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.forecasting.forecasts import SAFE_CHANCE, Forecasts, chance_words
from concrete_desktop.production.keeping.findings import at_cell, cell_of
from concrete_desktop.production.pours import Pours
from concrete_desktop.tables.finding import Finding

_STALE_DAYS = 60  # after which a ledger is shown as on its own latest date
_DAYS_AHEAD = 3
_RECENT_DAYS = 14
_RECENT_POURS = 50
_FIRST_AGE = 3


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
class Due:
    pour: int
    age: float
    day: float


@dataclass(frozen=True)
class Review:
    pours: Pours
    model: TrainedModel | None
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

    @property
    def obstacles(self) -> list[Message]:
        """Why pending pours have no chance of reaching a grade worked out."""
        pours = self.pours
        if not pours.grades:
            return [msg("No grade is given, so no chance of reaching one can be shown.")]
        codes = set(pours.grade_codes[self.forecasts.pours].tolist())
        found = (grade.obstacle for code, grade in enumerate(pours.grades) if code in codes)
        return list({str(each): each for each in found if each}.values())

    def headline(self) -> Message:
        return msg(
            N_(
                "Pours awaiting their final result: {pending:,}. At risk: {risks:,}. "
                "With no chance worked out: {unknown:,}."
            )
            if np.isnan(self.chances).any()
            else N_("Pours awaiting their final result: {pending:,}. At risk: {risks:,}."),
            pending=len(self.chances),
            risks=sum(not each.is_tested for each in self.risks),
            unknown=int(np.isnan(self.chances).sum()),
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
        """Overdue, today's and the next few days', the earliest first."""
        pours = self.pours
        days = pours.days[:, None] + pours.ages
        is_due = (pours.statuses == Status.PENDING) & (days <= self.today + _DAYS_AHEAD)
        columns = np.arange(len(pours.ages))
        is_routine = np.array([self._is_routine(column) for column in columns.tolist()])
        is_due &= is_routine | (columns == pours.final_columns[:, None])
        found = [Due(p, pours.ages[c], days[p, c]) for p, c in np.argwhere(is_due).tolist()]
        return sorted(found, key=lambda each: each.day)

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

    def prepare(self) -> None:
        """Works out what is otherwise worked out when it is first asked for."""
        _ = self.risks, self.due, self.findings

    def curve(self, pour: int) -> tuple[Floats, Forecasts]:
        """Ages from its latest result on, and its strength at each."""
        own = self.pours.tested_at[pour, self.pours.has_result[pour]]
        last = self.pours.grade_ages[pour]
        first = own.max() if len(own) else min(_FIRST_AGE, last)
        ages = np.geomspace(first, last, 16) if first < last else np.zeros(0)
        found = forecast(self.pours, self.model, np.full(len(ages), pour), ages)
        if len(own) and len(ages):  # that specimen's strength is known
            latest = self.pours.results[pour, self.pours.has_result[pour]][-1]
            found.estimate[0] = found.lower[0] = found.upper[0] = latest
        return ages, found

    def usual_curve(self, pour: int) -> tuple[Floats, Floats]:
        """Ages, and what a pour of its mix and date gives at each. NaN if that is unknown."""
        pours = self.pours
        last = pours.grade_ages[pour]
        ages = np.geomspace(
            min(pours.ages[0], _FIRST_AGE if len(pours.ages) == 1 else last), last, 16
        )
        without_its_own = pours.without((np.arange(len(pours)) == pour)[:, None])
        return ages, forecast(without_its_own, self.model, np.full(len(ages), pour), ages).estimate

    @cached_property
    def _is_low(self) -> Mask:
        return self.deviations.is_odd & (self.deviations.from_recent < 0)

    def _too_early(self) -> list[Finding]:
        """Most often an early result that was typed under a later age."""
        pours = self.pours
        is_ahead = pours.has_result & (
            pours.days[:, None] + pours.tested_at > self.today + _DAYS_AHEAD
        )
        cause = msg("the pour is not yet that old. Is the result under the wrong age?")
        cells = np.argwhere(is_ahead).tolist()
        return [at_cell(pours, cell_of(pours, pour, column), cause) for pour, column in cells]

    def _is_routine(self, column: int) -> bool:
        """Some ages are tested only now and then."""
        pours = self.pours
        could_have = pours.days + pours.ages[column] <= pours.latest_test
        could_have &= pours.final_columns != column
        latest = pours.in_casting_order[could_have[pours.in_casting_order]][-_RECENT_POURS:]
        tested = int(pours.has_result[latest, column].sum())
        is_planned = pours.dataset.record.sets_per_row > 1 and column < pours.late
        return 2 * tested >= len(latest) and (tested > 1 or is_planned)


def review(pours: Pours, model: TrainedModel | None, today: date | None = None) -> Review:
    found = forecast(pours, model, np.flatnonzero(pours.has_status(Status.PENDING)))
    chances = found.chances(pours.grade_strengths[found.pours])
    watched = watch(pours)
    deviations = deviations_of(pours, watched.alarms)
    day = day_of(today or date.today())
    is_current = bool(pours.latest_day >= day - _STALE_DAYS and np.mean(pours.days > day) < 0.5)
    day = day if is_current else pours.latest_day
    return Review(pours, model, found, chances, watched, deviations, day, is_current)
