import numpy as np
import pytest

from concrete_desktop.production.level_of_control import level_of_control, most_sigma
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.review import review
from concrete_desktop.quantities.units import MPA
from tests.ledgers import lots_of, pours_of, results_text, review_of
from tests.plants import Plant

GOOD = results_text("C30", [38] * 8)
SETS = "Pour,Casting date,Grade,28d strength 1,28d strength 2,28d strength 3\n"


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("X,2025-01-09,C30,2o.5", "cannot be read: X"),
        ("X,2025-01-09,C30,385", "cannot be read: X"),
        ("X,2025-01-09,C3O,20.5", "would fail with a pour whose grade or date is unknown: X"),
        ("X,2025-01-09,,20.5", "would fail with"),
        ("X,2025-13-45,C30,20.5", "would fail with"),
        ("X,2025-01-09,C30,", "still to come: 1"),
        ("X,2025-01-09,C30,待检", "still to come: 1"),
    ],
)
def test_no_slip_takes_a_weak_pour_out_of_its_lot(row, words):
    lot = lots_of(f"{GOOD}\n{row}", selection=Selection("month"))[0]
    assert lot.verdict is None and words in str(lot.obstacle)


@pytest.mark.parametrize("row", ["X,2025-01-09,C30,-", "X,2024-06-09,C30,"])
def test_a_pour_that_is_not_tested_is_named_and_holds_no_lot_up(row):
    (lot,) = lots_of(f"{GOOD}\n{row}")
    assert lot.verdict == "passes" and "no result at the grade's age: X" in str(lot.remarks[0])


@pytest.mark.parametrize("grade", ["c30", "C 30", "Ｃ３０", " C30 "])
def test_a_grade_is_one_however_it_is_written(grade):
    (lot,) = lots_of(f"{GOOD}\nX,2025-01-09,{grade},20")
    assert (lot.name, lot.verdict) == ("C30", "fails")


@pytest.mark.parametrize("grade", ["C30P6", "C30 P8", "C30水下", "C30-F150", "水下C30", "CF30"])
def test_words_after_a_grade_leave_its_strength(grade):
    assert lots_of(results_text(grade, [38] * 3))[0].grade.strength == 30


def test_a_row_that_was_pasted_twice_counts_once():
    (lot,) = lots_of(f"{GOOD}\n{GOOD.splitlines()[1]}")
    assert len(lot.tested) == 8


def test_a_void_set_is_left_out_and_a_short_one_withholds_the_verdict():
    text = f"{SETS}A,2025-01-20,C30,38,39,40\nB,2025-01-21,C30,20,38,50"
    (lot,) = lots_of(text)
    assert (lot.verdict, len(lot.tested)) == ("passes", 1) and "Void" in str(lot.remarks[0])
    (lot,) = lots_of(f"{text}\nC,2025-01-22,C30,45,,")
    assert lot.verdict is None and "under 3 specimens: C" in str(lot.obstacle)


@pytest.mark.parametrize(
    ("basis", "expected"), [("cylinder 150", "passes"), ("cylinder 100", None)]
)
def test_aci_takes_two_large_cylinders_or_three_small(basis, expected):
    text = SETS + "\n".join(f"P{n},2025-01-2{n},30,38,39," for n in range(3))
    (lot,) = lots_of(text, basis, standard="aci318")
    assert lot.verdict == expected and bool(lot.unchecked) == bool(expected)


@pytest.mark.parametrize(
    ("grade", "result", "basis", "factors", "standard", "expected"),
    [
        ("C30", 36.0, "cube 150", {}, "gbt50107", "passes"),
        ("C30", 36.0, "cube 100", {}, "gbt50107", "fails"),
        ("C30", 36.3, "cube 100", {}, "gbt50107", "passes"),
        ("C60", 80.0, "cube 100", {}, "gbt50107", None),
        ("C60", 80.0, "cube 100", {"cube 100 high": "0.9"}, "gbt50107", "passes"),
        ("C30", 50.0, "cylinder 150", {}, "gbt50107", None),
        ("C30", 30.0, "cylinder 150", {"cylinder 150": "1.25"}, "gbt50107", "passes"),
        ("30", 50.0, "cube 150", {}, "aci318", None),
        ("4000 psi", 50.0, "unstated", {}, "gbt50107", None),
        ("C25/30", 50.0, "cube 100", {}, "en206", None),
        ("C25/30", 34.0, "cube 100", {"cube 100": "1"}, "en206", "passes"),
    ],
)
def test_a_lot_is_judged_only_on_its_standards_specimen(
    grade, result, basis, factors, standard, expected
):
    (lot,) = lots_of(results_text(grade, [result] * 3), basis, factors, standard=standard)
    assert lot.verdict == expected and bool(lot.obstacle) == (expected is None)


@pytest.mark.parametrize(
    ("selection", "count"),
    [(Selection(), 5), (Selection("quarter"), 20), (Selection("month", True), 60)],
)
def test_every_pour_is_in_one_lot(selection, count):
    lots = lots_of(Plant(has_masses=False, pours=1500).text(), selection=selection)
    assert len(lots) == count
    assert sorted(np.concatenate([lot.pours for lot in lots])) == list(range(1500))


def test_a_pending_lot_has_a_chance_and_no_verdict():
    plant = Plant(pours=200, days=150, has_masses=False).text()
    chances = []
    for grade, verdict in (("C20", None), ("C50", "fails")):
        found = review_of(plant.replace("C30", f"{grade} B"))
        whole = next(lot for lot in judge_lots(found, Selection()) if lot.name.endswith("B"))
        assert whole.pending and whole.verdict == verdict
        (lot,) = judge_lots(found, Selection(pours=tuple(np.setdiff1d(whole.pours, whole.tested))))
        assert lot.verdict is None and lot.working is None
        chances.append(lot.chance)
    assert chances == pytest.approx([1, 0], abs=0.01)


def test_level_of_control():
    rows = (f"P{n},2025-01-20,C30,{m - 1},{m},{m + 1}" for n, m in enumerate([36, 40] * 15))
    (mix,) = level_of_control(pours_of(SETS + "\n".join(rows)), -np.inf)
    assert (mix.mean, mix.sigma) == pytest.approx((38, 2.0342), abs=1e-4)
    assert mix.margin == pytest.approx(38 - 30 - 1.645 * 2.0342, abs=1e-3)
    assert mix.within_test == pytest.approx(100 * 2 / 1.693 / 38)
    assert (str(mix.sigma_rating(MPA)), str(mix.testing_rating())) == ("within 3.5", "very good")
    assert [most_sigma(grade) for grade in (15, 20, 40, 45)] == [3.0, 3.5, 3.5, 4.0]


@pytest.mark.parametrize(
    ("count", "has_sigma", "is_rated"), [(9, 0, 0), (10, 1, 0), (29, 1, 0), (30, 1, 1)]
)
def test_few_results_give_no_sigma(count, has_sigma, is_rated):
    (mix,) = level_of_control(pours_of(results_text("C30", 36 + np.arange(count) % 5)), -np.inf)
    assert (not np.isnan(mix.sigma), bool(mix.sigma_rating(MPA))) == (has_sigma, is_rated)


WEAK = "Pour,Casting date,Grade,28d,{}\nA,2025-01-20,C30,33,\n"
WEAK += "B,2025-01-21,C30,33.5,\nC,2025-01-22,C30,{}"


@pytest.mark.parametrize(
    ("header", "words", "is_left_out"),
    [
        ("养护条件", "同条件", True),
        ("Curing", "Field", True),
        ("备注", "同条件养护", True),
        ("Remarks", "Site-cured", True),
        ("备注", "另留同条件一组", False),
        ("Location", "Field", False),
        ("养护条件", "标养", False),
    ],
)
def test_only_standard_cured_specimens_are_judged(header, words, is_left_out):
    (lot,) = lots_of(WEAK.format(header, f"40,{words}"))
    assert lot.verdict == ("fails" if is_left_out else "passes")
    assert any("not standard-cured" in str(each) for each in lot.remarks) == is_left_out


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("40,试块作废", None),
        ("34,void", "fails"),
        ("83,", None),
        ("53,", "passes"),
    ],
)
def test_no_verdict_rests_on_a_void_or_an_absurd_result(last, expected):
    assert lots_of(WEAK.format("备注", last))[0].verdict == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["28,"], "passes"),
        (["15,"], None),
        (["15,-"], "passes"),
        ([","] * 2, "passes"),
        ([","] * 3, None),
    ],
)
def test_a_lot_does_not_pass_for_want_of_its_results(rows, expected):
    cells = ["28,38"] * 3 + rows
    lines = [f"P{n},2025-01-{20 + n},C30,{each}" for n, each in enumerate(cells)]
    text = "\n".join(["Pour,Casting date,Grade,7d,28d", *lines, "Z,2025-06-20,C30,28,38"])
    assert lots_of(text, selection=Selection("month"))[0].verdict == expected


@pytest.mark.parametrize(
    ("header", "cell"), [("28d 代表值", "33.7"), ("换算系数", "0.95"), ("规格", "100")]
)
def test_signs_of_smaller_cubes_withhold_the_verdict_until_the_specimen_is_stated(header, cell):
    text = f"{SETS.strip()},{header}\nA,2025-01-20,C30,35,35.5,36,{cell}"
    assert lots_of(text)[0].verdict is None
    assert lots_of(text, "cube 100")[0].verdict == "fails"


@pytest.mark.parametrize(("own", "result"), [("35.6", 35.0), ("37.5", 33.2)])
def test_the_labs_own_result_is_converted_once(own, result):
    text = f"{SETS.strip()},28d 代表值\nA,2025-01-20,C30,37,37.5,38,{own}\nB,2025-01-21,C30,,,,35"
    assert lots_of(text, "cube 100")[0].results.tolist() == [35.6, result]


@pytest.mark.parametrize(
    ("grade", "design_age"), [("C40(60d)", ""), ("C40 R60", ""), ("C40 60天", ""), ("C40", "60")]
)
def test_each_grade_is_judged_at_its_own_age(grade, design_age):
    rows = f"A,2025-01-20,{grade},{design_age},40.1,49", "B,2025-01-21,C30,28,38,"
    lots = lots_of("\n".join(["Pour,Casting date,Grade,Design age (days),28d,60d", *rows]))
    assert [(lot.age, lot.mean, lot.verdict) for lot in lots] == [
        (28, 38, "passes"),
        (60, 49, "passes"),
    ]


@pytest.mark.parametrize(("result", "expected"), [(23.5, None), (37.5, "passes")])
def test_a_weak_result_that_was_tested_late_is_not_lost(result, expected):
    rows = [f"P{n},2025-01-2{n},C30,28,38" for n in range(5)]
    text = "\n".join(
        ["Pour,Casting date,Grade,Age,Strength", *rows, f"L,2025-01-26,C30,31,{result}"]
    )
    found = review(pours_of(text), None)
    (lot,) = judge_lots(found, Selection())
    assert lot.verdict == expected and f"L ({result} MPa)" in " ".join(map(str, lot.remarks))
    assert len(found.risks) == (expected is None) and found.due == []


@pytest.mark.parametrize(
    ("factors", "expected"),
    [({}, None), ({"cube 100": "1"}, "passes"), ({"cube 100": "0.95"}, "fails")],
)
def test_a_lone_representative_value_of_small_cubes_needs_its_factor(factors, expected):
    text = "强度等级,试件尺寸,28天强度代表值\nC30,100×100×100,35.1\nC30,100×100×100,35.3"
    assert lots_of(text, "unstated", factors)[0].verdict == expected


def test_en_remarks_on_a_scatter_that_has_grown():
    text = results_text(30, [39, 41] * 18 + [33, 47] * 8)
    (lot,) = lots_of(text, standard="en206")
    assert "scatter much more" in str(lot.remarks[0])


def test_a_mortar_holds_no_concrete_up():
    lots = lots_of(f"{GOOD}\nX,2025-01-09,M7.5,9.1")
    assert [(lot.name, lot.verdict) for lot in lots] == [("C30", "passes"), ("M7.5", None)]


def test_cubes_of_no_stated_size_are_said_to_be_taken_as_standard():
    (lot,) = lots_of(results_text("C30", [39, 40, 41]), "cube")
    assert "size is not stated" in " ".join(map(str, lot.remarks))


def test_odd_results_are_one_remark():
    (lot,) = lots_of(results_text("C30", [39, 40, 41] * 7 + [28, 30]), "cube 150")
    # The level is 39.6 MPa, because the two count a little towards it.
    assert list(map(str, lot.remarks)) == ["Far from what the mix gives: P21 (-29 %), P22 (-24 %)."]
