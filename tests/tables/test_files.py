import os
from pathlib import Path

import pytest
import xlsxwriter

from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.messages import InputError
from concrete_desktop.tables.files.disk import remove_drafts, write_bytes
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.support import dataset_of, python, shared_file

KILLED_WHILE_SAVING = """
import os, pathlib, sys
from concrete_desktop.tables.files.disk import replacing
with replacing(pathlib.Path(sys.argv[1])):
    os._exit(1)
"""


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("柱2", "gbk"), ("梁", "gbk"), ("三层剪力墙", "gbk")),
        *(("Mur côté é", "utf-8"), ("Stütze", "utf-8"), ("柱2", "utf-8"), ("柱2", "utf-16")),
    ],
)
def test_one_name_in_a_short_file_is_intact(tmp_path, name, encoding):
    (path := tmp_path / "t.csv").write_bytes(f"member,rebound\n{name},38\n".encode(encoding))
    table = read_table(path)
    assert table.rows[0][0] == name
    assert ("GB18030" in str(list(map(str, table.notes)))) == (encoding == "gbk")


@pytest.mark.parametrize(("file", "name"), [("gbk_names", "柱2"), ("utf8_name", "Mur côté é")])
def test_the_reference_names_are_intact(file, name):
    survey, _ = read_survey(shared_file(f"cases/field/{file}.csv"))
    assert name in [member.name for member in survey.members]


@pytest.mark.parametrize("gap", [" ", "   "])
def test_columns_that_spaces_part(tmp_path, gap):
    lines = ("cement water strength", " 300 180 31.5", "310 175 33.0 ")
    (path := tmp_path / "t.txt").write_text("\n".join(lines).replace(" ", gap))
    assert dataset_of(path).values("strength").tolist() == [31.5, 33]


@pytest.mark.parametrize(
    "start", ["<html><table>", '<?xml version="1.0"?>', "\ufeff <!DOCTYPE html>"]
)
def test_markup_under_a_spreadsheets_name_is_named(tmp_path, start):
    (path := tmp_path / "t.xls").write_text(f"{start}<tr><td>300</td></tr>", encoding="utf-8")
    with pytest.raises(InputError, match="save it as xlsx"):
        read_table(path)


def test_hidden_rows_and_formulas_without_values_are_told_of(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["cement", "slag", "strength"])
        for row in range(1, 5):
            sheet.write_row(row, 0, [300 + row, f"=A{row + 1}*0.2", 30 + row])
        sheet.set_row(3, options={"hidden": True})
    dataset = dataset_of(path)
    said = " ".join(map(str, dataset.findings()))
    assert (
        "4 formulas were never calculated" in said
        and "hidden in the spreadsheet, from row 4" in said
    )
    assert not dataset.usable_rows().any()


def test_no_export_replaces_a_file_that_was_read_by_any_of_its_names(tmp_path, mixes_file):
    before = mixes_file.read_bytes()
    read_table(mixes_file)
    (tmp_path / "folder").mkdir()
    os.link(mixes_file, tmp_path / "link.csv")
    for name in ("mixes.csv", "folder/../mixes.csv", "link.csv"):
        with pytest.raises(InputError, match="another name"):
            write_table(tmp_path / name, ["a"], [["b"]])
    assert mixes_file.read_bytes() == before


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved(tmp_path, monkeypatch):
    refusals = [PermissionError(), PermissionError()]
    replace = Path.replace

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    write_bytes(tmp_path / "t.csv", b"saved")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"saved"]


def test_the_draft_of_a_killed_program_is_cleared_away(tmp_path):
    for name in ("one.csv", "two.csv"):
        python("-c", KILLED_WHILE_SAVING, tmp_path / name)
    (own := tmp_path / ".mine.part").touch()
    assert len(list(tmp_path.glob(".*.part"))) == 3
    write_bytes(tmp_path / "one.csv", b"saved")
    drafts = list(tmp_path.glob(".*.part"))
    assert len(drafts) == 2
    for draft in drafts:
        os.utime(draft, (0, 0))
    remove_drafts(tmp_path)
    assert list(tmp_path.glob(".*.part")) == [own]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("last", ["340,30", '"340",30', "340 , 30"])
def test_rows_far_down_are_read_alike_whether_or_not_they_are_bare(ending, last):
    lines = ["cement,strength", *["300,31"] * 40, "", "310", "320,32,9", last]
    table = pasted_table(ending.join(lines))
    assert table.rows[-3:] == [["310", ""], ["320", "32"], ["340", "30"]]
    assert (table.row_numbers[-1], list(table.overlong)) == (45, [41])
