"""Recognising a quantity and its unit in a column's header, by the quantity's names."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.specimen import UNSTATED, Specimen
from concrete_desktop.quantities.units import ALL_SPELLINGS, Unit, compact, find_unit
from concrete_desktop.tables.headers.parts import BRACKETS, split_header
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.headers.terms import FILLERS

_LONGEST_NAME = 80
_SAYS_NOTHING = {*FILLERS, "mean"}
_OF_A_SET = {*FILLERS, "mean", "shape", "specimen", "code"}


@dataclass(frozen=True)
class HeaderMatch:
    quantity: Quantity
    unit: Unit
    age: float | None = None  # from "28-day strength"
    puzzle: str | None = None  # a part of the header that may change its meaning
    piece: int | None = None  # which of a set's specimens, from "28-day strength 2"
    specimen: Specimen = UNSTATED  # from "Cube strength"


class Vocabulary:
    """The quantities that one kind of file may hold."""

    def __init__(self, quantities: Iterable[Quantity], form: RecordForm | None = None) -> None:
        self.form = form  # where such files may be record sheets
        self.quantities = {quantity.name: quantity for quantity in quantities}
        self._by_alias = {
            compact(alias): quantity
            for quantity in self.quantities.values()
            for alias in (quantity.name, quantity.label, *quantity.aliases.split())
        }

    def for_headers(self, headers: Sequence[str]) -> "Vocabulary":
        """A header may mean one thing or another, by the company that it keeps."""
        return self

    def in_context(self, names: list[str | None]) -> list[str | None]:
        """The quantity of each header, once those beside it are known."""
        return names

    def match(self, header: str) -> HeaderMatch | None:
        header = tidy(header)
        found = self._split_unit(compact(BRACKETS.sub(" ", header)))
        if found is None:
            return None
        quantity, suffix = found
        unit = quantity.units[0]
        puzzle = None
        for remark in filter(None, (suffix, *BRACKETS.findall(header))):
            words = split_header(remark).name
            is_harmless = words.concepts <= _SAYS_NOTHING and not (words.unknown or words.units)
            if named := find_unit(remark, quantity.units):
                unit = named
            elif not (is_harmless or quantity.nature is Nature.TEXT):
                puzzle = remark
        return HeaderMatch(quantity, unit, puzzle=puzzle)

    def _split_unit(self, name: str) -> tuple[Quantity, str] | None:
        for cut in range(len(name), 0, -1):
            head = name[:cut]
            tail = name[cut:]
            quantity = self._by_alias.get(head)
            # One stray letter, as in "notes", is more likely a spelling than a foreign unit.
            foreign = tail in ALL_SPELLINGS and (len(tail) > 1 or tail == "%")
            if quantity and (not tail or foreign or find_unit(tail, quantity.units)):
                return quantity, tail
        return None


@lru_cache(maxsize=20_000)
def quantity_name(text: str, vocabulary: Vocabulary) -> str | None:
    """Cached, because a sheet repeats its labels in every block."""
    match = vocabulary.match(text) if 0 < len(text) <= _LONGEST_NAME else None
    return match.quantity.name if match else None


@lru_cache(maxsize=2000)
def stated_unit(header: str, quantity: Quantity) -> Unit | None:
    """The unit in a header's brackets or last word, given what the column holds."""
    header = tidy(header)
    last_word = re.split(r"[\s_,:]+", header)[-1]
    words = [*BRACKETS.findall(header), header.partition("/")[2]]  # the last as in "声程/cm"
    words += [word for word in (last_word, *split_header(header).units) if len(word) > 1]
    return next(filter(None, (find_unit(word, quantity.units) for word in words)), None)


def only_qualifies(header: str) -> bool:
    """Whether it means nothing without a header above it: "2", "28d", "Mean" or "MPa"."""
    words = split_header(header).name
    is_bare = words.concepts <= _OF_A_SET and not words.unknown
    counts = bool(words.numbers) or words.concepts <= {"mean", "value", "filler"}
    return is_bare and counts
