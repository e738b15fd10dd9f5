"""Times at several spacings along one face, and the line through them."""

from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import mean, rounded, straight_line
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import LENGTH, VELOCITY, si_formula
from concrete_desktop.inspection.survey.entries import SERIES_QUANTITIES, ZONE_FIELDS, parse_list
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import QUANTITIES

_LEAST_SPACINGS = 3
_OFF_LINE = Decimal("0.05")


@dataclass(frozen=True)
class SurfaceLine:
    slope: Decimal  # b of l = a + b t, in km/s
    mean_velocity: Decimal  # of l / t
    working: Message


def read_line(result: ZoneResult) -> SurfaceLine | None:
    """None, with the reason in `result`, unless the zone's entries give a possible line."""
    lists = {}
    for name, quantity in SERIES_QUANTITIES.items():
        try:
            if text := result.zone.entry(name):
                lists[name] = parse_list(text, quantity)
        except InputError as error:
            result.errors[name] = located(error.message, ZONE_FIELDS[name].label)
    if len(lists) < 2 or "t0" not in result.numbers:
        return None
    try:
        times = [time - result.numbers["t0"] for time in lists["times"]]
        return _fit(lists["spacings"], times, result)
    except InputError as error:
        result.errors["times"] = error.message
        return None


def _fit(spacings: list[Decimal], times: list[Decimal], result: ZoneResult) -> SurfaceLine:
    if len(spacings) != len(times) or len(set(times)) < _LEAST_SPACINGS or min(times) <= 0:
        cause = msg(
            "a line needs {least} spacings or more, each with its own time, longer than t0; "
            "there are {spacings} spacings and {times} times",
            least=_LEAST_SPACINGS,
            spacings=len(spacings),
            times=len(times),
        )
        raise InputError(cause)
    intercept, slope = straight_line(times, spacings)
    possible = QUANTITIES["velocity"]
    if not possible.low <= slope <= possible.high:
        template = N_("the spacings and times give {b:.2f}, which is not possible in concrete")
        raise InputError(msg(template, b=VELOCITY.amount(slope)))
    points = list(zip(spacings, times, strict=True))
    miss, spacing = max((abs(intercept + slope * time - at) / at, at) for at, time in points)
    if miss > _OFF_LINE:
        query = N_("the time at {spacing:g} lies over 5 % off the line[[; check it]]")
        result.queries["times"] = msg(query, spacing=LENGTH.amount(spacing))
    slope = rounded(slope, 4)
    working = msg(
        "Line through the spacings: l = {a:.1f} + {b} t", a=rounded(intercept, 1), b=slope
    )
    mean_velocity = rounded(mean([at / time for at, time in points]), 4)
    return SurfaceLine(slope, mean_velocity, si_formula(working))
