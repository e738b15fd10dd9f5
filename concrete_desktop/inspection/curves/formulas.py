"""From a zone's readings to its strength by a formula, never past the curve's range."""

from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from concrete_desktop.inspection.arithmetic import decimal_of, tenths
from concrete_desktop.inspection.curves.curve import Curve, Readings
from concrete_desktop.inspection.shown import STRENGTH, si_formula
from concrete_desktop.inspection.strength import Span, Strength
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS, Quantity
from concrete_desktop.quantities.specimen import Specimen


@dataclass(frozen=True)
class Formula(Curve):
    a: Decimal
    b: Decimal
    c: Decimal
    valid: Span
    basis: Specimen
    # For a form whose coefficients the user confirms: how it reads, and what each may be.
    statement: ClassVar[str]
    coefficients: ClassVar[tuple[Quantity, ...]]

    def _described(self, formula: Message) -> Message:
        span = STRENGTH.worked(*self.valid)
        return msg("f = {f}, valid from {span}", f=si_formula(formula), span=span)

    def _strength(self, formula: Message, value: float) -> Strength:
        found = tenths(decimal_of(value))
        working = msg("f = {f} = {x}", f=formula, x=STRENGTH.worked(found))
        return Strength.within(self.valid, found, working)


class CombinedFormula(Formula):
    """f = a v^b R^c"""

    statement = N_(
        "f = {a} v^{b} R^{c}, valid from {low} to {high} MPa and from {youngest} to {oldest} days."
    )
    coefficients = (
        Quantity("a", N_("Coefficient a"), low=1e-4, high=1),
        Quantity("b", N_("Exponent b, of v"), low=0.3, high=5),
        Quantity("c", N_("Exponent c, of R"), low=0.3, high=5),
    )

    @property
    def needs(self) -> tuple[str, ...]:
        return IN_PLACE_INPUTS

    @property
    def description(self) -> Message:
        return self._described(msg("{k.a} v^{k.b} R^{k.c}", k=self))

    def strength(self, readings: Readings) -> Strength:
        v = readings["velocity"]
        r = readings["rebound"]
        formula = msg("{k.a} × {v}^{k.b} × {r}^{k.c}", k=self, v=v, r=r)
        powers = float(v) ** float(self.b) * float(r) ** float(self.c)
        return self._strength(formula, float(self.a) * powers)


class ReboundFormula(Formula):
    """f = a R^b 10^(c d), where d is the carbonation depth."""

    # No curve with a carbonation term needs confirming.
    statement = N_(
        "f = {a} R^{b}, valid from {low} to {high} MPa and from {youngest} to {oldest} days."
    )
    coefficients = (
        Quantity("a", N_("Coefficient a"), low=1e-4, high=10),
        Quantity("b", N_("Exponent b, of R"), low=0.3, high=5),
    )

    @property
    def needs(self) -> tuple[str, ...]:
        return ("rebound", "carbonation") if self.c else ("rebound",)

    @property
    def description(self) -> Message:
        template = "{k.a} R^{k.b} 10^({k.c} d)" if self.c else "{k.a} R^{k.b}"
        return self._described(msg(template, k=self))

    def strength(self, readings: Readings) -> Strength:
        r = readings["rebound"]
        d = readings["carbonation"] if self.c else Decimal(0)
        template = "{k.a} × {r}^{k.b} × 10^({k.c} × {d})" if self.c else "{k.a} × {r}^{k.b}"
        powers = float(r) ** float(self.b) * 10 ** float(self.c * d)
        return self._strength(msg(template, k=self, r=r, d=d), float(self.a) * powers)
