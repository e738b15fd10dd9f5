"""A page of the Inspection tab that is worked out only while it is showing."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from concrete_desktop.reports.document import Table
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.cells_view import CellsView


class SurveyPage(QWidget):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self.open = survey
        survey.recalculated.connect(self._refresh_if_showing)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.open.leaving.emit()
        self.refresh()

    @Slot()
    def _refresh_if_showing(self) -> None:
        if self.isVisible():
            self.refresh()


def refill(view: CellsView, table: Table) -> None:
    """The cursor stays in its row."""
    line = max(view.currentIndex().row(), 0)
    view.fill(table.headers, table.rows)
    view.selectRow(min(line, len(table.rows) - 1))
