"""The report that an agency issues, part by part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import Edition, signers
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.survey import Plan
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey import front, method, summary, zones
from concrete_desktop.reports.content.survey.conclusion import conclusion, notes
from concrete_desktop.reports.content.survey.conventions import convention_of
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    Look,
    PageBreak,
    Paragraph,
    Pin,
    PinnedPlan,
    ReportTable,
    Space,
    ZoneChart,
    table_of,
    with_dashes,
)
from concrete_desktop.reports.text import joined, printable

LOOK = Look(text=10, cells=8, headings=(16, 12, 10.5))
_MEMBERS_A_CHART = 25
_MOST_NAMED_PINS = 30  # over which a pin has its member's number


@dataclass
class Report:
    """Of an assessment that is worded for the client."""

    assessment: Assessment
    edition: Edition

    @cached_property
    def members(self) -> list[MemberResult]:
        return summary.in_order(self.assessment)

    @cached_property
    def fields(self) -> front.Fields:
        return front.report_fields(self.assessment, self.edition)

    @cached_property
    def conclusion_lines(self) -> list[str]:
        return [printable(line) for line in conclusion(self.assessment, self.members)]

    @cached_property
    def note_lines(self) -> list[tuple[str, str]]:
        return notes(self.assessment, self.members)

    @property
    def title(self) -> str:
        return joined(" ", self.fields["title"], self.fields["number"])

    @property
    def watermark(self) -> str:
        return tr("DRAFT") if self.edition.is_draft else ""

    @cached_property
    def document(self) -> Document:
        """Composed once, as an issue writes it in two formats."""
        fields = self.fields
        header = (
            one_line(fields["laboratory"]),
            one_line(zones.labelled(tr("Report number"), fields["number"])),
        )
        footer = joined("  ·  ", self.watermark and tr("Draft: not for use"), fields["project"])
        blocks = [*self.cover(), PageBreak(), *self._body(), *self.annexes()]
        return Document(
            self.title, one_line(footer), blocks, header, self.watermark, has_cover=True, look=LOOK
        )

    def cover(self) -> Iterator[Block]:
        return front.cover(self.assessment, self.fields, front.logo(self.assessment))

    def logo(self) -> Iterator[Block]:
        yield front.logo(self.assessment)

    def statements(self) -> Iterator[Block]:
        return front.statements(self.assessment, self.fields)

    def particulars(self) -> Iterator[Block]:
        if self.fields["revision"]:
            yield Paragraph(self.fields["revision"])
        yield front.particulars_table(self.assessment, self.fields)
        yield with_dashes(front.instrument_table(self.assessment))

    def conclusion(self) -> Iterator[Block]:
        yield from map(Paragraph, self.conclusion_lines)

    def results(self) -> Iterator[Block]:
        if summary.gives_rebound_numbers(self.assessment):
            yield summary.rebound_table(self.members)
            return
        yield Paragraph(summary.what_is_estimated(self.assessment))
        if batches := self.assessment.batches_of_note:
            yield Paragraph(tr("Results of the batches"), is_bold=True)
            yield with_dashes(summary.batch_table(batches))
            yield Paragraph(tr("Results of the members"), is_bold=True)
        yield with_dashes(summary.member_table(self.members, is_for_a_report=True))

    def plans(self) -> Iterator[Block]:
        survey = self.assessment.survey
        for number, plan in enumerate(survey.plans, 1):
            pins = list(pins_of(plan, self.members).values())
            caption = tr("Figure {n}. {name}", n=number, name=one_line(plan.name))
            if len(pins) > _MOST_NAMED_PINS:
                caption += tr(" (numbered as in the table of members)")
            yield PinnedPlan(survey.files[plan.picture], pins, caption)

    def notes(self) -> Iterator[Block]:
        if self.note_lines:
            yield table_of(((tr("Concerns"), 3), (tr("Remark"), 7)), self.note_lines)

    def signatures(self) -> Iterator[Block]:
        yield signature_table(signers(self.assessment), self.fields)
        yield Paragraph(convention_of(self.assessment).end_mark, is_centred=True)

    def annexes(self) -> Iterator[Block]:
        yield PageBreak()
        for letter, (title, blocks) in zip(ascii_uppercase, self._annexes(), strict=False):
            yield Heading(tr("Annex {letter}. {title}", letter=letter, title=title))
            yield from blocks

    def _body(self) -> Iterator[Block]:
        is_sealed = convention_of(self.assessment).is_sealed
        if is_sealed:
            yield from (Space(10), Heading(tr("Statements"), 0, is_centred=True), Space(8))
            yield from (*self.statements(), PageBreak())
        yield Heading(self.fields["title"], 0, is_centred=True)
        sections = (
            (tr("Particulars"), self.particulars()),
            (tr("Conclusion of the test"), self.conclusion()),
            (tr("Results of the test"), self.results()),
            (tr("Where the members are"), self.plans()),
            (tr("Notes"), self.notes()),
            (tr("Statements"), iter(()) if is_sealed else self.statements()),
        )
        filled = [(title, blocks) for title, part in sections if (blocks := list(part))]
        for number, (title, blocks) in enumerate(filled, 1):
            yield Heading(f"{number}  {title}")
            yield from blocks
        yield from self.signatures()

    def _annexes(self) -> Iterator[tuple[object, list[Block]]]:
        assessment = self.assessment
        # Otherwise the table of cores, or the body, holds them.
        if assessment.rules.instruments.inputs and not summary.gives_rebound_numbers(assessment):
            tables = [zones.zone_table(member, assessment.rules) for member in self.members]
            yield tr("Each member's zones"), [*tables]
        if assessment.cores.pairs:
            yield tr("Cores"), list(method.cores(assessment))
        if charts := list(self._charts()):
            yield tr("Zones against the design grade"), charts
        yield tr("Method and working"), list(method.method(assessment))
        if bounded := zones.with_bounds(self.members):
            yield bounded[0].calibration.bounds_title, list(zones.statistics(bounded))

    def _charts(self) -> Iterator[Block]:
        charted = [member for member in self.members if member.estimate]
        span = summary.chart_span(charted)
        for start in range(0, len(charted), _MEMBERS_A_CHART):
            yield ZoneChart(charted[start : start + _MEMBERS_A_CHART], span)


def pins_of(plan: Plan, members: Sequence[MemberResult]) -> dict[str, Pin]:
    """By the member's key."""
    pinned = [(n, each) for n, each in enumerate(members, 1) if each.member.key in plan.pins]
    are_named = len(pinned) <= _MOST_NAMED_PINS
    return {
        each.member.key: Pin(
            *plan.pins[each.member.key], one_line(each.name if are_named else n), each.verdict
        )
        for n, each in pinned
    }


def signature_table(roles: Sequence[str], fields: front.Fields) -> ReportTable:
    """Each name is printed, with room to sign and date under it."""
    titles = [str(DETAILS["tester" if role == "second_tester" else role].title) for role in roles]
    cells = [tr("{name}\n\nSignature:\n\n\nDate:\n", name=fields[role]) for role in roles]
    return ReportTable(
        [1] * len(roles), titles, [cells], is_kept_whole=True, closes_the_text=True, points=9
    )


def one_line(words: object) -> str:
    return " ".join(printable(words).split())
