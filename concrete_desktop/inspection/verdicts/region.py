"""A test region: its members' locations are judged together, by the rule for one member."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.core_rule import CoreCount
from concrete_desktop.inspection.measurement.zone_result import Core, ZoneResult, zone_names
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.strength import Range
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.inspection.verdicts.batch import Batch, BatchRule
from concrete_desktop.inspection.verdicts.estimate import Estimate, strengths_of
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.member_rule import MemberRule
from concrete_desktop.inspection.verdicts.verdict import Judgement, Verdict
from concrete_desktop.messages import N_, InputError, Message, msg

PURPOSE = "purpose"
EXISTING = "existing"
ACCEPTANCE = "acceptance"


def purpose_setting(options: dict[str, Message]) -> Setting:
    return Setting(PURPOSE, msg("Purpose:"), options=options)


class RuleOfCores(MemberRule):
    """A member with too few cores of its own is judged only with the rest of its concrete."""

    @abstractmethod
    def least_cores(self, settings: Settings) -> CoreCount: ...

    def objections(
        self, member: Member, zones: list[ZoneResult], calibration: CoreCalibration
    ) -> Iterator[Objection]:
        count = self.least_cores(calibration.settings)
        cores = usable_cores(zones)
        if count.shortfall(cores):
            reason = msg(
                "Judging it alone takes {count}, and it has {n}. It counts toward the result for "
                "all the members of its batch or grade.",
                count=count,
                n=len(cores),
            )
            yield Objection(reason, only_member=True)


@dataclass(frozen=True)
class RegionRule(BatchRule):
    rule: RuleOfCores
    kind = msg("Test region")
    leads = True
    least_members = 1

    def statement(self, settings: Settings) -> Message:
        return msg(
            "The members of [[one batch or grade are one test region, and//a test "
            "region]] are judged together."
        )

    def _estimate(self, batch: Batch, settings: Settings) -> Estimate:
        sound = [zone for zone in batch.zones if not _is_weak(zone)]
        estimate = self.rule.estimate(sound, batch.calibration) if sound else None
        if estimate is None or len(sound) < len(batch.zones):
            raise InputError(_weak_locations(batch, estimate))
        if estimate.strength.figure is None:
            raise InputError(estimate.rule)
        return estimate

    def _judge(
        self, batch: Batch, estimate: Estimate, grade: Decimal, settings: Settings
    ) -> Judgement:
        return self.rule.judge(estimate, batch.zones, grade, batch.calibration)

    def _objections(self, batch: Batch, settings: Settings) -> Iterator[Objection]:
        batch.checks.update(self.rule.rests_on(settings))
        count = self.rule.least_cores(settings)
        cores = usable_cores(batch.zones)
        if batch.estimate and (shortfall := count.shortfall(cores)):
            template = N_("The region takes {count}, and has {n}.[[ Take {more} more.]]")
            yield Objection(msg(template, count=count, n=len(cores), more=shortfall))

    def _falls_short(self, member: MemberResult, batch: Batch) -> bool:
        """A few locations give a low figure by their fewness alone, so one must really be low."""
        if member.grade is None or not super()._falls_short(member, batch):
            return False
        strengths = [each.value for each in strengths_of(member.counting)]
        strengths += [zone.core_strength for zone in member.counting]
        grade = tenths(member.grade)  # as the strengths are
        is_low = any(value is not None and value < grade for value in strengths)
        return is_low or member.verdict is Verdict.FALLS_SHORT

    def _is_large(self, batch: Batch) -> bool:
        return True


def usable_cores(zones: list[ZoneResult]) -> list[Core]:
    return [zone.core for zone in zones if zone.core and "core" in zone.readings]


def _is_weak(zone: ZoneResult) -> bool:
    return zone.strength is not None and zone.strength.range is Range.BELOW


def _weak_locations(batch: Batch, others: Estimate | None) -> Message:
    """A figure that left them out would not be the region's, so it is given only in words."""
    places = [
        f"{member.name} ({zone_names(weak)})"
        for member in batch.tested
        if (weak := [zone for zone in member.counting if _is_weak(zone)])
    ]
    cause = msg(
        "these locations are too weak for the line to reach: {all}[[. Take cores "
        "there, or make them a test region of their own by giving their members a "
        "batch]]",
        all="; ".join(places),
    )
    if others is None or others.strength.value is None:
        return cause
    return msg("{cause}. The other locations give {f}", cause=cause, f=others.strength.with_unit)
