"""US customary units, with expected figures worked out from 25.4 mm, 0.3048 m and 145.04 psi."""

from decimal import Decimal

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import fingerprint
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.inspection.overview import overview_of
from concrete_desktop.inspection.printed import differences
from concrete_desktop.inspection.survey.entries import ZONE_FIELDS, parse_list, zone_number
from concrete_desktop.inspection.survey.entry_units import kept_entry, shown_entry
from concrete_desktop.inspection.survey.readings_export import write_readings
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.quantities.display import UnitSystem, use_units
from tests.inspection.builders import (
    assess,
    core_member,
    make_member,
    make_survey,
    make_zone,
)
from tests.inspection.surveys import SET_UPS, invented_survey

READINGS = ",".join(f"r{n}" for n in range(1, 17))


def in_units(system, work):
    use_units(system)
    return work()


def figures(survey):
    return [
        (
            result.estimate and result.estimate.strength.figure,
            result.verdict,
            [(zone.velocity, zone.readings, bool(zone.queries)) for zone in result.zones],
        )
        for result in Assessment(survey).results
    ]


@pytest.mark.parametrize(
    ("name", "typed", "kept", "in_si"),
    [
        ("l1", "14.50", "14.50 in", "368.3"),
        ("spacings", "8 10 12.5", "8 10 12.5 in", "203.2 254 317.5"),
        ("carbonation", "0.05/0.06/0.06", "0.05/0.06/0.06 in", "1.27/1.524/1.524"),
        ("carbonation", "0", "0 in", "0"),
        ("direct_velocity", "14,000", "14,000 ft/s", "4.267"),
        ("core", "4,200", "4,200 psi", "4,200 psi"),
        ("core_load", "53000", "53000 lbf", "53000 lbf"),
        ("t1", "109.7", "109.7", "109.7"),
    ],
)
def test_an_entry_is_kept_with_its_unit_and_reads_back_as_typed(us_units, name, typed, kept, in_si):
    assert kept_entry(name, typed) == kept
    assert shown_entry(name, kept) == typed
    use_units(UnitSystem.SI)
    assert shown_entry(name, kept) == in_si


def test_a_lists_last_unit_is_that_of_all_its_numbers():
    assert parse_list("8 10 12 in", ZONE_FIELDS["path"]) == [
        Decimal(x) for x in ("203.2", "254", "304.8")
    ]
    assert zone_number("carbonation", "0.08/0.08/0.1 in") == Decimal("2.0")  # 2.20 mm


def test_what_was_typed_in_si_units_is_shown_converted_and_a_slip_names_its_unit(us_units):
    assert shown_entry("l1", "300") == "11.81"
    assert shown_entry("spacings", "254 508") == "10 20"
    assert shown_entry("l1", "3") == "3 mm"
    assert (kept_entry("grade", "4000"), kept_entry("grade", "C30")) == ("4000 psi", "C30")


def test_a_zone_typed_in_inches_has_its_results_in_both_units(us_units):
    # 12 by 16 in gives 20 in, or 508 mm, and 127 µs then gives 4.00 km/s.
    zone = make_zone(l1="12 in", l2="16 in", t0=0)
    (result,) = assess([make_member([zone])]).results
    working = " ".join(map(str, result.zones[0].working))
    assert "508.0 mm (20.000 in)" in working
    assert "4.00 km/s (13,120 ft/s)" in working
    assert "25.0 MPa (3,630 psi)" in working
    assert str(result.estimate.strength.with_unit) == "3,630 psi"


@pytest.mark.parametrize(
    ("standard", "curve"), [each for each in SET_UPS if each[1] != "model"][::2]
)
def test_units_change_no_result_and_no_fingerprint(standard, curve):
    survey = invented_survey(standard, curve, 3)

    def outcome():
        return figures(survey), fingerprint(Assessment(survey))

    assert in_units(UnitSystem.US, outcome) == in_units(UnitSystem.SI, outcome)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("system", [UnitSystem.SI, UnitSystem.US])
def test_exported_readings_open_again_to_the_same_results(tmp_path, system, suffix):
    """The depths end on a tie, and the legs on their limit, so that no digit may be lost."""
    line = {
        "arrangement": "surface",
        "path": 400,
        "times": "52 64.5 77 89.5",
        "t1": 102,
        "t2": 102,
        "t3": 102,
    }
    zones = [
        make_zone([32] * 16, l1=200, l2="11.5 in", t1=90, t2=90, t3=90, carbonation="1.0/1.25/1.5"),
        make_zone([33] * 16, **line, spacings="200 250 300 350", carbonation="0.05/0.06/0.06 in"),
        make_zone(
            [34] * 16, core="4200 psi", core_diameter=100, core_length="4 in", carbonation=1.75
        ),
    ]
    survey = make_survey([make_member(zones, direct_velocity="4.1")], "2005", "crushed")
    use_units(system)
    write_readings(survey, path := tmp_path / f"readings{suffix}")
    use_units(UnitSystem.US if system is UnitSystem.SI else UnitSystem.SI)
    assert read_survey(path)[0].standard.startswith("cecs02")
    again = make_survey(read_survey(path)[0].members, "2005", "crushed")
    assert figures(again) == figures(survey)
    numbers = [[z.numbers for z in Assessment(each).results[0].zones] for each in (again, survey)]
    assert numbers[0] == numbers[1]


def test_a_files_inches_read_back_and_its_printed_psi_are_compared(tmp_path, us_units):
    rows = [f"A,horizontal,side,yes,{'40,' * 16}0.08,{psi}" for psi in (5920, 5000)]
    header = f"member,direction,face,pumped,{READINGS},carbonation (in),f (psi)"
    (path := tmp_path / "us.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    survey, notes = read_survey(path)
    assert survey.members[0].zones[0].entry("carbonation") == "0.08 in"
    (difference,) = differences(Assessment(survey).results[0])
    assert "in zone 2 it is 5000 psi, and ours is 40.8 MPa (5,920 psi)" in str(difference)
    assert "millimetres" not in " ".join(map(str, notes))
    path.write_text("\n".join([header.replace(" (in)", ""), *rows]), encoding="utf-8")
    assert "read as millimetres" in " ".join(map(str, read_survey(path)[1]))


def test_a_core_that_just_fails_does_not_read_as_its_limit(us_units):
    member = core_member(["3400 psi", "3400 psi", "3399 psi"], length=200, grade="4000 psi")
    (region,) = assess([member], "aci-cores").batches
    assert (region.verdict, region.estimate.strength.text) == (Verdict.FALLS_SHORT, "3,400")
    assert "3,399.66 psi is under the 3,400.00 psi" in " ".join(map(str, region.details))


@pytest.mark.parametrize(
    ("standard", "grade", "length", "loads"),
    [
        ("aci-cores", "4000 psi", 200, ["31000 psi", "30500 psi", "32000 psi"]),
        ("jgj384-2016", "C30", 100, [160, 170, 165]),
    ],
)
def test_loads_that_are_typed_as_strengths_give_no_pass(standard, grade, length, loads):
    assessment = assess([core_member(loads, length=length, grade=grade)], standard, confirmed=True)
    (member,) = assessment.results
    assert Verdict.REACHES not in [each.verdict for each in (member, *assessment.batches)]
    assert "may be its load" in str(member.zones[0].core_in_words)


def test_a_very_strong_core_counts_once_its_load_is_given():
    member = core_member([95, 95, 95], grade="C30")
    for zone in member.zones:
        zone.entries["core_load"] = "746"
    assert assess([member], "jgj384-2016", confirmed=True).results[0].verdict is Verdict.REACHES


@pytest.mark.parametrize("system", [UnitSystem.SI, UnitSystem.US])
def test_a_files_grade_of_4000_is_in_psi(tmp_path, system):
    use_units(system)
    rows = ["member,grade,core (psi),diameter (in),length (in)", *["A,4000,4200,4,8"] * 3]
    (path := tmp_path / "cores.csv").write_text("\n".join(rows), encoding="utf-8")
    survey, _ = read_survey(path)
    assert (survey.standard, survey.members[0].entry("grade")) == ("aci-cores", "4000 psi")


def test_the_headline_names_every_region_that_fails():
    members = [
        core_member([f"{psi} psi"] * 3, name, length=200, grade="4000 psi", batch=name)
        for name, psi in (("A", 4200), ("B", 2900), ("C", 3000))
    ]
    headline = overview_of(assess(members, "aci-cores")).headline
    assert str(headline) == "These do not reach the grade: B, C"


def test_a_core_just_under_its_limit_is_quoted_as_it_was_typed():
    member = core_member(["2999 psi", "3800 psi", "3800 psi"], length=200, grade="4000 psi")
    (region,) = assess([member], "aci-cores").batches
    assert "Unrounded, 2,999.00 psi" in " ".join(map(str, region.details))
