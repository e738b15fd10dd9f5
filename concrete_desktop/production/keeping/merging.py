"""Updating a ledger from a newer copy of its file, or from a file of further pours and results."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from concrete_desktop.datasets.editing import lined_up, restated_rows, with_rows
from concrete_desktop.messages import N_, InputError, Message, listed, located, msg, some_of, tr
from concrete_desktop.production.keeping.ledger import Ledger, check_columns
from concrete_desktop.production.keeping.matching import Matching, are_the_same
from concrete_desktop.production.keeping.proposals import is_a_serial_number
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.keeping.row_marks import is_of_curing
from concrete_desktop.quantities.numbers import is_pending_mark
from concrete_desktop.quantities.specimen import UNSTATED, Specimen
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.columns import OWN_MEAN, Column, index_of
from concrete_desktop.tables.layout.header_rows import Row
from concrete_desktop.tables.table import Table

_MOST_NAMED = 5
_OF_WHAT_WAS_TESTED = ("pour", "cast_date", "mix_code", "grade", "age", "test_date", "specimen")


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
    unfilled: dict[int, Row]  # the rows that have changes, as they were

    def taking(self, changes: Collection[Change]) -> Ledger:
        table = self.ledger.table
        rows = list(table.rows)
        for row in self.disputed_rows(changes):
            rows[row] = self.unfilled[row]
        for change in changes:
            rows[change.row] = [*rows[change.row]]
            rows[change.row][change.index] = change.new
        return replace(self.ledger, table=replace(table, rows=rows))

    def disputed_rows(self, taken: Collection[Change]) -> set[int]:
        """Whose blanks stay blank: the user keeps them as of other concrete than the file's."""
        columns = self.ledger.columns
        declined = set(self.changes).difference(taken)
        return {each.row for each in declined if _says_what_was_tested(each, columns[each.index])}

    @property
    def is_empty(self) -> bool:
        return not (self.added or self.filled or self.changes or self.absent)

    @property
    def may_be_of_another_plant(self) -> bool:
        return not self.known and len(self.before.table.rows) > 1

    def summary(self) -> Message:
        new = [column.header for column in self.ledger.columns[len(self.before.columns) :]]
        return msg(
            "From “{source}”. Rows that are here already: {known:,}. {columns}",
            source=self.source,
            known=self.known,
            columns=msg("New columns: {all}.", all=listed(new)) if new else "",
        )

    def in_words(self, change: Change) -> Message:
        return msg(
            N_("{pour}, {column}: “{old}” becomes “{new}”")
            if change.is_proposed
            else N_("{pour}, {column}: “{old}” is cleared"),
            pour=self._name_of(change.row),
            column=self.ledger.table.headers[change.index],
            old=cell_text(change.old),
            new=cell_text(change.new),
        )

    def absence(self) -> Message:
        words = N_("Rows that the file no longer has: {count:,} ({pours}). They stay for now.")
        names = [self._name_of(row) for row in self.absent[:_MOST_NAMED]]
        return msg(words, count=len(self.absent), pours="; ".join(names))

    def dispute(self, rows: Collection[int]) -> Message:
        words = N_(
            "The ledger is updated, but no blank cell was filled for these pours, as you kept "
            "another name, date, mix, grade, age, specimen or curing than the file's: {pours}. "
            "Type their results, or mend the file and update again."
        )
        names = [self._name_of(row) for row in sorted(rows)]
        return msg(words, pours=some_of(names, _MOST_NAMED))

    def _name_of(self, row: int) -> str:
        table = self.ledger.table
        labels = [index_of(self.ledger.columns, role) for role in ("pour", "cast_date")]
        names = [cell_text(table.rows[row][index]) for index in labels if index is not None]
        return listed(filter(None, names)) or tr("row {row}", row=table.row_numbers[row])


def update_from(ledger: Ledger, newer: Ledger) -> Update:
    """The cells of both are as `in_plain_cells` gives them. No row is ever removed."""
    more = newer.table
    check_columns(more, newer.columns)
    _check_title(ledger, more)
    _check_notes(ledger, newer)
    theirs = [_fitting(column, ledger, more) for column in newer.columns]
    table, columns, new = lined_up(ledger.table, ledger.columns, more, theirs)
    sources = [
        n for n, row in enumerate(new) if n not in more.not_data and any(map(cell_text, row))
    ]
    new = [new[n] for n in sources]
    plain, as_they_came = _for_comparing(table, columns)
    matching = Matching(columns, plain, as_they_came, new)
    partners = matching.partners()
    rows, changes, filled = _compared(columns, table.rows, plain, as_they_came, new, partners)
    unfilled = {change.row: table.rows[change.row] for change in changes}
    added = [place for place in range(len(new)) if place not in partners]
    excluded = {n for n, place in enumerate(added, len(rows)) if sources[place] in more.excluded}
    table = replace(table, rows=rows, excluded=table.excluded | excluded)
    table = with_rows(table, [new[place] for place in added])
    merged = replace(ledger, table=table, columns=columns)
    others = {*partners.values(), *table.not_data, *table.excluded, *table.unmended}
    absent = [n for n in range(len(rows)) if n not in others] if matching.is_cumulative() else []
    known = len(partners)
    return Update(more.source, ledger, merged, changes, len(added), filled, known, absent, unfilled)


def _says_what_was_tested(change: Change, column: Column) -> bool:
    texts = map(cell_text, (change.old, change.new))
    return column.role in _OF_WHAT_WAS_TESTED or is_of_curing(column, texts)


def _for_comparing(table: Table, columns: list[Column]) -> tuple[list[Row], list[Row]]:
    """The rows as they are and as they came, with a typed "3,850" or "28.5MPa" as its number."""
    unmended = {n: [*row, *table.rows[n][len(row) :]] for n, row in table.unmended.items()}
    count = len(table.rows)
    every = restated_rows(replace(table, rows=[*table.rows, *unmended.values()]), columns)
    came = dict(zip(unmended, every[count:], strict=True))
    return every[:count], [came.get(n, row) for n, row in enumerate(every[:count])]


def _compared(
    columns: list[Column],
    rows: list[Row],
    plain: list[Row],
    as_they_came: list[Row],
    new: list[Row],
    partners: dict[int, int],
) -> tuple[list[Row], list[Change], int]:
    """The rows with their blanks filled, the cells that differ, and the number filled."""
    compared = [index for index, column in enumerate(columns) if not is_a_serial_number(column)]
    results = (index for index, column in enumerate(columns) if column.role == "strength")
    tested = {index for index in results if any(row[index] != "" for row in new)}
    rows = list(rows)
    changes = []
    filled = 0
    for place, row in partners.items():
        if new[place] == plain[row]:
            continue
        rows[row] = own = list(rows[row])
        for index in compared:
            cell = new[place][index]
            now = plain[row][index]
            came = as_they_came[row][index]
            is_cleared = cell == "" and index in tested and isinstance(came, float)
            if is_cleared and now == came:
                changes.append(Change(row, index, own[index], cell))
            # What the user has corrected here is not offered again in its old form.
            is_known = any(are_the_same(cell, each, columns[index]) for each in (now, came))
            if is_known or is_pending_mark(cell):
                continue
            if is_pending_mark(own[index]) and is_pending_mark(came):
                own[index] = cell
                filled += 1
            else:
                changes.append(Change(row, index, own[index], cell))
    changes.sort(key=lambda change: (change.row, change.index))
    return rows, changes, filled


def _check_title(ledger: Ledger, more: Table) -> None:
    """The new rows lose their file's title, and would be taken to be of the ledger's specimen."""
    if len(more.specimens) != 1 or more.specimens == ledger.table.specimens:
        return
    (titled,) = more.specimens
    own = _tested_on(ledger)
    is_named_by_row = index_of(ledger.columns, "specimen") is not None
    if not is_named_by_row and not any(titled.completed_by(each) == each for each in own):
        cause = N_(
            "its title speaks of the {specimen}, and the ledger does not. State the ledger's "
            "specimen under Settings, or open the file as another ledger"
        )
        raise InputError(located(msg(cause, specimen=titled.title), more.source))


def _check_notes(ledger: Ledger, newer: Ledger) -> None:
    """The new rows lose their file's notes and headings too."""
    table = ledger.table
    known = {cell for n in table.not_data for cell in table.rows[n]}
    known.update(cell for row in table.unmended.values() for cell in row)
    more = newer.table
    new_notes = {n for n in more.not_data if not known.issuperset(filter(None, more.rows[n]))}
    if not new_notes:
        return
    try:
        pours = read_pours(newer)
    except InputError:  # a file of results alone need not be a whole ledger
        return
    telling = {each.row for each in pours.unread_cells} | {e.row for e in pours.other_specimens}
    if rows := [row for row in sorted(new_notes) if row in telling]:
        cause = msg(
            "this speaks of the pours' specimen, curing, age or grade, and would be lost. Say it "
            "in a column of its own"
        )
        raise InputError(located(cause, more.source, more.row_numbers[rows[0]]))


def check_saved(ledger: Ledger, saved: Ledger) -> None:
    """A saved ledger's rows lose what was said of them, so the two must say the same."""
    own = {each.header: each.unit for each in ledger.columns if each.role == "strength"}
    results = (each for each in saved.columns if each.role == "strength")
    has_other_units = any(own.get(each.header, each.unit) != each.unit for each in results)
    theirs = saved.dataset.conversion
    is_by_row = theirs.is_named_in_full and index_of(ledger.columns, "specimen") is not None
    has_other_specimens = not is_by_row and not set(theirs.tested_on) <= set(_tested_on(ledger))
    if has_other_units or has_other_specimens:
        cause = msg(
            "it was saved from a ledger of another specimen or unit. Open it with More > Open "
            "another ledger"
        )
        raise InputError(located(cause, saved.table.source))


def _tested_on(ledger: Ledger) -> list[Specimen]:
    return ledger.dataset.conversion.tested_on or [ledger.dataset.basis]


def _fitting(column: Column, ledger: Ledger, more: Table) -> Column:
    """Refuses results that would be taken for the ledger's own, and are of another kind."""
    if column.role != "strength":
        return column
    results = [each for each in ledger.columns if each.role == "strength"]
    own = [each for each in results if each.age == column.age]
    specimens = {each.specimen for each in results} - {UNSTATED}
    specimens = specimens or {ledger.basis} - {UNSTATED} or set(ledger.table.specimens)
    is_unlike = any(column.specimen.completed_by(each) != each for each in specimens)
    has_other_form = (column.age is None) != (results[0].age is None)
    has_other_form |= bool(column.piece and own and not any(each.piece for each in own))
    if has_other_form or (is_unlike and len(specimens) == 1):
        cause = msg("its results are not laid out as the ledger's are, or are of another specimen")
        raise InputError(located(cause, more.source, column=column.header))
    if not column.piece and own and all(each.piece for each in own):
        return Column(column.header, age=column.age, piece=OWN_MEAN)
    return column
