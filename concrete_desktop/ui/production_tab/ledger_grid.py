"""The ledger's cells, typed into as a spreadsheet's are, with a blank row at the end."""

from collections.abc import Sequence
from dataclasses import replace

from concrete_desktop.production.keeping.ledger import Ledger
from concrete_desktop.quantities.catalogue import DATES
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.columns import CATEGORY, index_of
from concrete_desktop.ui.widgets.table_editor import TableEditor

_LETTERS_OF_A_NAME = 12
_LETTERS_OF_A_CELL = 7
_NAMES = ("pour", "mix_code", "grade", CATEGORY)


class _RowNames(Sequence[str]):
    """The pour's name stays in sight however far the results are to the right.

    Each is worded when it is shown, because a ledger may have many thousands.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._table = ledger.table
        self._name_index = index_of(ledger.columns, "pour")

    def __len__(self) -> int:
        return len(self._table.rows) + 1

    def __getitem__(self, row: int) -> str:  # type: ignore[override]
        if row == len(self._table.rows):
            return "+"
        number = self._table.row_numbers[row]
        if self._name_index is None:
            return str(number)
        name = cell_text(self._table.rows[row][self._name_index])
        return f"{number}  {name[-_LETTERS_OF_A_NAME:]}"


class LedgerGrid(TableEditor):
    def __init__(self) -> None:
        super().__init__()
        self.setTabKeyNavigation(True)
        self.horizontalHeader().setMinimumSectionSize(self.fontMetrics().horizontalAdvance("0" * 6))
        self._headers: list[str] = []
        self._wrapped_headers: list[str] = []
        self._roomy: set[int] = set()  # columns that are as wide as a date, even while blank

    def show_ledger(self, ledger: Ledger) -> None:
        table = ledger.table
        place = self.currentIndex()
        if table.headers is not self._headers:
            self._headers = table.headers
            self._wrapped_headers = list(map(_wrapped, table.headers))
            is_blank = len(table.rows) == 1
            self._roomy = {
                index
                for index, column in enumerate(ledger.columns)
                if column.role in DATES or (is_blank and column.role in _NAMES)
            }
        blank: list[Cell] = [""] * len(table.headers)
        shown = replace(table, headers=self._wrapped_headers, rows=[*table.rows, blank])
        self.show_table(shown, _RowNames(ledger))
        if place.isValid() and not self.currentIndex().isValid():
            self.go_to(place.row(), place.column())

    def sizeHintForColumn(self, column: int) -> int:
        least = self.fontMetrics().horizontalAdvance("0" * 10) if column in self._roomy else 0
        return max(super().sizeHintForColumn(column), least)


def _wrapped(header: str) -> str:
    """Its name on two lines, as even as may be, so that more columns fit."""
    name, bracket, unit = header.partition(" (")
    words = name.split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    if len(name) <= _LETTERS_OF_A_CELL or not halves:
        return header
    return "\n".join(min(halves, key=lambda lines: max(map(len, lines)))) + bracket + unit
