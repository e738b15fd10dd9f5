from decimal import Decimal

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import InputError
from tests.inspection.builders import (
    DIRECT,
    assess,
    core,
    make_member,
    make_survey,
    make_zone,
    missing,
)

SOUND = make_zone(**DIRECT)  # 25.0 MPa by the national curve
CURVE_CHECK = STANDARDS["cecs02-2020"].conversion.curves["national"].check


def judged(zones=(SOUND,) * 10, survey=None, **entries):
    member = make_member(zones, **{"grade": "C25"} | entries)
    return assess([member], **{"confirmed": True} | (survey or {})).results[0]


def cored(strengths, readings=10, **entries):
    """Ten corner zones, the first of them with cores."""
    cores = [core(each) for each in strengths] + [{}] * (10 - len(strengths))
    return make_member(
        [make_zone([32] * readings, **each) for each in cores], **{"grade": "C20"} | entries
    )


def batch_of(rebounds, size="20"):
    members = [
        make_member([make_zone([r] * 10, **DIRECT)] * 10, f"M{n}", grade="C25")
        for n, r in enumerate(rebounds)
    ]
    (batch,) = assess(members, confirmed=True, **{"batch_size:c25": size}).batches
    return batch


def test_a_confirmed_curve_on_direct_paths_gives_a_verdict():
    assert judged().verdict is Verdict.REACHES
    assert judged(grade="C30").verdict is Verdict.FALLS_SHORT
    assert judged([SOUND] * 5, small="yes").verdict is Verdict.REACHES


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        (judged(survey={"confirmed": False}), "not been checked against the printed standard"),
        (judged([make_zone()] * 10), "miss by about a quarter"),
        (judged([SOUND] * 9), "needs 10 zones"),
        (judged([SOUND] * 4, small="yes"), "needs 5 zones"),
        (judged(age=""), "age is not given"),
        (judged(age="3000"), "outside 7 to 2000 days"),
        (judged(grade=""), "grade is not given"),
        (judged(grade="4000 psi"), "is for the"),
        (judged([*[SOUND] * 10, make_zone([30] * 3, **DIRECT)]), "Retest, or exclude"),
        (judged([*[SOUND] * 10, make_zone(t1=117, **DIRECT)]), "Readings to check"),
        (judged(survey={"anvil_after": "80 77"}), "outside 80 ± 2"),
        (judged(survey={"curve": "gasparik"}), "Gasparik"),
        (judged([*[SOUND] * 9, make_zone(**core(15), **DIRECT)]), "misses the cores"),
        (judged([*[SOUND] * 9, make_zone(core=15, **DIRECT)]), "still needed: Core diameter"),
    ],
)
def test_each_thing_that_is_missing_withholds_the_verdict(result, reason):
    assert result.estimate.strength.value and result.verdict is None
    assert reason in missing(result)


def test_an_excluded_zone_keeps_its_readings_and_does_not_count():
    result = judged([*[SOUND] * 10, make_zone([18] * 10, excluded="honeycomb", **DIRECT)])
    assert (result.verdict, result.counted, result.zones[-1].rebound) == (Verdict.REACHES, 10, 18)


def test_a_checked_query_stands_only_until_the_zone_changes():
    zone = make_zone(t1=117, checked="yes", **DIRECT)
    assert judged([*[SOUND] * 10, zone]).verdict is not None
    zone.enter("t1", "116")
    assert judged([*[SOUND] * 10, zone]).verdict is None


def test_a_corrected_coefficient_is_used_and_recorded():
    survey = make_survey([make_member([SOUND] * 10, grade="C25")])
    confirmation = CURVE_CHECK.confirm({"a": "0,0143", "b": "1.999"}, " Lab ")
    survey.confirmations[CURVE_CHECK.key] = confirmation
    result = Assessment(survey).results[0]
    assert (confirmation.by, confirmation.corrections) == ("Lab", {"a": "0.0143"})
    assert (str(result.estimate.strength.value), result.verdict) == ("12.5", Verdict.FALLS_SHORT)
    with pytest.raises(InputError, match="name of the person"):
        CURVE_CHECK.confirm({}, " ")


def test_four_cores_add_an_increment_to_their_own_concrete_alone():
    members = [
        cored([21, 22], name="A"),
        cored([23], name="B"),
        cored([24], name="C"),
        cored([], name="Same"),
        cored([], name="Other", grade="C30"),
    ]
    *_, own, same, other = assess(members, confirmed=True).results
    estimates = [str(each.estimate.strength.value) for each in (own, same, other)]
    assert estimates == ["22.5", "22.5", "25.0"]
    assert (same.verdict, other.verdict) == (Verdict.REACHES, None)
    assert str(assess([cored([21, 22, 23])]).results[0].estimate.strength.value) == "25.0"


def test_under_2005_cores_give_a_factor():
    assessment = assess([cored([22, 23, 24, 25], readings=16)], "2005", "crushed")
    zone = assessment.results[0].zones[-1]
    assert str(assessment.calibrations[0].correction.amount) == "1.10"
    assert (str(zone.converted.value), str(zone.strength.value)) == ("21.3", "23.4")


def test_a_core_that_disagrees_with_the_rest_withholds_the_verdict():
    result = assess([cored([24, 25, 26, 52])], confirmed=True).results[0]
    assert result.verdict is None and "over 25 %" in missing(result)


@pytest.mark.parametrize(
    ("entries", "factor", "strength"),
    [
        (core(30), "", Decimal(30)),
        (core(30, length=200), "1.2", Decimal(36)),
        (core(30, length=200), "", None),
        (core(30, length=200), "0.82", None),
        (core(30, length=150), "1.2", None),
        (core(30, 50, 50), "", None),
        (core(30) | {"core_valid": "no"}, "", None),
    ],
)
def test_a_cores_basis_follows_from_its_shape(entries, factor, strength):
    (pair,) = assess([make_member([make_zone(**entries)])], core_factor=factor).cores.pairs
    assert pair.zone.core_strength == strength


def test_a_good_batch_names_its_weak_member():
    batch = batch_of([38] * 11 + [30])
    assert batch.verdict is Verdict.REACHES
    assert "falls short: M11 (23.2 MPa)" in " ".join(map(str, batch.details))


@pytest.mark.parametrize(
    ("batch", "cause"),
    [
        (batch_of([38] * 9), "takes 10 tested members"),
        (batch_of([38] * 10, "34"), "30 %"),
        (batch_of([38] * 10, ""), "not given"),
        (batch_of([30, 44] * 5), "over the 5.50 MPa allowed"),
        (batch_of([20, 32] * 5), "over the 4.50 MPa allowed"),
        (batch_of([38] * 10 + [12]), "off the curve"),
    ],
)
def test_a_batch_has_no_figure(batch, cause):
    assert batch.estimate is None and cause in missing(batch.judgement)


def test_the_weakest_against_its_grade_comes_first():
    members = [make_member([SOUND], grade, grade=grade) for grade in ("C20", "C40", "C30")]
    members.append(make_member([make_zone([12] * 10)], "Low"))
    assert [each.name for each in assess(members).weakest_first] == ["Low", "C40", "C30", "C20"]
