"""Querying a zero time that is unlike the survey's others.

A new zone inherits t0, so one slip in it speeds up every zone of a member alike, and no zone
stands out from the rest.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.survey.entries import YES, zone_number
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError, msg

_TOLERANCE = 3  # µs, which is about 2.5 % of the time over a usual corner path


@dataclass(frozen=True)
class ZeroTimes:
    least: Decimal | None
    checked: frozenset[Decimal]  # one checked zone vouches for every zone with its t0

    @classmethod
    def of(cls, members: Iterable[Member]) -> "ZeroTimes":
        typed = {
            (zone.entry("t0"), zone.entry("checked"))
            for member in members
            for zone in member.zones
            if (zone.entry("t1") or zone.entry("times")) and not zone.entry("excluded")
        }
        found = set()
        checked = set()
        for text, mark in typed:
            with suppress(InputError):  # its own zone reports it
                found.add(value := zone_number("t0", text))
                if mark == YES:
                    checked.add(value)
        return cls(min(found, default=None), frozenset(checked))

    def query(self, zones: Iterable[ZoneResult]) -> None:
        if self.least is None:
            return
        for zone in zones:
            own = zone.numbers.get("t0")
            if own is None or zone.velocity is None or own in self.checked:
                continue
            if own > self.least + _TOLERANCE:
                zone.queries["t0"] = msg(
                    "t0 is {own} µs here, and {least} µs elsewhere in the survey[[; mend the wrong "
                    "one, or mark one such zone as checked]]",
                    own=own,
                    least=self.least,
                )
