"""JGJ/T 23-2011: rebound and carbonation depth."""

from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.cores.core_rule import CoreCount, CoreRule, CorrectionKind
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.conversion_table import TableCurve
from concrete_desktop.inspection.curves.curve import Curve
from concrete_desktop.inspection.curves.fitted_table import FittedTable
from concrete_desktop.inspection.curves.formulas import ReboundFormula
from concrete_desktop.inspection.curves.limits import ErrorLimits
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.curves.published import PublishedCurve, PublishedFormula, decimals
from concrete_desktop.inspection.measurement.anvil import Anvil
from concrete_desktop.inspection.measurement.carbonation import CarbonationRule
from concrete_desktop.inspection.measurement.hammer import TabledHammer
from concrete_desktop.inspection.measurement.reading_sets import trimmed
from concrete_desktop.inspection.standards.cecs02 import FOR_STRONGER
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.strength import Span
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import NO, YES
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.inspection.verdicts.member_rule import FractileRule
from concrete_desktop.inspection.verdicts.pooled_batch import PooledBatch, five_zones_check
from concrete_desktop.messages import N_, msg
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_NAME = "jgj23-2011"
_VALID = (Decimal("10.0"), Decimal("60.0"))
_AGES = (Decimal(14), Decimal(1000))
_RANGES = decimals(low=_VALID[0], high=_VALID[1], youngest=_AGES[0], oldest=_AGES[1])


@dataclass(frozen=True, kw_only=True)
class _AppendixA(PublishedCurve):
    """The user's own copy of the table or, until it is imported, a fit to it."""

    takes_table = True

    def curve(self, settings: Settings) -> Curve:
        table = settings.survey.conversion_table
        return TableCurve(table, _VALID) if table else FittedTable(_VALID)

    def ages(self, settings: Settings) -> Span:
        return _AGES


_PUMPED = PublishedFormula(
    label=msg("Pumped concrete"),
    aliases="泵送 泵送混凝土",
    form=ReboundFormula,
    values=decimals(a="0.034488", b="1.94", c="-0.0173") | _RANGES,
    horizontal_only=True,
    pumped=YES,
    has_age_factors=True,
)
_NOT_PUMPED = _AppendixA(
    label=msg("Not pumped"),
    aliases="non-pumped 非泵送 非泵送混凝土",
    pumped=NO,
    has_age_factors=True,
)
_BEIJING = PublishedFormula(
    label=msg("Beijing, pumped (DB11/T 1446-2017)"),
    aliases="北京 北京地区",
    form=ReboundFormula,
    values=_RANGES | decimals(a="0.210595", b="1.4863", c="-0.0062", oldest=365),
    horizontal_only=True,
    pumped=YES,
)
_UNEVEN_CARBONATION = Check(
    f"{_NAME}/carbonation",
    N_("Uneven carbonation"),
    N_("Where a member's depths span more than 2.0 mm, each zone is converted with its own depth."),
)

STANDARD = Standard(
    name=_NAME,
    title="JGJ/T 23-2011",
    full_title=msg(
        "Technical specification for inspecting of concrete compressive strength by rebound method"
    ),
    practice=Practice.CHINESE,
    hammer=TabledHammer(trimmed(16, 3), Anvil(80, 2)),
    conversion=Conversion(
        basis=STANDARD_CUBE,
        readings=("rebound", "carbonation"),
        curves={"pumped": _PUMPED, "not-pumped": _NOT_PUMPED, "beijing": _BEIJING},
        is_by_member=True,
        own=OwnCurves(ReboundFormula, _VALID, _AGES, ErrorLimits()),
        carbonation=CarbonationRule(_UNEVEN_CARBONATION, least_percent=30),
        for_stronger=FOR_STRONGER,
    ),
    # A bit of 100 mm cuts a core of a few millimetres less.
    core_rule=CoreRule(count=CoreCount(6, 9, small_under=95), correction=CorrectionKind.INCREMENT),
    member_rule=FractileRule(),
    batch_rule=PooledBatch(five_zones_check(_NAME), ("4.50", "5.50", "5.50")),
)
