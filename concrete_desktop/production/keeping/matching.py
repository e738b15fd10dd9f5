"""Which of a ledger's rows each row of a newer file is."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from concrete_desktop.datasets.dates import parse_date
from concrete_desktop.production.grades import grade_name
from concrete_desktop.production.keeping.repeats import NEAR_DAYS
from concrete_desktop.quantities.numbers import is_pending_mark, plain_name
from concrete_desktop.quantities.units import DAY_FIRST
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.headers.columns import Column, index_of
from concrete_desktop.tables.layout.header_rows import Row

_MOST_COMPARISONS = 60_000  # in one pass, lest a large file of like rows take minutes
_LEAST_CANDIDATES = 3  # for each row, however many there are


def are_the_same(one: Cell, other: Cell, column: Column) -> bool:
    return one == other or _plain(one, column) == _plain(other, column)


def _plain(cell: Cell, column: Column) -> str:
    if isinstance(cell, float):
        return f"{cell:.9g}"
    return grade_name(cell) if column.role == "grade" else plain_name(cell)


class Matching:
    """Which of the ledger's rows each new row is, by ever weaker evidence."""

    def __init__(
        self, columns: list[Column], rows: list[Row], as_they_came: list[Row], new: list[Row]
    ) -> None:
        self._columns = columns
        self._rows = rows
        self._as_they_came = as_they_came
        self._new = new
        self._found: dict[int, int] = {}
        self._results = [index for index, each in enumerate(columns) if each.role == "strength"]
        self._name = index_of(columns, "pour")
        self._date = index_of(columns, "cast_date")

    def partners(self) -> dict[int, int]:
        """By each new row that has one. A pour's name may be used again on another date."""
        by_name = self._key("pour", "cast_date", "age", needed="pour")
        for rows in (self._rows, self._as_they_came):
            self._pair(tuple, rows, lambda own, new: True)
            self._pair(by_name, rows, self._adds_to)
        self._pair(by_name, self._rows, self._is_revised)
        self._pair(self._key("cast_date", "mix_code", "grade", "age"), self._rows, self._may_be)
        self._pair(self._key("pour", "age", needed="pour"), self._rows, self._is_namesake)
        self._pair(self._key("cast_date", needed="cast_date"), self._rows, self._is_corrected)
        self._pair(self._all_results, self._rows, self._is_corrected)
        if self.is_cumulative():
            self._pair(self._key("cast_date", "mix_code", "grade", "age"), self._rows, self._agree)
        return self._found

    def _pair(
        self,
        key: Callable[[Row], Hashable],
        rows: list[Row],
        may_pair: Callable[[Row, Row], bool],
    ) -> None:
        left = [place for place in range(len(self._new)) if place not in self._found]
        if not left:
            return
        taken = set(self._found.values())
        candidates = defaultdict(list)
        for place, row in enumerate(rows):
            if place not in taken and (own := key(row)) is not None:
                candidates[own].append(place)
        most = max(_MOST_COMPARISONS // len(left), _LEAST_CANDIDATES)
        for place in left:
            new = self._new[place]
            alike = candidates.get(key(new), [])
            fitting = [each for each in alike[:most] if may_pair(rows[each], new)]
            if len(fitting) > 1 and rows[fitting[0]] != new:
                fitting.sort(key=lambda each: self._unlikeness(rows[each], new))
            if fitting:
                self._found[place] = fitting[0]
                alike.remove(fitting[0])

    def _key(self, *roles: str, needed: str = "") -> Callable[[Row], Hashable]:
        indices = [n for n, each in enumerate(self._columns) if each.role in roles]
        needed_at = index_of(self._columns, needed)

        def key(row: Row) -> Hashable:
            if needed and (needed_at is None or row[needed_at] == ""):
                return None
            return tuple(_plain(row[index], self._columns[index]) for index in indices)

        return key

    def _all_results(self, row: Row) -> Hashable:
        results = tuple(row[index] for index in self._results)
        return results if any(isinstance(each, float) for each in results) else None

    def _compared(self, own: Row, new: Row) -> tuple[set[int], set[int]]:
        """Of the cells that both have filled: those that agree, and the used ones that do not."""
        both = {
            n for n in range(len(own)) if not (is_pending_mark(own[n]) or is_pending_mark(new[n]))
        }
        agreeing = {n for n in both if are_the_same(own[n], new[n], self._columns[n])}
        return agreeing, {index for index in both - agreeing if self._columns[index].quantity}

    def _unlikeness(self, own: Row, new: Row) -> tuple[int, int]:
        agreeing, differing = self._compared(own, new)
        return len(differing), -len(agreeing)

    def _adds_to(self, own: Row, new: Row) -> bool:
        return self._compared(own, new)[1].isdisjoint(self._results)

    def _is_revised(self, own: Row, new: Row) -> bool:
        """Without dates, a name may have been used again. Then none of the results agree."""
        is_dated = self._date is not None and own[self._date] != ""
        return is_dated or self.is_cumulative() or self._shared_results(own, new) > 0

    def _agree(self, own: Row, new: Row) -> bool:
        """On their names."""
        return self._name not in self._compared(own, new)[1]

    def _may_be(self, own: Row, new: Row) -> bool:
        agreeing, differing = self._compared(own, new)
        if self._name in differing or not agreeing:
            return False
        return len(differing) <= self._shared_results(own, new)

    def _is_namesake(self, own: Row, new: Row) -> bool:
        """One of them has no date, or the date was corrected."""
        differing = self._compared(own, new)[1]
        if self._date not in differing:
            return self._date is not None and "" in (own[self._date], new[self._date])
        assert self._date is not None
        dates = [parse_date(row[self._date], DAY_FIRST) for row in (own, new)]
        is_near = not dates[0] or not dates[1] or abs(dates[0] - dates[1]).days <= NEAR_DAYS
        has_same_results = self._shared_results(own, new) > 0 and differing.isdisjoint(
            self._results
        )
        if self.is_cumulative():
            # A pour that was typed here may have taken the number of another in the file.
            is_other_mix = any(self._columns[n].role in ("mix_code", "grade") for n in differing)
            return (is_near and not is_other_mix) or has_same_results or differing == {self._date}
        return has_same_results and (is_near or differing == {self._date})

    def _is_corrected(self, own: Row, new: Row) -> bool:
        """In one label, such as its name or its mix code."""
        differing = self._compared(own, new)[1]
        least = 1 if self.is_cumulative() else 2
        is_one_label = len(differing) == 1 and differing.isdisjoint(self._results)
        return is_one_label and self._shared_results(own, new) >= least

    def _shared_results(self, own: Row, new: Row) -> int:
        return sum(isinstance(own[n], float) and own[n] == new[n] for n in self._results)

    def is_cumulative(self) -> bool:
        """Whether the file is a later copy of the whole ledger, so that it has all its rows."""
        return 2 * len(self._found) > len(self._rows)
