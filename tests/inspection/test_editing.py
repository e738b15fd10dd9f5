import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.inspection.survey.editing import add_members, paste_cells
from concrete_desktop.inspection.survey.entries import READINGS, ZONE_FIELDS, parse_list
from concrete_desktop.inspection.survey.readings_export import readings_table
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError
from concrete_desktop.tables.files.export import write_table
from tests.inspection.builders import (
    assess,
    invented_members,
    make_member,
    make_rules,
    make_survey,
    make_zone,
)

RULES = make_rules()


def outcome(assessment):
    return [
        (r.name, r.estimate, r.verdict, r.missing, [(z.strength, z.bounds) for z in r.zones])
        for r in assessment.results
    ]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_exported_readings_are_read_back_to_the_same_results(tmp_path, suffix):
    members = invented_members(5, cores=4, name="柱 {}")
    members[0].zones[1].entries |= {"excluded": "蜂窝", "note": "north, low"}
    members[1].zones[0].entries |= {"t0": "2,0", "r1": "３５"}
    members[2].zones[0].entries["t0"] = ""
    table = readings_table(members)
    write_table(path := tmp_path / f"readings{suffix}", table.headers, table.rows)
    survey, _ = read_survey(path)
    assert outcome(Assessment(survey)) == outcome(assess(members))
    assert survey.members[0].zones[1].entry("note") == "north, low"


@pytest.mark.parametrize("gap", ["\t", "\r\n", " "])
def test_a_row_or_a_column_of_readings_fills_one_zone(gap):
    readings = [str(n) for n in range(31, 41)]
    member = Member("M")
    paste_cells(
        member, 0, "r1", gap.join(readings) + "\r\n", RULES.entry_order, RULES.standard.with_unit
    )
    (zone,) = member.zones
    assert [zone.entry(name) for name in READINGS[:10]] == readings


def test_a_pasted_row_that_is_too_long_is_refused():
    with pytest.raises(InputError, match="more cells"):
        paste_cells(
            Member("M"), 0, "t1", "127\t127\t127\t127", RULES.entry_order, RULES.standard.with_unit
        )


def test_added_readings_never_replace_a_zone():
    survey = make_survey([make_member([make_zone()], "C1")])
    with pytest.raises(InputError, match="already has a zone 1"):
        add_members(survey, [make_member([make_zone()], "c1")])
    add_members(survey, [Member("c1", zones=[make_zone(name="2")])])
    assert [zone.name for zone in survey.members[0].zones] == ["1", "2"]


@given(
    st.integers(0, 5),
    st.integers(0, 9),
    st.sampled_from(["r1", "t1", "core", "excluded"]),
    st.sampled_from(["", "45", "x"]),
)
def test_the_quick_recalculation_after_an_entry_equals_a_whole_one(position, row, name, text):
    before = assess(invented_members(6, cores=4))
    outcome(before)
    survey = before.survey.copy()
    survey.members[position] = survey.members[position].copy()
    survey.members[position].zones[row].enter(name, text)
    after = before.after_editing(survey, before.survey.members[position], survey.members[position])
    assert outcome(after) == outcome(Assessment(survey))


@given(
    st.lists(st.integers(200, 2000), min_size=3, max_size=8),
    st.sampled_from([(".", " "), (",", " "), (".", ","), (",", "; "), (".", "、")]),
)
def test_a_list_of_times_however_it_is_typed(tenths, marks):
    text = marks[1].join(f"{n // 10}{marks[0]}{n % 10}" for n in tenths)
    assert [10 * each for each in parse_list(text, ZONE_FIELDS["t1"])] == tenths
