import pytest

from tests.inspection.builders import assess_member, assess_zone, make_member, make_rules, make_zone
from tests.support import csv_rows, shared_file

LINE = {"spacings": "200 250 300 350 400 450 500", "times": "38.6 51.6 62.2 71.7 83.7 95.7 100.8"}
SURFACE = {"arrangement": "surface", "t0": 0, "l1": "", "l2": ""}
AT_400 = SURFACE | {"path": 400, "t1": 80, "t2": 80, "t3": 80}
RULES_2005 = make_rules("2005", "typed", a="0.0263", b="1.79", c="1.26")


def test_the_line_through_the_spacings():
    zone = assess_zone(make_zone([40] * 16, **AT_400, **LINE), RULES_2005)
    assert "+ 4.6944 t" in str(zone.surface_working)
    assert (list(map(str, zone.velocity_factors)), str(zone.velocity)) == (["0.9616"], "4.81")


def test_a_laboratorys_surface_record():
    zones = []
    for row in csv_rows(shared_file("data/worked/combined_record.csv"))[2:]:
        times = dict(zip(("t1", "t2", "t3"), row["times_us"].split(), strict=True))
        zones.append(
            make_zone(row["readings"].split(), **AT_400 | times, **({} if zones else LINE))
        )
    estimate = assess_member(make_member(zones), RULES_2005).estimate
    figures = estimate.mean, estimate.deviation, estimate.strength.value
    assert list(map(float, figures)) == pytest.approx([65.26, 1.97, 62.01], abs=0.2)


@pytest.mark.parametrize(
    ("face", "factors"), [("top", ["0.9218", "1.05"]), ("bottom", ["0.9218", "0.95"])]
)
def test_a_direct_velocity_replaces_the_slope_and_the_face_adds_a_factor(face, factors):
    member = make_member([make_zone([40] * 16, face=face, **AT_400, **LINE)], direct_velocity="4.5")
    assert list(map(str, assess_member(member, RULES_2005).zones[0].velocity_factors)) == factors


def test_under_2020_each_slope_needs_a_member_measured_both_ways():
    zone = make_zone(**SURFACE, **LINE)
    assert assess_zone(zone, make_rules()).velocity is None
    rules = make_rules(reference_direct="4.4", reference_surface="4.0")
    assert str(assess_zone(zone, rules).velocity) == "5.16"


@pytest.mark.parametrize(
    ("times", "remark"),
    [
        ("38.6 51.6", "7 spacings and 2 times"),
        (LINE["times"].replace("62.2", "68.2"), "at 300 mm"),
        ("", "needs spacings"),
    ],
)
def test_a_slip_in_the_times_is_named(times, remark):
    zone = assess_zone(make_zone([40] * 16, **AT_400, **LINE | {"times": times}), RULES_2005)
    assert remark in " ".join(map(str, zone.remarks))
