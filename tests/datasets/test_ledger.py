import csv
import io
from datetime import date

import numpy as np
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.datasets.clean import clean_table
from concrete_desktop.datasets.set_rule import GBT_50081
from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.quantities.units import MPA
from concrete_desktop.tables.headers.columns import Match
from tests.support import csv_rows, dataset_of, rematched, shared_file

ROWS = "A,300,180,20,21,22.1,30,31,32\nB,350,175,26,27,28,38,30,39\n"
TESTS = [[300, 7, 21.0], [300, 28, 31.0], [350, 7, 27.0], [350, 28, 38.0]]


def result_of_set(cubes):
    (result,), _ = GBT_50081.results(np.array([cubes], dtype=float), MPA)
    return None if np.isnan(result) else result


def read(source):
    dataset = dataset_of(source)
    return dataset.matrix(["cement", "age", "strength"])[dataset.usable_rows()].tolist()


def test_the_made_up_ledger_gives_its_expected_file():
    dataset = dataset_of(shared_file("data/made_up/lab_ledger.xlsx"))
    expected = csv_rows(shared_file("data/made_up/lab_ledger.expected.csv"))
    headers, rows = clean_table(dataset)
    assert headers[1:] == list(expected[0])[1:] and dataset.test_count == len(expected)
    assert rows == [[mix, *map(float, rest)] for mix, *rest in (row.values() for row in expected)]
    assert "Rows left out: 1. The first is row 13" in str(dataset.shortfall())


@pytest.mark.parametrize(
    "header",
    [
        "no,cement,water,7d-1,7d-2,7d-3,28d-1,28d-2,28d-3",
        "no,cement,water,7d strength,,,28d strength,,",
        "no,cement,water,7 day A,7 day B,7 day C,28 day A,28 day B,28 day C",
        "no,cement,water,R7-1,R7-2,R7-3,R28-1,R28-2,R28-3",
        "no,cement,water,7天試體一,7天試體二,7天試體三,28天第一块,28天第二块,28天第三块",
        "no,cement,water,7 days,7 days,7 days,28 days,28 days,28 days",
        "No,Cement,Water,7-day,,,28-day (MPa),,\n,,,Cube 1,Cube 2,Cube 3,Cube 1,Cube 2,Cube 3",
        "編號,水泥,水,抗壓強度(MPa),,,,,\n,,,7天,,,28天,,\n,,,①,②,③,①,②,③",
        "台账\n编号,用量,用量,7d强度,7d强度,7d强度,28d强度,28d强度,28d强度\n编号,水泥,水,1,2,3,1,2,3",
        "no,cement,water,7天强度(1),7天强度(2),7天强度(3),28天强度(1),28天强度(2),28天强度(3)",
    ],
)
def test_sets_under_any_usual_header(header):
    assert read(f"{header}\n{ROWS}") == TESTS


@pytest.mark.parametrize(
    "header",
    [
        *("cement,7d strength,28d strength", "cement,f7,f28", "水泥,R7,R28", "cement,7d,28d"),
        *(
            "cement,fc_7 (MPa),fc_28 (MPa)",
            "水泥,抗压强度,\n,7d,28d",
            "cement,Strength,\n,7,28",
            "Mix,Test results,\ncement,7d,28d",
        ),
    ],
)
def test_a_column_for_each_age(header):
    assert read(f"{header}\n300,21,31\n350,27,38\n400,/,\n") == TESTS


def test_another_test_at_the_same_ages_is_not_taken_for_strength():
    header = "cement,Compressive strength,,Flexural strength,\n,7d,28d,7d,28d\n"
    assert read(f"{header}300,21,31,3,4\n350,27,38,4,5\n") == TESTS


def test_a_spreadsheets_own_mean_gives_way_to_the_rule():
    text = "cement,age,cube 1,cube 2,cube 3,strength (mean)\n350,28,38,30,39,35.7\n"
    assert read(text) == [[350, 28, 38]]


def test_a_faulty_cube_is_named_and_costs_only_its_own_set():
    dataset = dataset_of(
        f"no,cement,water,7d,,,28d,,\n{ROWS}".replace("31,", "310,").replace(",28,", ",,")
    )
    slip, *kept = dataset.findings()
    assert (slip.row, slip.column, slip.cell, slip.left_out) == (2, "28d 2", (0, 7), True)
    assert ["incomplete" in str(kept[0]), "middle is taken" in str(kept[1])] == [True, True]
    assert dataset.usable_rows().tolist() == [True, False, True, True]


@pytest.mark.parametrize(
    ("cubes", "result"), [((34, 40, 46), 40), ((33.9, 40, 41), 40), ((33.9, 40, 46.1), None)]
)
def test_the_rule_at_its_edge(cubes, result):
    assert result_of_set(cubes) == result


@given(st.lists(st.integers(100, 900).map(lambda n: n / 10), min_size=3, max_size=3), st.randoms())
def test_a_result_lies_among_its_cubes_whatever_their_order(cubes, random):
    result = result_of_set(cubes)
    assert result == result_of_set(random.sample(cubes, 3))
    assert result is None or abs(result / np.median(cubes) - 1) <= 0.055


def test_a_ledger_is_predicted_at_each_of_its_ages(mix_model):
    dataset = dataset_of("cement,water,7d,28d\n350,180,24,\n")
    predicted = predict_table(mix_model, dataset.table, dataset.columns)
    assert [row[4] for row in predicted.rows] == [7, 28] and predicted.statuses == ["ok", "ok"]
    aged = dataset_of("cement,water,age,7d,28d\n350,180,90,24,35\n")
    assert len(predict_table(mix_model, aged.table, aged.columns).rows) == 1


def test_a_mix_merged_down_over_its_tests_and_real_dates(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "merged.xlsx") as book:
        sheet = book.add_worksheet()
        dated = book.add_format({"num_format": "d/m/yy"})
        sheet.write_row("C2", ["水泥", "成型日期", "试验日期", "强度"])
        for row, (cement, age, strength) in enumerate(TESTS, 2):
            if age == 7:
                sheet.merge_range(row, 2, row + 1, 2, cement)
            sheet.write_row(row, 3, [date(2024, 3, 1), date(2024, 3, 1 + age)], dated)
            sheet.write(row, 5, strength)
    assert read(path) == TESTS and dataset_of(path).table.letters[0] == "C"


@given(
    st.dates(date(1990, 1, 1), date(2060, 1, 1)),
    st.integers(1, 400),
    st.sampled_from(
        [
            *("{0:%Y-%m-%d}", "{0:%Y/%m/%d} 09:30", "{0:%Y}年{0:%m}月{0:%d}日"),
            *("{0:%Y%m%d}", "{0:%d-%b-%y}", "{0:%B %d, %Y}"),
        ]
    ),
)
def test_dates_give_the_age(cast, age, form):
    dates = [form.format(day) for day in (cast, date.fromordinal(cast.toordinal() + age))]
    rows = [["cement", "Casting date", "Test date", "strength"], [300, *dates, 30]]
    csv.writer(text := io.StringIO()).writerows(rows)
    assert read(text.getvalue()) == [[300, age, 30]]


def test_day_or_month_first_is_settled_by_other_rows_or_by_the_user():
    text = "cement,cast,tested,strength\n300,01/02/2024,01/03/2024,30\n"
    assert read(text + "300,20/02/2024,27/02/2024,21\n")[0][1] == 29
    assert read(text.replace("01/02/2024,01/03/2024", "113/2/1,113/2/29"))[0][1] == 28
    unsettled = dataset_of(text)
    assert "depends on the order" in str(unsettled.shortfall())
    settled = rematched(unsettled, Match(1, "cast_date", "month first"))
    assert settled.values("age") == [1]


def test_a_labs_own_mean_stands_in_for_missing_cubes_and_is_checked_against_the_others():
    text = "cement,28d-1,28d-2,28d-3,28d mean\n300,,,,40.2\n350,42,43,44,34\n"
    assert read(text) == [[300, 28, 40.2], [350, 28, 43]]
    assert "is not the mean of the specimens" in str(dataset_of(text).findings()[-1])
