"""Words for users, kept as a template and its values so that they can be translated.

A part of a template in [[double brackets]] is for the program's user alone, as advice on what to do
next is. A client's report leaves it out, or puts other words in its place: [[model//curve]].
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

Terms = tuple[tuple[str, str], ...]  # each of the program's words, and the one that replaces it

_FOR_THE_USER = re.compile(r"\[\[(.*?)(?://(.*?))?\]\](?!\])", re.DOTALL)
_clients_terms: ContextVar[Terms | None] = ContextVar("clients_terms", default=None)


class _Language:
    translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    """From an English template to the user's. `str` leaves everything in English."""
    _Language.translate = translate


def translated(template: str) -> str:
    return _Language.translate(template)


@dataclass(frozen=True)
class Message:
    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return _worded(translated(self.template), _clients_terms.get()).format(**self.values)


@contextmanager
def for_a_client(terms: Terms | None) -> Iterator[None]:
    """Within it, this thread's messages are worded for a client, in a standard's own terms.

    None words them for the program's user again.
    """
    token = _clients_terms.set(terms)
    try:
        yield
    finally:
        _clients_terms.reset(token)


@lru_cache(maxsize=10_000)
def _worded(template: str, terms: Terms | None) -> str:
    if terms is None:
        return _FOR_THE_USER.sub(r"\1", template)
    template = _FOR_THE_USER.sub(r"\2", template)
    for ours, theirs in terms:
        for old, new in ((ours, theirs), (_capital(ours), _capital(theirs))):
            # Whole words, and never the name of a value.
            template = re.sub(rf"(?<![A-Za-z{{]){re.escape(old)}(?![A-Za-z}}])", new, template)
    return template


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def N_(template: str) -> str:
    """Marks a literal for extraction, as gettext's convention is. It is translated where shown."""
    return template


def msg(template: str, /, **values: object) -> Message:
    return Message(template, values)


def tr(template: str, /, **values: object) -> str:
    """The text to show now. Every word on screen passes through here or through `msg`."""
    return str(msg(template, **values))


def listed(items: Iterable[object]) -> str:
    return tr(", ").join(str(item) for item in items)


def some_of(names: Sequence[object], most: int, count: int | None = None) -> str:
    """The first few, and how many more. `count` is of all, if `names` are only the first."""
    others = (len(names) if count is None else count) - most
    if others <= 0:
        return listed(names)
    return tr("{some} and {n:,} more", some=listed(names[:most]), n=others)


def located(
    cause: Message, source: str = "", row: int | None = None, column: str | None = None
) -> Message:
    """The cause behind whichever of file, row and column are known."""
    place: list[object] = [source] if source else []
    if row is not None:
        place.append(msg("row {row}", row=row))
    if column:
        place.append(msg("column “{column}”", column=column))
    return msg("{place}: {cause}", place=listed(place), cause=cause) if place else cause


class InputError(Exception):
    """Something the user can mend. It is shown as it is, with no traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
