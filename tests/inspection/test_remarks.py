"""A remark that bears on a verdict is taken, named or refused. Any other does no harm."""

import csv

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.messages import InputError

HEADER = ["测区", *(f"R{n}" for n in range(1, 17)), "碳化", "备注"]
SET_UP = ["强度等级", "C30", "龄期", 90, "测试面", "侧面", "弹击方向", "水平", "是否泵送", "是"]
CORE_HEADER = ["构件", "测区", "直径", "高度", "抗压强度", "备注"]


def zones(remark=""):
    """The third is weak."""
    return [[n, *[31 if n == 3 else 38] * 16, 1, remark * (n == 3)] for n in range(1, 13)]


def block(name="KZ1", remark="", foot=()):
    return [["构件名称", name, *SET_UP], HEADER, *zones(remark), *([line] for line in foot)]


def flat(*names):
    header = ["构件", *SET_UP[::2], *HEADER]
    return [header, *([name, *SET_UP[1::2], *row] for name in names for row in zones())]


def cored(remark):
    return [*block(), [], CORE_HEADER, ["KZ1", 1, 100, 100, 24, remark]]


@pytest.fixture
def read(tmp_path):
    def read(rows):
        with (path := tmp_path / "site.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        survey, notes = read_survey(path)
        return survey, "\n".join(str(note) for note in notes if "opened under" not in str(note))

    return read


def excluded(member):
    return [zone.name for zone in member.zones if zone.entry("excluded")]


def entries(survey, name):
    return [member.entry(name) for member in survey.members]


def estimate(survey):
    return Assessment(survey).results[0].estimate.strength.value


PLAIN = [
    "作废",
    "已作废",
    "含钢筋，无效",
    "因蜂窝作废",
    "数据无效",
    "Void",
    "invalid: hammer slipped",
]
DOUBTFUL = [
    *("打磨无效，仍偏低", "打磨处理，无效", "复测值，原数据作废", "作废，已重测", "是否作废待定"),
    *("建议作废", "作废？", "第5测点作废", "retest, first readings void", "void?"),
    *("discarded the highest", "honeycomb, void", "Void, 20 mm deep"),
]
DENIED = ["复测确认，不作废", "无无效缺陷", "not void", "air void", "void behind the surface"]


@pytest.mark.parametrize("remark", PLAIN)
def test_a_plain_remark_withdraws_its_zone_or_core_and_is_listed(read, remark):
    survey, notes = read(block(remark=remark))
    assert excluded(survey.members[0]) == ["3"]
    assert notes == f"row 5: KZ1, zone 3, is excluded, because a remark says “{remark}”"
    survey, notes = read(cored(remark))
    assert survey.members[0].zones[0].entry("core_valid") == "no"
    assert "the core of KZ1, zone 1, is left out" in notes


@pytest.mark.parametrize("remark", [*DOUBTFUL, *DENIED])
def test_any_other_keeps_the_figures_in_and_a_doubt_is_named(read, remark):
    survey, notes = read(block(remark=remark))
    assert estimate(survey) == estimate(read(block())[0])
    assert (f"row 5: the remark “{remark}” does not plainly" in notes) == (remark in DOUBTFUL)
    survey, notes = read(cored(remark))
    assert not survey.members[0].zones[0].entry("core_valid")
    assert ("does not plainly" in notes) == (remark in DOUBTFUL)


def queried(survey):
    zones = (zone for each in Assessment(survey).results for zone in each.zones)
    return [zone.name for zone in zones if zone.is_queried and "note" in zone.queries]


@pytest.mark.parametrize("remark", [*PLAIN, *DOUBTFUL, *DENIED])
def test_a_doubt_stays_with_its_zone_as_a_query(read, remark):
    is_doubtful = remark in DOUBTFUL
    assert queried(read(block(remark=remark))[0]) == ["3"] * is_doubtful
    assert queried(read(cored(remark))[0]) == ["1"] * is_doubtful


@pytest.mark.parametrize(
    ("line", "names"),
    [("备注：第3、4测区是否作废待定", ["3", "4"]), ("备注：复测值，原数据作废", ["1"])],
)
def test_a_doubt_in_a_line_is_queried_too(read, line, names):
    assert queried(read([*block(foot=[line]), [], *block("KZ2")])[0]) == names


def test_a_cores_remark_on_the_readings_keeps_the_core(read):
    survey, notes = read(cored("回弹值作废"))
    assert not survey.members[0].zones[0].entry("core_valid") and "does not plainly" in notes


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("备注：第3、4测区作废", ["3", "4"]),
        ("注：测区3~5无效", ["3", "4", "5"]),
        ("第3测区表面潮湿，作废", ["3"]),
        ("Note: zones 3 and 4 are void", ["3", "4"]),
        ("备注：第3测区复测，原数据作废", []),
    ],
)
def test_a_line_under_a_block_excludes_the_zones_that_it_names(read, line, names):
    survey, _ = read([*block(foot=[line]), [], *block("KZ2")])
    assert list(map(excluded, survey.members)) == [names, []]
    assert entries(survey, "surface_state") == ["", ""]


@pytest.mark.parametrize("gap", [[], [[]]])
@pytest.mark.parametrize(
    ("line", "name", "own", "others"),
    [
        ("备注：表面潮湿", "surface_state", "damp", ""),
        ("Note: still damp from the repair", "surface_state", "damp", ""),
        ("Remarks: surface damp when tested", "surface_state", "damp", ""),
        ("注：本构件设计强度等级变更为C40", "grade", "C40", "C30"),
        ("Note: design grade changed to C40", "grade", "C40", "C30"),
        ("备注：外观良好", "member_note", "外观良好", ""),
    ],
)
@pytest.mark.parametrize("place", range(3))
def test_a_foot_is_about_its_own_block(read, place, line, name, own, others, gap):
    blocks = (block(f"KZ{n}", foot=[line] * (n == place)) for n in range(3))
    survey, _ = read([row for rows in blocks for row in (*rows, *gap)])
    assert entries(survey, name) == [own if n == place else others for n in range(3)]


def test_a_detail_right_under_a_block_is_not_the_next_blocks(read):
    survey, _ = read([*block(foot=["表面状态：潮湿", "强度等级：C40"]), [], *block("KZ2")])
    assert entries(survey, "surface_state") == ["damp", ""]
    assert entries(survey, "grade") == ["C30 ≠ C40", "C30"]


def test_a_damp_surface_is_taken_from_wherever_it_is_remarked(read):
    head, *rest = block()
    in_an_unknown_column = [head, [*HEADER[:-1], "情况"], *zones("表面潮湿")]
    for rows in (
        block(remark="雨后表面较湿"),
        in_an_unknown_column,
        [[*head, "备注", "表面潮湿"], *rest],
        [*flat("KZ1"), ["注：表面潮湿"]],
        [*flat("KZ1", "KZ2"), ["注：KZ1表面潮湿"]],
    ):
        survey, notes = read(rows)
        assert [m.name for m in survey.members if m.entry("surface_state") == "damp"] == ["KZ1"]
        assert "the surface of KZ1 is taken as damp" in notes


@pytest.mark.parametrize(
    ("line", "checks"),
    [
        ("回弹仪率定值：76", {"anvil_before": "76"}),
        ("率定值：76（偏低）", {"anvil_before": "76"}),
        ("备注：率定值80，合格", {"anvil_before": "80"}),
        ("注：回弹仪率定 测前80，测后76", {"anvil_before": "80", "anvil_after": "76"}),
        ("Hammer read on the anvil after testing: 76", {"anvil_after": "76"}),
        ("注：率定值应为80±2", {}),
    ],
)
def test_an_anvil_check_is_taken_from_a_line(read, line, checks):
    assert read(block(foot=[line]))[0].entries == checks


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (block(remark="芯样24.0MPa"), "row 5: .*gives a core"),
        (block(foot=["备注：第1测区钻芯，芯样强度24.0"]), "row 15: .*gives a core"),
        (block(remark="向上90°，底面"), "another direction"),
        (block(foot=["注：设计强度拟变更为C40"]), "another design grade"),
        (block(foot=["注：图纸设计强度为C40"]), "another design grade"),
        (block(foot=["注：率定不合格"]), "failed its anvil check"),
        (block(foot=["备注：第13测区作废"]), "does not name zones that KZ1 has"),
        (block(foot=["备注：作废"]), "does not name zones"),
        ([*cored(""), ["注：1号芯样作废"]], "name the zones that are void"),
        (block(foot=["备注：本构件作废"]), "name the zones that are void"),
        (block(foot=["备注：该构件为非泵送混凝土"]), "not pumped"),
        ([*flat("KZ1", "KZ2"), ["注：第3测区作废"]], "which member"),
        ([*block(), *block("KZ2", foot=["注：以上构件表面潮湿"])], "which member"),
        ([*block(), [], ["表面潮湿"], [], *block("KZ2")], "which member"),
        ([*block(foot=["注：紧邻KZ2，表面潮湿"]), [], *block("KZ2")], "which member"),
    ],
)
def test_what_is_not_plain_is_refused_with_its_place(read, rows, cause):
    with pytest.raises(InputError, match=cause):
        read(rows)


def test_a_remark_may_repeat_a_core_that_is_read(read):
    rows = [*block(remark="芯样24.0MPa"), *cored("")[-3:]]
    assert estimate(read(rows)[0]) == estimate(read(cored(""))[0])


@pytest.mark.parametrize(
    "remark",
    [
        *(
            "表面干燥、清洁",
            "表面不潮湿",
            "表面应干燥，不得潮湿",
            "若表面潮湿，应风干后检测",
            "天气潮湿",
        ),
        *("☑干燥 □潮湿", "surface not damp", "本记录涂改无效", "未盖章无效"),
        *(
            "设计强度C30",
            "适用于C10~C60的混凝土",
            "C50以上混凝土用高强回弹仪",
            "靠近C40轴",
            "靠近底面",
        ),
        *(
            "此处钻芯",
            "强度达到C35",
            "无效测区 无",
            "芯样直径100mm",
            "芯样修正量2.5MPa",
            "核芯筒",
            "moved up 30 mm",
            "已剔除最大最小值",
        ),
    ],
)
def test_ordinary_remarks_change_nothing(read, remark):
    clean, _ = read([*block(), *block("KZ2")])
    survey, notes = read([*block(remark=remark), *block("KZ2", foot=[f"注：{remark}"])])
    assert estimate(survey) == estimate(clean) and not notes
    assert [each.entries for each in survey.members] == [each.entries for each in clean.members]
