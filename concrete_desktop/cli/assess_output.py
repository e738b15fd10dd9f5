"""A survey's results as text or JSON."""

from decimal import Decimal

from concrete_desktop.cli.common.output import padded
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.printed import differences
from concrete_desktop.inspection.shown import STRENGTH, VELOCITY
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.estimate import Estimate
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey.method import curve_lines
from concrete_desktop.reports.content.survey.summary import what_is_estimated

_VERDICTS = {Verdict.REACHES: "reaches", Verdict.FALLS_SHORT: "falls short", None: None}


def assessment_json(assessment: Assessment) -> dict[str, object]:
    curve = assessment.curve
    return {
        "standard": assessment.rules.standard.name,
        "curve": curve and str(curve.description),
        "basis": curve and curve.basis.key,
        "members": [_member_json(result) for result in assessment.results],
        "batches": [_batch_json(batch) for batch in assessment.batches],
        "core_next": [
            {"member": site.member.name, "zone": site.zone.name} for site in assessment.core_sites
        ],
    }


def print_assessment(assessment: Assessment) -> None:
    for line in (what_is_estimated(assessment), *curve_lines(assessment)):
        print(line)
    if assessment.leads_with_batches:
        _print_batches(assessment)
    for result in assessment.results:
        _print_member(result)
    if not assessment.leads_with_batches:
        _print_batches(assessment)


def _print_batches(assessment: Assessment) -> None:
    for batch in assessment.batches_of_note:
        print(f"\n{batch.headline}")
        for line in batch.details:
            print(f"  - {line}")


def _number(figure: Decimal | Strength | None) -> float | None:
    value = figure.value if isinstance(figure, Strength) else figure
    return None if value is None else float(value)


def _estimate_json(estimate: Estimate | None) -> dict[str, object]:
    return {
        "estimate": estimate and _number(estimate.strength),
        "text": estimate and estimate.strength.text,
        "rule": estimate and str(estimate.rule),
        "mean": estimate and _number(estimate.mean),
        "deviation": estimate and _number(estimate.deviation),
    }


def _member_json(result: MemberResult) -> dict[str, object]:
    return {
        "name": result.name,
        "curve": result.calibration.choice.name or None,
        **_estimate_json(result.estimate),
        "indicative": result.indicative,
        "reasons": [str(reason) for reason in result.reservations],
        "grade": _number(result.grade),
        "verdict": _VERDICTS[result.verdict],
        "missing": [str(reason) for reason in result.missing],
        "warnings": [str(warning) for warning in result.warnings],
        "age": _number(result.measured.age),
        "differences": [str(line) for line in differences(result)],
        "zones": [_zone_json(zone) for zone in result.zones],
    }


def _zone_json(zone: ZoneResult) -> dict[str, object]:
    strength = None if zone.excluded else zone.strength
    bounds = None if zone.excluded else zone.bounds
    return {
        "name": zone.name,
        "rebound": _number(zone.rebound),
        "velocity": _number(zone.velocity),
        "strength": _number(strength),
        "text": strength and strength.text,
        "core": _number(zone.core_strength),
        "excluded": zone.excluded or None,
        "statistical": bounds and {name: float(value) for name, value in vars(bounds).items()},
        "remarks": [str(remark) for remark in zone.remarks],
    }


def _batch_json(batch: Batch) -> dict[str, object]:
    interval = batch.estimate and batch.estimate.interval
    return {
        "name": batch.name,
        "members": [member.name for member in batch.members],
        **_estimate_json(batch.estimate),
        "verdict": _VERDICTS[batch.verdict],
        "interval": interval and [float(end) for end in interval],
        "missing": " ".join(map(str, batch.judgement.missing)) or None,
        "warnings": [str(warning) for warning in batch.judgement.warnings],
        "short": [member.name for member in batch.short],
    }


def _print_member(result: MemberResult) -> None:
    print(f"\n{_headline(result)}")
    zone_header = tr("Zone")
    print(f"  {padded(zone_header, 6)}{'R':>6}{f'v {VELOCITY}':>8}  f {STRENGTH}")
    for zone in result.zones:
        print(_zone_line(zone))
    print(f"  {result.standing}")
    for reason in (*result.missing, *result.warnings, *result.working, *differences(result)):
        print(f"  - {reason}")


def _headline(result: MemberResult) -> str:
    member = result.name
    if result.estimate is None:
        return tr("{member}: no estimate", member=member)
    strength = result.estimate.strength
    rule = result.estimate.rule
    if strength.figure is None:
        return tr("{member}: {words} ({rule})", member=member, words=strength.text, rule=rule)
    return tr("{member}: estimate {f} ({rule})", member=member, f=strength.with_unit, rule=rule)


def _zone_line(zone: ZoneResult) -> str:
    strength = zone.strength.text if zone.strength else "-"
    velocity = VELOCITY.figure(zone.velocity)
    figures = f"{zone.rebound or '-':>6}{velocity or '-':>8}  {strength}"
    remarks = [tr("excluded: {why}", why=zone.excluded)] if zone.excluded else zone.remarks
    remarks = [*remarks, *filter(None, [zone.core_in_words])]
    return f"  {padded(zone.name, 6)}{figures}  {'; '.join(map(str, remarks))}".rstrip()
