"""What each ingredient costs, emits and displaces."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_
from concrete_desktop.mixing.amounts import EMISSION, PRICE
from concrete_desktop.mixing.entries import Entries, number
from concrete_desktop.mixing.limits import Mixes
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.volume import DENSITY_PROPERTIES, USUAL_DENSITIES

PROPERTIES = {
    "price": Quantity("price", N_("Price"), units=PRICE, low=0, high=1e9),
    "co2": Quantity("co2", N_("CO₂"), units=EMISSION, low=0, high=20_000),
    "density": Quantity("density", N_("Density"), units=units.DENSITY, low=500, high=6000),
}


@dataclass(frozen=True)
class Material:
    price: float | None  # a tonne. None until the user gives it
    co2: float | None  # kg a tonne
    density: float  # kg/m³


Materials = Mapping[str, Material]


def usual_density(name: str, fills: Mapping[str, float]) -> float:
    """`fills` are a model's values for the properties that it is not told."""
    return fills.get(DENSITY_PROPERTIES.get(name, ""), USUAL_DENSITIES[name])


def read_materials(
    entries: Entries, names: Iterable[str], fills: Mapping[str, float]
) -> dict[str, Material]:
    def typed(key: str, name: str) -> float | None:
        return number(entries, f"{key}.{name}", PROPERTIES[key], name)

    return {
        name: Material(
            typed("price", name),
            typed("co2", name),
            typed("density", name) or usual_density(name, fills),
        )
        for name in names
    }


def lacking(materials: Materials, key: str, used: Iterable[str]) -> list[str]:
    """Those with no "price" or no "co2". Water's is too small to ask for."""
    return [name for name in used if name != "water" and vars(materials[name])[key] is None]


def total(materials: Materials, key: str, mixes: Mixes) -> Floats:
    """The "price" or the "co2" of a cubic metre, with nothing for what is lacking."""
    parts = [mixes[name] * (vars(each)[key] or 0) for name, each in materials.items()]
    return np.asarray(np.sum(parts, axis=0) / 1000)
