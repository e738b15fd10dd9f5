import pytest

from concrete_desktop import bundled
from concrete_desktop.datasets import editing
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.messages import InputError, tr
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.templates import TEMPLATES, write_template
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.support import dataset_of

MARCH = dataset_of("no;cement;stone;strength\n007;300,5;1.040;30\n008;320;1.020;3x\n")
NAMES = ["cement", "coarse_aggregate", "strength"]


def usable(table, columns=MARCH.columns):
    dataset = build_dataset(table, columns)
    return dataset.matrix(NAMES)[dataset.usable_rows()].round(1).tolist()


def append(text):
    more = dataset_of(text)
    return editing.appended(MARCH.table, MARCH.columns, more.table, more.columns)


@pytest.mark.parametrize("typed", ["33.5", "33,5", "３３．５", "33.500"])
def test_a_typed_number_does_not_depend_on_the_files_mark_or_disturb_it(typed):
    edited = editing.with_cell(MARCH.table, 1, 3, typed, MARCH.columns[3])
    assert usable(edited) == [[300.5, 1040, 30], [320, 1020, 33.5]]
    assert MARCH.table.rows[1][3] == "3x"


def test_an_excluded_row_is_named_and_can_be_taken_back():
    excluded = editing.with_exclusion(MARCH.table, [0, 1])
    findings = build_dataset(excluded, MARCH.columns).findings()
    assert [str(each) for each in findings] == [
        f"row {n}: you have excluded this row" for n in (2, 3)
    ]
    assert usable(editing.with_exclusion(excluded, [0])) == usable(MARCH.table)


def test_next_months_file_is_lined_up_whatever_its_order_language_and_units():
    joined = append('强度 (psi),石子,No,水泥,天气\n5000,"1,010",009,340.5,晴\n合计,,,,\n')
    assert usable(joined.table, joined.columns)[-1] == [340.5, 1010, 34.5]
    assert (joined.table.rows[-1][0], joined.table.row_numbers[-1]) == ("009", 4)
    assert "New columns: 天气" in str(joined.report)


def test_a_ledger_that_has_grown_adds_only_its_new_rows():
    joined = append("no,cement,stone,strength\n007,300.5,1040,30\n009,300.5,1040,30\n")
    assert len(joined.table.rows) == 3 and "1 that are here already" in str(joined.report)


def test_a_stranger_is_not_appended():
    with pytest.raises(InputError, match="none of the open table's columns"):
        append("rebound,velocity\n30,4.2\n")


@pytest.mark.parametrize("name", TEMPLATES)
@pytest.mark.parametrize("language", bundled.LANGUAGES)
def test_a_template_is_recognised_once_it_is_filled(tmp_path, name, language):
    use_language(language)
    write_template(name, path := tmp_path / "blank.csv")
    headers = path.read_text("utf-8-sig").strip().split(",")
    words = {tr("Specimen"): "cube 150", tr("Cement supplier"): "North"}
    write_table(path, headers, [[words.get(each, 30.0) for each in headers]])
    vocabulary = [READINGS_VOCABULARY] if name in ("readings", "cores") else []
    columns = match_columns(read_table(path, None, None, *vocabulary), *vocabulary)
    assert {each.header for each in columns if each.quantity is None} == set()


def test_a_mended_row_does_not_come_back_with_its_slip():
    mended = editing.with_cell(MARCH.table, 1, 3, "33", MARCH.columns[3])
    assert (
        editing.appended(mended, MARCH.columns, MARCH.table, MARCH.columns).table.rows
        == mended.rows
    )


def test_many_cells_are_typed_at_once_and_the_rows_as_they_came_are_kept():
    table = pasted_table("cement,water,strength\n300,180,30\n310,175,32\nTotal,355,62\n")
    typed = [(0, 0, "305"), (0, 2, "31.5"), (2, 0, "320")]
    edited = editing.with_cells(table, typed, match_columns(table))
    assert edited.rows == [[305, "180", 31.5], ["310", "175", "32"], [320, "355", "62"]]
    assert edited.unmended == {0: table.rows[0], 2: table.rows[2]}
    assert table.rows[0][0] == "300" and table.not_data and not edited.not_data
