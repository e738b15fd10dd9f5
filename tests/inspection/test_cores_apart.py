"""An agency's sheet whose cores stand apart from its readings."""

import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import addition_of, extend, read_survey
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.messages import InputError
from concrete_desktop.tables.files.export import SheetContent, workbook_bytes
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table

HEAD = "构件名称,KZ1,设计强度等级,C30,龄期(d),90,测试方向,水平,测试面,侧面"
HEADER = f"测区,{','.join(f'R{n}' for n in range(1, 11))},测距(mm),t1,t2,t3"
READINGS = [HEAD, HEADER, *(f"{n}{',40' * 10},500,125,125,125" for n in range(1, 11))]
CORES = [
    "芯样编号,构件,测区,直径(mm),高度(mm),抗压强度(MPa),备注",
    *(f"{n},{'KZ1' * (n == 1)},{2 * n},100,100,29" for n in range(1, 5)),
    "5,,9,100,100,55,作废",
    "平均值,,,,,29",
]


def opened(tmp_path, lines):
    (path := tmp_path / "sheet.csv").write_text("\n".join(lines), encoding="utf-8")
    return read_survey(path)[0]


def check_cores(survey):
    assessment = Assessment(survey)
    cores = [(pair.zone.name, bool(pair.core.strength)) for pair in assessment.cores.pairs]
    assert cores == [("2", True), ("4", True), ("6", True), ("8", True), ("9", False)]
    assert str(assessment.results[0].estimate.strength.value) == "29.0"


@pytest.mark.parametrize("lines", [[*READINGS, "", *CORES], [*CORES, "", *READINGS]])
def test_its_cores_go_to_their_zones(tmp_path, lines):
    check_cores(opened(tmp_path, lines))


def test_its_cores_may_have_a_sheet_of_their_own(tmp_path):
    grids = ([line.split(",") for line in lines] for lines in (READINGS, CORES))
    sheets = [SheetContent(f"S{n}", rows[0], rows[1:]) for n, rows in enumerate(grids)]
    (path := tmp_path / "book.xlsx").write_bytes(workbook_bytes(sheets))
    check_cores(read_survey(path)[0])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["芯样编号,构件,抗压强度", "1,KZ1,29"], "names no zone"),
        (["构件,测区,芯样强度", "KZ9,1,29"], "named “KZ9”"),
        (["构件,测区,芯样强度", "KZ1,11,29"], "has no zone 11"),
        (["构件,测区,芯样强度", "KZ1,1,29", "KZ1,1,28"], "two cores"),
        (["测区,芯样强度", "1,29"], "not found: Member"),
        (["构件,测区,芯样直径,压值", "KZ1,1,100,29"], "not found: Core strength"),
        (["芯样强度(MPa),29,28,30,29"], "not in a table"),
        (["芯样强度：29"], "not in a table"),
    ],
)
def test_cores_that_cannot_be_placed_stop_the_reading(tmp_path, lines, cause):
    with pytest.raises(InputError, match=f"{cause}.*exported readings"):
        opened(tmp_path, [*READINGS, "", *lines])


def with_later(survey, lines):
    table = pasted_table("\n".join(lines), READINGS_VOCABULARY)
    addition, _ = addition_of(survey, table, match_columns(table, READINGS_VOCABULARY))
    extend(after := survey.copy(), survey, addition, table)
    return after


@pytest.mark.parametrize("standard", ["cecs02-2020", "en13791"])
def test_a_later_file_of_cores_is_read_as_a_second_sheet_is(tmp_path, standard):
    survey = opened(tmp_path, READINGS)
    survey.standard = standard
    (member,) = with_later(with_later(survey, CORES), CORES).members
    (whole,) = opened(tmp_path, [*READINGS, "", *CORES]).members
    assert [zone.entries for zone in member.zones] == [zone.entries for zone in whole.zones]
    assert not survey.members[0].has_cores


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["芯样编号,构件,抗压强度", "1,KZ1,24"], "names no zone"),
        (["构件,测区,芯样强度", "KZ1,1,29", "KZ9,1,29"], "named “KZ9”"),
        (["构件,测区,芯样强度", "KZ1,2,24"], "two cores"),
    ],
)
def test_later_cores_that_cannot_be_placed_add_nothing(tmp_path, lines, cause):
    survey = opened(tmp_path, [*READINGS, "", *CORES])
    with pytest.raises(InputError, match=cause):
        with_later(survey, lines)
    assert not survey.members[0].zones[0].has_core


def test_a_survey_of_cores_alone_takes_later_cores_as_new_zones(tmp_path):
    header = "构件,芯样编号,直径,高度,抗压强度"
    survey = opened(tmp_path, [header, "KZ1,1,100,100,29"])
    (member,) = with_later(survey, [header, "KZ1,2,100,100,28"]).members
    assert [zone.entry("core") for zone in member.zones] == ["29", "28"]
