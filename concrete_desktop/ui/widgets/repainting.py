"""Painting a window once for a change, and not once for each layout that the change reaches."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

_DEEPEST_LAYOUTS = 8


def lay_out_before_painting(window: QWidget) -> None:
    window.installEventFilter(_LayoutsFirst(window))


class _LayoutsFirst(QObject):
    """Each layout asks the one around it to follow, and Qt would paint between their turns."""

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            for _ in range(_DEEPEST_LAYOUTS):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return False
