"""From a cubic metre's masses to what is weighed today."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from concrete_desktop.messages import N_, InputError, msg, tr
from concrete_desktop.mixing.amounts import CUBIC_FOOT, CUBIC_METRE, CUBIC_YARD, LITRE
from concrete_desktop.mixing.entries import DEFAULTS, FIELDS, Entries, needed, number
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.display import Amount, is_customary, shown_unit, shown_values
from concrete_desktop.quantities.numbers import split_unit
from concrete_desktop.quantities.units import Unit, find_unit

_LEAST_LOAD = 200  # litres, from which a batch is weighed in a plant
AGGREGATES = ("fine_aggregate", "coarse_aggregate", "recycled_aggregate")
# Both are shares of the oven-dry mass, under keys such as "moisture.fine_aggregate".
WETNESS = {
    "moisture": Quantity("moisture", N_("Moisture"), units=units.PERCENT, low=0, high=20),
    "absorption": Quantity("absorption", N_("Absorption"), units=units.PERCENT, low=0, high=15),
}


@dataclass(frozen=True)
class MixerLoad:
    litres: float
    unit: Unit  # in which its volume is stated
    moisture: dict[str, float]  # %, of the aggregates for which it is given
    absorption: dict[str, float]  # %, of those whose masses are saturated surface-dry
    as_weighed: dict[str, float]  # kg/m³

    @property
    def volume(self) -> Amount:
        return Amount(self.unit.from_first(self.litres), replace(self.unit, customary=None))

    def figure(self, kg: float) -> str:
        """In the user's unit. A small weight, as an admixture's is, keeps three digits."""
        weight = shown_values(kg, units.WEIGHT[0])
        decimals = 3 if self.litres < _LEAST_LOAD else 1
        if weight > 0:
            decimals = max(decimals, 2 - math.floor(math.log10(weight)))
        return f"{weight:.{decimals}f}"

    def amount(self, kg: float) -> str:
        return f"{self.figure(kg)} {tr(shown_unit(units.WEIGHT[0]).symbol)}"

    @property
    def weights(self) -> dict[str, float]:
        return {name: mass * self.litres / 1000 for name, mass in self.as_weighed.items()}


def read_batch(masses: Mapping[str, float], entries: Entries) -> MixerLoad:
    moisture, absorption = (_percentages(masses, entries, key) for key in WETNESS)
    as_weighed = corrected_for_moisture(masses, moisture, absorption)
    litres = needed(entries, "litres")
    _, written = split_unit(entries["litres"]) or ("", "")
    unit = find_unit(written, units.VOLUME) or FIELDS["litres"].shown_unit
    return MixerLoad(litres, unit, moisture, absorption, as_weighed)


def uncorrected(batch: MixerLoad) -> list[str]:
    """The aggregates whose moisture is not given."""
    used = [name for name in AGGREGATES if batch.as_weighed.get(name)]
    return [name for name in used if name not in batch.moisture]


def usual_volumes() -> dict[Unit, str]:
    """The user's two units of volume, each with a usual batch: a trial, and a mixer load."""
    if is_customary():
        return {CUBIC_FOOT: "1", CUBIC_YARD: "3"}
    return {LITRE: DEFAULTS["litres"], CUBIC_METRE: "2"}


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
