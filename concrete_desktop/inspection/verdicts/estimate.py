"""One strength for several zones, with the rule that gave it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import deviation, hundredths, mean, tenths
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import si_working
from concrete_desktop.inspection.strength import Range, Span, Strength
from concrete_desktop.messages import Message, msg

TOO_SCATTERED = Strength.unknown(msg("the zones scatter too widely"))
_FIVE_PERCENT_FRACTILE = Decimal("1.645")


@dataclass(frozen=True)
class Estimate:
    strength: Strength
    rule: Message
    mean: Decimal | None = None
    deviation: Decimal | None = None
    working: list[Message] = field(default_factory=list)
    interval: Span | None = None  # the estimation interval of a batch
    unrounded_mean: Decimal | None = None  # under a rule that works in psi

    @property
    def mean_strength(self) -> Strength | None:
        if self.unrounded_mean is not None:
            return Strength.of_unrounded(self.unrounded_mean)
        return None if self.mean is None else Strength.of(self.mean)


def strengths_of(zones: Sequence[ZoneResult]) -> list[Strength]:
    return [zone.strength for zone in zones if zone.strength is not None]


def fractile(values: Sequence[Decimal]) -> Estimate:
    """The 5 % fractile, m − 1.645 s, in MPa."""
    m = tenths(mean(values))
    s = hundredths(deviation(values))
    value = tenths(m - _FIVE_PERCENT_FRACTILE * s)
    rule = msg("m − 1.645 s = {m} − 1.645 × {s}", m=m, s=s)
    return Estimate(
        Strength.of(value) if value > 0 else TOO_SCATTERED, si_working(rule, value), m, s
    )


def lowest_zone(zones: Sequence[Strength], rule: Message) -> Estimate:
    """`rule` is given where every zone is within the range."""
    for side in (Range.BELOW, Range.UNKNOWN):
        if outside := [zone for zone in zones if zone.range is side]:
            return Estimate(
                min(outside, key=_rank), msg("a zone is off the curve[[; take a core there]]")
            )
    # A zone that is only known to lie above a limit may be the weakest.
    lowest = min(zones, key=_rank)
    if all(zone.value is None for zone in zones):
        return Estimate(lowest, msg("every zone is above the curve's range"))
    if any(zone.value is None for zone in zones):
        rule = msg("the lowest zone, because a zone is above the curve's range")
    return Estimate(lowest, rule)


def _rank(zone: Strength) -> tuple[Decimal, bool]:
    return zone.figure or Decimal("inf"), zone.value is None
