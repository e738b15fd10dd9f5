import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from concrete_desktop import bundled
from concrete_desktop.messages import InputError, msg
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.ui import theme
from tests.ui.looking import in_si_units, scrolling_sideways, words_showing
from tests.ui.matching import match, pick
from tests.ui.user import Key, pixels_of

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
    user.press(Key.Key_Up, Key.Key_Up)  # Enter has moved down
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
    user.wait()
    preview = user.window.findChild(QDialog)
    assert "not found: Member" in preview.remarks.text() and not preview.read_button.isEnabled()
    preview.source.matches.apply([Match(0, "member")])
    user.wait()
    user.click("Read the file")
    user.wait()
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


def test_the_tab_leads_with_its_figures_and_the_strengths_are_in_sight(user):
    user.window.resize(1366, 700)
    user.open_table(bundled.YEH_TABLE)
    data = user.window.data
    assert data.summary.answer.figures["Usable tests"] == "1,030"
    assert sum("repeats row" in text for text in data.summary.warnings.texts) == 1
    assert data.views.table.width() > 0.95 * data.width()
    assert scrolling_sideways(user.window) == []


def test_like_findings_are_one_item_that_leads_to_each_cell_in_turn(user, tmp_path):
    text = "cement,slag,strength\n300,,30\n310,50,31\n320,,32\n330,60,lost\n"
    (path := tmp_path / "t.csv").write_text(text)
    user.open_table(path)
    summary = user.window.data.summary
    assert summary.answer.figures["Tests left out"] == "3"
    assert summary.answer.figures["Mixes"] == "1"
    assert any(each.endswith("Likewise row 4.") for each in summary.warnings.texts)
    item = next(n for n, each in enumerate(summary.warnings.texts) if "blank" in each)
    links = [each for each in summary.findChildren(QPushButton) if each.text() == "Show"]
    places = []
    for _ in range(3):
        user.click(links[item])
        cell = user.window.data.views.table.currentIndex()
        places.append((cell.row(), cell.column()))
    assert places == [(0, 1), (2, 1), (0, 1)]


def test_a_column_is_matched_from_the_keyboard(user, tmp_path):
    data = opened(user, tmp_path / "t.csv", "OPC,slag,result,age\n300,50,30,2\n")
    table = data.views.table
    table.setCurrentIndex(table.cells.index(0, 3))
    table.setFocus()
    user.press("Alt+Down")
    pick(table.horizontalHeader().menu, "weeks")
    user.wake()
    user.wait()
    assert user.window.workspace.dataset.values("age")[0] == 14
    menu = data.source.columns_button.menu()
    menu.popup(user.window.pos())
    assert menu.actions()[3].text() == "age: Age (weeks)"
    menu.setActiveAction(menu.actions()[1])
    pick(QApplication.activePopupWidget(), "Not used")
    user.wait()
    assert user.window.workspace.dataset.inputs == ["cement", "age"]
    assert data.source.columns_button.text() == "Col&umns used: 3 of 4"


def test_the_header_tells_a_doubtful_column_until_it_is_settled(user, tmp_path):
    (path := tmp_path / "t.csv").write_text("cement,strength\n240,4570\n250,4800\n")
    user.open_table(path)
    table = user.window.data.views.table
    assert pixels_of(table.horizontalHeader(), theme.now.warning_text) > 0
    match(user, table, 1, "psi")
    user.wait()
    assert pixels_of(table.horizontalHeader(), theme.now.warning_text) == 0
    assert usable(user) == pytest.approx([31.509, 33.095], abs=0.001)


def test_dragging_a_columns_edge_opens_no_menu(user, tmp_path):
    header = opened(user, tmp_path / "t.csv").views.table.horizontalHeader()
    width = header.sectionSize(0)
    left = Qt.MouseButton.LeftButton
    QTest.mousePress(header.viewport(), left, pos=QPoint(width - 1, 9))
    QTest.mouseMove(header.viewport(), QPoint(width + 29, 9))
    QTest.mouseRelease(header.viewport(), left, pos=QPoint(width + 29, 9))
    assert header.sectionSize(0) == width + 30 and not header.menu.isVisible()


def test_statistics_and_plots_are_in_us_units_and_the_table_in_its_own(user, us_units, tmp_path):
    text = "cement,Temperature (°C),Strength (MPa)\n300,10,30\n320,20,40\n340,30,50\n"
    (path := tmp_path / "t.csv").write_text(text, encoding="utf-8")
    user.open_table(path)
    views = user.window.data.views
    assert views.table.cells.rows[0] == ["300", "10", "30"]
    cells = views.statistics.cells
    rows = dict(zip(map(str, cells.row_names), cells.rows, strict=True))
    mean, deviation = (cells.headers.index(each) for each in ("Mean", "Std. deviation"))
    temperature = rows["Concrete temperature (°F)"]
    assert (temperature[mean], temperature[deviation]) == ("68", "18")
    assert (rows["Strength (psi)"][mean], rows["Cement (lb/yd³)"][mean]) == ("5802", "539.4")
    for page in (1, 2):
        views.setCurrentIndex(page)
        assert in_si_units(words_showing(user.window)) == []
    (points,) = views.plots.page.scatter.getPlotItem().listDataItems()
    assert points.getData()[1] == pytest.approx([4351.1, 5801.5, 7251.9], abs=0.1)


def test_a_composed_first_digit_reaches_the_cell(user, tmp_path):
    """As from an input method that shows what it composes before it commits it."""
    table = opened(user, tmp_path / "t.csv").views.table
    table.setCurrentIndex(table.cells.index(0, 2))
    table.setFocus()
    QApplication.sendEvent(table, QInputMethodEvent("4", []))
    committed = QInputMethodEvent()
    committed.setCommitString("4")
    QApplication.sendEvent(QApplication.focusWidget(), committed)
    user.type("5\n")
    assert usable(user)[0] == 45


def test_the_models_pass_qts_tester_through_their_edits(user, tmp_path, qtmodeltester):
    views = opened(user, tmp_path / "March.csv").views
    cells = views.table.cells
    for model in (views.statistics.cells, views.findings.cells, cells):
        qtmodeltester.check(model)
    changed = []
    cells.dataChanged.connect(lambda *_: changed.append(True))
    cells.setData(cells.index(1, 2), "31")
    user.click("Add a row")
    user.click("Exclude or include")
    user.press("Ctrl+Z", "Ctrl+Z")
    (more := tmp_path / "April.csv").write_text("OPC,slag,age,fly ash\n400,0,28,50\n410,0,7,50\n")
    user.pick_file(more)
    user.click(("Append", "Rows from a file…"))
    user.wait()
    qtmodeltester.check(cells)
    assert changed and (cells.rowCount(), cells.columnCount()) == (5, 5)


def test_quick_edits_leave_the_last_one_in_the_library(user, tmp_path):
    data = opened(user, tmp_path / "March.csv")
    cells = data.views.table.cells
    for strength in range(31, 41):
        cells.setData(cells.index(0, 2), str(strength))
    user.wait()
    (key,) = user.window.workspace.tables.names()
    user.open_table(bundled.INVENTED_CORES)
    data.open_kept(key)
    assert usable(user)[0] == 40
