import threading

import pytest
from PySide6.QtWidgets import QApplication, QTableView

from concrete_desktop.library.ledger_store import LedgerStore
from concrete_desktop.messages import InputError, msg
from concrete_desktop.production.keeping.editing import with_column
from concrete_desktop.production.keeping.ledger import Edit
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.ui.production_tab import lots_page
from tests.ledgers import results_text
from tests.ui.looking import in_si_units, words_showing
from tests.ui.matching import match
from tests.ui.producer import SHORT, dialog, open_example, open_ledger, settle, stored_rows
from tests.ui.user import Key


def test_every_page_in_us_units_with_sound_table_models(user, us_units, qtmodeltester):
    tab = open_example(user)
    for number in "134567":
        user.press(f"Alt+{number}")
        user.wait()
        assert in_si_units(words_showing(tab)) == []
        for view in tab.findChildren(QTableView):
            if view.isVisible():
                qtmodeltester.check(view.model())
    user.press("Alt+4")
    user.wait()
    tab.lots.table.selectRow(6)
    assert tab.lots.card.working.cells.rows[0][2] == "40.25 MPa (5,840 psi)"
    assert in_si_units(words_showing(tab)) == []
    assert tab.open.ledger.table.rows[0][6] == 34.4


def test_the_ledgers_model_is_sound_through_typing_undoing_and_redoing(
    user, tmp_path, home, qtmodeltester
):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.press("Alt+2")
    page = tab.ledger
    assert not (page.undo_button.isEnabled() or page.redo_button.isEnabled())
    for step, expected in (
        (lambda: user.press("Ctrl+N"), ""),
        (lambda: user.type("C30\t4x\n"), "4x"),
        (lambda: user.press("Ctrl+Z"), ""),
        (lambda: user.press("Ctrl+Y"), "4x"),
    ):
        step()
        user.wait()
        assert stored_rows(home)[4][3] == expected
        for view in (page.grid, page.findings):
            qtmodeltester.check(view.model())
    assert page.answer.headline.text() == "Cells that cannot be used: 1."
    user.press("Ctrl+Z")
    user.type("C35\n")
    assert not page.redo_button.isEnabled()


def test_like_faults_are_one_line_that_leads_to_the_first(user, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", results_text("C30", [38, "3o", 36, "4o", 37]))
    user.press("Alt+2")
    assert len(tab.ledger.findings.cells.rows) == 1
    tab.ledger.findings.setFocus()
    user.press(Key.Key_Down, Key.Key_Return)
    place = tab.ledger.grid.currentIndex()
    assert (place.row(), place.column()) == (1, 3)


def test_only_the_page_that_shows_is_built(user, tmp_path):
    pages = open_ledger(user, tmp_path / "plant.csv", SHORT).pages
    assert [bool(pages.widget(n).built) for n in range(pages.count())] == [True] + [False] * 7


def test_a_least_sigma_in_psi_reads_back_as_typed(user, us_units, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.press("Alt+7")
    assert not tab.settings.least_sigma.isVisible()
    user.choose(tab.settings.standard, "EN 206")
    user.fill(tab.settings.least_sigma, "435")
    user.press("Alt+1", "Alt+7")
    assert tab.settings.least_sigma.text() == "435"
    assert tab.open.settings.least_sigma == pytest.approx(2.99922, abs=1e-5)
    stored = tab.open.settings
    use_units(UnitSystem.SI)
    user.press("Alt+1", "Alt+7", "Alt+1")
    assert tab.open.settings == stored


def test_a_column_is_matched_in_the_header_of_a_new_ledger(user, tmp_path):
    (path := tmp_path / "plant.csv").write_text(SHORT.replace("Grade", "Xq"))
    user.press("Ctrl+4")
    user.pick_file(path)
    user.click("Open a ledger…")
    asking = dialog(user)
    match(user, asking.cells, 2, "Design grade")
    user.wait()
    assert asking.answer.headline.text().startswith("Pours: 4, cast from")
    user.click(asking.keep_button)
    assert settle(user).open.review.pours.grade_of(0) == "C30"


def test_a_cell_typed_while_the_table_is_being_saved_is_kept(user, tmp_path, home, monkeypatch):
    ledger = open_ledger(user, tmp_path / "plant.csv", SHORT).open
    has_begun = threading.Event()
    replace_table = LedgerStore.replace_table
    threads = []

    def slowly(*arguments):
        threads.append(threading.current_thread())
        has_begun.set()
        threading.Event().wait(0.2)
        replace_table(*arguments)

    monkeypatch.setattr(LedgerStore, "replace_table", slowly)
    ledger.replace_table(with_column(ledger.ledger, "7-day strength"))
    user.qtbot.waitUntil(has_begun.is_set)
    ledger.edit([Edit(0, 4, "27")])
    user.wait()
    assert stored_rows(home)[0][3:] == [38, 27]
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


def test_a_table_that_cannot_be_saved_is_taken_back(user, tmp_path, monkeypatch):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)

    def refuse(*_):
        raise InputError(msg("{reason}", reason="the disk is full"))

    monkeypatch.setattr(LedgerStore, "replace_table", refuse)
    tab.open.replace_table(with_column(tab.open.ledger, "7-day strength"))
    user.wait()
    assert tab.banner.text() == "the disk is full"
    assert len(tab.open.ledger.columns) == 4 and not tab.open.can_undo


def test_a_file_opened_at_the_start_updates_the_kept_ledger(launch, tmp_path):
    open_ledger(launch(), path := tmp_path / "plant.csv", SHORT)
    path.write_text(f"{SHORT}35")
    user = launch()
    user.window.production.open_file(path)
    assert dialog(user).answer.figures["Cells newly filled"] == "1"
    QApplication.activeModalWidget().reject()


def test_many_typed_cells_are_folded_into_the_table_on_opening(launch, tmp_path, home):
    user = launch()
    ledger = open_ledger(user, tmp_path / "plant.csv", SHORT).open
    ledger.edit([Edit(3, 3, f"{20 + n / 10:g}") for n in range(201)])
    ledger = settle(launch()).open
    assert ledger.store.load(ledger.key).edits == [] and stored_rows(home)[3][3] == 40


def test_lots_that_cannot_be_judged_again_leave_the_screen(user, tmp_path, monkeypatch):
    tab = open_ledger(user, tmp_path / "plant.csv", SHORT)
    user.press("Alt+4")
    user.wait()
    assert tab.lots.lots

    def refuse(*_, **__):
        raise InputError(msg("No pour was cast in this period."))

    monkeypatch.setattr(lots_page, "judge_lots", refuse)
    tab.open.set(age=56)
    user.wait()
    assert not tab.lots.table.cells.rows and not tab.lots.answer.figures
    assert not tab.lots.sheet_button.isEnabled()
