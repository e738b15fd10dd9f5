"""The results and the raw data as a workbook, whose Readings sheet can be opened again."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from concrete_desktop.inspection.issuing import signers
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import LENGTH, STRENGTH, VELOCITY
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.dates import known_day, written
from concrete_desktop.inspection.survey.entries import CHOICES, READINGS, depth_cells
from concrete_desktop.inspection.survey.entry_units import exported_entry, in_one_unit, unit_of
from concrete_desktop.inspection.survey.readings_columns import DEPTH_READINGS, READINGS_VOCABULARY
from concrete_desktop.inspection.survey.readings_export import exported_zones
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import for_a_client, listed, tr
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.reports.content.survey import front, method, summary, zones
from concrete_desktop.reports.content.survey.report import Report
from concrete_desktop.reports.document import ReportTable, table_of
from concrete_desktop.reports.text import joined, unmarked
from concrete_desktop.tables.files.export import SheetContent

_FIGURE = re.compile(r"[-+]?[0-9]{1,3}(,[0-9]{3})+|[-+]?[0-9]{1,12}(\.[0-9]+)?")
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_FACTS = ("title", "number", "revision", "laboratory", "project", "client", *front.PAIRED)

_LONGEST_SHOWN = 10

Value = str | float | Decimal | date


def workbook(report: Report) -> list[SheetContent]:
    assessment = report.assessment
    tables = {
        tr(own_labels.BATCHES_SHEET): summary.batch_table(assessment.batches_of_note),
        tr(own_labels.MEMBERS_SHEET): summary.member_table(report.members, is_for_a_report=True),
        tr(own_labels.ZONES_SHEET): _zone_table(report.members),
        tr(own_labels.CORES_SHEET): method.core_table(assessment),
    }
    facts = [[str(name), _dated(unmarked(str(words)))] for name, words in _facts(report) if words]
    return [
        SheetContent(tr(own_labels.REPORT_SHEET), list(map(tr, own_labels.REPORT_HEADERS)), facts),
        *(_sheet(name, table) for name, table in tables.items() if table.rows),
        _readings_sheet(assessment.survey),
    ]


def _facts(report: Report) -> Iterator[tuple[object, object]]:
    assessment = report.assessment
    yield tr("Status"), report.watermark and tr("Draft: not for use")
    for name in (*_FACTS, "standard", "curve", *signers(assessment)):
        yield front.LABELS[name], report.fields[name]
    instruments = front.instrument_table(assessment)
    for kind, *cells in instruments.rows:
        pairs = zip(instruments.headers[1:], cells, strict=True)
        yield kind, "; ".join(zones.labelled(header, cell) for header, cell in pairs if cell)
    yield from ((tr("Anvil checks"), line) for (line,) in instruments.below)
    yield tr("Results of the test"), summary.what_is_estimated(assessment)
    yield from ((tr("Conclusion of the test"), line) for line in report.conclusion_lines)
    yield from report.note_lines
    lines = method.method_lines(assessment)
    if assessment.cores.pairs:
        lines.append(method.core_statement(assessment))
    if bounded := zones.with_bounds(report.members):
        lines.append(bounded[0].calibration.bounds_statement())
    yield from ((tr("Method"), line) for line in lines)
    yield from ((name, " ".join(rest)) for name, *rest in method.check_table(assessment).rows)


def _sheet(name: str, table: ReportTable) -> SheetContent:
    rows = [
        [
            _figure(text) if column in table.figures else _dated(text)
            for column, text in enumerate(row)
        ]
        for row in table.rows
    ]
    return SheetContent(name, table.headers, rows)


def _figure(text: str) -> Value:
    return Decimal(text.replace(",", "")) if _FIGURE.fullmatch(text) else text


def _dated(text: str) -> Value:
    return (known_day(text) if _ISO_DATE.fullmatch(text) else None) or text


def _zone_table(members: Sequence[MemberResult]) -> ReportTable:
    headers = (
        *(tr("Member"), tr("Zone"), tr("Dropped"), tr("Mean rebound"), tr("For direction")),
        *(
            tr("For face"),
            tr("Corrected R"),
            tr("Path ({unit})", unit=LENGTH),
            tr("Uncorrected v ({unit})", unit=VELOCITY),
        ),
        *(
            tr("v ({unit})", unit=VELOCITY),
            tr("Carbonation ({unit})", unit=LENGTH),
            tr("By the curve ({unit})", unit=STRENGTH),
            tr("Zone strength ({unit})", unit=STRENGTH),
        ),
        *(
            tr("Zone strength (psi)"),
            tr("Statistical estimate ({unit})", unit=STRENGTH),
            tr("5 % bound ({unit})", unit=STRENGTH),
        ),
        *(tr("95 % bound ({unit})", unit=STRENGTH), tr("Remarks")),
    )
    rows = (_zone_row(each, zone) for each in members for zone in zones.begun_zones(each))
    return table_of([(each, 1) for each in headers], rows, figures=range(3, len(headers) - 1))


def _zone_row(member: MemberResult, zone: ZoneResult) -> list[object]:
    bounds = zone.bounds if zone.counts else None
    excluded = zone.excluded and tr("excluded: {why}", why=zone.excluded)
    return [
        member.name,
        zone.name,
        listed(name.upper() for name in READINGS if name in zone.dropped),
        *(zone.uncorrected_rebound, zone.for_direction, zone.for_face, zone.rebound),
        zones.path_of(zone),
        *map(VELOCITY.figure, (zone.uncorrected_velocity, zone.velocity)),
        zones.depth_of(zone),
        *zones.strength_cells(zone),
        zone.strength.psi_beside if zone.strength and zone.counts else None,
        *(zones.bounds_of(bounds) if bounds else [None] * 3),
        joined("; ", excluded, *zone.remarks),
    ]


def _readings_sheet(survey: Survey) -> SheetContent:
    """In the program's own terms, by which it is read again."""
    names, rows = exported_zones(survey.members, survey.entry("date"))
    if "carbonation" in names and any(
        "".join(depth_cells(row.get("carbonation", ""))[:-1]) for row in rows
    ):
        place = names.index("carbonation")
        names[place:place] = DEPTH_READINGS
        for row in rows:
            cells = depth_cells(row.get("carbonation", ""))
            row |= dict(zip((*DEPTH_READINGS, "carbonation"), cells, strict=True))
    with for_a_client(None):
        columns = [_readings_column(name, [row.get(name, "") for row in rows]) for name in names]
    headers = [header for header, _ in columns]
    return SheetContent(
        tr(own_labels.READINGS_SHEET), headers, list(zip(*(c for _, c in columns), strict=True))
    )


def _readings_column(name: str, texts: list[str]) -> tuple[str, list[Value]]:
    quantity = READINGS_VOCABULARY.quantities[name]
    title = tr("Member") if name == "member" else str(quantity.title)
    if name in CHOICES:
        return title, [text and tr(text) for text in texts]
    if name.startswith("printed_"):
        return title, list(map(_figure, texts))
    if name == "spacings":
        lists: list[Value] = [text and exported_entry(name, text) for text in texts]
        return tr("{title} ({unit})", title=title, unit=unit_of(name)), lists
    if name.endswith("_date"):
        return title, [marked_slip(name, text) or _dated(written(text)) for text in texts]
    if quantity.nature is Nature.TEXT:
        return title, list(texts)
    entry = "carbonation" if name in DEPTH_READINGS else name
    unit, numbers = in_one_unit(entry, texts, is_exact=True)
    if unit.symbol:
        title = tr("{title} ({unit})", title=title, unit=tr(unit.symbol))
    return title, list(map(_reading, numbers))


def _reading(text: str) -> Value:
    """A converted one keeps its many digits, without showing them all."""
    figure = _figure(text)
    return float(figure) if isinstance(figure, Decimal) and len(text) > _LONGEST_SHOWN else figure
