"""Which pours make a lot, and what is found of it."""

from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.production.acceptance.standard import Working
from concrete_desktop.production.forecasting.forecasts import chance_words
from concrete_desktop.production.grades import Grade
from concrete_desktop.production.unchecked import UncheckedRule
from concrete_desktop.quantities.units import Unit

PERIODS = {"all": N_("The whole ledger"), "month": N_("By month"), "quarter": N_("By quarter")}


class Verdict(StrEnum):
    PASSES = "passes"
    FAILS = "fails"


@dataclass(frozen=True)
class Selection:
    period: str = "all"
    is_by_mix: bool = False
    first_day: float = -np.inf
    last_day: float = np.inf
    pours: tuple[int, ...] | None = None  # None: all between those days

    @property
    def needs_dates(self) -> bool:
        return self.period != "all" or bool(np.isfinite([self.first_day, self.last_day]).any())


@dataclass(frozen=True)
class Lot:
    grade: Grade | None
    mix: str
    age: float
    pours: Ints  # in the order of casting
    tested: Ints  # those with a result
    results: Floats  # theirs, in `unit`
    unit: Unit  # in which it is judged
    first_day: float  # NaN without dates
    last_day: float
    pending: int
    working: Working | None = None  # of the final results, or of what no pending one can save
    verdict: Verdict | None = None
    chance: float = np.nan  # of passing
    obstacle: Message | None = None
    is_awaiting_results: bool = False  # and nothing else stands in the way of its verdict
    remarks: list[Message] = field(default_factory=list)
    unchecked: list[UncheckedRule] = field(default_factory=list)

    @property
    def name(self) -> str:
        grade = self.grade.name if self.grade else tr("No grade")
        return grade if self.mix in ("", grade) else f"{grade}, {self.mix}"

    @property
    def mean(self) -> float:
        return float(self.results.mean()) if len(self.results) else np.nan

    @property
    def deviation(self) -> float:
        return float(self.results.std(ddof=1)) if len(self.results) > 1 else np.nan

    @property
    def lowest(self) -> float:
        return float(self.results.min()) if len(self.results) else np.nan

    def standing(self) -> Message:
        if self.verdict:
            return msg(N_("Passes") if self.verdict is Verdict.PASSES else N_("Fails"))
        if np.isnan(self.chance):
            return msg("No verdict")
        return msg("Pending; chance of passing {chance}", chance=chance_words(self.chance))
