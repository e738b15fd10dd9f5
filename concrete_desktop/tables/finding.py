"""Something that the user should know about a table, and like findings as one item."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from concrete_desktop.messages import N_, Message, located, msg, some_of, tr

_FEW = 5  # rows or columns that an item names


@dataclass(frozen=True)
class Finding:
    message: Message
    row: int | None = None  # as the user's spreadsheet counts
    column: str | None = None
    cell: tuple[int, int | None] | None = None  # indices in the table; None for the whole row
    left_out: bool = False  # of training; otherwise it is only doubtful, or a note
    is_routine: bool = False  # nothing need be done about it

    def __str__(self) -> str:
        return str(self.in_file(""))

    def in_file(self, source: str) -> Message:
        return located(self.message, source, self.row, self.column)


@dataclass(frozen=True)
class LikeFindings:
    """Those with one cause and one effect, in the table's order."""

    findings: list[Finding]

    @property
    def first(self) -> Finding:
        return self.findings[0]

    @property
    def rows(self) -> list[int]:
        return list(dict.fromkeys(each.row for each in self.findings if each.row is not None))

    def __str__(self) -> str:
        return str(self.in_words())

    def in_words(self, most: int = _FEW) -> Message:
        """The first in full, and where the others are, naming at `most` so many."""
        first = self.first
        columns = _columns_of(self.findings)
        others = self.rows[1:]
        if not others and len(columns) > 1:
            place = msg("columns {headers}", headers=some_of(columns, most))
            cause = msg("{place}: {cause}", place=place, cause=first.message)
            return located(cause, row=first.row)
        if not others:
            return first.in_file("")
        template = N_("Likewise row {rows}") if len(others) == 1 else N_("Likewise rows {rows}")
        places = msg(template, rows=some_of(others, most))
        if len(columns) > 1:
            theirs = _columns_of(each for each in self.findings[1:])
            template = (
                N_("{rows}, in column {headers}")
                if len(theirs) == 1
                else N_("{rows}, in columns {headers}")
            )
            places = msg(template, rows=places, headers=some_of(theirs, most))
        return msg("{first} {others}", first=as_sentence(first), others=places)


def _columns_of(findings: Iterable[Finding]) -> list[str]:
    return list(dict.fromkeys(f"“{each.column}”" for each in findings if each.column))


def merged(findings: Iterable[Finding]) -> list[LikeFindings]:
    """The most serious first: rows left out, whole columns, doubtful rows, and what is routine."""
    alike: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        # A note's figures are all that it says, so only equal notes are one.
        cause = str(finding.message) if finding.row is None else _cause_of(finding.message)
        alike.setdefault((cause, finding.left_out, finding.is_routine), []).append(finding)
    return sorted(map(LikeFindings, alike.values()), key=_rank)


def as_sentence(words: object, *, capital: bool = False) -> str:
    text = str(words)
    if capital:
        text = text[:1].upper() + text[1:]
    return text if text.endswith(("?", "？", ".", "。")) else tr("{text}.", text=text)


def _cause_of(message: Message) -> Hashable:
    """Its words without its figures."""
    parts = (value for value in message.values.values() if isinstance(value, Message))
    return message.template, *map(_cause_of, parts)


def _rank(like: LikeFindings) -> tuple[bool, bool, bool]:
    first = like.first
    return first.is_routine, not first.left_out, first.row is not None
