"""What a sample of a column's cells says about it."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.quantities.numbers import is_none_mark, possible_values, tidy
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.table import Table

TEST_AGES = frozenset(
    (1, 2, 3, 5, 7, 14, 21, 28, 56, 60, 63, 84, 90, 91, 100, 112, 120, 180, 270, 360, 364, 365)
)
_UNIT = re.compile(r"(?<=\d)\s*(%|kg.*|lb.*|d|days?|天|mpa|psi)$", re.IGNORECASE)
_MOST_ROWS = 1000
_GREATEST = 1e12
_NEARLY_ALL = 0.9
_LEAST_TO_CORRELATE = 5
_LEAST_CORRELATION = 0.5


@dataclass(frozen=True)
class Sample:
    by_row: dict[int, float]  # the cells that are numbers
    texts: list[str]  # every cell that is not blank
    rows: int

    @cached_property
    def numbers(self) -> list[float]:
        return list(self.by_row.values())

    @property
    def is_numeric(self) -> bool:
        """A slip or two does not make it text."""
        return bool(self.by_row) and len(self.by_row) >= 0.7 * len(self.texts)

    @property
    def is_words(self) -> bool:
        return bool(self.texts) and not self.by_row

    def follows(self, other: "Sample") -> bool:
        """Whether the two rise together. With too few rows to tell, they are taken to."""
        rows = self.by_row.keys() & other.by_row.keys()
        pairs = np.array([[self.by_row[row], other.by_row[row]] for row in rows])
        if len(rows) < _LEAST_TO_CORRELATE:
            return True
        return bool(np.ptp(pairs, axis=0).all() and np.corrcoef(pairs.T)[0, 1] > _LEAST_CORRELATION)


def sample_of(table: Table, index: int) -> Sample:
    """Of rows from all over the table. A dash counts as a blank."""
    cells = {
        row: table.rows[row][index]
        for row in _sampled_rows(len(table.rows))
        if row not in table.not_data and row not in table.overlong
    }
    texts = {row: cell_text(cell) for row, cell in cells.items() if cell != ""}
    texts = {
        row: text for row, text in texts.items() if text[0].isdigit() or not is_none_mark(text)
    }
    readings = {row: _readings(text) for row, text in texts.items()}
    is_ambiguous = any(len(set(each.values())) > 1 for each in readings.values())
    mark = (is_ambiguous and table.mark_of_column(index)) or "."
    numbers = {row: each.get(mark, max(each.values())) for row, each in readings.items() if each}
    numbers = {row: number for row, number in numbers.items() if abs(number) < _GREATEST}
    return Sample(numbers, list(texts.values()), len(cells))


@lru_cache(maxsize=4)
def _sampled_rows(count: int) -> Sequence[int]:
    if count <= _MOST_ROWS:
        return range(count)
    # At random, as every nth row could be of one age.
    return sorted(random.Random(0).sample(range(count), _MOST_ROWS))


def _readings(text: str) -> dict[str, float]:
    """Most cells are bare numbers, which need no tidying."""
    return possible_values(text) or possible_values(_UNIT.sub("", tidy(text)))


def are_test_ages(numbers: Sequence[float]) -> bool:
    """Whether they are the days on which specimens are usually tested."""
    usual = sum(number in TEST_AGES for number in numbers)
    return USUAL_AGE in numbers and usual >= _NEARLY_ALL * len(numbers)
