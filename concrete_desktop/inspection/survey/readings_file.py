"""Members and zones from a table with one row a zone."""

from collections.abc import Collection, Mapping

from concrete_desktop.inspection.objection import some_of
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.batches import same_entry
from concrete_desktop.inspection.survey.directions import ANGLE
from concrete_desktop.inspection.survey.entries import (
    ANNOTATIONS,
    CORE_RESULTS,
    LENGTHS,
    MEMBER_FIELDS,
    NO,
    PLACES,
    PRINTED_FOR_A_MEMBER,
    SURFACE,
    TIMES,
    YES,
    parse_choice,
)
from concrete_desktop.inspection.survey.heeding import heed
from concrete_desktop.inspection.survey.joining_cores import join_cores
from concrete_desktop.inspection.survey.lines_around import remarks_around
from concrete_desktop.inspection.survey.namesakes import MemberRegister
from concrete_desktop.inspection.survey.own_labels import wordings
from concrete_desktop.inspection.survey.passed_over import check_nothing_passed_over
from concrete_desktop.inspection.survey.readings_cells import (
    DITTO,
    KNOWN_ROLES,
    CellError,
    Entries,
    FileRules,
    at_row,
    read_entries,
)
from concrete_desktop.inspection.survey.readings_columns import (
    ALL_READINGS,
    DEPTH_READINGS,
    MORE_NAME,
    not_found,
)
from concrete_desktop.inspection.survey.remarks import ZoneOf, remarks_in_columns
from concrete_desktop.inspection.survey.survey import MAX_ZONES, Member, Zone
from concrete_desktop.messages import N_, InputError, Message, listed, located, msg
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column, contested
from concrete_desktop.tables.headers.vocabulary import stated_unit
from concrete_desktop.tables.layout.rows import CONTINUED, why_a_summary
from concrete_desktop.tables.table import Table

_FIRST_ROW_DECIDES = ("test_date", *PRINTED_FOR_A_MEMBER)  # a member's test may take two days
_EXCLUDED = wordings(own_labels.EXCLUDED)  # in place of a strength, as in our raw record
_OF_THE_HAMMER = ("direction", "face")
_OF_THE_PULSE = ("arrangement", "t0", "l1", "l2", "path")


def read_members(
    table: Table,
    columns: list[Column],
    rules: FileRules | None = None,
    given: Mapping[str, str] | None = None,
) -> tuple[list[Member], list[Finding]]:
    """`given` are the entries that the user has stated once, and that so need no column."""
    given = given or {}
    check_columns(table, columns, rules, given)
    index_of = {column.role: index for index, column in enumerate(columns)}
    naming = {
        role: index_of[role] for role in ("member", MORE_NAME, "zone", *PLACES) if role in index_of
    }
    unrecognised = [n for n, c in enumerate(columns) if c.quantity is None and not c.chosen]
    face = parse_choice("face", given["face"]) if "face" in given else ""
    left_out = _rows_of_no_zone(table, index_of)
    indices = [index for index in range(len(table.rows)) if index not in left_out]
    rows = read_entries(table, columns, indices, rules, face)
    notes = column_notes(table, columns)
    register = MemberRegister()
    zones = {}
    for index, row in enumerate(table.rows):
        names = _names(row, naming)
        if index not in rows:
            register.note_heading(names)
            notes.append(Finding(left_out[index], table.row_numbers[index]))
            continue
        with at_row(table, columns, index):
            others = {columns[place].header: cell_text(row[place]) for place in unrecognised}
            member = register.member_of(names, others)
            _add_zone(member, rows[index])
            zones[index] = ZoneOf(member, member.zones[-1])
    try:
        members = register.members()
    except InputError as error:
        raise InputError(located(error.message, table.source)) from error
    if not members:
        raise InputError(located(msg("there are no rows of readings"), table.source))
    on_tables, on_cores = join_cores(members, table, rules)
    check_nothing_passed_over(table, columns, members)
    for member in members:
        _complete_set_up(member)
        _take_pumping_from_remark(member)
    remarks = [
        *remarks_in_columns(table, columns, zones),
        *on_cores,
        *remarks_around(table, columns, zones, members),
    ]
    notes += map(Finding, (*on_tables, *heed(remarks, table)))
    if table.blocks:  # a form has spare rows
        for member in members:
            used = [z for z in member.zones if z.has_measurements or any(map(z.entry, ANNOTATIONS))]
            member.zones = used or member.zones[:1]
    return members, notes


def _names(row: list[Cell], naming: dict[str, int]) -> dict[str, str]:
    """Ditto marks, and "(continued)" after a page break, go on with the member above."""
    names = {role: "" if row[n] in DITTO else cell_text(row[n]) for role, n in naming.items()}
    parts = dict.fromkeys(filter(None, (names["member"], names.pop(MORE_NAME, ""))))
    return names | {"member": CONTINUED.sub("", " ".join(parts))}


def _rows_of_no_zone(table: Table, index_of: dict[str, int]) -> dict[int, Message]:
    """A member may be named "SD" or "Mean", but a summary row has no direction or zone."""
    telling = [role for role in ("direction", ANGLE.name) if role in index_of][:1]
    telling = telling or ["member", "zone"]
    found = {
        index: why
        for index, why in table.not_data.items()
        if not all(role in index_of and table.rows[index][index_of[role]] != "" for role in telling)
    }
    zones = table.column(index_of["zone"]) if "zone" in index_of else []
    return found | {index: why for index, zone in enumerate(zones) if (why := why_a_summary(zone))}


def check_columns(
    table: Table, columns: list[Column], rules: FileRules | None, given: Collection[str] = ()
) -> None:
    causes = list(contested(columns).values())
    causes += [
        located(column.doubt, column=column.header)
        for column in columns
        if column.doubt and not column.chosen
    ]
    roles = {column.role for column in columns}.union(given)
    if ANGLE.name in roles:
        roles.add("direction")
    if ALL_READINGS in roles:
        roles.add("r1")
    if rules is not None:
        required = rules.required_columns(roles)
    else:
        has_cores_alone = "r1" not in roles and not roles.isdisjoint(CORE_RESULTS)
        required = [] if has_cores_alone else ["r1", "direction"]
    if absent := [name for name in ("member", *required) if name not in roles]:
        cause = not_found(absent)
        if unknown := [column.header for column in columns if column.quantity is None]:
            template = N_("{cause}. If one of these holds it, match it or rename it: {all}")
            cause = msg(template, cause=cause, all=some_of(unknown))
        causes.append(cause)
    if len(table.rows) > MAX_ZONES:
        causes.append(msg("the table is over the limit of {limit:,} zones", limit=MAX_ZONES))
    if causes:
        raise InputError(located(causes[0], table.source))


def column_notes(table: Table, columns: list[Column]) -> list[Finding]:
    notes = [Finding(note) for note in table.notes]
    if unused := [column.header for column in columns if column.role not in KNOWN_ROLES]:
        notes.append(Finding(msg("these columns are not used: {all}", all=listed(unused))))
    roles = {column.role for column in columns}
    if "t0" not in roles and not roles.isdisjoint(("t1", "times")):
        notes.append(Finding(msg("there is no t0 column, so the times are taken as corrected")))
    if is_customary() and any(map(_is_a_depth_without_unit, columns)):
        # Any other length in inches gives an impossible velocity or core, and so shows itself.
        words = msg("the carbonation depths name no unit, so they are read as millimetres")
        notes.append(Finding(words))
    return notes


def _is_a_depth_without_unit(column: Column) -> bool:
    quantity = column.quantity
    if quantity is None or column.role not in ("carbonation", *DEPTH_READINGS):
        return False
    return column.unit == quantity.units[0] and not stated_unit(column.header, quantity)


def _add_zone(member: Member, entries: Entries) -> None:
    del entries["member"]
    entries.pop(MORE_NAME, None)
    for role in MEMBER_FIELDS:
        text = entries.pop(role, "")
        earlier = member.entries.setdefault(role, text) if text else ""
        if (
            earlier != text
            and role not in _FIRST_ROW_DECIDES
            and not same_entry(role, earlier, text)
        ):
            raise CellError(msg("an earlier row gives this member “{text}”", text=earlier), role)
    entries["excluded"] = _reason_for_excluding(entries.get("excluded", ""))
    if entries.get("printed_strength") in _EXCLUDED:
        entries["excluded"] = entries["excluded"] or entries["printed_strength"]
        del entries["printed_strength"]
    name = entries.pop("zone", "") or member.next_zone().name
    if any(zone.name == name for zone in member.zones):
        cause = msg(
            "{member} already has a zone {zone}. If this is another member, give it another name "
            "or add a floor column",
            member=member.name,
            zone=name,
        )
        raise CellError(cause, "zone")
    entries.setdefault("t0", "0")
    member.zones.append(Zone(name, {role: text for role, text in entries.items() if text}))


def _complete_set_up(member: Member) -> None:
    """What only a member's first row gives was a merged cell, and holds for the rest."""
    first, *rest = member.zones
    for names, readings in ((_OF_THE_HAMMER, ["r1"]), (_OF_THE_PULSE, TIMES)):
        for name in names:
            if first.entry(name) and not any(zone.entry(name) for zone in rest):
                for zone in (each for each in rest if any(map(each.entry, readings))):
                    zone.entries[name] = first.entry(name)
    lengths = LENGTHS | {SURFACE: ("spacings",)}
    for zone in member.zones:
        measured = [kind for kind, names in lengths.items() if any(map(zone.entry, names))]
        if len(measured) == 1:
            zone.entries.setdefault("arrangement", measured[0])


def _take_pumping_from_remark(member: Member) -> None:
    """As against a form's printed words on both kinds of concrete."""
    remark = member.entry("member_note")
    if remark.count("泵送") == remark.count("非泵送") == 1 and not member.entry("curve"):
        member.entries.setdefault("pumped", NO)


def _reason_for_excluding(text: str) -> str:
    if not text:
        return ""
    try:
        answer = parse_choice("checked", text)
    except InputError:
        return text
    if answer == YES:
        raise CellError(
            msg("give the reason for excluding the zone, not “{text}”", text=text), "excluded"
        )
    return ""
