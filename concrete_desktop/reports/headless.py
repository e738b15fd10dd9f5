"""Qt's fonts and painting for a report that is written with no window."""

import os
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


def need_no_screen() -> None:
    # On Windows the offscreen platform has no fonts, and the usual one needs no screen.
    if sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@cache
def start_qt() -> QCoreApplication:
    need_no_screen()
    return QGuiApplication.instance() or QGuiApplication(sys.argv[:1])
