"""Every threshold of each rule, from both sides."""

from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.review import review
from concrete_desktop.reports.content.production.tables import working_table
from tests.ledgers import lots_of, only_lot, pours_of, results_in_psi, results_text

PASSES = "passes"
FAILS = "fails"


def last_lot(standard, grade, results, earlier=(), step=1, basis="unstated", **settings):
    """Of `results`, which follow `earlier`."""
    text = results_text(grade, [*earlier, *results], step=step)
    pours = pours_of(text, basis, standard=standard, **settings)
    selection = Selection(first_day=pours.days[len(earlier)])
    (lot,) = judge_lots(review(pours, None), selection)
    return lot


def verdict(*given, **more):
    return last_lot(*given, **more).verdict


def with_lowest(count, lowest, others):
    return [lowest, *[others] * (count - 1)]


def with_deviation(count, mean, deviation):
    """Results with exactly this mean and sample deviation."""
    steps = np.arange(count) % 3 - 1.0
    return (mean + deviation * (steps - steps.mean()) / steps.std(ddof=1)).round(9).tolist()


@pytest.mark.parametrize(
    ("grade", "count", "least"),
    [
        ("C30", 1, 34.5),
        ("C30", 9, 34.5),
        ("C55", 9, 63.25),
        ("C60", 9, 66.0),
        ("C30", 10, 32.875),
        ("C30", 14, 32.875),
        ("C30", 15, 32.625),
        ("C30", 19, 32.625),
        ("C30", 20, 32.375),
        ("C30", 200, 32.375),
    ],
)
def test_gbt_mean(grade, count, least):
    assert verdict("gbt50107", grade, [least] * count) == PASSES
    assert verdict("gbt50107", grade, [round(least - 0.001, 3)] * count) == FAILS


@pytest.mark.parametrize(
    ("count", "least"), [(3, 28.5), (9, 28.5), (10, 27.0), (14, 27.0), (15, 25.5), (20, 25.5)]
)
def test_gbt_lowest(count, least):
    assert verdict("gbt50107", "C30", with_lowest(count, least, 42)) == PASSES
    assert verdict("gbt50107", "C30", with_lowest(count, least - 0.1, 42)) == FAILS


@pytest.mark.parametrize(
    ("deviation", "least"), [(2.49, 32.875), (2.51, 32.8865), (3.004, 33.45), (3.006, 33.4615)]
)
def test_gbt_takes_s_to_a_hundredth_and_at_least_2_5(deviation, least):
    assert verdict("gbt50107", "C30", with_deviation(12, least + 1e-5, deviation)) == PASSES
    assert verdict("gbt50107", "C30", with_deviation(12, least - 1e-4, deviation)) == FAILS


def test_gbt_worked_example():
    results = with_deviation(12, 34.0, 2.1)
    pours, lot = only_lot(results_text("C30", results))
    mean, lowest = working_table(pours, lot).rows
    assert mean[1:] == [
        "34.0",
        "32.875",
        "k + 1.15 s = 30 + 1.15 × 2.50 (s is taken as 2.50)",
        "met",
    ]
    assert lowest[2] == "27.0"


def test_the_working_never_shows_a_failing_figure_as_equal_to_its_limit():
    pours, lot = only_lot(results_text("C30", [34.4999]))
    assert working_table(pours, lot).rows[0][1:3] == ["34.4999", "34.5"]


def known_sigma(grade, results, count=61, sigma=3.0, step=1):
    earlier = with_deviation(count, 45, sigma)
    return last_lot("gbt50107", grade, results, earlier, step, has_known_sigma=True)


@pytest.mark.parametrize(
    ("grade", "sigma", "passing", "failing"),
    [
        ("C30", 3.0, [32.1] * 3, [32.1, 32.1, 32.0]),
        ("C30", 2.0, [31.75] * 3, [31.7] * 3),
        ("C30", 3.0, [27.9, 40, 40], [27.8, 40, 40]),
        ("C20", 5.0, [17.0, 40, 40], [16.9, 40, 40]),
        ("C25", 5.0, [22.5, 40, 40], [22.4, 40, 40]),
        ("C30", 3.0, [40, 40, 40, 33, 32, 32], [40, 40, 40, 32, 32, 32]),
    ],
)
def test_gbt_with_a_known_sigma(grade, sigma, passing, failing):
    assert known_sigma(grade, passing, sigma=sigma).verdict == PASSES
    assert known_sigma(grade, failing, sigma=sigma).verdict == FAILS


@pytest.mark.parametrize(
    ("count", "step", "is_known"),
    [(45, 2, True), (44, 2, False), (60, 1, True), (59, 1, False), (60, 3, False)],
)
def test_a_known_sigma_takes_45_results_over_60_to_90_days(count, step, is_known):
    lot = known_sigma("C30", [33] * 3, count, step=step)
    assert (lot.verdict, bool(lot.unchecked)) == ((PASSES, True) if is_known else (FAILS, False))


@pytest.mark.parametrize(
    ("grade", "results", "expected"),
    [
        (30, [33.5, 34.8, 32.9], FAILS),
        (25, [34, 36, 33], PASSES),
        (30, [34, 34, 34], PASSES),
        (30, [34, 34, 33.9], FAILS),
        (30, [26, 40, 40], PASSES),
        (30, [25.9, 40, 40], FAILS),
        (30, [50, 50, 50, 34, 34, 33.9], FAILS),
        (30, [50, 34, 34, 33.9], FAILS),
        (30, [50, 33, 33, 33, 50, 50], PASSES),
        (30, [50, 50], None),
        (30, [25.9], FAILS),
    ],
)
def test_en_initial_production(grade, results, expected):
    assert verdict("en206", grade, results) == expected


@pytest.mark.parametrize(
    ("sigma", "floor", "least"), [(2.0, 0, 32.96), (2.0, 3, 34.44), (4.0, 3, 35.92)]
)
def test_en_continuous_production(sigma, floor, least):
    earlier = with_deviation(35, 40, sigma)
    assert verdict("en206", 30, [least] * 15, earlier, least_sigma=floor) == PASSES
    assert verdict("en206", 30, [round(least - 0.01, 2)] * 15, earlier, least_sigma=floor) == FAILS


@pytest.mark.parametrize(
    ("earlier", "count", "step", "expected"),
    [
        (35, 15, 1, PASSES),
        (34, 15, 1, FAILS),
        (35, 14, 1, FAILS),
        (35, 15, 10, PASSES),
        (35, 15, 11, FAILS),
    ],
)
def test_en_is_continuous_after_35_results_in_12_months(earlier, count, step, expected):
    """33 meets the continuous criterion, and not the initial one."""
    assert verdict("en206", 30, [33] * count, with_deviation(earlier, 40, 2), step) == expected


def test_en_lets_no_strong_months_hide_a_weak_one():
    results = [*with_deviation(35, 42, 2), *[45] * 35, *[31] * 35]
    assert verdict("en206", 30, results) == FAILS
    assert verdict("en206", 30, results[:70]) == PASSES
    assert verdict("en206", 30, [*results[:69], 25.9]) == FAILS


@pytest.mark.parametrize(
    ("basis", "expected"), [("cube 150", FAILS), ("cylinder 150", PASSES), ("unstated", None)]
)
def test_a_class_is_read_for_the_ledgers_specimen(basis, expected):
    assert verdict("en206", "C30/37", [36] * 3, basis=basis) == expected


@pytest.mark.parametrize(
    ("grade", "passing", "failing"),
    [
        (30, [30] * 3, [30, 30, 29.9]),
        (30, [50, 30, 30, 30, 50, 50], [50, 30, 30, 29.9, 50, 50]),
        (30, [26.5, 40, 40], [26.4, 40, 40]),
        (34, [30.5, 50, 50], [30.4, 50, 50]),
        (35, [31.5, 50, 50], [31.4, 50, 50]),
        (36, [32.4, 50, 50], [32.3, 50, 50]),
        (60, [54, 70, 70], [53.9, 70, 70]),
    ],
)
def test_aci(grade, passing, failing):
    assert verdict("aci318", grade, passing) == PASSES
    assert verdict("aci318", grade, failing) == FAILS


@pytest.mark.parametrize(
    ("grade", "passing", "failing"),
    [
        ("4000 psi", [4000] * 3, [4000, 4000, 3999]),
        ("4000", [3500, 5000, 5000], [3499, 5000, 5000]),
        ("5000psi", [4500, 6000, 6000], [4499, 6000, 6000]),
        ("5100 psi", [4590, 6000, 6000], [4589, 6000, 6000]),
    ],
)
def test_aci_in_psi(grade, passing, failing):
    for results, expected in ((passing, PASSES), (failing, FAILS)):
        (lot,) = lots_of(results_in_psi(grade, results), standard="aci318")
        assert (lot.verdict, lot.lowest) == (expected, min(results))


def test_aci_needs_three_results_and_names_a_low_mean_across_two_lots():
    assert verdict("aci318", 30, [40, 40]) is None
    lot = last_lot("aci318", 30, [29, 40, 40], earlier=[40, 29, 29])
    assert lot.verdict == PASSES and "Judge both together" in str(lot.remarks[0])


def test_results_go_by_their_dates_and_not_by_their_rows():
    header, *rows = results_text(30, [29, 29, 29, 40, 40, 40]).splitlines()
    shuffled = "\n".join([header, *(rows[n] for n in (0, 3, 1, 4, 2, 5))])
    assert lots_of(shuffled, standard="aci318")[0].verdict == FAILS


@pytest.mark.parametrize(
    ("standard", "singles", "result", "is_doubted"),
    [
        ("gbt50107", (40, 46, 38), 41.3, False),
        ("gbt50107", (40, 46.1, 38), 40, True),
        ("gbt50107", (40, 46.1, 33.9), None, False),
        ("gbt50107", (30.05, 30.05, 30.05), 30.0, False),
        ("gbt50107", (30.15, 30.15, 30.15), 30.2, False),
        ("en206", (37, 40, 43), 40, False),
        ("en206", (36.9, 40, 43.1), 40, True),
        ("en206", (40, 50, 30), 40, True),
        ("aci318", (40, 50, 33), 41, True),
    ],
)
def test_each_standard_has_its_own_rule_for_a_set(standard, singles, result, is_doubted):
    headers = ",".join(f"28d strength {n}" for n in (1, 2, 3))
    text = f"Casting date,Grade,{headers}\n{date(2025, 1, 20)},30,{','.join(map(str, singles))}"
    pours = pours_of(text, standard=standard)
    np.testing.assert_equal(pours.results[0, 0], result or np.nan)
    assert any(not each.left_out for each in pours.findings) == is_doubted


@given(
    st.sampled_from(["gbt50107", "en206", "aci318"]),
    st.lists(st.integers(240, 460), min_size=3, max_size=24),
    st.integers(1, 50),
)
def test_raising_every_result_alike_never_fails_a_lot(standard, tenths, gain):
    before, after = (verdict(standard, 30, [(t + g) / 10 for t in tenths]) for g in (0, gain))
    assert (before, after) != (PASSES, FAILS)
