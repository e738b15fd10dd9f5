"""The members in a table, each with its zones drawn against its grade."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem

from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.reports.content.survey.summary import chart_span
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.reports.writers import zone_chart
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cell_delegate import CellDelegate
from concrete_desktop.ui.widgets.cells_view import CellsView, Mark, error_mark
from concrete_desktop.ui.widgets.table_model import Index

_LEAST_CHART_WIDTH = 220


def _inks() -> zone_chart.Inks:
    colours = theme.now
    return zone_chart.Inks(colours.ink, colours.rule, colours.accent, colours.paper)


class _Axis(QHeaderView):
    def __init__(self, table: "ResultsTable") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table

    def paintSection(self, painter: QPainter, area: QRect, section: int) -> None:
        painter.save()
        super().paintSection(painter, area, section)
        painter.restore()
        if section == self.count() - 1:
            zone_chart.paint_axis(painter, QRectF(area), self._table.span, _inks())


class _Strips(CellDelegate):
    def __init__(self, table: "ResultsTable") -> None:
        super().__init__(table, table.cells)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self._table
        if index.column() < table.cells.columnCount() - 1:
            super().paint(painter, option, index)
        else:
            area = QRectF(table.visualRect(index))
            painter.fillRect(area, QColor(theme.now.paper))  # a row's fill would hide the marks
            zone_chart.paint_strip(painter, area, table.span, table.members[index.row()], _inks())


class ResultsTable(CellsView):
    def __init__(self) -> None:
        super().__init__(whole_rows=True)
        self.use_header(_Axis(self), stretched=True)
        self.members: list[MemberResult] = []
        self.span = chart_span([])
        self.setItemDelegate(_Strips(self))

    def show_members(
        self, members: list[MemberResult], table: ReportTable, span: zone_chart.Span
    ) -> None:
        """The cursor stays with its member."""
        before = self.selected
        self.members = members
        self.span = span
        marks: dict[tuple[int, int | None], Mark] = {
            (row, None): error_mark(member.standing)
            for row, member in enumerate(members)
            if member.verdict is Verdict.FALLS_SHORT
        }
        # A blank header holds the chart's room, so that long names give way to it.
        room = "\N{FIGURE SPACE}" * (
            _LEAST_CHART_WIDTH // self.fontMetrics().horizontalAdvance("0")
        )
        rows = [[*cells, ""] for cells in table.rows]
        self.fill([*table.headers, room], rows, marks=marks, figures=table.figures)
        keys = [member.member.key for member in members]
        self.selectRow(keys.index(before.member.key) if before and before.member.key in keys else 0)

    @property
    def selected(self) -> MemberResult | None:
        row = self.currentIndex().row()
        return self.members[row] if 0 <= row < len(self.members) else None
