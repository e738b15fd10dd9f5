"""Working the window by keys and clicks alone."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from concrete_desktop import bundled
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.preferences import LANGUAGE, THEME, UNITS, Preferences
from concrete_desktop.ui.theme import LIGHT

Key = Qt.Key


def pixels_of(widget, colour):
    return pixels_in(widget.grab().toImage(), colour)


def pixels_in(image, colour):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)
    return int((np.abs(pixels - QColor(colour).getRgb()).max(axis=1) < 30).sum())


class User:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self._monkeypatch = window, qtbot, monkeypatch

    @property
    def own_models(self):
        return [each.model for each in self.window.workspace.models.values() if each.added]

    def press(self, *keys):
        """Each key goes to whatever has the focus, as a keyboard's does."""
        for key in keys:
            popup = QApplication.activePopupWidget()
            target = (popup.focusWidget() or popup) if popup else QApplication.focusWidget()
            if isinstance(key, str) and len(key) > 1:
                QTest.keySequence(target, QKeySequence(key))
            else:
                QTest.keyClick(target, key)

    def type(self, text):
        self.press(*(Key.Key_Return if letter == "\n" else letter for letter in text))

    def click(self, target):
        """A widget, the words on a visible button, or those and an item of its menu."""
        QApplication.processEvents()
        if isinstance(target, tuple):
            menu = self._button(target[0]).menu()
            menu.popup(self.window.pos())
            (item,) = (each for each in menu.actions() if each.text() == target[1])
            QTest.mouseClick(
                menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(item).center()
            )
            self.wake()
            return
        if isinstance(target, str):
            target = self._button(target)
        assert target.isVisible() and target.isEnabled()
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=_grip(target))

    def _button(self, words):
        buttons = (each for each in self.window.findChildren(QPushButton) if each.isVisible())
        (found,) = (each for each in buttons if each.text().replace("&", "") == words)
        return found

    def fill(self, field, text):
        self.click(field)
        self.press("Ctrl+A", Key.Key_Delete)
        self.type(text)

    def choose(self, choice, words):
        assert choice.isVisible()
        choice.setFocus()
        wanted = choice.findText(words)
        assert wanted >= 0
        self.press(Key.Key_Space, Key.Key_Home, *[Key.Key_Down] * wanted, Key.Key_Return)
        assert choice.currentText() == words
        self.wake()

    def go_to(self, tab):
        tabs = self.window.tabs
        place = tabs.tabBar().tabRect(tabs.index_of(tab)).center()
        QTest.mouseClick(tabs.tabBar(), Qt.MouseButton.LeftButton, pos=place)

    def pick_file(self, path):
        """The system's file dialog is the one thing that is not driven."""
        for name in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))

    def answer(self, trigger, button, text=None):
        """Click, press or call `trigger`, then `button` in the dialog that it opens."""

        def respond():
            if (dialog := QApplication.activeModalWidget()) is None:
                return
            timer.stop()
            try:
                for letter in text or "":
                    QTest.keyClick(dialog.focusWidget(), letter)
                (found,) = (b for b in dialog.findChildren(QPushButton) if button in b.text())
                QTest.mouseClick(found, Qt.MouseButton.LeftButton)
                assert not dialog.isVisible()
            finally:
                dialog.close()  # or a failing test would wait for ever

        timer = QTimer(interval=10, timeout=respond)
        timer.start()
        if callable(trigger):
            trigger()
        else:
            (self.press if str(trigger).startswith("Ctrl+") else self.click)(trigger)
        assert not timer.isActive(), "no dialog opened"
        self.wake()

    def wake(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def wait(self):
        runners = partial(self.window.findChildren, JobRunner)

        def is_done():
            is_built = self.window.tabs.currentWidget().built is not None
            return is_built and not any(each.busy for each in runners())

        self.qtbot.waitUntil(is_done, timeout=120_000)

    def open_table(self, path):
        self.pick_file(path)
        self.click("Open a table…")
        self.wait()

    def train_on(self, path):
        self.go_to(self.window.data)
        self.open_table(path)
        self.click("Next: train")
        self.click("Train")
        self.wait()


def _grip(widget):
    """Near the left edge, where a check box takes clicks too."""
    point = widget.rect().center()
    point.setX(10)
    return point


def add_model(workspace, model):
    workspace.list_model(workspace.model_store.add(model))


def chosen(home, language=bundled.ENGLISH, theme=LIGHT, units=""):
    home.mkdir(exist_ok=True)
    preferences = Preferences(home)
    for name, value in {LANGUAGE: language, THEME: theme, UNITS: units}.items():
        preferences.set(name, value)
    return preferences


def try_example(user, name):
    tab = user.window.show_tab(getattr(user.window, name))
    tab.open_example()
    user.wait()
    return tab
