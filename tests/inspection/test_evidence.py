"""No pass that the evidence cannot carry. On the pumped curve at 2 mm, R 35 is 31.5 MPa."""

from collections import Counter

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.calibration import calibrate, compare_curves
from concrete_desktop.inspection.curves.own_curves import use_model
from concrete_desktop.inspection.verdicts.verdict import Verdict
from tests.inspection.builders import (
    assess,
    by_rebound,
    core,
    figure,
    invented_members,
    make_member,
    make_survey,
    make_zone,
    missing,
    rebound_member,
    rebound_zone,
)

REACHES = Verdict.REACHES


def cored_members(count=6, strength=37.5, diameter=100, **entries):
    """Their cores add 6.0 MPa."""
    cores = [core(strength, diameter, diameter)]
    return [rebound_member(35, f"C{n}", cores, **entries) for n in range(count)]


def calibrated_with(rebound, time):
    """The cores have R 35 to 38 and v from 4.31 km/s, and hardly rise with either."""
    members = [
        make_member(
            [
                make_zone([35 + n % 4] * 10, **times, **cored)
                for cored in (core(38 + n / 2), *[{}] * 9)
            ],
            f"C{n}",
            grade="C25",
        )
        for n in range(8)
        for times in [dict.fromkeys(("t1", "t2", "t3"), 118 - n)]
    ]
    zone = make_zone([rebound] * 10, t1=time, t2=time, t3=time)
    survey = make_survey([*members, make_member([zone] * 10, "Other", grade="C25")], confirmed=True)
    use_model(survey, calibrate(survey, "few-cores"))
    return Assessment(survey)


@pytest.mark.parametrize(
    ("rebound", "time", "is_supported"),
    [
        (32, 112, True),
        (31.9, 112, False),
        (40, 122.2, True),
        (40, 122.5, False),
    ],
)
def test_a_calibration_supports_a_pass_only_where_its_cores_have_been(rebound, time, is_supported):
    assessment = calibrated_with(rebound, time)
    *cored, other = assessment.results
    assert {each.verdict for each in cored} == {REACHES}
    assert other.estimate.strength.value > 25
    assert other.verdict is (REACHES if is_supported else None)
    assert ("Take a core" in missing(other)) is not is_supported
    assert is_supported or assessment.core_sites[0].member.name == "Other"


def test_a_member_beyond_the_cores_can_still_fall_short():
    result = by_rebound([*cored_members(), rebound_member(25)]).results[-1]
    assert result.zones[0].beyond_cores and result.verdict is Verdict.FALLS_SHORT


@pytest.mark.parametrize(
    ("depth", "strength", "verdict"), [(5, "34.0", REACHES), (5.5, "33.4", None)]
)
def test_a_zone_over_4_mpa_under_the_weakest_core_is_beyond_them(depth, strength, verdict):
    result = by_rebound([*cored_members(), rebound_member(35, depth=depth)]).results[-1]
    assert (figure(result), result.verdict) == (strength, verdict)


def test_a_correction_lifts_no_member_that_is_weaker_than_its_cores():
    near, far = rebound_member(33, "Near"), rebound_member(31.5, "Far")
    *_, near, far = by_rebound([*cored_members(), near, far]).results
    assert (figure(near), near.verdict) == ("34.1", REACHES)
    assert (figure(far), far.verdict) == ("31.7", None)


@pytest.mark.parametrize(("strength", "verdict"), [(29.9, None), (30.0, REACHES)])
def test_a_member_does_not_pass_over_its_own_core(strength, verdict):
    result = by_rebound([rebound_member(35, cores=[core(strength)])]).results[0]
    assert (figure(result), result.verdict) == ("31.5", verdict)
    assert verdict or "own core is under the grade, at zone 1" in missing(result)


def test_excluding_its_zone_does_not_hide_a_weak_core_but_an_invalid_core_is_none():
    def judged(**entries):
        return by_rebound([rebound_member([35] * 11, cores=[core(20) | entries])]).results[0]

    assert judged(excluded="rough").verdict is None
    assert judged(core_valid="no").verdict is REACHES


def test_a_weak_core_bars_only_its_own_member():
    members = [*cored_members(), rebound_member(35, "Weak", [core(29.5)])]
    *others, weak = by_rebound(members).results
    assert {each.verdict for each in others} == {REACHES} and weak.verdict is None


@pytest.mark.parametrize(("cored", "verdict"), [(1, None), (2, None), (3, REACHES)])
def test_cores_that_correct_others_come_from_three_members(cored, verdict):
    members = [rebound_member(35, f"C{n}", [core(37.5)] * (6 // cored)) for n in range(cored)]
    members += [rebound_member(35, f"Other {n}") for n in range(3)]
    assert by_rebound(members).results[-1].verdict is verdict


@pytest.mark.parametrize(
    ("count", "diameter", "verdict"),
    [(6, 100, REACHES), (6, 95, REACHES), (6, 94, None), (8, 70, None), (9, 70, REACHES)],
)
def test_a_correction_takes_six_cores_or_nine_small_ones(count, diameter, verdict):
    members = [
        *cored_members(count, diameter=diameter, grade="C35"),
        rebound_member(35, grade="C35"),
    ]
    result = by_rebound(members).results[-1]
    assert (figure(result), result.verdict) == ("37.5", verdict)
    assert verdict or f"Take {9 - count} more" in missing(result)


@pytest.mark.parametrize(
    ("zones", "depths", "verdict"),
    [(10, 2, None), (10, 3, REACHES), (11, 3, None), (11, 4, REACHES)],
)
def test_carbonation_is_measured_in_30_per_cent_of_the_zones(zones, depths, verdict):
    member = rebound_member([35] * zones)
    for zone in member.zones[depths:]:
        zone.entries["carbonation"] = ""
    assert by_rebound([member]).results[0].verdict is verdict


def test_a_grade_above_the_curve_is_offered_the_high_strength_standard():
    result = by_rebound([rebound_member(55, grade="C65")]).results[0]
    assert (figure(result), result.verdict) == ("> 60.0", None)
    assert "JGJ/T 294" in missing(result)


def test_cores_of_its_own_age_support_old_concrete():
    old = rebound_member(35, age="3000")
    assert "age is outside 14 to 1000 days" in missing(by_rebound([old]).results[0])
    assert by_rebound([*cored_members(age="3000"), old]).results[-1].verdict is REACHES
    assert by_rebound([*cored_members(age="90"), old]).results[-1].verdict is None


def test_a_surface_that_the_curve_excludes_needs_cores_like_it():
    damp = rebound_member(35, surface_state="damp")
    assert "not for this surface" in missing(by_rebound([damp]).results[0])
    assert by_rebound([*cored_members(), damp]).results[-1].verdict is None
    assert by_rebound([*cored_members(surface_state="damp"), damp]).results[-1].verdict is REACHES


def test_slipping_back_under_the_top_of_the_curve_earns_no_pass():
    def judged(drop, **more):
        rebounds = [r - drop for r in (43.5, *[49] * 9)]
        return by_rebound([rebound_member(rebounds, grade="C50", **more)]).results[0]

    assert (figure(judged(0)), judged(0).verdict) == ("48.1", Verdict.FALLS_SHORT)
    assert judged(0.5).estimate.strength.value > 50
    assert "Take a core at zone 1" in missing(judged(0.5))
    assert judged(0.5, cores=[core(51)]).verdict is REACHES


def test_either_spelling_of_a_grade_shares_the_correction():
    members = [*cored_members(), rebound_member(35, grade="30 MPa")]
    assert figure(by_rebound(members).results[-1]) == "37.5"


def test_suggested_sites_take_one_core_a_member_and_fill_each_quota():
    members = invented_members(11)
    for member in members[:5]:
        member.entries["grade"] = "C35"
    sites = assess(members).core_sites
    assert len({site.member.name for site in sites}) == len(sites)
    assert Counter(site.member.entry("grade") for site in sites) == {"C35": 4, "C25": 4}


def test_a_batch_that_lacks_cores_gets_them_before_one_that_has_its_quota():
    members = invented_members(12, cores=4)
    for member in members[6:]:
        member.entries["grade"] = "C35"
    grades = [site.member.entry("grade") for site in assess(members).core_sites]
    assert grades[:4] == ["C35"] * 4 and "C35" not in grades[4:]


@pytest.mark.parametrize("reading", [18, 10])
def test_curves_are_compared_beside_a_cored_soffit_that_reads_very_low(reading):
    members = [rebound_member(30 + 2 * n, f"C{n}", [core(24 + 3 * n)]) for n in range(8)]
    soffit = rebound_zone(
        [reading] * 16, direction="up 90", face="bottom", carbonation=2, **core(9)
    )
    survey = make_survey([*members, make_member([soffit], "Slab")], "jgj23-2011", "not-pumped")
    assert "few-cores" in {each.name for each in compare_curves(survey) if each.model}


def test_a_corrected_rebound_under_zero_is_a_plain_message():
    zone = rebound_zone([12] * 9, direction="up 90", direction_correction=-14)
    rules = {"a": "0.03", "b": "1.9", "c": "0"}
    (found,) = assess([make_member([zone])], "en12504", "typed", **rules).results[0].zones
    assert found.strength is None and "corrected R is -2" in str(found.remarks[0])


@pytest.mark.parametrize(("anvil", "verdict"), [("78 82", REACHES), ("77", None), ("80 83", None)])
def test_a_hammer_that_fails_on_the_anvil_gives_no_verdict(anvil, verdict):
    assert by_rebound([rebound_member(35)], anvil_before=anvil).results[0].verdict is verdict


def test_a_core_under_the_grade_supports_no_pass_for_a_member_that_reads_alike():
    strong = [rebound_member(42, f"C{n}", [core(54)]) for n in range(5)]
    assessment = by_rebound([*strong, rebound_member(32, "Cored", [core(29)]), rebound_member(32)])
    twin = assessment.results[-1]
    assert twin.estimate.strength.value > 30 and twin.verdict is None
    assert [site.member.name for site in assessment.core_sites if "Weaker" in str(site.why)] == [
        "M"
    ]
