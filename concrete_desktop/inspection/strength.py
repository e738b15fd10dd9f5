"""A strength, or the side of a curve's range on which it lies."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum, auto

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities import display
from concrete_desktop.quantities.units import PSI

Span = tuple[Decimal, Decimal]


class Range(Enum):
    WITHIN = auto()
    BELOW = auto()
    ABOVE = auto()
    UNKNOWN = auto()  # outside, on a side that cannot be told


@dataclass(frozen=True)
class Strength:
    value: Decimal | None  # MPa; None unless within the range
    range: Range
    text: Message
    limit: Decimal | None = None  # that it is known to lie beyond
    working: Message | None = field(default=None, compare=False)
    exceeds: Decimal | None = None  # the top of a fitted curve's range, which is not printed
    unrounded: Decimal | None = None  # under a rule that works in psi, where 0.1 MPa is too coarse

    @classmethod
    def of(cls, value: Decimal, working: Message | None = None) -> "Strength":
        return cls(value, Range.WITHIN, msg("{value}", value=value), working=working)

    @classmethod
    def of_unrounded(cls, value: Decimal) -> "Strength":
        return replace(cls.of(tenths(value)), unrounded=value)

    @classmethod
    def beyond(cls, side: Range, limit: Decimal) -> "Strength":
        text = msg(N_("< {limit}") if side is Range.BELOW else N_("> {limit}"), limit=limit)
        return cls(None, side, text, limit)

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
    def with_unit(self) -> Message:
        if self.unrounded is not None:
            return in_both_units(self.unrounded)
        return self.text if self.figure is None else msg("{figure} MPa", figure=self.text)

    @property
    def in_psi(self) -> str:
        if self.unrounded is not None:
            return f"{_psi(self.unrounded):,.0f}"
        if self.figure is None or not display.shows_psi():
            return ""
        sign = {Range.BELOW: "< ", Range.ABOVE: "> "}.get(self.range, "")
        return f"{sign}{display.in_psi(self.figure):,.0f}"


def in_both_units(mpa: Decimal) -> Message:
    return msg("{psi:,.0f} psi ({mpa} MPa)", psi=_psi(mpa), mpa=tenths(mpa))


def _psi(mpa: Decimal) -> float:
    return float(mpa) / PSI.factor
