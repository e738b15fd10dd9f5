"""Tables in either system of units, for a user of either. All the data are invented."""

from dataclasses import replace

import pytest

from concrete_desktop.datasets.clean import clean_table
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.datasets.editing import with_cell
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.templates import TEMPLATES
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table
from tests.support import dataset_of, rematched

KG_A_POUND_A_YARD = 0.593276421
MPA_A_PSI = 0.00689475729


@pytest.fixture(params=[UnitSystem.SI, UnitSystem.US])
def either_system(request):
    use_units(request.param)


def answered(dataset, words):
    (answer,) = (each for each in dataset.questions[0].answers if str(each.words).endswith(words))
    return rematched(dataset, *answer.matches)


@pytest.mark.usefixtures("either_system")
@pytest.mark.parametrize(
    ("text", "unit", "name", "expected"),
    [
        ("cement,water,strength\n564,282,31.5", "lb/yd³", "water", 282 * KG_A_POUND_A_YARD),
        ("cement,w/c,Strength (psi)\n564,0.5,4570", "lb/yd³", "cement", 564 * KG_A_POUND_A_YARD),
        ("Cement (pcy),fly ash,strength\n470,94,31.5", "lb/yd³", "fly_ash", 94 * KG_A_POUND_A_YARD),
        ("Cement (pcy),strength\n470,4.57", "ksi", "strength", 4570 * MPA_A_PSI),
        ("cement,slump,strength\n240,4.5,31.5", " in", "slump", 114.3),
        ("cement,slump,strength\n240,8,31.5", " cm", "slump", 80),
        ("cement,dmax,strength\n240,1.5,31.5", " in", "max_aggregate_size", 38.1),
        ("cement,temperature,strength\n240,59,31.5", "°F", "temperature", 15),
        ("cement,natural density,strength\n240,165,31.5", "lb/ft³", "natural_density", 2643.046),
    ],
)
def test_a_bare_column_that_may_be_in_us_units_is_asked_about(text, unit, name, expected):
    settled = answered(dataset_of(text), unit)
    assert settled.values(name)[0] == pytest.approx(expected, rel=1e-6)
    assert not settled.questions


@pytest.mark.usefixtures("either_system")
@pytest.mark.parametrize(
    "text",
    [
        "cement,water,slump,dmax,temperature,strength\n480,205,120,20,31,45.5",
        "cement,water,Strength (psi)\n300,170,4570",
        "cement,water,sand,gravel,Strength (psi)\n450,210,700,1000,6000",
        "Cement (kg/m3),Water (kg/m3),Slump (mm),strength\n564,282,5,31.5",
        "cement,slump,strength\n240,4 in,31.5",
    ],
)
def test_what_the_headers_or_the_figures_settle_raises_no_question(text):
    assert dataset_of(text).questions == []


def test_where_nothing_tells_a_user_of_us_units_is_asked(us_units):
    assert "Are the masses in lb/yd³?" in str(dataset_of("cement,w/c\n564,0.5").questions[0].words)


def test_a_unit_that_was_chosen_for_another_file_is_asked_about_again():
    pounds = answered(dataset_of("cement,water,strength\n564,282,31.5"), "lb/yd³")
    columns = [replace(each, is_unit_chosen=False) for each in pounds.columns]
    other = build_dataset(pasted_table("cement,water,strength\n330,170,31.5"), columns)
    assert "Are the masses in kg/m³?" in str(other.questions[0].words)


def test_findings_are_in_the_users_units_and_name_the_cell_as_it_is_written(us_units):
    text = "cement,28d 1,28d 2,28d 3\n300,30,31,40\n310,310,30,31\n"
    left_out, doubt = (str(each.message) for each in dataset_of(text).findings())
    assert left_out.startswith("310 MPa (44,962 psi) is not possible; expected 14.5 to 36,259 psi")
    assert doubt.endswith("(4351, 4496, 5802 psi)")


@pytest.mark.usefixtures("either_system")
def test_a_binder_in_pounds_is_checked_against_masses_in_pounds():
    text = (
        "Cement (pcy),Fly ash (pcy),Total binder,Strength (psi)\n470,94,564,4570\n470,94,600,4600"
    )
    assert [each.row for each in dataset_of(text).findings() if each.cell] == [3]


def test_an_edit_is_in_the_columns_own_unit(us_units):
    dataset = dataset_of("cement,strength\n300,30\n")
    table = with_cell(dataset.table, 0, 1, "41.5", dataset.columns[1])
    assert build_dataset(table, dataset.columns).values("strength")[0] == 41.5


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_clean_table_in_us_units_opens_again_with_the_same_values(us_units, tmp_path, suffix):
    first = dataset_of(
        "Cement (pcy),water (kg/m3),natural density,dmax,slump,temperature,age,strength\n"
        "564,170,2650,19.05,101.6,20,28,31.5\n"
    )
    headers, rows = clean_table(first)
    written = dict(zip(headers, rows[0], strict=True))
    assert written["cement (lb/yd³)"] == 564
    assert written["slump (in)"] == 4
    assert written["temperature (°F)"] == 68
    assert written["strength (psi)"] == pytest.approx(31.5 / MPA_A_PSI)
    write_table(path := tmp_path / f"clean{suffix}", headers, rows)
    use_units(UnitSystem.SI)
    again = dataset_of(path)
    names = list(first.record.numeric)
    assert again.matrix(names) == pytest.approx(first.matrix(names))
    assert not again.questions


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("name", TEMPLATES)
def test_a_blank_table_is_read_back_in_the_units_that_it_shows(us_units, name, language):
    use_language(language)
    headers = TEMPLATES[name].headers()
    vocabulary = READINGS_VOCABULARY if name in ("readings", "cores") else LAB_VOCABULARY
    table = pasted_table("\t".join(headers) + "\n" + "\t".join("5" * len(headers)), vocabulary)
    columns = match_columns(table, vocabulary)
    in_units = [each for each in columns if each.quantity and each.quantity.units[0].customary]
    assert [each.unit for each in in_units] == [each.quantity.shown_unit for each in in_units]
    with_units = {each for each in headers if each.endswith(("psi)", "(in)", "³)", "lbf)", "/s)"))}
    assert {each.header for each in in_units} == with_units != set()


@pytest.mark.parametrize(
    ("header", "piece", "key"),
    [
        ("28-day strength (psi, 6 in cylinder)", None, "cylinder 150"),
        ("28 天强度（psi, 6 英寸圆柱体）", None, "cylinder 150"),
        ("28 天强度（psi, 4 in 圆柱体）", None, "cylinder 100"),
        ("28d strength 2 (psi, 4 in cylinder)", 2, "cylinder 100"),
        ("28d cube 2 in psi", 2, "cube"),
    ],
)
def test_a_size_in_inches_is_no_specimens_number(header, piece, key):
    column = dataset_of(f"cement\t{header}\n240\t4570").columns[1]
    assert (column.unit.symbol, column.age, column.piece) == ("psi", 28, piece)
    assert column.specimen.key == key
