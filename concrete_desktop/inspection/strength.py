"""A strength, or the side of a curve's range on which it lies."""

import math
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum, auto

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.shown import STRENGTH, by_units
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities import display
from concrete_desktop.quantities.units import PSI

Span = tuple[Decimal, Decimal]


class Range(Enum):
    WITHIN = auto()
    BELOW = auto()
    ABOVE = auto()
    UNKNOWN = auto()  # outside, on a side that cannot be told


_SIGNS = {Range.BELOW: "< ", Range.ABOVE: "> "}


@dataclass(frozen=True)
class Strength:
    value: Decimal | None  # MPa; None unless within the range
    range: Range
    words: Message | None = None  # that stand for a figure
    limit: Decimal | None = None  # that it is known to lie beyond
    working: Message | None = field(default=None, compare=False)
    exceeds: Decimal | None = None  # the top of a fitted curve's range, which is not printed
    unrounded: Decimal | None = None  # under a rule that works in psi, where 0.1 MPa is too coarse

    @classmethod
    def of(cls, value: Decimal, working: Message | None = None) -> "Strength":
        return cls(value, Range.WITHIN, working=working)

    @classmethod
    def of_unrounded(cls, value: Decimal) -> "Strength":
        return replace(cls.of(tenths(value)), unrounded=value)

    @classmethod
    def beyond(cls, side: Range, limit: Decimal) -> "Strength":
        return cls(None, side, limit=limit)

    @classmethod
    def unknown(cls, why: Message) -> "Strength":
        return cls(None, Range.UNKNOWN, why)

    @classmethod
    def within(cls, valid: Span, value: Decimal, working: Message) -> "Strength":
        if value < valid[0]:
            return cls.beyond(Range.BELOW, valid[0])
        if value > valid[1]:
            return cls.beyond(Range.ABOVE, valid[1])
        return cls.of(value, working)

    def moved_to(self, figure: Decimal, valid: Span, working: Message) -> "Strength":
        """A zone off the curve is known only to lie beyond its limit, which moves with the rest."""
        if self.range is Range.BELOW:
            return Strength.beyond(Range.BELOW, max(figure, valid[0]))
        if self.range is Range.ABOVE:
            return Strength.beyond(Range.ABOVE, min(figure, valid[1]))
        return Strength.within(valid, figure, working)

    @property
    def figure(self) -> Decimal | None:
        """A number or a limit, as against words."""
        return self.limit if self.value is None else self.value

    @property
    def text(self) -> str:
        """Its figure in the user's unit, for under a header that names it. Or else its words."""
        if self.figure is None:
            return str(self.words)
        if self.unrounded is not None and display.is_customary():
            return self.in_psi
        return self._sign + STRENGTH.figure(self.figure)

    @property
    def with_unit(self) -> Message:
        if self.unrounded is not None:
            return in_both_units(self.unrounded)
        if self.figure is None:
            return msg("{value}", value=self.words)
        return msg("{sign}{value}", sign=self._sign, value=STRENGTH.amount(self.figure))

    @property
    def in_psi(self) -> str:
        """Blank unless its rule works in psi, or the user wants them."""
        if self.unrounded is not None:
            return f"{psi_of(self.unrounded):,.0f}"
        if self.figure is None or not (display.shows_psi() or display.is_customary()):
            return ""
        return f"{self._sign}{display.in_psi(self.figure):,.0f}"

    @property
    def psi_beside(self) -> str:
        """For a column next to that of `text`, where that is in MPa."""
        return "" if display.is_customary() else self.in_psi

    @property
    def _sign(self) -> str:
        return _SIGNS.get(self.range, "")


def in_both_units(mpa: Decimal) -> Message:
    """For a rule that works in psi. A user of US customary units has no need of MPa."""
    both = msg("{psi:,.0f} psi ({mpa} MPa)", psi=psi_of(mpa), mpa=tenths(mpa))
    return by_units(both, f"{psi_of(mpa):,.0f} {PSI.symbol}")


def narrow_miss(value: Decimal, required: Decimal) -> Message:
    """For a strength that falls short, and that reads as enough once it is rounded."""
    return msg(
        "Unrounded, {value:,.2f} psi is under the {required:,.2f} psi required.",
        value=math.floor(round(100 * psi_of(value), 6)) / 100,
        required=psi_of(required),
    )


def psi_of(mpa: Decimal) -> float:
    return float(mpa) / PSI.factor
