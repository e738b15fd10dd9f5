"""A table: its headers and rows, and what is known or has been said about them."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from pathlib import Path

from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.quantities.numbers import decimal_mark
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.files.grid import Cell, SetApart


@dataclass(frozen=True)
class Table:
    source: str
    path: Path | None
    sheet: str
    sheet_names: list[str]
    headers: list[str]
    has_header: bool
    letters: list[str]  # of each column in the user's spreadsheet
    rows: list[list[Cell]]
    row_numbers: list[int]  # as the user's spreadsheet counts them
    not_data: dict[int, Message]  # totals and notes, by index in `rows`
    overlong: dict[int, Message]  # rows whose cells cannot be lined up with the headers
    notes: list[Message]
    separator: str | None
    hidden: frozenset[int] = frozenset()  # rows that the spreadsheet does not show
    specimens: tuple[Specimen, ...] = ()  # that its titles name
    # Those of the workbook's other sheets, unless this one was asked for.
    other_tables: Sequence["Table"] = field(default=(), repr=False, compare=False)
    # Of a record sheet, whose blocks were joined into this table.
    blocks: int = 0
    origins: Sequence[Message] = ()  # where each row was
    row_sheets: Sequence[str] = ()  # the name of each row's
    details: Mapping[str, str] = field(default_factory=dict)  # of the whole file, by quantity
    parts: SetApart | None = field(default=None, repr=False)  # by its vocabulary's form
    # Of a file that has a form: the rows that its cells came from, counted from 0, by sheet.
    rows_read: Mapping[str, Set[int]] = field(default_factory=dict, repr=False)
    # What the user has said.
    is_sheet_chosen: bool = False
    mark: str | None = None  # the decimal mark
    blank_is_none: bool = False  # for an ingredient
    excluded: frozenset[int] = frozenset()
    realigned: frozenset[int] = frozenset()  # overlong rows that have been edited since
    unmended: dict[int, list[Cell]] = field(default_factory=dict)  # edited rows, as they came

    @property
    def data_row_count(self) -> int:
        return len(self.rows) - len(self.not_data)

    def at_row(self, cause: Message, index: int, column: str | None = None) -> Message:
        """The cause behind the place where the user's file has this row."""
        if not self.origins:
            return located(cause, "", self.row_numbers[index], column)
        return located(cause, str(self.origins[index]), column=column)

    def place_of(self, index: int) -> Message:
        if self.origins:
            return self.origins[index]
        return msg("row {row}", row=self.row_numbers[index])

    def sheet_of(self, index: int) -> str:
        return self.row_sheets[index] if self.row_sheets else self.sheet

    def column(self, index: int) -> list[Cell]:
        if index not in self._columns:
            self._columns[index] = list(map(itemgetter(index), self.rows))
        return self._columns[index]

    @cached_property
    def _columns(self) -> dict[int, list[Cell]]:
        return {}

    def mark_of_column(self, index: int) -> str | None:
        """The decimal mark to assume where a cell could be read in two ways."""
        if self.mark:
            return self.mark
        if index not in self._marks:
            own = decimal_mark(c for c in set(self.column(index)) if isinstance(c, str))
            self._marks[index] = own or self._mark_of_table
        return self._marks[index]

    def has_decimal_commas(self, index: int) -> bool:
        is_plain = not self.mark and self.separator == "," and self._mark_of_table == "."
        # Most files, for speed.
        if is_plain and "," not in "".join(map(str, set(self.column(index)))):
            return False
        return self.mark_of_column(index) == ","

    @cached_property
    def _marks(self) -> dict[int, str | None]:
        return {}

    @cached_property
    def _mark_of_table(self) -> str | None:
        texts = (cell for row in self.rows[:2000] for cell in row if isinstance(cell, str))
        return decimal_mark(texts) or ("." if self.separator == "," else None)

    def column_index(self, name: str) -> int:
        """The column with this header or, failing that, this letter or number."""
        numbers = [str(number + 1) for number in range(len(self.headers))]
        for names, simplify in (
            (self.headers, str.strip),
            (self.headers, compact),
            (self.letters, compact),
            (numbers, compact),
        ):
            hits = [i for i, text in enumerate(names) if simplify(text) == simplify(name)]
            if len(hits) == 1:
                return hits[0]
        cause = msg(
            "no single column is named “{name}”. The columns are: {headers}",
            name=name,
            headers=listed(self.headers),
        )
        raise InputError(located(cause, self.source))
