"""A sheet's cells, as a file holds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from concrete_desktop.messages import Message

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".data", ".xlsx", ".xlsm", ".xls", ".ods")

Cell = str | float
# In our workbooks it follows a value that is struck through, which a reader cannot see.
CORRECTED_TO = "→\n"


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[Cell]]
    separator: str | None = None  # None in a workbook
    hidden: bool = False
    merged: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()  # first and last (row, column)
    hidden_rows: frozenset[int] = frozenset()  # counted from 1
    notes: Sequence[Message] = ()  # on how it was read


class SetApart(Protocol):
    """A file's sheets, and whatever was set apart from them for another reader."""

    @property
    def rest(self) -> Sequence[Sheet]: ...


def cell_at(row: Sequence[Cell], place: int) -> Cell:
    """Blank past the row's end."""
    return row[place] if place < len(row) else ""


def cell_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell:.15g}"
