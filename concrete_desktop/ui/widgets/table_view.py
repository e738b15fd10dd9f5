"""What all the window's tables have in common."""

from PySide6.QtWidgets import QTableView

from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cell_delegate import CellDelegate
from concrete_desktop.ui.widgets.table_model import TableModel


class TableView(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.GAP)

    def use_model(self, model: TableModel) -> None:
        self.setModel(model)
        self.setItemDelegate(CellDelegate(self, model))

    def select_whole_rows(self) -> None:
        """One at a time."""
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)

    def selected_rows(self) -> list[int]:
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        return sorted({row for each in ranges for row in range(each.top(), each.bottom() + 1)})

    def height_for_rows(self, rows: int) -> int:
        """At which it shows so many rows, and no blank under them."""
        header = self.horizontalHeader().sizeHint().height()
        return header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth()
