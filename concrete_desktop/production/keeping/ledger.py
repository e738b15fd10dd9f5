"""The user's own table of pours, with what they have said about it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.datasets.dataset import Dataset, build_dataset
from concrete_desktop.datasets.dates import date_indices, possible_dates, read_dates
from concrete_desktop.datasets.editing import restated, with_cells, with_exclusion, with_rows
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.grades import grade_name
from concrete_desktop.production.keeping.other_sheets import check_one_sheet
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS
from concrete_desktop.quantities.specimen import (
    CYLINDER,
    UNSTATED,
    USUAL_FACTORS,
    Specimen,
    parse_factors,
    parse_specimen,
)
from concrete_desktop.quantities.units import DATE, PSI, Unit
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.columns import Column, index_of, why_unmatched
from concrete_desktop.tables.table import Table


@dataclass(frozen=True)
class Edit:
    """A cell's new text. The row after the last is a new one."""

    row: int
    index: int | None  # None excludes the row, or takes it back
    text: str = ""


@dataclass(frozen=True)
class Ledger:
    table: Table
    columns: list[Column]
    basis: Specimen = UNSTATED
    factors: dict[str, str] = field(default_factory=dict)  # as typed
    settings: LedgerSettings = field(default_factory=LedgerSettings)

    @cached_property
    def dataset(self) -> Dataset:
        standard = ACCEPTANCE_STANDARDS[self.settings.standard]
        factors = parse_factors(self.factors)
        if standard.converts_cubes:
            factors = replace(factors, ordinary={**USUAL_FACTORS, **factors.ordinary})
        return build_dataset(self.table, self._aged(), self.basis, factors, standard.set_rule)

    def edited(self, *edits: Edit) -> "Ledger":
        table = self.table
        if (new := max((edit.row + 1 for edit in edits), default=0) - len(table.rows)) > 0:
            table = with_rows(table, [[""] * len(table.headers) for _ in range(new)])
        together = []
        for edit in edits:
            if edit.index is None:
                table = with_exclusion(table, [edit.row])
            elif edit.row in table.not_data:  # each may turn a note into a pour, as when typed
                table = with_cells(table, [(edit.row, edit.index, edit.text)], self.columns)
            else:
                together.append((edit.row, edit.index, edit.text))
        return replace(self, table=with_cells(table, together, self.columns))

    def inverse(self, edits: list[Edit]) -> list[Edit]:
        """What takes them back, once they are made."""
        return [self._inverse(edit) for edit in reversed(edits)]

    def _inverse(self, edit: Edit) -> Edit:
        if edit.index is None:
            return edit
        is_new = edit.row >= len(self.table.rows)
        text = "" if is_new else cell_text(self.table.rows[edit.row][edit.index])
        return replace(edit, text=text)

    def _aged(self) -> list[Column]:
        """Where nothing tells the results' age, it is the grade's."""
        if any(each.age or each.role in ("age", "test_date") for each in self.columns):
            return self.columns
        age = self.settings.age
        return [replace(c, age=age) if c.role == "strength" else c for c in self.columns]


def check_columns(table: Table, columns: list[Column]) -> None:
    check_one_sheet(table, columns)
    if unmatched := why_unmatched(columns, "strength"):
        raise InputError(located(unmatched, table.source))
    if any(column.role in IN_PLACE_INPUTS for column in columns):
        cause = msg("this is a table of rebound or velocity readings, and no ledger of pours")
        raise InputError(located(cause, table.source))


def in_plain_cells(table: Table, columns: list[Column]) -> Table:
    """With each date and number written in one way, whatever its file's conventions were.

    Cells from next week's file, and typed ones, can then stand beside them.
    """
    cells = [restated(table, index, column, column) for index, column in enumerate(columns)]
    indices = date_indices(columns)
    for name, days in read_dates(table, columns, indices).days.items() if indices else ():
        own = cells[indices[name]]
        is_known = ~np.isnan(days.values)
        texts = {day: str(date_of(day)) for day in set(days.values[is_known].tolist())}
        for row in np.flatnonzero(is_known).tolist():
            own[row] = texts[days.values[row]]
        for row, cause in days.problems.items():
            if _depends_on_order(own[row], columns[indices[name]].unit):
                number = table.row_numbers[row]
                raise InputError(located(cause, table.source, number, days.header))
    rows = list(map(list, zip(*cells, strict=True)))
    return replace(table, rows=rows)


def likely_standard(table: Table, columns: list[Column], basis: Specimen) -> str:
    """By how the grades are written, and by the specimen."""
    index = index_of(columns, "grade")
    cells = set() if index is None else set(table.column(index))
    names = [grade_name(cell_text(cell)) for cell in cells]
    if any("/" in name[1:] for name in names if name.startswith(("C", "LC"))):
        return "en206"
    results = [column for column in columns if column.role == "strength"]
    specimens = [basis, *table.specimens, *(column.specimen for column in results)]
    if (index := index_of(columns, "specimen")) is not None:
        specimens.append(parse_specimen(cell_text(table.rows[0][index])))
    is_american = any(name.endswith("psi") for name in names)
    is_american |= any(column.unit == PSI for column in results)
    is_american |= any(specimen.shape == CYLINDER for specimen in specimens)
    return "aci318" if is_american else "gbt50107"


def _depends_on_order(cell: Cell, stated: Unit | None) -> bool:
    return len(possible_dates(cell)) > 1 and stated not in DATE[1:]
