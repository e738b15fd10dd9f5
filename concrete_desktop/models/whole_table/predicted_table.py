"""A table with its estimates, for the screen or a file."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.tables.files.export import write_columns
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.table import Table

OK, OUTSIDE = "ok", "outside"
ADDED_HEADERS = ("predicted", "lower", "upper", "status", "unit", "note")
SLUMP_HEADERS = ("predicted slump (mm)", "slump lower (mm)", "slump upper (mm)")
AGE_HEADER = "predicted at (days)"  # where no column of the table gives the age as it is

Cells = list[Cell]


@dataclass(frozen=True)
class PredictedTable:
    """The user's columns, and those that are added. A ledger's rows repeat for each age."""

    table: Table
    given: list[Cells]
    added: dict[str, Cells]  # by header
    ages: Cells | None  # at which each row is predicted
    row_numbers: list[int]
    unexpected: list[int]  # the rows whose own result lies outside its interval
    numeric_columns: set[int]
    notes: list[Finding]

    @property
    def statuses(self) -> Cells:
        return self.added["status"]

    @property
    def headers(self) -> list[str]:
        return joined_headers(self.table.headers, self.added)

    @property
    def rows(self) -> list[Cells]:
        return list(map(list, zip(*self.given, *self.added.values(), strict=True)))

    def summary(self) -> Message:
        ok = self.statuses.count(OK)
        outside = self.statuses.count(OUTSIDE)
        counts = msg(
            "Rows: {rows}. Inside the training range: {ok}. Outside it: {outside}. "
            "Without a value: {failed}.",
            rows=len(self.statuses),
            ok=ok,
            outside=outside,
            failed=len(self.statuses) - ok - outside,
        )
        if not self.unexpected:
            return counts
        template = N_("{counts} Results outside their own interval: {count}; one in ten is usual.")
        return msg(template, counts=counts, count=len(self.unexpected))

    def save(self, path: Path) -> None:
        columns = [*self.given, *self.added.values()]
        write_columns(path, self.headers, columns, self.numeric_columns)


def joined_headers(own: list[str], added: Collection[str]) -> list[str]:
    """A header of the user's gives way to an added one of the same name."""
    taken = {header.casefold() for header in added}
    renamed = [f"{h} (input)" if h.casefold() in taken else h for h in own]
    return [*renamed, *added]
