"""Entries that can be read, but that the rest of the ledger contradicts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.conversion import SAME_FACTOR
from concrete_desktop.datasets.dates import age_by_dates
from concrete_desktop.datasets.record import Status
from concrete_desktop.datasets.set_rule import means_without_a_high_one
from concrete_desktop.datasets.sets import (
    DISAGREES,
    farthest_off,
    on_a_set,
    own_mean_index,
    sets_of,
)
from concrete_desktop.messages import N_, msg
from concrete_desktop.production.keeping.ages import nominal_ages
from concrete_desktop.production.keeping.naming import texts_of
from concrete_desktop.production.pours import NO_POUR, DoubtedEntry, Pours
from concrete_desktop.production.settings import SPECIMENS
from concrete_desktop.quantities.catalogue import DATES

_ROUNDING = 0.501  # MPa, by which a lab's result in whole numbers may be off
_MOST_ODD = 0.2  # of a mix's pours. More are a second use of the mix

_SCATTERED = N_(
    "It passes only by the highest of specimens that are too far apart: {pours}. Mend the wrong "
    "one, or exclude its row."
)
_OTHER_RESULT = N_(
    "It would fail with the lab's own result, which the specimens do not give: {pours}. Mend "
    "whichever is wrong."
)
_OTHER_AGE = N_(
    "It would not pass by the ages that the dates give: {pours}. Mend the age or the dates."
)
_OTHER_GRADE = N_(
    "It depends on a pour whose grade is not its mix's usual one: {pours}. Mend the grade or, if "
    "it is right, give that pour a mix code of its own."
)


def doubted_entries(pours: Pours, strengths: Floats) -> Iterator[DoubtedEntry]:
    """`strengths` are the results of the dataset's tests, NaN for those that do not count."""
    yield from _scattered_sets(pours, strengths)
    yield from _lower_own_results(pours)
    yield from _ages_against_dates(pours, strengths)
    yield from _odd_grades(pours)


def _scattered_sets(pours: Pours, strengths: Floats) -> Iterator[DoubtedEntry]:
    rule = pours.standard.set_rule
    if not rule.counts_every_specimen or pours.singles.shape[2] < 2:
        return
    unit = pours.written_unit
    singles = pours.final(pours.singles)
    means, is_doubted = rule.results(singles, unit)
    # As a share, because the result may be converted and the specimens not.
    lower = pours.final(pours.results) * (means_without_a_high_one(singles, unit) / means)
    is_doubted &= pours.has_status(Status.RESULT)
    for pour, cell in _odd_specimens(pours, is_doubted, strengths).items():
        cause = on_a_set(rule.doubt, singles[pour], unit)
        yield DoubtedEntry(pour, lower[pour], pour, cell, cause, _SCATTERED)


def _odd_specimens(pours: Pours, among: Mask, strengths: Floats) -> dict[int, tuple[int, int]]:
    """The cell of each pour's farthest, whether its specimens are in columns or in rows."""
    record = pours.dataset.record
    sets = sets_of(pours.dataset.columns)
    tests = pours.final_tests
    tests = tests[among[pours.pour_of_test[tests]] & ~np.isnan(strengths[tests])]
    cells = {}
    for pour, own in _by_pour(pours, tests).items():
        test = own[farthest_off(strengths[own])]
        index = sets[test % len(sets)].indices[farthest_off(record.singles[test])]
        cells[pour] = int(record.rows[test]), index
    return cells


def _by_pour(pours: Pours, tests: Ints) -> dict[int, list[int]]:
    found = defaultdict(list)
    for test in tests.tolist():
        found[int(pours.pour_of_test[test])].append(test)
    return found


def _lower_own_results(pours: Pours) -> Iterator[DoubtedEntry]:
    """The lab's own may be the standard's result or a plain mean, and converted or not."""
    dataset = pours.dataset
    record = dataset.record
    tests = pours.final_tests
    is_made = pours.has_status(Status.RESULT, Status.VOID)[pours.pour_of_test[tests]]
    has_both = ~np.isnan(record.values("own_result")) & ~np.isnan(record.singles).all(axis=1)
    tests = tests[is_made & has_both[tests]]
    own = record.values("own_result")[tests]
    factors = dataset.conversion.factors[tests]
    results = pours.final(pours.results)[pours.pour_of_test[tests]]
    means = np.nanmean(record.singles[tests], axis=1)
    honest = np.column_stack([results, results / factors, means, means * factors])
    agrees = (np.abs(honest - own[:, None]) <= _ROUNDING).any(axis=1)
    are_converted = abs(record.own_factor(has_both) - 1) >= SAME_FACTOR
    stated = own if are_converted else own * factors
    is_lower = ~(stated >= results)  # as is any that stands for a void set
    sets = sets_of(dataset.columns)
    for place in np.flatnonzero(is_lower & ~agrees).tolist():
        test = int(tests[place])
        pour = int(pours.pour_of_test[test])
        index = own_mean_index(dataset.columns, sets[test % len(sets)])
        assert index is not None
        cell = int(record.rows[test]), index
        cause = on_a_set(DISAGREES, record.singles[test], pours.written_unit)
        yield DoubtedEntry(pour, stated[place], pour, cell, cause, _OTHER_RESULT)


def _ages_against_dates(pours: Pours, strengths: Floats) -> Iterator[DoubtedEntry]:
    """Tests that are of the grade's age by their stated age or by their dates, but not by both."""
    record = pours.dataset.record
    if record.sets_per_row > 1 or not all(name in record.tests for name in DATES):
        return  # a row of several ages does not say which of them its test date is for
    cast, tested = (record.tests[name] for name in DATES)
    days = (tested - cast).dt.days.to_numpy(dtype=float)
    tests = np.flatnonzero(~np.isnan(strengths) & (pours.pour_of_test != NO_POUR))
    tests = tests[pours.has_result[pours.pour_of_test[tests], pours.column_of_test[tests]]]
    owners = pours.pour_of_test[tests]
    is_final = np.isin(tests, pours.final_tests)
    differs = (days[tests] > 0) & (np.abs(days - record.values("age"))[tests] > 1)
    by_dates = nominal_ages(days[tests], pours.settings.age) == pours.grade_ages[owners]
    is_moved = differs & (by_dates != is_final)
    is_kept = (is_final != is_moved) & np.isin(owners, owners[is_moved])
    results = _results_of(pours, tests[is_kept], strengths)
    for test in tests[is_moved].tolist():
        pour = int(pours.pour_of_test[test])
        cell = int(record.rows[test]), record.source_of("age", test)
        cause = age_by_dates(days[test])
        yield DoubtedEntry(pour, results.get(pour, np.nan), pour, cell, cause, _OTHER_AGE)


def _results_of(pours: Pours, tests: Ints, strengths: Floats) -> dict[int, float]:
    """Of each pour, from these of its tests. Of several whole sets, the lowest."""
    found = {pour: strengths[own] for pour, own in _by_pour(pours, tests).items()}
    if pours.settings.repeated_rows != SPECIMENS or not found:
        return {pour: min(own) for pour, own in found.items()}
    singles = np.array(list(zip_longest(*found.values(), fillvalue=np.nan))).T
    results = pours.standard.set_rule.results(singles, pours.written_unit)[0]
    return dict(zip(found, results.tolist(), strict=True))


def _odd_grades(pours: Pours) -> Iterator[DoubtedEntry]:
    """Pours whose grade is another than that of nearly all with their mix code."""
    index = pours.dataset.index_of("grade")
    if index is None:
        return
    codes = texts_of(pours.dataset, "mix_code", pours.first_tests)
    is_graded = ~np.isnan(pours.grade_strengths) & ~pours.has_status(Status.NOT_DATA)
    of_mixes = defaultdict(list)
    for pour in np.flatnonzero(is_graded).tolist():
        of_mixes[codes[pour]].append(pour)
    of_mixes.pop("", None)
    for code, members in of_mixes.items():
        grades = pours.grade_codes[members].tolist()
        usual, count = Counter(grades).most_common(1)[0]
        if count < 2 or len(members) - count > max(_MOST_ODD * len(members), 1):
            continue
        beside = members[grades.index(usual)]
        words = N_("the mix {mix} is usually of grade {grade}. Is this a slip?")
        cause = msg(words, mix=code, grade=pours.grade_of(beside))
        for pour in (each for each, grade in zip(members, grades, strict=True) if grade != usual):
            result = pours.results[pour, pours.final_columns[beside]]
            cell = int(pours.rows[pour]), index
            yield DoubtedEntry(pour, result, beside, cell, cause, _OTHER_GRADE)
