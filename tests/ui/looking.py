"""What a user sees on the pages that are showing."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTableView,
    QTextEdit,
    QWidget,
)

from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.warning_list import WarningList

_SI_UNIT = re.compile(r"(?<![A-Za-z])(MPa|kg|km/s|mm|kN|°C|m³)(?![A-Za-z])")
# A formula's own result has the user's unit beside it, and a specimen keeps its name.
_RIGHTLY_IN_SI = re.compile(
    r"(MPa|kg/m³|km/s|mm|kN)\s?[(（][^)）]*(psi|lb|ft|in)|\d+ mm (cube|cylinder|prism|core)"
)


def words_showing(window):
    QApplication.processEvents()
    for widget in window.findChildren(QWidget):
        if widget.isVisible():
            yield from filter(None, _words_of(widget))


def _words_of(widget):
    if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
        return [widget.text()]
    if isinstance(widget, WarningList):
        return widget.texts
    if isinstance(widget, QComboBox):
        return [widget.currentText()]
    if isinstance(widget, QPlainTextEdit | QTextEdit):
        return widget.toPlainText().splitlines()
    if isinstance(widget, Plot):
        axes = map(widget.getPlotItem().getAxis, ("left", "bottom"))
        return [widget.heading, widget.caption, *(axis.labelText for axis in axes)]
    if isinstance(widget, QTableView):
        model = widget.model()
        rows = range(min(model.rowCount(), 50))
        columns = [n for n in range(model.columnCount()) if not widget.isColumnHidden(n)]
        return [
            *(model.headerData(n, Qt.Orientation.Horizontal, 0) for n in columns),
            *(model.headerData(n, Qt.Orientation.Vertical, 0) for n in rows),
            *(model.index(row, column).data() for row in rows for column in columns),
        ]
    return []


def in_si_units(texts):
    """The texts that a user of US customary units should not meet."""
    return [text for text in texts if _SI_UNIT.search(_RIGHTLY_IN_SI.sub("", str(text)))]


def scrolling_sideways(window):
    QApplication.processEvents()
    QApplication.sendPostedEvents()  # on Windows, a bar that is no longer needed is hidden only now
    areas = (each for each in window.findChildren(QAbstractScrollArea) if each.isVisible())
    return [each for each in areas if each.horizontalScrollBar().isVisible()]
