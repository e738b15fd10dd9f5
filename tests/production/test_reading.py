import numpy as np
import pytest

from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import InputError
from concrete_desktop.production.keeping.grouping import RepeatedRowsError
from concrete_desktop.production.keeping.ledger import likely_standard
from concrete_desktop.production.keeping.opening import blank_ledger
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.templates import TEMPLATES
from tests.ledgers import pours_of, results_text, table_of

SHAPES = {
    "a column an age": "Pour,Casting date,Grade,7-day strength,28-day strength\n"
    "A,2025-03-20,C30,25,36\nB,2025-03-21,C30,26,",
    "Chinese": "试件编号,成型日期,强度等级,7天强度,28天强度\n"
    "A,2025年3月20日,C30,25,36\nB,2025年3月21日,C30,26,待检",
    "a row a test": "Pour,Casting date,Grade,Age,Strength\n"
    "A,2025-03-20,C30,7,25\nB,2025-03-21,C30,7,26\nA,2025-03-20,C30,28,36",
    "with no names": "Casting date,Grade,Age,Strength\n"
    "2025-03-20,C30,7,25\n2025-03-21,C30,7,26\n2025-03-20,C30,28,36\n2025-03-21,C30,28,",
    "test dates, a day off": "Pour;Casting date;Test date;Grade;Strength\n"
    "A;20.03.2025;27.03.2025;C30;25,0\nA;20.03.2025;18.04.2025;C30;36,0\n"
    "B;21.03.2025;29.03.2025;C30;26,0\nB;21.03.2025;;C30;",
    "the grade in the code": "Casting date,Mix code,7d,28d\n"
    "2025-03-20,C30-P1,25,36\n2025-03-21,C30-P1,26,",
    "the grade once": "Casting date,Mix code,Grade,7d,28d\n"
    "2025-03-20,X,C30,25,36\n2025-03-21,X,,26,\nTotal,,,51,36",
}


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_each_shape_gives_the_same_pours(text):
    pours = pours_of(text)
    np.testing.assert_equal(pours.results, [[25, 36], [26, np.nan]])
    assert pours.ages.tolist() == [7, 28] and pours.grade_strengths.tolist() == [30, 30]
    assert [pours.date_of(n) for n in (0, 1)] == ["2025-03-20", "2025-03-21"]
    assert pours.has_status(Status.PENDING).tolist() == [False, True]
    assert pours.findings == []


def test_rows_that_may_be_specimens_are_asked_about():
    rows = (f"{p},2025-03-20,C30,28,{f}" for p in "AB" for f in (36, 37, 45))
    text = "\n".join(["Pour,Casting date,Grade,Age,Strength", *rows])
    with pytest.raises(RepeatedRowsError):
        pours_of(text)
    assert pours_of(text, repeated_rows="specimens").results.ravel().tolist() == [37, 37]
    assert len(pours_of(text, repeated_rows="sets")) == 6


def test_results_of_no_stated_age_are_of_the_grades():
    pours = pours_of("Grade,Strength\nC30,36.5\nC30,37.1", age=56)
    assert pours.ages.tolist() == [56] and pours.has_result.all()


def test_grades_can_be_given_for_mixes_or_for_all():
    text = "Mix code,28d\nC12,36\nC15,37\nX,38"
    assert np.isnan(pours_of(text).grade_strengths).all()
    assert pours_of(text, grades={"": "C25", "x": "C35"}).grade_strengths.tolist() == [25, 25, 35]


def test_dates_that_could_be_read_in_two_ways_are_refused():
    with pytest.raises(InputError, match="order of day, month and year"):
        pours_of("Casting date,Grade,28d\n03/04/2025,C30,36\n04/04/2025,C30,37\n05/04/2025,C30,35")


@pytest.mark.parametrize(
    ("text", "words"),
    [("Grade,Slump\nC30,180", "matched to Strength"), ("Rebound,Strength\n30,25", "no ledger")],
)
def test_what_is_no_ledger_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        pours_of(text)


def test_a_result_under_its_own_earlier_one_is_doubted():
    (finding,) = pours_of("Grade,7d,28d\nC30,25,36\nC30,26,3.7").findings
    assert (finding.row, finding.column, finding.left_out) == (3, "28d", False)


@pytest.mark.parametrize(
    ("grade", "standard"), [("C30", "gbt50107"), ("C25/30 XC2", "en206"), ("4000", "aci318")]
)
def test_the_grades_suggest_the_standard(grade, standard):
    assert likely_standard(*table_of(results_text(grade, [36, 37])), UNSTATED) == standard


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_template_is_understood(language):
    use_language(language)
    columns = blank_ledger("", TEMPLATES["production"].headers()).columns
    roles = ["pour", "cast_date", "mix_code", "grade", "category", "slump", *["strength"] * 6]
    assert [each.role for each in columns] == roles
    assert [(c.age, c.piece) for c in columns[6:]] == [(a, n) for a in (7, 28) for n in (1, 2, 3)]


@pytest.mark.parametrize("header", ["Set", "Set ID", "Sample", "Lab No.", "Cube ref"])
def test_an_american_ledger_with_a_row_a_cylinder(header):
    tests = [
        (7, "Lab", 3000),
        (28, "Lab", 4600),
        (28, "Lab", 4700),
        (28, "Field", 3100),
        ("Hold", "Lab", ""),
    ]
    rows = [f"S{n},11/16/2026,4000,{age},{cure},{f}" for n in (1, 2) for age, cure, f in tests]
    text = "\n".join([f"{header},Date cast,f'c (psi),Age,Cure,Strength (psi)", *rows])
    with pytest.raises(RepeatedRowsError):
        pours_of(text, standard="aci318")
    pours = pours_of(text, standard="aci318", repeated_rows="specimens")
    assert [[pours.figure(f) for f in row] for row in pours.results] == [["3000", "4650"]] * 2
    assert pours.grade_of(0) == "4000 psi" and not any(f.left_out for f in pours.findings)


def test_unnamed_specimens_are_asked_about_and_two_sets_are_never_one():
    rows = [f"2025-03-2{day},C30,28,3{n}" for day in (0, 1) for n in (5, 6)]
    text = "\n".join(["Casting date,Grade,Age,Strength", *rows])
    with pytest.raises(RepeatedRowsError):
        pours_of(text)
    with pytest.raises(InputError, match="not one set"):
        pours_of(text.replace("03-21", "03-20"), repeated_rows="specimens")


@pytest.mark.parametrize(("header", "form"), [("试块编号", "{}-{}"), ("Cube ref", "{}{}")])
def test_specimens_with_names_of_their_own_are_one_set(header, form):
    marks = "123" if "-" in form else "ABC"
    rows = [f"{form.format(100 + n, m)},2025-03-2{n},C30,28,33" for n in range(4) for m in marks]
    text = "\n".join([f"{header},Casting date,Grade,Age,Strength", *rows])
    with pytest.raises(RepeatedRowsError):
        pours_of(text)
    assert [len(pours_of(text, repeated_rows=each)) for each in ("specimens", "sets")] == [4, 12]


def test_a_field_cured_row_still_gives_its_mix_a_grade():
    pours = pours_of("Mix code,Grade,28d,Remarks\nX,C30,30,同条件\nX,,38,")
    assert pours.grade_strengths.tolist() == [30]
