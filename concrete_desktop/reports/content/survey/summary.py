"""The results of members and batches, as the window and every report tabulate them."""

import math
import re
from collections.abc import Iterable, Sequence

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.survey.dates import written
from concrete_desktop.inspection.survey.details import MEMBER_ORDER, WEAKEST_FIRST
from concrete_desktop.inspection.survey.entries import without_unit
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.estimate import Estimate
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.quantities.grade import with_psi_named
from concrete_desktop.quantities.numbers import possible_values, tidy
from concrete_desktop.reports.document import ReportTable, table_of


def in_order(assessment: Assessment) -> list[MemberResult]:
    """The members of a report."""
    is_by_strength = assessment.survey.entry(MEMBER_ORDER) == WEAKEST_FIRST
    return assessment.weakest_first if is_by_strength else assessment.begun


def gives_rebound_numbers(assessment: Assessment) -> bool:
    """As its only results: the standard ends there, and the survey has no curve of its own."""
    return not assessment.rules.standard.conversion.curves and assessment.curve is None


def rebound_table(members: Sequence[MemberResult]) -> ReportTable:
    columns = (tr("Member"), 3), (tr("Zone"), 2), (tr("Direction"), 2), (tr("Rebound number"), 2)
    rows = (
        [each.name, zone.name, tr(zone.zone.entry("direction")), zone.rebound or "–"]
        for each in members
        for zone in each.counting
    )
    return table_of(columns, rows, figures=[3])


def what_is_estimated(assessment: Assessment) -> Message:
    rules = assessment.rules
    if assessment.curve is None:
        return msg("There are no strengths. {problem}.", problem=assessment.calibrations[0].problem)
    words = msg(
        "{title} in {unit}, {basis}, calculated following {standard}.",
        unit=STRENGTH,
        title=rules.standard.member_rule.title(rules.settings),
        basis=assessment.curve.basis.title,
        standard=rules.standard.title,
    )
    purpose = rules.standard.member_rule.purpose(rules.settings)
    return msg("{words} {purpose}", words=words, purpose=purpose) if purpose else words


def member_table(members: Sequence[MemberResult], *, is_for_a_report: bool = False) -> ReportTable:
    """A report's also numbers its members, and dates them if their dates differ."""
    has_curves = _differ(each.calibration.choice.name for each in members)
    has_dates = is_for_a_report and _differ(each.member.entry("cast_date") for each in members)
    columns = (
        (tr("No."), 8),
        (tr("Member"), 28),
        (tr("Batch"), 14),
        (tr("Curve"), 24),
        (tr("Grade"), _grade_width()),
        (tr("Date cast"), 23),
        (tr("Age (days)"), 11),
        (tr("No. of zones"), 15),
        (tr("Mean ({unit})", unit=STRENGTH), 12),
        (tr("Std. dev. ({unit})", unit=STRENGTH), 12),
        (tr("Lowest ({unit})", unit=STRENGTH), 13),
        (tr("Estimate ({unit})", unit=STRENGTH), 16),
        (tr("Estimate (psi)"), 16),
        (tr("Conclusion"), 31),
    )
    rows = [
        [
            number if is_for_a_report else None,
            each.name,
            each.member.entry("batch"),
            each.calibration.choice.label if has_curves else None,
            grade_of(each),
            written(each.member.entry("cast_date")) if has_dates else None,
            age_of(each),
            each.counted,
            *mean_and_deviation(each.estimate),
            each.lowest and each.lowest.text,
            *_estimates(each.estimate),
            each.standing,
        ]
        for number, each in enumerate(members, 1)
    ]
    short = (row for row, each in enumerate(members) if each.verdict is Verdict.FALLS_SHORT)
    return table_of(columns, rows, short, figures=(0, *range(6, 13)))


def batch_table(batches: Sequence[Batch]) -> ReportTable:
    columns = (
        (batches[0].kind if batches else "", 20),
        (tr("Grade"), _grade_width()),
        (tr("Members in all"), 16),
        (tr("Members tested"), 16),
        (tr("No. of zones"), 15),
        (tr("Mean ({unit})", unit=STRENGTH), 12),
        (tr("Std. dev. ({unit})", unit=STRENGTH), 12),
        (tr("Interval from ({unit})", unit=STRENGTH), 14),
        (tr("Interval to ({unit})", unit=STRENGTH), 14),
        (tr("Estimate ({unit})", unit=STRENGTH), 16),
        (tr("Estimate (psi)"), 16),
        (tr("Conclusion"), 31),
    )
    rows = [
        [
            each.name,
            grade_of(each),
            each.size_text,
            len(each.tested),
            len(each.zones),
            *mean_and_deviation(each.estimate),
            *map(STRENGTH.figure, (each.estimate and each.estimate.interval) or (None, None)),
            *_estimates(each.estimate),
            each.standing,
        ]
        for each in batches
    ]
    short = (row for row, each in enumerate(batches) if each.verdict is Verdict.FALLS_SHORT)
    return table_of(columns, rows, short, figures=range(2, 11))


def age_of(member: MemberResult) -> str:
    age = member.measured.age
    return member.member.entry("age") if age is None else f"{age:f}"


def grade_text(member: Member) -> str:
    """C25, however it was typed. A bare number is in MPa, which a user of psi must be told."""
    text = re.sub(r"^[cC]\s*(?=[0-9])", "C", with_psi_named(tidy(member.entry("grade"))))
    text = re.sub(r",(?=[0-9]{3} ?psi)", "", text)
    return f"{text} {STRENGTH.si_unit.symbol}" if is_customary() and possible_values(text) else text


def grade_of(judged: MemberResult | Batch) -> str:
    """Beside strengths in psi, with what it is in psi."""
    result = (judged.tested or judged.members)[0] if isinstance(judged, Batch) else judged
    text = grade_text(result.member)
    is_in_psi = without_unit(text)[1].casefold() == STRENGTH.unit.symbol
    if not is_customary() or result.grade is None or is_in_psi:
        return text
    return tr("{title} ({unit})", title=text, unit=format(STRENGTH.amount(result.grade), ".1f"))


def chart_span(members: Sequence[MemberResult]) -> tuple[float, float]:
    """In MPa, around every zone, estimate and grade. Its ends are round in the user's unit."""
    figures = [zone.strength.figure for m in members for zone in m.counting if zone.strength]
    figures += [m.grade for m in members] + [
        m.estimate.strength.figure for m in members if m.estimate
    ]
    known = [float(figure) for figure in figures if figure is not None] or [20, 40]
    step = STRENGTH.unit.to_first(float(chart_step()))
    low = step * math.floor((min(known) - 1) / step)
    high = step * math.ceil((max(known) + 1) / step)
    return max(low, 0), high


def chart_step() -> int:
    """In the user's unit."""
    return 500 if is_customary() else 5


def _grade_width() -> int:
    return 26 if is_customary() else 14


def _differ(values: Iterable[str]) -> bool:
    return len(set(values)) > 1


def mean_and_deviation(estimate: Estimate | None) -> tuple[str, str]:
    if estimate is None or estimate.mean_strength is None:
        return "", ""
    return estimate.mean_strength.text, STRENGTH.figure(estimate.deviation)


def _estimates(estimate: Estimate | None) -> list[object]:
    return [estimate.strength.text, estimate.strength.psi_beside] if estimate else ["–", None]
