"""What each ingredient costs, emits and displaces."""

from dataclasses import dataclass

from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.volume import DENSITY_PROPERTIES, USUAL_DENSITIES

PROPERTIES = {
    "price": Quantity("price", "Price (per tonne)", low=0, high=1e9),
    "co2": Quantity("co2", "CO₂ (kg/t)", low=0, high=20_000),
    "density": Quantity("density", "Density", units=units.DENSITY, low=500, high=6000),
}
# Invented, so that a first design can be tried. Every result that rests on one says so.
_EXAMPLE_PRICES_AND_CO2 = {
    "cement": (450, 850),
    "slag": (320, 80),
    "fly_ash": (180, 10),
    "silica_fume": (2000, 30),
    "other_binder": (250, 100),
    "water": (4, 0.3),
    "superplasticizer": (3500, 1100),
    "coarse_aggregate": (95, 6),
    "fine_aggregate": (110, 6),
    "recycled_aggregate": (50, 4),
}


@dataclass(frozen=True)
class Material:
    price: float  # a tonne
    co2: float  # kg a tonne
    density: float  # kg/m³


def example_material(model: TrainedModel, name: str) -> Material:
    density = model.preprocessor.fills.get(DENSITY_PROPERTIES.get(name, ""), USUAL_DENSITIES[name])
    return Material(*_EXAMPLE_PRICES_AND_CO2[name], density)
