import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.datasets.mistyped_years import has_mistyped_year
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of, invented_whole_mixes, rematched, shared_file

HEADER, *LINES = invented_whole_mixes(20).splitlines()
ROWS = [[float(cell) for cell in line.split(",")] for line in LINES]


def table(rows, *more_headers):
    lines = (",".join(f"{cell:.6g}" for cell in row) for row in rows)
    return dataset_of("\n".join([",".join((HEADER, *more_headers)), *lines]))


def with_slip(column, times):
    rows = [list(row) for row in ROWS]
    rows[5][column] *= times
    return table(rows)


def test_a_sound_table_has_no_findings():
    assert table(ROWS).findings() == []


@pytest.mark.parametrize(
    ("column", "times", "words"),
    [(7, 0.1, "far from"), (4, 0.1, "should fill one"), (2, 0.15, "water/binder")],
)
def test_a_doubtful_row_is_marked_and_kept(column, times, words):
    dataset = with_slip(column, times)
    assert {(each.row, each.left_out) for each in dataset.findings()} == {(7, False)}
    assert any(words in str(each) for each in dataset.findings())
    assert train(dataset, TrainingPlan("linear")).model.rows == 40


def test_an_impossible_row_is_never_trained_on_and_is_named():
    result = train(with_slip(7, 10), TrainingPlan("linear"))
    assert (result.model.rows, result.rows_left_out) == (39, 1) and "row 7" in str(
        result.warnings[0]
    )


@pytest.mark.parametrize(
    ("times", "words"),
    [([1.686] * 6 + [1, 1], "lb/yd³"), ([1] * 7 + [0.145], "ksi"), ([1] * 7 + [10.2], "kgf/cm²")],
)
def test_a_whole_table_in_another_unit_is_noticed(times, words):
    dataset = table([[cell * by for cell, by in zip(row, times, strict=True)] for row in ROWS])
    (question,) = dataset.questions
    assert words in str(question.answers[0].words) and dataset.obstacle() == question.words


@pytest.mark.parametrize("header", ["w/b", "水灰比"])
def test_a_ratio_that_disagrees_with_its_masses(header):
    rows = [[*row, round(row[2] / (row[0] + row[1]), 2)] for row in ROWS]
    rows[3][-1] += 0.25
    (doubt,) = (each for each in table(rows, header).findings() if each.row)
    assert (doubt.row, doubt.column) == (5, header) and "disagrees with the masses" in str(doubt)


def test_a_repeated_row_names_the_first():
    assert [str(each) for each in table([*ROWS, ROWS[2]]).findings()] == [
        "row 42: this repeats row 4"
    ]


def test_an_age_that_disagrees_with_its_dates():
    dataset = dataset_of("cement,age,cast,tested,strength\n300,28,2024-03-01,2024-03-08,20\n")
    assert str(dataset.findings()[0]) == "row 2, column “age”: the dates give 7 days"


def test_a_column_that_gives_the_strength_away():
    dataset = table([[*row, row[-1] * 22.5, row[2]] for row in ROWS], "kN", "Slump")
    assert "would give the strength away" in str(dataset.findings()[0])
    settled = rematched(dataset, Match(8, "extra"), Match(9, "extra"))
    leak, result = map(str, settled.findings())
    assert "flatters the model" in leak and "this is a result" in result


def test_ultra_high_performance_concrete_is_possible():
    dataset = dataset_of(
        "cement,silica fume,water,sp,sand,stone,age,strength\n900,220,175,40,1050,-,28,215\n"
    )
    assert dataset.usable_rows().all() and dataset.findings() == []


def test_results_and_labels_of_the_public_files_are_no_inputs():
    for name in ("slump_test.data", "index_and_derived_columns.xls"):
        dataset = dataset_of(shared_file(f"data/as_saved/{name}"))
        assert len(dataset.inputs) == 8 and dataset.usable_rows().all()
        assert not any(each.startswith("extra") for each in dataset.inputs)


@pytest.mark.parametrize(
    ("text", "words", "usable"),
    [
        (
            "cement,sand,stone,fc\n300,800,990,30\ncement,stone,sand,fc\n300,990,800,30\n",
            "other headers",
            1,
        ),
        ("cement,fc,备注\n300,12,漏振，作废\n", "is void", 1),
        ("cement,减水剂掺量,fc\n300,1.5,30\n", "kg/m³ or in %", 1),
        ("cement,sp (kg/m3),fc\n300,0.015,30\n", "fraction of the binder", 0),
    ],
)
def test_what_would_otherwise_be_misread_without_a_word(text, words, usable):
    dataset = dataset_of(text)
    assert words in str(dataset.findings()[len(dataset.questions)])
    assert dataset.usable_rows().sum() == usable


@given(st.integers(0, 200), st.integers(1, 8), st.booleans())
def test_true_dates_are_never_taken_for_slips(seed, years, is_sorted):
    days = np.random.default_rng(seed).integers(365 * years, size=150).astype(float)
    assert not has_mistyped_year(np.sort(days) if is_sorted else days).any()
