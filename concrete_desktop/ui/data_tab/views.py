"""A dataset as a table, statistics, plots and findings."""

import numpy as np
from PySide6.QtCore import QModelIndex, Slot
from PySide6.QtWidgets import QTabWidget

from concrete_desktop.data.basis import strength_title
from concrete_desktop.data.dataset import Dataset
from concrete_desktop.data.finding import Finding
from concrete_desktop.data.statistics import STATISTICS, histogram
from concrete_desktop.messages import tr
from concrete_desktop.ui.data_tab.edit_bar import EditBar
from concrete_desktop.ui.data_tab.overview import Overview
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Choice,
    boxed,
    button,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.workspace import Workspace


class DatasetViews(QTabWidget):
    def __init__(self, workspace: Workspace, editor: EditBar) -> None:
        super().__init__()
        self._dataset: Dataset | None = None
        self._findings: list[Finding] = []
        self.table, self.statistics = editor.table, CellsView()
        self.findings = CellsView(whole_rows=True)
        self.findings.horizontalHeader().setMaximumSectionSize(2000)
        self.histogram, self.scatter = Plot(), Plot()
        self.quantity = Choice(letters=28)
        plots = column(
            row(
                *(caption(tr("Quantity:"), self.quantity), self.quantity, STRETCH),
                button(tr("Save histogram…"), self.histogram.save),
                button(tr("Save strength plot…"), self.scatter.save),
            ),
            (row(self.histogram, self.scatter), 1),
        )
        self.addTab(editor, tr("Table"))
        scope = label(tr("Of every readable value, except in the rows that you excluded."), "muted")
        save = button(
            tr("Save table…"), lambda: self.statistics.save(tr("Statistics"), workspace.source)
        )
        self.addTab(
            boxed(column((self.statistics, 1), row(scope, STRETCH, save)), 6), tr("Statistics")
        )
        self.addTab(boxed(plots, 6), tr("Plots"))
        self.addTab(self.findings, "")
        self.quantity.activated.connect(self._draw)
        self.currentChanged.connect(self._draw)
        self.findings.activated.connect(self._go_to_finding)
        self.findings.clicked.connect(self._go_to_finding)

    def show_overview(self, overview: Overview) -> None:
        dataset = self._dataset = overview.dataset
        self._findings = overview.findings
        self.table.show_marks(overview.marks)
        titles = {name: series.quantity.title_with_unit for name, series in dataset.series.items()}
        self.statistics.fill(list(titles.values()), overview.statistics, list(map(tr, STATISTICS)))
        headers = [tr("Row"), tr("Column"), tr("Effect"), tr("Finding")]
        self.findings.fill(headers, overview.finding_rows)
        self.setTabText(self.indexOf(self.findings), tr("Findings ({n:,})", n=len(self._findings)))
        self.quantity.set_options(titles.items(), self.quantity.currentData())
        self._draw()

    @Slot(QModelIndex)
    def _go_to_finding(self, index: QModelIndex) -> None:
        if cell := self._findings[index.row()].cell:
            self.setCurrentIndex(0)
            self.table.setCurrentIndex(self.table.cells.index(cell[0], cell[1] or 0))
            self.table.setFocus()

    @Slot()
    def _draw(self) -> None:
        if not self.histogram.isVisibleTo(self):
            return
        dataset = self._dataset
        if dataset is None or (series := dataset.series.get(self.quantity.currentData())) is None:
            self.histogram.start(tr("Match a column to see it here"), "", "")
            self.scatter.start("", "", "")
            return
        title = series.quantity.title_with_unit
        self.histogram.start(tr("Histogram"), title, tr("Rows"))
        if len(known := dataset.known(self.quantity.currentData())):
            self.histogram.bars(*histogram(known))
        self.scatter.start(
            tr("Strength against this quantity"), title, strength_title(dataset.basis)
        )
        if strength := dataset.series.get("strength"):
            both = ~np.isnan(series.values + strength.values)
            self.scatter.points(series.values[both], strength.values[both])
