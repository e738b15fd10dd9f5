"""Members as a table with one row a zone, in the shape that is read back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from concrete_desktop.inspection.survey.entries import (
    CORE_MEASURES,
    FIELDS,
    FIRST_SET_UP,
)
from concrete_desktop.inspection.survey.entry_units import convertible, exported_entry
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.files.grid import Cell

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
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
    return ["member", "zone", *(name for name in FIELDS if name in used or name in _ALWAYS)], rows


def readings_table(members: Sequence[Member], test_date: str = "") -> ReadingsTable:
    names, rows = exported_zones(members, test_date)
    cell = cache(_cell)  # a survey repeats the same few readings
    cells = [[cell(name, row.get(name, "")) for name in names] for row in rows]
    return ReadingsTable(list(map(_header, names)), cells)


def write_readings(survey: Survey, path: Path) -> None:
    table = readings_table(survey.members, survey.entry("date"))
    write_table(path, table.headers, table.rows)


def _header(name: str) -> str:
    """One that names no unit is read in SI units."""
    quantity = convertible(name)
    return f"{name} ({quantity.shown_unit.symbol})" if quantity and is_customary() else name


def _cell(name: str, text: str) -> Cell:
    """A number however it was typed. A core in units of its own stays as it is."""
    if not text or name not in FIELDS:
        return text
    if slip := marked_slip(name, text):
        return slip
    if name in CORE_MEASURES and not is_customary() and any(map(str.isalpha, text)):
        return text
    if FIELDS[name].nature is Nature.TEXT and not convertible(name):
        return text
    exported = exported_entry(name, text)
    return float(exported) if _NUMBER.fullmatch(exported) else exported
