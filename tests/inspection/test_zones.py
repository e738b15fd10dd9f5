from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop import bundled
from concrete_desktop.inspection.strength import Range
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.inspection.builders import assess_member, assess_zone, make_rules, make_zone
from tests.support import csv_rows, dataset_of, shared_file


def strength_at(rules, rebound, velocity):
    return rules.choice.curve.strength({"rebound": Decimal(rebound), "velocity": Decimal(velocity)})


@pytest.mark.parametrize(
    ("edition", "curve", "strength"),
    [
        ("2020", "national", "27.6"),
        ("2005", "crushed", "23.1"),
        ("2005", "gravel", "20.3"),
        ("2020", "gasparik", "30.5"),
    ],
)
def test_the_published_curves(edition, curve, strength):
    assert str(strength_at(make_rules(edition, curve), "32.0", "4.20").value) == strength


def test_a_corner_path_is_the_hypotenuse_less_the_zero_time():
    result = assess_zone(make_zone([20, 60, *[32] * 8]), make_rules())
    assert (str(result.rebound), str(result.velocity)) == ("32.0", "4.00")
    assert (result.dropped, result.remarks) == ({"r1", "r2"}, [])


def test_the_velocity_is_the_mean_of_velocities_and_not_of_times():
    zone = make_zone(arrangement="direct", path=400, t0=0, t1=80, t2=100, t3=125)
    result = assess_zone(zone, make_rules())
    assert str(result.velocity) == "4.07"
    assert set(result.queries) == {"t1", "t3"}


@pytest.mark.parametrize(
    ("rules", "velocity"),
    [
        (make_rules("2005", "gravel"), Decimal("4.14")),
        (make_rules(top_bottom_factor="1,05"), Decimal("4.20")),
        (make_rules(), None),
    ],
)
def test_a_direct_path_from_top_to_bottom_takes_a_factor(rules, velocity):
    zone = make_zone(arrangement="direct", path=500, face="top")
    assert assess_zone(zone, rules).velocity == velocity


@pytest.mark.parametrize(
    ("zone", "remark"),
    [
        (make_zone([32] * 9), "takes 10 rebound readings, and there are 9"),
        (make_zone([32] * 16), "takes 10 rebound readings, and there are 16"),
        (make_zone(r3="3"), "R3: 3 is not possible"),
        (make_zone(t2="12.7"), "t2 gives 46.73 km/s"),
        (make_zone(t0="50", t1="50"), "t1 must be longer than t0"),
        (make_zone(l1="0.3"), "l1: 0.3 mm is not possible"),
        (make_zone(t0=""), "still needed: t0"),
        (make_zone(direction=""), "direction"),
        (make_zone(arrangement="direct"), "still needed: path"),
    ],
)
def test_an_incomplete_or_impossible_zone_has_no_strength(zone, remark):
    result = assess_zone(zone, make_rules())
    assert result.strength is None
    assert remark in str(result.remarks[0])


@pytest.mark.parametrize(
    ("rules", "l1", "l2", "queried"),
    [
        (make_rules(), 250, 300, {"l1"}),
        (make_rules(), 300, 460, {"l2"}),
        (make_rules("2005", "gravel"), 250, 460, set()),
        (make_rules("2005", "gravel"), 190, 460, {"l1"}),
    ],
)
def test_corner_distances_are_queried_by_edition(rules, l1, l2, queried):
    assert set(assess_zone(make_zone(l1=l1, l2=l2), rules).queries) == queried


def test_a_curve_is_never_extrapolated():
    assert str(strength_at(make_rules(), "20", "3").text) == "< 10.0"
    assert str(strength_at(make_rules(), "60", "5").text) == "> 70.0"


def test_a_model_is_valid_4_mpa_past_its_cores(core_model):
    rules = make_rules(curve="model", model=core_model)
    low, high = core_model.target_range
    assert [float(limit) for limit in rules.choice.curve.valid] == pytest.approx(
        [low - 4, high + 4]
    )
    assert strength_at(rules, "35", "4.3").range is Range.WITHIN
    assert strength_at(rules, "18", "3.2").range is Range.BELOW
    assert strength_at(rules, "55", "5.0").range is Range.ABOVE


def test_a_network_gives_nothing_outside_its_readings_or_where_it_falls():
    rising = train(dataset_of(bundled.INVENTED_CORES), TrainingPlan("bp")).model
    rules = make_rules(curve="model", model=rising)
    assert strength_at(rules, "35", "4.3").range is Range.WITHIN
    assert strength_at(rules, "55", "4.0").range is Range.UNKNOWN
    text = "rebound,strength\n" + "".join(f"{r},{70 - r}\n" for r in range(25, 45))
    falling = make_rules(curve="model", model=train(dataset_of(text), TrainingPlan("bp")).model)
    assert "falls" in str(strength_at(falling, "35", "4.3").text)


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        (make_rules("2005", ""), "Choose a curve"),
        (make_rules("2005", "national"), "Choose a curve"),
        (make_rules(curve="typed", a="0.03", b="2"), "Exponent c is missing"),
        (make_rules(curve="typed", a="0.03", b="-2", c="1"), "Exponent b: -2 is not possible"),
        (make_rules(curve="typed", a="1", b="1", c="1", low="80"), "must be under the highest"),
    ],
)
def test_a_curve_is_never_assumed(rules, problem):
    assert rules.choice.curve is None and problem in str(rules.choice.problem)


@given(st.lists(st.integers(15, 60), min_size=10, max_size=10), st.randoms())
def test_the_order_of_readings_does_not_matter(readings, random):
    first = assess_zone(make_zone(readings), make_rules()).rebound
    random.shuffle(readings)
    assert assess_zone(make_zone(readings), make_rules()).rebound == first
    assert sorted(readings)[1] <= first <= sorted(readings)[-2]


def test_a_laboratorys_sixteen_reading_means():
    for row in csv_rows(shared_file("data/worked/rebound_printout.csv")):
        result = assess_zone(make_zone(row["readings"].split()), make_rules("2005", "gravel"))
        assert str(result.rebound) == row["printed_R"]


def test_a_laboratorys_direct_record():
    zones = []
    for row in csv_rows(shared_file("data/worked/combined_record.csv"))[:2]:
        times = dict(zip(("t1", "t2", "t3"), row["times_us"].split(), strict=True))
        pulse = {"arrangement": "direct", "path": row["path_mm"], "t0": 0} | times
        zones.append(make_zone(row["readings"].split(), **pulse))
    rules = make_rules("2005", "typed", a="0.0263", b="1.79", c="1.26")
    estimate = assess_member(Member("", zones=zones), rules).estimate
    assert float(estimate.strength.value) == pytest.approx(41.35, abs=0.2)


@pytest.mark.parametrize(
    ("zone", "queried"),
    [
        (make_zone([83, 63, *[35] * 8]), {"r2"}),
        (make_zone(direction="down 90", face="bottom"), {"direction"}),
        (make_zone(direction="up 90", face="side"), {"direction"}),
        (make_zone(direction="horizontal", face="top"), {"direction"}),
        (make_zone(direction="up 90", face="bottom"), set()),
        (make_zone(direction="up 45", face="side"), set()),
        (make_zone(t0="40"), {"velocity"}),
    ],
)
def test_likely_slips_are_queried(zone, queried):
    assert set(assess_zone(zone, make_rules()).queries) == queried
