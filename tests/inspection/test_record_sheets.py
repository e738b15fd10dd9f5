import pytest
import xlsxwriter

from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey, survey_of
from concrete_desktop.inspection.printed import comparison, differences
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY, holds_readings
from concrete_desktop.messages import InputError
from concrete_desktop.tables.headers.columns import Match, reassigned
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table
from tests.inspection.builders import make_survey
from tests.inspection.record_sheets import Layout
from tests.support import shared_file

NUMBERS = ",".join(map(str, range(1, 17)))
HEADER = f"测区,{NUMBERS},碳化"
SET_UP = "方向,水平,测试面,侧面"


def zones(count=3, reading=38, tail="1"):
    return "\n".join(f"{n}{f',{reading}' * 16},{tail}" for n in range(1, count + 1))


@pytest.fixture
def saved(tmp_path):
    def save(*lines):
        (path := tmp_path / "site.csv").write_text("\n".join(lines), encoding="utf-8")
        return path

    return save


@pytest.fixture
def read(saved):
    return lambda *lines: read_survey(saved(*lines))[0]


def entries(survey, name):
    return [member.entry(name) or member.zones[-1].entry(name) for member in survey.members]


def figures(survey):
    members = assessment_json(Assessment(survey))["members"]
    return [member | {"differences": None} for member in members]


@pytest.mark.parametrize("seed", [*range(120), 132, 898, 1911])
def test_any_layout_gives_the_figures_of_the_survey_typed_in(tmp_path, seed):
    layout = Layout(seed)
    survey, _ = read_survey(path := layout.write(tmp_path))
    typed = make_survey(layout.members, "2020" if layout.combined else "jgj23-2011")
    assert figures(survey) == figures(typed)
    assert all(member["estimate"] for member in figures(typed))
    assert survey.entry("project") == "Invented works"
    assert entries(survey, "printed_estimate") == [
        str(30 + len(member.zones)) if layout.has_foot else "" for member in layout.members
    ]
    results = Assessment(survey).results
    assert not any("R differs" in str(line) for each in results for line in differences(each))
    assert all(zone.entry("printed_rebound") for zone in survey.members[0].zones)
    assert holds_readings(read_table(path))


def test_the_three_reference_sheets():
    def results(name):
        return Assessment(read_survey(shared_file(f"cases/field/{name}"))[0]).results

    blocks = results("record_blocks.xlsx")
    found = [(len(each.zones), each.member.entry("grade"), each.measured.age) for each in blocks]
    assert found == [(10, "C30", 202)] * 3
    assert str(results("direction_in_title.csv")[0].zones[0].rebound) == "39.4"
    directions = [each.zones[0].zone.entry("direction") for each in results("hammer_export.csv")]
    assert directions == ["horizontal", "horizontal", "up 90"]


def test_a_title_holds_for_every_block_and_a_blocks_details_for_itself_alone(read):
    survey = read(
        "测试方向,水平,测试面,侧面",
        *("构件名称,A,设计强度,C30,泵送,是", HEADER, zones()),
        *("构件名称,B,测试方向,向上90,测试面,底面", HEADER, zones()),
        *("构件名称,C,设计强度,,泵送,", HEADER, zones()),
    )
    assert entries(survey, "direction") == ["horizontal", "up 90", "horizontal"]
    assert entries(survey, "grade") == ["C30", "", ""]
    assert entries(survey, "pumped") == ["yes", "", ""]


def test_one_header_may_serve_several_members(read):
    survey = read(
        "回弹记录（水平 侧面 泵送 C30）", HEADER, "构件名称：A", zones(), "构件名称：B", zones(4)
    )
    assert [len(member.zones) for member in survey.members] == [3, 4]
    assert entries(survey, "grade") + entries(survey, "pumped") == ["C30"] * 2 + ["yes"] * 2


def test_a_block_may_be_named_by_its_title_alone(read):
    survey = read("方向,水平,测试面,侧面", "柱1", HEADER, zones(), "柱2", HEADER, zones())
    assert [member.name for member in survey.members] == ["柱1", "柱2"]


def test_a_depth_under_the_table_is_that_of_the_block_above(read):
    def block(name, depth):
        head = f"构件名称,{name},方向,水平,测试面,侧面"
        return head, f"测区,{NUMBERS}", zones(tail=""), f"平均碳化深度,{depth}"

    assert entries(read(*block("A", 1), *block("B", 5)), "carbonation") == ["1", "5"]


def test_several_depths_beside_one_label_are_each_a_point(read):
    survey = read(
        "构件,A,方向,水平,测试面,侧面,碳化深度,1,1,4", f"测区,{NUMBERS}", zones(4, tail="")
    )
    assert [zone.entry("carbonation") for zone in survey.members[0].zones] == ["1", "1", "4", ""]


def test_a_members_mean_depth_does_not_fill_the_blanks_between_its_points(read):
    rows = zones(1), zones(3, tail="").split("\n", 1)[1]
    survey = read("构件,A,方向,水平,测试面,侧面,碳化深度,1", HEADER, *rows)
    assert [zone.entry("carbonation") for zone in survey.members[0].zones] == ["1", "", ""]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("构件名称,A", "row 8, column “测区”: A already has a zone 1"),
        ("构件名称,,设计强度,C30", "“构件名称” is blank"),
        ("构件名称,B,浇筑日期,六月", "“六月” is not a date"),
    ],
)
def test_a_doubtful_block_is_named(read, second, message):
    with pytest.raises(InputError, match=message):
        read("构件名称,A,方向,水平,测试面,侧面", HEADER, zones(), second, HEADER, zones())


@pytest.mark.parametrize(
    "header",
    [
        "测区," + ",".join(f"{n}.0," for n in range(1, 17)),
        "测区," + ",".join(f"{n}," for n in [*"１２３４５６７８９", "１０", *range(11, 17)]),
        "测区,回弹值" + "," * 31,
    ],
)
def test_readings_that_are_each_merged_over_two_columns(read, header):
    survey = read("构件,A,方向,水平,测试面,侧面", header, "1" + ",38," * 16)
    assert str(Assessment(survey).results[0].zones[0].rebound) == "38.0"


def test_figures_under_no_header_that_is_understood_are_never_lost_silently(saved):
    known = "构件,B,方向,水平,测试面,侧面", HEADER, zones()
    with pytest.raises(InputError, match="row 3: the readings here are not read"):
        read_survey(saved("构件,A", "甲,乙,丙", zones(reading=30), *known))
    survey, notes = read_survey(saved("构件,A", "甲,乙,丙", zones(reading=80), *known))
    assert [member.name for member in survey.members] == ["B"]
    assert "row 3: a table of another kind" in " ".join(map(str, notes))


def test_a_place_and_a_number_make_one_name(read):
    heads = (f"检测部位,{floor},构件编号,KZ1,方向,水平,测试面,侧面" for floor in ("一层", "二层"))
    survey = read(*(line for head in heads for line in (head, HEADER, zones())))
    assert [member.name for member in survey.members] == ["一层 KZ1", "二层 KZ1"]


def blocks(*rows, head, foot=""):
    """Each row fills `head` and `foot`, whose lines are parted by semicolons."""
    parts = (f"{head};{HEADER};{zones()};{foot}".format(*row) for row in rows)
    return [line for part in parts for line in part.split(";") if line]


def test_what_a_foot_repeats_never_goes_to_the_next_block(read):
    rows = ("A", "C30", "2026-03-02"), ("B", "C40", "2026-03-05"), ("C", "C25", "2026-03-08")
    for head in ("构件,{0},设计强度,{1},浇筑日期,{2}", "设计强度,{1};浇筑日期,{2};构件,{0}"):
        survey = read(SET_UP, *blocks(*rows, head=head, foot="推定值,33,设计强度,{1};浇筑日期,{2}"))
        assert entries(survey, "grade") == ["C30", "C40", "C25"]
        assert entries(survey, "cast_date") == [row[2] for row in rows]


def test_a_members_own_grade_comes_before_the_sheets(read):
    lines = blocks(("A", "C40"), ("B", "C25"), head="构件,{0},设计强度,{1}")
    assert entries(read(f"设计强度,C30,{SET_UP}", *lines), "grade") == ["C40", "C25"]


def test_a_grade_that_most_blocks_state_above_their_names_is_not_lent_to_the_rest(read):
    lines = blocks(("A", "设计强度,C40"), ("B", "设计强度,C30"), ("C", ""), head="{1};构件,{0}")
    assert entries(read(SET_UP, *lines), "grade") == ["C40", "C30", ""]


def test_a_head_and_a_foot_that_disagree_on_the_grade_give_no_grade(read):
    survey = read(SET_UP, *blocks(("A",), head="构件,{0},设计强度,C30", foot="强度等级,C40"))
    assert survey.members[0].entry("grade") == "C30 ≠ C40"


@pytest.mark.parametrize("head", ["构件,{0},检测日期,2026-03-12", "构件,{0}"])
def test_the_date_of_a_signature_is_no_date_of_test(read, head):
    lines = blocks("A", "B", head=f"{head},浇筑日期,2026-03-02", foot="校核:,X,日期:,2026-03-22")
    ages = [result.measured.age for result in Assessment(read(SET_UP, *lines)).results]
    assert ages == [10 if "检测日期" in head else None] * 2


@pytest.mark.parametrize(
    "cells",
    [
        "泵送,是□ 否☑",
        "泵送,□是 ☑否",
        "混凝土类型,泵送( ) 非泵送(√)",
        "混凝土类型,泵送 非泵送√",
        "混凝土类型,泵送 √非泵送",
        "混凝土类型,£泵送 R非泵送",
        "泵送,□是,☑否",
        "施工工艺,非泵送",
        "备注,该构件为非泵送混凝土",
    ],
)
def test_however_a_form_says_that_it_was_not_pumped(read, cells):
    assert entries(read(f"构件,A,{SET_UP},{cells}", HEADER, zones()), "pumped") == ["no"]


def test_a_value_with_several_words_gives_the_face_and_the_surface(read):
    survey = read("构件,A,方向,水平,测面状态,侧面、潮湿、光洁", HEADER, zones())
    assert entries(survey, "face") + entries(survey, "surface_state") == ["side", "damp"]


@pytest.mark.parametrize(
    ("remark", "is_excluded", "core_valid"),
    [
        ("作废", True, ""),
        ("测区及芯样作废", True, ""),
        ("Void", True, ""),
        ("void: hammer slipped", True, ""),
        ("Void behind the surface", False, ""),
        ("芯样作废", False, "no"),
        ("Rejected core", False, "no"),
    ],
)
def test_a_remark_excludes_only_a_zone_that_it_withdraws(read, remark, is_excluded, core_valid):
    survey = read(f"构件,A,{SET_UP}", f"{HEADER},芯样强度,备注", zones(1, tail=f"1,20,{remark}"))
    assert entries(survey, "excluded") == [remark * is_excluded]
    assert entries(survey, "core_valid") == [core_valid]


@pytest.mark.parametrize(
    ("foot", "depths"),
    [
        (["碳化深度,1,2,3,平均值", ",1.5,2,2.5,2"], ["1.5", "2", "2.5", ""]),
        (["碳化测区号,2,4", "碳化深度,0.5,6"], ["", "0.5", "", "6"]),
        (["碳化深度,1,2,3", "甲,1,1,1.5", "乙,2,2,2"], ["1/1/1.5", "2/2/2", "", ""]),
    ],
)
def test_a_table_of_depths_under_the_zones(read, foot, depths):
    survey = read(f"构件,A,{SET_UP}", f"测区,{NUMBERS}", zones(4, tail=""), *foot)
    assert [zone.entry("carbonation") for zone in survey.members[0].zones] == depths


@pytest.mark.parametrize(
    "lines",
    [
        ["测区,回弹值,,,,,,,,碳化", "1" + ",30" * 8 + ",≥6", ",40" * 8],
        ["测区,1,2,3,4,5,6,7,8,碳化", ",9,10,11,12,13,14,15,16", "1" + ",30" * 8 + ",6", ",40" * 8],
        ["测区" + ",1,2,3,4,5,6,7,8" * 2 + ",碳化", "1" + ",30" * 8 + ",40" * 8 + ",6"],
    ],
)
def test_sixteen_readings_in_two_halves(read, lines):
    (zone,) = Assessment(read(f"构件,A,{SET_UP}", *lines)).results[0].zones
    assert (str(zone.rebound), zone.zone.entry("carbonation")) == ("35.0", "6")


def test_a_zones_readings_may_share_one_cell(read):
    survey = read("构件,方向,测试面,回弹值", "A,水平,侧面," + "30 40 " * 8)
    assert str(Assessment(survey).results[0].zones[0].rebound) == "35.0"


def test_a_member_goes_on_after_a_page_break(read):
    rest = zones(6).split("\n", 3)[3]
    (member,) = read(f"构件,A,{SET_UP}", HEADER, zones(), "构件,A（续）", HEADER, rest).members
    assert [zone.entry("face") for zone in member.zones] == ["side"] * 6


def test_details_in_a_panel_beside_the_rows(read):
    panel = (",构件名称,A", ",方向,水平", ",测试面,侧面")
    survey = read(HEADER, *map("{},{}".format, zones().split(), panel))
    assert entries(survey, "face") == ["side"] and survey.members[0].name == "A"


def test_a_part_of_the_structure_over_named_members_is_not_their_name(read):
    lines = blocks("A", "B", head="结构部位,一层主体;构件名称,{0}")
    assert [member.name for member in read(SET_UP, *lines).members] == ["A", "B"]


def test_a_summary_under_the_blocks_is_left_out_with_a_note(saved):
    lines = blocks("A", "B", head=f"构件,{{0}},{SET_UP}")
    summary = "构件,强度等级,平均值,标准差,推定值", "A,C35,38.1,1.2,36.1", "B,C25,38.2,1.3,36.0"
    survey, notes = read_survey(saved(*lines, *summary))
    assert [(len(each.zones), each.entries) for each in survey.members] == [(3, {})] * 2
    assert "row 11: a table of another kind" in " ".join(map(str, notes))


def test_ten_by_ten_numbers_with_nothing_to_tell_them_apart_are_refused(read):
    rows = (f"{n}{',38' * 10}" for n in range(1, 11))
    with pytest.raises(InputError, match="row 2: both the rows and the columns"):
        read("Member,A,Direction,horizontal", "Zone,1,2,3,4,5,6,7,8,9,10", *rows)


def test_a_date_that_reads_two_ways_is_asked_about_once(saved):
    head = "Member,A,Direction,0,Face,side,Date cast,01/02/2025,Test date,03/04/2025"
    table = read_table(saved(head, HEADER, zones()), vocabulary=READINGS_VOCABULARY)
    columns = match_columns(table, READINGS_VOCABULARY)
    with pytest.raises(InputError, match="depends on the order"):
        survey_of(table, columns)
    choice = Match(table.column_index("Date cast"), "cast_date", "day first")
    survey, _ = survey_of(table, reassigned(columns, [choice], READINGS_VOCABULARY))
    assert Assessment(survey).results[0].measured.age == 61


def test_a_label_that_is_not_known_can_be_matched(saved):
    lines = [
        line for name in "AB" for line in (f"Bauteil,{name},方向,0,Face,side", HEADER, zones())
    ]
    table = read_table(saved(*lines), vocabulary=READINGS_VOCABULARY)
    choice = Match(table.column_index("Bauteil"), "member")
    columns = reassigned(match_columns(table, READINGS_VOCABULARY), [choice], READINGS_VOCABULARY)
    assert [member.name for member in survey_of(table, columns)[0].members] == ["A", "B"]


def test_a_sheet_a_member_takes_the_sheets_names_and_passes_over_a_hidden_copy(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "site.xlsx", {"strings_to_numbers": True}) as book:
        for name in ("柱1", "柱2", "copy"):
            sheet = book.add_worksheet(name)
            for row, line in enumerate(["方向,水平,测试面,侧面", HEADER, *zones().split()]):
                sheet.write_row(row, 0, line.split(","))
        sheet.hide()
    assert [member.name for member in read_survey(path)[0].members] == ["柱1", "柱2"]


def test_the_sheets_own_standard_and_details_are_taken(read):
    survey = read(
        "检测依据,JGJ 294-2013,委托单位,Invented client,回弹仪编号,H-7,率定值,88±2",
        *("构件,A,方向,水平,测试面,侧面", HEADER, zones(), "检测:,Tester 1,校核:"),
    )
    assert survey.standard == "jgj294-2013"
    assert survey.entries == {
        "client": "Invented client",
        "hammer_serial": "H-7",
        "tester": "Tester 1",
    }


def hammer_rows(*rows, heads="角度,测试面"):
    header = f"构件,测区,{heads}," + ",".join(f"回弹值{n}" for n in range(1, 17))
    return header, *(f"M{n},1,{row}{',38' * 16}" for n, row in enumerate(rows))


@pytest.mark.parametrize(
    ("rows", "directions"),
    [
        (
            ["+90°,底面", "-90°,表面", "+45°,侧面", "−30,侧面"],
            ["up 90", "down 90", "up 45", "down 30"],
        ),
        (["-90,底面", "45,侧面", "+0,侧面"], ["up 90", "down 45", "horizontal"]),
        (["90,底面", "90.0,顶面"], ["up 90", "down 90"]),
    ],
)
def test_a_signed_angle_is_settled_by_the_faces(read, rows, directions):
    assert entries(read(*hammer_rows(*rows)), "direction") == directions


@pytest.mark.parametrize(
    "rows", [["+45,侧面"], ["90,顶面", "45,侧面"], ["+90,底面", "-90,底面", "+45,侧面"]]
)
def test_or_else_it_is_asked_once(saved, rows):
    table = read_table(saved(*hammer_rows(*rows)), vocabulary=READINGS_VOCABULARY)
    columns = match_columns(table, READINGS_VOCABULARY)
    with pytest.raises(InputError, match="plus is up, or plus is down"):
        survey_of(table, columns)
    for unit, direction in (("plus is up", "up 45"), ("plus is down", "down 45")):
        chosen = reassigned(columns, [Match(2, "angle", unit)], READINGS_VOCABULARY)
        assert entries(survey_of(table, chosen)[0], "direction")[-1] == direction


def test_a_direction_and_an_angle_in_two_columns(read):
    rows = hammer_rows("向上,45,侧面", "水平,0,侧面", "向下,,表面", heads="方向,角度,测试面")
    assert entries(read(*rows), "direction") == ["up 45", "horizontal", "down 90"]
    with pytest.raises(InputError, match="contradict"):
        read(*hammer_rows("水平,90,底面", heads="方向,角度,测试面"))


def test_printed_results_are_compared_with_ours(read):
    def compared(rebound, strength, estimate):
        survey = read(
            "构件,A,方向,水平,测试面,侧面,泵送,是",
            f"{HEADER},Rm,换算值",
            zones(reading=35, tail=f"2,{rebound},{strength}"),
            f"推定值,{estimate}",
        )
        (result,) = (assessment := Assessment(survey)).results
        return str(comparison(assessment)), " ".join(map(str, differences(result)))

    assert compared(35, 31.5, 31.5) == ("The 7 results printed in the file agree with ours.", "")
    assert compared(35, ">60", "#DIV/0!")[0].startswith("The 3 results")
    summary, lines = compared(35.4, 31.5, 33)
    assert summary.startswith("4 of the 7") and "it is 35.4, and ours is 35.0" in lines
    assert "estimate is 33 MPa, and ours is 31.5 MPa" in lines
