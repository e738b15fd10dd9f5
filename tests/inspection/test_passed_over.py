"""Wherever a workbook keeps readings or cores, they are used or the file is refused."""

import pytest
import xlsxwriter

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import survey_of
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.messages import InputError
from concrete_desktop.tables.headers.columns import IGNORE, Match, reassigned
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table

HEAD = "构件名称,KZ1,设计强度等级,C30,龄期(d),90,测试方向,水平,测试面,侧面"
HEADER = f"测区,{','.join(f'R{n}' for n in range(1, 11))},测距(mm),t1,t2,t3"
CORE_HEADER = "构件,测区,直径(mm),高度(mm),抗压强度(MPa)"


def zones(reading=40, numbers=range(1, 11)):
    """At R 40 each is 32.4 MPa by the curve."""
    return [f"{n}{f',{reading}' * 10},500,125,125,125" for n in numbers]


def record(reading=40, name="KZ1"):
    return [HEAD.replace("KZ1", name), HEADER, *zones(reading)]


def plain(reading=40, numbers=range(1, 11), name="KZ1", more=("", "")):
    rows = (f"{name},C30,90,水平,侧面,{row},{more[1]}" for row in zones(reading, numbers))
    return [f"构件,设计强度,龄期,方向,测试面,{HEADER},{more[0]}", *rows]


def cores(*numbers, strength=29):
    return [f"KZ1,{n},100,100,{strength}" for n in numbers]


def cored(strength, header="芯样强度"):
    """As more columns."""
    return f"{header},芯样直径,芯样高度", f"{strength},100,100"


def turned(lines):
    return [",".join(cells) for cells in zip(*(line.split(",") for line in lines), strict=True)]


def beside(left, right, start):
    pairs = zip(left, [*[""] * start, *right, *[""] * len(left)], strict=False)
    return [f"{one},,{other}" for one, other in pairs]


CORES = [CORE_HEADER, *cores(2, 4, 6, 8)]


@pytest.fixture
def table_of(tmp_path):
    def table_of(sheets, chosen=None, hide=lambda _: None):
        """The sheet named "hidden" is. `hide` is given the last sheet."""
        path = tmp_path / "site.xlsx"
        with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
            for name, lines in sheets.items():
                sheet = book.add_worksheet(name)
                for row, line in enumerate(lines):
                    sheet.write_row(row, 0, line.split(","))
                if name == "hidden":
                    sheet.hide()
            hide(sheet)
        return read_table(path, chosen, vocabulary=READINGS_VOCABULARY)

    return table_of


def opened(table, *matches):
    columns = match_columns(table, READINGS_VOCABULARY)
    return survey_of(table, reassigned(columns, matches, READINGS_VOCABULARY))


def estimates(table, *matches):
    results = Assessment(opened(table, *matches)[0]).results
    return [str(each.estimate.strength.value) for each in results]


@pytest.mark.parametrize(
    "lines",
    [
        CORES,
        ["芯样强度(MPa),29,28"],
        record(30, "KZ2"),
        record(30.5, "KZ2"),
        [HEAD, *turned([HEADER, *zones(30.5)])],
        plain(30, name="KZ2"),
        plain(more=cored(29)),
    ],
)
@pytest.mark.parametrize("shown", [record(), plain(), [CORE_HEADER, *cores(1, 3, 5, strength=45)]])
def test_a_hidden_sheet_with_readings_or_cores_is_named(table_of, shown, lines):
    with pytest.raises(InputError, match=r"site.xlsx: hidden, row \d+: this sheet is hidden"):
        opened(table_of({"a": shown, "hidden": lines}))


@pytest.mark.parametrize(
    "lines",
    [
        record(),
        [HEAD, *turned([HEADER, *zones()])],
        [HEADER, *zones(0), CORE_HEADER, "KZ1,1,100,100,0"],
        ["R," + ",".join(map(str, range(20, 40))), "f," + ",".join(f"{n}.3" for n in range(20))],
        ["率定" + ",80" * 12, "龄期" + ",28" * 12],
        ["芯样修正量(MPa),2.5", "芯样强度平均值,29"],
    ],
)
@pytest.mark.parametrize("name", ["hidden", "declined"])
def test_copies_blank_forms_and_other_figures_do_no_harm(table_of, name, lines):
    chosen = "a" if name == "declined" else None
    assert estimates(table_of({"a": record(), name: lines}, chosen)) == ["32.4"]


def test_a_foot_under_an_empty_column_of_cores_and_a_date_under_a_title_are_no_cores(table_of):
    lines = [HEAD, f"{HEADER},芯样强度", *zones(), f"{',' * 14}推定值,32"]
    assert estimates(table_of({"a": lines})) == ["32.4"]
    titled = ["钻芯法检测混凝土强度记录", "2026年3月1日", *CORES]
    (member,) = opened(table_of({"a": titled}))[0].members
    assert [zone.entry("core") for zone in member.zones] == ["29"] * 4


def test_a_hidden_core_is_a_copy_only_if_it_is_the_same_members(table_of):
    shown = {"a": [*record(), *record(name="KZ2")], "b": CORES}
    assert estimates(table_of(shown | {"hidden": CORES})) == ["29.0", "29.0"]
    with pytest.raises(InputError, match="this sheet is hidden"):
        opened(table_of(shown | {"hidden": [CORE_HEADER, "KZ2,2,100,100,29"]}))


def test_hidden_rows_and_columns_are_read(table_of):
    def hide(sheet):
        sheet.set_row(2, options={"hidden": True})
        sheet.set_column(4, 30, options={"hidden": True})

    table = table_of({"a": record(), "b": CORES}, hide=hide)
    assert estimates(table) == ["29.0"]
    assert "b: 1 rows are hidden in the spreadsheet, from row 3" in str(opened(table)[1][-1])
    assert estimates(table_of({"a": plain(more=cored(29))}, hide=hide)) == ["29.0"]


@pytest.mark.parametrize(
    "between", ["第二批", "KZ1,,,,,破损", "检测:,A,校核:,B", "平均值,,,,29", CORE_HEADER]
)
@pytest.mark.parametrize("place", ["above", "under", "apart"])
def test_a_table_of_cores_goes_on_after_a_break(table_of, place, between):
    lines = [CORE_HEADER, *cores(2, 4), between, *cores(6, 8), "平均值,,,,29", "修正量,,,,3.5"]
    sheets = {
        "above": {"a": [*lines, *record()]},
        "under": {"a": [*record(), *lines]},
        "apart": {"a": record(), "b": lines},
    }
    assert estimates(table_of(sheets[place])) == ["29.0"]


def test_an_agencys_cover_is_not_taken_for_our_reports(table_of):
    sheets = {"封面": ["项目,内容", "工程,Invented"], "芯样": CORES, "检测数据": record()}
    assert estimates(table_of(sheets)) == ["29.0"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (plain(), plain(30, range(11, 14))),
        ([CORE_HEADER, *cores(*range(1, 11), strength=45)], [CORE_HEADER, *cores(11, 12, 13)]),
    ],
)
def test_a_member_goes_on_on_the_next_sheet(table_of, first, second):
    (member,) = opened(table_of({"a": first, "b": second}))[0].members
    assert [zone.name for zone in member.zones] == [str(n) for n in range(1, 14)]


def test_sheets_with_the_same_names_are_floors_or_one_is_chosen(table_of):
    sheets = {"1F": plain(), "2F": plain(30)}
    with pytest.raises(InputError, match=r"“2F”, row 2.*already has a zone 1"):
        opened(table := table_of(sheets))
    both = estimates(table, Match(table.column_index("Sheet"), "floor"))
    assert both == estimates(table_of(sheets, "1F")) + estimates(table_of(sheets, "2F"))
    assert float(both[1]) < 30 < float(both[0])
    assert estimates(table_of({"a": plain(), "copy": plain()})) == ["32.4"]


def test_a_chosen_sheet_takes_no_cores_from_under_other_readings(table_of):
    assert estimates(table_of({"a": record(), "b": record(30), "c": CORES}, "a")) == ["29.0"]
    with pytest.raises(InputError, match=r"b, row 14.*stand apart"):
        opened(table_of({"a": record(), "b": [*record(30), *CORES]}, "a"))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (plain(30, name="KZ2")[1:], "readings here are not read"),
        (["构件,方向,测试面,回弹值", "B,水平,侧面," + "30 " * 16], "readings here are not read"),
        (["构件,测区,测距,t1,t2,t3", "KZ1,1,500,150,150,150"], "readings here are not read"),
        (["芯样强度", "29", "28"], "not in a table"),
        (turned(["芯样编号,构件,抗压强度(MPa)", "1,KZ1,29", "2,KZ1,28"]), "not in a table"),
        (["构件,测区,钻芯强度(MPa)", "KZ1,2,29"], "not found: Core strength"),
        (["Cores", "Member,Zone,Result (MPa)", "KZ1,2,29"], "not found: Core strength"),
        (["构件,芯样强度1,芯样强度2", "KZ1,29,28"], "not found: Core strength"),
        ([CORE_HEADER, *cores(2)], "two cores there"),
        (["构件,芯样强度", "KZ1,29"], "names no zone"),
    ],
)
def test_what_another_sheet_adds_and_cannot_be_read_is_named(table_of, lines, cause):
    with pytest.raises(InputError, match=rf"b, row \d: .*{cause}"):
        opened(table_of({"a": plain(more=cored(45)), "b": lines}))


@pytest.mark.parametrize(
    "lines",
    [
        [f"{HEAD},芯样强度,45", HEADER, *zones()],
        beside(record(), CORES, start=3),
        [CORE_HEADER, *cores(1, 2, 3, strength=45), "构件,测区,芯样强度", "KZ1,4,29"],
    ],
)
def test_cores_out_of_place_on_the_same_sheet_are_refused(table_of, lines):
    with pytest.raises(InputError, match="the cores here bear on the results"):
        opened(table_of({"a": lines}))


@pytest.mark.parametrize("header", ["钻芯强度(MPa)", "抗压强度"])
def test_an_unknown_column_of_cores_is_asked_about(table_of, header):
    table = table_of({"a": plain(more=cored(29, header))})
    with pytest.raises(InputError, match="may hold cores"):
        opened(table)
    place = table.column_index(header)
    assert estimates(table, Match(place, "core")) == ["29.0"]
    assert estimates(table, Match(place, IGNORE)) == ["32.4"]


def test_a_core_may_be_stated_again_by_its_load(table_of):
    again = ["构件,测区,直径(mm),荷载(kN)", "KZ1,2,100,227.8"]
    assert estimates(table_of({"a": plain(more=cored(29)), "b": again})) == ["29.0"]


@pytest.mark.parametrize(
    "header",
    [
        ["构件名称,测区,d(mm),h(mm),fcu，cor(MPa)"],
        ["构件名称,测区,Φ,H,f_cor"],
        ["取样部位,对应测区,平均直径(mm),高度(mm),抗压强度(MPa)"],
        ["钻芯部位,测区号,芯样直径(mm),芯样高度(mm),芯样抗压强度值(MPa)"],
        ["构件名称,测区,直径(mm),高度(mm),实测值(MPa),取样部位"],
        ["构件名称,测区,芯样尺寸(mm),,试验结果", ",,直径,高度,强度(MPa)"],
        ["构件名称,测区,尺寸,,结果", "构件名称,测区,直径,高度,强度", ",,mm,mm,MPa"],
    ],
)
def test_the_usual_headers_of_cores_are_read_wherever_they_stand(table_of, header):
    lines = [*header, *cores(2, 4, 6, 8)]
    assert estimates(table_of({"a": record(), "b": lines})) == ["29.0"]
    assert estimates(table_of({"a": [*record(), "", *lines]})) == ["29.0"]
    (member,) = opened(table_of({"a": lines}))[0].members
    assert [zone.entry("core") for zone in member.zones] == ["29"] * 4


def test_a_unit_over_two_headers_holds_for_both(table_of):
    lines = ["构件,测区,芯样尺寸(cm),,F(kN)", ",,直径,高度", "KZ1,1,10,10,227.8"]
    zone = opened(table_of({"a": record(), "b": lines}))[0].members[0].zones[0]
    assert (zone.entry("core_length"), zone.entry("core_load")) == ("10 cm", "227.8")


@pytest.mark.parametrize(
    ("name", "header", "cause"),
    [
        ("b", ["部位,位置,Φ,H,F(kN)"], "names no zone"),
        ("b", ["甲,乙,丙,丁,戊(kN)"], "headers are not understood"),
        ("芯样", ["甲,乙,丙,丁,戊"], "headers are not understood"),
        ("b", ["Cores"], "headers are not understood"),
        ("b", ["构件,测区,直径,强度(MPa),实测值(MPa)"], "all look like"),
    ],
)
def test_a_sheet_of_cores_is_never_ignored_for_its_headers(table_of, name, header, cause):
    with pytest.raises(InputError, match=rf"{name}, row \d: .*{cause}"):
        opened(table_of({"a": record(), name: [*header, *cores(2, 4)]}))


@pytest.mark.parametrize(
    "lines",
    [
        ["钻芯位置", "甲,乙,丙", "KZ1,2,100"],
        ["回弹及钻芯结果汇总", "甲,推定值", "KZ1,32.4"],
        ["构件,龄期,是否钻芯", "KZ1,90,否"],
        ["构件,d(mm),强度(MPa)", "KZ1,1.5,32.4"],
        ["构件,直径,实测值(mm)", "KZ1,25,31"],
    ],
)
def test_other_lists_of_the_members_are_no_cores(table_of, lines):
    assert estimates(table_of({"a": record(), "b": lines})) == ["32.4"]
