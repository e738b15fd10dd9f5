"""A question about a table's columns, and the matches that answer it."""

from dataclasses import dataclass

from concrete_desktop.datasets.questions.evidence import Evidence
from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.tables.headers.columns import IGNORE, Match


@dataclass(frozen=True)
class PossibleAnswer:
    words: Message
    matches: list[Match]


@dataclass(frozen=True)
class Question:
    words: Message
    answers: list[PossibleAnswer]  # the likely one first
    quantities: tuple[str, ...] = ()  # those that cannot be trusted until it is answered

    @property
    def columns(self) -> set[int]:
        """The indices of those that it is about."""
        return {match.index for answer in self.answers for match in answer.matches}


class UnansweredError(InputError):
    """For a caller that can offer the answers."""

    def __init__(self, question: Question, source: str) -> None:
        super().__init__(located(question.words, source))
        self.question = question


def quoted(headers: list[str]) -> str:
    return listed(f"“{header}”" for header in headers)


def using_only(evidence: Evidence, kept: list[int], every: list[int], role: str) -> PossibleAnswer:
    return PossibleAnswer(words_for_using(evidence, kept), keeping(every, set(kept), role))


def keeping(every: list[int], kept: set[int], role: str) -> list[Match]:
    return [Match(index, role if index in kept else IGNORE) for index in every]


def words_for_using(evidence: Evidence, indices: list[int]) -> Message:
    return msg("Use {headers}", headers=quoted(evidence.headers(indices)))
