"""The member rule: a member's estimate from its zones, and what a verdict on it takes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.measurement.zone_result import ZoneResult, cored_under, zone_names
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.shown import by_units
from concrete_desktop.inspection.survey.batches import known_grade
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import YES
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.inspection.verdicts.estimate import (
    Estimate,
    fractile,
    lowest_zone,
    strengths_of,
)
from concrete_desktop.inspection.verdicts.verdict import Judgement, Verdict, judge_figure
from concrete_desktop.messages import Message, msg

_ZONES_FOR_STATISTICS = 10
_FEWEST_ZONES = 5  # of a small member, or of one in a large batch
SMALL_MEMBER = by_units(msg("4.5 m by 0.3 m"), msg("14.7 ft by 11.8 in"))  # at most


class MemberRule(ABC):
    gives_verdicts: ClassVar[bool] = True
    entries: ClassVar[tuple[str, ...]] = ()  # of a member, beyond its age, grade and batch
    settings: ClassVar[tuple[Setting, ...]] = ()
    checks: ClassVar[tuple[Check, ...]] = ()
    rounding: ClassVar[Message] = msg(
        "Figures are rounded as shown, with ties to even, and each step takes the "
        "rounded value of the one before."
    )

    def title(self, settings: Settings) -> Message:
        """What its figures are."""
        return msg("Estimated strength")

    def purpose(self, settings: Settings) -> Message | None:
        """A sentence, where the verdict depends on what the assessment is for."""
        return None

    def rests_on(self, settings: Settings) -> Sequence[Check]:
        return self.checks

    @abstractmethod
    def statement(self, settings: Settings) -> Message: ...

    @abstractmethod
    def estimate(self, zones: list[ZoneResult], calibration: CoreCalibration) -> Estimate:
        """Of the zones that count, of which at least one has a strength."""

    @abstractmethod
    def objections(
        self, member: Member, zones: list[ZoneResult], calibration: CoreCalibration
    ) -> Iterator[Objection]:
        """`zones` are all of the member's, the excluded ones too."""

    def judge(
        self,
        estimate: Estimate,
        zones: list[ZoneResult],
        grade: Decimal,
        calibration: CoreCalibration,
    ) -> Judgement:
        """By the figures alone. `grade` is in MPa, unrounded."""
        assert calibration.curve is not None
        return judge_figure(estimate.strength, grade, calibration.curve.error)


class FractileRule(MemberRule):
    """The Chinese standards': the lowest zone, or from ten zones m − 1.645 s."""

    entries = ("small", "surface_state")

    def statement(self, settings: Settings) -> Message:
        return msg(
            "A member's estimate is its lowest zone if it has under 10 zones or one above the "
            "curve's range, and otherwise m − 1.645 s, where m is the zones' mean and s their "
            "sample standard deviation."
        )

    def estimate(self, zones: list[ZoneResult], calibration: CoreCalibration) -> Estimate:
        strengths = strengths_of(zones)
        values = [each.value for each in strengths if each.value is not None]
        if len(values) < max(len(strengths), _ZONES_FOR_STATISTICS):
            return lowest_zone(strengths, msg("the lowest zone, because there are under 10"))
        return fractile(values)

    def objections(
        self, member: Member, zones: list[ZoneResult], calibration: CoreCalibration
    ) -> Iterator[Objection]:
        count = sum(zone.counts and zone.strength is not None for zone in zones)
        if member.entry("small") == YES:
            if count < _FEWEST_ZONES:
                yield Objection(msg("A small member needs 5 zones."))
        elif count < _ZONES_FOR_STATISTICS:
            reason = msg(
                "A member needs 10 zones, or 5 if it is [[marked ]]small (at most {size}).",
                size=SMALL_MEMBER,
            )
            yield Objection(reason, only_member=count >= _FEWEST_ZONES)
        grade = known_grade(member, calibration.settings.basis)
        if grade is not None and (weak := cored_under(zones, grade)):
            reason = msg(
                "Its own core is under the grade, at {all}, so it cannot pass on its "
                "readings.[[ Take three cores in all from it, and judge it by cores alone "
                "(JGJ/T 384-2016).]]",
                all=zone_names(weak),
            )
            yield Objection(reason, only_pass=True, only_member=True)

    def judge(
        self,
        estimate: Estimate,
        zones: list[ZoneResult],
        grade: Decimal,
        calibration: CoreCalibration,
    ) -> Judgement:
        """One zone past the curve's top makes the lowest decide. Reading lower must not pay."""
        judgement = super().judge(estimate, zones, grade, calibration)
        if judgement.verdict is not Verdict.REACHES or estimate.mean is None:
            return judgement
        assert calibration.curve is not None
        values = {z.strength.value: z for z in zones if z.strength and z.strength.value}
        lowest = values[min(values)]
        lowest_at_the_top = min(values) * calibration.curve.valid[1] / max(values)
        if lowest_at_the_top >= grade or lowest.core_strength:
            return judgement
        reason = msg(
            "Its lowest zone is under the grade, and would decide if its highest, near "
            "the top of the curve, read a little higher.[[ Take a core at {zone}.]]",
            zone=zone_names([lowest]),
        )
        return judgement.after([Objection(reason)])


@dataclass(frozen=True)
class NoMemberRule(MemberRule):
    """Of a standard that ends at the rebound number."""

    gives_verdicts: ClassVar[bool] = False
    instead: str  # the standard to turn to for a verdict

    def statement(self, settings: Settings) -> Message:
        return msg("The standard gives no member strength. The lowest zone is shown.")

    def estimate(self, zones: list[ZoneResult], calibration: CoreCalibration) -> Estimate:
        return lowest_zone(strengths_of(zones), msg("the lowest zone"))

    def objections(
        self, member: Member, zones: list[ZoneResult], calibration: CoreCalibration
    ) -> Iterator[Objection]:
        reason = msg(
            "{standard} has no rule for a member's strength, and so no verdict.[[ For "
            "one, take cores and choose {instead}.]]",
            standard=calibration.settings.title,
            instead=self.instead,
        )
        yield Objection(reason)
