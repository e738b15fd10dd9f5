from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.library.ledger_file import as_a_table
from concrete_desktop.messages import InputError
from concrete_desktop.production.keeping.editing import (
    new_pour,
    place_for_result,
    typed,
    with_column,
)
from concrete_desktop.production.keeping.ledger import Edit
from concrete_desktop.production.keeping.merging import update_from
from concrete_desktop.production.keeping.opening import as_in, unaided_update
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.tables.files.export import write_table
from tests.ledgers import ledger_of, reopened, table_of
from tests.plants import Plant
from tests.support import shared_file

HEADER = "Pour,Casting date,Grade,7d,28d"
ROWS = ["A,2025-03-20,C30,25,36", "B,2025-03-21,C30,26,", "C,2025-03-22,C35,29,"]


def text_of(*rows, header=HEADER):
    return "\n".join([header, *rows])


def updated(*rows, header=HEADER, ledger=None):
    return update_from(
        ledger or ledger_of(text_of(*ROWS)), ledger_of(text_of(*rows, header=header))
    )


def counts(update):
    return update.added, update.filled, len(update.changes)


def test_new_rows_and_cells_are_merged_and_a_change_waits():
    update = updated("A,2025-03-20,C30,25,37", "B,2025-03-21,C30,26,38", "D,2025-03-23,C30,24,")
    assert counts(update) == (1, 1, 1)
    assert str(update.in_words(update.changes[0])) == "A, 2025-03-20, 28d: “36” becomes “37”"
    assert update.taking([]).table.column(4) == [36, 38, "", ""]
    assert update.taking(update.changes).table.column(4) == [37, 38, "", ""]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("b ,21/03/2025,c30,26.0,", (0, 0, 0)),
        ("B,2025-03-21,C30,26,pending", (0, 0, 0)),
        ("B,2025-03-19,C30,26,", (0, 0, 1)),
        ("B,2025-03-21,C35,26,", (0, 0, 1)),
        ("B2,2025-03-21,C30,26,", (0, 0, 1)),
        ("B,2026-03-21,C30,27,", (1, 0, 0)),
        ("E,2025-03-21,C30,27,", (1, 0, 0)),
    ],
)
def test_a_corrected_row_is_no_new_pour(row, expected):
    first, _, last = ROWS
    if "/" in row:
        first, last = "A,20/03/2025,C30,25,36", "C,22/03/2025,C35,29,"
    assert counts(updated(first, row, last)) == expected


def test_a_typed_pour_that_took_the_number_of_another_stays_apart():
    ledger = ledger_of(text_of(*ROWS, "D,2025-03-28,C40,,"))
    update = updated(*ROWS, "D,2025-03-24,C25,19,27", ledger=ledger)
    assert counts(update) == (1, 0, 0)
    pours = read_pours(update.taking([]))
    assert [pours.grade_of(pour) for pour in (3, 4)] == ["C40", "C25"]
    assert np.isnan(pours.results[3]).all() and pours.results[4].tolist() == [19, 27]


@pytest.mark.parametrize(
    ("column", "own", "theirs", "is_filled"),
    [
        ("Curing", "standard", "field", False),
        ("备注", "正常", "同条件", False),
        ("Mix code", "M1", "M2", False),
        ("Slump (mm)", "160", "165", True),
    ],
)
def test_a_result_is_not_taken_for_concrete_that_the_user_keeps_as_other(
    column, own, theirs, is_filled
):
    header = f"{HEADER},{column}"
    ledger = ledger_of(text_of(*(f"{row},{own}" for row in ROWS), header=header))
    update = updated(f"B,2025-03-21,C30,26,55,{theirs}", header=header, ledger=ledger)
    assert update.taking([]).table.rows[1][4] == (55 if is_filled else "")
    assert update.taking(update.changes).table.rows[1][4] == 55


def test_next_years_pours_may_have_this_years_names():
    assert counts(updated("A,2026-03-20,C30,24,", "B,2026-03-21,C30,,")) == (2, 0, 0)


def test_a_file_of_results_alone_fills_the_pours_that_await_them():
    ledger = ledger_of(text_of("B,2024-03-21,C30,25,35", *ROWS))
    update = updated("B,5511", header="Pour,28-day strength (psi)", ledger=ledger)
    assert counts(update) == (0, 1, 0)
    assert update.ledger.table.rows[2][4] == pytest.approx(38, abs=0.01)


def test_what_was_mended_here_is_not_undone_by_the_same_file():
    ledger = ledger_of(text_of(*ROWS)).edited(Edit(0, 4, "39")).edited(Edit(1, 1, "2025-03-18"))
    assert updated(*ROWS, ledger=ledger).is_empty


def test_a_typed_pour_is_found_in_the_next_file():
    ledger = ledger_of(text_of(*ROWS))
    for index, text in ((1, "2025/3/23"), (2, "C30"), (3, "24")):
        ledger = ledger.edited(typed(ledger, 3, index, text))
    assert counts(updated(*ROWS, "D,2025-03-23,C30,24,35", ledger=ledger)) == (0, 2, 0)


def test_unnamed_pours_of_one_day_stay_apart():
    header = "Casting date,Grade,7d,28d"
    ledger = ledger_of(text_of("2025-03-20,C30,25,", "2025-03-20,C30,28,", header=header))
    rows = "2025-03-20,C30,22,33", "2025-03-20,C30,28,39", "2025-03-20,C30,25,36"
    update = updated(*rows, header=header, ledger=ledger)
    assert [row[2:] for row in update.ledger.table.rows] == [[25, 36], [28, 39], [22, 33]]


def test_another_specimen_is_refused_and_a_mean_is_no_fourth_specimen():
    cubes = ledger_of(text_of(*ROWS), "cube 150")
    with pytest.raises(InputError, match="another specimen"):
        updated("B,30", header="Pour,28-day cylinder strength", ledger=cubes)
    sets = ledger_of("Pour,Casting date,28d 1,28d 2,28d 3\nA,2025-03-20,35,36,37\nB,2025-03-21,,,")
    update = updated("A,36", "B,40", header="Pour,28-day strength", ledger=sets)
    assert read_pours(update.ledger).results.ravel().tolist() == [36, 40]


@given(st.integers(0, 500), st.booleans(), st.booleans())
def test_updating_from_a_later_copy_gives_that_copy(seed, has_names, is_shuffled):
    lines = Plant(seed, pours=40, days=50, has_masses=False, is_finished=True).text().splitlines()
    header, *rows = (line.split(",")[not has_names :] for line in lines)
    earlier = [
        [*row[:-3], *row[-3:][: 3 - n // 8], *[""] * (n // 8)] for n, row in enumerate(rows[:30])
    ]
    if is_shuffled:
        np.random.default_rng(seed).shuffle(rows)
    first, later = ("\n".join(map(",".join, [header, *each])) for each in (earlier, rows))
    update = update_from(ledger_of(first), ledger_of(later))
    assert (update.added, update.changes) == (10, [])
    assert sorted(update.ledger.table.rows) == sorted(ledger_of(later).table.rows)
    assert update_from(update.ledger, ledger_of(later)).is_empty


def test_the_plants_later_files():
    ledger = ledger_of(shared_file("data/made_up/plant_ledger.xlsx"))
    update = update_from(ledger, ledger_of(shared_file("data/made_up/plant_ledger.later.csv")))
    assert counts(update) == (0, 26, 0)
    more = ledger_of(shared_file("data/made_up/plant_next_month.xlsx"))
    assert counts(update_from(update.ledger, more)) == (60, 0, 0)


def test_a_new_pour_takes_the_next_number():
    edits, cell = new_pour(ledger_of(text_of("P-009,2025-03-20,C30,25,36")), date(2025, 3, 21))
    assert (edits[0], cell) == (Edit(1, 0, "P-010"), (1, 2))


def test_a_result_gets_a_new_row_where_a_row_is_one_test():
    ledger = ledger_of("Pour,Casting date,Grade,Age,Strength\nA,2025-03-20,C30,7,25")
    edits, cell = place_for_result(ledger, read_pours(ledger), 0, 28)
    for edit in [*edits, Edit(*cell, "36")]:
        ledger = ledger.edited(edit)
    assert read_pours(ledger).results.tolist() == [[25, 36]]


def test_an_added_column_is_understood():
    ledger = with_column(ledger_of(text_of(*ROWS)), "3-day strength").edited(Edit(0, 5, "15"))
    assert read_pours(ledger).results[0].tolist() == [15, 25, 36]


def test_serial_numbers_that_shift_change_nothing():
    header = f"序号,{HEADER}"
    ledger = ledger_of(text_of(*(f"{n},{row}" for n, row in enumerate(ROWS, 1)), header=header))
    rows = "N,2025-03-19,C30,24,", *ROWS[:2], "C,2025-03-23,C35,29,41"
    numbered = (f"{n},{row}" for n, row in enumerate(rows, 1))
    assert counts(updated(*numbered, header=header, ledger=ledger)) == (1, 1, 1)


def test_what_the_file_no_longer_has_is_named_and_kept():
    update = updated("A,2025-03-20,C30,,36", ROWS[1])
    assert [(each.old, each.is_proposed) for each in update.changes] == [(25, False)]
    assert "C, 2025-03-22" in str(update.absence())
    assert update.ledger.table.rows == update.before.table.rows


def test_a_new_pour_follows_the_last_one_and_not_the_signatures():
    rows = "7,SK007,C30,2025-03-20,cube 100,同条件,36", "试验：甲,,,审核：乙,,,"
    ledger = ledger_of(
        text_of(*rows, header="序号,试块编号,强度等级,成型日期,试件尺寸,养护条件,28d")
    )
    edits, cell = new_pour(ledger, None)
    assert ([each.text for each in edits], cell) == (["8", "SK008", "cube 100"], (2, 2))


def test_a_ledger_keeps_its_order_of_day_and_month():
    ledger = ledger_of(text_of("A,20/03/2025,C30,25,36"))
    assert typed(ledger, 1, 1, "02/04/2025").text == "2025-04-02"
    table, columns = table_of(text_of("B,02/04/2025,C30,26,", header="Pour,Date cast,Grade,7d,28d"))
    update = unaided_update(ledger, replace(ledger, table=table, columns=as_in(ledger, columns)))
    assert update.ledger.table.rows[1][1] == "2025-04-02"


@pytest.mark.parametrize(
    ("dates", "text", "meant"),
    [
        (["10/1/26", "10/13/26"], "1/2/27", "2027-01-02"),
        (["1/10/26", "13/10/26"], "1/2/27", "2027-02-01"),
        (["26/10/1", "26/10/13"], "27/01/02", "2027-01-02"),
        (["26/10/01", "26/10/08", "26/10/13", "26/10/29"], "27/01/02", "2027-01-02"),
    ],
)
def test_an_order_that_short_years_settle_is_kept(dates, text, meant):
    ledger = ledger_of(text_of(*(f"P{n},{day},C30,25,36" for n, day in enumerate(dates))))
    assert typed(ledger, len(dates), 1, text).text == meant
    table, columns = table_of(text_of(f"Z,{text},C30,26,"))
    update = unaided_update(ledger, replace(ledger, table=table, columns=as_in(ledger, columns)))
    assert update.ledger.table.rows[-1][1] == meant


@pytest.mark.parametrize(
    "dates",
    [
        ["26/10/13", "26/10/14"],
        ["2026-10-13", "2026-10-14"],
        ["10/13/26", "10/14/26", "15/10/2026"],
        ["01/05/27", "01/06/07"],
    ],
)
def test_an_order_that_is_open_or_disputed_is_not_kept(dates):
    _, columns = table_of(text_of(*(f"P{n},{day},C30,25,36" for n, day in enumerate(dates))))
    assert columns[1].unit_symbol == ""


@pytest.mark.parametrize("text", ["3,850", "28.5MPa", "3850 psi"])
def test_a_typed_figure_is_the_same_however_it_is_written(text, tmp_path):
    header = "Pour,Casting date,Grade,7d (psi),28d (psi)"
    rows = "A,2025-03-20,3000,2500,3600", "B,2025-03-21,3000,2600,"
    ledger = ledger_of(text_of(*rows, header=header)).edited(Edit(0, 4, text), Edit(1, 4, text))
    write_table(path := tmp_path / "saved.csv", *as_a_table(ledger))
    update = update_from(ledger, reopened(path))
    assert update.is_empty and update.ledger.table.rows[1][4] == text
    newer = ledger_of(text_of(rows[0], f"{rows[1]}3860", header=header))
    assert [(each.old, each.new) for each in update_from(ledger, newer).changes] == [(text, 3860)]


def test_a_saved_table_keeps_its_exclusions(tmp_path):
    write_table(
        path := tmp_path / "saved.xlsx",
        *as_a_table(ledger_of(text_of(*ROWS)).edited(Edit(1, None))),
    )
    assert reopened(path).table.excluded == {1}
    assert update_from(ledger_of(text_of(ROWS[0])), reopened(path)).ledger.table.excluded == {1}


@pytest.mark.parametrize(
    ("basis", "is_taken"), [("cube 100", True), ("cube 150", False), ("unstated", False)]
)
def test_a_file_whose_title_names_another_specimen_is_refused(basis, is_taken):
    ledger = ledger_of(text_of(*ROWS), basis)
    newer = ledger_of("Tests on 100 mm cubes\n" + text_of("D,2025-03-23,C30,24,35"))
    if is_taken:
        assert update_from(ledger, newer).added == 1
    else:
        with pytest.raises(InputError, match="title speaks of the 100 mm cube"):
            update_from(ledger, newer)


def test_edits_give_the_same_ledger_together_as_one_by_one():
    ledger = one_by_one = ledger_of(text_of(*ROWS, "Total,,,,"))
    edits = [Edit(3, 0, "D"), Edit(4, 0, "E"), Edit(4, None), Edit(3, 0, "Total"), Edit(5, 4, "31")]
    for edit in edits:
        one_by_one = one_by_one.edited(edit)
    assert ledger.edited(*edits) == one_by_one
