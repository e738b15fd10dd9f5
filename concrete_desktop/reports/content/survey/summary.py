"""The signed part of a report: the job, the results and whatever qualifies them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.anvil import ANVIL_CHECKS
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.entries import YES
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import Message, listed, msg, tr
from concrete_desktop.reports.document import (
    Block,
    Heading,
    Paragraph,
    Table,
    ZoneChart,
    form_of,
    printable,
    table_of,
)

SIGNERS = ("tester", "checker", "approver")
_MEMBERS_A_CHART = 25


def detail_lines(assessment: Assessment) -> list[tuple[str, str]]:
    rules = assessment.rules
    hammer = rules.instruments.hammer
    skipped = {*SIGNERS, "notes"}
    if rules.instruments.pulse is None:
        skipped |= {"instrument", "instrument_serial"}
    if hammer is None:
        skipped |= {"hammer", "hammer_serial", *ANVIL_CHECKS}
    lines = {name: assessment.survey.entry(name) for name in DETAILS if name not in skipped}
    if hammer is not None:
        lines["hammer"] += tr(" ({scale} values)", scale=rules.scale)
        wanted = tr(" ({anvil} required)", anvil=hammer.anvil) if hammer.anvil else ""
        for name in ANVIL_CHECKS:
            lines[name] = lines[name] + wanted if lines[name] else tr("not recorded")
    found = [(str(DETAILS[name].title), printable(text).strip()) for name, text in lines.items()]
    return [*found[:7], (tr("Calculated following"), rules.standard.title), *found[7:]]


def details(assessment: Assessment) -> Iterator[Block]:
    yield form_of(detail_lines(assessment))


def what_is_estimated(assessment: Assessment) -> Message:
    rules = assessment.rules
    if assessment.curve is None:
        return msg("There are no strengths. {problem}.", problem=assessment.calibrations[0].problem)
    words = msg(
        "{title} in MPa, {basis}, calculated following {standard}.",
        title=rules.standard.member_rule.title(rules.settings),
        basis=assessment.curve.basis.title,
        standard=rules.standard.title,
    )
    purpose = rules.standard.member_rule.purpose(rules.settings)
    return msg("{words} {purpose}", words=words, purpose=purpose) if purpose else words


def tally(members: Sequence[MemberResult]) -> Message:
    counts = Counter(member.verdict for member in members)
    return msg(
        "Members: {all}. Reaching the grade: {reach}. Not reaching it: {short}. "
        "Without a verdict: {open}.",
        all=len(members),
        reach=counts[Verdict.REACHES],
        short=counts[Verdict.FALLS_SHORT],
        open=counts[None],
    )


def member_table(members: Sequence[MemberResult]) -> Table:
    has_several_curves = len({each.calibration.choice.name for each in members}) > 1
    columns = (
        (tr("Member"), 30),
        (tr("Batch"), 14),
        (tr("Curve"), 20),
        (tr("Grade"), 14),
        (tr("Age (days)"), 10),
        (tr("Zones"), 10),
        (tr("m (MPa)"), 10),
        (tr("s (MPa)"), 10),
        (tr("Lowest (MPa)"), 11),
        (tr("Estimate (MPa)"), 15),
        (tr("Estimate (psi)"), 15),
        (tr("Conclusion"), 38),
    )
    rows = [
        [
            each.name,
            each.member.entry("batch"),
            each.calibration.choice.label if has_several_curves else None,
            each.member.entry("grade"),
            each.member.entry("age"),
            each.counted,
            each.estimate and each.estimate.mean,
            each.estimate and each.estimate.deviation,
            each.lowest and each.lowest.text,
            each.estimate.strength.text if each.estimate else "–",
            each.estimate and each.estimate.strength.in_psi,
            each.standing,
        ]
        for each in members
    ]
    short = (row for row, each in enumerate(members) if each.verdict is Verdict.FALLS_SHORT)
    return table_of(columns, rows, short)


def chart_span(members: Sequence[MemberResult]) -> tuple[float, float]:
    """In whole fives, around every zone, estimate and grade."""
    figures = [zone.strength.figure for m in members for zone in m.counting if zone.strength]
    figures += [m.grade for m in members] + [
        m.estimate.strength.figure for m in members if m.estimate
    ]
    known = [float(figure) for figure in figures if figure is not None] or [20, 40]
    return max(5 * math.floor((min(known) - 1) / 5), 0), 5 * math.ceil((max(known) + 1) / 5)


def batch_lines(assessment: Assessment) -> list[str]:
    batches = assessment.batches_of_note
    return [" ".join(map(str, (batch.headline, *batch.details))) for batch in batches]


def results(assessment: Assessment, members: list[MemberResult]) -> Iterator[Block]:
    counts = "" if assessment.leads_with_batches else tally(members)
    if assessment.batches_of_note:
        yield Heading(tr("Results"))
        yield Paragraph(what_is_estimated(assessment))
        yield from _batches(assessment)
        yield Heading(tr("Members, the weakest first"))
        yield from [Paragraph(counts)] if counts else []
    else:
        yield Heading(tr("Results, the weakest first"))
        yield Paragraph(f"{what_is_estimated(assessment)} {counts}")
    yield member_table(members)
    charted = [member for member in members if member.estimate]
    span = chart_span(charted)
    for start in range(0, len(charted), _MEMBERS_A_CHART):
        yield ZoneChart(charted[start : start + _MEMBERS_A_CHART], span)


def _batches(assessment: Assessment) -> Iterator[Block]:
    for batch in assessment.batches_of_note:
        yield Heading(batch.headline, 2)
        yield from map(Paragraph, batch.details)


def caveat_lines(assessment: Assessment, members: list[MemberResult]) -> list[tuple[str, str]]:
    """Whom each concerns, and its words. What holds for several members is said once."""
    concerned = defaultdict(list)
    for member in members:
        for words in (*member.missing, *member.warnings, *_zone_caveats(member)):
            concerned[str(words)].append(member.name)
    lines = [(_whom(names, members), words) for words, names in concerned.items()]
    notes = assessment.survey.entry("notes")
    return [(tr("Notes and deviations"), notes), *lines] if notes else lines


def _whom(names: list[str], members: list[MemberResult]) -> str:
    if len(names) == len(members) > 1:
        return tr("All members")
    named = set(names)
    others = [member.name for member in members if member.name not in named]
    if others and len(names) > 3 * len(others):
        return tr("All members but {names}", names=listed(others))
    return listed(names)


def caveats(assessment: Assessment, members: list[MemberResult]) -> Iterator[Block]:
    yield Heading(tr("Warnings, deviations and excluded zones"))
    lines = caveat_lines(assessment, members)
    columns = ((tr("Concerns"), 3), (tr("Remark"), 7))
    yield table_of(columns, lines) if lines else Paragraph(tr("None."))


def signatures(assessment: Assessment) -> Iterator[Block]:
    yield Heading(tr("Signatures"))
    names = (printable(assessment.survey.entry(role)) for role in SIGNERS)
    lines = (tr("{name}\n\nSignature:\n\n\nDate:\n", name=name) for name in names)
    yield Table((1, 1, 1), [str(DETAILS[role].title) for role in SIGNERS], [list(lines)])


def _zone_caveats(member: MemberResult) -> Iterator[Message]:
    for zone in member.zones:
        if zone.excluded:
            yield msg("Zone {zone} is excluded: {why}", zone=zone.name, why=zone.excluded)
        elif zone.queries and zone.zone.entry("checked") == YES:
            template = "Zone {zone} was queried, and the tester has checked its readings."
            yield msg(template, zone=zone.name)
