"""Giving each core of a table apart to its zone. A core that is passed over can cause a pass."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise

from concrete_desktop.inspection.arithmetic import stress_of
from concrete_desktop.inspection.survey.cores_apart import CoreTable, has_readings
from concrete_desktop.inspection.survey.entries import CORE_ENTRIES, CORE_RESULTS, NO, zone_number
from concrete_desktop.inspection.survey.file_parts import parts_of
from concrete_desktop.inspection.survey.readings_cells import Entries, FileRules, read_entries
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.inspection.survey.void_remarks import voids_a_core
from concrete_desktop.messages import N_, InputError, Message, listed, located, msg
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.tables.headers.columns import contested
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import table_within
from concrete_desktop.tables.table import Table

_ROUNDING = 0.02  # as a share, by which two figures for one core may differ


def join_cores(members: Sequence[Member], table: Table, rules: FileRules | None) -> list[Message]:
    """Returns notes on the tables that it read."""
    by_name = defaultdict(list)
    for member in members:
        by_name[plain_name(member.name)].append(member)
    notes = []
    for found in tables_to_join(table):
        cores = table_within(found.sheet, found.headers, found.rows)
        notes += [located(note, found.sheet.name) for note in cores.notes]
        try:
            _join(_cores_of(cores, rules), by_name)
        except InputError as error:
            cause = located(cores_refusal(error.message), found.sheet.name, found.span.start + 1)
            raise InputError(located(cause, table.source)) from error
    return notes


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


def _cores_of(table: Table, rules: FileRules | None) -> list[Entries]:
    columns = match_columns(table, READINGS_VOCABULARY)
    for cause in (*contested(columns).values(), *(each.doubt for each in columns if each.doubt)):
        raise InputError(cause)
    roles = {column.role for column in columns}
    absent = ["member"] * ("member" not in roles) + ["core"] * roles.isdisjoint(CORE_RESULTS)
    if absent:
        raise InputError(msg("these columns were not found: {names}", names=listed(absent)))
    # A row of means has no zone, whatever a member may be named.
    zone = next((n for n, column in enumerate(columns) if column.role == "zone"), None)
    indices = [
        n
        for n, row in enumerate(table.rows)
        if (zone is not None and row[zone] != "") or n not in table.not_data
    ]
    cores = list(read_entries(table, columns, indices, rules, "").values())
    for above, core in pairwise(cores):
        core["member"] = core["member"] or above["member"]
    return [core for core in cores if any(map(core.get, CORE_RESULTS))]


def _join(cores: list[Entries], by_name: dict[str, list[Member]]) -> None:
    """A core that a zone already has may be stated again, once in each table."""
    stated: set[str] = set()  # the zones' keys
    for core in cores:
        name = core["member"]
        members = by_name[plain_name(name)]
        if len(members) != 1:
            raise InputError(msg("no single member of the readings is named “{name}”", name=name))
        zone = _zone_of(core, [each for each in members[0].zones if each.key not in stated])
        stated.add(zone.key)
        if not zone.has_core:
            zone.entries |= _entries_of(core)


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


def _entries_of(core: Entries) -> Entries:
    entries = {name: core[name] for name in CORE_ENTRIES if core.get(name)}
    remark = core.get("note") or core.get("core_note", "")
    if "core_valid" not in entries and voids_a_core(remark):
        entries["core_valid"] = NO
        entries.setdefault("core_note", remark)
    return entries
