"""Giving each core of a table apart to its zone. A core that is passed over can cause a pass."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from concrete_desktop.inspection.survey.cores_apart import (
    RESULTS,
    CoreTable,
    labelled_cores,
)
from concrete_desktop.inspection.survey.entries import CORE_ENTRIES, NO
from concrete_desktop.inspection.survey.file_parts import parts_of
from concrete_desktop.inspection.survey.readings_cells import (
    VOID,
    Entries,
    FileRules,
    read_entries,
)
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.tables.files.grid import Sheet
from concrete_desktop.tables.headers.columns import contested
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import table_within
from concrete_desktop.tables.table import Table

_NOT_VALID = re.compile("not valid|invalid", re.I)


def join_cores(members: Sequence[Member], table: Table, rules: FileRules | None) -> None:
    by_name = defaultdict(list)
    for member in members:
        by_name[plain_name(member.name)].append(member)
    cored = {zone.key for member in members for zone in member.zones if zone.has_core}
    for found in parts_of(table).core_tables:
        try:
            _join(_cores_of(found, rules), by_name, cored)
        except InputError as error:
            raise _refusal(error.message, table, found.sheet, found.span.start) from error
    if not any(member.has_cores for member in members):
        for sheet in (each for each in parts_of(table).rest if not each.hidden):
            for row in labelled_cores(sheet, READINGS_VOCABULARY):
                raise _refusal(
                    msg("they are not in a table with a row for each"), table, sheet, row
                )


def _refusal(cause: Message, table: Table, sheet: Sheet, row: int) -> InputError:
    words = msg(
        "the cores here bear on the results, and cannot be read: {cause}. Give each core a row "
        "with its member and zone, or open the survey file or the exported readings instead",
        cause=cause,
    )
    return InputError(located(located(words, sheet.name, row + 1), table.source))


def _cores_of(found: CoreTable, rules: FileRules | None) -> list[Entries]:
    table = table_within(found.sheet, found.headers, found.rows)
    columns = match_columns(table, READINGS_VOCABULARY)
    for cause in (*contested(columns).values(), *(each.doubt for each in columns if each.doubt)):
        raise InputError(cause)
    roles = {column.role for column in columns}
    absent = ["member"] * ("member" not in roles) + ["core"] * roles.isdisjoint(RESULTS)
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
    return [core for core in cores if any(map(core.get, RESULTS))]


def _join(cores: list[Entries], by_name: dict[str, list[Member]], cored: set[str]) -> None:
    """`cored` are the zones whose own cells gave a core, which comes first."""
    unplaced: Counter[str] = Counter()
    for core in cores:
        name = core["member"]
        members = by_name[plain_name(name)]
        if len(members) != 1:
            raise InputError(msg("no single member of the readings is named “{name}”", name=name))
        zones = members[0].zones
        if not core.get("zone"):
            unplaced[name] += 1
            if unplaced[name] > sum(zone.key in cored for zone in zones):
                raise InputError(msg("a core of {member} names no zone", member=name))
            continue
        zone = next((z for z in zones if plain_name(z.name) == plain_name(core["zone"])), None)
        if zone is None or (zone.has_core and zone.key not in cored):
            cause = msg(
                "{member} has no zone {zone}, or has two cores there",
                member=name,
                zone=core["zone"],
            )
            raise InputError(cause)
        if not zone.has_core:
            zone.entries |= _entries_of(core)


def _entries_of(core: Entries) -> Entries:
    entries = {name: core[name] for name in CORE_ENTRIES if core.get(name)}
    remark = core.get("note") or core.get("core_note", "")
    if "core_valid" not in entries and (VOID.search(remark) or _NOT_VALID.search(remark)):
        entries["core_valid"] = NO
        entries.setdefault("core_note", remark)
    return entries
