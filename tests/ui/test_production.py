import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QPointF

from concrete_desktop.ui import theme
from tests.ledgers import results_text
from tests.plants import Plant
from tests.support import pdf_pages
from tests.ui.producer import FIRST, SHORT, dialog, open_example, open_ledger, settle, stored_rows
from tests.ui.user import Key, pixels_of

# Types its argument into the open ledger, says so, and waits with the window open.
TYPIST = """
import sys
from concrete_desktop.library.database import Database
from concrete_desktop.library.home import home_folder
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from tests.ui.user import QTest, User

app = application()
window = MainWindow(Database(home_folder()))
window.show()
QTest.qWaitForWindowActive(window)
while window.production.open.review is None:
    QTest.qWait(20)
user = User(window, None, None)
user.press("Alt+2", "Ctrl+N")
user.type(sys.argv[1])
print("typed", flush=True)
app.exec()
"""
RISKS, ALARMS, DUE = "At risk or under their grade", "Open alarms", "Sets to test today or overdue"


def test_from_a_ledger_through_todays_result_to_a_lots_pdf(user, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)
    assert tab.today.answer.figures[DUE] == "1"
    tab.today.due.setFocus()
    user.press(Key.Key_Return)
    user.type("27,5\n")
    user.press("Alt+4")
    user.wait()
    user.choose(tab.lots.period, "The whole ledger")
    user.wait()
    assert "FAILS" in tab.lots.card.answer.headline.text()
    user.pick_file(pdf := tmp_path / "lot.pdf")
    user.click("Save this lot's sheet…")
    user.wait()
    (page,) = pdf_pages(pdf)
    assert "The lot FAILS" in page and "Lowest result (P3) 27.5 28.5" in page


def test_an_alarm_of_one_mix_leads_to_that_mix_s_chart(user, tmp_path):
    plant = Plant(pours=1200, shift=-0.15, shifted_mixes="E")
    tab = open_ledger(user, tmp_path / "plant.csv", plant.text())
    assert tab.open.review.open_alarms[0].mix == "E"
    user.click("Show the chart")
    user.wait()
    assert tab.charts.mix.currentText() == "E"


def test_a_killed_entry_loses_at_most_the_cell_being_typed(user, tmp_path, home):
    open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.window.close()
    command = [sys.executable, "-c", TYPIST, "C35\t41.5\nC4"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as typist:
        assert typist.stdout.readline() == "typed\n"
        typist.kill()
    assert stored_rows(home)[4:] == [["P4", str(date.today()), "C35", 41.5]]


def test_closing_keeps_the_cell_being_typed_and_the_next_start_shows_today(launch, tmp_path):
    user = launch()
    open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.press("Alt+2", Key.Key_End)
    user.type("39")
    user = launch()
    tab = settle(user)
    assert tab.today.isVisible() and tab.open.review.pours.results[-1, 0] == 39


def test_today_leads_to_the_pours_curve_and_to_the_chart(user):
    tab = open_example(user)
    today = tab.today
    assert (today.answer.figures[RISKS], today.answer.figures[ALARMS]) == ("2", "1")
    card = today.risks.card
    assert "Works B" in today.warnings.text()
    assert card.answer.figures["Chance of reaching C35"] == "under 1 %"
    assert pixels_of(card.plot, theme.BLUE) > 200
    today.risks.setFocus()
    user.press(Key.Key_Down)
    user.wait()
    assert card.plot.page.heading == "P359"
    user.click("Show the chart")
    user.wait()
    view = tab.charts.view
    assert pixels_of(view.results, theme.BLUE) > 1000
    lowest = view.chart.values.argmin()
    point = QPointF(view.chart.days[lowest], view.chart.values[lowest])
    place = view.results.mapFromScene(view.results.getViewBox().mapViewToScene(point))
    assert view.results.words_at(place).startswith("P369, 2026-06-19")
    assert "CUSUM of the 7-day results. Scheme: Early results." in view.results.caption
    user.click(view.range_fold.button)
    first, last = view.span
    user.click("Zoom in")
    for plot in (view.sums, view.ranges.built):
        assert plot.viewRange()[0] == pytest.approx([(first + last) / 2, last])


def test_notes_baselines_and_closed_alarms_are_kept(launch):
    user = launch()
    open_example(user)
    user.press("Alt+5")
    user.wait()
    user.answer("Add a note…", "OK", "<b>New silo")
    user.wait()
    user.click("Close the alarm")
    user.wait()
    user = launch()
    tab = settle(user)
    assert tab.today.answer.figures[ALARMS] == "0"
    assert [note.words for note in tab.open.ledger.settings.notes] == ["<b>New silo"]
    user.press("Alt+5")
    user.wait()
    user.answer("New baseline…", "OK")
    user.wait()
    assert tab.charts.view.chart.values[-30:].mean() == pytest.approx(100, abs=3)


def test_a_changed_figure_is_shown_before_it_is_taken(user, tmp_path):
    tab = open_ledger(user, path := tmp_path / "plant.csv", SHORT)
    path.write_text(results_text("C30", [39, 30, 36, 35, ""], first=FIRST))
    user.click("Update from a file…")
    update = dialog(user)
    assert "“37” becomes “30”" in update.changes.item(1).text()
    assert tab.open.ledger.table.column(3) == [38, 37, 36, ""]
    update.changes.setCurrentRow(1)
    user.qtbot.keyClick(update.changes, Key.Key_Space)
    user.click(update.update_button)
    assert settle(user).open.ledger.table.column(3) == [39, 37, 36, 35, ""]
    user.press("Alt+2", "Ctrl+Z")
    assert tab.open.ledger.table.column(3) == [38, 37, 36, ""]
    user.press("Ctrl+Y")
    assert tab.open.ledger.table.column(3) == [39, 37, 36, 35, ""]


def test_an_empty_ledger_is_typed_into_and_a_slip_is_named(user, home):
    user.press("Ctrl+4")
    user.answer("Start an empty ledger…", "OK")
    tab = settle(user)
    user.type("A1\t\tM1\tC30\tNorth\t180\t25\t26\t2x\n")
    user.wait()
    assert "“2x” is not a number" in tab.ledger.findings.cells.rows[0][0]
    assert tab.ledger.grid.currentIndex().column() == 0
    assert stored_rows(home)[0][:9] == [
        "A1",
        str(date.today()),
        "M1",
        "C30",
        "North",
        180,
        25,
        26,
        "2x",
    ]
    for page in "1345672":
        user.press(f"Alt+{page}")
        user.wait()
    user.click("New pour")
    assert stored_rows(home)[1][:5] == ["A2", str(date.today()), "", "", "North"]


def test_settings_reach_the_lots_and_selected_rows_make_one(user, tmp_path):
    text = (
        results_text("", [33.0, 34.5, 35.5, 20.5]).replace("Grade", "Mix code").replace(",,", ",X,")
    )
    tab = open_ledger(user, tmp_path / "plant.csv", text)
    user.press("Alt+7")
    user.choose(tab.settings.standard, "EN 206")
    user.wait()
    user.fill(tab.settings.grades["X"], "30")
    user.press("Alt+2", Key.Key_Up, "Shift+Up", "Shift+Up")
    user.click("Judge as a lot")
    user.wait()
    assert tab.lots.card.answer.headline.text() == "The lot PASSES: it meets EN 206 for 30 MPa."


def test_the_forecasts_page_and_the_monthly_report(user, tmp_path):
    tab = open_example(user)
    user.press("Alt+3")
    user.wait()
    assert "The usual ratio rule" in tab.forecasts.record_words.text()
    user.click("Track record")
    plot = tab.forecasts.record_plot.built
    assert plot.is_square and "RMSE" in plot.caption
    user.press("Alt+6")
    assert tab.mixes.span.currentText() == "Since the change of 2026-05-18"
    user.pick_file(pdf := tmp_path / "month.pdf")
    user.click("Save the monthly report…")
    user.wait()
    assert "2026-06" in pdf_pages(pdf)[0]


def test_the_guides_entries_leave_the_example_in_its_own_month(user):
    tab = open_example(user)
    tab.today.due.setFocus()
    user.press(Key.Key_Return)
    user.type("29.1\t29.8\t28.7\n")
    user.press("Ctrl+N")
    user.type("2026-06-30\tM30\n")
    user.press("Alt+1")
    user.wait()
    assert (tab.today.answer.figures[RISKS], tab.today.answer.figures[DUE]) == ("2", "3")
    assert tab.open.review.outlooks[-1].chance > 0.5


def test_a_rule_is_confirmed_by_name(user, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.press("Alt+7")
    rule, tick = next(iter(tab.settings.rules.ticks.items()))
    user.click(tick)
    assert not tick.isChecked() and "name" in tab.settings.banner.text()
    user.fill(tab.settings.rules.checker, "Tester")
    user.click(tick)
    assert tab.open.confirmed == {rule.key}


def test_a_block_of_cells_is_copied_cleared_and_pasted(user, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.press("Alt+2", Key.Key_End, Key.Key_Up, "Shift+Up", "Ctrl+C", Key.Key_Delete)
    assert tab.open.ledger.table.column(3) == [38, "", "", ""]
    user.press(Key.Key_Down, "Ctrl+V")
    assert tab.open.ledger.table.column(3) == [38, "", 37, 36]
