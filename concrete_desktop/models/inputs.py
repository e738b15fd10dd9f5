"""An input of a model, with the range that it was trained on."""

import math
from dataclasses import dataclass

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import Message
from concrete_desktop.quantities.catalogue import USUAL_AGE, Quantity, quantity_named

_MOST_DIGITS = 6  # on screen. A value that is retyped from them still counts as the limit itself
_SLACK = 10.0 ** (1 - _MOST_DIGITS)
_LEAST_SHOWN = 0.8  # of a range's width, after rounding


@dataclass(frozen=True)
class ModelInput:
    name: str
    unit: str
    low: float
    high: float
    typical: float
    unknown: int  # training rows in which it was filled

    @property
    def quantity(self) -> Quantity:
        return quantity_named(self.name)

    @property
    def varies(self) -> bool:
        return self.low < self.high

    @property
    def usual(self) -> float:
        """The value to offer. A ledger's median age is an early one, so a grade's goes first."""
        is_of_a_grade = self.name == "age" and self.low <= USUAL_AGE <= self.high
        return USUAL_AGE if is_of_a_grade else self.typical

    @property
    def span(self) -> Message:
        """Rounded inward, so that a value which it `excludes` never reads as within it."""
        quantity = self.quantity
        ends = _rounded_inward(quantity.shown_values(self.low), quantity.shown_values(self.high))
        low, high = map(quantity.shown_unit.to_first, ends)
        return quantity.span(low, high, _MOST_DIGITS)

    def excludes(self, values: Floats) -> Mask:
        slack = _slack(self.low, self.high)
        return (values < self.low - slack) | (values > self.high + slack)


def _slack(low: float, high: float) -> float:
    return _SLACK * max(abs(low), abs(high))


def _rounded_inward(low: float, high: float) -> tuple[float, float]:
    """To three digits, or to as many as a narrow range needs."""
    slack = _slack(low, high)
    for digits in range(3, _MOST_DIGITS + 1):
        least = _rounded_up(low - slack, digits) if low else 0.0
        most = -_rounded_up(-high - slack, digits) if high else 0.0
        if most - least >= max(_LEAST_SHOWN * (high - low) - slack, 0):
            return least, most
    return low, high


def _rounded_up(value: float, digits: int) -> float:
    """Whole units are kept, and the 0 of 0.30 counts as a digit."""
    magnitude = math.floor(math.log10(abs(value))) if value else 0
    decimals = max(digits - 1 - (magnitude if magnitude >= 0 else magnitude + 1), 0)
    return math.ceil(value * 10.0**decimals) / 10.0**decimals
