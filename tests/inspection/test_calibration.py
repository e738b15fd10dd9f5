import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.calibration import calibrate, compare_curves, recommended
from concrete_desktop.inspection.curves.limits import ADOPTION_LIMITS
from concrete_desktop.inspection.curves.own_curves import use_model
from concrete_desktop.messages import InputError
from concrete_desktop.scoring.curve_errors import CurveErrors
from tests.inspection.builders import (
    DIRECT,
    assess,
    core,
    invented_members,
    make_member,
    make_rules,
    make_survey,
    make_zone,
    missing,
)


def survey_with(cores, count=10, **more):
    return make_survey(invented_members(count, cores, **more), confirmed=True)


def calibrated(survey, method="few-cores"):
    use_model(survey, calibrate(survey, method))
    return survey


def by_name(survey):
    return {each.name: each for each in compare_curves(survey)}


def test_a_method_with_too_few_cores_for_its_parameters_is_refused():
    curves = by_name(survey_with(4))
    assert "3 parameters need 6 cores" in str(curves["power"].refusal)
    assert "21 parameters need 42 cores" in str(curves["pso-mlp"].refusal)
    assert "needs 8 cores" in str(curves["few-cores"].objections[0])
    with pytest.raises(InputError, match="3 valid cores"):
        compare_curves(survey_with(2))


def test_eight_good_cores_give_an_accepted_curve_and_verdicts():
    survey = survey_with(8)
    best = recommended(compare_curves(survey))
    assert str(best.status) == "Inside the limits" and best.fit.mean < best.left_out.mean < 10
    use_model(survey, best.model)
    assert all(result.verdict for result in Assessment(survey).results)


def test_scattered_cores_give_no_verdict():
    result = Assessment(calibrated(survey_with(10, noise=0.25))).results[1]
    assert result.verdict is None and "left out of the fit" in missing(result)


@pytest.mark.parametrize(
    ("standard", "scope", "allowed"),
    [
        ("2020", "project", "10 % and 12 %"),
        ("2020", "regional", "11 % and 14 %"),
        ("2005", "project", "12 %"),
        ("jgj23-2011", "project", "12 % and 14 %"),
        ("jgj23-2011", "regional", "14 % and 17 %"),
        ("en12504", "project", "No limit"),
    ],
)
def test_the_errors_that_a_calibration_is_allowed(standard, scope, allowed):
    rules = make_rules(standard, "", scope=scope)
    limits = rules.standard.conversion.limits(rules.instruments.inputs, rules.settings)
    assert str(limits.allowed) == allowed


def test_the_errors_that_a_published_curve_is_allowed():
    assert str(by_name(survey_with(4))["national"].limits.allowed) == "12 % and 15 %"


def test_a_curve_that_falls_is_refused():
    zones = [make_zone([28 + 2 * n] * 10, **core(45 - 3 * n), t0=n % 3) for n in range(8)]
    curves = by_name(make_survey([make_member(zones)]))
    assert curves["power"].model is None and curves["ridge-power"].model is None


def test_a_network_is_judged_on_cores_left_out_too():
    model = calibrate(survey_with(42, count=42), "bp")
    assert model.calibration.fit.mean < model.calibration.left_out.mean < 6


def test_a_calibration_says_so_on_another_concrete_or_path():
    model = calibrate(survey_with(8), "few-cores")
    assert model.calibration.arrangements == ["corner"]
    rules = {"curve": "model", "model": model, "confirmed": True}
    assert "made for this concrete" in missing(assess(invented_members(1), **rules).results[0])
    assert assess(invented_members(1), **rules, model_fits="corner").results[0].verdict
    direct = assess(invented_members(1, **DIRECT), **rules, model_fits="corner").results[0]
    assert direct.verdict is None and "corner paths, and this member has direct" in missing(direct)


def test_a_calibration_lapses_when_a_core_changes():
    survey = calibrated(survey_with(8))
    survey.members[0].zones[2].enter("core", "19")
    assert "as they now stand" in missing(Assessment(survey).results[9])


def test_three_cores_give_each_zone_of_their_concrete_an_interval():
    assert assess(invented_members(4, 2)).results[3].zones[0].bounds is None
    members = invented_members(5, 3)
    members[4].entries["grade"] = "C40"
    *_, same, other = assess(members).results
    assert all(z.bounds.lower < z.bounds.estimate < z.bounds.upper for z in same.zones)
    assert not any(zone.bounds for zone in other.zones)


def test_suggested_cores_span_the_readings_and_are_new():
    assessment = assess(invented_members(10))
    rebounds = sorted(z.rebound for result in assessment.results for z in result.zones)
    chosen = sorted(site.zone.rebound for site in assessment.core_sites)
    assert len(chosen) == 4
    assert chosen[0] < rebounds[35] and chosen[-1] > rebounds[75]
    later = assess(invented_members(10, 2)).core_sites
    assert len({site.member.name for site in later} - {"M1", "M2"}) == len(later) == 2


def test_a_zone_below_the_range_is_the_first_to_core():
    members = [*invented_members(3), make_member([make_zone([13] * 10)], "Low", grade="C25")]
    assert assess(members).core_sites[0].member.name == "Low"


def test_the_suggested_sites_stand_until_their_cores_are_in():
    members = invented_members(4)
    first = assess(members).core_sites
    for count, site in enumerate(first[::-1][:3], 1):
        site.zone.zone.entries |= {k: str(v) for k, v in core(30).items()}
        places = [each.place for each in assess(members).core_sites]
        assert places == [each.place for each in first[:-count]]


def test_four_cores_keep_the_correction_that_supports_a_verdict():
    best = recommended(compare_curves(make_survey(invented_members(6, cores=4))), "national")
    assert (best.name, best.corrected) == ("national", True)


def test_an_error_just_over_its_limit_does_not_read_as_that_limit():
    assert str(ADOPTION_LIMITS.shown(CurveErrors(12.03, 14.98, None))) == "12.03 % and 15.0 %"
