"""The raw record: a block a member with one reading a cell, and a blank one for the site."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.anvil import BLOWS_A_TURN, TURNS, turns_of
from concrete_desktop.inspection.recorded import recorded_settings
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.dates import tested_on, written
from concrete_desktop.inspection.survey.details import ANVIL_CHECKS, DETAILS
from concrete_desktop.inspection.survey.entries import ZONE_FIELDS
from concrete_desktop.inspection.survey.own_record import EQUALS
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.inspection.survey.survey import Correction, Member, Zone
from concrete_desktop.inspection.survey.trail import DELETED
from concrete_desktop.messages import InputError, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.reports.content.survey import front, method, zones
from concrete_desktop.reports.content.survey.record_columns import (
    BlankColumns,
    ExactColumns,
    RecordColumns,
    in_words,
)
from concrete_desktop.reports.content.survey.report import Report, one_line, signature_table
from concrete_desktop.reports.document import Block, Document, Heading, Look, Paragraph, ReportTable
from concrete_desktop.reports.text import joined, printable, struck, typeset

_LOOK = Look(text=8.6, cells=7.5, headings=(15, 10.5, 9.5))
_SIGNERS = ("tester", "second_tester", "recorder", "record_checker")
_PARTICULARS = (
    ("project", "client", "order_number"),
    ("method", "date", "number"),
    ("surface", "weather", "structure"),
)
_BLANK_MEMBERS = 4
_BLANK_ZONES = 10
_BLANK_CORES = 3
_ROOM_TO_WRITE_MM = 8


def raw_record(report: Report) -> Document:
    return _record(report, RecordColumns, [], method.core_table(report.assessment))


def reopenable_record(report: Report) -> Document:
    """It also holds, unrounded, every entry and setting that its results rest on."""
    assessment = report.assessment
    cores = method.core_table(assessment, as_entered=True)
    return _record(report, ExactColumns, [_settings(assessment)], cores)


def _record(
    report: Report, columns: type[RecordColumns], settings: list[Block], cores: ReportTable
) -> Document:
    assessment = report.assessment
    trail = defaultdict(list)
    for correction in assessment.survey.trail:
        trail[correction.member_key].append(correction)
    blocks: list[Block] = [*_head(report)]
    if assessment.rules.instruments.hammer:
        blocks.append(Paragraph(_legend(assessment)))
    blocks += settings
    for member in assessment.begun:
        corrections = trail.pop(member.member.key, [])
        blocks.append(_member_table(assessment, columns(member, assessment.rules, corrections)))
    if assessment.cores.pairs and assessment.rules.instruments.inputs:  # or the blocks hold them
        blocks += [Heading(tr("Cores")), cores]
    if trail:
        gone = [each for corrections in trail.values() for each in corrections]
        blocks.append(Heading(tr("Members whose readings were deleted")))
        blocks += [Paragraph(joined(" ", each.member, _trail_line(each))) for each in gone]
    return replace(_document(report, blocks), watermark=report.watermark)


def blank_record(report: Report) -> Document:
    """For the members that have no readings yet or, if there are none, for any."""
    survey = report.assessment.survey.copy()
    waiting = [m for m in survey.members if not m.has_measurements and not m.is_blank]
    unnamed = Member("", zones=[survey.members[-1].next_zone()])
    count = _BLANK_ZONES if report.assessment.rules.instruments.inputs else _BLANK_CORES
    survey.members = [
        Member(each.name, each.entries, [_blank_zone(each, n) for n in range(1, count + 1)])
        for each in waiting or [unnamed] * _BLANK_MEMBERS
    ]
    survey.entries |= dict.fromkeys((*ANVIL_CHECKS, "date"), "")
    assessment = Assessment(survey)
    columns = (BlankColumns(each, assessment.rules, []) for each in assessment.results)
    tables = [_member_table(assessment, each) for each in columns]
    blank = Report(assessment, report.edition)
    return _document(blank, [*_head(blank), *tables])


def _blank_zone(member: Member, number: int) -> Zone:
    """Only its path type is kept, as that says which cells it needs."""
    entries = {"arrangement": member.next_zone().entry("arrangement"), "direction": "horizontal"}
    return Zone(str(number), entries)


def _document(report: Report, blocks: list[Block]) -> Document:
    fields = report.fields
    signers = [role for role in _SIGNERS if role != "second_tester" or fields[role]]
    number = zones.labelled(tr("Record number"), fields["record_number"])
    places = (
        zones.labelled(DETAILS[role].title, "_" * 14)
        for role in _SIGNERS
        if role != "second_tester"
    )
    return Document(
        joined(" ", _title(), fields["record_number"]),
        "        ".join(places),
        [*blocks, signature_table(signers, fields)],
        header=(one_line(fields["laboratory"]), one_line(number)),
        is_landscape=True,
        look=_LOOK,
    )


def _title() -> str:
    return tr(own_labels.TITLE)


def _legend(assessment: Assessment) -> str:
    marks = tr(own_labels.LEGEND)
    if is_customary():  # each column names its unit
        units = tr("Times are in µs.") if assessment.rules.instruments.pulse else ""
    elif assessment.rules.instruments.pulse is None:
        units = tr("Depths are in mm, and strengths in MPa.")
    else:
        units = tr("Lengths are in mm, times in µs, v in km/s and strengths in MPa.")
    return joined(" ", marks, units)


def _settings(assessment: Assessment) -> Paragraph:
    lines = map(EQUALS.join, recorded_settings(assessment.survey).items())
    return Paragraph(joined("\n", tr(own_labels.SETTINGS), *lines))


def _head(report: Report) -> Iterator[Block]:
    fields = report.fields
    yield Heading(_title(), 0, is_centred=True)
    rows = [
        [text for name in names for text in (str(front.LABELS[name]), fields[name])]
        for names in (*_PARTICULARS, ("standard",), ("curve",))
        if len(names) > 1 or fields[names[0]]
    ]
    yield ReportTable((11, 22) * 3, [], rows, is_form=True, points=8)
    yield front.instrument_table(report.assessment, with_anvil=False)
    if report.assessment.rules.instruments.hammer:
        yield _anvil_table(report.assessment)


def _anvil_table(assessment: Assessment) -> ReportTable:
    headers = [tr("Anvil check") + front.required_on_anvil(assessment)]
    for turn in range(1, TURNS + 1):
        headers += [f"{turn}-{blow}" for blow in range(1, BLOWS_A_TURN + 1)]
        headers.append(tr("Mean {n}", n=turn))
    rows = [
        [str(DETAILS[name].title), *_anvil_cells(assessment.survey.entry(name))]
        for name in ANVIL_CHECKS
    ]
    widths = [4, *[1] * (len(headers) - 1)]
    return ReportTable(
        widths, headers, rows, figures=frozenset(range(1, len(headers))), least_row_mm=5.5
    )


def _anvil_cells(text: str) -> list[str]:
    """Values that are not those of four turns share one cell."""
    if not text:
        return [""] * TURNS * (BLOWS_A_TURN + 1)
    try:
        turns = turns_of(text)
    except InputError:
        turns = []
    if len(turns) != TURNS:
        return [printable(text)]
    cells: list[str] = []
    for turn in turns:
        cells += [*(map(str, turn.blows) if turn.blows else [""] * BLOWS_A_TURN), str(turn.value)]
    return cells


def _member_table(assessment: Assessment, columns: RecordColumns) -> ReportTable:
    member = columns.member
    is_blank = isinstance(columns, BlankColumns)
    tested = marked_slip("test_date", member.member.entry("test_date"))
    tested = tested or written(tested_on(member.member, assessment.survey))
    curve = member.calibration.choice.label if assessment.rules.instruments.inputs else ""
    set_up = [zones.labelled(tr("Date of test"), tested), *columns.shared_set_up()]
    if assessment.rules.standard.conversion.is_by_member:
        set_up.append(zones.labelled(tr(own_labels.CURVE), "" if is_blank else curve))
    of_zones = joined(
        "\n", *columns.series_lines(), *zones.zone_remarks(member), *map(_trail_line, columns.trail)
    )
    remarks = joined(
        "\n",
        *map(typeset, member.calibration.working(member.measured)),
        *zones.own_remarks(member),
        of_zones and tr(own_labels.REMARKS),  # by which the reader of records knows them
        of_zones,
    )
    return replace(
        columns.table(),
        above=[
            zones.heading_band(member, marks_slips=True),
            set_up,
            *filter(None, [columns.own_entries()]),
        ],
        below=[zones.figures_band(member), *([[remarks]] if remarks else [])],
        is_kept_whole=True,
        least_row_mm=_ROOM_TO_WRITE_MM * is_blank,
    )


def _trail_line(correction: Correction) -> str:
    when = joined(", ", correction.by, correction.when)
    if correction.entry == DELETED:
        start = tr("Zone {zone} was deleted:", zone=correction.zone)
        units = tr("(in SI units where none is named)") if is_customary() else ""
        return joined(" ", start, struck(correction.old), units, f"({when})")
    title = ZONE_FIELDS[correction.entry].title
    old, new = (in_words(correction.entry, text) for text in (correction.old, correction.new))
    start = tr("Zone {zone}, {entry}:", zone=correction.zone, entry=title)
    return joined(" ", start, struck(old), "→", new or tr("blank"), f"({when})")
