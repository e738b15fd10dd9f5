"""A fit to Appendix A of JGJ/T 23-2011, which serves until the user imports the printed table.

`tests/benchmarks/derive_table_fit.py` derives the cubics, from a table that was reconciled from
the copies in PengleiYu/projectZX, Recruitqiang/jjgys-parent and yangreest/LED_ReboundCorrosion.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.curves.curve import Curve, Readings
from concrete_desktop.inspection.shown import LENGTH, STRENGTH, si_formula
from concrete_desktop.inspection.strength import Range, Span, Strength
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.specimen import STANDARD_CUBE, Specimen

_FIRST_ROW = Decimal(20)
_LAST_ROW = Decimal(60)
_CENTRE = 40
_ERROR = Decimal("0.5")  # MPa, on a member's estimate
# By depth in mm: the coefficients of 1, x, x² and x³, with x = R − 40.
_CUBICS = {
    "0.0": "41.568 2.0895 0.026490 0.00000774",
    "0.5": "40.052 1.9813 0.025082 0.00004546",
    "1.0": "38.399 1.8818 0.025452 0.00015425",
    "1.5": "36.338 1.7571 0.025279 0.00023720",
    "2.0": "34.469 1.6326 0.022834 0.00026088",
    "2.5": "33.225 1.5706 0.021815 0.00024837",
    "3.0": "31.953 1.5060 0.021122 0.00024961",
    "3.5": "30.996 1.4893 0.020498 0.00015264",
    "4.0": "30.118 1.4613 0.020008 0.00008165",
    "4.5": "28.663 1.3480 0.018349 0.00017191",
    "5.0": "27.364 1.2874 0.018269 0.00012025",
    "5.5": "26.068 1.2341 0.018024 0.00006046",
    "6.0": "24.974 1.2295 0.018619 -0.00007993",
}
_BY_DEPTH = {Decimal(depth): tuple(map(Decimal, cubic.split())) for depth, cubic in _CUBICS.items()}


@dataclass(frozen=True)
class FittedTable(Curve):
    valid: Span
    basis: Specimen = STANDARD_CUBE

    @property
    def needs(self) -> tuple[str, ...]:
        return ("rebound", "carbonation")

    @property
    def error(self) -> Decimal:
        return _ERROR

    @property
    def description(self) -> Message:
        return msg(
            "An approximation of Appendix A of JGJ/T 23, within {error}, valid from {span}",
            error=STRENGTH.worked(_ERROR),
            span=STRENGTH.worked(*self.valid),
        )

    def formulas(self, zones: Sequence[Readings]) -> list[Message]:
        depths = sorted({zone["carbonation"] for zone in zones})
        template = N_("At d = {depth}, f = {cubic}, with x = R − 40.")
        return [
            msg(template, depth=LENGTH.worked(depth), cubic=si_formula(_written(depth)))
            for depth in depths
        ]

    def strength(self, readings: Readings) -> Strength:
        rebound = readings["rebound"]
        depth = readings["carbonation"]
        x = min(max(rebound, _FIRST_ROW), _LAST_ROW) - _CENTRE
        k0, k1, k2, k3 = _BY_DEPTH[depth]
        value = tenths(k0 + x * (k1 + x * (k2 + x * k3)))
        # Past the table's ends, a zone is known only to lie beyond its first or last row.
        if rebound < _FIRST_ROW:
            return Strength.beyond(Range.BELOW, max(value, self.valid[0]))
        if rebound > _LAST_ROW:
            return Strength.beyond(Range.ABOVE, min(value, self.valid[1]))
        template = N_("From the fit to the table at R {r} and d {d}: f = {f}")
        working = msg(template, r=rebound, d=LENGTH.worked(depth), f=STRENGTH.worked(value))
        return Strength.within(self.valid, value, working)


def _written(depth: Decimal) -> str:
    terms = zip(_BY_DEPTH[depth], ("", " x", " x²", " x³"), strict=True)
    return " + ".join(f"{k:f}{power}" for k, power in terms).replace("+ -", "− ")
