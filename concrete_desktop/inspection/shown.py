"""Results and workings in the user's units. A standard's own arithmetic stays in SI units."""

from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.quantities import display, units
from concrete_desktop.quantities.display import Amount, Number, is_customary
from concrete_desktop.quantities.units import Unit


@dataclass(frozen=True)
class Measure:
    """A kind of value. As text it is the symbol of the user's unit, as for a column's header."""

    si_unit: Unit

    def __str__(self) -> str:
        return tr(self.unit.symbol)

    @property
    def unit(self) -> Unit:
        return display.shown_unit(self.si_unit)

    def figure(self, value: Decimal | None) -> str:
        """The number alone, for under such a header."""
        if value is None:
            return ""
        return display.figure(value, self.si_unit, ",") if is_customary() else str(value)

    def amount(self, value: Number, upper: Number | None = None) -> Amount:
        return Amount(value, self.si_unit, upper)

    def worked(self, value: Number, upper: Number | None = None) -> Amount:
        """A formula's result or a standard's limit, with the user's unit beside it."""
        return self.amount(value, upper).as_worked


STRENGTH = Measure(units.STRESS[0])
LENGTH = Measure(units.LENGTH[0])
VELOCITY = Measure(units.SPEED[0])


@dataclass(frozen=True)
class _ByUnits:
    in_si: object
    in_customary: object

    def __str__(self) -> str:
        return str(self.in_customary if is_customary() else self.in_si)


def by_units(in_si: object, in_customary: object) -> Message:
    """Whichever suits the user's units when it is shown."""
    return msg("{value}", value=_ByUnits(in_si, in_customary))


def si_formula(formula: object) -> Message:
    """One whose coefficients hold in SI units alone, which a user of other units must be told."""
    return by_units(formula, msg("{formula} (in SI units)", formula=formula))


def si_working(working: Message, strength: Decimal) -> Message:
    """Bare figures in MPa. A user of psi is shown where they end, in both units."""
    ended = msg("{working} = {result}", working=working, result=STRENGTH.worked(strength))
    return by_units(working, ended)
