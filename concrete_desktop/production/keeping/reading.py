"""From a ledger's tests to its pours, whether a row holds a pour, a set or a single specimen."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.context import context_of
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.record import Status
from concrete_desktop.datasets.remarks import rows_called_void
from concrete_desktop.datasets.statuses import is_given_up
from concrete_desktop.messages import N_, msg
from concrete_desktop.production.keeping.ages import nominal_ages
from concrete_desktop.production.keeping.doubted_entries import doubted_entries
from concrete_desktop.production.keeping.findings import findings_of
from concrete_desktop.production.keeping.further_blocks import unread_cells
from concrete_desktop.production.keeping.grouping import pour_numbers
from concrete_desktop.production.keeping.ledger import Ledger, check_columns
from concrete_desktop.production.keeping.naming import grades_of, mixes_of, texts_of
from concrete_desktop.production.keeping.other_specimens import other_specimens
from concrete_desktop.production.keeping.repeats import without_repeats
from concrete_desktop.production.keeping.row_marks import (
    field_cured_rows,
    spare_rows,
)
from concrete_desktop.production.pours import NO_POUR, Pours
from concrete_desktop.quantities.numbers import half_to_even, is_none_mark, is_pending_mark
from concrete_desktop.quantities.specimen import UNSTATED, Specimen

_MOST_AGES = 60


def read_pours(ledger: Ledger) -> Pours:
    check_columns(ledger.table, ledger.columns)
    dataset = ledger.dataset
    if "strength" not in dataset.record.numeric or "age" not in dataset.record.numeric:
        unknown = msg("the results' ages are unknown. Match the casting date or the age")
        raise dataset.error(dataset.obstacle() or unknown)
    field_cured = field_cured_rows(ledger.table, ledger.columns)
    tests = _tests_of_pours(dataset, [*field_cured, *spare_rows(ledger.table, ledger.columns)])
    true_ages = np.nan_to_num(dataset.values("age")[tests], nan=ledger.settings.age)
    nominal = nominal_ages(true_ages, ledger.settings.age)
    numbers, repeats = pour_numbers(ledger, tests, np.unique(nominal, return_inverse=True)[1])
    firsts = tests[np.unique(numbers, return_index=True)[1]]
    specimen = _specimen(dataset)
    grades, grade_codes = grades_of(ledger, firsts, specimen)
    ages = np.union1d(nominal, [ledger.settings.age, *(grade.age for grade in grades if grade.age)])
    if len(ages) > _MOST_AGES:
        cause = N_("a ledger may have {most} different ages, and this has {count:,}")
        raise dataset.error(msg(cause, most=_MOST_AGES, count=len(ages)))
    columns = np.searchsorted(ages, nominal)
    shape = len(firsts), len(ages)
    statuses = np.full(shape, Status.PENDING)
    results = np.full(shape, np.nan)
    tested_at = np.broadcast_to(ages, shape).copy()
    tested_at[numbers, columns] = true_ages
    own_statuses, own_results = _results(dataset, tests)
    order = np.argsort(own_statuses == Status.FAULTY, kind="stable")  # a fault has the last word
    statuses[numbers[order], columns[order]] = own_statuses[order]
    results[numbers, columns] = own_results
    strengths = np.full(len(dataset.record), np.nan)
    strengths[tests] = own_results
    days = context_of(dataset, []).days
    pours = Pours(
        dataset=dataset,
        settings=ledger.settings,
        specimen=specimen,
        pour_of_test=_for_every_test(dataset, tests, numbers, NO_POUR),
        column_of_test=_for_every_test(dataset, tests, columns, 0),
        first_tests=firsts,
        names=texts_of(dataset, "pour", firsts),
        days=np.full(len(firsts), np.nan) if days is None else days[firsts],
        mixes=mixes_of(dataset, firsts, grades, grade_codes),
        grades=grades,
        grade_codes=grade_codes,
        ages=ages,
        tested_at=tested_at,
        results=results,
        statuses=statuses,
        singles=_singles(dataset, tests, shape, (numbers, columns)),
        is_lapsed=np.zeros(len(firsts), dtype=bool),
        field_cured=frozenset(field_cured),
        called_void=rows_called_void(ledger.table, ledger.columns),
        findings=[],
    )
    if repeats.any():
        pours = _with_rows_as_specimens(pours, tests, repeats, own_results)
    pours = without_repeats(_with_gaps_settled(pours))
    pours = replace(pours, other_specimens=tuple(other_specimens(pours)))
    pours = replace(pours, unread_cells=tuple(unread_cells(pours)))
    pours = replace(pours, doubted_entries=tuple(doubted_entries(pours, strengths)))
    return replace(pours, findings=findings_of(pours) + pours.findings)


def _tests_of_pours(dataset: Dataset, set_aside: list[int]) -> Ints:
    """A row that is blank, but perhaps for its number, is no pour."""
    table = dataset.table
    is_pour = np.ones(len(table.rows), dtype=bool)
    is_pour[[*table.not_data, *set_aside]] = False
    used = [n for n, each in enumerate(dataset.columns) if each.quantity and each.role != "pour"]
    for row in dataset.record.rows[dataset.record.has_status(Status.FAULTY)].tolist():
        is_pour[row] &= row in table.overlong or any(table.rows[row][n] != "" for n in used)
    return np.flatnonzero(is_pour[dataset.record.rows])


def _for_every_test(dataset: Dataset, tests: Ints, values: Ints, of_others: int) -> Ints:
    every = np.full(len(dataset.record), of_others, dtype=np.int64)
    every[tests] = values
    return every


def _results(dataset: Dataset, tests: Ints) -> tuple[Ints, Floats]:
    record = dataset.record
    table = dataset.table
    statuses = record.tests["status"].to_numpy(dtype=np.int64, copy=True)
    # For training, a row with no result at all is a fault. Here it is a pour to come.
    for test in np.flatnonzero(statuses == Status.FAULTY).tolist():
        row = int(record.rows[test])
        cell = table.rows[row][record.source_of("strength", test)]
        if row not in table.overlong and (is_pending_mark(cell) or is_none_mark(cell)):
            statuses[test] = Status.NOT_TESTED
    for test in np.flatnonzero(statuses == Status.NOT_TESTED).tolist():
        cell = table.rows[record.rows[test]][record.source_of("strength", test)]
        if is_pending_mark(cell):
            statuses[test] = Status.PENDING
    is_unusable = np.isnan(dataset.values("age"))
    is_unusable[list(dataset.conversion.left_out)] = True
    statuses[is_unusable & (statuses == Status.RESULT)] = Status.FAULTY
    statuses[np.isin(record.rows, list(table.overlong))] = Status.FAULTY
    statuses[np.isin(record.rows, list(table.excluded))] = Status.NOT_DATA
    values = dataset.values("strength")
    values = np.where(dataset.conversion.factors == 1, values, half_to_even(values, 1))
    return statuses[tests], np.where(statuses == Status.RESULT, values, np.nan)[tests]


def _singles(
    dataset: Dataset, tests: Ints, shape: tuple[int, int], cells: tuple[Ints, Ints]
) -> Floats:
    own = dataset.record.singles
    singles = np.full((*shape, own.shape[1]), np.nan)
    singles[cells] = own[tests]
    return singles


def _with_rows_as_specimens(pours: Pours, tests: Ints, places: Ints, strengths: Floats) -> Pours:
    cells = pours.pour_of_test[tests], pours.column_of_test[tests]
    singles = np.full((*pours.results.shape, places.max() + 1), np.nan)
    singles[*cells, places] = strengths
    sets = singles.reshape(-1, singles.shape[2])
    results = pours.standard.set_rule.results(sets, pours.written_unit)[0]
    results = results.reshape(pours.results.shape)
    has_any = ~np.isnan(singles).all(axis=2)
    found = np.where(np.isnan(results), Status.VOID, Status.RESULT)
    of_sets = np.where(has_any & (pours.statuses != Status.FAULTY), found, pours.statuses)
    results[of_sets != Status.RESULT] = np.nan
    return replace(pours, results=results, statuses=of_sets, singles=singles)


def _with_gaps_settled(pours: Pours) -> Pours:
    """A pour's ages may be in several rows, so only now can it be told what is still awaited."""
    is_pending = pours.statuses == Status.PENDING
    due = pours.days[:, None] + pours.ages
    is_lapsed = is_pending & is_given_up(pours.has_result, due, pours.latest_test)
    statuses = np.where(is_lapsed, Status.NOT_TESTED, pours.statuses)
    is_left_out = (statuses == Status.NOT_DATA).any(axis=1) & ~pours.has_result.any(axis=1)
    statuses[is_left_out[:, None] & is_pending] = Status.NOT_DATA
    return replace(pours, statuses=statuses, is_lapsed=pours.final(is_lapsed) & ~is_left_out)


def _specimen(dataset: Dataset) -> Specimen:
    tested_on = dataset.conversion.tested_on
    return tested_on[0] if dataset.basis == UNSTATED and tested_on else dataset.basis
