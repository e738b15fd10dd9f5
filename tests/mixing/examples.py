"""An invented mix and request, and designing from typed entries."""

from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.request import read_request
from tests.labs import NAMES

MASSES = {"cement": 350.0, "water": 175.0, "coarse_aggregate": 1100.0, "fine_aggregate": 750.0}
EXAMPLE = {"grade": "C30", "fly_ash": "20", "slump": "180", "reduction": "25", "dose": "1.8"}
PRICES = dict(zip(NAMES, (450, 900, 4, 3500, 95, 110), strict=True))
CO2 = dict(zip(NAMES, (850, 10, 0, 1100, 6, 6), strict=True))
DEAR_ASH = {
    "grade": "C30",
    "density.cement": "3050",
    "air": "2",
    **{f"price.{name}": str(price) for name, price in PRICES.items()},
    **{f"co2.{name}": str(co2) for name, co2 in CO2.items()},
}


def designed(model, entries, trials=()):
    return design(read_request(model, entries, trials))
