import json
from dataclasses import replace

import pytest

from concrete_desktop.cli.main import main
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.library.ledger_file import as_a_table
from concrete_desktop.messages import InputError
from concrete_desktop.production.keeping.ledger import Edit
from concrete_desktop.production.keeping.merging import check_saved, update_from
from concrete_desktop.production.keeping.opening import blank_ledger
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.settings import LedgerSettings, Note
from concrete_desktop.reports.templates import TEMPLATES
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.headers.columns import Match, reassigned
from tests.ledgers import ledger_of, reopened, results_text, table_of

THREE = results_text("C30", [34, 35, 36])


@pytest.fixture(params=["saved.csv", "saved.xlsx"])
def save(request, tmp_path):
    def write(ledger, change=lambda rows: rows):
        headers, rows = as_a_table(ledger)
        write_table(tmp_path / request.param, headers, change(rows))
        return tmp_path / request.param

    return write


def results(ledger):
    return read_pours(ledger).results[:, -1].round(2).tolist()


def test_every_setting_comes_back(save):
    settings = LedgerSettings(
        standard="en206",
        age=56,
        grades={"": "C25/30", "甲=1": "C30/37"},
        repeated_rows="sets",
        cement="slow",
        has_known_sigma=True,
        least_sigma=3.5,
        scheme="mask",
        details={"producer": 'The "North"; 一站, 2'},
        notes=(Note(20090, "New sand\nfrom 2 3 4 pits"),),
        baselines=(20091,),
        closed_alarms=(20092,),
    )
    ledger = ledger_of(THREE.replace("28-day ", ""), "cube 100", {"cube 100": "0.9"})
    again = reopened(save(replace(ledger, settings=settings)))
    assert again.settings == settings
    assert again.table.rows == ledger.table.rows
    assert read_pours(again).ages.tolist() == [56]
    assert results(again) == [30.6, 31.5, 32.4]


def test_the_specimen_of_a_title_comes_back(save):
    again = reopened(save(ledger_of(f"Tests on 100 mm cubes\n{THREE}")))
    assert again.dataset.conversion.tested_on[0].key == "cube 100"


@pytest.mark.parametrize("header", ["No,Day,Result\n", ""])
def test_the_users_matches_and_units_come_back(save, header):
    ledger = ledger_of(f"{header}1,2025-01-01,100\n2,2025-01-02,200\n3,2025-01-03,150")
    matches = [Match(0, "pour"), Match(1, "cast_date"), Match(2, "strength", "kgf/cm²")]
    ledger = ledger.edited(*(Edit(n, 2, text) for n, text in enumerate(["100", "200", "150"])))
    ledger = replace(ledger, columns=reassigned(ledger.columns, matches))
    assert results(reopened(save(ledger))) == [9.81, 19.61, 14.71]


def test_a_row_whose_cells_had_shifted_still_has_no_result(save):
    again = reopened(save(ledger_of(results_text("C30", [34, "35,5", 36]))))
    assert read_pours(again).has_result[:, -1].tolist() == [True, False, True]


def test_an_empty_ledger_comes_back(save):
    ledger = blank_ledger("Plant", TEMPLATES["production"].headers())
    again = reopened(save(ledger))
    assert again.table.rows == [[""] * 12]
    roles = ["pour", "cast_date", "mix_code", "grade", "category", "slump", *["strength"] * 6]
    assert [column.role for column in again.columns] == roles


def test_pours_may_be_deleted_sorted_and_added_beside_the_settings(save):
    def change(rows):
        rows[3][:4] = ["P9", "2025-01-09", "C30", 40.0]
        return rows[:0:-1]

    again = reopened(save(ledger_of(THREE, "cube 100", {"cube 100": "0.9"}), change))
    assert results(again) == [36.0, 32.4, 31.5]


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: rows[:3],
        lambda rows: rows[:-1],
        lambda rows: [row for row in rows if "age=" not in row[-1]],
        lambda rows: [[*row[:-1], row[-1].replace("gbt50107", "other")] for row in rows],
        lambda rows: [[*row[:-1], row[-1].replace("age=28", "age=0")] for row in rows],
    ],
)
def test_lost_or_spoiled_settings_are_refused(save, change):
    with pytest.raises(InputError, match="Delete the whole column"):
        reopened(save(ledger_of(THREE), change))


def test_it_updates_only_a_ledger_of_its_own_specimen(save):
    ledger = ledger_of(THREE, "cube 100")
    again = reopened(save(ledger))
    check_saved(ledger, again)
    assert update_from(ledger, again).is_empty
    with pytest.raises(InputError, match="another specimen or unit"):
        check_saved(ledger_of(THREE, "cube 150"), again)


def test_it_is_still_a_table_of_tests(save):
    dataset = build_dataset(*table_of(save(ledger_of(THREE))))
    assert dataset.known("strength").tolist() == [34, 35, 36]
    assert not dataset.questions


def test_a_command_takes_its_settings_unless_an_option_says_otherwise(save, capsys):
    path = save(
        ledger_of(
            results_text("", [34, 35, 36]), "cube 100", {"cube 100": "0.9"}, grades={"": "C30"}
        )
    )
    for options, mean, verdict in (([], 31.5, "fails"), (["--factor", "cube 100=1"], 35, "passes")):
        main(["accept", str(path), "--rule", "gbt50107", "--json", *options])
        (lot,) = json.loads(capsys.readouterr().out)["lots"]
        assert (lot["mean"], lot["verdict"]) == (mean, verdict)


def test_the_commands_on_tables_keep_its_exclusions_and_its_specimen(save, capsys):
    ledger = ledger_of(results_text("C30", [34, 35, 12, 36]), "cube 100")
    path = save(replace(ledger, table=replace(ledger.table, excluded=frozenset({2}))))
    assert main(["check", str(path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["usable_rows"], report["basis"], report["unused"]) == (3, "cube 100", [])


def test_one_whose_factor_is_the_wrong_way_round_opens_to_be_mended(save):
    again = reopened(save(ledger_of(THREE, "cube 100", {"cube 100": "1.05"})))
    assert again.factors == {"cube 100": "1.05"} and len(results(again)) == 3
    assert "wrong way round" in str(read_pours(again).grades[0].obstacle)
