import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.inspection.survey.entries import CHOICES, parse_choice
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.messages import InputError, tr
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.reports.language import use_language

READINGS = ",".join(f"r{number}" for number in range(1, 11))
HEADER = f"member,zone,age,{READINGS},direction,face,arrangement,l1,l2,t1,t2,t3,t0"
ROW = "A,1,60,38,38,38,38,38,38,38,38,38,38,up 90,bottom,corner,300,400,127,127,127,2"
SECOND = ROW.replace("A,1", "A,2")
CLEAN = f"{HEADER}\n{ROW}\n{SECOND}\n"


@pytest.fixture
def read(tmp_path):
    def survey_of(text):
        (path := tmp_path / "site.csv").write_text(text, encoding="utf-8")
        return read_survey(path)[0]

    return survey_of


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper(),
        CLEAN.replace("A,2,60", ",2,"),
        CLEAN.replace("A,2", "Ａ ,2"),
        CLEAN.replace("A,", "SD,"),
        CLEAN.replace("corner", ""),
        CLEAN.replace("up 90,bottom,corner", "向上90°,底面,角测").replace(
            "member,zone", "构件,测区"
        ),
        CLEAN.replace("l1,l2", "l1 (m),l2 (cm)").replace("300,400", "0.3,40"),
        CLEAN.replace(",t0", "").replace("127,127,127,2", "125,125,125"),
        f"Site readings\n\n{HEADER}\nA\n{ROW[1:]}\n{SECOND[1:]}\nChecked on site\n",
    ],
)
def test_readings_as_people_keep_them(read, text):
    survey = read(text)
    (member,) = survey.members
    zones = Assessment(survey).results[0].zones
    assert member.entry("age") == "60"
    assert [(str(z.rebound), str(z.velocity)) for z in zones] == [("32.2", "4.00")] * 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("A,2,60,38", "A,2,60,3B", "row 3, column “r1”: “3B” is not a number"),
        ("A,2,60,38", "A,2,60,388", "row 3, column “r1”: 388 is not possible"),
        ("A,2", "A,1", "row 3, column “zone”: A already has a zone 1"),
        ("A,2,60", "A,2,61", "row 3, column “age”"),
        ("up 90", "-75", "row 2, column “direction”: “-75” is not one of"),
        ("up 90,bottom", "-45,side", "row 2, column “direction”: the faces do not show"),
        ("corner", "sideways", "row 2, column “arrangement”"),
        ("127,2\nA", "127,2,4\nA", "row 2: the row has more cells"),
        ("direction", "way", "not found: Direction"),
        (",t1,", ",t1 (min),", "column “t1 \\(min\\)”"),
    ],
)
def test_a_bad_cell_is_named(read, old, new, message):
    with pytest.raises(InputError, match=f"site.csv.*{message}"):
        read(CLEAN.replace(old, new))


def test_sixteen_readings_open_under_the_2005_edition_with_no_curve_assumed(read):
    survey = read(f"{HEADER},r11,r12,r13,r14,r15,r16\n{ROW}{',38' * 6}\n")
    assert (survey.standard, survey.curve) == ("cecs02-2005", "")


def table_of(*rows, first="member"):
    """With no zone numbers. Each row is given up to its age."""
    return "\n".join([HEADER.replace("member,zone", first), *(row + ROW[3:] for row in rows)])


def sizes(survey):
    return {member.name: len(member.zones) for member in survey.members}


@pytest.mark.parametrize(
    ("first", "rows"),
    [
        ("floor,member", ["1F,A", "1F,A", "2F,A", "2F,B"]),
        ("楼层,构件", ["1F,A", ",", "2F,A", ",B"]),
    ],
)
def test_members_of_one_name_on_two_floors_are_kept_apart(read, first, rows):
    assert sizes(read(table_of(*rows, first=first))) == {"1F A": 2, "2F A": 1, "B": 1}


def test_floors_keep_members_apart_whose_zones_are_numbered_alike(read):
    survey = read(f"floor,{HEADER}\n1,{ROW}\n2,{ROW}\n1,{SECOND}")
    assert sizes(survey) == {"1 A": 2, "2 A": 1}


@pytest.mark.parametrize("rows", [["A", "A", "B", "a"], ["A", "", "", "A"]])
def test_a_name_that_begins_again_is_refused_by_name(read, rows):
    with pytest.raises(InputError, match=r"row 5: “[Aa]” begins again"):
        read(table_of(*rows))


def test_a_column_that_may_tell_members_apart_must_be_settled(read):
    with pytest.raises(InputError, match="“Block” divides “A”"):
        read(table_of(*["East,A"] * 3, *["West,A"] * 3, first="Block,member"))
    assert sizes(read(table_of(*(f"{n},A" for n in range(6)), first="No.,member"))) == {"A": 6}


def test_a_grade_may_be_spelled_in_two_ways_within_a_member(read):
    text = f"grade,{HEADER}\nC25,{ROW}\n25 MPa,{SECOND}"
    assert sizes(read(text)) == {"A": 2}
    with pytest.raises(InputError, match="an earlier row gives this member “C25”"):
        read(text.replace("25 MPa", "30 MPa"))


def test_an_en_file_opens_without_a_face_and_a_chinese_one_does_not(read):
    text = f"member,grade,{READINGS},direction,core,core_diameter,core_length\n"
    text += f"A,C25/30{',38' * 10},horizontal,31,100,200"
    assert read(text).standard == "en13791"
    with pytest.raises(InputError, match="not found: Face"):
        read(CLEAN.replace("face", "where"))


@pytest.mark.parametrize(
    "text",
    [
        "member,grade,core (psi),core_diameter (in),core_length (in)\nA,4000 psi,4200.0,3.75,5.6",
        'member,grade,strength,diameter,length\nA,4000 psi,"4,200 psi",3.75in,5.6 inches',
        "member,grade (psi),strength (psi),diameter (in),length (in)\nA,4000,4200,3.75,5.6",
    ],
)
def test_us_cores_stay_as_they_were_typed(read, text):
    survey = read(text)
    zone = survey.members[0].zones[0]
    typed = [zone.entry(name) for name in ("core", "core_diameter", "core_length")]
    assert survey.members[0].entry("grade") == "4000 psi"
    assert (survey.standard, typed) == ("aci-cores", ["4200 psi", "3.75 in", "5.6 in"])


def test_a_laboratorys_sheet_of_cores_and_loads(read):
    survey = read(
        "芯样编号,构件名称,强度等级,直径(mm),高度(mm),破坏荷载(kN)\n"
        "1,柱,C30,100,100,250\n2,,,99.5,100,262\n3,,,100,101,270\n平均值,,,99.8,100.3,260.7"
    )
    (result,) = Assessment(survey).results
    assert (survey.standard, result.counted) == ("jgj384-2016", 3)
    assert str(result.estimate.strength.value) == "31.8"


@pytest.mark.parametrize(
    "label",
    ["平均强度", "芯样强度平均值", "强度推定值(MPa)", "Mean core strength", "Average (MPa)"],
)
def test_the_mean_of_two_cores_is_no_third_core(read, label):
    header = "芯样编号,构件名称,强度等级,直径(mm),高度(mm),抗压强度(MPa)"
    survey = read(f"{header}\n1,柱,C30,100,100,31\n2,,,100,100,33\n{label},,,100,100,32")
    assert [zone.entry("core") for zone in survey.members[0].zones] == ["31", "33"]


def test_a_members_mean_is_no_zone_even_beside_its_name(read):
    assert sizes(read(f"{CLEAN}{ROW.replace('A,1', 'A,Mean')}")) == {"A": 2}
    rows = ("柱,1,100,100,31", "柱,2,100,100,33", "柱,平均值,100,100,32")
    assert sizes(read("\n".join(["构件,芯样编号,直径,高度,抗压强度", *rows]))) == {"柱": 2}


def test_every_entry_is_exported_under_a_header_that_is_read_again():
    use_language("zh_CN")
    for name, quantity in READINGS_VOCABULARY.quantities.items():
        header = quantity.title if quantity.nature is Nature.TEXT else quantity.title_with_unit
        assert READINGS_VOCABULARY.match(str(header)).quantity.name == name
    for name, options in CHOICES.items():
        assert [parse_choice(name, tr(option)) for option in options] == list(options)
