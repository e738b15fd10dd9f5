"""The height at which a table shows so many rows, and no blank under them."""

from PySide6.QtWidgets import QTableView


def height_for_rows(table: QTableView, rows: int) -> int:
    header = table.horizontalHeader().sizeHint().height()
    return header + rows * table.verticalHeader().defaultSectionSize() + 2 * table.frameWidth()
