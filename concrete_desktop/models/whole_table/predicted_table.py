"""A table with its estimates, for the screen or a file."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.target import SLUMP, Target
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.tables.files.export import write_columns
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.table import Table

OK = "ok"
OUTSIDE = "outside"
STATUS = "status"
UNIT = "unit"
NOTE = "note"
AGE_HEADER = "predicted at (days)"  # where no column of the table gives the age as it is
DECIMALS = 2  # of the estimate and its bounds, in SI units

Cells = list[Cell]


def estimate_headers(target: Target) -> list[str]:
    """Of the estimate and its bounds. Bare ones always stand over SI units."""
    if not is_customary():
        return ["predicted", "lower", "upper"]
    # When the file is opened again, "lower (psi)" would look like a measured strength.
    unit = target.quantity.shown_unit.symbol
    return [f"{name} ({unit})" for name in ("predicted", "predicted lower", "predicted upper")]


def slump_headers() -> list[str]:
    unit = SLUMP.quantity.shown_unit.symbol
    return [f"{name} ({unit})" for name in ("predicted slump", "slump lower", "slump upper")]


@dataclass(frozen=True)
class Counts:
    inside: int
    outside: int
    failed: int
    unexpected: int  # of those inside or outside


@dataclass(frozen=True)
class PredictedTable:
    """The user's columns, and those that are added. A ledger's rows repeat for each age."""

    table: Table
    given: list[Cells]
    added: dict[str, Cells]  # by header, in the user's units
    ages: Cells | None  # at which each row is predicted
    row_numbers: list[int]
    unexpected: list[int]  # the rows whose own result lies outside its interval
    numeric_columns: set[int]
    notes: list[Finding]

    @property
    def statuses(self) -> Cells:
        return self.added[STATUS]

    @property
    def headers(self) -> list[str]:
        return joined_headers(self.table.headers, self.added)

    @property
    def rows(self) -> list[Cells]:
        return list(map(list, zip(*self.given, *self.added.values(), strict=True)))

    @cached_property
    def counts(self) -> Counts:
        inside = self.statuses.count(OK)
        outside = self.statuses.count(OUTSIDE)
        failed = len(self.statuses) - inside - outside
        return Counts(inside, outside, failed, len(self.unexpected))

    def rows_needing_care(self) -> list[int]:
        doubtful = (row for row, status in enumerate(self.statuses) if status != OK)
        return sorted({*doubtful, *self.unexpected})

    def summary(self) -> Message:
        counts = msg(
            "Rows: {rows}. Inside the training range: {ok}. Outside it: {outside}. "
            "Without a value: {failed}.",
            rows=len(self.statuses),
            ok=self.counts.inside,
            outside=self.counts.outside,
            failed=self.counts.failed,
        )
        if not self.unexpected:
            return counts
        template = N_("{counts} Results outside their own interval: {count}; one in ten is usual.")
        return msg(template, counts=counts, count=self.counts.unexpected)

    def save(self, path: Path) -> None:
        columns = [*self.given, *self.added.values()]
        write_columns(path, self.headers, columns, self.numeric_columns)


def joined_headers(own: list[str], added: Collection[str]) -> list[str]:
    """A header of the user's gives way to an added one of the same name."""
    taken = {header.casefold() for header in added}
    renamed = [f"{h} (input)" if h.casefold() in taken else h for h in own]
    return [*renamed, *added]
