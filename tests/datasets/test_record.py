import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.datasets import editing
from concrete_desktop.datasets.clean import clean_table
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.datasets.record import Status
from concrete_desktop.tables.files.export import tab_separated
from concrete_desktop.tables.headers.columns import Match
from tests.support import dataset_of, rematched

# Invented.
LEDGER = """Pour,Date,Mix,Grade,Cement supplier,Slump (cm),Air (%),Temp (°F),7d-1,7d-2,28d-1,28d-2
P1,2026-01-05,A,C30,North,18,2.1,50,25,26,36,38
P2,2026-01-06,B,C40,South,,2.0,59,33,34,,
P3,2026-06-01,A,C30,South,0,high,68,24,25,35,36
P4,2026-06-20,A,C30,South,16,2.2,77,26,27,,
P5,2026-06-28,B,C40,North,17,2.4,77,,,,
"""


def test_a_ledger_without_masses_keeps_all_that_it_says():
    dataset = dataset_of(LEDGER)
    test = dataset.record.tests.iloc[1]
    labels = ["pour", "mix_code", "grade", "category:Cement supplier"]
    assert test[labels].tolist() == ["P1", "A", "C30", "North"]
    assert str(test["cast_date"].date()) == "2026-01-05"
    numbers = ["slump", "air", "temperature", "age", "specimen_1", "specimen_2", "strength"]
    assert test[numbers].tolist() == pytest.approx([180, 2.1, 10, 28, 36, 38, 37])
    assert (dataset.record.rows[1], dataset.record.source_of("strength", 1)) == (0, 10)
    assert dataset.inputs == ["age"] and dataset.values("slump")[4] == 0


def test_a_recent_blank_is_pending_and_an_old_one_was_not_tested():
    dataset = dataset_of(LEDGER)
    statuses = dataset.record.tests["status"].tolist()
    assert statuses[3] == Status.NOT_TESTED and statuses[7:] == [Status.PENDING] * 3
    assert dataset.test_count == dataset.usable_rows().sum() == 6
    assert list(map(str, dataset.findings())) == [
        "column “Air (%)”: cells that are not read: 1. In row 4, “high” is not a number",
        "results that are still to come: 3",
    ]


def test_one_column_of_strengths_may_have_pending_results_too():
    dataset = dataset_of("Cast date,cement,28d strength\n2026-03-01,300,31\n2026-03-20,310,\n")
    assert dataset.test_count == 1 and not any(each.left_out for each in dataset.findings())


def test_the_clean_table_keeps_the_labels_and_reads_the_same():
    dataset = dataset_of(LEDGER)
    headers, rows = clean_table(dataset)
    again = dataset_of(tab_separated([headers, *rows]))
    names = list(dataset.record.quantities)
    kept = dataset.record.tests[dataset.usable_rows()][names].reset_index(drop=True)
    assert again.record.tests[names].astype(str).equals(kept.astype(str))


def test_a_casting_date_is_not_guessed():
    dataset = dataset_of("Cast date,strength\n01/02/2026,30\n03/02/2026,31\n")
    assert dataset.record.tests["cast_date"].isna().all() and dataset.usable_rows().all()
    assert "depends on the order" in str(dataset.findings()[0])
    settled = rematched(dataset, Match(0, "cast_date", "day first"))
    assert settled.record.tests["cast_date"][1].day == 3


@pytest.mark.parametrize(("second", "repeats"), [("2026-03-02", False), ("2026-03-01", True)])
def test_a_repeat_has_the_same_date(second, repeats):
    dataset = dataset_of(f"Cast date,7d,28d\n2026-03-01,22,31\n{second},22,31\n")
    assert ("repeats row 2" in str(list(map(str, dataset.findings())))) == repeats


CUBES = ("cube", "Cubes", "150 mm cube", "6x6x6", "立方体", "Würfel", "cubo 15 cm", "100*100*100")
CYLINDERS = ("cylinder", "Cyl.", "4x8", "6 x 12 in", "圆柱体", "Φ100×200", "Zylinder", "150x300")


@given(st.sampled_from(CUBES), st.sampled_from(CYLINDERS), st.sampled_from(["Specimen", "Shape"]))
def test_cubes_and_cylinders_in_a_column_are_never_pooled(cube, cylinder, header):
    rows = f"300,{cube},40\n310,{cylinder},32\n320,{cube},40\n"
    dataset = dataset_of(f"cement,{header},strength\n{rows}")
    assert dataset.usable_rows().tolist() == [True, False, True]
    assert dataset.known("strength").tolist() == [38 if cube.startswith("100") else 40] * 2


@pytest.mark.parametrize(
    "headers",
    [
        "Cube strength,Cylinder strength",
        "28d cube,28d cylinder",
        "立方体抗压强度,圆柱体抗压强度",
        "fcu (MPa),fcyl (MPa)",
        "Cube 1,Cylinder 2",
        "7d cube strength,28d cylinder strength",
    ],
)
def test_cubes_and_cylinders_in_headers_are_never_averaged(headers):
    dataset = dataset_of(f"cement,{headers}\n300,40,36\n")
    assert dataset.questions
    settled = rematched(dataset, Match(1, "strength"), Match(2, "strength"))
    assert settled.known("strength").tolist() == [40]


def test_a_shape_and_a_size_may_have_a_column_each():
    text = "cement,Specimen type,Specimen size (mm),strength\n300,cube,100,40\n300,cube,150,40\n"
    assert dataset_of(text).values("strength").tolist() == [38, 40]


def test_words_for_specimens_that_are_not_understood_still_keep_them_apart():
    text = "cement,Specimen type,strength\n300,kuutio,40\n310,lieriö,32\n320,kuutio,41\n"
    assert dataset_of(text).usable_rows().tolist() == [True, False, True]


def test_a_mended_row_with_a_stray_separator_comes_back_as_doubtful():
    dataset = dataset_of("cement,water,strength\n300,180,30\n310,175,32,5\n320,170,35\n")
    assert dataset.usable_rows().tolist() == [True, False, True]
    table = editing.with_cell(dataset.table, 1, 2, "32.5", dataset.columns[2])
    mended = build_dataset(table, dataset.columns)
    assert mended.usable_rows().all() and mended.values("strength")[1] == 32.5
    assert [(each.row, each.left_out) for each in mended.findings()] == [(3, False)]


@pytest.mark.parametrize("mark", ["pending", "待检", "TBC"])
def test_a_word_for_a_pending_result_is_no_fault(mark):
    dataset = dataset_of(f"Cast date,7d,28d\n2026-03-20,22,{mark}\n")
    assert dataset.record.tests["status"].tolist() == [Status.RESULT, Status.PENDING]


def test_a_column_of_units():
    dataset = dataset_of("cement,Age,Strength,Age unit\n300,18,7,h\n300,28,31,d\n")
    assert dataset.values("age").tolist() == [0.75, 28]


def test_moulds_of_two_sizes_are_not_pooled():
    dataset = dataset_of("cement,Mould (mm),strength\n300,100,32\n300,150,30\n310,100,33\n")
    assert dataset.usable_rows().tolist() == [True, False, True]


def test_the_cements_strength_under_a_merged_header():
    text = "配合比,,水泥,,混凝土\n水泥,水,3d强度,28d强度,28d强度\n300,180,26.3,51.8,29.8\n"
    assert dataset_of(text).values("strength").tolist() == [29.8]


def test_a_mix_that_is_written_once_above_its_tests():
    text = "Mix,cement,water,age,strength\nA,300,180,7,21\n,,,,22\n,,,28,31\nB,,,28,35\n,,,28,36\n"
    dataset = dataset_of(text)
    tests = dataset.matrix(["cement", "age", "strength"])[dataset.usable_rows()]
    assert tests.tolist() == [[300, 7, 21], [300, 7, 22], [300, 28, 31]]
    assert "tests of the mix above them: 2, from row 3" in str(dataset.findings()[0])
