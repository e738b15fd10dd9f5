"""ASTM C805: the rebound number alone."""

from decimal import Decimal

from concrete_desktop.inspection.cores.core_rule import CoreCount
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.formulas import ReboundFormula
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.measurement.hammer import MakersHammer
from concrete_desktop.inspection.measurement.reading_sets import ASTM_MEAN
from concrete_desktop.inspection.standards import aci_cores
from concrete_desktop.inspection.standards.astm_c42 import UsCoreRule
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.verdicts.member_rule import NoMemberRule
from concrete_desktop.messages import msg
from concrete_desktop.quantities.specimen import LONG_CORE

STANDARD = Standard(
    name="astm-c805",
    title="ASTM C805",
    full_title=msg("Standard Test Method for Rebound Number of Hardened Concrete"),
    practice=Practice.AMERICAN,
    hammer=MakersHammer(ASTM_MEAN),
    conversion=Conversion(
        basis=LONG_CORE,
        readings=("rebound",),
        own=OwnCurves(ReboundFormula, (Decimal("10.0"), Decimal("70.0"))),
    ),
    core_rule=UsCoreRule(count=CoreCount(4)),
    member_rule=NoMemberRule(aci_cores.STANDARD.title),
)
