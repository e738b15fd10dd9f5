"""The comparison's table, which sorts by any column."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal, Slot

from concrete_desktop.messages import tr
from concrete_desktop.training.experiments.comparison import Entry
from concrete_desktop.training.experiments.leaderboard import Figure, leaderboard
from concrete_desktop.training.experiments.standings import ranks
from concrete_desktop.ui.widgets.cells_view import CellsView, Mark, error_mark

_ERROR_COLUMN = 2
_ASCENDING = Qt.SortOrder.AscendingOrder


class LeaderboardTable(CellsView):
    entry_chosen = Signal()

    def __init__(self) -> None:
        super().__init__(whole_rows=True)
        self._entries: Sequence[Entry] = ()
        self._order: list[int] = []
        self._picked: int | None = None  # by the user; until then the top row is followed
        self._filling = False
        header = self.horizontalHeader()
        header.setSortIndicatorShown(True)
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
        self._entries, self._picked = (), None
        self.horizontalHeader().setSortIndicator(_ERROR_COLUMN if ranked else -1, _ASCENDING)
        self._fill()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._fill()

    @Slot()
    def _fill(self) -> None:
        headers, rows = leaderboard(self._entries)
        self._order = self._sorted(rows)
        marks: dict[tuple[int, int | None], Mark] = {
            (line, None): error_mark(problem)
            for line, index in enumerate(self._order)
            if (problem := self._entries[index].problem)
        }
        texts = [[str(cell) for cell in rows[index]] for index in self._order]
        self._filling = True
        ranked = ranks(self._entries)
        numbers = [tr("No. {n}", n=ranked[index] or "–") for index in self._order]
        self.fill(headers, texts, numbers, marks)
        line = 0 if self._picked is None else self._order.index(self._picked)
        self.setCurrentIndex(self.cells.index(line, 0))
        self._filling = False
        self.entry_chosen.emit()

    def _sorted(self, rows: list[list[str | Figure]]) -> list[int]:
        """Figures by value. Rows with nothing in the column stay last."""
        header = self.horizontalHeader()
        column = header.sortIndicatorSection()
        if not rows or not 0 <= column < len(rows[0]):
            return list(range(len(rows)))
        cells = {index: row[column] for index, row in enumerate(rows) if row[column] != ""}
        keys = {i: (c.value, "") if isinstance(c, Figure) else (0, c) for i, c in cells.items()}
        order = sorted(
            keys, key=keys.__getitem__, reverse=header.sortIndicatorOrder() != _ASCENDING
        )
        return order + [index for index in range(len(rows)) if index not in keys]

    @Slot(QModelIndex)
    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling:
            self._picked = self._order[index.row()]
            self.entry_chosen.emit()
