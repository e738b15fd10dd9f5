import numpy as np
import pytest
from scipy import stats

from concrete_desktop.inspection.verdicts.verdict import Verdict
from tests.inspection.builders import assess, core, core_member, make_member, rebound_zone

REBOUNDS = [30, 32, 34, 36, 38, 40, 42, 44]
CORES = [21.0, 24.5, 25.1, 29.9, 30.2, 34.8, 35.0, 39.1]


def from_cores(strengths, length=200):
    member = core_member(strengths, length=length, grade="C20/25")
    return assess([member], "en13791", "cores").results[0]


def with_rebound(cores, others=()):
    zones = [
        rebound_zone([r] * 9, checked="yes", **core(f, 100, 200))
        for r, f in zip(REBOUNDS, cores, strict=False)
    ]
    return assess([make_member(zones + [rebound_zone([r] * 9) for r in others])], "en13791")


@pytest.mark.parametrize(
    ("cores", "value", "verdict"),
    [
        ("16.4 18.9 20.3 17.6 21.8 19.4 15.9 18.2 20.9 17.1", "14.9", Verdict.FALLS_SHORT),
        ("27.9 29.1 28.4 30.2 28.8 29.6 27.5 29.0", "24.2", Verdict.REACHES),
    ],
)
def test_cores_alone(cores, value, verdict):
    result = from_cores(cores.split())
    assert (str(result.estimate.strength.value), result.verdict) == (value, verdict)


def test_a_short_core_is_converted_and_seven_are_too_few():
    result = from_cores([30] * 7, length=100)
    assert str(result.zones[0].strength.value) == "24.6"
    assert result.estimate.strength.value is None and result.verdict is None


def test_cores_with_rebound_agree_with_the_formulas_in_floats():
    others = [33, 35, 37, 39]
    result = with_rebound(CORES, others).results[0]
    line = stats.linregress(REBOUNDS, CORES)
    n = len(CORES)
    estimates = line.intercept + line.slope * np.array(REBOUNDS + others)
    s_c = max(np.sqrt(np.sum((estimates[:n] - CORES) ** 2) / (n - 2)), 2)
    s_e = estimates.std(ddof=1)
    s = np.hypot(s_c, s_e)
    freedom = s**4 / (s_c**4 / (n - 2) + s_e**4 / (len(estimates) - 1))
    k = stats.t.ppf(0.95, freedom) * np.sqrt(1 + 1 / (freedom + 1))
    assert float(result.estimate.strength.value) == pytest.approx(estimates.mean() - k * s, abs=0.1)
    leverage = 1 / n + (39 - np.mean(REBOUNDS)) ** 2 / (n * np.var(REBOUNDS))
    bound = estimates[-1] - stats.t.ppf(0.95, n - 2) * s_c * np.sqrt(1 + leverage)
    assert float(result.zones[-1].bounds.lower) == pytest.approx(bound, abs=0.1)


def test_the_line_needs_eight_rising_cores_and_reaches_4_mpa_past_them():
    assert "needs 8 valid cores" in str(with_rebound(CORES[:7]).calibrations[0].problem)
    assert "does not rise" in str(with_rebound(CORES[::-1]).calibrations[0].problem)
    assert with_rebound(CORES, [24]).results[0].estimate.strength.value is None


def test_a_result_within_the_allowance_says_so():
    result = from_cores([21, 22, 23, 22, 24, 22, 21, 23])
    assert result.verdict is Verdict.FALLS_SHORT and "(17.00 MPa)" in str(result.working[-1])


@pytest.mark.parametrize(
    ("each_core", "grade", "purpose", "verdict", "words"),
    [
        # Equal cores give 0.84 of themselves: 24.1, 24.2, 20.5 and 23.5 MPa.
        (28.7, "3500 psi", "existing", Verdict.FALLS_SHORT, "3,495.40 psi is under the 3,500.00"),
        (28.8, "3500 psi", "existing", Verdict.REACHES, "The grade is 24.13 MPa (3,500 psi)."),
        (24.4, "3500 psi", "acceptance", Verdict.FALLS_SHORT, "24.13 = 20.51 MPa (2,975 psi)."),
        (28.0, "4005 psi", "acceptance", Verdict.REACHES, "The grade is 27.61 MPa (4,005 psi)."),
    ],
)
def test_a_grade_in_psi_is_not_rounded(us_units, each_core, grade, purpose, verdict, words):
    member = core_member([each_core] * 8, length=200, grade=grade)
    assessment = assess([member], "en13791", "cores", confirmed=True, purpose=purpose)
    for judged in (assessment.results[0], assessment.batches[0]):
        assert judged.verdict is verdict
        assert words in " ".join(map(str, judged.working))


def test_a_region_of_nearly_equal_grades_must_reach_the_higher():
    grades = {"A": "24.1 MPa", "B": "3500 psi"}
    members = [core_member([28.7] * 4, name, length=200, grade=grades[name]) for name in grades]
    (region,) = assess(members, "en13791", "cores", confirmed=True).batches
    assert region.verdict is Verdict.FALLS_SHORT


@pytest.mark.parametrize(("lowest", "is_under"), [("3500 psi", False), ("3480 psi", True)])
def test_a_core_of_exactly_the_grade_is_not_under_it(lowest, is_under):
    member = core_member([lowest, *["4500 psi"] * 7], length=200, grade="3500 psi")
    assert assess([member], "en13791", "cores").results[0].has_weak_core is is_under
