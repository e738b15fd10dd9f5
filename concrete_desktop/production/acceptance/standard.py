"""What a standard for accepting lots consists of.

Its rule is worked out for many versions of a lot at once: the one that was tested or, where results
are pending, those that may come about.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.set_rule import SetRule
from concrete_desktop.messages import Message, msg
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.production.unchecked import UncheckedRule
from concrete_desktop.quantities.numbers import half_to_even
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.quantities.units import Unit

GROUP = 3  # consecutive results
BEYOND_ANY_RESULT = 1e7  # in any unit
_ROUNDING_ERROR = 1e-7  # so that a result that is exactly at its limit meets it


@dataclass(frozen=True)
class LotResults:
    """Strengths are in `unit`, and in the order of casting."""

    results: Floats  # versions by results
    days: Floats  # of casting; NaN if unknown
    grade: float
    unit: Unit
    earlier: Floats  # the same concrete's results before the lot
    earlier_days: Floats
    settings: LedgerSettings

    @property
    def count(self) -> int:
        return len(self.days)

    @property
    def pending(self) -> Ints:
        """The places of the results that are NaN, as they are for `beyond_saving`."""
        return np.flatnonzero(np.isnan(self.results[0]))

    def with_pending_at(self, result: float = BEYOND_ANY_RESULT) -> "LotResults":
        return replace(self, results=np.nan_to_num(self.results, nan=result))

    def without(self, places: Ints) -> "LotResults":
        results = np.delete(self.results, places, axis=1)
        return replace(self, results=results, days=np.delete(self.days, places))


@dataclass(frozen=True)
class Criterion:
    """It is met where `found` is at least `required`. The words are for the first version."""

    name: Message
    formula: Message  # with its figures put in
    found: Floats
    required: Floats | float
    results: range | None = None  # which give `found`, where not all do

    @property
    def first_figures(self) -> tuple[float, float]:
        """What is found and what is required of the first version."""
        return float(self.found[0]), float(np.ravel(self.required)[0])

    @property
    def is_met(self) -> Mask:
        return np.asarray(self.found >= self.required - _ROUNDING_ERROR)


@dataclass(frozen=True)
class Working:
    method: Message
    criteria: list[Criterion]
    has_enough: bool = True  # results for a pass. Too few can still fail
    remarks: list[Message] = field(default_factory=list)
    unchecked: list[UncheckedRule] = field(default_factory=list)

    @property
    def is_met(self) -> Mask:
        return np.asarray(np.all([criterion.is_met for criterion in self.criteria], axis=0))

    def unmet(self, is_sure: Callable[[Criterion], bool] = lambda _: True) -> "Working":
        """With only the criteria that the first version fails, of those that are sure."""
        criteria = [each for each in self.criteria if not each.is_met[0] and is_sure(each)]
        return replace(self, criteria=criteria, remarks=[])


@dataclass(frozen=True)
class AcceptanceStandard:
    name: str
    title: str
    specimens: tuple[Specimen, ...]  # that its grades are for
    set_rule: SetRule
    least_specimens: Callable[[Specimen], int]  # in a set
    judge: Callable[[LotResults], Working]
    beyond_saving: Callable[[LotResults], Working]  # the criteria that no pending result can meet
    unchecked_set_rule: UncheckedRule | None = None
    own_settings: tuple[str, ...] = ()  # of `LedgerSettings`, which no other standard heeds
    converts_cubes: bool = False  # of other sizes, by the usual factors
    works_in_psi: bool = False  # where the grade is in psi


def deviations(results: Floats) -> Floats:
    """Of each version, with n − 1, to 0.01."""
    return half_to_even(results.std(axis=1, ddof=1), 2)


def lowest_result(sample: LotResults, formula: Message, required: float) -> Criterion:
    place = int(sample.results[0].argmin())
    found = sample.results.min(axis=1)
    return Criterion(msg("Lowest result"), formula, found, required, range(place, place + 1))


def lowest_mean_of_three(
    sample: LotResults, starts: Ints, formula: Message, required: float
) -> Criterion:
    """Of the groups that begin at these results."""
    means = sliding_window_view(sample.results, GROUP, axis=1)[:, starts].mean(axis=2)
    start = int(starts[means[0].argmin()])
    name = msg("Lowest mean of three")
    return Criterion(name, formula, means.min(axis=1), required, range(start, start + GROUP))


def separate_groups(count: int) -> Ints:
    """Where each begins. One or two results at the end are taken with those before them."""
    return np.minimum(np.arange(0, count, GROUP), count - GROUP)
