"""The members in a table, each with its zones drawn against its grade."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.reports.content.survey.summary import chart_span, member_table
from concrete_desktop.reports.writers import zone_chart
from concrete_desktop.ui.widgets.cells_view import CellsView, Index, Mark, error_mark

_LEAST_CHART_WIDTH = 260


class _Axis(QHeaderView):
    def __init__(self, table: "ResultsTable") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table

    def paintSection(self, painter: QPainter, area: QRect, section: int) -> None:
        painter.save()
        super().paintSection(painter, area, section)
        painter.restore()
        if section == self.count() - 1:
            painter.fillRect(area, Qt.GlobalColor.white)  # as the strips under it are
            zone_chart.paint_axis(painter, QRectF(area), self._table.span)


class _Strips(QStyledItemDelegate):
    def __init__(self, table: "ResultsTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self._table
        if index.column() < table.cells.columnCount() - 1:
            super().paint(painter, option, index)
        else:
            area = QRectF(table.visualRect(index))
            painter.fillRect(area, Qt.GlobalColor.white)  # the selection would hide the marks
            zone_chart.paint_strip(painter, area, table.span, table.members[index.row()])


class ResultsTable(CellsView):
    def __init__(self) -> None:
        super().__init__(whole_rows=True)
        self.use_header(_Axis(self), stretched=True)
        self.members: list[MemberResult] = []
        self.span = chart_span([])
        self.setItemDelegate(_Strips(self))

    def show_members(self, members: list[MemberResult]) -> None:
        """The cursor stays with its member."""
        before = self.selected
        self.members, self.span, table = members, chart_span(members), member_table(members)
        marks: dict[tuple[int, int | None], Mark] = {
            (row, None): error_mark(member.standing)
            for row, member in enumerate(members)
            if member.verdict is Verdict.FALLS_SHORT
        }
        self.fill([*table.headers, ""], [[*cells, ""] for cells in table.rows], marks=marks)
        self.horizontalHeader().resizeSection(len(table.headers), _LEAST_CHART_WIDTH)
        keys = [member.member.key for member in members]
        self.selectRow(keys.index(before.member.key) if before and before.member.key in keys else 0)

    @property
    def selected(self) -> MemberResult | None:
        row = self.currentIndex().row()
        return self.members[row] if 0 <= row < len(self.members) else None
