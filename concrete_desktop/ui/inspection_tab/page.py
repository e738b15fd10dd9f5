"""A page of the Inspection tab that is worked out only while it is showing."""

from concrete_desktop.reports.document import Table
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.deferred_page import DeferredPage


class SurveyPage(DeferredPage):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey.leaving, survey.recalculated)
        self.open = survey


def refill(view: CellsView, table: Table) -> None:
    """The cursor stays in its row."""
    line = max(view.currentIndex().row(), 0)
    view.fill(table.headers, table.rows)
    view.selectRow(min(line, len(table.rows) - 1))
