"""A standard, as the parts that it is composed of."""

from collections.abc import Set
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from concrete_desktop.inspection.cores.core_rule import CoreRule
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.published import NoCurve
from concrete_desktop.inspection.measurement.hammer import SCALE, Hammer
from concrete_desktop.inspection.measurement.pulse import Pulse
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import CORE_RESULTS
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.inspection.verdicts.batch import BatchRule
from concrete_desktop.inspection.verdicts.member_rule import MemberRule
from concrete_desktop.messages import Message


class Practice(Enum):
    """For proposing a standard for a file, and for the form that its report takes."""

    CHINESE = auto()
    EUROPEAN = auto()
    AMERICAN = auto()


@dataclass(frozen=True, kw_only=True)
class Standard:
    name: str  # stored with a survey, so it never changes
    title: str  # its number
    full_title: Message | None = None
    superseded_by: str = ""
    practice: Practice
    hammer: Hammer | None = None
    pulse: Pulse | None = None
    conversion: Conversion
    core_rule: CoreRule
    member_rule: MemberRule
    batch_rule: BatchRule | None = None
    check: Check | None = None  # of the standard as a whole

    @property
    def hammers(self) -> list[Hammer]:
        of_curves = (curve.hammer for curve in self.conversion.curves.values())
        return [hammer for hammer in (self.hammer, *of_curves) if hammer]

    @property
    def cores_alone(self) -> str | None:
        """The name of the choice that needs no readings, if it has one."""
        curves = self.conversion.curves.items()
        return next((name for name, curve in curves if isinstance(curve, NoCurve)), None)

    @cached_property
    def checks(self) -> list[Check]:
        """The rules that the user confirms against the printed standard."""
        every = [
            self.check,
            *self.conversion.checks,
            *(hammer.check for hammer in self.hammers),
            *(self.pulse.checks if self.pulse else ()),
            self.core_rule.check,
            *self.member_rule.checks,
            *(self.batch_rule.checks if self.batch_rule else ()),
        ]
        return list(dict.fromkeys(check for check in every if check))

    @cached_property
    def settings(self) -> list[Setting]:
        """All that a survey under it can have."""
        return [
            *([SCALE, *self.hammer.settings] if self.hammer else ()),
            *(self.pulse.settings if self.pulse else ()),
            *self.conversion.settings,
            *self.core_rule.settings(self.conversion.basis),
            *self.member_rule.settings,
            *(self.batch_rule.settings if self.batch_rule else ()),
        ]

    def required_columns(self, roles: Set[str]) -> list[str]:
        """Of a file that has columns for `roles`."""
        has_cores = not roles.isdisjoint(CORE_RESULTS)
        if self.hammer is None:
            return [] if has_cores else ["core"]
        if self.cores_alone and has_cores and "r1" not in roles:
            return []
        # An upward reading taken for a horizontal one adds a fifth, so no set-up is assumed.
        return ["r1", *self.hammer.set_up]

    def with_unit(self, name: str, text: str) -> str:
        """A zone's entry, with the unit that a bare number is in under this standard."""
        return self.core_rule.with_unit(name, text)
