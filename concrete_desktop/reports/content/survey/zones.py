"""Each member's zones with its working, and the statistical estimate kept apart from them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.measurement.zone_result import Bounds, ZoneResult, zone_names
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.shown import LENGTH, STRENGTH, VELOCITY
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.dates import written
from concrete_desktop.inspection.survey.entries import (
    MEMBER_FIELDS,
    ORDINARY_SURFACE,
    SURFACE_STATES,
    YES,
)
from concrete_desktop.inspection.survey.entry_units import entry_with_unit
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import N_, listed, tr
from concrete_desktop.quantities.display import mpa
from concrete_desktop.reports.content.survey.summary import age_of, grade_text
from concrete_desktop.reports.document import Block, Paragraph, ReportTable, table_of
from concrete_desktop.reports.text import joined, printable, typeset

_APART = " " * 8


def zone_table(member: MemberResult, rules: Rules) -> ReportTable:
    zones = begun_zones(member)
    is_corrected = any(zone.rebound != zone.uncorrected_rebound for zone in zones)
    set_up = rules.instruments.hammer.set_up if rules.instruments.hammer else ()
    is_scaled = any(zone.velocity_factors for zone in zones)
    columns = (
        (tr("Zone"), 12),
        (tr(N_("Direction, face") if "face" in set_up else N_("Direction")), 27),
        (tr("Mean rebound"), 14),
        (tr("For direction"), 13),
        (tr("For face"), 12),
        (tr("Corrected R"), 15),
        (tr("Path type"), 13),
        (tr("Path ({unit})", unit=LENGTH), 12),
        (tr("Uncorrected v ({unit})", unit=VELOCITY), 19),
        (tr("v ({unit})", unit=VELOCITY), 12),
        (tr("Carbonation ({unit})", unit=LENGTH), 18),
        (tr("By the curve ({unit})", unit=STRENGTH), 14),
        (tr("Zone strength ({unit})", unit=STRENGTH), 16),
    )
    has_pulse = rules.instruments.pulse is not None
    rows = [
        [
            zone.name,
            listed(tr(text) for text in map(zone.zone.entry, set_up) if text),
            zone.uncorrected_rebound,
            *(
                _signed(each) if is_corrected else None
                for each in (zone.for_direction, zone.for_face)
            ),
            zone.rebound if is_corrected else None,
            tr(zone.zone.entry("arrangement")) if has_pulse else None,
            path_of(zone),
            VELOCITY.figure(zone.uncorrected_velocity) if is_scaled else None,
            VELOCITY.figure(zone.velocity),
            depth_of(zone),
            *strength_cells(zone),
        ]
        for zone in zones
    ]
    table = table_of(columns, rows, figures=range(len(columns)))
    remarks = joined("\n", *_working(member), *remark_lines(member))
    below = [[_APART.join(figures_band(member))], *([[remarks]] if remarks else [])]
    return replace(
        table, above=[[_APART.join(heading_band(member))]], below=below, is_kept_whole=True
    )


def begun_zones(member: MemberResult) -> list[ZoneResult]:
    return [zone for zone in member.zones if zone.zone.has_measurements]


def path_of(zone: ZoneResult) -> str:
    return "" if zone.path is None else LENGTH.figure(tenths(zone.path))


def depth_of(zone: ZoneResult) -> str:
    """The carbonation depth that it is converted with."""
    return LENGTH.figure(zone.readings.get("carbonation"))


def bounds_of(bounds: Bounds) -> list[str]:
    return [STRENGTH.figure(each) for each in (bounds.estimate, bounds.lower, bounds.upper)]


def strength_cells(zone: ZoneResult) -> list[object]:
    """By the curve, where cores have since corrected that, and as it counts."""
    is_corrected = zone.converted is not None and zone.converted is not zone.strength
    by_curve = zone.converted.text if zone.converted and is_corrected else None
    if zone.excluded:
        return [by_curve, tr(own_labels.EXCLUDED)]
    return [by_curve, zone.strength.text if zone.strength else "–"]


def labelled(label: object, value: object) -> str:
    return printable(tr(own_labels.LABELLED, label=label, value="" if value is None else value))


def heading_band(member: MemberResult, *, marks_slips: bool = False) -> list[str]:
    def slip(name: str) -> str:
        return marked_slip(name, member.member.entry(name)) if marks_slips else ""

    age = age_of(member)
    days = tr("{n} days", n=age) if age else "–" * bool(member.counting)
    return [
        labelled(tr(own_labels.MEMBER), member.name),
        labelled(tr("Design grade"), grade_text(member.member)),
        labelled(tr("Date cast"), slip("cast_date") or written(member.member.entry("cast_date"))),
        labelled(tr("Age"), slip("age") or days),
    ]


def figures_band(member: MemberResult) -> list[str]:
    estimate = member.estimate
    deviation = estimate.deviation if estimate else None
    mean = estimate.mean_strength if estimate else None
    figures = (
        (tr("No. of zones"), member.counted or None),
        (tr("Mean"), mean and mean.with_unit),
        (tr("Standard deviation"), None if deviation is None else mpa(deviation)),
        (tr("Lowest"), member.lowest and member.lowest.with_unit),
        (tr(own_labels.ESTIMATE), estimate and estimate.strength.with_unit),
    )
    blank = "–" if member.counting else ""
    return [labelled(label, blank if value is None else value) for label, value in figures]


def remark_lines(member: MemberResult) -> Iterator[object]:
    yield from own_remarks(member)
    yield from zone_remarks(member)


def own_remarks(member: MemberResult) -> Iterator[object]:
    if member.member.entry("small") == YES:
        yield tr("It is a small member.")
    if (state := member.measured.surface_state) != ORDINARY_SURFACE:
        yield tr("Its surface: {state}.", state=SURFACE_STATES[state])
    yield member.member.entry("member_note")
    if speed := member.member.entry("direct_velocity"):
        yield labelled(
            MEMBER_FIELDS["direct_velocity"].title, entry_with_unit("direct_velocity", speed)
        )


def zone_remarks(member: MemberResult) -> Iterator[object]:
    zones = begun_zones(member)
    yield from by_zones(zones, lambda zone: [zone.surface_working])
    yield from by_zones(zones, _remarks)


def by_zones(
    zones: Sequence[ZoneResult], words_of: Callable[[ZoneResult], Iterable[object]]
) -> Iterator[str]:
    """What several zones share is said once."""
    concerned = defaultdict(list)
    for zone in zones:
        concerned[joined("; ", *words_of(zone))].append(zone)
    for words, own in concerned.items():
        if words:
            line = labelled(zone_names(own), words)
            yield line[0].upper() + line[1:]


def _remarks(zone: ZoneResult) -> list[object]:
    excluded = zone.excluded and tr("excluded: {why}", why=zone.excluded)
    is_left_out = zone.core is not None and zone.core.strength is None
    of_core = [zone.core_in_words, zone.zone.entry("core_note")] if is_left_out else []
    return [zone.zone.entry("note"), *zone.remarks, *of_core, excluded]


def with_bounds(members: Sequence[MemberResult]) -> list[MemberResult]:
    return [member for member in members if any(zone.bounds for zone in member.counting)]


def statistics(bounded: Sequence[MemberResult]) -> Iterator[Block]:
    yield Paragraph(typeset(bounded[0].calibration.bounds_statement()))
    columns = (tr("Member"), 2), (tr("Zone: estimate (5 % bound to 95 % bound)"), 8)
    yield table_of(columns, ((each.name, _bounds(each.counting)) for each in bounded))


def _bounds(zones: Sequence[ZoneResult]) -> str:
    template = N_("{zone}: {b[0]} ({b[1]} to {b[2]})")
    parts = (
        tr(template, zone=zone.name, b=bounds_of(zone.bounds)) for zone in zones if zone.bounds
    )
    return ";   ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _signed(correction: Decimal | None) -> str | None:
    return None if correction is None else f"{correction:+}" if correction else "0.0"


def _working(member: MemberResult) -> Iterator[object]:
    if (estimate := member.estimate) is not None:
        yield from map(typeset, member.working)
        yield labelled(tr("Estimated by"), estimate.rule)
