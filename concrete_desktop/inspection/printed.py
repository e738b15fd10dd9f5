"""The results that a record sheet or a hammer printed, against ours."""

from collections.abc import Iterator
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import decimal_of
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.measurement.zone_result import ZoneResult, zone_names
from concrete_desktop.inspection.objection import some_of
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.survey.entries import MEMBER_FIELDS, ZONE_FIELDS
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.numbers import possible_values

# A sheet may round ties upward, or round nothing.
_TOLERANCES = {
    "printed_rebound": Decimal("0.1"),
    "printed_velocity": Decimal("0.01"),
    "printed_deviation": Decimal("0.05"),
}
_STRENGTH_TOLERANCE = Decimal("0.2")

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
                    theirs=_printed(first.zone.entry(name)),
                    ours=next(filter(None, _of_zone(first)[name])),
                )
            )
    for name, ours in _of_member(result).items():
        if _agrees(name, text := result.member.entry(name), [ours]) is False:
            template = N_("{figure} is {theirs}, and ours is {ours}.")
            title = MEMBER_FIELDS[name].title
            lines.append(msg(template, figure=title, theirs=_printed(text), ours=ours))
    return lines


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
    theirs = _printed(text)
    known = [each for each in ours if each is not None]
    if theirs is None or not known:
        return None
    if name == "printed_velocity" and theirs > 1000:  # in m/s
        theirs /= 1000
    return any(abs(theirs - each) <= _TOLERANCES.get(name, _STRENGTH_TOLERANCE) for each in known)


def _printed(text: str) -> Decimal | None:
    values = possible_values(text.removesuffix("MPa").strip()).values()
    return decimal_of(round(min(values), 3)) if values else None


def _value(strength: Strength | None) -> Decimal | None:
    return strength.value if strength else None
