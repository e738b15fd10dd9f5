"""A dataset as a table, statistics, plots and every finding."""

from functools import partial

from PySide6.QtCore import QModelIndex, QSize, Slot
from PySide6.QtWidgets import QTabBar, QTabWidget, QWidget

from concrete_desktop.datasets.statistics import STATISTICS
from concrete_desktop.messages import tr
from concrete_desktop.tables.finding import Finding
from concrete_desktop.ui import theme
from concrete_desktop.ui.data_tab.edit_bar import EditBar
from concrete_desktop.ui.data_tab.overview import DatasetOverview
from concrete_desktop.ui.widgets.basic import STRETCH, boxed, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.workspace import Workspace


class _TabsBeside(QTabBar):
    """As tall as the buttons in the corner, which a lower bar would clip."""

    def __init__(self, corner: QWidget) -> None:
        super().__init__()
        self._corner = corner

    def tabSizeHint(self, index: int) -> QSize:
        least = QSize(0, self._corner.sizeHint().height() + theme.TIGHT)
        return super().tabSizeHint(index).expandedTo(least)


class DatasetViews(QTabWidget):
    def __init__(self, workspace: Workspace, editor: EditBar, source: TableSource) -> None:
        super().__init__()
        self.setTabBar(_TabsBeside(editor))
        self._editor = editor
        self._findings: list[Finding] = []
        self.table = editor.table
        self.statistics = CellsView()
        # A column holds figures of all sizes, which need room to line up.
        room = self.fontMetrics().horizontalAdvance("0000.0000")
        self.statistics.horizontalHeader().setMinimumSectionSize(room)
        self.findings = CellsView(whole_rows=True)
        self.plots = Lazy(partial(_plots, workspace))
        scope = label(tr("Of every readable value, except in the rows that you excluded."), "muted")
        save = button(tr("Save table…"), lambda: self.statistics.save(tr("Statistics")))
        pages = {
            tr("Table"): column((self.table, 1), editor.report, source),
            tr("Statistics"): column((self.statistics, 1), row(scope, STRETCH, save)),
        }
        for title, layout in pages.items():
            self.addTab(boxed(layout), title)
        self.addTab(self.plots, tr("Plots"))
        self.addTab(self.findings, "")
        self.setCornerWidget(editor)
        self.currentChanged.connect(self._offer_editing)
        self.findings.activated.connect(self._go_to_listed)
        self.findings.clicked.connect(self._go_to_listed)

    def show_overview(self, overview: DatasetOverview) -> None:
        self._findings = overview.findings
        self.table.show_marks(overview.marks)
        titles = [quantity.shown_title for quantity in overview.dataset.record.numeric.values()]
        self.statistics.fill(list(map(tr, STATISTICS)), overview.statistics, titles)
        headers = [tr("Row"), tr("Column"), tr("Effect"), tr("Finding")]
        self.findings.fill(headers, overview.finding_rows)
        self.setTabText(self.indexOf(self.findings), tr("Findings ({n:,})", n=len(self._findings)))

    @Slot(object)
    def go_to(self, finding: Finding) -> None:
        """Its cell, or the top of its column."""
        headers = self.table.cells.headers
        if finding.cell:
            line, index = finding.cell
        elif finding.column in headers:
            line = 0
            index = headers.index(finding.column)
        else:
            return
        self.setCurrentIndex(0)
        self.table.setCurrentIndex(self.table.cells.index(line, index or 0))
        self.table.setFocus()

    @Slot(QModelIndex)
    def _go_to_listed(self, index: QModelIndex) -> None:
        self.go_to(self._findings[index.row()])

    @Slot(int)
    def _offer_editing(self, place: int) -> None:
        self._editor.setEnabled(place == 0)


def _plots(workspace: Workspace) -> QWidget:
    from concrete_desktop.ui.data_tab.plots import DataPlots  # which loads pyqtgraph

    return DataPlots(workspace)
