"""What a member's own entries give: each zone's R, v and carbonation depth."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.measurement.carbonation import CarbonationRule
from concrete_desktop.inspection.measurement.hammer import Hammer
from concrete_desktop.inspection.measurement.pulse import Pulse
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import VELOCITY
from concrete_desktop.inspection.survey.dates import age_from_dates, possible_ages
from concrete_desktop.inspection.survey.entries import (
    MEMBER_FIELDS,
    ORDINARY_SURFACE,
    ZONE_FIELDS,
    parse_decimal,
    zone_number,
)
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.survey.survey import Member, Survey, Zone
from concrete_desktop.messages import InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import Nature

# How far a zone may lie from its member's median before it is queried: symbol and per cent.
_ZONE_TOLERANCES = {"velocity": ("v", 10), "rebound": ("R", 20)}
_NUMERIC = frozenset(name for name, each in ZONE_FIELDS.items() if each.nature is not Nature.TEXT)
_ROUNDED_UP = Decimal("1.1")  # as an age of many years often is


@dataclass(frozen=True)
class MeasuredMember:
    member: Member
    zones: list[ZoneResult]
    numbers: dict[str, Decimal]  # the member's entries that could be read
    slips: dict[str, Message]  # and those that could not

    @property
    def age(self) -> Decimal | None:
        return self.numbers.get("age")

    @property
    def surface_state(self) -> str:
        return self.member.entry("surface_state") or ORDINARY_SURFACE


@dataclass(frozen=True)
class Instruments:
    """The parts of a standard that a survey measures with. With cores alone there are none."""

    hammer: Hammer | None
    pulse: Pulse | None
    carbonation: CarbonationRule | None

    @property
    def inputs(self) -> tuple[str, ...]:
        """The readings that a calibration is fitted to."""
        by_name = {"rebound": self.hammer, "velocity": self.pulse}
        return tuple(name for name, instrument in by_name.items() if instrument)

    def entries(self, zone: Zone, settings: Settings) -> list[str]:
        """The entries that this zone takes, in the order that they are typed."""
        names = list(self.hammer.set_up) if self.hammer else []
        if self.pulse:
            names += ["arrangement", "t0"]
        if self.hammer:
            names += self.hammer.entries(zone, settings)
        if self.pulse:
            names += self.pulse.entries(zone)
        if self.carbonation:
            names.append("carbonation")
        return names

    def wanted_settings(self, member: Member, settings: Settings) -> Iterator[Setting]:
        if self.hammer:
            yield from self.hammer.settings
        if self.pulse:
            yield from self.pulse.wanted_settings(member, settings)

    def statements(self, zones: Sequence[ZoneResult]) -> Iterator[Message]:
        if self.hammer:
            yield self.hammer.statement
        if self.pulse:
            yield self.pulse.statement(zones)
        if self.carbonation:
            yield self.carbonation.statement

    def measure(
        self, member: Member, settings: Settings, *, horizontal_only: bool
    ) -> MeasuredMember:
        measured = _read_member(member)
        _take_age_from_dates(measured, settings.survey)
        zones = measured.zones
        if self.hammer:
            for zone in zones:
                self.hammer.measure(zone, settings, horizontal_only=horizontal_only)
        if self.pulse:
            self.pulse.measure(zones, measured.numbers.get("direct_velocity"), settings)
        if self.carbonation:
            self.carbonation.measure(zones)
        _query_odd_zones([zone for zone in zones if not zone.excluded])
        return measured


def _read_member(member: Member) -> MeasuredMember:
    measured = MeasuredMember(member, [_read_numbers(zone) for zone in member.zones], {}, {})
    for name, text in member.entries.items():
        quantity = MEMBER_FIELDS[name]
        if text and quantity.nature is not Nature.TEXT:
            try:
                measured.numbers[name] = parse_decimal(text, quantity)
            except InputError as error:
                measured.slips[name] = located(error.message, str(quantity.title))
    return measured


def _take_age_from_dates(measured: MeasuredMember, survey: Survey) -> None:
    try:
        age = age_from_dates(measured.member, survey)
    except InputError as error:
        measured.slips["cast_date"] = msg("Its dates: {cause}", cause=error.message)
        return
    if age is None:
        _check_age_against_its_year(measured, survey)
        return
    typed = measured.numbers.setdefault("age", Decimal(age))
    if abs(typed - age) > 1:  # some count the day of casting too
        measured.slips["age"] = msg(
            "The age is given as {typed} days, and its dates give {age}[[. Mend the dates, or "
            "clear the age]]",
            typed=typed,
            age=age,
        )


def _check_age_against_its_year(measured: MeasuredMember, survey: Survey) -> None:
    ages = possible_ages(measured.member, survey)
    if ages is None or measured.age is None:
        return
    least, most = ages
    if not least <= measured.age <= most * _ROUNDED_UP:
        measured.slips["age"] = msg(
            "The age is given as {typed} days, which does not fit the casting date {cast}",
            typed=measured.age,
            cast=measured.member.entry("cast_date"),
        )


def _read_numbers(zone: Zone) -> ZoneResult:
    result = ZoneResult(zone)
    for name, text in zone.entries.items():
        if text and name in _NUMERIC:
            try:
                result.numbers[name] = zone_number(name, text)
            except InputError as error:
                result.errors[name] = located(error.message, ZONE_FIELDS[name].label)
    for name in {"l1", "path"} & result.errors.keys():
        result.errors[name] = msg(
            "{cause}[[. If a rebound reading was missed or doubled, check the last one too]]",
            cause=result.errors[name],
        )
    return result


def _query_odd_zones(zones: list[ZoneResult]) -> None:
    for name, (symbol, percent) in _ZONE_TOLERANCES.items():
        known = [(zone, figure) for zone in zones if (figure := getattr(zone, name)) is not None]
        median = statistics.median(figure for _, figure in known) if known else 0
        for zone, figure in known:
            if 100 * abs(figure - median) > percent * median:
                zone.queries[name] = msg(
                    "{symbol} is over {percent} % from the member's median of {median}[[; check "
                    "the zone's entries]]",
                    symbol=symbol,
                    percent=percent,
                    median=VELOCITY.amount(median) if name == "velocity" else median,
                )
