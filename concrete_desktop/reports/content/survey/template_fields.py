"""The fields that an agency's Word template can use, and a template to start from."""

from collections.abc import Iterator
from typing import Any

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import instruments_used, signers
from concrete_desktop.inspection.shown import LENGTH, STRENGTH, VELOCITY, Measure
from concrete_desktop.inspection.survey.dates import written
from concrete_desktop.inspection.survey.details import DETAILS, INSTRUMENT_KINDS, MEMBER_ORDER
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import Message, listed, msg, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.reports.content.survey import front, summary, zones
from concrete_desktop.reports.content.survey.conventions import convention_of
from concrete_desktop.reports.content.survey.report import LOOK, Report, signature_table
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    ReportTable,
    Space,
)
from concrete_desktop.reports.text import printable

_NO_FIELDS = (MEMBER_ORDER, "notes", "unsealed_statements")
_OF_INSTRUMENTS = {
    name: msg("{label}: {value}", label=kind.title, value=DETAILS[name].title)
    for kind in INSTRUMENT_KINDS.values()
    for name in kind.entries[1:]
}
FIELDS: dict[str, Message] = {
    **{name: words for name, words in front.LABELS.items() if name not in _NO_FIELDS},
    **_OF_INSTRUMENTS,
    "conclusion": msg("Conclusion of the test"),
    "notes": msg("Notes"),
    "plans": msg("The names of the pictures"),
    "strength_unit": msg("The unit of the strengths"),
}
# Each stands alone in its paragraph, and is replaced by that part of the program's own report.
PARTS = {
    "cover": msg("The cover"),
    "logo": msg("The logo"),
    "statements": msg("Statements"),
    "particulars": msg("Particulars"),
    "conclusion": msg("Conclusion of the test"),
    "results": msg("Results of the test"),
    "plans": msg("Where the members are"),
    "notes": msg("Notes"),
    "signatures": msg("Signatures"),
    "annexes": msg("The annexes"),
}
_FIGURES = {
    "grade": msg("Design grade"),
    "count": msg("No. of zones"),
    "mean": msg("Mean ({unit})", unit=STRENGTH),
    "deviation": msg("Std. dev. ({unit})", unit=STRENGTH),
    "estimate": msg("Estimate ({unit})", unit=STRENGTH),
    "estimate_psi": msg("Estimate (psi)"),
    "verdict": msg("Conclusion"),
}
LISTS = {
    "members": {
        "number": msg("No."),
        "name": msg("Member"),
        "batch": msg("Batch"),
        "curve": msg("Curve"),
        "cast_date": msg("Date cast"),
        "age": msg("Age (days)"),
        "lowest": msg("Lowest ({unit})", unit=STRENGTH),
        **_FIGURES,
    },
    "batches": {
        "name": msg("Batch"),
        "size": msg("Members in all"),
        "tested": msg("Members tested"),
        "interval": msg("Estimation interval"),
        **_FIGURES,
    },
    "instruments": {
        "kind": msg("Instrument"),
        "model": msg("Make and model"),
        "serial": msg("Serial number"),
        "calibrated": msg("Calibrated on"),
        "valid_until": msg("Valid until"),
    },
    "zones": {  # of a member
        "name": msg("Zone"),
        "rebound": msg("Corrected R"),
        "velocity": msg("v ({unit})", unit=VELOCITY),
        "carbonation": msg("Carbonation ({unit})", unit=LENGTH),
        "strength": msg("Zone strength ({unit})", unit=STRENGTH),
    },
}
_ITEMS: dict[str, dict[str, Any]] = {name: dict.fromkeys(each) for name, each in LISTS.items()}
# The names that a template may use, and those within each.
SHAPE: dict[str, Any] = {
    **dict.fromkeys(FIELDS),
    "members": [_ITEMS["members"] | {"zones": [_ITEMS["zones"]]}],
    "batches": [_ITEMS["batches"]],
    "instruments": [_ITEMS["instruments"]],
}
_UNIT_FIELD = "({{ strength_unit }})"
_STARTER_COLUMNS = {
    "number": 8,
    "name": 28,
    "grade": 14,
    "age": 12,
    "count": 15,
    "mean": 12,
    "deviation": 12,
    "lowest": 13,
    "estimate": 16,
    "verdict": 31,
}


def template_values(report: Report) -> dict[str, object]:
    """Of `FIELDS` and `LISTS`."""
    assessment = report.assessment
    notes = (zones.labelled(whom, words) for whom, words in report.note_lines)
    return {
        **{name: report.fields[name] for name in FIELDS if name in report.fields},
        "conclusion": "\n".join(report.conclusion_lines),
        "notes": "\n".join(notes),
        "plans": printable(listed(plan.name for plan in assessment.survey.plans)),
        "strength_unit": str(STRENGTH),
        "members": [_member(number, each) for number, each in enumerate(report.members, 1)],
        "batches": [_batch(each) for each in assessment.batches_of_note],
        "instruments": [
            _texts(
                kind=kind.title,
                model=each.model,
                serial=each.serial,
                calibrated=written(each.calibrated),
                valid_until=written(each.valid_until),
            )
            for kind, each in instruments_used(assessment).items()
        ],
    }


def field_list() -> list[tuple[str, Message]]:
    """Each as it is written in a template, and what it gives."""
    found = [(f"{{{{ {name} }}}}", words) for name, words in FIELDS.items()]
    found += [(f"{{{{ parts.{name} }}}}", words) for name, words in PARTS.items()]
    loops = {"members": "member", "batches": "batch", "instruments": "instrument", "zones": "zone"}
    for name, one in loops.items():
        whole = "member.zones" if name == "zones" else name
        found.append((f"{{%tr for {one} in {whole} %}}", msg("A table row that begins the list")))
        found += [(f"{{{{ {one}.{key} }}}}", words) for key, words in LISTS[name].items()]
    return [*found, ("{%tr endfor %}", msg("A table row that ends the list"))]


def starter_template(assessment: Assessment) -> Document:
    """The program's own report for this standard, with a field wherever a value stands."""
    fields = {name: f"{{{{ {name} }}}}" for name in FIELDS}
    header = fields["laboratory"], zones.labelled(tr("Report number"), fields["number"])
    blocks = list(_starter_blocks(assessment, fields))
    return Document("", fields["project"], blocks, header, has_cover=True, look=LOOK)


def _starter_blocks(assessment: Assessment, fields: front.Fields) -> Iterator[Block]:
    def part(name: str) -> Paragraph:
        return Paragraph(f"{{{{ parts.{name} }}}}")

    def only_if(name: str, *blocks: Block) -> Iterator[Block]:
        yield from (Paragraph(f"{{%p if {name} %}}"), *blocks, Paragraph("{%p endif %}"))

    yield from (*front.cover(assessment, fields, part("logo")), PageBreak())
    yield from (
        Heading(tr("Statements"), 0, is_centred=True),
        Space(8),
        part("statements"),
        PageBreak(),
    )
    yield from (Heading(fields["title"], 0, is_centred=True), Heading(tr("Particulars")))
    yield from only_if("revision", Paragraph(fields["revision"]))
    yield front.particulars_table(assessment, fields)
    yield _list_table("instrument", "instruments", dict.fromkeys(LISTS["instruments"], 1))
    yield Paragraph(fields["anvil"], LOOK.cells)
    yield from (Heading(tr("Conclusion of the test")), Paragraph(fields["conclusion"]))
    yield Heading(tr("Results of the test"))
    widths = dict.fromkeys(
        ("name", "grade", "size", "tested", "count", "mean", "deviation", "estimate"), 1
    )
    yield from only_if("batches", _list_table("batch", "batches", widths | {"verdict": 2}))
    yield _list_table("member", "members", _STARTER_COLUMNS)
    yield from only_if("plans", Heading(tr("Where the members are")), part("plans"))
    yield from only_if("notes", Heading(tr("Notes")), part("notes"))
    yield signature_table(signers(assessment), fields)
    yield from (Paragraph(convention_of(assessment).end_mark, is_centred=True), part("annexes"))


def _list_table(one: str, name: str, widths: dict[str, int]) -> ReportTable:
    rows = [
        [f"{{%tr for {one} in {name} %}}"],
        [f"{{{{ {one}.{key} }}}}" for key in widths],
        ["{%tr endfor %}"],
    ]
    # The template may later be filled in other units.
    headers = [str(LISTS[name][key]).replace(f"({STRENGTH})", _UNIT_FIELD) for key in widths]
    return ReportTable(list(widths.values()), headers, rows, figures=frozenset(range(len(widths))))


def _texts(**values: object) -> dict[str, object]:
    return {name: printable(value) for name, value in values.items()}


def _marked(figure: str, measure: Measure) -> str:
    """A template's own header may say MPa or mm, so a figure in any other unit carries it."""
    return f"{figure} {measure}" if is_customary() and figure[-1:].isdigit() else figure


def _figures(judged: MemberResult | Batch) -> dict[str, object]:
    estimate = judged.estimate
    mean, deviation = summary.mean_and_deviation(estimate)
    return _texts(
        grade=summary.grade_of(judged),
        mean=_marked(mean, STRENGTH),
        deviation=_marked(deviation, STRENGTH),
        estimate=_marked(estimate.strength.text, STRENGTH) if estimate else "–",
        estimate_psi=estimate and estimate.strength.in_psi,
        verdict=judged.standing,
    )


def _member(number: int, result: MemberResult) -> dict[str, object]:
    member = result.member
    own = _texts(
        number=number,
        name=member.name,
        batch=member.entry("batch"),
        curve=result.calibration.choice.label,
        cast_date=written(member.entry("cast_date")),
        age=summary.age_of(result),
        count=result.counted,
        lowest=result.lowest and _marked(result.lowest.text, STRENGTH),
    )
    of_zones = [
        _texts(
            name=zone.name,
            rebound=zone.rebound,
            velocity=_marked(VELOCITY.figure(zone.velocity), VELOCITY),
            carbonation=_marked(zones.depth_of(zone), LENGTH),
            strength=_marked(str(zones.strength_cells(zone)[-1]), STRENGTH),
        )
        for zone in zones.begun_zones(result)
    ]
    return own | _figures(result) | {"zones": of_zones}


def _batch(batch: Batch) -> dict[str, object]:
    interval = ""
    if batch.estimate and batch.estimate.interval:
        low, high = map(STRENGTH.figure, batch.estimate.interval)
        interval = _marked(tr("{low} to {high}", low=low, high=high), STRENGTH)
    own = _texts(
        name=batch.name,
        size=batch.size_text,
        tested=len(batch.tested),
        count=len(batch.zones),
        interval=interval,
    )
    return own | _figures(batch)
