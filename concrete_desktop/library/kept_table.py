"""A table of tests with all that the user has said about it, as the library stores it."""

import json
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.tables.files.disk import protect
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.files.stored import from_plain, to_plain
from concrete_desktop.tables.headers.columns import IGNORE, Column, Match, reassigned
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.rows import why_not_data
from concrete_desktop.tables.table import Table

_ROWS_A_LINE = 1000  # so that a worker often lets the window have its turn


@dataclass(frozen=True)
class StoredColumn:
    role: str
    unit: str | None
    age: float | None
    piece: int | None
    chosen: bool
    is_unit_chosen: bool


PASSED_OVER = StoredColumn(IGNORE, None, None, None, chosen=False, is_unit_chosen=False)
MISALIGNED = msg("its cells do not line up with the headers")


@dataclass(frozen=True)
class _Metadata:
    headers: list[str]
    has_header: bool
    letters: list[str]
    separator: str | None
    mark: str | None
    blank_is_none: bool
    path: str | None
    not_data: frozenset[int]
    overlong: frozenset[int]
    excluded: frozenset[int]
    unmended: list[tuple[int, list[Cell]]]
    columns: list[StoredColumn]
    basis: Specimen
    factors: dict[str, str]
    realigned: frozenset[int] = frozenset()
    specimens: tuple[Specimen, ...] = ()


@dataclass(frozen=True)
class KeptTable:
    table: Table
    columns: list[Column]
    basis: Specimen
    factors: dict[str, str]  # as typed

    def to_bytes(self, progress: Progress = silent) -> bytes:
        """Lines of JSON: all about the table, then its rows."""
        table = self.table
        lines = [json.dumps(to_plain(self._metadata()) | {"row_numbers": table.row_numbers})]
        for start in range(0, len(table.rows), _ROWS_A_LINE):
            progress(Step(start / len(table.rows)))
            lines.append(json.dumps(table.rows[start : start + _ROWS_A_LINE]))
        return zlib.compress("\n".join(lines).encode(), 1)

    @classmethod
    def from_bytes(cls, content: bytes, name: str) -> "KeptTable":
        try:
            first, *blocks = [json.loads(line) for line in zlib.decompress(content).splitlines()]
            metadata = from_plain(first | {"columns": _upgraded(first["columns"])}, _Metadata)
        except (zlib.error, LookupError, TypeError, ValueError) as error:
            raise InputError(located(msg("the kept table is damaged"), name)) from error
        table = _table(
            metadata, name, [row for block in blocks for row in block], first["row_numbers"]
        )
        protect(table.path)
        return cls(
            table, restored_columns(table, metadata.columns), metadata.basis, metadata.factors
        )

    def _metadata(self) -> _Metadata:
        table = self.table
        return _Metadata(
            headers=table.headers,
            has_header=table.has_header,
            letters=table.letters,
            separator=table.separator,
            mark=table.mark,
            blank_is_none=table.blank_is_none,
            path=str(table.path) if table.path else None,
            not_data=frozenset(table.not_data),
            overlong=frozenset(table.overlong),
            excluded=table.excluded,
            unmended=list(table.unmended.items()),
            columns=[stored_column(column) for column in self.columns],
            basis=self.basis,
            factors=self.factors,
            realigned=table.realigned,
            specimens=table.specimens,
        )


def stored_column(column: Column) -> StoredColumn:
    unit = column.unit.symbol if column.unit else None
    return StoredColumn(
        column.role, unit, column.age, column.piece, column.chosen, column.is_unit_chosen
    )


def _upgraded(columns: list[Any]) -> list[Any]:
    """In library 2 each is a list, which does not say whether the user chose the unit."""
    upgraded = []
    for column in columns:
        if isinstance(column, list):
            role, unit, age, piece, chosen = column
            is_unusual = role in QUANTITIES and unit not in (None, QUANTITIES[role].unit)
            column = to_plain(StoredColumn(role, unit, age, piece, chosen, chosen and is_unusual))
        upgraded.append(column)
    return upgraded


def _table(metadata: _Metadata, name: str, rows: list[list[Cell]], row_numbers: list[int]) -> Table:
    return Table(
        source=name,
        path=Path(metadata.path) if metadata.path else None,
        sheet="",
        sheet_names=[],
        headers=metadata.headers,
        has_header=metadata.has_header,
        letters=metadata.letters,
        rows=rows,
        row_numbers=row_numbers,
        not_data={n: why_not_data(rows[n]) or msg("this is not a test") for n in metadata.not_data},
        overlong=dict.fromkeys(metadata.overlong, MISALIGNED),
        notes=[],
        separator=metadata.separator,
        mark=metadata.mark,
        blank_is_none=metadata.blank_is_none,
        excluded=metadata.excluded,
        realigned=metadata.realigned,
        specimens=metadata.specimens,
        unmended=dict(metadata.unmended),
    )


def restored_columns(table: Table, stored: list[StoredColumn]) -> list[Column]:
    """As they were matched then. One that was not understood then may be understood now."""
    chosen_roles = {each.role for each in stored if each.chosen}
    columns = []
    for proposed, each in zip(match_columns(table), stored, strict=True):
        was_passed_over = each.role == IGNORE and not each.chosen and each.piece is None
        if was_passed_over and proposed.role not in chosen_roles:
            columns.append(proposed)
            continue
        (column,) = reassigned([proposed], [Match(0, each.role, each.unit or "")])
        doubt = None if each.chosen or each.role != proposed.role else proposed.doubt
        columns.append(
            replace(
                column,
                age=each.age,
                piece=each.piece,
                chosen=each.chosen,
                is_unit_chosen=each.is_unit_chosen,
                doubt=doubt,
            )
        )
    return columns
