"""The trail that a changed or deleted reading leaves, which the raw record prints."""

import getpass
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from concrete_desktop.inspection.survey.entries import (
    CORE_MEASURES,
    PRINTED_FOR_A_ZONE,
    READINGS,
    TIMES,
    ZONE_FIELDS,
)
from concrete_desktop.inspection.survey.survey import Correction, Member, Survey, Zone

DELETED = ""  # as a correction's entry: the whole zone
_UNTRACED = frozenset(("note", "core_note", "checked", *PRINTED_FOR_A_ZONE))
# A set-up comes from the zone before. It is on record once a reading has been taken with it.
_READINGS_UNDER = {
    **dict.fromkeys(("direction", "face"), (*READINGS, *TIMES, "times")),
    **dict.fromkeys(("arrangement", "t0", "l1", "l2", "spacings"), (*TIMES, "times")),
}
_LISTED_IF_DELETED = (*READINGS, *TIMES, "times", "carbonation", *CORE_MEASURES)


def leave_trail(before: Survey, after: Survey) -> None:
    """Adds to the trail of `after` whatever was on record in `before` and is no longer."""
    kept = {member.key: member for member in after.members}
    changes = [
        (member, *change)
        for member in before.members
        if kept.get(member.key) is not member
        for change in _changes(member, kept.get(member.key))
    ]
    if not changes:
        return
    by = after.entry("recorder") or after.entry("tester") or _account_name()
    when = datetime.now().isoformat(" ", "minutes")
    after.trail = after.trail + [
        Correction(member.key, member.name, zone.key, zone.name, entry, old, new, by, when)
        for member, zone, entry, old, new in changes
    ]


def _changes(before: Member, after: Member | None) -> Iterator[tuple[Zone, str, str, str]]:
    kept = {zone.key: zone for zone in after.zones} if after else {}
    for zone in before.zones:
        later = kept.get(zone.key)
        if later is None and zone.has_measurements:
            yield zone, DELETED, " ".join(filter(None, map(zone.entry, _LISTED_IF_DELETED))), ""
        elif later is not None and later.entries != zone.entries:
            for name in ZONE_FIELDS:
                if _is_on_record(zone, name) and later.entry(name) != zone.entry(name):
                    yield zone, name, zone.entry(name), later.entry(name)


def _is_on_record(zone: Zone, name: str) -> bool:
    if not zone.entry(name) or name in _UNTRACED:
        return False
    return any(map(zone.entry, _READINGS_UNDER.get(name, [name])))


def _account_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()
    return ""
