"""Querying a zone or a core that counts, although its note says that it may be void.

A void figure can lift a result as well as lower it, so the tester must settle which it is.
"""

from collections.abc import Iterable

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.survey.survey import Zone
from concrete_desktop.inspection.survey.void_remarks import Voiding, voiding, zones_named
from concrete_desktop.messages import msg

_LONGEST_QUOTED = 60


def query_void_notes(zones: Iterable[ZoneResult]) -> None:
    for zone in zones:
        if note := void_note(zone.zone):
            zone.queries["note"] = msg(
                "its figures are counted, but its note says “{text}”[[; if they are void, exclude "
                "the zone or mark its core as not valid]]",
                text=note[:_LONGEST_QUOTED],
            )


def void_note(zone: Zone) -> str:
    """Blank where no note speaks against figures that still count."""
    if zone.entry("excluded"):
        return ""
    for name in ("note", "core_note"):
        text = zone.entry(name)
        said = voiding(text)
        if said is Voiding.NOTHING or zone.name not in (zones_named(text) or [zone.name]):
            continue
        is_of_the_core = name == "core_note" or said is Voiding.CORE
        if zone.has_valid_core or not is_of_the_core:
            return text
    return ""
