"""EN 13791:2019: a test region's characteristic strength, from cores and indirect tests."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import (
    decimal_table,
    deviation,
    hundredths,
    mean,
    row_at_or_under,
    tenths,
)
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.core_rule import CoreCount, CoreRule
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.core_line import CoreLine, t_95
from concrete_desktop.inspection.curves.published import CORES_ALONE, LineThroughCores
from concrete_desktop.inspection.measurement.pulse import Pulse, corner_check
from concrete_desktop.inspection.measurement.surface import SurfaceRule
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import STRENGTH, si_working
from concrete_desktop.inspection.standards import en12504
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.strength import Range, Strength, narrow_miss
from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.inspection.verdicts.estimate import (
    TOO_SCATTERED,
    Estimate,
    lowest_zone,
    strengths_of,
)
from concrete_desktop.inspection.verdicts.region import (
    ACCEPTANCE,
    EXISTING,
    RegionRule,
    RuleOfCores,
    purpose_setting,
    usable_cores,
)
from concrete_desktop.inspection.verdicts.verdict import Judgement, judge_figure
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import LONG_CORE

_NAME = "en13791"
_CORES = CoreCount(8, 12, small_under=75)
_K_BY_CORES = decimal_table({8: "2.00", 10: "1.92", 12: "1.87", 16: "1.81", 20: "1.76", 30: "1.73"})
_MARGIN_BY_LOWEST = decimal_table({0: "1", 12: "2", 16: "3", 20: "4"})
_LEAST_VARIATION = Decimal("0.08")
_ALLOWANCE = Decimal("0.85")
_NARROW = Decimal("0.05")  # MPa

_PURPOSE = purpose_setting(
    {
        EXISTING: msg("An existing structure (no allowance)"),
        ACCEPTANCE: msg("Doubt about supplied concrete (0.85 fck)"),
    }
)
_INDIRECT = Check(
    f"{_NAME}/indirect",
    N_("Cores with indirect tests"),
    N_(
        "The cores are regressed on the reading. s² = sc² + se², where sc is the residual "
        "deviation and at least {least_scatter} MPa, and se is the deviation of the q estimates. "
        "k = t(0.95, N − 1) √(1 + 1/N), where N − 1 = s⁴ / (sc⁴/(n − 2) + se⁴/(q − 1))."
    ),
    (coefficient("least_scatter", N_("Least residual deviation (MPa)"), "2.0", 0.5, 10),),
)


def characteristic_strength(
    values: Sequence[Decimal], s: Decimal, k: Decimal, lowest: Decimal
) -> Estimate:
    """f_ck,is = min(m − k max(s, 0.08 m), lowest + M), in MPa."""
    m = hundredths(mean(values))
    taken = max(s, hundredths(_LEAST_VARIATION * m))
    margin = row_at_or_under(_MARGIN_BY_LOWEST, lowest)
    value = tenths(min(m - k * taken, lowest + margin))
    rule = msg(
        "min(m − k max(s, 0.08 m), lowest + M) = min({m} − {k} × {s}, {lowest} + {margin})",
        m=m,
        k=k,
        s=taken,
        lowest=lowest,
        margin=margin,
    )
    return Estimate(
        Strength.of(value) if value > 0 else TOO_SCATTERED, si_working(rule, value), m, s
    )


def from_cores(cores: Sequence[Decimal]) -> Estimate:
    if len(cores) < _CORES.least:
        rule = msg(
            "it takes {least} valid cores, and there are {n}", least=_CORES.least, n=len(cores)
        )
        return Estimate(Strength.unknown(msg("too few cores")), rule)
    k = row_at_or_under(_K_BY_CORES, len(cores))
    return characteristic_strength(cores, hundredths(deviation(cores)), k, min(cores))


def from_line(line: CoreLine, locations: Sequence[Strength], cores: Sequence[Decimal]) -> Estimate:
    if any(location.range is Range.BELOW for location in locations):
        return lowest_zone(locations, msg("the lowest location"))
    if len(locations) < 2:
        rule = msg("one location has only its own lower bound")
        return Estimate(Strength.unknown(msg("too few locations")), rule)
    values = [location.value or line.valid[1] for location in locations]
    s_c = line.scatter
    s_e = hundredths(deviation(values))
    variance = s_c**2 + s_e**2
    freedom = tenths(variance**2 / (s_c**4 / (len(line.xs) - 2) + s_e**4 / (len(values) - 1)))
    s = hundredths(variance.sqrt())
    k = hundredths(t_95(freedom) * (1 + 1 / (freedom + 1)).sqrt())
    working = [
        msg("s = √(sc² + se²) = √({s_c}² + {s_e}²) = {s}", s_c=s_c, s_e=s_e, s=STRENGTH.worked(s)),
        msg("neff = {n}, so k = {k}", n=freedom, k=k),
    ]
    if any(location.value is None for location in locations):
        template = N_("A location above the line's range is taken at its top, {top}.")
        working.append(msg(template, top=mpa(line.valid[1])))
    return replace(characteristic_strength(values, s, k, min(*values, *cores)), working=working)


class _CharacteristicRule(RuleOfCores):
    settings = (_PURPOSE,)
    rounding = msg(
        "{rule} Where there are cores alone, each is taken to 0.01 MPa.", rule=RuleOfCores.rounding
    )

    def title(self, settings: Settings) -> Message:
        return msg("Characteristic in-place strength")

    def purpose(self, settings: Settings) -> Message:
        if settings.choice(_PURPOSE) == EXISTING:
            return msg("The purpose is to assess an existing structure, so fck itself is required.")
        return msg(
            "The purpose is to settle doubt about supplied concrete, so 0.85 fck is required."
        )

    def least_cores(self, settings: Settings) -> CoreCount:
        return _CORES

    def statement(self, settings: Settings) -> Message:
        return msg(
            "The characteristic strength is min(m − k max(s, 0.08 m), lowest + M), where M is 4, "
            "3, 2 or 1 MPa for a lowest value from 20, 16, 12 or under 12 MPa."
        )

    def estimate(self, zones: list[ZoneResult], calibration: CoreCalibration) -> Estimate:
        if isinstance(calibration.curve, CoreLine):
            cores = [zone.readings["core"] for zone in zones if "core" in zone.readings]
            return from_line(calibration.curve, strengths_of(zones), cores)
        # Rounding each short core to 0.1 MPa first could lift the result by as much.
        factored = [hundredths(core.factored) for core in usable_cores(zones) if core.factored]
        return from_cores(factored)

    def judge(
        self,
        estimate: Estimate,
        zones: list[ZoneResult],
        grade: Decimal,
        calibration: CoreCalibration,
    ) -> Judgement:
        judgement = self._by_purpose(estimate, grade, calibration.settings)
        if grade != tenths(grade):  # as one in psi is
            stated = msg("The grade is {grade:.2f}.", grade=STRENGTH.worked(grade))
            judgement.working.insert(0, stated)
        return judgement

    def _by_purpose(self, estimate: Estimate, grade: Decimal, settings: Settings) -> Judgement:
        allowed = _ALLOWANCE * grade
        if settings.choice(_PURPOSE) == ACCEPTANCE:
            working = msg(
                "Required: 0.85 × {grade} = {least:.2f}.",
                grade=grade if grade == tenths(grade) else hundredths(grade),
                least=STRENGTH.worked(allowed),
            )
            judgement = _against(estimate, allowed, grade)
            judgement.working.insert(0, working)
            return judgement
        judgement = _against(estimate, grade, grade)
        value = estimate.strength.value
        if value is not None and allowed <= value < grade:
            template = N_(
                "It is under the grade, but reaches 0.85 of it ({least:.2f}). That is enough only "
                "where the purpose is to settle doubt about supplied concrete."
            )
            judgement.working.append(msg(template, least=mpa(allowed)))
        return judgement


def _against(estimate: Estimate, required: Decimal, grade: Decimal) -> Judgement:
    """Beside a grade in psi, a result that is shown to 10 psi may seem to reach what it misses."""
    judgement = judge_figure(estimate.strength, required)
    value = estimate.strength.value
    if grade != tenths(grade) and value is not None and value < required <= value + _NARROW:
        judgement.working.append(narrow_miss(value, required))
    return judgement


_RULE = _CharacteristicRule()

STANDARD = Standard(
    name=_NAME,
    title="EN 13791:2019",
    full_title=msg(
        "Assessment of in-situ compressive strength in structures and precast concrete components"
    ),
    practice=Practice.EUROPEAN,
    hammer=en12504.HAMMER,
    pulse=Pulse(corner_check(_NAME), SurfaceRule(), top_bottom_factor=Decimal(1), needs_face=False),
    conversion=Conversion(
        basis=LONG_CORE,
        curves={
            "rebound": LineThroughCores(
                label=msg("Cores against rebound number"), readings=("rebound",)
            ),
            "velocity": LineThroughCores(
                label=msg("Cores against pulse velocity"), readings=("velocity",)
            ),
            "cores": CORES_ALONE,
        },
        default="rebound",
    ),
    core_rule=CoreRule(
        count=_CORES,
        diameters=(50, 155),
        other_shape_factor=en12504.SHORT_CORE_FACTOR,
        check=_INDIRECT,
    ),
    member_rule=_RULE,
    batch_rule=RegionRule(_RULE),
)
