"""Acting on a file's remarks. One that bears on a verdict is taken, named or refused."""

from collections.abc import Iterable, Iterator

from concrete_desktop.inspection.survey import remark_words as words
from concrete_desktop.inspection.survey.entries import NO, ORDINARY_SURFACE, YES
from concrete_desktop.inspection.survey.file_parts import own_records
from concrete_desktop.inspection.survey.joining_cores import has_core_of
from concrete_desktop.inspection.survey.remarks import Remark, is_telling
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.inspection.survey.void_remarks import (
    Voiding,
    voiding,
    voids_something_unclear,
    zones_named,
)
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.tables.table import Table

_LONGEST_QUOTED = 60
_NOT_PLAIN = N_(
    "the remark “{text}” may change the results, and is not plain enough to be read: {cause}. "
    "Put what it means into that member's own cells, and delete the remark"
)
_WHOSE = msg("it does not show which member it is about")


def heed(remarks: Iterable[Remark], table: Table) -> list[Message]:
    """Returns a note on each change, and on each doubt that is left."""
    telling = [each for each in remarks if is_telling(each.text)]
    notes = []
    # Our own record's entries are those that the user has settled.
    is_settled = any(record.is_worked_out for record in own_records(table))
    others = () if is_settled else (_take_surface, _take_grade, _check_the_rest)
    # Zones are withdrawn first, because what is said of them then no longer matters.
    for step in (_withdraw, *others):
        for remark in telling:
            try:
                notes += [located(note, str(remark.place)) for note in step(remark)]
            except InputError as error:
                cause = msg(_NOT_PLAIN, text=_quoted(remark), cause=error.message)
                raise InputError(
                    located(located(cause, str(remark.place)), table.source)
                ) from error
    return notes


def _quoted(remark: Remark) -> str:
    return remark.text[:_LONGEST_QUOTED]


def _only_member(remark: Remark) -> Member:
    if len(remark.members) > 1:
        raise InputError(_WHOSE)
    return remark.members[0]


def _zones_meant(remark: Remark) -> list[Zone]:
    """Those that it names or stands beside, or else all that it may be about."""
    zones = [zone for member in remark.members for zone in member.zones]
    if names := zones_named(remark.text):
        return [zone for zone in zones if zone.name in names]
    return [remark.zone] if remark.zone else zones


def _is_of_no_readings(remark: Remark) -> bool:
    zones = _zones_meant(remark)
    return bool(zones) and not any(map(_has_counted_readings, zones))


def _has_readings(zone: Zone) -> bool:
    return any(map(zone.entry, ("r1", "t1", "times")))


def _has_counted_readings(zone: Zone) -> bool:
    return _has_readings(zone) and not zone.entry("excluded")


def _withdraw(remark: Remark) -> Iterator[Message]:
    said = voiding(remark.text)
    if said is Voiding.NOTHING:
        return
    is_of_cores = remark.is_of_a_core or said is Voiding.CORE
    meant = _zones_meant(remark)
    zones = [zone for zone in meant if _counts(zone, is_of_cores=is_of_cores)]
    if meant and not zones:
        return
    if said is Voiding.DOUBTFUL and not remark.zone and voids_something_unclear(remark.text):
        raise InputError(msg("it does not plainly name the zones that are void"))
    if said is Voiding.DOUBTFUL or (remark.is_of_a_core and said is Voiding.ZONE):
        # One query is enough to hold back a member whose line names no zone.
        queried = zones if zones_named(remark.text) else zones[:1]
        yield _doubt(remark, queried if len(remark.members) == 1 else [])
        return
    member = _only_member(remark)
    names = zones_named(remark.text)
    if not (names or remark.zone) or len(meant) < len({*names}):
        raise InputError(msg("it does not name zones that {member} has", member=member.name))
    for zone in zones:
        if is_of_cores and zone.entry("core_valid"):  # which comes before a remark
            yield _doubt(remark, [zone])
        elif remark.is_of_a_core or (is_of_cores and _has_readings(zone)):
            yield _withdraw_core(remark, member, zone)
        else:
            yield _exclude(remark, member, zone)


def _counts(zone: Zone, *, is_of_cores: bool) -> bool:
    return zone.has_valid_core if is_of_cores else not zone.entry("excluded")


def _doubt(remark: Remark, zones: list[Zone]) -> Message:
    """It is kept among the zones' notes, where it is queried until the tester settles it."""
    name = "core_note" if remark.is_of_a_core else "note"
    for zone in zones:
        if remark.text not in zone.entry(name):
            zone.entries[name] = "; ".join(filter(None, (zone.entry(name), remark.text)))
    return msg(
        "the remark “{text}” does not plainly void a zone or a core, so its figures are counted. "
        "Exclude them if they are void",
        text=_quoted(remark),
    )


def _withdraw_core(remark: Remark, member: Member, zone: Zone) -> Message:
    zone.entries["core_valid"] = NO
    if remark.text != zone.entry("note"):
        zone.entries.setdefault("core_note", remark.text)
    note = N_("the core of {member}, zone {zone}, is left out, because a remark says “{text}”")
    return msg(note, member=member.name, zone=zone.name, text=_quoted(remark))


def _exclude(remark: Remark, member: Member, zone: Zone) -> Message:
    zone.entries["excluded"] = remark.text
    for entries, name in ((zone.entries, "note"), (member.entries, "member_note")):
        if entries.get(name) == remark.text:  # it would outlast the exclusion's undoing
            del entries[name]
    note = N_("{member}, zone {zone}, is excluded, because a remark says “{text}”")
    return msg(note, member=member.name, zone=zone.name, text=_quoted(remark))


def _take_surface(remark: Remark) -> Iterator[Message]:
    """Even a doubt counts, since a damp surface withholds a verdict and is soon set back."""
    if remark.is_of_a_core or not words.says_damp(remark.text) or _is_of_no_readings(remark):
        return
    if all(each.entry("surface_state") not in ("", ORDINARY_SURFACE) for each in remark.members):
        return
    member = _only_member(remark)
    member.entries["surface_state"] = "damp"
    note = N_("the surface of {member} is taken as damp, because a remark says “{text}”")
    yield msg(note, member=member.name, text=_quoted(remark))


def _take_grade(remark: Remark) -> Iterator[Message]:
    if not (stated := words.grades_stated(remark.text)):
        return
    grades = [words.grades_in(member.entry("grade")) for member in remark.members]
    if new := words.changed_grade(remark.text):
        if all(grade == words.grades_in(new) for grade in grades):
            return
        member = _only_member(remark)
        member.entries["grade"] = new
        note = N_(
            "the design grade of {member} is taken as {grade}, because a remark says “{text}”"
        )
        yield msg(note, member=member.name, grade=new, text=_quoted(remark))
        return
    if words.speaks_of_a_change(remark.text):
        agrees = all(grade == stated for grade in grades)
    else:  # a member's own comes before a lower one in a title
        highest = max(set().union(*grades), default=max(stated))
        agrees = max(stated) <= highest or any(grade & stated for grade in grades)
    if not agrees:
        raise InputError(msg("it gives another design grade"))


def _check_the_rest(remark: Remark) -> list[Message]:
    """What a remark cannot give in full, as a core without its size."""
    text = remark.text
    if words.says_the_anvil_failed(text):
        raise InputError(msg("it says that the hammer failed its anvil check"))
    if words.says_not_pumped(text) and all(each.entry("pumped") == YES for each in remark.members):
        raise InputError(msg("it says that the concrete was not pumped"))
    if voiding(text) not in (Voiding.NOTHING, Voiding.DOUBTFUL):
        return []
    for name, figure in words.cores_stated(text):
        zones = (zone for member in remark.members for zone in member.zones)
        if not any(has_core_of(zone, name, figure) for zone in zones):
            raise InputError(msg("it gives a core that is not among those that are read"))
    if stated := set(words.directions_stated(text)):
        own = {zone.entry("direction") for zone in _zones_meant(remark)}
        if own.isdisjoint(stated) and not _is_of_no_readings(remark):
            raise InputError(msg("it gives another direction"))
    return []
