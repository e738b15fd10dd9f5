"""JGJ/T 294-2013: high-strength concrete, by a heavy hammer alone or with ultrasonic velocity."""

from dataclasses import replace
from decimal import Decimal

from concrete_desktop.inspection.cores.core_rule import (
    CoreCount,
    CoreRule,
    CorrectionKind,
    increment_check,
)
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.curve import Readings
from concrete_desktop.inspection.curves.formulas import CombinedFormula, Formula, ReboundFormula
from concrete_desktop.inspection.curves.limits import combined_limits
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.curves.published import PublishedFormula, curve_check, decimals
from concrete_desktop.inspection.measurement.anvil import Anvil
from concrete_desktop.inspection.measurement.hammer import TabledHammer
from concrete_desktop.inspection.measurement.pulse import Pulse, corner_check
from concrete_desktop.inspection.measurement.reading_sets import trimmed
from concrete_desktop.inspection.measurement.surface import SurfaceRule
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.verdicts.member_rule import FractileRule
from concrete_desktop.inspection.verdicts.pooled_batch import PooledBatch, five_zones_check
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_NAME = "jgj294-2013"
_VALID = (Decimal("20.0"), Decimal("110.0"))
_AGES = (Decimal(1), Decimal(900))
_LEAST_CORES = 6

_HAMMER = TabledHammer(trimmed(16, 3), Anvil(88, 2), heavy_energy="4.5 J")
_HEAVIER_HAMMER = TabledHammer(trimmed(16, 3), Anvil(83, 1), heavy_energy="5.5 J")


class _QuadraticFormula(Formula):
    """f = a + b R + c R²"""

    statement = N_(
        "f = {a} + {b} R + {c} R², valid from {low} to {high} MPa "
        "and from {youngest} to {oldest} days."
    )
    coefficients = (
        Quantity("a", N_("Coefficient a"), low=-30, high=30),
        Quantity("b", N_("Coefficient b"), low=0, high=3),
        Quantity("c", N_("Coefficient c"), low=0, high=0.05),
    )

    @property
    def needs(self) -> tuple[str, ...]:
        return ("rebound",)

    @property
    def description(self) -> Message:
        return self._described(msg("{k.a} + {k.b} R + {k.c} R²", k=self))

    def strength(self, readings: Readings) -> Strength:
        r = readings["rebound"]
        formula = msg("{k.a} + {k.b} × {r} + {k.c} × {r}²", k=self, r=r)
        return self._strength(formula, float(self.a + self.b * r + self.c * r**2))


def _curve(name: str, label: Message, form: type[Formula], **values: object) -> PublishedFormula:
    ranges = decimals(low=_VALID[0], high=_VALID[1], youngest=_AGES[0], oldest=_AGES[1])
    check = curve_check(f"{_NAME}/{name}", label, form, ranges | decimals(**values))
    return PublishedFormula(label=label, form=form, check=check)


_BY_HAMMER = _curve("4.5j", msg("4.5 J hammer"), _QuadraticFormula, a="-7.83", b="0.75", c="0.0079")
_BY_HEAVIER_HAMMER = _curve(
    "5.5j", msg("5.5 J hammer"), ReboundFormula, a="2.51246", b="0.889", low="60.0", high="80.0"
)
_COMBINED = _curve(
    "combined",
    msg("4.5 J hammer and pulse velocity"),
    CombinedFormula,
    a="0.117081",
    b="0.539038",
    c="1.33947",
)

STANDARD = Standard(
    name=_NAME,
    title="JGJ/T 294-2013",
    full_title=msg("Technical specification for strength testing of high strength concrete"),
    practice=Practice.CHINESE,
    hammer=_HAMMER,
    pulse=Pulse(corner_check(_NAME), SurfaceRule(), top_bottom_factor=None),
    conversion=Conversion(
        basis=STANDARD_CUBE,
        readings=("rebound",),
        curves={
            "4.5j": _BY_HAMMER,
            "5.5j": replace(_BY_HEAVIER_HAMMER, hammer=_HEAVIER_HAMMER),
            "combined": replace(_COMBINED, readings=("velocity",)),
        },
        own=OwnCurves(ReboundFormula, _VALID, _AGES, combined_limits(_NAME)),
        for_stronger=msg("Test it by cores under JGJ/T 384-2016."),
    ),
    core_rule=CoreRule(
        count=CoreCount(_LEAST_CORES),
        correction=CorrectionKind.INCREMENT,
        check=increment_check(_NAME, _LEAST_CORES),
    ),
    member_rule=FractileRule(),
    batch_rule=PooledBatch(five_zones_check(_NAME), ("4.50", "5.50", "6.50")),
)
