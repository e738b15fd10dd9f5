"""An invented mix and request, and designing from typed entries."""

from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.request import read_request

MASSES = {"cement": 350.0, "water": 175.0, "coarse_aggregate": 1100.0, "fine_aggregate": 750.0}
EXAMPLE = {"grade": "C30", "fly_ash": "20", "slump": "180", "reduction": "25", "dose": "1.8"}


def designed(model, entries, trials=()):
    return design(read_request(model, entries, trials))
