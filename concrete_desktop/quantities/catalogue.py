"""What a column can hold. A new quantity is one row of `QUANTITIES`."""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities import display, units
from concrete_desktop.quantities.display import Amount
from concrete_desktop.quantities.units import T, Unit, Units

_MOST_DIGITS = 10


class Kind(StrEnum):
    """What a strength is estimated from."""

    MIX = "mix"
    IN_PLACE = "in-place"


class Nature(Enum):
    INGREDIENT = auto()  # a mass in the mix: a dash means none
    PROPERTY = auto()  # of an aggregate: often unknown
    MEASURE = auto()
    FRESH = auto()  # measured on the fresh concrete: never an input
    TEXT = auto()


@dataclass(frozen=True)
class Quantity:
    name: str
    label: str
    nature: Nature = Nature.MEASURE
    units: Units = units.PLAIN
    # No concrete lies outside these, so a value there is a slip.
    low: float = -math.inf
    high: float = math.inf
    aliases: str = ""

    @property
    def unit(self) -> str:
        return self.units[0].symbol

    @property
    def title(self) -> Message:
        if self.name.startswith((EXTRA_PREFIX, CATEGORY_PREFIX)):
            return msg("{header}", header=self.label)  # the user's own words
        return msg(self.label)

    @property
    def title_with_unit(self) -> Message:
        """With the SI unit, whatever the user has chosen."""
        return self._title_in(self.units[0])

    @property
    def shown_unit(self) -> Unit:
        return display.shown_unit(self.units[0])

    @property
    def shown_title(self) -> Message:
        """With the user's unit, over values from `figure` or `shown_values`."""
        return self._title_in(self.shown_unit)

    def figure(self, value: float, form: str = ".3r") -> str:
        return display.figure(value, self.units[0], form)

    def shown_values(self, values: T) -> T:
        return display.shown_values(values, self.units[0])

    def amount(self, value: float, digits: int = 3) -> str:
        return format(Amount(value, self.units[0]), f".{digits}r")

    def span(self, low: float, high: float, digits: int = 3) -> Message:
        if low == high:
            return msg("only {value}", value=self.amount(low, digits))
        return msg("{span}", span=format(Amount(low, self.units[0], high), f".{digits}r"))

    def digits_apart(self, value: float, *limits: float) -> int:
        """The fewest digits, from three, at which a value does not read as one of its limits."""
        for digits in range(3, _MOST_DIGITS):
            if self.amount(value, digits) not in [self.amount(each, digits) for each in limits]:
                return digits
        return _MOST_DIGITS

    def _title_in(self, unit: Unit) -> Message:
        if not unit.symbol:
            return self.title
        return msg("{title} ({unit})", title=self.title, unit=msg(unit.symbol))


def _ingredient(name: str, label: str, high: float, family: Units = units.SUBSTITUTE) -> Quantity:
    return Quantity(name, label, Nature.INGREDIENT, family, 0, high)


def _property(name: str, label: str, family: Units, low: float, high: float) -> Quantity:
    return Quantity(name, label, Nature.PROPERTY, family, low, high)


# Aliases are for symbols and for names that their words do not explain. Other headers are
# understood by their parts, in `tables/headers`.
# fmt: off
QUANTITIES: dict[str, Quantity] = {quantity.name: quantity for quantity in (
    _ingredient("cement", N_("Cement"), 2000, units.MASS),
    _ingredient("slag", N_("Slag"), 1000),
    _ingredient("fly_ash", N_("Fly ash"), 1000),
    _ingredient("silica_fume", N_("Silica fume"), 500),
    _ingredient("other_binder", N_("Other binder"), 1000),
    Quantity("water", N_("Water"), Nature.INGREDIENT, units.WATER, 20, 1000),
    _ingredient("superplasticizer", N_("Superplasticizer"), 150, units.DOSE),
    _ingredient("coarse_aggregate", N_("Coarse aggregate"), 2500, units.MASS),
    _ingredient("fine_aggregate", N_("Fine aggregate"), 2500, units.MASS),
    _ingredient("recycled_aggregate", N_("Recycled aggregate"), 2500, units.MASS),
    _property("natural_density", N_("Natural aggregate density"), units.DENSITY, 500, 5000),
    _property("recycled_density", N_("Recycled aggregate density"), units.DENSITY, 500, 5000),
    _property("natural_absorption", N_("Natural aggregate absorption"), units.PERCENT, 0, 40),
    _property("recycled_absorption", N_("Recycled aggregate absorption"), units.PERCENT, 0, 40),
    _property("natural_crushing_index", N_("Natural aggregate crushing index"),
              units.PERCENT, 0, 100),
    _property("recycled_crushing_index", N_("Recycled aggregate crushing index"),
              units.PERCENT, 0, 100),
    Quantity("max_aggregate_size", N_("Largest aggregate size"), Nature.PROPERTY, units.LENGTH,
             1, 200, "dmax"),
    Quantity("replacement_ratio", N_("Recycled share"), Nature.MEASURE, units.PERCENT, 0, 100),
    Quantity("water_binder", N_("Water/binder ratio"), Nature.MEASURE, units.PLAIN, 0.1, 3,
             aliases="w/b w/b_ratio"),
    Quantity("water_cement", N_("Water/cement ratio"), Nature.MEASURE, units.PLAIN, 0.1, 5,
             aliases="w/c w/c_ratio 水灰比"),
    Quantity("age", N_("Age"), Nature.MEASURE, units.AGE, 0.1, 36500,
             aliases="days day curing_age test_age curing_time 龄期 齡期 养护龄期 養護齡期 材齡"),
    Quantity("rebound", N_("Rebound number"), Nature.MEASURE, units.PLAIN, 10, 100,
             aliases="r rn rm"),
    Quantity("velocity", N_("Pulse velocity"), Nature.MEASURE, units.SPEED, 1, 6.5, "v vp"),
    Quantity("strength", N_("Strength"), Nature.MEASURE, units.STRESS, 0.1, 250),
    Quantity("slump", N_("Slump"), Nature.FRESH, units.LENGTH, 0, 300),
    Quantity("air", N_("Air content"), Nature.FRESH, units.PERCENT, 0, 40),
    Quantity("temperature", N_("Concrete temperature"), Nature.FRESH, units.TEMPERATURE, -10, 60),
    Quantity("specimen", N_("Specimen"), Nature.TEXT),
    Quantity("pour", N_("Pour"), Nature.TEXT, aliases="batch"),
    Quantity("mix_code", N_("Mix no."), Nature.TEXT),
    Quantity("grade", N_("Design grade"), Nature.TEXT),
    Quantity("cast_date", N_("Casting date"), Nature.TEXT, units.DATE, aliases="cast_on"),
    Quantity("test_date", N_("Test date"), Nature.TEXT, units.DATE, aliases="tested tested_on"),
    Quantity("member", N_("Member or structure"), Nature.TEXT,
             aliases="member structure element 构件 构件名称 构件编号 结构 構件"),
)}
# fmt: on

# Never inputs: `derived` works them out, and a column of one is only checked.
DERIVED = {
    quantity.name: quantity
    for quantity in (
        Quantity("total_coarse", N_("All coarse aggregate"), units=units.MASS),
        Quantity(
            "binder",
            N_("All binder"),
            units=units.MASS,
            aliases="total_binder 胶材总量 胶凝材料总量",
        ),
        Quantity("total_aggregate", N_("All aggregate"), units=units.MASS),
        Quantity("total_solids", N_("All solids"), units=units.MASS),
        Quantity("slag_share", N_("Slag in the binder"), units=units.PERCENT),
        Quantity("fly_ash_share", N_("Fly ash in the binder"), units=units.PERCENT),
        Quantity("silica_fume_share", N_("Silica fume in the binder"), units=units.PERCENT),
        Quantity("other_binder_share", N_("Other binder's share"), units=units.PERCENT),
        Quantity("substitution", N_("Cement substituted"), units=units.PERCENT),
        Quantity("dose", N_("Superplasticizer dose"), units=units.PERCENT),
        Quantity("sand_ratio", N_("Sand ratio"), units=units.PERCENT, aliases="砂率"),
        Quantity("coarse_cement", N_("Coarse/cement ratio")),
        Quantity("water_total", N_("Water/total mass")),
        Quantity("blend_crushing_index", N_("Blend's crushing index"), units=units.PERCENT),
        Quantity("blend_density", N_("Blend's density"), units=units.DENSITY),
        Quantity("blend_absorption", N_("Blend's absorption"), units=units.PERCENT),
    )
}
# For an unknown property when no training row knows it either, as in a small fold.
USUAL_PROPERTIES = {
    "natural_density": 2650.0,
    "recycled_density": 2480.0,
    "natural_absorption": 1.0,
    "recycled_absorption": 4.5,
    "natural_crushing_index": 17.0,
    "recycled_crushing_index": 24.0,
    "max_aggregate_size": 20.0,
}
DATES = ("cast_date", "test_date")
USUAL_AGE = 28.0  # days, at which a grade is to be reached
IN_PLACE_INPUTS = ("rebound", "velocity")
EXTRA_PREFIX = "extra:"
CATEGORY_PREFIX = "category:"


def quantity_named(name: str) -> Quantity:
    """A quantity of the catalogue, or a user's own: `extra:HEADER` or `category:HEADER`."""
    if name.startswith(CATEGORY_PREFIX):
        return Quantity(name, name.removeprefix(CATEGORY_PREFIX), Nature.TEXT)
    if name.startswith(EXTRA_PREFIX):
        return Quantity(name, name.removeprefix(EXTRA_PREFIX), low=-1e15, high=1e15)
    return DERIVED.get(name) or QUANTITIES[name]
