"""Updating a ledger from a newer copy of its file, or from a file of further pours and results."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace

from concrete_desktop.datasets.dates import parse_date
from concrete_desktop.datasets.editing import lined_up, with_rows
from concrete_desktop.messages import InputError, Message, listed, located, msg, tr
from concrete_desktop.production.grades import grade_name
from concrete_desktop.production.keeping.findings import NEAR_DAYS
from concrete_desktop.production.keeping.ledger import Ledger, check_columns, in_plain_cells
from concrete_desktop.production.keeping.proposals import is_a_serial_number
from concrete_desktop.quantities.numbers import is_pending_mark, plain_name
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.quantities.units import DAY_FIRST
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.columns import OWN_MEAN, Column, index_of
from concrete_desktop.tables.table import Table

Row = list[Cell]

_MOST_NAMED = 5
_MOST_CANDIDATES = 200  # for one row, lest a large file of like rows take minutes


@dataclass(frozen=True)
class Change:
    row: int
    index: int
    old: Cell
    new: Cell

    @property
    def is_proposed(self) -> bool:
        """Clearing a result is left to the user, because the file may be an old one."""
        return self.new != ""


@dataclass(frozen=True)
class Update:
    source: str
    before: Ledger
    ledger: Ledger  # with the new rows and the newly filled cells, and none of `changes`
    changes: list[Change]
    added: int
    filled: int
    known: int  # rows that were there already
    absent: list[int]  # rows that a later copy of the whole ledger no longer has

    def taking(self, changes: Collection[Change]) -> Ledger:
        table = self.ledger.table
        rows = list(table.rows)
        for change in changes:
            rows[change.row] = [*rows[change.row]]
            rows[change.row][change.index] = change.new
        return replace(self.ledger, table=replace(table, rows=rows))

    @property
    def is_empty(self) -> bool:
        return not (self.added or self.filled or self.changes or self.absent)

    def summary(self) -> Message:
        new = [column.header for column in self.ledger.columns[len(self.before.columns) :]]
        return msg(
            "From “{source}”. New rows: {added:,}. Rows that are here already: {known:,}, with "
            "{filled:,} cells newly filled and {changed:,} changed. {columns}",
            source=self.source,
            added=self.added,
            known=self.known,
            filled=self.filled,
            changed=len(self.changes),
            columns=msg("New columns: {all}.", all=listed(new)) if new else "",
        )

    def in_words(self, change: Change) -> Message:
        return msg(
            "{pour}, {column}: “{old}” becomes “{new}”"
            if change.is_proposed
            else "{pour}, {column}: “{old}” is cleared",
            pour=self._name_of(change.row),
            column=self.ledger.table.headers[change.index],
            old=cell_text(change.old),
            new=cell_text(change.new),
        )

    def absence(self) -> Message:
        words = "Rows that the file no longer has: {count:,} ({pours}). They stay for now."
        names = [self._name_of(row) for row in self.absent[:_MOST_NAMED]]
        return msg(words, count=len(self.absent), pours="; ".join(names))

    def _name_of(self, row: int) -> str:
        table = self.ledger.table
        labels = [index_of(self.ledger.columns, role) for role in ("pour", "cast_date")]
        names = [cell_text(table.rows[row][index]) for index in labels if index is not None]
        return listed(filter(None, names)) or tr("row {row}", row=table.row_numbers[row])


def update_from(ledger: Ledger, more: Table, theirs: list[Column]) -> Update:
    """No row is ever removed."""
    check_columns(more, theirs)
    theirs = [_fitting(column, ledger, more) for column in theirs]
    table, columns, new = lined_up(
        ledger.table, ledger.columns, in_plain_cells(more, theirs), theirs
    )
    new = [row for n, row in enumerate(new) if n not in more.not_data and any(map(cell_text, row))]
    as_they_came = [
        [*table.unmended.get(n, row), *row[len(table.unmended.get(n, row)) :]]
        for n, row in enumerate(table.rows)
    ]
    matching = Matching(columns, table.rows, as_they_came, new)
    partners = matching.partners()
    serials = {index for index, column in enumerate(columns) if is_a_serial_number(column)}
    in_the_file = {index for index in range(len(columns)) if any(row[index] != "" for row in new)}
    cleared_in = {index for index in in_the_file if columns[index].role == "strength"}
    rows = list(table.rows)
    changes = []
    filled = 0
    for theirs_at, row in partners.items():
        if new[theirs_at] == rows[row]:
            continue
        rows[row] = own = list(rows[row])
        for index, cell in enumerate(new[theirs_at]):
            # What the user has corrected here is not offered again in its old form.
            known = own[index], as_they_came[row][index]
            if (
                cell == ""
                and index in cleared_in
                and isinstance(known[0], float)
                and known[0] == known[1]
            ):
                changes.append(Change(row, index, own[index], cell))
            if (
                index in serials
                or is_pending_mark(cell)
                or any(_same(cell, each, columns[index]) for each in known)
            ):
                continue
            if all(map(is_pending_mark, known)):
                own[index] = cell
                filled += 1
            else:
                changes.append(Change(row, index, own[index], cell))
    added = [row for place, row in enumerate(new) if place not in partners]
    table = with_rows(replace(table, rows=rows), added)
    merged = replace(ledger, table=table, columns=columns)
    changes.sort(key=lambda change: (change.row, change.index))
    others = {*partners.values(), *table.not_data, *table.excluded, *table.unmended}
    absent = [n for n in range(len(rows)) if n not in others] if matching.is_cumulative() else []
    return Update(more.source, ledger, merged, changes, len(added), filled, len(partners), absent)


def _fitting(column: Column, ledger: Ledger, more: Table) -> Column:
    """Refuses results that would be taken for the ledger's own, and are of another kind."""
    if column.role != "strength":
        return column
    results = [each for each in ledger.columns if each.role == "strength"]
    own = [each for each in results if each.age == column.age]
    specimens = {each.specimen for each in results} - {UNSTATED}
    specimens = specimens or {ledger.basis} - {UNSTATED}
    is_unlike = any(column.specimen.completed_by(each) != each for each in specimens)
    has_other_form = (column.age is None) != (results[0].age is None)
    has_other_form |= bool(column.piece and own and not any(each.piece for each in own))
    if has_other_form or (is_unlike and len(specimens) == 1):
        cause = msg("its results are not laid out as the ledger's are, or are of another specimen")
        raise InputError(located(cause, more.source, column=column.header))
    if not column.piece and own and all(each.piece for each in own):
        return Column(column.header, age=column.age, piece=OWN_MEAN)
    return column


def _same(one: Cell, other: Cell, column: Column) -> bool:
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
        for place in left:
            new = self._new[place]
            alike = candidates.get(key(new), [])
            fitting = [each for each in alike[:_MOST_CANDIDATES] if may_pair(rows[each], new)]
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
        agreeing = {n for n in both if _same(own[n], new[n], self._columns[n])}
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
            return is_near or has_same_results or differing == {self._date}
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
