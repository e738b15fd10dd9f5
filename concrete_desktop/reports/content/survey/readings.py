"""Every raw reading with its corrections, and the statistical estimate kept apart from them."""

from collections.abc import Iterator, Sequence

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.survey.entries import (
    ORDINARY_SURFACE,
    READINGS,
    SURFACE_STATES,
    TIMES,
    YES,
)
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import listed, tr
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.reports.document import Block, Heading, Paragraph, table_of


def readings(assessment: Assessment, members: list[MemberResult]) -> Iterator[Block]:
    yield Heading(tr("Readings"))
    if assessment.rules.instruments.hammer:
        yield Paragraph(
            tr("A reading in brackets is dropped, or is a cause of its set's rejection.")
        )
    columns = (
        *((tr("Zone"), 10), (tr("Direction, face"), 17), (tr("Rebound readings"), 43)),
        *((tr("Mean or median"), 13), (tr("Direction, face ΔR"), 16), ("R", 9)),
        *((tr("Path (mm)"), 25), (tr("Times (µs)"), 29), (tr("v (km/s)"), 13), (tr("d (mm)"), 11)),
        *((tr("Curve (MPa)"), 11), (tr("f (MPa)"), 14)),
    )
    for member in members:
        zones = [zone for zone in member.zones if zone.zone.has_measurements]
        yield Heading(member.name, 2)
        if assessment.rules.instruments.inputs:  # or else the table of cores holds them
            yield table_of(columns, (_zone_row(zone, assessment.rules) for zone in zones))
        yield from map(Paragraph, _member_lines(member, zones))


def with_bounds(members: list[MemberResult]) -> list[MemberResult]:
    return [member for member in members if any(zone.bounds for zone in member.counting)]


def statistics(members: list[MemberResult]) -> Iterator[Block]:
    if bounded := with_bounds(members):
        calibration = bounded[0].calibration
        yield Heading(calibration.bounds_title)
        yield Paragraph(calibration.bounds_statement())
        columns = (tr("Member"), 2), (tr("Zone: estimate (5 % bound to 95 % bound)"), 8)
        yield table_of(columns, ((each.name, _bounds(each.counting)) for each in bounded))


def _bounds(zones: Sequence[ZoneResult]) -> str:
    template = "{zone}: {b.estimate} ({b.lower} to {b.upper})"
    parts = (tr(template, zone=zone.name, b=zone.bounds) for zone in zones if zone.bounds)
    return ";   ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _zone_row(result: ZoneResult, rules: Rules) -> list[object]:
    taken = rules.entry_order(result.zone)
    typed = {name: tidy(result.zone.entry(name)) for name in taken if result.zone.entry(name)}
    shown = [f"({typed[n]})" if n in result.dropped else typed[n] for n in READINGS if n in typed]
    corrections = (result.for_direction, result.for_face)
    speeds = [result.uncorrected_velocity, *(f"× {each}" for each in result.velocity_factors)]
    strength = result.strength and result.strength.text
    corrected = result.converted is not None and result.converted is not result.strength
    depths = result.readings.get("carbonation"), typed.get("carbonation")
    return [
        result.name,
        _lines(*(tr(typed[name]) for name in ("direction", "face") if name in typed)),
        " ".join(shown),
        result.uncorrected_rebound,
        _lines(*(f"{each:+}" for each in corrections if each is not None and any(corrections))),
        result.rebound,
        *_pulse_cells(result, typed),
        _lines(*speeds, f"= {result.velocity}") if result.velocity_factors else result.velocity,
        _lines(depths[0], depths[1] and tr("read {depth}", depth=depths[1])),
        result.converted.text if corrected and result.converted else None,
        _lines(strength and f"({strength})", tr("excluded"))
        if result.excluded
        else strength or "–",
    ]


def _pulse_cells(result: ZoneResult, typed: dict[str, str]) -> tuple[str, str]:
    if "arrangement" not in typed:
        return "", ""
    kind = tr(typed["arrangement"])
    legs = listed(typed[name] for name in ("l1", "l2") if name in typed)
    path = f"l = {result.path:.1f}" if legs and result.path else typed.get("path")
    times = " ".join(typed[name] for name in TIMES if name in typed)
    series = (typed.get("spacings"), typed["times"]) if "times" in typed else (None, None)
    return (
        _lines(f"{kind} {legs}".strip(), path, series[0]),
        _lines(times, series[1], f"t0 = {typed['t0']}" if "t0" in typed else None),
    )


def _member_lines(member: MemberResult, zones: list[ZoneResult]) -> Iterator[object]:
    if (estimate := member.estimate) is not None:
        yield from member.working
        template = "Estimate: {f}, from {rule}. {standing}."
        yield tr(
            template, f=estimate.strength.with_unit, rule=estimate.rule, standing=member.standing
        )
    if member.member.entry("small") == YES:
        yield tr("It is marked as a small member.")
    if (state := member.measured.surface_state) != ORDINARY_SURFACE:
        yield tr("Its surface: {state}.", state=SURFACE_STATES[state])
    if note := member.member.entry("member_note"):
        yield note
    yield from dict.fromkeys(str(zone.surface_working) for zone in zones if zone.surface_working)
    for zone in zones:
        parts = [zone.zone.entry("note"), *zone.remarks]
        parts += [tr("excluded: {why}", why=zone.excluded)] if zone.excluded else []
        if words := "; ".join(str(part) for part in parts if part):
            yield tr("Zone {name}: {words}", name=zone.name, words=words)


def _lines(*parts: object) -> str:
    return "\n".join(str(part) for part in parts if part is not None)
