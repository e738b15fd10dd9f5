"""ASTM C42: cores of any length from one diameter to two, typed in psi and inches."""

import re
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import decimal_table, hundredths, interpolated, rounded
from concrete_desktop.inspection.cores.core_rule import CORE_FACTOR, CoreRule, shape_of, slenderness
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.survey.entries import zone_number
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.messages import N_, InputError, Message, msg, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_LENGTH_FACTORS = decimal_table({1.0: "0.87", 1.25: "0.93", 1.5: "0.96", 1.75: "0.98"})
_SLENDERNESS = (Decimal("1.00"), Decimal("2.10"))
_US_UNITS = {"core": "psi", "core_load": "lbf", "core_diameter": "in", "core_length": "in"}
# As psi and lbf are written. Elsewhere the comma of "4,200" would be a decimal mark.
_THOUSANDS = {
    "core": re.compile(r"(1[0-5]|[1-9]),[0-9]{3}"),
    "core_load": re.compile(r"1?[0-9]{1,2},[0-9]{3}"),
}


def length_factor(ratio: Decimal) -> Decimal:
    """`ratio` is length over diameter. A core of over 1.75 needs none."""
    if ratio > max(_LENGTH_FACTORS):
        return Decimal(1)
    return rounded(interpolated(_LENGTH_FACTORS, ratio), 3)


def checked_slenderness(result: ZoneResult) -> Decimal:
    ratio = hundredths(slenderness(result))
    if not _SLENDERNESS[0] <= ratio <= _SLENDERNESS[1]:
        cause = N_("it is {ratio} diameters long, and must be from {span[0]} to {span[1]}")
        raise InputError(msg(cause, ratio=ratio, span=_SLENDERNESS))
    return ratio


def _is_possible(name: str, text: str) -> bool:
    try:
        zone_number(name, text)
    except InputError:
        return False
    return True


@dataclass(frozen=True, kw_only=True)
class UsCoreRule(CoreRule):
    diameters: tuple[int, int] = (50, 155)

    def optional_settings(self, settings: Settings) -> list[Setting]:
        """The user's own factor for 1:1 cores shows only where it replaces the table's."""
        return (
            super().optional_settings(settings) if settings.survey.entry(CORE_FACTOR.name) else []
        )

    def unit_words(self, name: str) -> str:
        shown = super().unit_words(name)
        return shown if is_customary() else tr("{us} or {metric}", us=_US_UNITS[name], metric=shown)

    def with_unit(self, name: str, text: str) -> str:
        """No core is of 4,200 MPa or of 28 psi, so a bare number tells its unit."""
        if name in _THOUSANDS and _THOUSANDS[name].fullmatch(text):
            return f"{text.replace(',', '')} {_US_UNITS[name]}"
        if name not in _US_UNITS or _is_possible(name, text):
            return text
        in_us_units = f"{text} {_US_UNITS[name]}"
        return in_us_units if _is_possible(name, in_us_units) else text

    def statement(self, settings: Settings) -> Message:
        return msg(
            "Following ASTM C42, a core is multiplied by 0.98, 0.96, 0.93 or 0.87 at a "
            "length/diameter of 1.75, 1.50, 1.25 or 1.00, linear between. A longer core is taken "
            "as tested."
        )

    def _strength(self, value: Decimal) -> Strength:
        return Strength.of_unrounded(value)

    def _factor(
        self, tested: Decimal, result: ZoneResult, settings: Settings
    ) -> tuple[Decimal, Message]:
        if CORE_FACTOR.name in settings.numbers and shape_of(slenderness(result)) == STANDARD_CUBE:
            return super()._factor(tested, result, settings)
        ratio = checked_slenderness(result)
        factor = length_factor(ratio)
        return factor, msg("length/diameter {ratio}: × {factor}", ratio=ratio, factor=factor)
