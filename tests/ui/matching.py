"""Matching a table's columns in its header, as a user does."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def match(user, view, section, words):
    """Click a column's header, then the quantity or the unit in its menu."""
    QApplication.processEvents()
    header = view.horizontalHeader()
    middle = header.sectionViewportPosition(section) + header.sectionSize(section) // 2
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(middle, 10))
    pick(header.menu, words)
    view.window().activateWindow()
    user.qtbot.waitUntil(view.window().isActiveWindow)


def pick(menu, words):
    """By keys, from the open menu or one of its own menus."""
    assert menu.isVisible()
    (item,) = (each for each in menu.actions() if words in _words_under(each))
    menu.setActiveAction(item)
    if own := item.menu():
        pick(own, words)
    else:
        QTest.keyClick(menu, Qt.Key.Key_Return)


def _words_under(item):
    return [each.text() for each in item.menu().actions()] if item.menu() else [item.text()]
