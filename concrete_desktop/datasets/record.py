"""The record of tests: all that a table says of each result, and where it says it."""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.messages import Message
from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.tables.finding import Finding

if TYPE_CHECKING:
    from pandas import DataFrame

_Number = TypeVar("_Number", bound=np.generic)


class Status(IntEnum):
    RESULT = auto()
    PENDING = auto()
    NOT_TESTED = auto()  # at this age
    VOID = auto()  # by the rule for a set of specimens
    FAULTY = auto()  # a specimen's cell cannot be read
    NOT_DATA = auto()  # a total or a note
    UNREAD = auto()  # no column is matched to the strength


# The index of a test, that of a column of the table or None, and what is wrong.
Doubt = tuple[int, int | None, Message]


@dataclass(frozen=True)
class Record:
    """A row of `tests` is one set of specimens. A ledger's row gives one for each of its ages.

    Its columns are `row` (the index in the table), `status`, the single specimens as they were
    tested (`specimen_1` and so on), the lab's `own_result` for them, their shape and size
    (`tested_on`), and one for each of `quantities`. Numbers are in the product's units, dates are
    dates, and labels are categorical. What is unknown is missing.
    """

    columns: dict[str, Any]  # of `tests`
    sources: dict[str, Ints]  # for each value, the index of the table's column that it came from
    quantities: dict[str, Quantity]
    headers: dict[str, str]  # of each quantity, in the user's words
    problems: dict[str, dict[int, Message]]  # why a quantity is missing, by test
    doubts: list[Doubt]  # about values that are kept
    notes: list[Finding]  # on how it was read
    sets_per_row: int = 1
    is_ledger: bool = False  # several columns hold strengths

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def tests(self) -> "DataFrame":
        import pandas as pd  # slow to load, and a table of numbers is predicted without it

        return pd.DataFrame(self.columns, copy=False)

    @cached_property
    def numeric(self) -> dict[str, Quantity]:
        return {n: each for n, each in self.quantities.items() if each.nature is not Nature.TEXT}

    @cached_property
    def rows(self) -> Ints:
        return _read_only(self.columns["row"], np.int64)

    def values(self, name: str) -> Floats:
        return _read_only(self.columns[name], np.float64)

    @cached_property
    def singles(self) -> Floats:
        """Tests by specimens."""
        return self.tests.filter(regex=r"^specimen_\d").to_numpy(dtype=float)

    def own_factor(self, among: Mask) -> float:
        """What the lab's own results usually are of their specimens' mean. NaN if unknown."""
        ratios = (self.values("own_result") / self.singles.mean(axis=1))[among]
        ratios = ratios[~np.isnan(ratios)]
        return float(np.median(ratios)) if len(ratios) else np.nan

    def has_status(self, *statuses: Status) -> Mask:
        return np.isin(self.columns["status"], statuses)

    def source_of(self, name: str, test: int) -> int:
        """With `rows`, this gives the value's cell."""
        return int(self.sources[name][test])

    def source_of_specimen(self, test: int) -> int:
        """The specimen's own column, or else that of the result, whose header names it."""
        return self.source_of("specimen" if "specimen" in self.quantities else "strength", test)

    def tests_in(self, row: int) -> range:
        return range(row * self.sets_per_row, (row + 1) * self.sets_per_row)


def _read_only(column: Any, kind: type[_Number]) -> NDArray[_Number]:
    view = np.asarray(column, dtype=kind).view()
    view.flags.writeable = False
    return view
