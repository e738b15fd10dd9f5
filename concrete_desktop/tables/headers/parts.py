"""A header taken apart: what its words say, its units, its age and its numbers."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache

from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.units import AGE, ALL_SPELLINGS, Unit, Units, compact, find_unit
from concrete_desktop.tables.headers.terms import TERMS

BRACKETS = re.compile(r"[(\[【]([^)\]】]*)[)\]】]")
_AGE = re.compile(
    r"(?:at\s*)?(\d+(?:\.\d+)?)(?:th)?[-_ ]*"
    r"(days?|d|天|日|dias|hours?|hrs?|h|小时|weeks?|months?)(?![a-z])"
    r"|(?<![a-z])day[-_ ]*(\d+)",
    re.IGNORECASE,
)
# A range of grain sizes, or a specimen's sides.
_SIZES = re.compile(
    r"\d[\d.]*(?:\s*[-~x×*]\s*\d[\d.]*)+\s*(?:mm|cm|in\b|英寸)?|\d{2,3}\s*mm"
    r"|(?<![\d.])\d\s*(?:in(?:ch)?\.?|英寸)\s*(?=cyl|cube|[圆圓]柱|立方)",
    re.IGNORECASE,
)
_TOKENS = re.compile(r"[a-z]+|\d+(?:\.\d+)?|%|[^\W\da-z_]+")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "一": "1", "二": "2", "三": "3"}
# As in "7 day A" or "Cube B".
_LETTERED = re.compile(r"(?i:(\d ?d|days?|天|cube|cyl\w*|specimen|strength)[\s_-]+)([A-F])\b")
_LONGEST_TERM = 7  # tokens
_LONGEST_WORD = 60
_UNIT = "unit:"


@dataclass
class Words:
    concepts: set[str] = field(default_factory=set)
    units: list[str] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    bare: str = ""  # compact, and without its units


@dataclass(frozen=True)
class HeaderParts:
    name: Words  # outside any brackets
    remarks: list[tuple[str, Words]]  # each as it is written, and taken apart
    age: float | None
    is_quotient: bool  # as "FA/B" is

    @property
    def concepts(self) -> set[str]:
        return self.name.concepts.union(*(words.concepts for _, words in self.remarks))

    @property
    def units(self) -> list[str]:
        return [*self.name.units, *(unit for _, words in self.remarks for unit in words.units)]

    def unit_among(self, units: Units) -> Unit | None:
        return next(filter(None, (find_unit(written, units) for written in self.units)), None)


@lru_cache(maxsize=5000)
def split_header(header: str) -> HeaderParts:
    header = _LETTERED.sub(lambda m: f"{m[1]} {ord(m[2]) - ord('A') + 1}", tidy(header))
    ageless = without_age(header)
    remarks = [(text, _words(text)) for text in BRACKETS.findall(ageless)]
    name = BRACKETS.sub(" ", ageless)
    words = _words(name)
    if remarks and not (words.bare or words.units) and remarks[0][1].concepts:
        words = remarks.pop(0)[1]  # all of it is in brackets
    return HeaderParts(words, remarks, stated_age(header), "/" in name and not words.units)


def stated_age(header: str) -> float | None:
    """In days."""
    if (age := _AGE.search(tidy(header))) is None:
        return None
    unit = find_unit(age[2] or "", AGE) or AGE[0]
    return unit.to_first(float(age[1] or age[3]))


def without_age(header: str) -> str:
    return _AGE.sub(" ", header, count=1)


def _words(text: str) -> Words:
    tokens = _TOKENS.findall(_plain(_HUMP.sub(" ", _SIZES.sub(" ", text))))
    words = Words()
    while tokens:
        count, concept = _next_term(tokens)
        term = "".join(tokens[:count])
        tokens = tokens[count:]
        if concept is None and not term[0].isdigit() and len(pieces := _divided(term)) > 1:
            tokens = [*pieces, *tokens]
            continue
        if concept == _UNIT:
            words.units.append(term)
            continue
        words.bare += term
        if concept is not None:
            words.concepts.add(concept)
        elif (number := _NUMERALS.get(term, term))[0].isdigit():
            words.numbers.append(float(number))
        else:
            words.unknown.append(term)
    return words


def _next_term(tokens: list[str]) -> tuple[int, str | None]:
    """How many tokens the longest known term takes, and its concept."""
    for count in range(min(len(tokens), _LONGEST_TERM), 0, -1):
        term = "".join(tokens[:count])
        # "in" is a word and "m" a symbol, so a short spelling is a unit only at the end.
        is_last = count == len(tokens)
        if term in ALL_SPELLINGS and (is_last or len(term) > 2 or term in ("%", "kg")):
            return count, _UNIT
        if term in _concepts():
            return count, _concepts()[term]
    return 1, None


def _divided(word: str) -> list[str]:
    """Words that were written with no gap. In letters, all must be known but a last symbol."""
    is_letters = word.isascii()
    least = 3 if is_letters else 1
    # For each length of the word's start: its unknown characters, and its pieces.
    best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for end in range(1, len(word) + 1 if len(word) <= _LONGEST_WORD else 0):
        ways = []
        for start, (unknown, pieces) in best.items():
            piece = word[start:end]
            is_known = piece in _concepts() or piece in ALL_SPELLINGS
            if is_known and (len(piece) >= least or piece in ("kg", "no", "id", "of", "at")):
                ways.append((unknown, [*pieces, piece]))
            elif not is_letters or (end == len(word) and start >= 6 and len(piece) <= 3):
                ways.append((unknown + len(piece), [*pieces, piece]))
        if ways:
            best[end] = min(ways, key=lambda way: (way[0], len(way[1])))
    return best.get(len(word), (0, [word]))[1]


def _plain(text: str) -> str:
    """Without case, accents or the apostrophe of f'c."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f'′`]", "", letters))


@cache
def _concepts() -> dict[str, str]:
    return {compact(term): concept for concept, terms in TERMS.items() for term in terms.split()}
