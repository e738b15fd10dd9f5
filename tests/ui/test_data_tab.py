import pytest
from PySide6.QtWidgets import QApplication, QDialog

from concrete_desktop import bundled
from concrete_desktop.messages import InputError, msg
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.tables.layout.find_table import read_table
from tests.ui.matching import match
from tests.ui.user import Key

TEXT = "OPC,slag,result,age\n300,50,30,28\n320,,310,28\n340,60,35,28\n"


def usable(user):
    QApplication.processEvents()
    user.wait()
    dataset = user.window.workspace.dataset
    return dataset.values("strength")[dataset.usable_rows()].tolist()


def opened(user, path, text=TEXT):
    path.write_text(text, encoding="utf-8")
    user.open_table(path)
    match(user, user.window.data.views.table, 2, "Strength")
    user.wait()
    return user.window.data


def test_mending_excluding_undoing_and_finding_it_all_after_a_restart(launch, tmp_path):
    user = launch()
    data = opened(user, path := tmp_path / "March.csv")
    user.click(data.source.blank_is_none)
    assert usable(user) == [30, 35]
    data.views.setCurrentWidget(data.views.findings)
    data.views.findings.setFocus()
    user.press(Key.Key_Return)
    user.type("31\n")
    assert usable(user) == [30, 31, 35] and "Kept in the library" in data.autosave.status.text()
    user.press(Key.Key_Up)
    user.click("Exclude or include")
    assert usable(user) == [31, 35]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert usable(user) == [30, 35]
    user.press("Ctrl+Y")
    user.click("Add a row")
    for text in ("360", "/", "38", "28"):
        user.type(f"{text}\n")
        QApplication.processEvents()
        user.press(Key.Key_Right)
    user = launch()  # at once, before the last change has been saved in the background
    user.click(("Kept tables", "March"))
    assert usable(user) == [30, 31, 35, 38] and path.read_text(encoding="utf-8") == TEXT


def test_choices_hold_for_the_same_headers_until_forgotten(launch, tmp_path):
    opened(launch(), tmp_path / "March.csv")
    user = launch()
    (april := tmp_path / "April.csv").write_text("OPC,slag,result,age\n400,0,44,28\n")
    user.open_table(april)
    assert usable(user) == [44] and user.window.data.source.recalled.isVisible()
    user.pick_file(tmp_path / "March.csv")
    user.click(("Append", "Rows from a file…"))
    assert usable(user) == [44, 30, 35]
    user.pick_file(clean := tmp_path / "clean.xlsx")
    user.click("Save the clean table…")
    user.wait()
    assert read_table(clean).rows[0] == [400, 0, 28, 44]
    user.open_table(april)
    user.click("Forget my saved choices")
    user.wait()
    assert "strength" not in user.window.workspace.dataset.record.numeric


def test_a_chosen_encoding_is_remembered(launch, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("水泥,強度\n300,30\n".encode("big5"))
    user = launch()
    user.open_table(path)
    user.choose(user.window.data.source.encoding, "cp1252")
    user.wait()
    chosen = user.window.workspace.dataset.table.headers
    user = launch()
    user.open_table(path)
    assert user.window.workspace.dataset.table.headers == chosen != ["水泥", "強度"]


def test_changes_that_could_not_be_saved_are_not_left_unasked(user, tmp_path, monkeypatch):
    def full(*_):
        raise InputError(msg("{why}", why="the disk is full"))

    data = opened(user, tmp_path / "March.csv")
    with monkeypatch.context() as patch:
        patch.setattr(user.window.workspace.tables, "save", full)
        user.click("Add a row")
        user.wait()
        assert data.autosave.status.text() == "NOT SAVED. the disk is full"
        user.answer("Ctrl+Q", "Cancel")
        assert user.window.isVisible()


def test_readings_with_an_unknown_header_are_settled_in_a_preview(user, tmp_path):
    text = bundled.INVENTED_READINGS.read_text(encoding="utf-8").replace("member", "Part", 1)
    (path := tmp_path / "site.csv").write_text(text, encoding="utf-8")
    user.go_to(user.window.inspection)
    user.window.inspection.open_readings(path)
    preview = user.window.findChild(QDialog)
    assert "not found: member" in preview.banner.text() and not preview.read_button.isEnabled()
    preview.source.matches.apply([Match(0, "member")])
    user.click("Read the file")
    assert len(user.window.inspection.open.survey.members) == 3


@pytest.mark.parametrize("header", ["strength", "Cylinder strength"])
def test_a_stated_specimens_factor_still_holds_after_an_edit(user, tmp_path, header):
    (path := tmp_path / "t.csv").write_text(f"cement,water,{header}\n300,180,30\n350,175,38\n")
    user.open_table(path)
    data = user.window.data
    user.choose(data.specimen.basis, "150 mm cylinder")
    user.wait()
    user.fill(data.specimen.fields["cylinder 150"], "1.2\n")
    user.wait()
    data.views.table.cells.setData(data.views.table.cells.index(0, 0), "310")
    user.wait()
    dataset = user.window.workspace.dataset
    assert (dataset.basis.key, dataset.values("strength")[0]) == ("cube 150", 36)
