"""The comparison's table, which sorts by any column."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal, Slot
from PySide6.QtWidgets import QHeaderView

from concrete_desktop.messages import tr
from concrete_desktop.models.shown_metrics import Figure
from concrete_desktop.training.experiments.comparison import Entry
from concrete_desktop.training.experiments.leaderboard import (
    ColumnGroup,
    leaderboard,
    ranking_columns,
)
from concrete_desktop.training.experiments.standings import ranks
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks, error_mark

_ERROR_COLUMN = 2
_ASCENDING = Qt.SortOrder.AscendingOrder


class LeaderboardTable(CellsView):
    entry_chosen = Signal()

    def __init__(self) -> None:
        super().__init__(whole_rows=True)
        self._entries: Sequence[Entry] = ()
        self._group: ColumnGroup = ranking_columns
        self._is_ranked = True
        self._order: list[int] = []
        self._picked: int | None = None  # by the user; until then the top row is followed
        self._filling = False
        header = self.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setStretchLastSection(False)
        header.sortIndicatorChanged.connect(self._fill)
        self.selectionModel().currentRowChanged.connect(self._pick)

    @property
    def entry(self) -> Entry | None:
        line = self.currentIndex().row()
        return self._entries[self._order[line]] if 0 <= line < len(self._order) else None

    @property
    def sorted_entries(self) -> list[Entry]:
        return [self._entries[index] for index in self._order]

    def begin(self, *, ranked: bool) -> None:
        self._entries = ()
        self._picked = None
        self._is_ranked = ranked
        self.show_columns(ranking_columns)

    def show_columns(self, group: ColumnGroup) -> None:
        """One group at a time, so that the table fits. The rows go back to their first order."""
        self._group = group
        is_by_error = self._is_ranked and group is ranking_columns
        self.horizontalHeader().setSortIndicator(_ERROR_COLUMN if is_by_error else -1, _ASCENDING)
        self._fill()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._fill()

    @Slot()
    def _fill(self) -> None:
        headers, rows = leaderboard(self._entries, [self._group])
        ranked = ranks(self._entries)
        self._order = self._sorted(rows, ranked)
        marks: Marks = {
            (line, None): error_mark(problem)
            for line, index in enumerate(self._order)
            if (problem := self._entries[index].problem)
        }
        texts = [[str(cell) for cell in rows[index]] for index in self._order]
        self._filling = True
        numbers = [tr("No. {n}", n=ranked[index] or "–") for index in self._order]
        figures = {n for row in rows for n, cell in enumerate(row) if isinstance(cell, Figure)}
        self.fill(headers, texts, numbers, marks, figures)
        if headers:
            self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        line = 0 if self._picked is None else self._order.index(self._picked)
        self.setCurrentIndex(self.cells.index(line, 0))
        self._filling = False
        self.entry_chosen.emit()

    def _sorted(self, rows: list[list[str | Figure]], ranked: list[int | None]) -> list[int]:
        """Figures by value. Rows with nothing in the column stay last."""
        header = self.horizontalHeader()
        column = header.sortIndicatorSection()
        if not rows or not 0 <= column < len(rows[0]):
            places = [(rank or len(rows) + 1) if self._is_ranked else 0 for rank in ranked]
            return sorted(range(len(rows)), key=places.__getitem__)
        cells = {index: row[column] for index, row in enumerate(rows) if row[column] != ""}
        keys = {i: (c.value, "") if isinstance(c, Figure) else (0, c) for i, c in cells.items()}
        is_descending = header.sortIndicatorOrder() != _ASCENDING
        order = sorted(keys, key=keys.__getitem__, reverse=is_descending)
        return order + [index for index in range(len(rows)) if index not in keys]

    @Slot(QModelIndex)
    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling:
            self._picked = self._order[index.row()]
            self.entry_chosen.emit()
