"""A survey's verdicts in one line, and results that are kept through a change."""

from dataclasses import replace

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import take_details
from concrete_desktop.inspection.overview import overview_of
from concrete_desktop.inspection.survey.batches import set_batch_size
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.tables.layout.find_table import pasted_table
from tests.inspection.builders import by_rebound, rebound_member


def members(*rebounds, **entries):
    return [rebound_member(each, f"M{n}", **entries) for n, each in enumerate(rebounds, 1)]


@pytest.mark.parametrize(
    ("given", "headline", "verdict"),
    [
        (members(40), "M1: Reaches the grade", Verdict.REACHES),
        (members(40, 41), "All 2 members reach the grade", Verdict.REACHES),
        (members(40, 30), "Members that do not reach the grade: 1 of 2", Verdict.FALLS_SHORT),
        (members(40, [40] * 3), "Members still without a verdict: 1 of 2", None),
        (members(40, 41, grade=""), "No verdict yet", None),
        ([], "No readings yet", None),
    ],
)
def test_the_headline_is_the_worst_that_holds(given, headline, verdict):
    overview = overview_of(by_rebound(given))
    assert (str(overview.headline), overview.verdict) == (headline, verdict)


def test_a_passing_batch_of_thinly_tested_members_is_no_clean_pass_if_one_is_weak():
    thin = members(*[[40] * 5] * 31, [33] * 5)
    overview = overview_of(by_rebound(thin, **{"batch_size:c30": "40"}))
    assert str(overview.headline) == "Batch C30: Reaches the grade"
    assert overview.verdict is None
    assert "M32" in str(overview.hidden_weaknesses[0])


def test_results_are_kept_through_a_change_only_if_they_cannot_depend_on_it():
    first = by_rebound(members(*[40] * 10))
    assert first.batches[0].estimate is None
    sized = first.survey.copy()
    set_batch_size(sized, "C30", "20")
    second = first.after_changing(sized)
    assert second.results[0] is first.results[0]
    assert second.batches[0].verdict is Verdict.REACHES
    faulty = sized.copy()
    faulty.entries["anvil_after"] = "75"
    assert second.after_changing(faulty).results[0].verdict is None


@pytest.mark.parametrize(
    ("known", "stated"),
    [("80 80 81 80", "76"), ("", "80 81 80 79; 80 80 80 80; 77 80 80 81")],
)
def test_a_sound_anvil_check_never_hides_a_failed_one_in_a_file(known, stated):
    survey = by_rebound(members(40), anvil_before=known).survey
    take_details(survey, replace(pasted_table("a,b\n1,2"), details={"anvil_before": stated}))
    assert "out of order" in str(Assessment(survey).results[0].missing[0])
