"""The table of strength by rebound number and carbonation depth, which the user imports."""

from bisect import bisect_left
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.curves.curve import Curve, Readings
from concrete_desktop.inspection.shown import LENGTH, STRENGTH
from concrete_desktop.inspection.strength import Range, Span, Strength
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.specimen import STANDARD_CUBE, Specimen

DEPTHS = [step / 2 for step in range(13)]
BELOW = "<"
ABOVE = ">"
_STEEPEST = 8  # MPa for one unit of R; the printed table's steepest is about 3


@dataclass(frozen=True)
class TableCurve(Curve):
    rows: list[list[str]]  # R, then a strength, `BELOW` or `ABOVE` for each depth
    valid: Span
    basis: Specimen = STANDARD_CUBE

    @property
    def needs(self) -> tuple[str, ...]:
        return ("rebound", "carbonation")

    @cached_property
    def _rebounds(self) -> list[Decimal]:
        return [Decimal(row[0]) for row in self.rows]

    @property
    def description(self) -> Message:
        return msg(
            "The [[imported//standard's]] table of R ({first} to {last}) by d, linear in "
            "R, valid from {span}",
            first=self.rows[0][0],
            last=self.rows[-1][0],
            span=STRENGTH.worked(*self.valid),
        )

    def strength(self, readings: Readings) -> Strength:
        rebound = readings["rebound"]
        depth = readings["carbonation"]
        rebounds = self._rebounds
        upper = min(bisect_left(rebounds, rebound), len(rebounds) - 1)
        lower = upper if rebounds[upper] <= rebound else max(upper - 1, 0)
        cells = [self.rows[row][1 + int(2 * depth)] for row in (lower, upper)]
        if BELOW in cells:
            return Strength.beyond(Range.BELOW, self.valid[0])
        if ABOVE in cells:
            return Strength.beyond(Range.ABOVE, self.valid[1])
        value, greater = map(Decimal, cells)
        if not rebounds[0] <= rebound <= rebounds[-1]:
            return Strength.beyond(Range.BELOW if rebound < rebounds[0] else Range.ABOVE, value)
        if lower != upper:
            share = (rebound - rebounds[lower]) / (rebounds[upper] - rebounds[lower])
            value = tenths(value + (greater - value) * share)
        working = msg(
            "From the table at R {r} and d {d}: f = {f}",
            r=rebound,
            d=LENGTH.worked(depth),
            f=STRENGTH.worked(value),
        )
        return Strength.within(self.valid, value, working)


def table_fault(rows: list[list[str]]) -> tuple[int, int, Message] | None:
    """The row and column of the first cell that is out of line with its neighbours, and why."""
    for place, (before, row) in enumerate(pairwise(rows), 1):
        step = Decimal(row[0]) - Decimal(before[0])
        if step <= 0:
            return place, 0, msg("R must rise from row to row")
        for column in range(1, len(DEPTHS) + 1):
            earlier = _rank(before[column])
            later = _rank(row[column])
            leap = earlier.is_finite() and later.is_finite() and later - earlier > _STEEPEST * step
            if later < earlier or leap:
                cause = msg("the strength must rise steadily from the row above; check both")
                return place, column, cause
    for place, row in enumerate(rows):
        for column in range(2, len(DEPTHS) + 1):
            if _rank(row[column]) > _rank(row[column - 1]):
                return place, column, msg("the strength must not rise with the depth")
    return None


def _rank(cell: str) -> Decimal:
    return Decimal({BELOW: "-inf", ABOVE: "inf"}.get(cell, cell))
