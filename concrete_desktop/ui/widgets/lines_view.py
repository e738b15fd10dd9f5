"""A table whose lines are named at the left, with a column of figures for each thing compared."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView

from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cells_view import CellsView


class LinesView(CellsView):
    """Its columns share the width equally."""

    def __init__(self) -> None:
        super().__init__()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setHighlightSections(False)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.TIGHT)

    def show_lines(
        self, headers: Sequence[object], titles: Sequence[str], lines: Sequence[Sequence[str]]
    ) -> None:
        columns = range(len(headers))
        self.fill(headers, lines, titles, figures=columns)
        # A figure is never cut short.
        widest = max(map(self.sizeHintForColumn, columns), default=0)
        self.horizontalHeader().setMinimumSectionSize(widest)
