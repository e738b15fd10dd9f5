"""Members as a table with one row a zone, in the shape that is read back."""

from collections.abc import Sequence
from dataclasses import dataclass

from concrete_desktop.inspection.survey.entries import (
    CORE_MEASURES,
    FIRST_SET_UP,
    MEMBER_FIELDS,
    ZONE_FIELDS,
)
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.tables.files.grid import Cell

_FIELDS = MEMBER_FIELDS | ZONE_FIELDS
# A blank t0 must stay blank: with no such column, it would be read back as 0.
_ALWAYS = (*(FIRST_SET_UP.keys() - {"l1", "l2", "spacings"}), "r1")


@dataclass(frozen=True)
class ReadingsTable:
    headers: list[str]
    rows: list[list[Cell]]


def readings_table(members: Sequence[Member]) -> ReadingsTable:
    zones = [(m, z, m.entries | z.entries) for m in members for z in m.zones if z.has_measurements]
    used = {name for _, _, entries in zones for name, text in entries.items() if text}
    names = [name for name in _FIELDS if name in used or name in _ALWAYS]
    rows = [
        [member.name, zone.name, *(_cell(name, entries.get(name, "")) for name in names)]
        for member, zone, entries in zones
    ]
    return ReadingsTable(["member", "zone", *names], rows)


def _cell(name: str, text: str) -> Cell:
    """A number however it was typed. A slip, or a core in units of its own, stays as it is."""
    has_unit = name in CORE_MEASURES and any(letter.isalpha() for letter in text)
    try:
        return (
            text
            if _FIELDS[name].nature is Nature.TEXT or has_unit
            else parse_typed(text, _FIELDS[name])
        )
    except InputError:
        return text
