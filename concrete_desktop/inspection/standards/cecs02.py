"""What the editions of CECS 02, the combined rebound and ultrasonic method, share."""

from collections.abc import Sequence
from decimal import Decimal

from concrete_desktop.inspection.curves.formulas import CombinedFormula
from concrete_desktop.inspection.curves.published import PublishedFormula, curve_check, decimals
from concrete_desktop.inspection.measurement import corrections
from concrete_desktop.inspection.measurement.anvil import Anvil
from concrete_desktop.inspection.measurement.hammer import TabledHammer
from concrete_desktop.inspection.measurement.reading_sets import ReadingRule
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.verdicts.pooled_batch import PooledBatch, five_zones_check
from concrete_desktop.messages import N_, Message, msg

VALID = (Decimal("10.0"), Decimal("70.0"))
AGES = (Decimal(7), Decimal(2000))
FOR_STRONGER = msg(
    "Test it with a high-strength hammer under JGJ/T 294-2013, or by cores under JGJ/T 384-2016."
)
_RANGES = decimals(low=VALID[0], high=VALID[1], youngest=AGES[0], oldest=AGES[1])

GASPARIK = PublishedFormula(
    label=msg("Gasparik's curve"),
    form=CombinedFormula,
    values=decimals(a="0.0286", b="1.85", c="1.246") | _RANGES,
    reservation=msg("Gasparik's curve is not a curve of the standard.[[ Choose one that is.]]"),
)


def national_curve(
    key: str, label: Message, coefficients: Sequence[object], aliases: str = ""
) -> PublishedFormula:
    a, b, c = coefficients
    check = curve_check(key, label, CombinedFormula, decimals(a=a, b=b, c=c) | _RANGES)
    return PublishedFormula(label=label, aliases=aliases, form=CombinedFormula, check=check)


def hammer(edition: str, readings: ReadingRule) -> TabledHammer:
    check = Check(
        f"{edition}/corrections",
        N_("Corrections for direction and face"),
        N_(
            "The direction corrections are those of JGJ/T 23-2011, linear between R 20, 30, "
            "40 and 50. "
            "A top face adds ({top} − R)/10, and a bottom face takes off ({bottom} − R)/10."
        ),
        corrections.COEFFICIENTS,
    )
    return TabledHammer(readings, Anvil(80, 2), check)


def batch_rule(edition: str) -> PooledBatch:
    return PooledBatch(five_zones_check(edition), ("4.50", "5.50", "6.50"))
