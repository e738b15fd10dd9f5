"""The volume that a mix's masses fill."""

from collections.abc import Collection, Mapping

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.display import is_customary

# kg/m³ of the solid or liquid itself.
USUAL_DENSITIES = {
    "cement": 3150.0,
    "slag": 2900.0,
    "fly_ash": 2300.0,
    "silica_fume": 2200.0,
    "other_binder": 2600.0,
    "water": 1000.0,
    "superplasticizer": 1100.0,
    "coarse_aggregate": 2680.0,
    "fine_aggregate": 2630.0,
    "recycled_aggregate": 2480.0,
}
DENSITY_PROPERTIES = {
    "coarse_aggregate": "natural_density",
    "recycled_aggregate": "recycled_density",
}
USUAL_AIR = 1.0  # %, where none is entrained
TOLERANCE = 0.1  # m³


def is_full_mix(names: Collection[str]) -> bool:
    has_coarse = "coarse_aggregate" in names or "recycled_aggregate" in names
    return has_coarse and all(name in names for name in ("cement", "water", "fine_aggregate"))


def mix_volume(known: Mapping[str, Floats]) -> Floats:
    """In m³, by the aggregates' own densities where they are known."""
    volume = np.full(len(known["water"]), USUAL_AIR / 100)
    for name, usual in USUAL_DENSITIES.items():
        if name in known:
            density = known.get(DENSITY_PROPERTIES.get(name, ""), usual)
            volume += known[name] / np.nan_to_num(density, nan=usual)
    return volume


def is_off(volume: Floats) -> Mask:
    return np.abs(volume - 1) > TOLERANCE


def shown_symbol() -> Message:
    """Of the volume that a mix's masses are for."""
    return msg("yd³") if is_customary() else msg("m³")


def why_off(volume: float) -> Message:
    unit = shown_symbol()
    return msg("the masses fill about {n:.2f} {unit}, and should fill one", n=volume, unit=unit)
