"""Giving each core of a table apart to its zone. A core that is passed over can cause a pass."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise

from concrete_desktop.inspection.arithmetic import stress_of
from concrete_desktop.inspection.survey.cores_apart import CoreTable, has_readings
from concrete_desktop.inspection.survey.entries import CORE_ENTRIES, CORE_RESULTS, zone_number
from concrete_desktop.inspection.survey.file_parts import parts_of
from concrete_desktop.inspection.survey.readings_cells import Entries, FileRules, read_entries
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY, not_found
from concrete_desktop.inspection.survey.remarks import Remark, ZoneOf, in_sheet
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.tables.headers.columns import Column, contested
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import table_within
from concrete_desktop.tables.table import Table

_ROUNDING = 0.02  # as a share, by which two figures for one core may differ


def join_cores(
    members: Sequence[Member], table: Table, rules: FileRules | None
) -> tuple[list[Message], list[Remark]]:
    """Returns notes on the tables that it read, and their remarks."""
    notes = []
    remarks: list[Remark] = []
    for found in tables_to_join(table):
        cores = table_within(found.sheet, found.headers, found.rows)
        notes += [located(note, found.sheet.name) for note in cores.notes]
        try:
            entries = cores_in(cores, match_columns(cores, READINGS_VOCABULARY), rules)
            zones = place_cores(entries, members)
        except InputError as error:
            cause = located(cores_refusal(error.message), found.sheet.name, found.span.start + 1)
            raise InputError(located(cause, table.source)) from error
        remarks += remarks_on_cores(cores, entries, zones)
    return notes, remarks


def remarks_on_cores(
    table: Table, cores: Mapping[int, Entries], zones: Mapping[int, ZoneOf]
) -> Iterator[Remark]:
    for index, (member, zone) in zones.items():
        place = in_sheet(table.sheet_of(index), table.row_numbers[index])
        for text in filter(None, map(cores[index].get, ("note", "core_note"))):
            yield Remark(text, place, [member], zone, is_of_a_core=True)


def tables_to_join(table: Table) -> list[CoreTable]:
    """Not those on a hidden sheet, nor those beside other readings, whose cores they may be."""
    parts = parts_of(table)
    if parts.has_cores_alone:
        return []
    return [
        found
        for found in parts.core_tables
        if found.sheet.name in table.rows_read
        or not (found.sheet.hidden or has_readings([found.sheet], READINGS_VOCABULARY))
    ]


def cores_refusal(cause: Message) -> Message:
    return msg(
        "the cores here bear on the results, and cannot be read: {cause}. Give each core a row "
        "with its member and zone, or open the survey file or the exported readings instead",
        cause=cause,
    )


def cores_in(table: Table, columns: list[Column], rules: FileRules | None) -> dict[int, Entries]:
    """By their rows."""
    for cause in (*contested(columns).values(), *(each.doubt for each in columns if each.doubt)):
        raise InputError(cause)
    roles = {column.role for column in columns}
    absent = ["member"] * ("member" not in roles) + ["core"] * roles.isdisjoint(CORE_RESULTS)
    if absent:
        raise InputError(not_found(absent))
    # A row of means has no zone, whatever a member may be named.
    zone = next((n for n, column in enumerate(columns) if column.role == "zone"), None)
    indices = [
        n
        for n, row in enumerate(table.rows)
        if (zone is not None and row[zone] != "") or n not in table.not_data
    ]
    cores = read_entries(table, columns, indices, rules, "")
    for above, core in pairwise(cores.values()):
        core["member"] = core["member"] or above["member"]
    return {index: core for index, core in cores.items() if any(map(core.get, CORE_RESULTS))}


def place_cores(cores: Mapping[int, Entries], members: Sequence[Member]) -> dict[int, ZoneOf]:
    """A core that a zone already has may be stated again, once in each table."""
    by_name = defaultdict(list)
    for member in members:
        by_name[plain_name(member.name)].append(member)
    placed = {}
    stated: set[str] = set()  # the zones' keys
    for index, core in cores.items():
        name = core["member"]
        named = by_name[plain_name(name)]
        if len(named) != 1:
            raise InputError(msg("no single member of the readings is named “{name}”", name=name))
        zone = _zone_of(core, [each for each in named[0].zones if each.key not in stated])
        stated.add(zone.key)
        if not zone.has_core:
            zone.entries |= {name: core[name] for name in CORE_ENTRIES if core.get(name)}
        placed[index] = ZoneOf(named[0], zone)
    return placed


def _zone_of(core: Entries, zones: list[Zone]) -> Zone:
    wanted = plain_name(core.get("zone", ""))
    for zone in zones:
        is_named = bool(wanted) and plain_name(zone.name) == wanted
        if is_named and not zone.has_core:
            return zone
        if (is_named or not wanted) and zone.has_core and _are_one_core(core, zone.entries):
            return zone
    if not wanted:
        raise InputError(msg("a core of {member} names no zone", member=core["member"]))
    cause = N_("{member} has no zone {zone}, or has two cores there")
    raise InputError(msg(cause, member=core["member"], zone=core["zone"]))


def has_core_of(zone: Zone, name: str, figure: Decimal) -> bool:
    """Whether this strength or load is that of its core."""
    return zone.has_core and _are_one_core({name: str(figure)}, zone.entries)


def _are_one_core(one: Entries, other: Entries) -> bool:
    first = _results_of(one)
    second = _results_of(other)
    pairs = [(first[name], second[name]) for name in first.keys() & second.keys()]
    return bool(pairs) and all(math.isclose(*pair, rel_tol=_ROUNDING) for pair in pairs)


def _results_of(entries: Mapping[str, str]) -> dict[str, Decimal]:
    """Its load in kN and its strength in MPa, as far as they can be told."""
    given = (name for name in (*CORE_RESULTS, "core_diameter") if entries.get(name))
    figures = {name: zone_number(name, entries[name]) for name in given}
    diameter = figures.pop("core_diameter", None)
    if diameter and "core_load" in figures:
        figures.setdefault("core", stress_of(figures["core_load"], diameter))
    return figures
