"""Members as a table with one row a zone, in the shape that is read back."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from concrete_desktop.inspection.survey.entries import (
    CORE_MEASURES,
    FIRST_SET_UP,
    MEMBER_FIELDS,
    ZONE_FIELDS,
    typed_unit,
)
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.quantities.units import Unit
from concrete_desktop.tables.files.grid import Cell

_NUMBER = re.compile(r"-?[0-9]+(?:\.([0-9]+))?")
_FIELDS = MEMBER_FIELDS | ZONE_FIELDS
# A blank t0 must stay blank: with no such column, it would be read back as 0.
_ALWAYS = (*(FIRST_SET_UP.keys() - {"l1", "l2", "spacings"}), "r1")


@dataclass(frozen=True)
class ReadingsTable:
    headers: list[str]
    rows: list[list[Cell]]


def exported_zones(
    members: Sequence[Member], test_date: str
) -> tuple[list[str], list[dict[str, str]]]:
    """The names of the columns, and each zone's entries with its member's.

    `test_date` is the survey's, without which a casting date would give no age.
    """
    rows = [
        {"member": member.name, "zone": zone.name}
        | member.entries
        | zone.entries
        | {"test_date": member.entry("test_date") or (member.entry("cast_date") and test_date)}
        for member in members
        for zone in member.zones
        if zone.has_measurements
    ]
    used = {name for row in rows for name, text in row.items() if text}
    return ["member", "zone", *(name for name in _FIELDS if name in used or name in _ALWAYS)], rows


def readings_table(members: Sequence[Member], test_date: str = "") -> ReadingsTable:
    names, rows = exported_zones(members, test_date)
    return ReadingsTable(
        names, [[_cell(name, row.get(name, "")) for name in names] for row in rows]
    )


def in_one_unit(name: str, texts: Sequence[str]) -> tuple[Unit, list[str]]:
    """A column of entries as bare numbers, in the unit of most. A slip stays as it is."""
    quantity = _FIELDS[name]
    units: Counter[Unit] = Counter()
    for text, count in Counter(filter(None, texts)).items():
        units[typed_unit(text, quantity) or quantity.units[0]] += count
    usual = max(units, key=units.__getitem__, default=quantity.units[0])

    @cache
    def bare(text: str) -> str:
        try:
            return f"{usual.from_first(parse_typed(text, quantity)):.6g}"
        except InputError:
            return text

    numbers = [bare(text) if text else "" for text in texts]
    return usual, with_like_places(numbers)


def with_like_places(texts: Sequence[str]) -> list[str]:
    """So that a column keeps its decimals: 94.0 beside 93.5."""
    numbers = {text: found for text in set(texts) if (found := _NUMBER.fullmatch(text))}
    places = max((len(found[1] or "") for found in numbers.values()), default=0)
    return [f"{Decimal(text):.{places}f}" if text in numbers else text for text in texts]


def _cell(name: str, text: str) -> Cell:
    """A number however it was typed. A slip, or a core in units of its own, stays as it is."""
    has_unit = name in CORE_MEASURES and any(letter.isalpha() for letter in text)
    try:
        return (
            text
            if name not in _FIELDS or _FIELDS[name].nature is Nature.TEXT or has_unit
            else parse_typed(text, _FIELDS[name])
        )
    except InputError:
        return text
