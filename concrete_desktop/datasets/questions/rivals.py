"""Questions about columns that could each be the same quantity."""

from concrete_desktop.datasets.questions.evidence import Evidence
from concrete_desktop.datasets.questions.question import (
    PossibleAnswer,
    Question,
    quoted,
    using_only,
)
from concrete_desktop.datasets.questions.strength import which_strength
from concrete_desktop.messages import msg
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.tables.headers.columns import Match, can_be_added, rivals
from concrete_desktop.tables.headers.parts import split_header


def about_rivals(evidence: Evidence) -> list[Question]:
    return [
        which_strength(evidence, indices)
        if quantity.name == "strength"
        else _which_column(evidence, quantity, indices)
        for quantity, indices in rivals(evidence.columns).items()
    ]


def _which_column(evidence: Evidence, quantity: Quantity, indices: list[int]) -> Question:
    answers = [using_only(evidence, [index], indices, quantity.name) for index in indices]
    columns = [evidence.columns[index] for index in indices]
    if can_be_added(quantity, columns):
        summed = PossibleAnswer(
            msg("Add them up"), [Match(index, quantity.name) for index in indices]
        )
        concepts = [split_header(column.header).concepts for column in columns]
        # A total holds its parts already, and the free water is a part of the total.
        wholes = [n for n, own in enumerate(concepts) if not own.isdisjoint(("total", "free"))]
        wholes.sort(key=lambda n: ("free" in concepts[n]) != (quantity.name == "water"))
        likely = answers.pop(wholes[0]) if wholes else None
        answers = [likely, *answers, summed] if likely else [summed, *answers]
    words = msg(
        "the columns {headers} all look like “{quantity}”. Which is it?",
        headers=quoted(evidence.headers(indices)),
        quantity=quantity.title,
    )
    return Question(words, answers, (quantity.name,))
