import os
import shutil

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from concrete_desktop import bundled
from concrete_desktop.library.database import Database
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.tables.files.disk import release_protected
from concrete_desktop.ui.only_window import OnlyWindow
from concrete_desktop.ui.widgets import dialogs
from tests.support import invented_mixes, invented_whole_mixes, python
from tests.ui.inspector import from_survey_menu

# The real start-up, which is closed while a cell is being typed.
QUIT_WHILE_TYPING = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from concrete_desktop.ui import app

class Typist(app.MainWindow):
    def show_fitted(self):
        super().show_fitted()
        self.workspace.dataset_changed.connect(lambda: QTimer.singleShot(0, self.type_and_quit))

    def type_and_quit(self):
        table = self.data.views.table
        table.setCurrentIndex(table.cells.index(0, 1))
        table.setFocus()
        table.edit(table.currentIndex())
        QTest.keyClicks(table.indexWidget(table.currentIndex()), "333")
        self.close()

app.MainWindow = Typist
sys.exit(app.run_window(Path(sys.argv[1])))
"""
ONE_PREDICTION = """
import sys
from PySide6.QtCore import QTimer
from concrete_desktop.ui import app

class Predicting(app.MainWindow):
    def show_fitted(self):
        super().show_fitted()
        self.prediction.single.typical_button.click()
        heavy = {"pandas", "scipy", "sklearn"} & {*sys.modules}
        print(self.prediction.single.estimate[-3:], heavy)
        QTimer.singleShot(0, self.close)

app.MainWindow = Predicting
sys.exit(app.run_window(None))
"""


def kept_tables(home):
    database = Database(home)
    store = TableStore(database)
    kept = [KeptTable.from_bytes(store.content(key), name) for key, name in store.names().items()]
    database.close()
    return kept


def begin_typing(user, text="333"):
    table = user.window.data.views.table
    table.setCurrentIndex(table.cells.index(0, 1))
    table.setFocus()
    user.type(text)
    assert table.indexWidget(table.currentIndex())


def test_quitting_while_typing_ends_cleanly_and_keeps_the_cell(home, mixes_file):
    done = python("-c", QUIT_WHILE_TYPING, mixes_file)
    assert done.returncode == 0, done.stderr
    assert kept_tables(home)[0].table.rows[0][1] == 333


@pytest.mark.parametrize(
    "leave",
    [
        lambda user: user.press("Ctrl+Q"),
        lambda user: user.window.reopen(),
        lambda user: user.window.open_file(bundled.YEH_TABLE),
        lambda user: user.window.save_pending(),
        lambda user: user.press("Ctrl+3"),
        lambda user: user.window.data.train_button.click(),
    ],
    ids=["quit", "reopen", "another file", "back up or log off", "another tab", "train"],
)
def test_a_cell_being_typed_survives_every_way_of_leaving(user, home, mixes_file, leave):
    user.open_table(mixes_file)
    begin_typing(user)
    leave(user)
    user.wait()
    assert kept_tables(home)[0].table.rows[0][1] == 333


def test_a_factor_being_typed_is_kept_on_quitting(user, home):
    user.open_table(bundled.INVENTED_RECYCLED)
    begin_typing(user)
    user.fill(user.window.data.specimen.fields["cube 100"], "0.9")
    user.window.close()
    assert kept_tables(home)[0].factors["cube 100"] == "0.9"


def test_an_input_methods_first_digit_is_not_lost(user, mixes_file):
    user.open_table(mixes_file)
    table = user.window.data.views.table
    table.setCurrentIndex(table.cells.index(0, 4))
    table.setFocus()
    for digit in "４５":
        event = QInputMethodEvent()
        event.setCommitString(digit)
        QApplication.sendEvent(QApplication.focusWidget(), event)
    table.end_entry()
    assert user.window.data.source.table.rows[0][4] == 45


def test_a_reopened_window_has_the_edited_table_and_the_trial_mixes(launch, home, tmp_path):
    user = launch()
    (path := tmp_path / "t.csv").write_text(invented_whole_mixes())
    user.open_table(path)
    begin_typing(user, "33")
    user.press("Ctrl+3")
    user.window.prediction.modes.setCurrentWidget(design := user.window.prediction.design)
    user.fill(design.form.fields["grade"], "C30")
    user.click("Design")
    user.wait()
    found = design.found
    assert found, design.banner.text()
    user.window.reopen()
    resume = user.window.resume_in
    user = launch()
    resume(user.window)
    user.wait()
    assert user.window.prediction.design.found.mixes == found.mixes
    assert user.window.prediction.design.mixes.table.isVisible()
    assert user.window.workspace.dataset.values("fly_ash")[0] == 33
    user.go_to(user.window.data)
    begin_typing(user, "44")
    user.window.close()
    assert [each.table.rows[0][1] for each in kept_tables(home)] == [44]


@pytest.mark.parametrize("restarts", [False, True])
def test_exported_readings_never_replace_the_file_that_they_came_from(launch, tmp_path, restarts):
    path = shutil.copy(bundled.INVENTED_READINGS, tmp_path / "readings.csv")
    user = launch()
    user.window.open_file(path)
    user.wait()
    user.wait()
    if restarts:
        release_protected()
        user = launch()
    user.pick_file(path)
    told = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dialogs, "tell", lambda _, words: told.append(str(words)))
        from_survey_menu(user, "Export readings…")
        user.wait()
    assert "another name" in told[0]
    assert path.read_bytes() == bundled.INVENTED_READINGS.read_bytes()


def test_a_later_choice_keeps_the_encoding(launch, tmp_path):
    text = "cement,water,lab,strength\n300,180,Ünal,30\n"
    (path := tmp_path / "t.csv").write_bytes(text.encode("cp1252"))
    user = launch()
    user.open_table(path)
    user.choose(user.window.data.source.encoding, "cp1252")
    user.wait()
    user.choose(user.window.data.source.mark, "Point (1.5)")
    user = launch()
    user.open_table(path)
    source = user.window.data.source
    assert (source.table.rows[0][2], source.encoding.currentText()) == ("Ünal", "cp1252")


def test_a_question_has_its_likely_answer_selected_and_is_asked_once(launch, tmp_path):
    text = invented_mixes().replace(",7,", ",168,").replace(",28,", ",672,").replace(",90,", ",24,")
    (path := tmp_path / "t.csv").write_text(text)
    user = launch()
    user.open_table(path)
    data = user.window.data
    assert "What is their unit?" in data.question.words.text() and not data.train_button.isEnabled()
    user.click("Confirm")
    user.wait()
    assert data.train_button.isEnabled() and not data.question.isVisible()
    user = launch()
    user.open_table(path)
    assert not user.window.data.question.isVisible()
    assert user.window.workspace.dataset.values("age").max() == 28
    (in_days := tmp_path / "other.csv").write_text(invented_mixes())
    user.open_table(in_days)
    assert "not likely in hours" in user.window.data.question.words.text()


def test_one_click_confirms_an_answer_while_a_cell_is_being_typed(user, tmp_path):
    (path := tmp_path / "t.csv").write_text(invented_mixes().replace("cement", "Kitt"))
    user.open_table(path)
    begin_typing(user)
    user.click("Confirm")
    user.wait()
    assert user.window.workspace.dataset.values("cement")[0] == 333


def test_a_file_dialog_opens_although_the_last_folder_is_out_of_reach(user, tmp_path, monkeypatch):
    forbidden = tmp_path / "forbidden"
    stat = os.stat

    def refusing(path, **options):
        if str(path) == str(forbidden):
            raise PermissionError
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refusing)
    user.window.setProperty("folder", str(forbidden))
    user.pick_file(tmp_path / "t.csv")
    assert dialogs.file_to_open(user.window, "", "") == tmp_path / "t.csv"


@pytest.mark.parametrize("content", [b"", b"\0" * 40])
def test_a_lock_that_a_power_cut_emptied_does_not_stop_the_program(qapp, home, content):
    home.mkdir()
    (home / "window.lock").write_bytes(content)
    first = OnlyWindow(home)
    assert first.claim() and not OnlyWindow(home).claim()
    first.release()


def test_the_window_and_one_prediction_load_no_heavy_library():
    assert python("-c", ONE_PREDICTION).stdout.strip() == "MPa set()"
