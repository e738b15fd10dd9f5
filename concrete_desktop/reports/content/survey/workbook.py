"""The results and the raw data as a workbook, whose Readings sheet can be opened again."""

from decimal import Decimal

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.entries import READINGS
from concrete_desktop.inspection.survey.readings_export import readings_table
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import listed, tr
from concrete_desktop.reports.content.survey import method, summary
from concrete_desktop.reports.content.survey.readings import with_bounds
from concrete_desktop.tables.files.export import SheetContent, workbook_bytes
from concrete_desktop.tables.files.grid import Cell

_ZONE_HEADERS = (
    *("Member", "Zone", "Dropped", "Mean or median", "For direction", "For face", "R"),
    *("Path used (mm)", "Uncorrected v (km/s)", "v (km/s)", "d (mm)", "By the curve (MPa)"),
    *("f (MPa)", "Statistical estimate (MPa)", "5 % bound (MPa)", "95 % bound (MPa)", "Remarks"),
)


def excel_bytes(assessment: Assessment, members: list[MemberResult]) -> bytes:
    raw, results = readings_table(assessment.survey.members), summary.member_table(members)
    zones = [_zone_row(m, zone) for m in members for zone in m.zones if zone.zone.has_measurements]
    sheets = [
        SheetContent(tr("Report"), [tr("Item"), tr("Entry")], _facts(assessment, members)),
        SheetContent(tr("Members"), results.headers, results.rows, _figures(results.headers)),
        SheetContent(tr("Zones"), [tr(header) for header in _ZONE_HEADERS], zones),
        SheetContent(tr("Readings"), raw.headers, raw.rows),
    ]
    if (cores := method.core_table(assessment)).rows:
        sheets.append(
            SheetContent(tr("Cores"), cores.headers, cores.rows, range(2, len(cores.headers)))
        )
    return workbook_bytes(sheets)


def _figures(headers: list[str]) -> list[int]:
    return [column for column, header in enumerate(headers) if "MPa" in header]


def _facts(assessment: Assessment, members: list[MemberResult]) -> list[list[Cell]]:
    results = [summary.what_is_estimated(assessment), summary.tally(members)]
    methods = method.method_lines(assessment)
    if assessment.cores.pairs:
        methods.append(method.core_statement(assessment))
    if bounded := with_bounds(members):
        methods.append(bounded[0].calibration.bounds_statement())
    lines = [
        *summary.detail_lines(assessment),
        *((str(DETAILS[role].title), assessment.survey.entry(role)) for role in summary.SIGNERS),
        *((tr("Results"), line) for line in (*results, *summary.batch_lines(assessment))),
        *summary.caveat_lines(assessment, members),
        *((tr("Method"), line) for line in methods),
        *((name, " ".join(rest)) for name, *rest in method.check_table(assessment).rows),
    ]
    return [[name, str(words)] for name, words in lines]


def _zone_row(member: MemberResult, zone: ZoneResult) -> list[Cell]:
    strengths = (each and (each.value or each.text) for each in (zone.converted, zone.strength))
    bounds = zone.bounds if zone.counts else None
    remarks = [tr("excluded: {why}", why=zone.excluded)] * bool(zone.excluded) + zone.remarks
    cells = [
        *(member.name, zone.name, listed(n.upper() for n in READINGS if n in zone.dropped)),
        *(zone.uncorrected_rebound, zone.for_direction, zone.for_face, zone.rebound),
        *(zone.path and round(zone.path, 1), zone.uncorrected_velocity, zone.velocity),
        *(
            zone.readings.get("carbonation"),
            next(strengths),
            None if zone.excluded else next(strengths),
        ),
        *((bounds.estimate, bounds.lower, bounds.upper) if bounds else [None] * 3),
        "; ".join(map(str, remarks)),
    ]
    return [float(cell) if isinstance(cell, Decimal) else str(cell or "") for cell in cells]
