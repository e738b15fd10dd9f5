"""Changes to a survey that take more than one entry."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from concrete_desktop.inspection.survey.batches import same_entry
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    FIRST_SET_UP,
    MEMBER_FIELDS,
    READINGS,
    parse_choice,
)
from concrete_desktop.inspection.survey.survey import Member, Survey, Zone
from concrete_desktop.messages import N_, InputError, located, msg
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.files.text import text_sheet

_MOST_PASTED_ROWS = 500


EntryOrder = Callable[[Zone], list[str]]
WithUnit = Callable[[str, str], str]  # an entry's name and its text, to the text that is stored


def paste_cells(
    member: Member, row: int, first: str, text: str, entry_order: EntryOrder, with_unit: WithUnit
) -> None:
    """Each line fills a zone, from the entry `first` on. A column of readings fills one zone."""
    lines = [
        [cell_text(cell) for cell in line] for line in text_sheet(text + "\t").rows if any(line)
    ]
    lines = [line[: max(n for n, cell in enumerate(line, 1) if cell)] for line in lines]
    if first in READINGS and all(len(line) == 1 for line in lines):
        lines = [line[0].replace(",", " ").split() for line in lines]
        lines = [[line[0] for line in lines]] if all(len(line) == 1 for line in lines) else lines
    if len(lines) > _MOST_PASTED_ROWS:
        raise InputError(
            msg("At most {most} zones can be pasted into a member", most=_MOST_PASTED_ROWS)
        )
    for number, line in enumerate(lines):
        try:
            _fill(member.zone_at(row + number), first, line, entry_order, with_unit)
        except InputError as error:
            raise InputError(
                located(error.message, str(msg("Pasted cells")), number + 1)
            ) from error


def _fill(
    zone: Zone, first: str, cells: Sequence[str], entry_order: EntryOrder, with_unit: WithUnit
) -> None:
    name = first
    for place, cell in enumerate(cells):
        order = entry_order(zone)  # which a pasted path type changes
        if name not in order or (index := order.index(name) + bool(place)) == len(order):
            raise InputError(msg("the row has more cells than the zone has entries from there on"))
        name = order[index]
        if cell or name not in FIRST_SET_UP:
            zone.enter(name, parse_choice(name, cell) if name in CHOICES else with_unit(name, cell))


def fill_blanks(survey: Survey, given: Mapping[str, str]) -> None:
    """With entries of a member or a zone that are stated once for the whole survey."""
    survey.members = [member.copy() for member in survey.members]
    for name, text in given.items():
        text = parse_choice(name, text) if name in CHOICES else text
        zones = [zone for member in survey.members for zone in member.zones]
        for each in survey.members if name in MEMBER_FIELDS else zones:
            each.entries[name] = each.entry(name) or text


def set_entries(survey: Survey, positions: Iterable[int], entries: Mapping[str, str]) -> None:
    """The same entries for many members. "name" renames one."""
    for position in positions:
        member = survey.members[position].copy()
        member.entries |= entries
        member.name = member.entries.pop("name", member.name)
        survey.members[position] = member


def move_members(survey: Survey, positions: Sequence[int], way: int) -> list[int]:
    """One place up or down, unless one of them is at that end. Their new positions."""
    members = survey.members
    if not all(0 <= position + way < len(members) for position in positions):
        return list(positions)
    for position in sorted(positions, reverse=way > 0):
        members[position], members[position + way] = members[position + way], members[position]
    return [position + way for position in positions]


def add_members(survey: Survey, members: Sequence[Member]) -> None:
    """A member's further zones join it. Members that hold nothing give way."""
    kept = [m for m in survey.members if not m.is_blank]
    by_name = {plain_name(member.name): member.copy() for member in kept}
    if len(by_name) < len(kept):
        raise InputError(msg("Two members have the same name. Rename one of them first"))
    for new in members:
        if (old := by_name.setdefault(plain_name(new.name), new)) is not new:
            _join(old, new)
    survey.members = list(by_name.values())
    survey.check_size()


def _join(old: Member, new: Member) -> None:
    old.zones = [zone for zone in old.zones if zone.has_measurements]
    taken = {zone.name for zone in old.zones}
    for zone in new.zones:
        if zone.name in taken:
            cause = N_("{member} already has a zone {zone}. Nothing was added")
            raise InputError(msg(cause, member=old.name, zone=zone.name))
    for name, text in new.entries.items():
        if not same_entry(name, old.entry(name) or text, text):
            cause = N_(
                "{member} has “{old}” for its {name} here, and “{new}” there. Nothing was added"
            )
            raise InputError(msg(cause, member=old.name, name=name, old=old.entry(name), new=text))
    old.entries |= new.entries
    old.zones += new.zones
