"""The curves of JGJ/T 23, the age factors, and a user's variant."""

from decimal import Decimal
from itertools import pairwise

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.curves.age_factors import age_factor
from concrete_desktop.inspection.curves.conversion_table import DEPTHS
from concrete_desktop.inspection.rules import Rules, switch_standard
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import InputError
from concrete_desktop.reports.content.survey.method import method_lines
from tests.inspection.builders import (
    by_rebound,
    figure,
    make_member,
    make_rules,
    make_survey,
    missing,
    rebound_member,
    rebound_zone,
)
from tests.support import csv_rows, shared_file

FITTED = make_rules("jgj23-2011", "not-pumped").choice.curve
REVISION = {
    "variant_name": "JGJ/T 23 (revised)",
    "variant_readings": "12",
    "variant_dropped": "1",
    "variant_a": "0.03",
    "variant_b": "2",
    "variant_c": "-0.01",
    "variant_high": "80",
    "variant_oldest": "1800",
}


def fitted(rebound, depth):
    return FITTED.strength({"rebound": Decimal(str(rebound)), "carbonation": Decimal(str(depth))})


def test_the_fit_is_within_its_stated_error_of_every_printed_cell():
    for row in csv_rows(shared_file("tables/jgj23_appendix_a.csv")):
        rebound, *cells = row.values()
        for depth, cell in zip(DEPTHS, cells, strict=True):
            assert abs(fitted(rebound, depth).figure - Decimal(cell.lstrip("<>"))) <= Decimal("0.4")


@pytest.mark.parametrize(
    ("rebound", "strengths"),
    [
        (26, "17.5 17.1 16.6 16.0 15.4 14.8 14.3 13.7 13.4 12.9 12.6 12.2 11.6"),
        (47, "57.5 55.2 52.9 50.0 47.1 45.4 43.6 42.5 41.4 39.1 37.3 35.6 34.5"),
    ],
)
def test_the_fit_at_each_depth(rebound, strengths):
    assert " ".join(str(fitted(rebound, depth).text) for depth in DEPTHS) == strengths


def test_the_fit_rises_with_r_falls_with_depth_and_is_never_extrapolated():
    grid = [[fitted(r / 2, depth).figure for depth in DEPTHS] for r in range(30, 131)]
    assert all(row == sorted(row, reverse=True) for row in grid)
    assert all(a <= b for one, other in pairwise(grid) for a, b in zip(one, other, strict=True))
    assert [str(fitted(r, d).text) for r, d in ((19.9, 0), (60.1, 6))] == ["< 10.3", "> 56.4"]


def test_a_soffit_works_at_once_and_the_report_prints_the_approximation():
    zone = rebound_zone([38] * 16, carbonation=2, direction="up 90", face="bottom")
    assessment = by_rebound([make_member([zone] * 10, grade="C20")], "not-pumped")
    (result,) = assessment.results
    assert float(result.estimate.strength.value) == pytest.approx(23.1, abs=0.15)
    assert result.verdict is Verdict.REACHES
    words = " ".join(map(str, method_lines(assessment)))
    assert "approximation" in words and "At d = 2.0 mm, f = 34.469 + 1.6326 x" in words


@pytest.mark.parametrize(
    ("grade", "verdict"),
    [("34.0", Verdict.REACHES), ("34.1", None), ("34.9", None), ("35.0", Verdict.FALLS_SHORT)],
)
def test_the_fit_gives_no_verdict_closer_to_the_grade_than_its_error(grade, verdict):
    result = by_rebound([rebound_member(40, grade=grade)], "not-pumped").results[0]
    assert (figure(result), result.verdict) == ("34.5", verdict)


def test_the_curve_belongs_to_the_member():
    own = [{}, {"pumped": "no"}, {"curve": "非泵送"}, {"curve": "beijing"}, {"pumped": "yes"}]
    members = [rebound_member(40, f"M{n}", **entries) for n, entries in enumerate(own)]
    assert list(map(figure, by_rebound(members).results)) == [
        "40.8",
        "34.5",
        "34.5",
        "49.2",
        "40.8",
    ]
    first, second, *_ = by_rebound(members, "").results
    assert "Choose a curve" in missing(first) and figure(second) == "34.5"


@pytest.mark.parametrize(
    ("entries", "reason"),
    [({"curve": "other"}, "is not one of"), ({"curve": "pumped", "pumped": "no"}, "does not suit")],
)
def test_a_members_curve_is_never_guessed(entries, reason):
    result = by_rebound([rebound_member(40, **entries)]).results[0]
    assert result.verdict is None and reason in missing(result)


def test_the_beijing_curve_ends_at_a_year():
    young, old = (rebound_member(35, age, age=age) for age in ("365", "366"))
    young, old = by_rebound([young, old], "beijing").results
    assert (figure(young), young.verdict, old.verdict) == ("40.4", Verdict.REACHES, None)


def test_the_age_factors():
    days = [1000, 2000, 3000, 4000, 6000, 8000, 10_000, 15_000, 20_000, 30_000]
    factors = [1.00, 0.98, 0.97, 0.96, 0.94, 0.93, 0.92, 0.89, 0.86, 0.82]
    assert [float(age_factor(Decimal(each))) for each in days] == factors


def old_member(depth=7, stated="yes", **entries):
    member = rebound_member(40, depth=depth, **{"age": "10000"} | entries)
    return by_rebound([member], age_factors=stated).results[0]


def test_old_concrete_takes_its_factor_only_when_the_tester_says_that_it_cannot_be_cored():
    assert (figure(old_member()), old_member().verdict) == ("32.0", Verdict.REACHES)
    unstated = old_member(stated="")
    assert (figure(unstated), unstated.verdict) == ("34.8", None)
    assert "choose the age factors" in missing(unstated)


@pytest.mark.parametrize(
    ("entries", "why"),
    [
        ({"depth": 6}, "carbonated over 6.0 mm"),
        ({"grade": "C15"}, "C20 to C50"),
        ({"grade": "C55"}, "C20 to C50"),
        ({"age": "30001"}, "30,000 days"),
        ({"surface_state": "damp"}, "dry, ordinary"),
    ],
)
def test_the_age_factors_keep_to_their_conditions(entries, why):
    result = old_member(**entries)
    assert result.verdict is None and why in missing(result)


def under_the_revision(confirmed=True, **entries):
    zone = rebound_zone([20, 80, *[50] * 10], carbonation=0)
    member = make_member([zone] * 10, grade="C70", age="1500")
    return make_survey([member], "jgj23-2011", "variant", confirmed=confirmed, **REVISION | entries)


def test_a_variant_has_its_own_readings_curve_ranges_and_name():
    assessment = Assessment(under_the_revision())
    (result,) = assessment.results
    assert (figure(result), result.verdict) == ("75.0", Verdict.REACHES)
    assert assessment.rules.standard.title == "JGJ/T 23 (revised)"


def test_a_variant_is_confirmed_again_when_it_changes():
    assert Assessment(under_the_revision(confirmed=False)).results[0].verdict is None
    survey = under_the_revision()
    survey.entries["variant_a"] = "0.031"
    assert "Your variant" in missing(Assessment(survey).results[0])


def test_going_back_to_the_standard_leaves_the_variant_behind():
    switch_standard(survey := under_the_revision(), "jgj23-2011")
    assert (Rules(survey).standard.title, survey.curve) == ("JGJ/T 23-2011", "")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"variant_name": ""}, "printed name"),
        ({"variant_dropped": "6"}, "some left"),
        ({"variant_readings": "11.5"}, "whole numbers"),
        ({"variant_b": ""}, "Exponent b is missing"),
        ({"variant_c": "0.01"}, "not possible"),
        ({"variant_low": "90"}, "begin under its end"),
    ],
)
def test_an_ill_defined_variant_is_a_plain_message(entries, cause):
    with pytest.raises(InputError, match=cause):
        under_the_revision(**entries)
