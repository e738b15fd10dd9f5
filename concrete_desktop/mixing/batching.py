"""From a cubic metre's masses to what is weighed today."""

from collections.abc import Mapping
from dataclasses import dataclass

from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.mixing.entries import Entries, needed, number
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity

AGGREGATES = ("fine_aggregate", "coarse_aggregate", "recycled_aggregate")
# Both are shares of the oven-dry mass, under keys such as "moisture.fine_aggregate".
WETNESS = {
    "moisture": Quantity("moisture", N_("Moisture"), units=units.PERCENT, low=0, high=20),
    "absorption": Quantity("absorption", N_("Absorption"), units=units.PERCENT, low=0, high=15),
}


@dataclass(frozen=True)
class Batch:
    litres: float
    moisture: dict[str, float]  # %, of the aggregates for which it is given
    absorption: dict[str, float]  # %, of those whose masses are saturated surface-dry
    as_weighed: dict[str, float]  # kg/m³

    @property
    def weights(self) -> dict[str, float]:
        return {name: mass * self.litres / 1000 for name, mass in self.as_weighed.items()}


def read_batch(masses: Mapping[str, float], entries: Entries) -> Batch:
    moisture, absorption = (_percentages(masses, entries, key) for key in WETNESS)
    as_weighed = corrected_for_moisture(masses, moisture, absorption)
    return Batch(needed(entries, "litres"), moisture, absorption, as_weighed)


def corrected_for_moisture(
    masses: Mapping[str, float], moisture: Mapping[str, float], absorption: Mapping[str, float]
) -> dict[str, float]:
    """An aggregate without an absorption is dry in `masses`. One without a moisture stays."""
    corrected = dict(masses)
    for name, wetness in moisture.items():
        dry = masses[name] / (1 + absorption.get(name, 0) / 100)
        corrected[name] = dry * (1 + wetness / 100)
        corrected["water"] -= corrected[name] - masses[name]
    if corrected["water"] < 0:
        raise InputError(msg("The aggregates hold more water than the mix. Check their moisture."))
    return corrected


def _percentages(masses: Mapping[str, float], entries: Entries, key: str) -> dict[str, float]:
    typed = {
        name: number(entries, f"{key}.{name}", WETNESS[key], name)
        for name in AGGREGATES
        if masses.get(name)
    }
    return {name: value for name, value in typed.items() if value is not None}
