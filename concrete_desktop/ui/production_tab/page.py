"""A page that shows a ledger's review, and is worked out only while it is showing."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedLayout

from concrete_desktop.messages import tr
from concrete_desktop.production.review import Review
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.widgets.answer import KeyFigure
from concrete_desktop.ui.widgets.basic import boxed, label
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks
from concrete_desktop.ui.widgets.deferred_page import DeferredPage

PAGE_MARGINS = (0, theme.WIDE, 0, 0)

_ROWS_OF_A_HEADER = 4  # with the heading over it
_MOST_ROWS = 10


class ReviewPage(DeferredPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger.leaving, ledger.reviewed, ledger.opened)
        self.open = ledger
        self._waiting = label(look="muted")
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layers = QStackedLayout(self)
        self._layers.addWidget(self._waiting)

    def lay_out(self, layout: QLayout) -> None:
        self._layers.addWidget(boxed(layout))
        layout.setContentsMargins(*PAGE_MARGINS)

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

    def show_table(self, table: ReportTable, marks: Marks | None = None, line: int = 0) -> None:
        self.fill(table.headers, table.rows, marks=marks, figures=table.figures)
        self._spread_columns()
        self.selectRow(min(max(line, 0), len(table.rows) - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread_columns()

    def _spread_columns(self) -> None:
        """They share the width that they do not need."""
        header = self.horizontalHeader()
        spare = self.viewport().width() - header.length()
        for column in range(header.count() if spare > 0 else 0):
            share = (spare + column) // header.count()
            header.resizeSection(column, header.sectionSize(column) + share)


def height_share(rows: int) -> int:
    """A stretch factor, by which tables share a page's height."""
    return _ROWS_OF_A_HEADER + min(rows, _MOST_ROWS)


def counted(count: int | None, caption: str, tone: str = "") -> KeyFigure:
    """None cannot be told. Only a count over 0 takes the tone."""
    return KeyFigure("–" if count is None else f"{count:,}", caption, tone if count else "")
