"""No pass rests on an entry that the rest of the ledger contradicts."""

from datetime import date, timedelta

import pytest

from concrete_desktop.production.lot import Selection
from tests.ledgers import lots_of, only_lot, pours_of

PAIRS = "Pour,Casting date,Grade,28d strength 1 (psi),28d strength 2 (psi)"
THREES = "Pour,Casting date,Grade,28d strength 1,28d strength 2,28d strength 3"
BY_ROWS = "Pour,Casting date,Test date,Age,Grade,Strength (psi)"
MIXES = "Pour,Casting date,Mix code,Grade,28-day strength"
AS_SPECIMENS = {"standard": "aci318", "repeated_rows": "specimens"}


def ledger(header, usual, odd, count=5):
    """The pour X is cast after the others, in the same month."""
    lines = [f"P{n},2025-01-{13 + n},{usual}" for n in range(count)]
    return "\n".join([header, *lines, f"X,2025-01-30,{odd}"])


def by_rows(*odd, usual=4600, count=4):
    """`odd` are X's specimens: the age by the dates, the one that is written, and the strength."""
    tests = [(f"P{n}", 13 + n, 28, 28, usual + more) for n in range(count) for more in (0, 40)]
    lines = [BY_ROWS]
    for name, day, days, age, strength in [*tests, *(("X", 20, *each) for each in odd)]:
        cast = date(2025, 1, day)
        lines.append(f"{name},{cast},{cast + timedelta(days)},{age},4000,{strength}")
    return "\n".join(lines)


def doubted_cells(pours):
    rows = pours.dataset.table.rows
    return [str(rows[f.cell[0]][f.cell[1]]).removesuffix(".0") for f in pours.findings if f.cell]


def is_withheld(lot, words):
    return lot.verdict is None and f"{words}: X" in str(lot.obstacle)


@pytest.mark.parametrize(
    ("text", "settings", "cell"),
    [
        (ledger(PAIRS, "4000,4600,4650", "4000,3400,6450"), {"standard": "aci318"}, "6450"),
        (ledger(PAIRS, "4000,4600,4650", "4000,8300,3300"), {"standard": "aci318"}, "8300"),
        (ledger(THREES, "C30,44,45,44", "C30,25,55,24"), {"standard": "en206"}, "55"),
        (by_rows((28, 28, 6450), (28, 28, 3400)), AS_SPECIMENS, "6450"),
    ],
)
def test_no_pass_rests_on_the_highest_of_scattered_specimens(text, settings, cell):
    pours, lot = only_lot(text, **settings)
    assert is_withheld(lot, "too far apart") and doubted_cells(pours) == [cell]


def test_the_lower_specimen_is_converted_as_its_set_is():
    text = ledger(THREES, "C25/30,44,45,44", "C25/30,27,57,27")
    for factor, verdict in (("1", "passes"), ("0.95", None)):
        (lot,) = lots_of(text, "cube 100", {"cube 100": factor}, standard="en206")
        assert lot.verdict == verdict


@pytest.mark.parametrize(
    ("text", "standard", "cells"),
    [
        (ledger(PAIRS, "4000,4600,4650", "4000,4400,6450"), "aci318", ["6450"]),
        (ledger(PAIRS, "4000,4600,4650", "4000,3400,3700"), "aci318", []),
        (ledger(THREES, "C30,44,45,44", "C30,20,30,30"), "en206", ["20"]),
        (ledger(THREES, "C30,38,39,38", "C30,27,29,59"), "gbt50107", ["59"]),
    ],
)
def test_scatter_that_decides_nothing_leaves_the_pass(text, standard, cells):
    pours, lot = only_lot(text, standard=standard)
    assert lot.verdict == "passes" and doubted_cells(pours) == cells


def test_a_lot_that_fails_with_the_higher_specimen_still_fails():
    (lot,) = lots_of(ledger(PAIRS, "4000,4600,4650", "4000,2400,3400"), standard="aci318")
    assert lot.verdict == "fails"


@pytest.mark.parametrize("grade", ["C20", "C30 P6", "C35"])
@pytest.mark.parametrize("selection", [Selection(), Selection("month", is_by_mix=True)])
def test_a_slip_in_a_grade_takes_no_weak_pour_out_of_its_lot(grade, selection):
    text = ledger(MIXES, "M,C30,38", f"M,{grade},27")
    lots = {lot.grade.name: lot for lot in lots_of(text, selection=selection)}
    assert is_withheld(lots["C30"], "usual one") and lots[grade].verdict != "passes"
    assert doubted_cells(pours_of(text)) == [grade]


@pytest.mark.parametrize("odd", ["M,C20,37", "M for C20,C20,27"])
def test_a_mix_may_be_supplied_for_a_lower_grade(odd):
    lots = lots_of(ledger(MIXES, "M,C30,38", odd))
    assert [lot.verdict for lot in lots] == ["passes", "passes"]


def test_a_doubted_grade_holds_up_no_lot_of_another_month():
    text = ledger(MIXES, "M,C30,38", "M,C20,27").replace("01-30", "02-03")
    assert lots_of(text, selection=Selection("month"))[0].verdict == "passes"


def test_no_pass_rests_on_a_pour_of_a_stronger_mix_with_a_doubted_grade():
    text = ledger(MIXES, "M,C40,50", "M,C30,50") + "\nA,2025-01-20,N,C30,31\nB,2025-01-21,N,C30,32"
    assert is_withheld(lots_of(text)[0], "usual one")


def test_a_mix_that_often_serves_two_grades_is_not_doubted():
    text = ledger(MIXES, "M,C30,38", "M,C20,27", count=3) + "\nY,2025-01-31,M,C20,26"
    assert [lot.verdict for lot in lots_of(text)] == ["passes", "passes"]
    assert not doubted_cells(pours_of(text))


@pytest.mark.parametrize("later", ["", "\nZ,2025-03-20,2025-04-17,28,4000,4600"])
@pytest.mark.parametrize("rows", ["specimens", "sets"])
def test_no_pass_or_chance_of_one_if_the_lot_fails_by_the_dates(later, rows):
    text = by_rows((7, 7, 2300), (28, 7, 3300), (28, 7, 3340)) + later
    lot = lots_of(text, selection=Selection("month"), standard="aci318", repeated_rows=rows)[0]
    assert is_withheld(lot, "the dates give") and not lot.is_awaiting_results


def test_a_specimen_that_is_older_by_its_dates_does_not_lift_its_set():
    pours, lot = only_lot(by_rows((28, 28, 3400), (56, 28, 3800)), **AS_SPECIMENS)
    assert is_withheld(lot, "the dates give") and doubted_cells(pours) == ["28"]


def test_an_age_in_a_header_is_held_against_the_dates_too():
    header = "Pour,Casting date,Test date,Grade,28-day strength"
    text = f"{header}\nA,2025-01-13,2025-02-10,C30,32\nX,2025-01-14,2025-04-14,C30,44"
    pours, lot = only_lot(text)
    assert is_withheld(lot, "the dates give") and doubted_cells(pours) == ["44"]


@pytest.mark.parametrize("days", [30, 56])
def test_an_age_that_decides_nothing_leaves_the_pass(days):
    (lot,) = lots_of(by_rows((days, 28, 4500), (days, 28, 4540)), **AS_SPECIMENS)
    assert lot.verdict == "passes"


def with_own_results(usual, odd):
    return ledger(f"{THREES},28d代表值", f"C30,{usual}", f"C30,{odd}")


@pytest.mark.parametrize(
    ("text", "basis", "cell"),
    [
        (with_own_results("38,39,37,38", "36,37,35,26"), "cube 150", "26"),
        (with_own_results("38,39,37,38", "29,29,29,28"), "cube 150", "28"),
        (with_own_results("40,40,40,38", "36,37,35,28"), "cube 100", "28"),
        (with_own_results("40,40,40,40", "36,37,35,29"), "cube 100", "29"),
        (with_own_results("38,39,37,38", "20,38,50,26"), "cube 150", "26"),
    ],
)
def test_no_pass_if_the_lot_fails_with_the_labs_own_result(text, basis, cell):
    pours, lot = only_lot(text, basis)
    assert is_withheld(lot, "do not give") and cell in doubted_cells(pours)


@pytest.mark.parametrize(
    ("usual", "odd", "basis"),
    [
        ("38,39,37,38", "36,37,35,31", "cube 150"),
        ("38,39,37,38", "28.5,28.5,28.5,28", "cube 150"),
        ("38,39,37,38", "20,30,31,27", "cube 150"),
        ("40,40,40,38", "30,30,30,28.5", "cube 100"),
    ],
)
def test_an_own_result_that_is_rounded_converted_or_harmless_leaves_the_pass(usual, odd, basis):
    assert lots_of(with_own_results(usual, odd), basis)[0].verdict == "passes"


def test_slips_of_two_kinds_are_also_tried_together():
    text = ledger(f"{MIXES},Test date", "M,C30,34.6,", "M,C30,36,2025-04-30")
    text += "\nY,2025-01-31,M,C25,33.8,"
    assert lots_of(text.replace("M,C25", "N,C25"))[1].verdict == "passes"
    assert lots_of(text.replace("2025-04-30", ""))[1].verdict == "passes"
    assert lots_of(text)[1].verdict is None


def test_a_set_is_quoted_in_the_unit_of_its_cells():
    pours = pours_of(ledger(PAIRS, "4000,4600,4650", "4000,3300,"), standard="aci318")
    assert "the set is incomplete (3300 psi)" in str(pours.findings[0].in_file(""))
