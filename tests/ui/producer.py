"""What a lab manager does in the Production tab, for the tests that begin there."""

from contextlib import closing
from datetime import date, timedelta

from PySide6.QtWidgets import QApplication

from concrete_desktop.library.database import Database
from concrete_desktop.library.ledger_store import LedgerStore
from tests.ledgers import results_text

FIRST = date.today() - timedelta(31)
SHORT = results_text("C30", [38, 37, 36, ""], first=FIRST)


def dialog(user):
    user.wait()
    user.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    user.wait()
    return QApplication.activeModalWidget()


def settle(user):
    user.wake()
    user.wait()
    return user.window.production


def open_ledger(user, path, text):
    path.write_text(text, encoding="utf-8")
    user.press("Ctrl+4")
    user.pick_file(path)
    user.click("Open a ledger…")
    user.click(dialog(user).keep_button)
    return settle(user)


def open_example(user):
    user.press("Ctrl+4")
    user.click("Open an invented example")
    return settle(user)


def stored_rows(home):
    with closing(Database(home)) as database:
        store = LedgerStore(database)
        return store.load(next(iter(store.names()))).unpacked().table.rows
