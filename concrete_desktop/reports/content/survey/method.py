"""The rules, curve and cores behind a report's figures, with every formula and coefficient."""

from collections.abc import Iterator

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.cores.pairs import Pair
from concrete_desktop.inspection.shown import STRENGTH, VELOCITY
from concrete_desktop.inspection.standards.standard import Practice
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.checks import confirmation_words
from concrete_desktop.inspection.survey.entries import YES, ZONE_FIELDS
from concrete_desktop.inspection.survey.entry_units import entry_with_unit, in_one_unit
from concrete_desktop.messages import Message, listed, msg, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.reports.document import Block, Paragraph, ReportTable, table_of
from concrete_desktop.reports.text import typeset


def method_lines(assessment: Assessment) -> list[Message]:
    rules = assessment.rules
    standard = rules.standard
    zones = [zone for member in assessment.begun for zone in member.counting]
    lines = [
        *rules.instruments.statements(zones),
        *curve_lines(assessment),
        *_formula_lines(assessment),
        standard.member_rule.statement(rules.settings),
    ]
    if standard.batch_rule and assessment.batches_of_note:
        lines.append(standard.batch_rule.statement(rules.settings))
    lines.append(standard.member_rule.rounding)
    if is_customary() and standard.practice is not Practice.AMERICAN:
        lines.append(
            msg(
                "The standard's formulas, rounding and limits are in SI units, and each verdict is "
                "reached in them. The results are then converted to US customary units."
            )
        )
    return lines


def curve_lines(assessment: Assessment) -> list[Message]:
    """What several concretes share is said once."""
    statements = (line for each in assessment.calibrations for line in each.statements())
    return list({str(line): line for line in statements}.values())


def check_table(assessment: Assessment) -> ReportTable:
    rows = []
    for check in assessment.checks_used:
        found = assessment.survey.confirmations.get(check.key)
        statement = assessment.rules.settings.statement(check)
        if found and found.corrections:
            changed = listed(f"{name} = {value}" for name, value in found.corrections.items())
            statement = msg("{statement} Corrected: {all}.", statement=statement, all=changed)
        rows.append((check.title, typeset(statement), confirmation_words(found)))
    columns = (tr("Rule"), 22), (tr("As used"), 56), (tr("Against the printed standard"), 22)
    return table_of(columns, rows)


def method(assessment: Assessment) -> Iterator[Block]:
    yield from (Paragraph(typeset(line)) for line in method_lines(assessment))
    for batch in assessment.batches_of_note:
        if batch.estimate is not None:
            lines = (batch.estimate.rule, *batch.estimate.working, *batch.judgement.working)
            yield Paragraph(f"{batch.kind} {batch.name}", is_bold=True)
            yield from (Paragraph(typeset(line)) for line in lines)
    if (checks := check_table(assessment)).rows:
        yield Paragraph(tr("Coefficients and limits used"), is_bold=True)
        yield checks


def core_table(assessment: Assessment, *, as_entered: bool = False) -> ReportTable:
    """`as_entered` gives each entry unrounded, in place of the strength as tested."""
    pairs = assessment.cores.pairs
    measures = (
        (tr("Diameter"), "core_diameter"),
        (tr("Length"), "core_length"),
        (tr("Load"), "core_load"),
        *([(tr("Core as tested"), "core")] if as_entered else []),
    )
    typed = [
        in_one_unit(name, [pair.zone.zone.entry(name) for pair in pairs], is_exact=as_entered)
        for _, name in measures
    ]
    columns = (
        (tr("Member"), 24),
        (tr("Zone"), 13),
        *(
            (tr("{title} ({unit})", title=title, unit=tr(unit.symbol)), 14)
            for (title, _), (unit, _) in zip(measures, typed, strict=True)
        ),
        (tr(own_labels.TESTED, unit=STRENGTH), 11),
        (tr("Tested (psi)"), 11),
        (ZONE_FIELDS["core_valid"].title, 11),
        (tr("Taken as ({unit})", unit=STRENGTH), 12),
        (tr("Taken as (psi)"), 12),
        ("R", 9),
        (tr("v ({unit})", unit=VELOCITY), 10),
        (tr("Curve ({unit})", unit=STRENGTH), 12),
        (tr(own_labels.REMARK), 36),
    )
    rows = (
        _core_row(assessment, pair, [texts[row] for _, texts in typed], as_entered=as_entered)
        for row, pair in enumerate(pairs)
    )
    return table_of(columns, rows, figures=range(2, len(columns) - 1))


def cores(assessment: Assessment) -> Iterator[Block]:
    yield Paragraph(core_statement(assessment))
    yield core_table(assessment)


def core_statement(assessment: Assessment) -> Message:
    return assessment.rules.standard.core_rule.statement(assessment.rules.settings)


def _formula_lines(assessment: Assessment) -> list[Message]:
    lines: dict[str, Message] = {}
    for member in assessment.begun:
        if (curve := member.calibration.curve) is not None:
            readings = [zone.readings for zone in member.counting if zone.converted]
            lines |= {str(line): line for line in curve.formulas(readings)}
    return [lines[words] for words in sorted(lines)]


def _core_row(
    assessment: Assessment, pair: Pair, measures: list[str], *, as_entered: bool
) -> list[object]:
    result = assessment.result(pair.member)
    zone = result.zone(pair.zone.zone.key)
    tested = pair.core.tested
    strength = pair.core.strength
    remarks = (result.calibration.use_of(pair), zone.zone.entry("core_note"))
    as_tested = tested.text if tested else entry_with_unit("core", zone.zone.entry("core"))
    validity = tr(zone.zone.entry("core_valid") or YES)
    return [
        pair.member.name,
        zone.name,
        *measures,
        *(
            [None, None, validity]
            if as_entered
            else [as_tested, tested and tested.psi_beside, None]
        ),
        strength and strength.text,
        strength and strength.psi_beside,
        zone.rebound,
        VELOCITY.figure(zone.velocity),
        zone.converted and zone.converted.text,
        "; ".join(str(part) for part in remarks if part),
    ]
