import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from tests.support import dataset_of

ENGLISH = {
    "cement": ("Cement", "OPC", "Portland cement"),
    "fly_ash": ("Fly ash", "Flyash", "PFA"),
    "slag": ("GGBS", "Blast furnace slag", "Slag powder"),
    "water": ("Water", "Free water", "Effective water"),
    "superplasticizer": ("HRWR", "Water reducing admixture", "Superplasticiser"),
    "fine_aggregate": ("Sand", "Fine agg.", "Natural fine aggregate"),
    "coarse_aggregate": ("Gravel", "Crushed stone", "Coarse aggregates"),
}
CHINESE = {
    "cement": ("水泥", "普通硅酸盐水泥"),
    "fly_ash": ("粉煤灰", "飛灰"),
    "slag": ("矿粉", "高炉矿渣"),
    "water": ("水", "拌合水"),
    "superplasticizer": ("高效减水剂", "減水劑"),
    "fine_aggregate": ("细集料", "河砂"),
    "coarse_aggregate": ("粗骨料", "碎石"),
}
UNITS = ("", " (kg/m3)", "/(kg·m-3)", " kg/m³", "_kg_m3", " [kg]", "（kg/m?）")


def names_in(materials):
    return st.sampled_from([(name, word) for name, words in materials.items() for word in words])


def read_as(header):
    match = LAB_VOCABULARY.match(header)
    return match and match.puzzle is None and match.quantity.name


@given(
    names_in(ENGLISH),
    st.sampled_from(["{}", "{} content", "Amount of {}", "{} dosage", "Mass of {}"]),
    st.sampled_from([str, str.upper, str.lower, lambda text: text.replace(" ", "_")]),
    st.sampled_from(UNITS),
)
def test_an_english_ingredient_by_its_parts(material, form, style, unit):
    assert read_as(style(form.format(material[1])) + unit) == material[0]


@given(
    names_in(CHINESE),
    st.sampled_from(["{}", "{}用量", "每方{}用量", "单位{}量", "{}含量"]),
    st.sampled_from(UNITS),
)
def test_a_chinese_ingredient_by_its_parts(material, form, unit):
    assert read_as(form.format(material[1]) + unit) == material[0]


@given(
    names_in(ENGLISH),
    st.sampled_from(["{} fineness", "{} cost", "{} (specific gravity)", "{} temperature"]),
)
def test_a_property_of_a_material_is_never_its_mass(material, form):
    assert read_as(form.format(material[1])) not in ENGLISH


@given(st.text(max_size=60))
def test_any_header_can_be_parsed(header):
    assert read_as(header) in (None, False, *LAB_VOCABULARY.quantities)


@pytest.mark.parametrize(
    "above",
    [
        "Cement,Brand A,,Slag,Brand B\nSand,East pit,,,\nStone,West quarry,,,",
        "Cement,Brand A,,Slag,Brand B",
        "水泥,甲厂,,粉煤灰,乙厂",
        "Site:,North yard,,,",
    ],
)
def test_a_list_of_suppliers_is_not_the_header(above):
    rows = "2026-03-01,22,23,31,32\n2026-03-02,24,25,33,34\n"
    dataset = dataset_of(f"{above}\nCast date,7d-1,7d-2,28d-1,28d-2\n{rows}")
    assert dataset.values("strength").tolist() == [22.5, 31.5, 24.5, 33.5]


def test_a_ledgers_ages_in_hours_and_weeks():
    dataset = dataset_of("cement,18h strength,Strength at 1 week,28d strength\n300,9,22,31\n")
    assert dataset.values("age").tolist() == [0.75, 7, 28]


def test_the_day_of_a_month_is_no_age():
    assert "age" not in dataset_of("Year,Month,Day,cement,fc\n2026,3,17,300,31\n").inputs


def test_a_curing_time_beside_the_age_is_not_the_age():
    dataset = dataset_of("cement,Curing time (h),Age,strength\n300,24,28,30\n")
    assert dataset.values("age").tolist() == [28] and not dataset.questions
