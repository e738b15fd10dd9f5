"""Slips that no single zone shows, and that only the rest of the survey gives away."""

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.verdicts.verdict import Verdict
from tests.inspection.builders import (
    assess,
    by_rebound,
    core_member,
    invented_members,
    make_survey,
    missing,
    rebound_member,
)


def with_zero_times(*zero_times):
    """Eight cored members with a t0 of 2 µs, and one more member for each that is given."""
    members = invented_members(8 + len(zero_times), cores=8)
    for member, t0 in zip(members[8:], zero_times, strict=True):
        for zone in member.zones:
            zone.entries["t0"] = t0
    return assess(members, confirmed=True)


def edited(assessment, position, row, name, text):
    before = assessment.survey.members[position]
    after = before.copy()
    after.zones[row].enter(name, text)
    survey = assessment.survey.copy()
    survey.members[position] = after
    return assessment.after_editing(survey, before, after)


def test_a_lost_decimal_point_in_t0_gives_no_pass_to_any_member_that_inherits_it():
    verdicts = [each.verdict for each in with_zero_times("2.0", "2.4").results]
    assert verdicts[8:] == [Verdict.REACHES] * 2
    results = with_zero_times("20", "20").results
    assert [each.verdict for each in results] == [*verdicts[:8], None, None]
    assert "t0 is 20 µs here, and 2 µs elsewhere" in str(results[9].zones[9].queries["t0"])


def test_one_checked_zone_settles_the_t0_of_a_second_instrument():
    assessment = with_zero_times("8", "8")
    assert assessment.results[9].verdict is None
    assert edited(assessment, 8, 0, "checked", "yes").results[9].verdict is Verdict.REACHES


@pytest.mark.parametrize("t0", ["-9", "2", "20", "x"])
def test_editing_a_t0_gives_the_queries_of_a_fresh_assessment(t0):
    def queried(assessment):
        return [[zone.is_queried for zone in each.zones] for each in assessment.results]

    assessment = with_zero_times("20", "2")
    queried(assessment)
    later = edited(assessment, 9, 3, "t0", t0)
    assert queried(later) == queried(Assessment(later.survey))


@pytest.mark.parametrize(
    "words", ["Damp", "clean, but wet after rain", "表面潮湿", "未打磨，潮湿", "wet from curing"]
)
def test_a_damp_surface_in_the_details_lets_no_unmarked_member_pass(words):
    (result,) = by_rebound([rebound_member(40)], surface=words).results
    assert result.verdict is None and "no member is marked as damp" in missing(result)


@pytest.mark.parametrize("words", ["Dry", "Clean and not damp", "干燥，无潮湿", "Dampers removed"])
def test_other_words_for_the_surface_change_nothing(words):
    assert by_rebound([rebound_member(40)], surface=words).results[0].verdict is Verdict.REACHES


def test_once_the_damp_members_are_marked_the_others_pass():
    members = [rebound_member(40, "A"), rebound_member(40, "B", surface_state="damp")]
    results = by_rebound(members, surface="B is damp").results
    assert [each.verdict for each in results] == [Verdict.REACHES, None]


@pytest.mark.parametrize("name", ["note", "core_note"])
def test_a_core_that_may_be_void_backs_no_verdict_until_it_is_checked(name):
    members = invented_members(9, cores=8)
    assert assess(members, confirmed=True).results[8].verdict is Verdict.REACHES
    zone = next(zone for zone in members[0].zones if zone.has_core)
    zone.entries[name] = "rebar in the core, void?"
    assert [each.verdict for each in assess(members, confirmed=True).results] == [None] * 9
    zone.entries["checked"] = "yes"
    assert assess(members, confirmed=True).results[8].verdict is Verdict.REACHES


def test_a_member_of_cores_alone_waits_for_one_that_may_be_void():
    def verdict(**entries):
        member = core_member([36, 35, 37, 38], grade="C30")
        member.zones[3].entries |= entries
        survey = make_survey([member], "jgj384-2016", "cores", confirmed=True)
        return Assessment(survey).results[0].verdict

    assert verdict() is verdict(core_note="作废", core_valid="no") is Verdict.REACHES
    assert verdict(core_note="作废") is None
