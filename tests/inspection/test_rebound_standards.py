from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.inspection.curves.conversion_table import DEPTHS
from concrete_desktop.inspection.curves.conversion_table_file import read_conversion_table
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.messages import InputError
from tests.inspection.builders import (
    assess_member,
    assess_zone,
    make_member,
    make_rules,
    make_survey,
    missing,
    rebound_zone,
)
from tests.support import csv_rows, shared_file

JGJ = "jgj23-2011"
PUMPED = make_rules(JGJ, "pumped")


def table_rules(path):
    survey = make_survey(standard=JGJ, curve="not-pumped")
    survey.conversion_table = read_conversion_table(path)
    return Rules(survey)


def invented_table(folder, old="", new=""):
    lines = ["R," + ",".join(f"d={depth}" for depth in DEPTHS)]
    lines += [f"{r}," + ",".join(f"{r - depth:.1f}" for depth in DEPTHS) for r in (20, 22, 24)]
    (path := folder / "table.csv").write_text("\n".join(lines).replace(old, new, 1), "utf-8")
    return path


def depths_used(*depths):
    member = make_member([rebound_zone([35] * 16, carbonation=depth) for depth in depths])
    return [str(zone.readings.get("carbonation")) for zone in assess_member(member, PUMPED).zones]


def test_a_laboratorys_printout():
    rules = make_rules(JGJ, "typed", a="0.210595", b="1.4863", c="-0.0062", high="80")
    for row in csv_rows(shared_file("data/worked/rebound_printout.csv")):
        zone = assess_zone(
            rebound_zone(row["readings"].split(), carbonation=row["depth_mm"]), rules
        )
        assert (str(zone.rebound), str(zone.strength.value)) == (
            row["printed_R"],
            row["printed_f_MPa"],
        )


@pytest.mark.parametrize(
    ("rebound", "depth", "strength"), [(30, 1, "24.3"), (35, 2, "31.5"), (40, 6, "34.8")]
)
def test_the_curve_for_pumped_concrete(rebound, depth, strength):
    zone = assess_zone(rebound_zone([rebound] * 16, carbonation=depth), PUMPED)
    assert str(zone.strength.value) == strength


def test_the_curve_for_pumped_concrete_takes_no_other_direction():
    zone = rebound_zone([35] * 16, carbonation=1, direction="up 90", face="bottom")
    result = assess_zone(zone, PUMPED)
    assert result.strength is None and "horizontal" in str(result.errors["direction"])


def test_upward_on_a_bottom_face_by_the_imported_table():
    rules = table_rules(shared_file("tables/jgj23_appendix_a.csv"))
    zone = assess_zone(
        rebound_zone([38] * 16, carbonation=2, direction="up 90", face="bottom"), rules
    )
    steps = zone.uncorrected_rebound + zone.for_direction, zone.rebound, zone.strength.value
    assert list(map(str, steps)) == ["33.8", "32.2", "23.1"]


def test_the_imported_table_gives_each_of_its_cells():
    curve = table_rules(path := shared_file("tables/jgj23_appendix_a.csv")).choice.curve
    for row in csv_rows(path):
        rebound, *cells = row.values()
        for depth, cell in zip(DEPTHS, cells, strict=True):
            found = curve.strength({"rebound": Decimal(rebound), "carbonation": Decimal(depth)})
            assert found.value == (Decimal(cell) if cell[:1].isdigit() else None)


def test_a_table_is_linear_in_r_and_never_extrapolated(tmp_path):
    curve = table_rules(invented_table(tmp_path)).choice.curve
    found = (
        curve.strength({"rebound": Decimal(r), "carbonation": Decimal(1)})
        for r in ("20.5", "19.9", "24.1")
    )
    assert [str(each.text) for each in found] == ["19.5", "< 19.0", "> 23.0"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("21.5", "12.5", "must rise steadily"),
        ("21.5", "2l.5", "2l.5"),
        ("d=0.5", "d=0.7", "steps of"),
    ],
)
def test_a_slip_in_a_table_is_named(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=cause):
        read_conversion_table(invented_table(tmp_path, old, new))


@pytest.mark.parametrize(
    ("depths", "used"),
    [
        ((1, 1.5, ""), ["1.0"] * 3),
        ((1.5, 2, 2), ["2.0"] * 3),
        ((7, 8), ["6.0"] * 2),
        ((1, 3.5, ""), ["1.0", "3.5", "None"]),
        (("", ""), ["None"] * 2),
        ((1, "l.5"), ["None"] * 2),
    ],
)
def test_the_carbonation_depth_is_never_assumed(depths, used):
    assert depths_used(*depths) == used


@pytest.mark.parametrize(
    ("standard", "readings", "rebound"),
    [
        ("astm-c805", "40 41 39 42 40 38 41 40 30 49", "40.1"),
        ("astm-c805", "40 41 39 42 40 38 41 30 29 50", None),
        ("en12504", "29 29 39 40 40 40 41 41 42", None),
        ("en12504", "30 30 39 40 40 40 41 41 42", "40"),
    ],
)
def test_a_set_is_reduced_or_rejected(standard, readings, rebound):
    zone = assess_zone(rebound_zone(readings.split()), make_rules(standard, ""))
    assert (zone.rebound and str(zone.rebound)) == rebound
    assert ("rejected" in str(zone.errors.get("rebound"))) == (rebound is None)


@given(
    st.sampled_from(["astm-c805", "en12504"]),
    st.lists(st.integers(25, 45), min_size=10, max_size=10),
)
def test_a_set_that_is_kept_lies_within_its_readings(standard, readings):
    zone = assess_zone(rebound_zone(readings), make_rules(standard, ""))
    assert "rebound" in zone.errors or min(readings) <= zone.rebound <= max(readings)


def test_another_makers_hammer_takes_the_users_correction_and_gets_no_verdict():
    rules = make_rules("en12504", "typed", a="0.03", b="1.9", c="0")
    zone = rebound_zone([40] * 9, direction="up 90")
    assert assess_zone(zone, rules).strength is None
    zone.enter("direction_correction", "-4")
    result = assess_member(make_member([zone] * 10, grade="20 MPa"), rules)
    assert (result.zones[0].rebound, str(result.estimate.strength.value)) == (36, "27.2")
    assert result.verdict is None and "no rule for a member" in missing(result)


def test_q_values_never_meet_a_curve_for_r(core_model):
    assert make_rules(scale="Q").choice.curve is None
    assert make_rules(curve="model", model=core_model, scale="Q").choice.curve is None
