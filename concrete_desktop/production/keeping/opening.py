"""Trying a table as a ledger, before it is kept or merged."""

from dataclasses import dataclass, field, replace

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.datasets.dates import DATES
from concrete_desktop.datasets.questions.asking import open_questions
from concrete_desktop.datasets.questions.question import Question
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import Message, msg
from concrete_desktop.production.grades import check_grade
from concrete_desktop.production.keeping.findings import field_cured_words
from concrete_desktop.production.keeping.grouping import RepeatedRowsError
from concrete_desktop.production.keeping.ledger import Ledger, check_columns, in_plain_cells
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.pours import Pours
from concrete_desktop.quantities.units import DATE
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.letters import column_letters
from concrete_desktop.tables.table import Table


@dataclass(frozen=True)
class Preview:
    ledger: Ledger
    words: Message | None = None
    pours: Pours | None = None  # None until all is settled
    questions: list[Question] = field(default_factory=list)
    asks_about_rows: bool = False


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
        return Preview(ledger, error.message, asks_about_rows=True)
    return Preview(ledger, _summary(pours), pours)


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
    table = Table(
        source=name,
        path=None,
        sheet="",
        sheet_names=[],
        headers=headers,
        has_header=True,
        letters=[column_letters(index) for index in range(len(headers))],
        rows=[["x"] * len(headers)],
        row_numbers=[2],
        not_data={},
        overlong={},
        notes=[],
        separator=None,
    )
    return Ledger(replace(table, rows=[[""] * len(headers)]), match_columns(table))


def _notes(pours: Pours) -> list[Message]:
    dataset = pours.dataset
    notes = [
        msg("Note: {note}.", note=n) for n in (*dataset.table.notes, *dataset.conversion.notes)
    ]
    notes += [field_cured_words(pours)] if pours.field_cured else []
    return notes + [grade.obstacle for grade in pours.grades if grade.obstacle][:1]


def _summary(pours: Pours) -> Message:
    dates: object = msg(
        "There are no casting dates, so nothing can be due and no change can be dated."
    )
    if pours.is_dated:
        first, last = date_of(np.nanmin(pours.days)), date_of(np.nanmax(pours.days))
        dates = msg("Cast from {first} to {last}.", first=first, last=last)
    return msg(
        "Pours: {count:,}. With a result at {age:g} days: {tested:,}. Cells that cannot be used: "
        "{faults:,}. {dates} {notes}",
        count=len(pours),
        age=pours.settings.age,
        tested=int(pours.has_status(Status.RESULT).sum()),
        faults=sum(finding.left_out for finding in pours.findings),
        dates=dates,
        notes=" ".join(map(str, _notes(pours))),
    )
