"""The units that only mix design needs, and its usual values for a message."""

from concrete_desktop.messages import N_
from concrete_desktop.quantities import units
from concrete_desktop.quantities.display import Amount
from concrete_desktop.quantities.units import Unit, Units

LITRE, CUBIC_METRE, CUBIC_FOOT, CUBIC_YARD = units.VOLUME
_SHORT_TON_TONNES = 2 * units.WEIGHT[1].factor  # 2,000 lb


def _family(symbol: str, customary: Unit) -> Units:
    return Unit(symbol, customary=customary), customary


PRICE = _family(N_("per tonne"), Unit(N_("per short ton"), 1 / _SHORT_TON_TONNES))
EMISSION = _family(N_("kg/t"), Unit(N_("lb/short ton"), 0.5))
COST = _family(N_("per m³"), Unit(N_("per yd³"), CUBIC_METRE.factor / CUBIC_YARD.factor))
ABSOLUTE_VOLUME = _family(N_("L/m³"), Unit(N_("ft³/yd³"), 1000 / 27, more_decimals=1))


def mass(kg_per_m3: float) -> Amount:
    return Amount(kg_per_m3, units.MASS[0])


def length(mm: float) -> Amount:
    return Amount(mm, units.LENGTH[0])
