"""Qt's fonts and painting for a report that is written with no window."""

import os
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_qt() -> QCoreApplication:
    # On Windows the offscreen platform has no fonts, and the usual one needs no screen.
    if sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    return QGuiApplication.instance() or QGuiApplication(sys.argv[:1])
