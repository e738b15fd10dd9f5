"""Units as people spell them. The first of each family is the one the product computes in."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_

T = TypeVar("T", float, Floats)


def compact(text: str) -> str:
    """Text without case, width, spaces or punctuation, for comparing names."""
    return re.sub(r"[^\w%]|_", "", unicodedata.normalize("NFKC", text).casefold())


@dataclass(frozen=True)
class Unit:
    symbol: str
    factor: float = 1.0
    other_spellings: str = ""
    offset: float = 0.0  # added after the factor
    of_binder: bool = False  # a share, which needs the row's other masses to become a mass
    # What stands in for it in US customary units.
    customary: "Unit | None" = field(default=None, compare=False)
    more_decimals: int = 0  # than the first unit needs for the same precision

    def to_first(self, value: T) -> T:
        """In the first unit of its family."""
        return value * self.factor + self.offset

    def from_first(self, value: T) -> T:
        return (value - self.offset) / self.factor

    @cached_property
    def spellings(self) -> list[str]:
        return [compact(text) for text in (self.symbol, *self.other_spellings.split()) if text]


Units = tuple[Unit, ...]

_POUND_KG = 0.45359237
_CUBIC_FOOT_M3 = 0.028316846592
_CUBIC_YARD_M3 = 27 * _CUBIC_FOOT_M3

POUNDS_PER_YARD = Unit(N_("lb/yd³"), _POUND_KG / _CUBIC_YARD_M3, "lbs/yd3 lb/yd lb/cy lbs/cy pcy")
MASS: Units = (
    Unit(
        N_("kg/m³"),
        1.0,
        # A file that is saved in a Chinese encoding loses the ³, and has "kg/m?".
        "kg kg/m kg/cum kg_per_m3 kg_in_a_m3_mixture kg·m-3 "
        "千克/立方米 公斤/立方米 公斤/立方公尺 千克 公斤",
        customary=POUNDS_PER_YARD,
    ),
    POUNDS_PER_YARD,
)
OF_BINDER = Unit(N_("% of binder"), 1.0, "%binder", of_binder=True)
FRACTION_OF_BINDER = Unit(N_("fraction of binder"), 100.0, of_binder=True)
# A bare % after fly ash may be of the binder, the cement or the mix. A dose is of the binder.
SUBSTITUTE: Units = (*MASS, OF_BINDER, FRACTION_OF_BINDER)
_ADMIXTURE_KG_AN_OUNCE = 0.0295735 * 1.1  # a fluid ounce, at the usual 1.1 kg/L
DOSE: Units = (
    *MASS,
    replace(OF_BINDER, other_spellings="% %binder"),
    FRACTION_OF_BINDER,
    Unit(N_("fl oz/cwt"), _ADMIXTURE_KG_AN_OUNCE / _POUND_KG, "oz/cwt oz/100lb", of_binder=True),
    Unit(N_("fl oz/yd³"), _ADMIXTURE_KG_AN_OUNCE / _CUBIC_YARD_M3, "oz/yd3 oz/cy oz/yd"),
)
WATER: Units = (*MASS, Unit(N_("L/m³"), 1.0, "l l/m litres liters 升"))
_POUNDS_PER_FOOT = Unit(N_("lb/ft³"), _POUND_KG / _CUBIC_FOOT_M3, "lbs/ft3 pcf", more_decimals=1)
DENSITY: Units = (
    replace(MASS[0], customary=_POUNDS_PER_FOOT),
    POUNDS_PER_YARD,
    Unit(N_("g/cm³"), 1000.0, "t/m3 g/cm"),
    _POUNDS_PER_FOOT,
)
_POUND = Unit(N_("lb"), _POUND_KG, "lbs")
WEIGHT: Units = (Unit(N_("kg"), 1.0, "千克 公斤", customary=_POUND), _POUND)
_CUBIC_FOOT = Unit(N_("ft³"), 1000 * _CUBIC_FOOT_M3, "cf cuft", more_decimals=2)
VOLUME: Units = (
    Unit(N_("L"), 1.0, "litres liters 升", customary=_CUBIC_FOOT),
    Unit(N_("m³"), 1000.0, "立方米 方"),
    _CUBIC_FOOT,
    Unit(N_("yd³"), 1000 * _CUBIC_YARD_M3, "cy cuyd"),
)
PSI = Unit(N_("psi"), 0.006894757293168, more_decimals=-2)
MPA = Unit(N_("MPa"), 1.0, "N/mm2 N/mm megapascals MPa_megapascals 兆帕 百萬帕", customary=PSI)
STRESS: Units = (
    MPA,
    PSI,
    Unit(N_("ksi"), 6.894757293168),
    Unit(N_("kgf/cm²"), 0.0980665, "kg/cm2 kgf/cm ksc 公斤/平方公分"),
    Unit(N_("kPa"), 0.001),
)
_FEET_PER_SECOND = Unit(N_("ft/s"), 0.0003048, more_decimals=-3)
SPEED: Units = (
    Unit(N_("km/s"), 1.0, "km/sec mm/us mm/µs km·s-1 千米/秒", customary=_FEET_PER_SECOND),
    Unit(N_("m/s"), 0.001, "m/sec 米/秒 公尺/秒"),
    _FEET_PER_SECOND,
)
AGE: Units = (
    Unit(N_("days"), 1.0, "day d dias días dni tage jours 天 日"),
    Unit(N_("hours"), 1 / 24, "hour h hr hrs 小时 小時"),
    Unit(N_("weeks"), 7.0, "week 周 週"),
    Unit(N_("months"), 365.25 / 12, "month 月 个月 個月"),
    Unit(N_("years"), 365.25, "year 年"),
)
INCH = Unit(N_("in"), 25.4, "inch inches", more_decimals=2)
LENGTH: Units = (
    Unit(N_("mm"), 1.0, "毫米", customary=INCH),
    Unit(N_("cm"), 10.0, "厘米"),
    Unit(N_("m"), 1000.0, "米"),
    INCH,
)
_POUND_FORCE = Unit(N_("lbf"), 0.0044482216152605, "lb lbs", more_decimals=-2)
FORCE: Units = (
    Unit(N_("kN"), 1.0, "千牛", customary=_POUND_FORCE),
    Unit(N_("N"), 0.001, "牛"),
    _POUND_FORCE,
    Unit(N_("kip"), 4.4482216152605, "kips"),
)
PULSE_TIME: Units = (
    Unit(N_("µs"), 1.0, "us usec microseconds 微秒"),
    Unit(N_("ms"), 1000.0, "毫秒"),
)
FRACTION = Unit(N_("fraction"), 100.0)
PERCENT: Units = (Unit(N_("%"), 1.0, "percent pct"), FRACTION)
_FAHRENHEIT = Unit(N_("°F"), 5 / 9, "degF fahrenheit", offset=-160 / 9)
TEMPERATURE: Units = (
    Unit(N_("°C"), 1.0, "degC oC celsius 摄氏度", customary=_FAHRENHEIT),
    _FAHRENHEIT,
)
DAY_FIRST = Unit(N_("day first"))
MONTH_FIRST = Unit(N_("month first"))
YEAR_FIRST = Unit(N_("year first"))
DATE: Units = (Unit(N_("as found")), DAY_FIRST, MONTH_FIRST, YEAR_FIRST)
PLAIN: Units = (Unit(""),)

ALL_SPELLINGS = frozenset(
    spelling
    for family in (WATER, DENSITY, STRESS, SPEED, AGE, LENGTH, PULSE_TIME, PERCENT)
    for unit in family
    for spelling in unit.spellings
) | {"degc", "degf", "gpa", "kn"}


def find_unit(text: str, units: Units) -> Unit | None:
    wanted = compact(text)
    return next((unit for unit in units if wanted in unit.spellings), None)
