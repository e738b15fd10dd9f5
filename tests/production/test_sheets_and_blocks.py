"""Results that stand apart from the rest are used, or else no lot passes without them."""

from dataclasses import replace

import pytest
import xlsxwriter

from concrete_desktop.messages import InputError
from concrete_desktop.production.keeping.ledger import Edit, Ledger
from concrete_desktop.production.keeping.merging import update_from
from concrete_desktop.production.keeping.opening import as_in, preview_of, unaided_update
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.review import review
from concrete_desktop.tables.headers.columns import IGNORE, Match, reassigned
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table
from tests.ledgers import ledger_of, lots_of, table_of

HEADER = ["Pour", "Casting date", "Grade", "28-day strength"]
STRONG = [[f"P{n}", f"2026-01-0{n}", "C30", 40] for n in range(1, 5)]
WEAK = [[f"P{n}", f"2026-01-0{n}", "C30", 25] for n in range(5, 8)]
MARGIN = [""] * 5


@pytest.fixture
def workbook(tmp_path):
    def write(*sheets, hidden_sheet=None, hidden_rows=()):
        with xlsxwriter.Workbook(path := tmp_path / "ledger.xlsx") as book:
            for name, rows in zip("AB", sheets, strict=False):
                sheet = book.add_worksheet(name)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
                    sheet.set_row(number, options={"hidden": number in hidden_rows})
                if name == hidden_sheet:
                    sheet.hide()
        return path

    return write


def verdicts(ledger):
    return [lot.verdict for lot in judge_lots(review(read_pours(ledger), None), Selection())]


def test_hidden_rows_and_a_block_under_the_same_headers_are_judged(workbook):
    assert verdicts(ledger_of(workbook([HEADER, *STRONG, *WEAK], hidden_rows=(5, 6, 7)))) == [
        "fails"
    ]
    assert verdicts(ledger_of(workbook([HEADER, *STRONG, [], ["Week 2"], HEADER, *WEAK]))) == [
        "fails"
    ]


@pytest.mark.parametrize("hidden", [None, "B"])
@pytest.mark.parametrize("second", [[HEADER, *WEAK], WEAK, [row[::-1] for row in (HEADER, *WEAK)]])
def test_results_on_another_sheet_are_named(workbook, second, hidden):
    with pytest.raises(InputError, match="hold results: A, B"):
        lots_of(workbook([HEADER, *STRONG], second, hidden_sheet=hidden))


@pytest.mark.parametrize(
    "second",
    [
        [["Mix code", "Cement", "Water", "Design strength"], ["M1", 300, 170, 30]],
        [["C30"], ["C35"]],
        [HEADER],
    ],
)
def test_other_sheets_hold_nothing_up(workbook, second):
    assert verdicts(ledger_of(workbook([HEADER, *STRONG], second))) == ["passes"]


def test_chosen_sheets_are_added_one_by_one(workbook):
    path = workbook([HEADER, *STRONG], [HEADER, *WEAK])
    first, second = (read_table(path, name) for name in "AB")
    ledger = preview_of(Ledger(first, match_columns(first))).ledger
    table, columns = table_of(path)
    newer = replace(ledger, table=table, columns=as_in(ledger, columns))
    assert unaided_update(ledger, newer) is None
    assert verdicts(unaided_update(ledger, replace(newer, table=second)).ledger) == ["fails"]


@pytest.mark.parametrize("grades", [{}, {"": "C30"}])
@pytest.mark.parametrize("selection", [Selection(), Selection("month", is_by_mix=True)])
@pytest.mark.parametrize(
    "block",
    [
        [row[::-1] for row in (HEADER, *WEAK)],
        [row[::-1] for row in WEAK],
        [[*MARGIN, *row] for row in (HEADER, *WEAK)],
        [[*MARGIN, *row] for row in WEAK],
        [["", *row] for row in WEAK],
        [[name, "week 2", grade, result] for name, _, grade, result in WEAK],
        [[name, day, "", result] for name, day, _, result in WEAK],
    ],
)
def test_no_lot_passes_without_a_block_that_is_not_read(workbook, block, selection, grades):
    lots = lots_of(workbook([HEADER, *STRONG, [], *block]), selection=selection, grades=grades)
    assert lots and all(lot.verdict == "fails" or lot.obstacle for lot in lots)


def test_a_second_block_with_more_headers_does_not_hide_the_first(workbook):
    second = [[*HEADER, "7-day strength"], *([*row, 28] for row in STRONG)]
    assert lots_of(workbook([HEADER, *WEAK, [], *second]))[0].verdict == "fails"


def test_a_summary_over_the_ledger_is_no_first_block(workbook):
    summary = [["Grade", "Sets", "28-day strength"], ["C30", 4, 40], []]
    assert verdicts(ledger_of(workbook([*summary, HEADER, *STRONG]))) == ["passes"]


def test_a_line_of_signatures_holds_nothing_up(workbook):
    path = workbook([HEADER, *STRONG, ["Tested", "", "", "Checked"]])
    assert lots_of(path)[0].verdict == "passes"


def test_pours_without_a_date_may_fail_a_lot_only_together(workbook):
    undated = [[f"X{n}", "", "C30", 29] for n in range(5)]
    lot = lots_of(workbook([HEADER, *STRONG, *undated]), selection=Selection("month"))[0]
    assert "would fail with" in str(lot.obstacle)


def test_a_block_beside_the_first_is_not_dismissed_with_its_columns(workbook):
    halves = zip([HEADER, *STRONG], [HEADER, *WEAK, []], strict=True)
    table, columns = table_of(workbook([left + right for left, right in halves]))
    columns = reassigned(columns, [Match(index, IGNORE) for index in range(4, 8)])
    pours = read_pours(Ledger(table, columns))
    assert [finding.cell for finding in pours.findings] == [(0, 7), (1, 7), (2, 7)]
    assert verdicts(Ledger(table, columns)) == [None]


def headed(heading):
    """With results of no stated age, all of which are given the grade C30."""
    rows = [f"{name},{day},{result}" for name, day, _, result in STRONG]
    text = "\n".join(["Pour,Casting date,Strength", *rows[:2], f"{heading},,", *rows[2:]])
    return ledger_of(text, "cube 150", grades={"": "C30"})


@pytest.mark.parametrize(
    "heading",
    [
        "同条件养护",
        "Field-cured",
        "注：以下为同条件",
        "56-day results",
        "Grade: C50",
        "100 mm cubes",
    ],
)
def test_a_heading_that_says_otherwise_withholds_the_verdict(heading):
    assert verdicts(headed(heading)) == [None]
    assert verdicts(headed(heading).edited(Edit(2, 0, ""))) == ["passes"]


@pytest.mark.parametrize(
    "heading",
    ["February", "2月7日", "28-day results", "C30", "150 mm cubes", "注：同条件试块另见台账"],
)
def test_other_headings_withhold_nothing(heading):
    assert verdicts(headed(heading)) == ["passes"]


@pytest.mark.parametrize("heading", ["Field-cured", "Cubes of 100 mm"])
def test_an_update_does_not_drop_a_heading_that_matters(heading):
    with pytest.raises(InputError, match=r"row 4.*would be lost"):
        update_from(headed("February"), headed(heading))
    assert update_from(headed("February"), headed("March")).added == 0
