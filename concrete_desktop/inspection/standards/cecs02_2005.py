"""CECS 02:2005: rebound and ultrasonic velocity combined."""

from decimal import Decimal

from concrete_desktop.inspection.cores.core_rule import CoreCount, CoreRule, CorrectionKind
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.formulas import CombinedFormula
from concrete_desktop.inspection.curves.limits import combined_limits
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.measurement.pulse import Pulse, corner_check, least_leg
from concrete_desktop.inspection.measurement.reading_sets import trimmed
from concrete_desktop.inspection.measurement.surface import LambdaSurface
from concrete_desktop.inspection.standards import cecs02
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.verdicts.member_rule import FractileRule
from concrete_desktop.messages import N_, msg
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_NAME = "cecs02-2005"

_CORNER = corner_check(
    _NAME,
    N_(
        "The path is √(l1² + l2²), and v takes a further factor of {factor}. "
        "Each transducer is at least {least_leg} mm from the edge."
    ),
    least_leg(200),
)
_SURFACE = Check(
    f"{_NAME}/surface",
    N_("Surface path on a top or bottom face"),
    N_("A surface velocity is multiplied by {top} on a top face and by {bottom} on a bottom face."),
    (
        coefficient("top", N_("Top face"), 1.05, 0.8, 1.2),
        coefficient("bottom", N_("Bottom face"), 0.95, 0.8, 1.2),
    ),
)
_CRUSHED = cecs02.national_curve(
    f"{_NAME}/crushed",
    msg("National curve, crushed stone"),
    ("0.0162", "1.656", "1.410"),
    aliases="crushed-stone 碎石",
)
_GRAVEL = cecs02.national_curve(
    f"{_NAME}/gravel", msg("National curve, gravel"), ("0.0056", "1.439", "1.769"), aliases="卵石"
)

STANDARD = Standard(
    name=_NAME,
    title="CECS 02:2005",
    full_title=msg(
        "Technical specification for detecting strength of concrete by ultrasonic-rebound "
        "combined method"
    ),
    superseded_by="T/CECS 02-2020",
    practice=Practice.CHINESE,
    hammer=cecs02.hammer(_NAME, trimmed(16, 3)),
    pulse=Pulse(_CORNER, LambdaSurface(_SURFACE), top_bottom_factor=Decimal("1.034")),
    conversion=Conversion(
        basis=STANDARD_CUBE,
        readings=IN_PLACE_INPUTS,
        curves={"crushed": _CRUSHED, "gravel": _GRAVEL, "gasparik": cecs02.GASPARIK},
        is_by_member=True,
        own=OwnCurves(
            CombinedFormula, cecs02.VALID, cecs02.AGES, combined_limits(_NAME, inverse=True)
        ),
        for_stronger=cecs02.FOR_STRONGER,
    ),
    core_rule=CoreRule(count=CoreCount(4), correction=CorrectionKind.FACTOR),
    member_rule=FractileRule(),
    batch_rule=cecs02.batch_rule(_NAME),
)
