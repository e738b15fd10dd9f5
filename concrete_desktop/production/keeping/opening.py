"""Trying a table as a ledger, before it is kept or merged."""

from dataclasses import dataclass, field, replace

from concrete_desktop.datasets.editing import new_table
from concrete_desktop.datasets.questions.asking import open_questions
from concrete_desktop.datasets.questions.question import Question
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.production.grades import check_grade
from concrete_desktop.production.keeping.findings import field_cured_words
from concrete_desktop.production.keeping.grouping import RepeatedRowsError
from concrete_desktop.production.keeping.ledger import (
    Ledger,
    check_columns,
    in_plain_cells,
    likely_standard,
)
from concrete_desktop.production.keeping.merging import Update, update_from
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.quantities.catalogue import DATES
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.quantities.units import DATE, MONTH_FIRST
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.proposals import match_columns

_UNDATED = msg("There are no casting dates, so nothing can be due and no change can be dated.")


@dataclass(frozen=True)
class Preview:
    ledger: Ledger  # in plain cells, once there are no questions
    pours: Pours | None = None  # None until all is settled
    questions: list[Question] = field(default_factory=list)
    question_about_rows: Message | None = None

    def counts(self) -> Message:
        assert self.pours is not None
        return msg(
            "With a result at {age:g} days: {tested:,}. Awaiting it: {pending:,}.",
            age=self.pours.settings.age,
            tested=int(self.pours.has_status(Status.RESULT).sum()),
            pending=int(self.pours.has_status(Status.PENDING).sum()),
        )

    def warnings(self) -> list[Message]:
        if self.pours is None:
            return [self.question_about_rows] if self.question_about_rows else []
        found = [grade.obstacle for grade in self.pours.grades if grade.obstacle][:1]
        if faults := sum(finding.left_out for finding in self.pours.findings):
            words = N_("Cells that cannot be used: {count:,}. The Ledger page lists them.")
            found.append(msg(words, count=faults))
        on_the_table = (each for each in self.pours.findings if each.cell is None)
        found += [msg("Note: {note}.", note=each) for each in on_the_table if not each.is_routine]
        if not self.pours.is_dated:
            found.append(_UNDATED)
        return found

    def notes(self) -> list[Message]:
        if self.pours is None:
            return []
        dataset = self.pours.dataset
        notes = (*dataset.table.notes, *dataset.conversion.notes)
        found = [msg("Note: {note}.", note=note) for note in notes]
        return found + ([field_cured_words(self.pours)] if self.pours.field_cured else [])


def preview_of(ledger: Ledger) -> Preview:
    if questions := open_questions(ledger.table, ledger.columns):
        return Preview(ledger, questions=questions)
    check_columns(ledger.table, ledger.columns)
    for grade in filter(None, ledger.settings.grades.values()):
        check_grade(grade)
    ledger = replace(ledger, table=in_plain_cells(ledger.table, ledger.columns))
    try:
        pours = read_pours(ledger)
    except RepeatedRowsError as error:
        return Preview(ledger, question_about_rows=error.message)
    return Preview(ledger, pours)


def unaided_update(ledger: Ledger, newer: Ledger) -> Update | None:
    """None if the user has something to settle about the newer file first."""
    try:
        preview = preview_of(newer)
    except InputError:
        return None
    is_laid_out_anew = newer.table.notes and newer.table.headers != ledger.table.headers
    if preview.pours is None or is_laid_out_anew:
        return None
    return update_from(ledger, preview.ledger)


def as_in(ledger: Ledger, columns: list[Column]) -> list[Column]:
    """A header that the ledger has means what it means there."""
    own = {column.header: column for column in ledger.columns}
    is_unique = len(own) == len(ledger.columns)
    found = [own.get(column.header, column) if is_unique else column for column in columns]
    orders = [each.unit for each in ledger.columns if each.role in DATES]
    for index, (column, proposed) in enumerate(zip(found, columns, strict=True)):
        if column.role in DATES:  # the order that the file itself shows comes first
            known = (unit for unit in (proposed.unit, *orders) if unit in DATE[1:])
            found[index] = replace(column, unit=next(known, column.unit))
    return found


def blank_ledger(name: str, headers: list[str]) -> Ledger:
    # Columns are matched under a row of words, because an empty column is never a category.
    table = new_table(name, headers, [["x"] * len(headers)])
    columns = match_columns(table)
    if is_customary():
        columns = [replace(e, unit=MONTH_FIRST) if e.role in DATES else e for e in columns]
    table = replace(table, rows=[[""] * len(headers)])
    return Ledger(
        table, columns, settings=LedgerSettings(likely_standard(table, columns, UNSTATED))
    )
