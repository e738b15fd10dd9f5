from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.datasets.statistics import describe
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.quantities.specimen import Specimen, parse_factors
from concrete_desktop.tables.headers.columns import Match
from tests.support import dataset_of, rematched, shared_file


def with_role(dataset, header, role, unit=""):
    return rematched(dataset, Match(dataset.table.column_index(header), role, unit))


def test_every_row_left_out_is_named_with_its_cause():
    dataset = dataset_of("cement,slag,strength\n300,-,30\n300,,30\nabc,0,30\n300,0,628.5\n")
    assert dataset.usable_rows().tolist() == [True, False, False, False]
    assert [str(finding) for finding in dataset.findings()] == [
        "row 3, column “slag”: the cell is blank (type 0 or a dash, or say that blanks mean none)",
        "row 4, column “cement”: “abc” is not a number",
        "row 5, column “strength”: 628.5 MPa is not possible; expected 0.1 to 250 MPa",
    ]
    assert str(dataset.shortfall()).startswith("Rows left out: 3.")


def test_other_columns_are_unused_until_made_extra_inputs():
    dataset = dataset_of("cement,grade,r,7-day strength,strength\n300,30,50,21,33\n")
    assert (dataset.inputs, dataset.kind) == (["cement"], Kind.MIX)
    assert with_role(dataset, "grade", "extra").inputs == ["cement", "extra:grade"]


def test_two_columns_for_one_quantity_stop_training_until_one_is_chosen():
    dataset = dataset_of("cement,28d strength (psi),28d strength\n300,4786,33\n")
    assert "“28d strength (psi)”, “28d strength”" in str(dataset.obstacle())
    settled = with_role(dataset, "B", "ignore")
    assert settled.obstacle() is None
    assert settled.matrix(["age", "strength"]).tolist() == [[28, 33]]


def test_a_column_in_another_unit_is_refused_with_a_hint_and_can_be_corrected():
    dataset = dataset_of("rebound,velocity,strength\n35,4300,30\n")
    assert "Is the column in m/s or ft/s?" in str(dataset.findings()[0])
    assert with_role(dataset, "velocity", "velocity", "m/s").values("velocity")[0] == 4.3


@pytest.mark.parametrize("cells", [("0", "50", "100"), ("0%", "50%", "100%"), ("0", "0.5", "1")])
def test_a_percentage_is_the_same_however_it_was_stored(cells):
    text = "cement,replacement_ratio\n" + "".join(f"300,{cell}\n" for cell in cells)
    assert dataset_of(text).values("replacement_ratio").tolist() == [0, 50, 100]


SPECIMENS = "cement,specimen,strength\n" + "".join(
    f"300,{specimen},{strength}\n"
    for specimen, strength in (
        ("cube 100", 40),
        ("Cube 100", 80),
        ("cube 200", 40),
        ("cylinder 150", 40),
    )
)


def converted(text, basis="unstated", **factors):
    plain = dataset_of(text)
    typed = {name.replace("_", " "): factor for name, factor in factors.items()}
    dataset = build_dataset(
        plain.table, plain.columns, Specimen.from_key(basis), parse_factors(typed)
    )
    return dataset.basis.key, dataset.values("strength")[dataset.usable_rows()].round(6).tolist()


def test_mixed_cubes_become_the_150_mm_cube_and_a_cylinder_waits_for_its_factor():
    assert converted(SPECIMENS) == ("cube 150", [38, 76, 42])
    assert "1 reach 60 MPa, where your lab must confirm" in str(dataset_of(SPECIMENS).shortfall())
    assert converted(SPECIMENS, cylinder_150="1,25", cube_100_high="0.9")[1] == [38, 72, 42, 50]
    assert converted(SPECIMENS, "cylinder 150") == ("cylinder 150", [40])


def test_one_specimen_is_converted_only_when_asked():
    text = "cement,specimen,strength\n300,cube 100,40\n"
    assert converted(text) == ("cube 100", [40])
    assert converted(text, "cube 150") == ("cube 150", [38])
    plain = "cement,strength\n300,40\n"
    assert converted(plain, "cylinder 150") == ("cylinder 150", [40])
    assert converted(plain, "cylinder 150", cylinder_150="1.2") == ("cube 150", [48])


@pytest.mark.parametrize("unknown", ["", "-", "n/a", "0", "0.0"])
def test_an_unknown_property_keeps_its_row_and_is_never_zero(unknown):
    dataset = dataset_of(f"cement,recycled_absorption,strength\n300,5,30\n310,{unknown},31\n")
    assert dataset.usable_rows().all()
    assert np.isnan(dataset.values("recycled_absorption")[1])
    assert "unknown in 1 of 2 rows" in str(dataset.findings()[0])


def test_the_recycled_table_loses_only_its_slip():
    dataset = dataset_of(shared_file("data/recycled_xie.csv"))
    (slip,) = (each for each in dataset.findings() if each.left_out)
    assert "628.5 MPa is not possible" in str(slip)
    assert (dataset.usable_rows().sum(), dataset.basis.key) == (1674, "cube 150")


def test_statistics_agree_with_scipy():
    values = np.random.default_rng(0).gamma(2, 10, 50)
    figures = describe(values)
    assert figures["Skewness"] == pytest.approx(stats.skew(values, bias=False))
    assert figures["Std. error"] == pytest.approx(stats.sem(values))
    assert figures["Variance"] == pytest.approx(stats.tvar(values))
    assert figures["75 %"] - figures["25 %"] == pytest.approx(stats.iqr(values))
    assert np.isnan(describe(np.array([3.0]))["Variance"])


def test_a_ratio_is_an_input_only_without_its_masses():
    assert dataset_of("cement,water,w/b,strength\n400,180,0.45,40\n").inputs == ["cement", "water"]
    assert dataset_of("cement,w/b,strength\n400,0.45,40\n").inputs == ["cement", "water_binder"]


@pytest.mark.parametrize("dose", ["1.5", "1.5%", "0.015"])
def test_a_dose_in_percent_is_of_the_binder(dose):
    dataset = dataset_of(f"cement,slag,减水剂(%),strength\n300,100,{dose},40\n")
    assert dataset.values("superplasticizer") == pytest.approx([6])
    assert "share of all the binder" in str(dataset.shortfall())


def test_another_percentage_never_becomes_a_mass_without_a_word():
    dataset = dataset_of("cement,fly ash (%),sp,strength\n300,25,1.5%,40\n")
    assert "fly_ash" not in dataset.inputs and "choose its unit" in str(dataset.findings()[1])
    assert "not in the column's unit" in str(dataset.shortfall())
    assert "although the header says “%”" in str(with_role(dataset, "B", "fly_ash").findings()[0])
    assert with_role(dataset, "B", "fly_ash", "% of binder").values("fly_ash") == [100]


def test_an_ingredient_in_parts_is_added_up_when_the_user_says_so():
    dataset = dataset_of("水泥,碎石(5-10mm),碎石(10-20mm),强度\n300,400,650,40\n300,400,x,40\n")
    assert str(dataset.questions[0].answers[0].words) == "Add them up"
    both = with_role(with_role(dataset, "B", "coarse_aggregate"), "C", "coarse_aggregate")
    assert both.values("coarse_aggregate")[0] == 1050
    assert both.findings()[0].column == "碎石(10-20mm)"


def test_a_blank_is_unknown_until_the_user_says_otherwise():
    dataset = dataset_of("cement,slag,fly ash,age,strength\n300,,,28,40\n300,50,,,41\n")
    assert dataset.inputs == ["cement", "slag", "age"] and not dataset.usable_rows().any()
    settled = build_dataset(replace(dataset.table, blank_is_none=True), dataset.columns)
    assert settled.usable_rows().tolist() == [True, False] and settled.values("slag")[0] == 0


def test_the_user_settles_a_decimal_mark():
    dataset = dataset_of("cement;stone;strength\n300;1,040;40\n")
    assert "could mean 1.04 or 1040" in str(dataset.shortfall())
    settled = build_dataset(replace(dataset.table, mark="."), dataset.columns)
    assert settled.values("coarse_aggregate") == [1040]
