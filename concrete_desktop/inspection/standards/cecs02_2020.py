"""T/CECS 02-2020: rebound and ultrasonic velocity combined."""

from concrete_desktop.inspection.cores.core_rule import (
    CoreCount,
    CoreRule,
    CorrectionKind,
    increment_check,
)
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.formulas import CombinedFormula
from concrete_desktop.inspection.curves.limits import combined_limits
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.measurement.pulse import Pulse, corner_check, least_leg
from concrete_desktop.inspection.measurement.reading_sets import trimmed
from concrete_desktop.inspection.measurement.surface import ReferencedSurface
from concrete_desktop.inspection.standards import cecs02
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.verdicts.member_rule import FractileRule
from concrete_desktop.messages import N_, msg
from concrete_desktop.models.predictors.power_curve import NATIONAL_CURVE
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_NAME = "cecs02-2020"
_LEAST_CORES = 4

_CORNER = corner_check(
    _NAME,
    N_(
        "The path is √(l1² + l2²), and v takes a further factor of {factor}. "
        "Each transducer is at least {least_leg} mm from the edge, and one distance is at most "
        "{ratio} times the other."
    ),
    least_leg(300),
    coefficient("ratio", N_("Greatest ratio of the distances"), 1.5, 1, 5),
)
_SURFACE = Check(
    f"{_NAME}/surface",
    N_("Surface path"),
    N_(
        "A zone's velocity is the slope of spacing against time, times the ratio of direct "
        "to surface velocity on a member measured both ways, with a further factor of {factor}."
    ),
    (coefficient("factor", N_("Factor on v"), 1, 0.8, 1.2),),
)

STANDARD = Standard(
    name=_NAME,
    title="T/CECS 02-2020",
    full_title=msg(
        "Technical specification for inspecting compressive strength of concrete by "
        "ultrasonic-rebound combined method"
    ),
    practice=Practice.CHINESE,
    hammer=cecs02.hammer(_NAME, trimmed(10, 1)),
    pulse=Pulse(_CORNER, ReferencedSurface(_SURFACE), top_bottom_factor=None),
    conversion=Conversion(
        basis=STANDARD_CUBE,
        readings=IN_PLACE_INPUTS,
        curves={
            "national": cecs02.national_curve(
                f"{_NAME}/national", msg("National curve"), NATIONAL_CURVE
            ),
            "gasparik": cecs02.GASPARIK,
        },
        default="national",
        own=OwnCurves(CombinedFormula, cecs02.VALID, cecs02.AGES, combined_limits(_NAME)),
        for_stronger=cecs02.FOR_STRONGER,
    ),
    core_rule=CoreRule(
        count=CoreCount(_LEAST_CORES),
        correction=CorrectionKind.INCREMENT,
        check=increment_check(_NAME, _LEAST_CORES),
    ),
    member_rule=FractileRule(),
    batch_rule=cecs02.batch_rule(_NAME),
)
