"""How each standard turns times along one face into a zone's velocity."""

from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from concrete_desktop.inspection.arithmetic import rounded
from concrete_desktop.inspection.measurement.surface_line import SurfaceLine, read_line
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import si_formula
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import SURFACE, speed
from concrete_desktop.inspection.survey.settings import Setting, Settings, number_setting
from concrete_desktop.messages import N_, InputError, Message, msg

Factors = list[tuple[Decimal, Message]]  # on v, each with what it is for

_USUAL_RATIOS = (Decimal("0.85"), Decimal("1.25"))
_REFERENCE_DIRECT = number_setting(
    msg("Reference member, direct:"),
    speed("reference_direct", N_("Reference member's direct velocity")),
)
_REFERENCE_SURFACE = number_setting(
    msg("surface:"), speed("reference_surface", N_("Reference member's surface velocity"))
)


@dataclass(frozen=True)
class SurfaceRule:
    """Each zone's velocity is the slope of its own line, as it is."""

    check: Check | None = None
    is_by_slope: ClassVar[bool] = True  # or else by three times at one spacing
    settings: ClassVar[tuple[Setting, ...]] = ()
    member_entries: ClassVar[tuple[str, ...]] = ()
    statement: ClassVar[Message | None] = msg(
        "On a surface path, v is the slope b of l = a + b t over several spacings."
    )

    def lines(self, zones: list[ZoneResult]) -> list[SurfaceLine | None]:
        """The line that serves each of a member's zones."""
        return [read_line(z) if z.zone.entry("arrangement") == SURFACE else None for z in zones]

    def factors(
        self, result: ZoneResult, line: SurfaceLine, direct: Decimal | None, settings: Settings
    ) -> Factors:
        """`direct` is the member's direct velocity, if it was measured."""
        return []


@dataclass(frozen=True)
class LambdaSurface(SurfaceRule):
    """Each zone is timed at one spacing, and its velocity is multiplied by the member's λ."""

    check: Check
    is_by_slope = False
    member_entries = ("direct_velocity",)
    statement = msg(
        "On a surface path, v is multiplied by λ: the member's direct velocity, or else the slope "
        "b of l = a + b t over several spacings, divided by their mean l / t."
    )

    def lines(self, zones: list[ZoneResult]) -> list[SurfaceLine | None]:
        """A line serves the zones from its own to the next line's, and the first those before."""
        own = super().lines(zones)
        timed = [row for row, z in enumerate(zones) if z.zone.entry("times") and not z.excluded]
        if not timed:
            return [None] * len(zones)
        return [
            own[max((source for source in timed if source <= row), default=timed[0])]
            for row in range(len(zones))
        ]

    def factors(
        self, result: ZoneResult, line: SurfaceLine, direct: Decimal | None, settings: Settings
    ) -> Factors:
        ratio, quotient = _ratio(result, direct or line.slope, line.mean_velocity)
        result.surface_working = msg(
            "{line}; {how} = {ratio}", line=line.working, how=quotient, ratio=ratio
        )
        by_face = settings.values(self.check)
        face = result.zone.entry("face")
        if face not in by_face:
            return [(ratio, quotient)]
        result.rests_on.add(self.check)
        return [(ratio, quotient), (by_face[face], msg("{face} face", face=msg(face)))]


@dataclass(frozen=True)
class ReferencedSurface(SurfaceRule):
    """Each zone's slope is multiplied by direct/surface velocity of a member measured both ways."""

    check: Check
    settings = (_REFERENCE_DIRECT, _REFERENCE_SURFACE)
    statement = None  # its check says it

    def factors(
        self, result: ZoneResult, line: SurfaceLine, direct: Decimal | None, settings: Settings
    ) -> Factors:
        reference_direct = settings.numbers.get(_REFERENCE_DIRECT.name)
        reference_surface = settings.numbers.get(_REFERENCE_SURFACE.name)
        if reference_direct is None or reference_surface is None:
            raise InputError(msg("a surface path needs a reference member's two velocities"))
        result.rests_on.add(self.check)
        ratio, quotient = _ratio(result, reference_direct, reference_surface)
        result.surface_working = msg("{how} = {ratio}", how=quotient, ratio=ratio)
        return [(ratio, quotient), (settings.values(self.check)["factor"], msg("surface"))]


def _ratio(result: ZoneResult, direct: Decimal, surface: Decimal) -> tuple[Decimal, Message]:
    ratio = rounded(direct / surface, 4)
    if not _USUAL_RATIOS[0] <= ratio <= _USUAL_RATIOS[1]:
        result.queries["velocity"] = msg(
            "the surface velocity is multiplied by {ratio}, which is unusual[[; check its "
            "sources]]",
            ratio=ratio,
        )
    return ratio, si_formula(msg("λ = {over} / {under}", over=direct, under=surface))
