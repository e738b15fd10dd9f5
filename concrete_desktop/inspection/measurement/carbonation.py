"""The carbonation depth that each of a member's zones is converted with."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import halves, mean
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.shown import LENGTH
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.messages import msg

DEEPEST = Decimal("6.0")  # a deeper one counts as this
_EVEN_SPAN = Decimal("2.0")
_STEP = Decimal("0.5")


@dataclass(frozen=True)
class CarbonationRule:
    uneven_check: Check | None = None
    least_percent: int = 0  # of a member's zones, that have a depth of their own

    statement = msg(
        "Carbonation depth d is the member's mean, to {step} and at most {deepest}. If the depths "
        "span more than {span}, each zone takes its own.",
        step=LENGTH.worked(_STEP),
        deepest=LENGTH.worked(DEEPEST),
        span=LENGTH.worked(_EVEN_SPAN),
    )

    def measure(self, zones: list[ZoneResult]) -> None:
        counted = [zone for zone in zones if not zone.excluded]
        depths = measured_depths(counted)
        # A depth that cannot be read might be the deepest, so the others do not stand in for it.
        if not depths or any("carbonation" in zone.errors for zone in counted):
            for zone in zones:
                zone.missing.append(
                    msg("the member needs a carbonation depth (0 if there is none)")
                )
        elif max(depths) - min(depths) <= _EVEN_SPAN:
            depth = min(halves(mean(depths)), DEEPEST)
            working = msg(
                "Carbonation, mean of {n}: d = {depth}", n=len(depths), depth=LENGTH.worked(depth)
            )
            for zone in zones:
                zone.readings["carbonation"] = depth
                zone.working.append(working)
        else:
            for zone in zones:
                self._use_own_depth(zone)

    def objections(self, zones: list[ZoneResult]) -> Iterator[Objection]:
        count = len(measured_depths(zones))
        least = math.ceil(self.least_percent * len(zones) / 100)
        if 0 < count < least:
            yield Objection(
                msg(
                    "Carbonation was measured in {count} of {zones} zones. [[Measure it in//The "
                    "standard takes]] at least {least} ({percent} %).",
                    count=count,
                    zones=len(zones),
                    least=least,
                    percent=self.least_percent,
                )
            )

    def _use_own_depth(self, zone: ZoneResult) -> None:
        if "carbonation" not in zone.numbers:
            zone.missing.append(
                msg(
                    "the depths span over {span}, so every zone needs its own",
                    span=LENGTH.worked(_EVEN_SPAN),
                )
            )
            return
        depth = min(halves(zone.numbers["carbonation"]), DEEPEST)
        zone.readings["carbonation"] = depth
        zone.working.append(
            msg("Carbonation of this zone: d = {depth}", depth=LENGTH.worked(depth))
        )
        if self.uneven_check is not None:
            zone.rests_on.add(self.uneven_check)


def measured_depths(zones: list[ZoneResult]) -> list[Decimal]:
    return [zone.numbers["carbonation"] for zone in zones if "carbonation" in zone.numbers]
