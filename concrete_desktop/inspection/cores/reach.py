"""How far down a calibration's cores have been. Below that, it backs no pass."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from concrete_desktop.inspection.arithmetic import decimal_of
from concrete_desktop.inspection.cores.pairs import Pair
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import STRENGTH, VELOCITY
from concrete_desktop.inspection.strength import Range
from concrete_desktop.messages import msg
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS

if TYPE_CHECKING:
    from concrete_desktop.models.trained import TrainedModel

_READING_MARGINS = {"rebound": Decimal(3), "velocity": Decimal("0.15")}
_STRENGTH_MARGIN = 4  # MPa

STATEMENT = msg(
    "Cores back a pass only where they have been: not at a zone whose R is over 3, or whose v is "
    "over {velocity}, under the lowest core's, or whose strength is over {strength} under the "
    "weakest core's.",
    velocity=VELOCITY.worked(_READING_MARGINS["velocity"]),
    strength=STRENGTH.worked(_STRENGTH_MARGIN),
)


@dataclass(frozen=True)
class Reach:
    lowest_readings: Mapping[str, Decimal]
    weakest: Decimal

    @classmethod
    def of_cores(cls, pairs: Sequence[Pair], needs: Sequence[str]) -> "Reach":
        lowest = {
            name: min(pair.zone.readings[name] for pair in pairs)
            for name in needs
            if name in IN_PLACE_INPUTS
        }
        return cls(lowest, min(pair.strength for pair in pairs))

    @classmethod
    def of_model(cls, model: "TrainedModel", factor: Decimal) -> "Reach":
        lowest = {each.name: decimal_of(each.low) for each in model.inputs}
        return cls(lowest, decimal_of(model.target_range[0]) * factor)

    def falls_outside(self, zone: ZoneResult) -> bool:
        strength = zone.strength
        if strength is None or zone.core_strength is not None:
            return False
        if strength.range is Range.BELOW:
            return True
        if strength.value is not None and strength.value < self.weakest - _STRENGTH_MARGIN:
            return True
        return any(
            zone.readings[name] < lowest - _READING_MARGINS[name]
            for name, lowest in self.lowest_readings.items()
        )
