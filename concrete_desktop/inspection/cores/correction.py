"""The standards' correction of a formula or table by cores from the same concrete."""

import statistics
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from concrete_desktop.inspection.arithmetic import hundredths, mean, tenths
from concrete_desktop.inspection.cores.pairs import Pair
from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.strength import Span, Strength
from concrete_desktop.messages import Message, msg

_ODD_CORE = Decimal("0.25")


@dataclass(frozen=True)
class Correction:
    converted: list[tuple[Pair, Decimal]]  # each core with its zone's strength by the curve
    by_factor: bool  # or else by an increment

    @property
    def pairs(self) -> list[Pair]:
        return [pair for pair, _ in self.converted]

    @cached_property
    def amount(self) -> Decimal:
        return hundredths(mean(self._ratios)) if self.by_factor else self._means[0] - self._means[1]

    @cached_property
    def odd(self) -> list[Pair]:
        """The cores that disagree with the others."""
        median = statistics.median(self._ratios)
        ratios = zip(self.pairs, self._ratios, strict=True)
        return [pair for pair, ratio in ratios if abs(ratio / median - 1) > _ODD_CORE]

    @property
    def working(self) -> Message:
        count = len(self.converted)
        if self.by_factor:
            return msg("Mean of core/f over {n} cores: × {amount}", n=count, amount=self.amount)
        return msg(
            "Mean of {n} cores less the mean of their zones: {m[0]} − {m[1]} = {amount}",
            n=count,
            m=self._means,
            amount=str(STRENGTH.worked(self.amount)).replace("-", "−"),
        )

    def corrected(self, value: Decimal) -> Decimal:
        return tenths(value * self.amount if self.by_factor else value + self.amount)

    def apply(self, strength: Strength, valid: Span) -> Strength:
        before = strength.figure
        if before is None:
            return strength
        after = self.corrected(before)
        sign = "×" if self.by_factor else "−" if self.amount < 0 else "+"
        step = f"{sign} {abs(self.amount)}"
        working = msg(
            "Corrected by the cores: {f} {step} = {to}",
            f=before,
            step=step,
            to=STRENGTH.worked(after),
        )
        return strength.moved_to(after, valid, working)

    def without(self, index: int) -> "Correction":
        return Correction(self.converted[:index] + self.converted[index + 1 :], self.by_factor)

    @cached_property
    def _ratios(self) -> list[Decimal]:
        return [pair.strength / value for pair, value in self.converted]

    @cached_property
    def _means(self) -> tuple[Decimal, Decimal]:
        cores = [pair.strength for pair in self.pairs]
        zones = [value for _, value in self.converted]
        return tenths(mean(cores)), tenths(mean(zones))
