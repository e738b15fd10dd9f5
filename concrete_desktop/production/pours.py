"""A ledger's pours, each with its results at all ages."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.context import Labels, date_of
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import Message, listed, msg, tr
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.acceptance.standard import AcceptanceStandard
from concrete_desktop.production.grades import Grade
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.production.strength_units import figure, unit_to_show
from concrete_desktop.quantities.specimen import NON_STANDARD, UNSTATED, Specimen
from concrete_desktop.quantities.units import MPA, Unit
from concrete_desktop.tables.finding import Finding

T = TypeVar("T", bound=np.generic)

NO_GRADE = -1
NO_POUR = -1


@dataclass(frozen=True)
class OtherSpecimen:
    """One that a remark, a header or a title names, and that its results are not taken to be of."""

    specimen: Specimen
    row: int | None  # None for a header
    index: int | None  # of the column; None for a title
    pours: frozenset[int]

    @property
    def title(self) -> Message:
        is_sized = self.specimen != NON_STANDARD
        return self.specimen.title if is_sized else msg("non-standard specimen")


@dataclass(frozen=True)
class UnreadCell:
    """A result or a heading that stands where it is not read."""

    row: int
    index: int  # of the column
    cause: Message
    rows: range  # whose lots it could change


@dataclass(frozen=True)
class DoubtedEntry:
    """One that the rest of the ledger contradicts, with what its pour would be without the slip."""

    pour: int
    result: float  # MPa, at the grade's age; NaN if it would have none
    beside: int  # a pour of its true grade and mix: itself, unless its grade is doubted
    cell: tuple[int, int]  # a row and a column
    cause: Message  # for the cell
    words: str  # why a pass is withheld: a template that takes `pours`


@dataclass(frozen=True)
class Pours:
    """In the ledger's order. A matrix here is pours by `ages`."""

    dataset: Dataset
    settings: LedgerSettings
    specimen: Specimen  # as far as it is known
    pour_of_test: Ints  # for each test of the dataset; `NO_POUR` in a blank row or a note
    column_of_test: Ints
    first_tests: Ints
    names: list[str]  # blank where the ledger has none
    days: Floats  # of casting; NaN if unknown
    mixes: Labels
    grades: list[Grade]
    grade_codes: Ints  # an index of `grades`, or `NO_GRADE`
    ages: Floats  # nominal, rising, and with the grade's among them
    tested_at: Floats  # the true age of each result
    results: Floats  # MPa; NaN where there is none
    statuses: Ints  # `NOT_DATA` for what is excluded or entered twice
    singles: Floats  # pours by ages by specimens, as they were tested
    is_lapsed: Mask  # its result is blank, and no longer awaited
    field_cured: frozenset[int]  # rows of the table, which are of no pour
    called_void: dict[int, int]  # by row: the column whose remark says so
    findings: list[Finding]
    other_specimens: tuple[OtherSpecimen, ...] = ()
    unread_cells: tuple[UnreadCell, ...] = ()
    doubted_entries: tuple[DoubtedEntry, ...] = ()

    def __len__(self) -> int:
        return len(self.days)

    @property
    def standard(self) -> AcceptanceStandard:
        return ACCEPTANCE_STANDARDS[self.settings.standard]

    @property
    def unit(self) -> Unit:
        """In which strengths are shown."""
        return unit_to_show(self.dataset.columns)

    @property
    def written_unit(self) -> Unit:
        """Of the results' cells."""
        return next(each for each in self.dataset.columns if each.role == "strength").unit or MPA

    @property
    def specimen_words(self) -> Message:
        return msg("specimen not stated") if self.specimen == UNSTATED else self.specimen.title

    def tested_words(self, members: Ints) -> Message:
        """What these pours were tested on at their grade's age, and what that was converted to."""
        conversion = self.dataset.conversion
        is_own = np.isin(self.pour_of_test, members)
        is_own &= self.column_of_test == self.final_columns[self.pour_of_test]
        is_own &= self.dataset.record.has_status(Status.RESULT)
        is_own[list(conversion.left_out)] = False
        keys = set(conversion.specimens[is_own].tolist())
        tested = [each for each in conversion.tested_on if each.key in keys]
        if set(tested) <= {self.specimen}:
            return self.specimen_words
        titles = listed(each.title for each in tested)
        return msg("{tested}, converted to the {basis}", tested=titles, basis=self.specimen_words)

    @property
    def unit_words(self) -> str:
        return tr("{unit}, {basis}", unit=self.unit.symbol, basis=self.specimen_words)

    @property
    def rule_words(self) -> Message:
        return msg(
            "Judged by {standard} at {age:g} days ({specimen})",
            standard=self.standard.title,
            age=self.settings.age,
            specimen=self.specimen_words,
        )

    @cached_property
    def late(self) -> int:
        """The column of the ledger's usual age for a grade."""
        return int(np.searchsorted(self.ages, self.settings.age))

    @cached_property
    def usual_early(self) -> int | None:
        """The column of an early age that many pours have; of several, the nearest to 7 days."""
        counts = self.has_result[:, : self.late].sum(axis=0)
        is_usual = 2 * counts >= max(counts.max(initial=1), self.has_result[:, self.late].sum() / 2)
        gaps = np.where(is_usual, np.abs(np.log(self.ages[: self.late] / 7)), np.inf)
        return int(gaps.argmin()) if is_usual.any() else None

    @cached_property
    def rows(self) -> Ints:
        """Each pour's first row in the table."""
        return self.dataset.record.rows[self.first_tests]

    @property
    def rows_of_no_pour(self) -> Ints:
        return np.unique(self.dataset.record.rows[self.pour_of_test == NO_POUR])

    @cached_property
    def has_result(self) -> Mask:
        return ~np.isnan(self.results)

    @cached_property
    def grade_strengths(self) -> Floats:
        return np.array([*(grade.strength for grade in self.grades), np.nan])[self.grade_codes]

    @cached_property
    def grade_ages(self) -> Floats:
        usual = self.settings.age
        return np.array([*(grade.age or usual for grade in self.grades), usual])[self.grade_codes]

    @cached_property
    def final_columns(self) -> Ints:
        """Of each pour's own grade's age."""
        return np.searchsorted(self.ages, self.grade_ages)

    def final(self, matrix: NDArray[T]) -> NDArray[T]:
        return matrix[np.arange(len(self)), self.final_columns]

    @cached_property
    def final_tests(self) -> Ints:
        """The dataset's tests that are of their pour's grade's age."""
        tests = np.flatnonzero(self.pour_of_test != NO_POUR)
        is_final: Mask = self.column_of_test[tests] == self.final_columns[self.pour_of_test[tests]]
        return tests[is_final]

    @cached_property
    def results_too_late(self) -> Floats:
        """For a pour with no result at its grade's age, the first after it."""
        is_later = self.has_result & (self.ages > self.grade_ages[:, None])
        found = self.results[np.arange(len(self)), is_later.argmax(axis=1)]
        return np.where(is_later.any(axis=1) & ~self.final(self.has_result), found, np.nan)

    @cached_property
    def is_called_void(self) -> Mask:
        """By a remark in one of its rows."""
        return np.isin(np.arange(len(self)), self.in_rows(list(self.called_void)))

    @cached_property
    def is_dated(self) -> bool:
        return bool(len(self) and np.mean(~np.isnan(self.days)) >= 0.5)

    @cached_property
    def in_casting_order(self) -> Ints:
        """A pour without a date stays behind the one above it."""
        above = np.maximum.accumulate(np.where(np.isnan(self.days), 0, np.arange(len(self))))
        return np.argsort(np.nan_to_num(self.days[above]), kind="stable")

    @cached_property
    def latest_test(self) -> float:
        """Its day. NaN in a ledger without dates."""
        tested = (self.days[:, None] + self.tested_at)[self.has_result]
        return float(np.fmax.reduce(tested, initial=np.nan))

    @cached_property
    def latest_day(self) -> float:
        """Of any casting or test."""
        return float(np.fmax.reduce(self.days, initial=self.latest_test))

    @cached_property
    def days_or_latest(self) -> Floats:
        """A pour without a date counts as cast on the latest day. All 0 in a ledger without any."""
        return np.nan_to_num(self.days, nan=np.nan_to_num(self.latest_day))

    @cached_property
    def awaited(self) -> Ints:
        """The pours whose result is blank, whether or not it is still to come."""
        return np.flatnonzero(self.has_status(Status.PENDING) | self.is_lapsed)

    def summary(self) -> Message:
        if not self.is_dated:
            return msg("Pours: {count:,}.", count=len(self))
        return msg(
            "Pours: {count:,}, cast from {first} to {last}.",
            count=len(self),
            first=date_of(np.nanmin(self.days)),
            last=date_of(np.nanmax(self.days)),
        )

    def check_dated(self) -> None:
        if not self.is_dated:
            raise self.dataset.error(msg("this needs casting dates, and most pours have none"))

    def has_status(self, *statuses: Status) -> Mask:
        """At the grade's age."""
        return np.isin(self.final(self.statuses), statuses)

    def in_rows(self, rows: list[int]) -> tuple[int, ...]:
        """The pours that have one of these rows of the table."""
        found = self.pour_of_test[np.isin(self.dataset.record.rows, rows)]
        return tuple(np.unique(found[found != NO_POUR]).tolist())

    def name_of(self, pour: int) -> str:
        row = self.dataset.table.row_numbers[self.rows[pour]]
        return self.names[pour] or tr("row {row}", row=row)

    def date_of(self, pour: int) -> str:
        return "" if np.isnan(self.days[pour]) else str(date_of(self.days[pour]))

    def mix_of(self, pour: int) -> str:
        return self.mixes.names[int(self.mixes.codes[pour])]

    def grade_of(self, pour: int) -> str:
        code = self.grade_codes[pour]
        return "" if code == NO_GRADE else self.grades[code].name

    def figure(self, strength: float, more_digits: int = 0) -> str:
        """In `unit`, and blank for NaN."""
        return figure(strength, self.unit, more_digits)

    def without(self, hidden: Mask) -> "Pours":
        """As if the results in this matrix were still to come."""
        results = np.where(hidden, np.nan, self.results)
        statuses = np.where(hidden & self.has_result, Status.PENDING, self.statuses)
        return replace(self, results=results, statuses=statuses)

    def as_known_on(self, day: float) -> "Pours":
        known = self.without(~(self.days[:, None] + self.tested_at <= day))
        is_cast = self.days <= day
        statuses = np.where(is_cast[:, None], known.statuses, Status.NOT_DATA)
        return replace(known, days=np.where(is_cast, self.days, np.nan), statuses=statuses)
