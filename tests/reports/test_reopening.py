"""Our own exports open again with the same readings, whatever was typed or corrected."""

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.inspection.survey.readings_export import write_readings
from concrete_desktop.inspection.survey.trail import leave_trail
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.report import write_record, write_report
from tests.inspection.builders import core_member, make_survey
from tests.reports.jobs import corner_job, rebound_job

WRITERS = {
    "readings.csv": write_readings,
    "readings.xlsx": write_readings,
    "report.xlsx": lambda survey, path: write_report(Assessment(survey), path),
    "record.xlsx": lambda survey, path: write_record(Assessment(survey), path),
}


@pytest.fixture(params=[("en", UnitSystem.SI), ("zh_CN", UnitSystem.SI), ("en", UnitSystem.US)])
def reopened(request, qapp, tmp_path):
    use_language(request.param[0])
    use_units(request.param[1])

    def reopen(survey, name):
        WRITERS[name](survey, tmp_path / name)
        return read_survey(tmp_path / name)[0]

    return reopen


def cores_job(count):
    members = [core_member([30] * 10, f"Pier {n}", grade="C25") for n in range(count)]
    return make_survey(members, "jgj384-2016")


def corrected(before, entries, rows=(2,)):
    survey = before.copy()
    survey.members[0] = survey.members[0].copy()
    for row in rows:
        survey.members[0].zones[row].entries |= entries
    leave_trail(before, survey)
    return survey


def results(survey):
    members = Assessment(survey).results
    return [
        (each.name, z.name, z.rebound, z.readings.get("carbonation"), sorted(z.errors))
        for each in members
        for z in each.zones
    ]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("job", "slips"),
    [
        (corner_job, {"r1": "3", "r2": "3o", "r3": "-", "t0": "x", "l1": "0.3 in", "t2": "1..2"}),
        (cores_job, {"core": "4200", "core_diameter": "1000 mm", "core_length": "=1"}),
        (rebound_job, {"carbonation": "1/2", "r16": "350"}),
        (rebound_job, {"carbonation": "无"}),
    ],
)
def test_a_red_cell_opens_again_as_it_was_typed(reopened, name, job, slips):
    survey = job(2)
    survey.members[0].zones[2].entries |= slips
    again = reopened(survey, name)
    assert {entry: again.members[0].zones[2].entry(entry) for entry in slips} == slips
    again.standard = survey.standard
    assert Assessment(again).results[0].zones[2].errors.keys() >= slips.keys()
    assert results(again) == results(survey)


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "slips", [{"age": "9o"}, {"cast_date": "June 31"}, {"cast_date": "01/02/2026"}]
)
def test_a_members_slip_still_withholds_its_verdict(reopened, name, slips):
    survey = corner_job(2)
    survey.members[0].entries |= slips
    again = reopened(survey, name)
    assert {entry: again.members[0].entry(entry) for entry in slips} == slips
    assert Assessment(again).results[0].verdict is None


@pytest.mark.parametrize("name", WRITERS)
def test_a_zero_time_that_is_red_in_every_zone_stays_red(reopened, name):
    survey = corrected(corner_job(2), {"t0": "200"}, range(10))
    assert [zone.entry("t0") for zone in reopened(survey, name).members[0].zones] == ["200"] * 10


@pytest.mark.parametrize("name", list(WRITERS)[:3])
def test_a_red_list_opens_again_as_it_was_typed(reopened, name):
    lists = {"arrangement": "surface", "spacings": "200 3oo 400", "times": "50 x 100"}
    zone = reopened(corrected(corner_job(1), lists), name).members[0].zones[2]
    assert {entry: zone.entry(entry) for entry in lists} == lists


@pytest.mark.parametrize("rows", [(0,), (2,), range(10)])
@pytest.mark.parametrize(
    ("job", "entries"),
    [
        (corner_job, {"r1": "60", "r2": "33", "r3": "", "t1": "111.5", "t0": "1.5", "l1": "381"}),
        (cores_job, {"core": "31", "core_diameter": "101.6", "core_length": "101.6"}),
        (corner_job, {"direction": "up 90", "face": "bottom", "r4": "3"}),
        (rebound_job, {"carbonation": "25.4"}),
        (rebound_job, {"carbonation": ""}),
    ],
)
def test_a_raw_record_opens_again_with_its_corrected_readings(reopened, job, entries, rows):
    survey = corrected(corrected(job(2), {"r2": "22"}, rows), entries, rows)
    again = reopened(survey, "record.xlsx")
    again.standard = survey.standard
    zone = again.members[0].zones[rows[0]]
    as_typed = {"15 in": "381", "4 in": "101.6", "1 in": "25.4", "4496 psi": "31"}
    found = {name: as_typed.get(zone.entry(name), zone.entry(name)) for name in entries}
    assert found == entries
    assert results(again) == results(survey)


def test_only_a_marked_cell_is_let_through_and_it_is_never_used(tmp_path):
    survey = corner_job(1)
    survey.members[0].zones[0].entries["r1"] = "350"
    write_readings(survey, path := tmp_path / "readings.csv")
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("!350", "!35"), encoding="utf-8")
    assert "r1" in Assessment(read_survey(path)[0]).results[0].zones[0].errors
    path.write_text(text.replace("!350", "350"), encoding="utf-8")
    with pytest.raises(InputError, match="350 is not possible"):
        read_survey(path)


def test_a_raw_record_keeps_its_exclusions_and_takes_nothing_from_a_deleted_member(reopened):
    before = corrected(corner_job(2), {"excluded": "honeycomb"})
    survey = before.copy()
    survey.members.reverse()
    survey = corrected(survey, {"core_diameter": "75", "t0": "1"})
    del survey.members[0]
    (member,) = reopened(survey, "record.xlsx").members
    assert [bool(zone.entry("excluded")) for zone in member.zones] == [n == 2 for n in range(10)]
    assert [zone.entry("core_diameter") for zone in member.zones] == ["", "", "100", *[""] * 7]
