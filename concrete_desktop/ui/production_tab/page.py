"""A page that shows a ledger's review, and is worked out only while it is showing."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLayout, QStackedLayout

from concrete_desktop.messages import tr
from concrete_desktop.production.review import Review
from concrete_desktop.reports.document import Table
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.widgets.basic import STRETCH, boxed, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks
from concrete_desktop.ui.widgets.deferred_page import DeferredPage


class ReviewPage(DeferredPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger.leaving, ledger.reviewed, ledger.opened)
        self.open = ledger
        self._waiting = label(look="muted")
        self._layers = QStackedLayout(self)
        self._layers.addWidget(
            boxed(column(STRETCH, row(STRETCH, self._waiting, STRETCH), STRETCH))
        )

    def lay_out(self, layout: QLayout) -> None:
        self._layers.addWidget(boxed(layout, 8))

    def show_review(self, review: Review) -> None:
        raise NotImplementedError

    @Slot()
    def refresh(self) -> None:
        review = self.open.review
        self._layers.setCurrentIndex(review is not None)
        self._waiting.setText("" if self.open.problem else tr("Learning from the ledger…"))
        if review is not None:
            self.show_review(review)


class ResultsView(CellsView):
    """A table of a report."""

    def __init__(self) -> None:
        super().__init__(whole_rows=True)
        self.horizontalHeader().setStretchLastSection(False)

    def show_table(self, table: Table, marks: Marks | None = None, line: int = 0) -> None:
        self.fill(table.headers, table.rows, marks=marks, figures=table.figures)
        self.selectRow(min(max(line, 0), len(table.rows) - 1))
