"""A quantity's histogram, and strength against it."""

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.statistics import histogram
from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.specimen import UNSTATED, Specimen
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, caption, column, row
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.workspace import Workspace

_STRENGTH = QUANTITIES["strength"]


class DataPlots(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.histogram = Plot()
        self.scatter = Plot()
        self.quantity = Choice(letters=28)
        bar = row(
            caption(tr("Quantity:"), self.quantity),
            self.quantity,
            STRETCH,
            button(tr("Save histogram…"), self.histogram.save),
            button(tr("Save strength plot…"), self.scatter.save),
        )
        plots = column(bar, (row(self.histogram, self.scatter), 1))
        plots.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(plots)
        self.quantity.activated.connect(self._draw)
        workspace.dataset_changed.connect(self._offer)

    def showEvent(self, event: QShowEvent) -> None:
        self._offer()

    @Slot()
    def _offer(self) -> None:
        if self.isVisible() and (dataset := self._workspace.dataset):
            titles = ((name, each.shown_title) for name, each in dataset.record.numeric.items())
            self.quantity.set_options(titles, self.quantity.currentData())
            self._draw()

    @Slot()
    def _draw(self) -> None:
        dataset = self._workspace.dataset
        name = self.quantity.currentData()
        if dataset is None or name not in dataset.record.numeric:
            self.histogram.start(tr("Match a column to see it here"), "", "")
            self.scatter.start("", "", "")
            return
        self._draw_histogram(dataset, name)
        self._draw_strengths(dataset, name)

    def _draw_histogram(self, dataset: Dataset, name: str) -> None:
        quantity = dataset.record.quantities[name]
        known = quantity.shown_values(dataset.known(name))
        about = _caption(dataset, len(known))
        self.histogram.start(tr("Histogram"), quantity.shown_title, tr("Tests"), about)
        if len(known):
            self.histogram.bars(*histogram(known))

    def _draw_strengths(self, dataset: Dataset, name: str) -> None:
        quantity = dataset.record.quantities[name]
        tests = np.empty(0, dtype=np.int64)
        if "strength" in dataset.record.numeric:
            tests = np.flatnonzero(dataset.is_known(name) & dataset.is_known("strength"))
        self.scatter.start(
            tr("Strength against this quantity"),
            quantity.shown_title,
            _strength_title(dataset.basis),
            _caption(dataset, len(tests)),
        )
        if len(tests):
            rows = dataset.row_numbers[tests]
            self.scatter.points(
                quantity.shown_values(dataset.values(name)[tests]),
                _STRENGTH.shown_values(dataset.values("strength")[tests]),
                names=lambda point: tr("row {row}", row=rows[point]),
            )


def _strength_title(basis: Specimen) -> Message:
    if basis == UNSTATED:
        return _STRENGTH.shown_title
    return msg("Strength ({unit}, {basis})", unit=_STRENGTH.shown_unit.symbol, basis=basis.title)


def _caption(dataset: Dataset, count: int) -> str:
    return tr("{source}: {n:,} tests", source=dataset.table.source, n=count)
