"""US cores: ACI 318 for doubt about new concrete; ACI 214.4R and ACI 562 for an existing one."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import (
    decimal_table,
    deviation,
    hundredths,
    interpolated,
    mean,
    rounded,
    row_at_or_under,
    tenths,
)
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.core_rule import CoreCount
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.published import CORES_ALONE
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.standards.astm_c42 import UsCoreRule, checked_slenderness
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.strength import Strength, in_both_units, narrow_miss, psi_of
from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.verdicts.estimate import TOO_SCATTERED, Estimate, strengths_of
from concrete_desktop.inspection.verdicts.region import (
    ACCEPTANCE,
    EXISTING,
    RegionRule,
    RuleOfCores,
    purpose_setting,
)
from concrete_desktop.inspection.verdicts.verdict import Judgement, Verdict
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.quantities.specimen import LONG_CORE, Specimen

_NAME = "aci-cores"
_SET = 3  # cores that ACI 318 judges together
_OF_MEAN = Decimal("0.85")
_OF_EACH = Decimal("0.75")
_LEAST_FOR_SCATTER = 2
_SLACK = Decimal("1e-6")  # MPa, lost between psi and MPa
_KC = decimal_table({2: "2.4", 3: "1.47", 4: "1.28", 5: "1.20", 6: "1.15", 8: "1.10", 10: "1.08"})

_PURPOSE = purpose_setting(
    {
        ACCEPTANCE: msg("Doubt about new concrete (ACI 318)"),
        EXISTING: msg("An existing structure (ACI 214.4R, ACI 562)"),
    }
)
_MOISTURE = Setting(
    "core_moisture",
    msg("Cores tested:"),
    options={
        "": msg("Choose…"),
        "as-received": msg("As received"),
        "soaked": msg("Soaked"),
        "dried": msg("Air-dried"),
    },
)
_FACTORS = Check(
    f"{_NAME}/factors",
    N_("Core factors of ACI 214.4R"),
    N_(
        "A core is multiplied by F_ld, F_dia, F_mc and {damage}. F_ld = 1 − (b − 0.00043 "
        "f)(2 − l/d)², "
        "with f in MPa and b {b_as_received} as received, {b_soaked} soaked and {b_dried} "
        "dried. F_dia "
        "is {at_50}, 1.00 and {at_150} at 50, 100 and 150 mm. F_mc is 1.00 as received, {soaked} "
        "soaked and {dried} dried."
    ),
    (
        coefficient("damage", N_("Factor for drilling damage"), "1.06", 1, 1.2),
        coefficient("b_as_received", N_("b, as received"), "0.130", 0.05, 0.3),
        coefficient("b_soaked", N_("b, soaked"), "0.117", 0.05, 0.3),
        coefficient("b_dried", N_("b, dried"), "0.144", 0.05, 0.3),
        coefficient("at_50", N_("Factor at 50 mm"), "1.06", 0.8, 1.2),
        coefficient("at_150", N_("Factor at 150 mm"), "0.98", 0.8, 1.2),
        coefficient("soaked", N_("Factor for soaked cores"), "1.09", 0.8, 1.2),
        coefficient("dried", N_("Factor for dried cores"), "0.96", 0.8, 1.2),
    ),
)
_EQUIVALENT = Check(
    f"{_NAME}/equivalent",
    N_("Equivalent specified strength of ACI 562"),
    N_(
        "0.9 m (1 − 1.28 √((kc V)²/n + 0.0015)), where V = s/m, and kc is {kc_2}, {kc_3}, {kc_4}, "
        "{kc_5}, {kc_6}, {kc_8} and {kc_10} from n = 2, 3, 4, 5, 6, 8 and 10."
    ),
    tuple(coefficient(f"kc_{n}", msg("kc, n = {n}", n=n), kc, 1, 5) for n, kc in _KC.items()),
)


def in_place_factors(
    strength: Decimal,
    ratio: Decimal,
    diameter: Decimal,
    moisture: str,
    values: Mapping[str, Decimal],
) -> list[Decimal]:
    """F_ld, F_dia, F_mc and F_d, for a core of `strength` in MPa and `diameter` in mm."""
    b = values[f"b_{moisture.replace('-', '_')}"]
    for_length = 1 - (b - Decimal("0.00043") * strength) * (2 - min(ratio, Decimal(2))) ** 2
    by_diameter = {
        Decimal(50): values["at_50"],
        Decimal(100): Decimal(1),
        Decimal(150): values["at_150"],
    }
    for_diameter = interpolated(by_diameter, diameter)
    for_moisture = values.get(moisture, Decimal("1.00"))
    return [rounded(for_length, 3), rounded(for_diameter, 3), for_moisture, values["damage"]]


def equivalent_strength(m: Decimal, variation: Decimal, count: int, kc: Decimal) -> Decimal:
    spread = ((kc * variation) ** 2 / count + Decimal("0.0015")).sqrt()
    return Decimal("0.9") * m * (1 - Decimal("1.28") * spread)


def _is_existing(settings: Settings) -> bool:
    return settings.choice(_PURPOSE) == EXISTING


@dataclass(frozen=True, kw_only=True)
class _AciCoreRule(UsCoreRule):
    def settings(self, basis: Specimen) -> list[Setting]:
        return [_MOISTURE]

    def optional_settings(self, settings: Settings) -> list[Setting]:
        return []

    def required_settings(self, settings: Settings) -> list[Setting]:
        return [_MOISTURE] if _is_existing(settings) else []

    def statement(self, settings: Settings) -> Message:
        if not _is_existing(settings):
            return super().statement(settings)
        return msg(
            "Following ACI 214.4R, a core is multiplied by factors for its length, its diameter, "
            "its moisture ({moisture}) and damage in drilling, in that order.",
            moisture=_MOISTURE.options[settings.choice(_MOISTURE)],
        )

    def _factor(
        self, tested: Decimal, result: ZoneResult, settings: Settings
    ) -> tuple[Decimal, Message]:
        if not _is_existing(settings):
            return super()._factor(tested, result, settings)
        ratio = checked_slenderness(result)
        moisture = settings.choice(_MOISTURE)
        if not moisture:
            raise InputError(
                msg(
                    "[[say//it is not recorded]] whether the cores were tested as received, "
                    "soaked or dried"
                )
            )
        result.rests_on.add(_FACTORS)
        diameter = result.numbers["core_diameter"]
        factors = in_place_factors(tested, ratio, diameter, moisture, settings.values(_FACTORS))
        steps = " × ".join(map(str, factors))
        words = msg("length/diameter {ratio}: × {factor}", ratio=ratio, factor=steps)
        return Decimal(math.prod(factors)), words


class _AciRule(RuleOfCores):
    settings = (_PURPOSE,)
    checks = (_EQUIVALENT,)
    rounding = msg("Strengths are shown rounded, and are compared unrounded.")

    def title(self, settings: Settings) -> Message:
        if _is_existing(settings):
            return msg("Equivalent specified strength")
        return msg("Mean core strength")

    def purpose(self, settings: Settings) -> Message:
        if _is_existing(settings):
            return msg("The purpose is to assess an existing structure, so f′c itself is required.")
        return msg("The purpose is to settle doubt about new concrete, so the mean needs 0.85 f′c.")

    def rests_on(self, settings: Settings) -> Sequence[Check]:
        return self.checks if _is_existing(settings) else ()

    def least_cores(self, settings: Settings) -> CoreCount:
        return CoreCount(_LEAST_FOR_SCATTER if _is_existing(settings) else _SET)

    def statement(self, settings: Settings) -> Message:
        if _is_existing(settings):
            return msg("The equivalent specified strength of ACI 562 is compared with f′c.")
        return msg(
            "Following ACI 318, the mean of three cores must reach 0.85 f′c, and each 0.75 f′c. Of "
            "more than three, the three lowest must."
        )

    def estimate(self, zones: list[ZoneResult], calibration: CoreCalibration) -> Estimate:
        cores = _cores(zones)
        m = mean(cores)
        if not _is_existing(calibration.settings):
            rule = msg("the mean of the cores (n = {n})", n=len(cores))
            return Estimate(Strength.of_unrounded(m), rule, tenths(m), unrounded_mean=m)
        if len(cores) < _LEAST_FOR_SCATTER:
            return Estimate(Strength.unknown(msg("too few cores")), msg("it takes 2 cores or more"))
        s = deviation(cores)
        variation = rounded(s / m, 4)
        values = calibration.settings.values(_EQUIVALENT)
        kc = row_at_or_under({n: values[f"kc_{n}"] for n in _KC}, len(cores))
        value = equivalent_strength(m, variation, len(cores), kc)
        rule = msg(
            "0.9 m (1 − 1.28 √((kc V)²/n + 0.0015)), with m = {m}, V = {v}, n = {n} and kc = {kc}",
            m=in_both_units(m),
            v=variation,
            n=len(cores),
            kc=kc,
        )
        strength = Strength.of_unrounded(value) if tenths(value) > 0 else TOO_SCATTERED
        return Estimate(strength, rule, tenths(m), hundredths(s), unrounded_mean=m)

    def judge(
        self,
        estimate: Estimate,
        zones: list[ZoneResult],
        grade: Decimal,
        calibration: CoreCalibration,
    ) -> Judgement:
        if not _is_existing(calibration.settings):
            return _by_aci_318(_cores(zones), grade)
        value = estimate.strength.unrounded
        if value is None:
            return super().judge(estimate, zones, grade, calibration)
        verdict = Verdict.REACHES if _reaches(value, grade) else Verdict.FALLS_SHORT
        return Judgement(verdict, working=_narrow_misses((value, grade)))


def _by_aci_318(cores: list[Decimal], specified: Decimal) -> Judgement:
    lowest_set = mean(sorted(cores)[:_SET])
    working = msg(
        "The three lowest average {mean}, against 0.85 f′c = {of_mean}. The lowest is {lowest}, "
        "against 0.75 f′c = {of_each}.",
        mean=in_both_units(lowest_set),
        of_mean=in_both_units(_OF_MEAN * specified),
        lowest=in_both_units(min(cores)),
        of_each=in_both_units(_OF_EACH * specified),
    )
    misses = _narrow_misses((lowest_set, _OF_MEAN * specified), (min(cores), _OF_EACH * specified))
    judgement = Judgement(working=[working, *misses] if len(cores) >= _SET else [])
    if not (
        _reaches(mean(cores), _OF_MEAN * specified) and _reaches(min(cores), _OF_EACH * specified)
    ):
        return replace(judgement, verdict=Verdict.FALLS_SHORT)
    if _reaches(lowest_set, _OF_MEAN * specified):
        return replace(judgement, verdict=Verdict.REACHES)
    reason = msg(
        "All the cores together reach 0.85 f′c, but the three lowest do not.[[ Give "
        "each doubtful area a batch of its own, with three cores.]]"
    )
    return replace(judgement, missing=[reason])


def _narrow_misses(*pairs: tuple[Decimal, Decimal]) -> list[Message]:
    """For each value that fails its limit, and that reads as equal to it once it is rounded."""
    return [
        narrow_miss(value, required)
        for value, required in pairs
        if not _reaches(value, required)
        and (round(psi_of(value)) == round(psi_of(required)) or tenths(value) == tenths(required))
    ]


def _cores(zones: list[ZoneResult]) -> list[Decimal]:
    return [each.unrounded for each in strengths_of(zones) if each.unrounded is not None]


def _reaches(value: Decimal, required: Decimal) -> bool:
    return value + _SLACK >= required


_RULE = _AciRule()

STANDARD = Standard(
    name=_NAME,
    title="ASTM C42 / ACI",
    full_title=msg(
        "Standard Test Method for Obtaining and Testing Drilled Cores and Sawed Beams of Concrete"
    ),
    practice=Practice.AMERICAN,
    conversion=Conversion(basis=LONG_CORE, curves={"cores": CORES_ALONE}, default="cores"),
    core_rule=_AciCoreRule(count=CoreCount(_SET), check=_FACTORS),
    member_rule=_RULE,
    batch_rule=RegionRule(_RULE),
)
