"""A report's text: users' words made printable, raised exponents, and readings struck through."""

import re
from enum import StrEnum

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_EXPONENT = re.compile(r"(?<=[vRrwx0-9)])\^(?:\(([^()]*)\)|([-−]?[0-9]+(?:\.[0-9]+)?))")
_HYPHEN_FOR_MINUS = re.compile(r"(?<![\w.])-(?=[0-9])")


class Mark(StrEnum):
    """Control characters, so that no user's text can hold one."""

    PLAIN = "\x01"
    RAISED = "\x02"
    STRUCK = "\x03"


_MARKED_RUN = re.compile(f"([{''.join(Mark)}])([^{''.join(Mark)}]*)")


class Marked(str):
    """Text in which each `Mark` holds until the next."""


def printable(words: object) -> str:
    """Control characters, as pasted from other programs, would spoil a Word file."""
    if isinstance(words, Marked):
        return words
    return "" if words is None else _UNPRINTABLE.sub(" ", str(words))


def typeset(words: object) -> str:
    """With the exponents of its formulas raised."""

    def raised(found: re.Match[str]) -> str:
        return f"{Mark.RAISED}{_HYPHEN_FOR_MINUS.sub('−', found[1] or found[2])}{Mark.PLAIN}"

    text, count = _EXPONENT.subn(raised, printable(words))
    return Marked(text) if count else printable(words)


def struck(words: object) -> Marked:
    return Marked(f"{Mark.STRUCK}{printable(words)}{Mark.PLAIN}")


def joined(separator: str, *parts: object) -> str:
    """Those that are not blank, with their marks."""
    texts = [text for part in parts if (text := printable(part))]
    whole = separator.join(texts)
    return Marked(whole) if any(isinstance(text, Marked) for text in texts) else whole


def runs(text: str) -> list[tuple[Mark, str]]:
    found = _MARKED_RUN.findall(Mark.PLAIN + text)
    return [(Mark(mark), words) for mark, words in found if words]


def unmarked(text: str) -> str:
    """For where nothing can be raised or struck through."""
    forms = {Mark.PLAIN: "{}", Mark.RAISED: "^({})", Mark.STRUCK: "[{}]"}
    return "".join(forms[mark].format(words) for mark, words in runs(text))
