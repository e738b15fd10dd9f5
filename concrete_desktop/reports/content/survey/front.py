"""A report's cover, its statements, and the particulars of the job."""

from collections.abc import Iterator
from dataclasses import replace

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import Edition, instruments_used
from concrete_desktop.inspection.measurement.anvil import turns_of
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.dates import span_of, tested_on, written
from concrete_desktop.inspection.survey.details import (
    ANVIL_CHECKS,
    DETAILS,
    HAMMER,
    INSTRUMENT_HEADERS,
    LOGO,
    PARTIES,
)
from concrete_desktop.inspection.survey.entries import SURFACE_STATES
from concrete_desktop.inspection.survey.survey import revised_number
from concrete_desktop.messages import N_, InputError, listed, msg, tr
from concrete_desktop.reports.content.survey.conventions import convention_of
from concrete_desktop.reports.content.survey.summary import gives_rebound_numbers, grade_text
from concrete_desktop.reports.document import Block, Logo, Paragraph, ReportTable, Space, form_of
from concrete_desktop.reports.text import joined, printable, typeset

# What a report says beyond what was typed under the same name.
LABELS = {name: each.title for name, each in DETAILS.items()} | {
    "title": msg("Title"),
    "cast_date": msg("Date cast"),
    "standard": msg("Calculated following"),
    "method": msg(own_labels.METHOD),
    "curve": msg(own_labels.STRENGTH_CURVE),
    "grades": msg("Design grade"),
    "specimen": msg("Strengths are for"),
    "revision": msg("Revision"),
    "anvil": msg("Anvil checks"),
}
_METHODS = {
    (): msg("Drilled cores"),
    ("rebound",): msg("Rebound hammer method"),
    ("velocity",): msg("Ultrasonic pulse velocity"),
    ("rebound", "velocity"): msg("Ultrasonic and rebound, combined"),
}
_ON_THE_COVER = ("project", "client", "method", "report_date")
PAIRED = (
    *("order_number", "order_date", *PARTIES, "structure", "cast_date", "date", "grades"),
    *("report_date", "method", "specimen", "surface", "weather"),
)
_LONGEST_ON_A_COVER = 120

Fields = dict[str, str]


def report_fields(assessment: Assessment, edition: Edition) -> Fields:
    """Each of `LABELS`, as a report prints it."""
    survey = assessment.survey
    members = [each.member for each in assessment.begun] or survey.members
    typed = {name: printable(survey.entry(name)) for name in DETAILS}
    states = (SURFACE_STATES[each.measured.surface_state] for each in assessment.begun)
    curve = assessment.curve
    record = typed["record_number"] or (typed["number"] and f"{typed['number']}-R")
    found: dict[str, object] = {
        **typed,
        "title": tr(
            N_("Rebound Number Test Report")
            if gives_rebound_numbers(assessment)
            else N_("Concrete Strength Test Report")
        ),
        "number": revised_number(typed["number"], edition.revision),
        "record_number": revised_number(record, edition.revision),
        "order_date": written(typed["order_date"]),
        "report_date": _report_date(typed["report_date"], edition),
        "date": span_of(tested_on(member, survey) for member in members),
        "cast_date": span_of(member.entry("cast_date") for member in members),
        "grades": listed(sorted({grade_text(member) for member in members} - {""})),
        "standard": _standard(assessment),
        "method": _method(assessment),
        "curve": _curves(assessment),
        "specimen": curve and curve.basis.title,
        "surface": typed["surface"] or listed(dict.fromkeys(map(str, states))),
        "statements": "\n".join(_statements(assessment)),
        "revision": _revision(edition),
        "anvil": _anvil_line(assessment),
    }
    return {name: printable(words) for name, words in found.items()}


def logo(assessment: Assessment) -> Block:
    survey = assessment.survey
    return Logo(survey.files[survey.entry(LOGO)]) if survey.entry(LOGO) else Space(20)


def cover(assessment: Assessment, fields: Fields, logo: Block) -> Iterator[Block]:
    def centred(words: object, points: float, *, is_bold: bool = False) -> Paragraph:
        return Paragraph(printable(words)[:_LONGEST_ON_A_COVER], points, is_bold, is_centred=True)

    is_sealed = convention_of(assessment).is_sealed
    yield Space(24 if is_sealed else 12)  # where accreditation marks are stamped
    if fields["accreditation"]:
        yield Paragraph(_labelled("accreditation", fields))
    yield logo
    yield Space(8)
    yield centred(fields["title"], 26, is_bold=True)
    yield Space(6)
    yield centred(_labelled("number", fields), 13)
    yield Space(24)
    lines = [["", str(LABELS[name]), fields[name][:_LONGEST_ON_A_COVER]] for name in _ON_THE_COVER]
    yield ReportTable((14, 24, 62), [], lines, is_ruled=False, points=13, least_row_mm=12)
    yield Space(34)
    yield centred(fields["laboratory"], 16, is_bold=True)
    yield centred(tr("(Seal for testing)") if is_sealed else _contact(fields), 10)


def statements(assessment: Assessment, fields: Fields) -> Iterator[Block]:
    lines = fields["statements"].splitlines()
    is_on_its_own_page = convention_of(assessment).is_sealed
    for number, line in enumerate(lines, 1):
        yield Paragraph(line if line[0].isdigit() else f"{number}. {line}")
        yield from [Space(3)] * is_on_its_own_page
    if is_on_its_own_page:
        yield Space(20)
        given = (name for name in ("laboratory", "address", "phone") if fields[name])
        yield from (Paragraph(_labelled(name, fields)) for name in given)


def particulars_table(assessment: Assessment, fields: Fields) -> ReportTable:
    blank = "/" if convention_of(assessment).is_sealed else ""

    def rows(names: tuple[str, ...]) -> list[list[str]]:
        return [
            [str(LABELS[name]), fields[name] or blank] for name in names if fields[name] or blank
        ]

    pairs = form_of((label, value) for label, value in rows(PAIRED))
    if not pairs.rows[-1][2]:
        del pairs.rows[-1][2:]
    whole = [*rows(("project", "client")), *pairs.rows, *rows(("standard", "curve"))]
    return replace(pairs, widths=(19, 31, 19, 31), rows=whole, points=9, least_row_mm=6.5)


def instrument_table(assessment: Assessment, *, with_anvil: bool = True) -> ReportTable:
    rows = [
        [
            kind.title,
            each.model + (tr(" ({scale} values)", scale=assessment.rules.scale) * (kind is HAMMER)),
            each.serial,
            written(each.calibrated),
            written(each.valid_until),
        ]
        for kind, each in instruments_used(assessment).items()
    ]
    headers = [tr(own_labels.INSTRUMENT), *map(tr, INSTRUMENT_HEADERS)]
    texts = [[printable(cell).strip() for cell in row] for row in rows]
    anvil = _anvil_line(assessment) if with_anvil else ""
    below = [[anvil]] if anvil else []
    return ReportTable((25, 25, 18, 16, 16), headers, texts, below=below, is_kept_whole=True)


def required_on_anvil(assessment: Assessment) -> str:
    """In brackets, or blank where the hammer's maker states it."""
    hammer = assessment.rules.instruments.hammer
    return tr(" ({anvil} required)", anvil=hammer.anvil) if hammer and hammer.anvil else ""


def _labelled(name: str, fields: Fields) -> str:
    return tr("{label}: {value}", label=LABELS[name], value=fields[name])


def _contact(fields: Fields) -> str:
    return joined("  ·  ", fields["address"], fields["phone"])


def _report_date(typed: str, edition: Edition) -> str:
    """A typed date is that of the first issue."""
    return written(typed) if typed and not edition.revision else edition.date


def _revision(edition: Edition) -> str:
    earlier = edition.replaces
    if earlier is None:
        return ""
    words = tr(
        "This report replaces report {number} of {date}, which is withdrawn.",
        number=earlier.title,
        date=earlier.date,
    )
    return joined(" ", words, edition.reason and tr("Reason: {why}", why=edition.reason))


def _standard(assessment: Assessment) -> str:
    standard = assessment.rules.standard
    if standard.full_title is None:
        return standard.title
    return tr("{number}, “{title}”", number=standard.title, title=standard.full_title)


def _method(assessment: Assessment) -> object:
    inputs = assessment.rules.instruments.inputs
    if inputs and any(each.behind for each in assessment.calibrations):
        return msg("{method}, with cores", method=_METHODS[inputs])
    return _METHODS[inputs]


def _curves(assessment: Assessment) -> str:
    if not assessment.rules.instruments.inputs:
        return ""
    lines = [next(each.statements(), None) for each in assessment.calibrations]
    lines += [each.correction_statement() for each in assessment.calibrations]
    return joined("\n", *map(typeset, dict.fromkeys(map(printable, lines))))


def _statements(assessment: Assessment) -> list[str]:
    convention = convention_of(assessment)
    own = printable(assessment.survey.entry(convention.statements_entry)).splitlines()
    lines = [line.strip() for line in own if line.strip()]
    return lines or [str(each) for each in convention.statements]


def _anvil_line(assessment: Assessment) -> str:
    if assessment.rules.instruments.hammer is None:
        return ""
    before, after = (_anvil_values(assessment.survey.entry(name)) for name in ANVIL_CHECKS)
    return tr(
        "Anvil check{wanted}. Before: {before}. After: {after}.",
        wanted=required_on_anvil(assessment),
        before=before,
        after=after,
    )


def _anvil_values(text: str) -> str:
    try:
        return listed(turn.value for turn in turns_of(text))
    except InputError:
        return printable(text) or tr("not recorded")
