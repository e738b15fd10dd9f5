"""A zone's pulse velocity, over a direct, a corner or a surface path."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import prod

from concrete_desktop.inspection.arithmetic import hundredths, mean
from concrete_desktop.inspection.measurement.surface import Factors, SurfaceRule
from concrete_desktop.inspection.measurement.surface_line import SurfaceLine
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import LENGTH, VELOCITY
from concrete_desktop.inspection.survey.checks import Check, Coefficient, coefficient
from concrete_desktop.inspection.survey.entries import (
    CORNER,
    DIRECT,
    LENGTHS,
    SERIES,
    SURFACE,
    TIMES,
)
from concrete_desktop.inspection.survey.settings import Setting, Settings, number_setting
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.quantities.catalogue import QUANTITIES, Quantity

_POINT_TOLERANCE = Decimal("0.05")
_UNUSUALLY_FAST = Decimal("5.5")  # km/s; the fastest of 1,617 published tests is 5.39

TOP_BOTTOM_FACTOR = number_setting(
    msg("Top-to-bottom factor:"),
    Quantity("top_bottom_factor", N_("Top-to-bottom factor"), low=0.8, high=1.2),
    msg("Multiplies v. Take it from your copy of the standard (2005: 1.034)."),
)
_CORNER_PATH = N_("The path is √(l1² + l2²), and v takes a further factor of {factor}.")


@dataclass(frozen=True)
class Pulse:
    corner: Check
    surface: SurfaceRule
    top_bottom_factor: Decimal | None  # None: the user gives it
    needs_face: bool = True

    @property
    def checks(self) -> list[Check | None]:
        return [self.corner, self.surface.check]

    @property
    def settings(self) -> list[Setting]:
        factor = [TOP_BOTTOM_FACTOR] if self.top_bottom_factor is None else []
        return [*factor, *self.surface.settings]

    def wanted_settings(self, member: Member, settings: Settings) -> list[Setting]:
        """Those that this member's paths call for."""
        wanted = []
        given = settings.survey.entry(TOP_BOTTOM_FACTOR.name)
        if self.top_bottom_factor is None and (given or any(map(_is_top_to_bottom, member.zones))):
            wanted.append(TOP_BOTTOM_FACTOR)
        if _has_surface_path(member):
            wanted += self.surface.settings
        return wanted

    def member_entries(self, member: Member) -> tuple[str, ...]:
        return self.surface.member_entries if _has_surface_path(member) else ()

    def entries(self, zone: Zone) -> list[str]:
        names = list(self._own_entries(zone))
        if zone.entry("arrangement") == SURFACE and not self.surface.is_by_slope:
            names += SERIES
        return names

    def statement(self, zones: Sequence[ZoneResult]) -> Message:
        paths = {zone.zone.entry("arrangement") for zone in zones}
        parts = [
            msg(
                "Pulse velocity v, in km/s, is the mean of l / (t − t0) at three points. "
                "Paths and point velocities are not rounded."
            )
        ]
        if CORNER in paths:
            parts.append(msg("On a corner path, l = √(l1² + l2²)."))
        if SURFACE in paths and self.surface.statement:
            parts.append(self.surface.statement)
        return msg("{parts}", parts=" ".join(map(str, parts)))

    def measure(self, zones: list[ZoneResult], direct: Decimal | None, settings: Settings) -> None:
        """Of one member, whose direct velocity is `direct`."""
        for result, line in zip(zones, self.surface.lines(zones), strict=True):
            self._find_uncorrected(result, line, settings)
            if result.uncorrected_velocity is None:
                continue
            try:
                factors = self._factors(result, line, direct, settings)
            except InputError as error:
                result.missing.append(error.message)
            else:
                factors = [(factor, why) for factor, why in factors if factor != 1]
                _apply(result, result.uncorrected_velocity, factors)

    def _own_entries(self, zone: Zone) -> tuple[str, ...]:
        """What the zone's own velocity comes from, beside t0."""
        arrangement = zone.entry("arrangement") or CORNER
        if arrangement == SURFACE and self.surface.is_by_slope:
            return SERIES
        return (*LENGTHS[arrangement], *TIMES)

    def _find_uncorrected(
        self, result: ZoneResult, line: SurfaceLine | None, settings: Settings
    ) -> None:
        zone = result.zone
        arrangement = zone.entry("arrangement")
        if not arrangement:
            result.missing.append(msg("the path type is needed"))
            return
        if self.needs_face and arrangement != CORNER and not zone.entry("face"):
            result.missing.append(msg("the path type and the casting face are both needed"))
            return
        own = self._own_entries(zone)
        if blank := [name for name in (*own, "t0") if not zone.entry(name)]:
            hint = msg(" (t0 is 0 if the instrument removes it)") if "t0" in blank else ""
            result.missing.append(
                msg("still needed: {names}{hint}", names=listed(blank), hint=hint)
            )
        elif own == SERIES:
            result.uncorrected_velocity = line.slope if line else None
        elif all(name in result.numbers for name in (*own, "t0")):
            _time_points(result, settings.values(self.corner))

    def _factors(
        self,
        result: ZoneResult,
        line: SurfaceLine | None,
        direct: Decimal | None,
        settings: Settings,
    ) -> Factors:
        arrangement = result.zone.entry("arrangement")
        if arrangement == CORNER:
            result.rests_on.add(self.corner)
            return [(settings.values(self.corner)["factor"], msg("corner"))]
        if arrangement == SURFACE:
            if line is None:
                raise InputError(
                    msg("one of the member's surface zones needs spacings and their times")
                )
            result.working.append(line.working)
            return self.surface.factors(result, line, direct, settings)
        if not _is_top_to_bottom(result.zone):
            return []
        factor = self.top_bottom_factor or settings.numbers.get(TOP_BOTTOM_FACTOR.name)
        if factor is None:
            raise InputError(msg("a direct path from top to bottom needs the top-to-bottom factor"))
        return [(factor, msg("top to bottom"))]


def corner_check(edition: str, statement: str = _CORNER_PATH, *limits: Coefficient) -> Check:
    """`statement` may also say where the transducers go, with `limits` in braces."""
    return Check(
        f"{edition}/corner",
        N_("Corner path"),
        statement,
        (coefficient("factor", N_("Factor on v"), 1, 0.8, 1.2), *limits),
    )


def least_leg(millimetres: int) -> Coefficient:
    return coefficient("least_leg", N_("Least distance from the edge (mm)"), millimetres, 20, 1000)


def _is_top_to_bottom(zone: Zone) -> bool:
    return zone.entry("arrangement") == DIRECT and zone.entry("face") in ("top", "bottom")


def _has_surface_path(member: Member) -> bool:
    return any(zone.entry("arrangement") == SURFACE for zone in member.zones)


def _time_points(result: ZoneResult, corner_limits: Mapping[str, Decimal]) -> None:
    numbers = result.numbers
    if result.zone.entry("arrangement") == CORNER:
        path = (numbers["l1"] ** 2 + numbers["l2"] ** 2).sqrt()
        result.queries |= _corner_queries(numbers, corner_limits)
    else:
        path = numbers["path"]
    if not (points := _point_velocities(path, result)):
        return
    median = statistics.median(points.values())
    for name, point in points.items():
        if abs(point - median) > _POINT_TOLERANCE * median:
            result.queries[name] = msg(
                "{name} gives {point:.2f}, over 5 % from the zone's median of "
                "{median:.2f}[[; check it]]",
                name=name,
                point=VELOCITY.amount(point),
                median=VELOCITY.amount(median),
            )
    result.path = path
    result.uncorrected_velocity = hundredths(mean(points.values()))
    result.working += [
        msg("Path l = {path:.1f}", path=LENGTH.worked(path)),
        msg("Mean of l / (t − t0): {mean}", mean=VELOCITY.worked(result.uncorrected_velocity)),
    ]


def _point_velocities(path: Decimal, result: ZoneResult) -> dict[str, Decimal]:
    """In km/s, which is mm/µs. Empty unless all three are possible."""
    possible = QUANTITIES["velocity"]
    points = {}
    for name in TIMES:
        time = result.numbers[name] - result.numbers["t0"]
        if time <= 0:
            result.errors[name] = msg("{name} must be longer than t0", name=name)
        elif not possible.low <= float(path / time) <= possible.high:
            result.errors[name] = msg(
                "{name} gives {velocity:.2f}, which is not possible in concrete[[; check "
                "it, t0 and the lengths (µs and {unit})]]",
                unit=LENGTH,
                name=name,
                velocity=VELOCITY.amount(path / time),
            )
        else:
            points[name] = path / time
    return points if len(points) == len(TIMES) else {}


def _apply(result: ZoneResult, measured: Decimal, factors: Factors) -> None:
    result.velocity_factors = [factor for factor, _ in factors]
    velocity = hundredths(measured * prod(result.velocity_factors))
    result.velocity = result.readings["velocity"] = velocity
    if factors:
        steps = " ".join(f"× {factor} ({why})" for factor, why in factors)
        result.working.append(msg("v {steps} = {v}", steps=steps, v=VELOCITY.worked(velocity)))
    if velocity > _UNUSUALLY_FAST:
        query = msg("v is unusually high for concrete[[; check t0 and the lengths]]")
        result.queries["velocity"] = query


def _corner_queries(
    numbers: Mapping[str, Decimal], limits: Mapping[str, Decimal]
) -> dict[str, Message]:
    short, long = sorted(LENGTHS[CORNER], key=numbers.__getitem__)
    least = limits.get("least_leg", 0)
    ratio = limits.get("ratio")
    queries = {
        name: msg(
            "{name} is under {least}[[; move further from the edge]]",
            name=name,
            least=LENGTH.worked(least),
        )
        for name in LENGTHS[CORNER]
        if numbers[name] < least
    }
    if ratio is not None and numbers[long] > ratio * numbers[short]:
        queries[long] = msg(
            "{long} is over {ratio} times {short}[[; place the transducers more evenly]]",
            long=long,
            ratio=ratio,
            short=short,
        )
    return queries
