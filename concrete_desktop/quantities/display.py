"""The one formatter for a value in the user's units. All arithmetic stays in SI units.

A format is written for the SI unit, and the US customary figure gets a like precision: ".1f" gives
"31.5 MPa" or "4,570 psi". Beside Python's "f" and "g" there is "r", for rounding as an engineer
does: ".3r" gives 0.30, 27.9, 273 and 1145.
"""

import math
import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from functools import cache

from concrete_desktop.messages import tr
from concrete_desktop.quantities.units import MPA, PSI, T, Unit

Number = float | Decimal

_FORMAT = re.compile(r"(?P<sign>\+?)(?P<mark>,?)(?:\.(?P<digits>\d+))?(?P<kind>[fgr]?)")
_CONVERTED_DIGITS = 4  # of a figure that has no precision of its own
_GENERAL_DIGITS = 6  # Python's, for "g"


class UnitSystem(StrEnum):
    SI = "si"
    SI_WITH_PSI = "psi"  # beside each result
    US = "us"


class _Chosen:
    system = UnitSystem.SI


def use_units(system: UnitSystem) -> None:
    _Chosen.system = system


def shows_psi() -> bool:
    """Whether psi stands beside results in MPa."""
    return _Chosen.system is UnitSystem.SI_WITH_PSI


def is_customary() -> bool:
    return _Chosen.system is UnitSystem.US


def shown_unit(unit: Unit) -> Unit:
    return unit.customary if unit.customary and is_customary() else unit


def shown_values(values: T, unit: Unit) -> T:
    """Unrounded, for a plot or a workbook."""
    return unit.customary.from_first(values) if unit.customary and is_customary() else values


def figure(value: Number, unit: Unit, form: str = "") -> str:
    """The number alone, for a cell or a field whose header has `shown_unit`."""
    if unit.customary and is_customary():
        return _converted(value, unit.customary, form)
    return _formatted(value, unit, form)


def in_psi(mpa: Number) -> float:
    """To the nearest 10, as ASTM C39 reports it."""
    return round(float(mpa) / PSI.factor, -1)


@dataclass(frozen=True)
class Amount:
    """A value and its unit, for a message's field, whose format is that of the number."""

    value: Number
    unit: Unit
    upper: Number | None = None  # of a range
    is_headline: bool = False
    is_worked_in_si: bool = False

    @property
    def as_headline(self) -> "Amount":
        """A result, as against a step of the working: psi stands beside it if the user wants."""
        return replace(self, is_headline=True)

    @property
    def as_worked(self) -> "Amount":
        """Of a formula that holds in SI units alone: the user's unit stands beside it."""
        return replace(self, is_worked_in_si=True)

    def __str__(self) -> str:
        return format(self)

    def __format__(self, form: str) -> str:
        ends = [self.value] if self.upper is None else [self.value, self.upper]
        in_si = _written([_formatted(end, self.unit, form) for end in ends], self.unit)
        other = self.unit.customary
        adds_psi = self.is_headline and shows_psi() and self.unit == MPA
        if other is None or not (is_customary() or adds_psi):
            return in_si
        figures = [_converted(end, other, form, mark=",") for end in ends]
        in_other = _written(figures, other)
        if adds_psi or self.is_worked_in_si:
            return tr("{title} ({unit})", title=in_si, unit=in_other)
        return in_other


def mpa(value: Number, upper: Number | None = None) -> Amount:
    return Amount(value, MPA, upper)


def _written(ends: list[str], unit: Unit) -> str:
    figures = ends[0] if len(ends) == 1 else tr("{low} to {high}", low=ends[0], high=ends[1])
    return f"{figures} {tr(unit.symbol)}".strip()


@cache
def _parts(form: str) -> dict[str, str]:
    match = _FORMAT.fullmatch(form)
    if match is None:
        raise ValueError(f"No format of an amount: {form}")
    return match.groupdict("")


def _formatted(value: Number, unit: Unit, form: str) -> str:
    parts = _parts(form)
    if parts["kind"] != "r":
        return format(value, form)
    return _rounded(float(value), unit, int(parts["digits"]), parts["sign"] + parts["mark"])


def _converted(value: Number, unit: Unit, form: str, mark: str = "") -> str:
    parts = _parts(form)
    flags = parts["sign"] + (parts["mark"] or mark)
    converted = unit.from_first(float(value))
    if parts["kind"] == "f":
        return _fixed(converted, int(parts["digits"]) + unit.more_decimals, flags)
    if isinstance(value, Decimal) and value.is_finite() and not parts["kind"]:
        decimals = -int(value.as_tuple().exponent)
        if decimals > 0:  # a rounded result, and not a whole number such as a grade or a size
            return _fixed(converted, decimals + unit.more_decimals, flags)
    digits = int(parts["digits"] or 0)
    if parts["kind"] != "r" and digits <= _GENERAL_DIGITS:
        digits = _CONVERTED_DIGITS
    return _rounded(converted, unit, digits, flags)


def _fixed(value: float, decimals: int, flags: str) -> str:
    """Never coarser than tens, to which strengths and velocities are reported."""
    rounded = round(value, max(decimals, -1)) + 0.0  # which turns -0 into 0
    return f"{rounded:{flags}.{max(decimals, 0)}f}"


def _rounded(value: float, unit: Unit, digits: int, flags: str) -> str:
    """To `digits` digits, without losing whole units. The 0 of 0.30 counts as one."""
    if not value or not math.isfinite(value):
        return f"{value + 0.0:g}"
    magnitude = math.floor(math.log10(abs(value)))
    decimals = digits - 1 - (magnitude if magnitude >= 0 else magnitude + 1)
    text = _fixed(value, max(decimals, 0), flags)
    is_ratio = not unit.symbol and magnitude == -1
    kept = text.index(".") + 3 if is_ratio and "." in text else 0
    return text[:kept] + text[kept:].rstrip("0").rstrip(".") if "." in text else text
