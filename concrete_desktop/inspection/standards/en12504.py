"""EN 12504-2:2021: the rebound number alone."""

from decimal import Decimal

from concrete_desktop.inspection.cores.core_rule import CoreCount, CoreRule
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.formulas import ReboundFormula
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.measurement.hammer import MakersHammer
from concrete_desktop.inspection.measurement.reading_sets import EN_MEDIAN
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.verdicts.member_rule import NoMemberRule
from concrete_desktop.messages import msg
from concrete_desktop.quantities.specimen import LONG_CORE

HAMMER = MakersHammer(EN_MEDIAN)
SHORT_CORE_FACTOR = Decimal("0.82")  # from a 1:1 core to a 2:1 core

STANDARD = Standard(
    name="en12504",
    title="EN 12504-2:2021",
    full_title=msg(
        "Testing concrete in structures. Part 2: Non-destructive testing. Determination of "
        "rebound number"
    ),
    practice=Practice.EUROPEAN,
    hammer=HAMMER,
    conversion=Conversion(
        basis=LONG_CORE,
        readings=("rebound",),
        own=OwnCurves(ReboundFormula, (Decimal("10.0"), Decimal("70.0"))),
    ),
    core_rule=CoreRule(count=CoreCount(4), other_shape_factor=SHORT_CORE_FACTOR),
    member_rule=NoMemberRule("EN 13791:2019"),
)
