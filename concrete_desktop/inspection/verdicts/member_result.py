"""A member's estimate and verdict, from its measured zones and its concrete's calibration."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.zone_result import ZoneResult, cored_under
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.strength import Range, Strength
from concrete_desktop.inspection.survey.batches import design_grade
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.inspection.verdicts.estimate import Estimate, lowest_zone, strengths_of
from concrete_desktop.inspection.verdicts.member_rule import MemberRule
from concrete_desktop.inspection.verdicts.verdict import Judgement, Verdict
from concrete_desktop.messages import InputError, Message, msg


@dataclass
class MemberResult:
    measured: MeasuredMember
    calibration: CoreCalibration
    zones: list[ZoneResult]
    estimate: Estimate | None = None
    objections: list[Objection] = field(default_factory=list)
    checks: set[Check] = field(default_factory=set)  # that it rests on
    grade: Decimal | None = None  # in MPa, on the same specimen as the strengths
    by_figures: Judgement = field(default_factory=Judgement)  # before any objection

    @property
    def member(self) -> Member:
        return self.measured.member

    @property
    def name(self) -> str:
        return self.member.name

    def zone(self, key: str) -> ZoneResult:
        return next(zone for zone in self.zones if zone.zone.key == key)

    @cached_property
    def _judgement(self) -> Judgement:
        return self.by_figures.after(self.objections)

    @property
    def verdict(self) -> Verdict | None:
        return self._judgement.verdict

    @property
    def missing(self) -> list[Message]:
        """For a verdict."""
        return self._judgement.missing

    @property
    def warnings(self) -> list[Message]:
        return self._judgement.warnings

    @property
    def concerns(self) -> list[Message]:
        """All that is missing or stands beside its verdict, with signs of weak concrete first."""
        of_weakness = [each.reason for each in self.objections if each.only_pass]
        return sorted([*self.warnings, *self.missing], key=lambda each: each not in of_weakness)

    @property
    def working(self) -> list[Message]:
        """Of its estimate and, if it has one, of its verdict."""
        of_estimate = self.estimate.working if self.estimate else []
        of_verdict = self.by_figures.working if self.verdict else []
        return [*self.calibration.working(self.measured), *of_estimate, *of_verdict]

    @property
    def reservations(self) -> list[Message]:
        """Why it is only indicative."""
        return [each.reason for each in self.objections if not each.only_pass]

    @property
    def indicative(self) -> bool:
        return bool(self.reservations)

    @property
    def counts_only_in_its_batch(self) -> bool:
        """Whether it has too few zones or cores to be judged alone."""
        return any(each.only_member and not each.only_pass for each in self.objections)

    @property
    def has_weak_core(self) -> bool:
        """Even in a zone that is excluded."""
        return self.grade is not None and bool(cored_under(self.zones, self.grade))

    @cached_property
    def counting(self) -> list[ZoneResult]:
        return [zone for zone in self.zones if zone.counts]

    @property
    def counted(self) -> int:
        return len(strengths_of(self.counting))

    @property
    def lowest(self) -> Strength | None:
        strengths = strengths_of(self.counting)
        return lowest_zone(strengths, msg("the lowest zone")).strength if strengths else None

    @property
    def standing(self) -> Message:
        if self.verdict is not None:
            return msg(self.verdict.value)
        if self.estimate is None:
            return msg("No estimate")
        if any(not (each.only_pass or each.only_member) for each in self.objections):
            return msg("Indicative: no pass or fail")
        if any(each.only_pass for each in self.objections):
            return msg("No pass: more cores needed")
        return msg("No verdict of its own") if self.counts_only_in_its_batch else msg("No verdict")

    @property
    def title(self) -> Message:
        return msg("{label}: {value}", label=self.name, value=self.standing)

    @property
    def weakness(self) -> tuple[int, Decimal]:
        """The weakest sorts first: off the curve, by share of the grade, then by strength."""
        if self.estimate is None:
            return 3, Decimal(0)
        strength = self.estimate.strength
        if strength.range in (Range.BELOW, Range.UNKNOWN):
            return 0, Decimal(strength.range is Range.UNKNOWN)
        figure = strength.figure or Decimal("inf")
        return (1, figure / self.grade) if self.grade else (2, figure)


def conclude_member(
    measured: MeasuredMember,
    calibration: CoreCalibration,
    rule: MemberRule,
    objections: list[Objection],
    checks: list[Check],
) -> MemberResult:
    """`objections` are the survey's own. `checks` are those of its standard, in their order."""
    result = MemberResult(measured, calibration, calibration.convert(measured))
    settings = calibration.settings
    if calibration.curve is None:
        result.objections = [Objection(msg("{text}.", text=calibration.problem))]
        return result
    zones = result.counting
    if result.counted:
        result.estimate = rule.estimate(zones, calibration)
    of_zones = {check for zone in zones for check in zone.rests_on}
    shared = of_zones | calibration.checks() | {check for check in checks if check.is_general}
    of_rule = [check for check in rule.rests_on(settings) if check not in shared]
    result.checks = {check for check in checks if check in shared or check in of_rule}
    of_cores = list(calibration.objections(measured, zones))
    own = list(rule.objections(measured.member, result.zones, calibration))
    result.objections = [
        # Nobody should drill more cores for a verdict that the standard never gives.
        *(of_cores + own if rule.gives_verdicts else own + of_cores),
        *(Objection(msg("{text}.", text=slip)) for slip in measured.slips.values()),
        *settings.unconfirmed(check for check in checks if check in shared),
        *settings.unconfirmed(of_rule, only_member=True),
        *objections,
    ]
    try:
        grade = design_grade(measured.member, settings.basis)
    except InputError as error:
        result.by_figures = Judgement(missing=[error.message])
        return result
    if calibration.curve.basis.is_like(settings.basis):
        result.grade = grade
        estimate = result.estimate
        if estimate and (estimate.strength.figure or not result.counts_only_in_its_batch):
            result.by_figures = rule.judge(estimate, zones, grade, calibration)
        if advice := calibration.advice(result.grade):
            judged = result.by_figures
            (judged.warnings if judged.verdict else judged.missing).append(advice)
    return result
