"""From a table's matched columns to the record of its tests."""

from typing import Any

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.continued_rows import with_mixes_filled_down
from concrete_desktop.datasets.dates import Dates, age_by_dates, read_dates
from concrete_desktop.datasets.labels import read_labels
from concrete_desktop.datasets.parsed_column import ParsedColumn, read_parts
from concrete_desktop.datasets.record import Doubt, Record, Status
from concrete_desktop.datasets.set_rule import SetRule
from concrete_desktop.datasets.sets import SetResults, read_results, sets_of
from concrete_desktop.datasets.shares import weigh_shares
from concrete_desktop.datasets.statuses import with_blanks_settled
from concrete_desktop.datasets.unit_columns import with_units_in_cells
from concrete_desktop.messages import N_, listed, msg
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.quantities.catalogue import DATES, QUANTITIES, Nature, Quantity
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column, rivals
from concrete_desktop.tables.table import Table


def read_record(
    table: Table, columns: list[Column], set_rule: SetRule, progress: Progress = silent
) -> Record:
    return _Reader(table, columns, set_rule).record(progress)


def _as_dates(days: Floats) -> Any:
    import pandas as pd

    return pd.to_datetime(days, unit="D")


class _Reader:
    def __init__(self, table: Table, columns: list[Column], set_rule: SetRule) -> None:
        self._set_rule = set_rule
        table, on_units = with_units_in_cells(table, columns)
        self._table, on_mixes = with_mixes_filled_down(table, columns)
        self._notes = on_units + on_mixes
        self._columns = columns
        self._contested = {quantity.name for quantity in rivals(columns)}
        self._places: dict[str, list[int]] = {}
        for index, column in enumerate(columns):
            if column.quantity and column.quantity.name not in self._contested:
                self._places.setdefault(column.quantity.name, []).append(index)
        self._sets = sets_of(columns) if "strength" in self._places else []
        self._sets_per_row = len(self._sets) or 1
        self._doubts: list[Doubt] = []

    def record(self, progress: Progress) -> Record:
        rows = np.arange(len(self._table.rows)).repeat(self._sets_per_row)
        parsed = self._numbers(progress)
        progress(Step(1.0))
        dates = self._dates()
        if ages := self._ages(parsed.get("age"), dates):
            parsed["age"] = ages
        tests: dict[str, Any] = {"row": rows, "status": self._statuses_without_results()}
        if self._sets:
            results = self._results(dates, ages)
            parsed["strength"] = results.strength
            tests["status"] = results.statuses
            tests |= {f"specimen_{n}": each for n, each in enumerate(results.singles.T, 1)}
            tests["own_result"] = results.own_results
            self._doubts += results.doubts
        tests |= {name: each.values for name, each in parsed.items()}
        tests |= {name: _as_dates(each.values) for name, each in dates.days.items()}
        parsed |= dates.days
        quantities = {name: each.quantity for name, each in parsed.items()}
        headers = {name: each.header for name, each in parsed.items()}
        sources = {name: each.indices for name, each in parsed.items()}
        for name, indices in self._places.items():
            quantity = self._quantity(name)
            if quantity.nature is Nature.TEXT and name not in DATES:
                tests[name] = read_labels(self._table, indices).take(rows)
                quantities[name] = quantity
                headers[name] = listed(self._table.headers[index] for index in indices)
                sources[name] = np.full(len(rows), indices[0])
        in_order = sorted(quantities, key=lambda name: self._places.get(name, [np.inf])[0])
        return Record(
            columns=tests,
            sources=sources,
            quantities={name: quantities[name] for name in in_order},
            headers=headers,
            problems={name: each.problems for name, each in parsed.items()},
            doubts=self._doubts,
            notes=self._notes,
            sets_per_row=self._sets_per_row,
            is_ledger=len(self._places.get("strength", ())) > 1,
        )

    def _quantity(self, name: str) -> Quantity:
        quantity = self._columns[self._places[name][0]].quantity
        assert quantity is not None
        return quantity

    def _numbers(self, progress: Progress) -> dict[str, ParsedColumn]:
        parsed = {}
        shares = []
        for done, (name, indices) in enumerate(self._places.items()):
            progress(Step(done / len(self._places)))
            quantity = self._quantity(name)
            if quantity.nature is not Nature.TEXT and name != "strength":
                units = [self._columns[index].unit for index in indices]
                parsed[name] = read_parts(self._table, indices, quantity, units)
                if units[0] and units[0].of_binder:
                    shares.append(name)
        self._notes += weigh_shares(parsed, shares)
        return {name: each.repeated(self._sets_per_row) for name, each in parsed.items()}

    def _dates(self) -> Dates:
        indices = {name: self._places[name][0] for name in DATES if name in self._places}
        if not indices:
            return Dates({}, None)
        dates = read_dates(self._table, self._columns, indices)
        days = {name: each.repeated(self._sets_per_row) for name, each in dates.days.items()}
        return Dates(days, dates.ages.repeated(self._sets_per_row) if dates.ages else None)

    def _ages(self, in_a_column: ParsedColumn | None, dates: Dates) -> ParsedColumn | None:
        """From the strengths' headers, an age column or two dates, in that order for a ledger."""
        if in_a_column and not any(cell != "" for cell in self._cells("age")):
            in_a_column = None
        if in_headers := self._ages_in_headers():
            are_several = len({each.age for each in self._sets}) > 1
            if in_a_column and (np.abs(in_a_column.values - in_headers.values) > 0).any():
                cause = msg(
                    N_("the age column differs from the ages in the headers, which are used")
                    if are_several
                    else N_("the header says {age:g} days, but the age column differs and is used"),
                    age=in_headers.values[0],
                )
                self._notes.append(Finding(cause, column=in_headers.header))
            return in_a_column if in_a_column and not are_several else in_headers
        if in_a_column and dates.ages:
            for test in np.flatnonzero(np.abs(dates.ages.values - in_a_column.values) > 1).tolist():
                cause = age_by_dates(dates.ages.values[test])
                self._doubts.append((test, int(in_a_column.indices[test]), cause))
        return in_a_column or (None if "age" in self._contested else dates.ages)

    def _ages_in_headers(self) -> ParsedColumn | None:
        if not self._sets or self._sets[0].age is None:
            return None
        count = len(self._table.rows)
        ages = np.tile(np.array([each.age for each in self._sets], dtype=float), count)
        indices = np.tile([each.indices[0] for each in self._sets], count)
        header = listed(self._table.headers[each.indices[0]] for each in self._sets)
        return ParsedColumn(QUANTITIES["age"], header, ages, {}, indices)

    def _results(self, dates: Dates, ages: ParsedColumn | None) -> SetResults:
        results = read_results(self._table, self._columns, self._sets, self._set_rule)
        unknown = np.full(len(results.statuses), np.nan)
        is_dated = np.zeros(len(self._table.rows), dtype=bool)
        if cast := dates.days.get("cast_date"):
            is_dated = np.array([cell != "" for cell in self._cells("cast_date")])
        cast_days = cast.values if cast else unknown
        return with_blanks_settled(
            results, self._table, is_dated, cast_days, ages.values if ages else unknown
        )

    def _statuses_without_results(self) -> Ints:
        statuses = np.full(len(self._table.rows), Status.UNREAD)
        statuses[list(self._table.not_data)] = Status.NOT_DATA
        return statuses

    def _cells(self, name: str) -> list[Cell]:
        return self._table.column(self._places[name][0])
