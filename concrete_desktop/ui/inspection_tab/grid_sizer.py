"""Showing the grid's columns in the largest type that fits them."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QStyle, QTableView

from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_MEASURES,
    SERIES,
    TIMES,
    ZONE_FIELDS,
)
from concrete_desktop.messages import tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.zone_model import COLUMNS, ZoneModel

_POINTS = (15, 14, 13, 12, 11, 10, 9.5)
_LARGE_POINTS = 18
_MARGIN = 9
# The widest text that each column must show, where a reading's is not enough.
_WIDEST = {
    "direction": "000{horizontal}",
    "face": "{bottom}",
    "arrangement": "{surface}0",
    "t0": "00.0",
    "direction_correction": "0000000",
    "l1": "?0000",
    "l2": "?000",
    **dict.fromkeys(TIMES, "?000.0"),
    "spacings": "000 000 000 000",
    "times": "00.0 00.0 00.0 00.0",
    "carbonation": "00000",
    **dict.fromkeys(CORE_MEASURES, "0" * 14),
    "rebound": "?00.00",
    "velocity": "?0.000",
    "strength": "> 70.00",
    "psi": "00,0000",
}
_WIDEST_CUSTOMARY = _WIDEST | {
    "l1": "?00.00",
    "l2": "?00.00",
    "carbonation": "0.00000",
    "velocity": "?00,000",
    "strength": "> 00,0000",
}
_MOST_SPARE = 30  # pixels that a column gains where there is room


class GridSizer(QObject):
    def __init__(self, grid: QTableView, zones: ZoneModel) -> None:
        super().__init__(grid)
        self._grid = grid
        self._zones = zones
        self._fitted: object = None
        self.large = False  # larger than fits, so that the grid scrolls with the cursor
        for header in (grid.horizontalHeader(), grid.verticalHeader()):
            header.setHighlightSections(False)
            header.setMinimumSectionSize(10)
            header.setStyleSheet(f"font-size: {grid.font().pointSizeF()}pt")

    @Slot()
    def fit(self) -> None:
        grid = self._grid
        if not grid.isVisible():  # it is fitted again as it is shown
            return
        used = self._zones.used_columns()
        bar = grid.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        room = grid.width() - grid.verticalHeader().sizeHint().width() - bar - 2 * grid.frameWidth()
        shown = {column for column in range(len(COLUMNS)) if not grid.isColumnHidden(column)}
        state = (used, room, self.large)
        if self._fitted == state and shown == used:
            return
        self._fitted = state
        font = QFont(grid.font())
        for points in (_LARGE_POINTS,) if self.large else _POINTS:
            font.setPointSizeF(points)
            metrics = QFontMetrics(font)
            widths = {column: self._width(column, metrics) for column in used}
            if (spare := room - sum(widths.values())) >= 0:
                break
        if spare < 0 and not self.large:
            _narrow_lists(widths, -spare)
        grid.setFont(font)
        grid.verticalHeader().setDefaultSectionSize(metrics.height() + theme.GAP)
        extra = min(max(spare, 0) // len(used), _MOST_SPARE)
        for column in range(len(COLUMNS)):
            grid.setColumnHidden(column, column not in used)
            if column in used:
                grid.setColumnWidth(column, widths[column] + extra)

    def _width(self, column: int, metrics: QFontMetrics) -> int:
        sample = (_WIDEST_CUSTOMARY if is_customary() else _WIDEST).get(COLUMNS[column], "?00")
        if "{" in sample:
            sample = sample.format(
                horizontal=tr("horizontal"), bottom=tr("bottom"), surface=tr("surface")
            )
        is_a_choice = COLUMNS[column] in CHOICES
        title = str(ZONE_FIELDS[COLUMNS[column]].title) if is_a_choice else "R16"
        header = self._grid.horizontalHeader().fontMetrics().horizontalAdvance(title)
        return max(metrics.horizontalAdvance(sample) + _MARGIN, header + theme.GAP)


def _narrow_lists(widths: dict[int, int], lacking: int) -> None:
    """They give way, by up to half, before the grid scrolls sideways."""
    lists = [column for column in widths if COLUMNS[column] in SERIES]
    for column in lists:
        widths[column] -= min(lacking // len(lists) + 1, widths[column] // 2)
