"""The results that a record sheet or a hammer printed, against ours."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from concrete_desktop.inspection.arithmetic import decimal_of
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.zone_result import ZoneResult, zone_names
from concrete_desktop.inspection.objection import some_of
from concrete_desktop.inspection.shown import STRENGTH, VELOCITY
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.survey.entries import MEMBER_FIELDS, ZONE_FIELDS, without_unit
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import QUANTITIES, Quantity
from concrete_desktop.quantities.numbers import parse_typed, possible_values

# A sheet may round ties upward, or round nothing.
_TOLERANCES = {
    "printed_rebound": Decimal("0.1"),
    "printed_velocity": Decimal("0.01"),
    "printed_deviation": Decimal("0.05"),
}
_STRENGTH_TOLERANCE = Decimal("0.2")
_FASTEST = 1000  # over which a bare velocity is in m/s
_STRESS = Quantity("stress", "stress", units=units.STRESS, low=0.01, high=1000)

Ours = list[Decimal | None]  # any of which the sheet's figure may be, as before or after correcting


def differences(result: MemberResult) -> list[Message]:
    lines = []
    for name in ("printed_rebound", "printed_velocity", "printed_strength"):
        odd = [zone for zone in result.counting if _agrees_in_zone(zone, name) is False]
        if odd:
            first = odd[0]
            lines.append(
                msg(
                    "{figure} differs from ours in {zones}: in zone {zone} it is {theirs}, and "
                    "ours is {ours}.",
                    figure=ZONE_FIELDS[name].title,
                    zones=zone_names(odd),
                    zone=first.name,
                    theirs=_as_printed(name, first.zone.entry(name)),
                    ours=_with_unit(name, next(filter(None, _of_zone(first)[name]))),
                )
            )
    for name, ours in _of_member(result).items():
        if _agrees(name, text := result.member.entry(name), [ours]) is False:
            assert ours is not None
            lines.append(
                msg(
                    "{figure} is {theirs}, and ours is {ours}.",
                    figure=MEMBER_FIELDS[name].title,
                    theirs=_as_printed(name, text),
                    ours=_with_unit(name, ours),
                )
            )
    return lines


def has_differences(assessment: Assessment) -> bool:
    printed = filter(_has_printed_results, assessment.survey.members)
    return any(differences(assessment.result(member)) for member in printed)


def comparison(assessment: Assessment) -> Message | None:
    """Of a whole survey, in one line. None where nothing can be compared."""
    results = map(assessment.result, filter(_has_printed_results, assessment.survey.members))
    compared = {result.name: agreed for result in results if (agreed := list(_compared(result)))}
    count = sum(map(len, compared.values()))
    odd = [name for name, agreed in compared.items() if not all(agreed)]
    if odd:
        return msg(
            "{n:,} of the {count:,} results printed in the file differ from ours, in: {all}.",
            n=sum(agreed.count(False) for agreed in compared.values()),
            count=count,
            all=some_of(odd),
        )
    template = N_("The {count:,} results printed in the file agree with ours.")
    return msg(template, count=count) if count else None


def _has_printed_results(member: Member) -> bool:
    names = {*member.entries}.union(*(zone.entries for zone in member.zones))
    return any(name.startswith("printed_") for name in names)


def _compared(result: MemberResult) -> Iterator[bool]:
    of_zones = (
        _agrees_in_zone(zone, name)
        for zone in result.counting
        for name in zone.zone.entries
        if name.startswith("printed_")
    )
    member = result.member
    of_member = (_agrees(n, member.entry(n), [ours]) for n, ours in _of_member(result).items())
    return (agreed for agreed in (*of_zones, *of_member) if agreed is not None)


def _of_zone(zone: ZoneResult) -> dict[str, Ours]:
    return {
        "printed_rebound": [zone.uncorrected_rebound, zone.rebound],
        "printed_velocity": [zone.velocity, zone.uncorrected_velocity],
        "printed_strength": [_value(zone.strength), _value(zone.converted)],
    }


def _of_member(result: MemberResult) -> dict[str, Decimal | None]:
    estimate = result.estimate
    if estimate is None:
        return {}
    # A mean that stands alone under a table may as well be that of R.
    has_more = any(map(result.member.entry, ("printed_deviation", "printed_estimate")))
    return {
        "printed_mean": estimate.mean if has_more else None,
        "printed_deviation": estimate.deviation,
        "printed_lowest": _value(result.lowest) if result.member.entry("printed_lowest") else None,
        "printed_estimate": estimate.strength.value,
    }


def _agrees_in_zone(zone: ZoneResult, name: str) -> bool | None:
    text = zone.zone.entry(name)
    return _agrees(name, text, _of_zone(zone)[name]) if text else None


def _agrees(name: str, text: str, ours: Ours) -> bool | None:
    """None where either has no number."""
    theirs = _printed(name, text)
    known = [each for each in ours if each is not None]
    if theirs is None or not known:
        return None
    return any(abs(theirs - each) <= _TOLERANCES.get(name, _STRENGTH_TOLERANCE) for each in known)


@lru_cache(maxsize=20_000)
def _printed(name: str, text: str) -> Decimal | None:
    """In SI units."""
    if without_unit(text)[1] and name != "printed_rebound":
        quantity = QUANTITIES["velocity"] if name == "printed_velocity" else _STRESS
        try:
            return decimal_of(round(parse_typed(text, quantity), 3))
        except InputError:
            return None
    values = possible_values(text).values()
    if not values:
        return None
    value = decimal_of(round(min(values), 3))
    return value / 1000 if name == "printed_velocity" and value > _FASTEST else value


def _as_printed(name: str, text: str) -> object:
    value = _printed(name, text)
    return text if value is None or without_unit(text)[1] else _with_unit(name, value)


def _with_unit(name: str, value: Decimal) -> object:
    """The sheet's figures are mostly in SI units, so ours are given in those too."""
    if name == "printed_rebound":
        return value
    return (VELOCITY if name == "printed_velocity" else STRENGTH).worked(value)


def _value(strength: Strength | None) -> Decimal | None:
    return strength.value if strength else None
