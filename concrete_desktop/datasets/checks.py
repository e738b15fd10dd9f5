"""Rows that are possible but doubtful, and columns that would mislead a model."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.parsed_column import read_column
from concrete_desktop.datasets.questions.units import WEAK_MPA
from concrete_desktop.datasets.record import Doubt, Record, Status
from concrete_desktop.datasets.remarks import CALLED_VOID, rows_called_void
from concrete_desktop.datasets.repeats import repeated_rows
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities import volume
from concrete_desktop.quantities.catalogue import (
    DATES,
    DERIVED,
    IN_PLACE_INPUTS,
    QUANTITIES,
    Nature,
    Quantity,
)
from concrete_desktop.quantities.derived import derive, sources
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.units import MPA
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import EXTRA, IGNORE, Column
from concrete_desktop.tables.headers.values import sample_of
from concrete_desktop.tables.headers.vocabulary import Vocabulary, stated_unit
from concrete_desktop.tables.table import Table

# Rounding, and replacing by volume, explain this much.
_RATIO_TOLERANCES = {
    "water_binder": 0.02,
    "water_cement": 0.02,
    "replacement_ratio": 5.0,
    "sand_ratio": 2.0,
    "binder": 5.0,
}
_RATIOS = Vocabulary((QUANTITIES | DERIVED)[name] for name in _RATIO_TOLERANCES)
_USUAL_WATER_BINDER = (0.12, 1.5)
_LIGHTEST = 500.0  # kg/m³
_ENOUGH = 12  # tests, to see a trend
_FEW = 3  # tests, under which all may well be weak
_STRAY_FACTOR = 3.0
_STRAY_DEVIATIONS = 6.0
_DEVIATIONS_A_MEDIAN = 1.48  # of normal residuals' absolute values
_TELLING_CORRELATION = 0.97
_GIVES_AWAY = re.compile(
    r"strength|grade|class|mpa|\bload|[强強]度|等[级級]|荷[载載]|[标標][号號]", re.I
)
_IS_A_RESULT = re.compile(r"slump|flow|[坍塌]落?度|[扩擴]展度", re.I)
_ANY_NUMBER = Quantity("number", N_("Number"))


@dataclass(frozen=True)
class Checks:
    record: Record
    table: Table
    columns: list[Column]
    inputs: list[str]
    usable: Mask

    def notes(self) -> Iterator[Finding]:
        if self.usable.any():
            yield from map(Finding, self._unit_slips())
            yield from self._telling_columns()
        yield from self._kept_beside_the_tests()

    def doubts(self) -> Iterator[Doubt]:
        if not self.usable.any():
            return
        for doubt in (
            *self._volumes(),
            *self._ratios(),
            *self.record.doubts,
            *self._strays(),
            *self._repeats(),
            *self._voided(),
            *self._realigned(),
        ):
            if self.usable[doubt[0]]:
                yield doubt

    @cached_property
    def _known(self) -> dict[str, Floats]:
        return {name: self.record.values(name) for name in self.inputs}

    @cached_property
    def _masses(self) -> dict[str, Floats]:
        return {
            name: values for name, values in self._known.items() if name not in _RATIO_TOLERANCES
        }

    @cached_property
    def _volume(self) -> Floats:
        if not volume.is_full_mix(self.inputs):
            return np.ones(len(self.usable))
        weighed = volume.mix_volume(self._known)
        # An ingredient of the user's own fills some of the rest, by a density that is unknown.
        own = [
            values / _LIGHTEST
            for name, values in self._known.items()
            if name not in QUANTITIES and self.record.quantities[name].nature is Nature.INGREDIENT
        ]
        return np.asarray(np.clip(1, weighed, sum(own, weighed)))

    @cached_property
    def _strength(self) -> Floats | None:
        return self.record.values("strength") if "strength" in self.record.numeric else None

    def _unit_slips(self) -> Iterator[Message]:
        usual = float(np.median(self._volume[self.usable]))
        if abs(usual - 1) > volume.TOLERANCE:
            yield msg(
                "most mixes fill about {v:.2f} {volume}. Is an ingredient unmatched, or in another "
                "unit than its header shows?",
                v=usual,
                volume=volume.shown_symbol(),
            )
        if self._strength is None or self.usable.sum() < _FEW:
            return
        unit = next(column.unit for column in self.columns if column.role == "strength")
        if self._strength[self.usable].max() < WEAK_MPA:
            cause = N_("every strength is under {limit:.0f}. Are they in ksi?")
            if unit != MPA:
                cause = N_("every strength is under {limit:.0f}. Are they in another unit?")
            yield msg(cause, limit=mpa(WEAK_MPA))

    def _telling_columns(self) -> Iterator[Finding]:
        for index, column in enumerate(self.columns):
            is_passed_over = column.role == IGNORE and not column.chosen and column.piece is None
            if column.role == EXTRA and _IS_A_RESULT.search(column.header):
                cause = msg("this is a result, which is not known until a mix is made")
            elif column.role == EXTRA and (
                _GIVES_AWAY.search(column.header) or self._follows(index)
            ):
                cause = msg("as an input, this gives the strength away and flatters the model")
            elif is_passed_over and self._follows(index):
                cause = msg("not used; as an input, it would give the strength away")
            else:
                continue
            yield Finding(cause, column=column.header)

    def _kept_beside_the_tests(self) -> Iterator[Finding]:
        """A fault in a date or a slump costs no test."""
        record = self.record
        for name, quantity in record.quantities.items():
            if quantity.nature is not Nature.FRESH and name not in DATES:
                continue
            index = record.source_of(name, 0)
            causes = {record.rows[test]: cause for test, cause in record.problems[name].items()}
            if rows := [row for row in sorted(causes) if self.table.rows[row][index] != ""]:
                cause = msg(
                    "cells that are not read: {n:,}. In row {row}, {cause}",
                    n=len(rows),
                    row=self.table.row_numbers[rows[0]],
                    cause=causes[rows[0]],
                )
                yield Finding(cause, column=record.headers[name])
        if "cast_date" in record.quantities and (n := record.has_status(Status.PENDING).sum()):
            yield Finding(msg("results that are still to come: {n:,}", n=int(n)), is_routine=True)

    def _voided(self) -> Iterator[Doubt]:
        for row, index in rows_called_void(self.table, self.columns).items():
            yield from ((test, index, CALLED_VOID) for test in self.record.tests_in(row))

    def _realigned(self) -> Iterator[Doubt]:
        cause = msg("its cells did not line up with the headers. Check each one")
        for row in self.table.realigned:
            yield from ((test, None, cause) for test in self.record.tests_in(row))

    def _follows(self, index: int) -> bool:
        if self._strength is None or not sample_of(self.table, index).numbers:
            return False
        values = self._numbers(index)
        pairs = np.array([values, self._strength])[:, self.usable & ~np.isnan(values)]
        varies = pairs.shape[1] >= _ENOUGH and np.ptp(pairs, axis=1).all()
        counts = varies and np.ptp(np.diff(pairs[0])) == 0  # the rows of a sorted table
        return bool(varies and not counts and abs(np.corrcoef(pairs)[0, 1]) > _TELLING_CORRELATION)

    def _numbers(self, index: int, quantity: Quantity = _ANY_NUMBER) -> Floats:
        """Of a column that is not used. A binder with no unit of its own has the cement's."""
        unit = stated_unit(self.columns[index].header, quantity)
        if unit is None and quantity.name == "binder":
            unit = next(column.unit for column in self.columns if column.role == "cement")
        values = read_column(self.table, index, quantity, unit).values
        return values[self.record.rows].clip(-1e12, 1e12)

    def _volumes(self) -> Iterator[Doubt]:
        for row in np.flatnonzero(volume.is_off(self._volume)).tolist():
            yield row, None, volume.why_off(self._volume[row])
        if sources("water_binder", self._masses):
            ratio = derive("water_binder", self._masses)
            low, high = _USUAL_WATER_BINDER
            for row in np.flatnonzero((ratio < low) | (ratio > high)).tolist():
                cause = msg(
                    "water/binder is {ratio:.2f}. Is a mass in another unit?", ratio=ratio[row]
                )
                yield row, self.record.source_of("water", row), cause

    def _ratios(self) -> Iterator[Doubt]:
        for index, column in enumerate(self.columns):
            match = _RATIOS.match(column.header)
            name = column.role if column.role != IGNORE else match.quantity.name if match else ""
            if name not in _RATIO_TOLERANCES or not sources(name, self._masses):
                continue
            quantity = _RATIOS.quantities[name]
            is_read = name in self.record.numeric
            given = self.record.values(name) if is_read else self._numbers(index, quantity)
            if name == "sand_ratio" and not (given > 1).any():
                given = 100 * given
            own = derive(name, self._masses)
            gap = np.abs(given - own)
            if name == "water_cement":  # which many write for water/binder
                gap = np.minimum(gap, np.abs(given - derive("water_binder", self._masses)))
            for row in np.flatnonzero(gap > _RATIO_TOLERANCES[name]).tolist():
                stated, worked_out = (quantity.amount(each[row]) for each in (given, own))
                cause = msg("{a} disagrees with the masses, which give {b}", a=stated, b=worked_out)
                yield row, index, cause

    def _strays(self) -> Iterator[Doubt]:
        """A slipped decimal point, against a rough law that needs no training."""
        causes = [self._known[name] for name in (*IN_PLACE_INPUTS, "age") if name in self._known]
        if sources("water_binder", self._known):
            causes.append(derive("water_binder", self._known))
        elif "water_cement" in self._known:
            causes.append(self._known["water_cement"])
        strength = self._strength
        if strength is None or not causes or self.usable.sum() < _ENOUGH:
            return
        terms = np.column_stack([np.ones(len(self.usable)), *np.log(causes)])
        logs = np.log(strength)
        fitted = self.usable
        for _ in range(2):  # the second time without the worst, which bend the first fit
            residuals = np.abs(logs - terms @ np.linalg.lstsq(terms[fitted], logs[fitted])[0])
            fitted = self.usable & (residuals <= np.percentile(residuals[self.usable], 90))
        most = max(
            np.log(_STRAY_FACTOR),
            _STRAY_DEVIATIONS * _DEVIATIONS_A_MEDIAN * np.median(residuals[self.usable]),
        )
        for row in np.flatnonzero(residuals > most).tolist():
            cause = N_(
                "{mpa:.3r} is far from that of similar tests. Is it a slip, or another unit?"
            )
            yield row, self.record.source_of("strength", row), msg(cause, mpa=mpa(strength[row]))

    def _repeats(self) -> Iterator[Doubt]:
        for row, first in repeated_rows(self.record, self.table, self.inputs, self.usable):
            cause = msg("this repeats row {row}", row=self.table.row_numbers[first])
            yield from ((test, None, cause) for test in self.record.tests_in(row))
