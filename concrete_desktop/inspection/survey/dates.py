"""Dates as they are typed into a survey, and a member's age from them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.messages import N_, InputError, msg, tr
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.quantities.units import DAY_FIRST, MONTH_FIRST, YEAR_FIRST

ORDERS = (DAY_FIRST, MONTH_FIRST, YEAR_FIRST)
_VAGUE = re.compile(
    r"(?P<about>c\. ?|about |约)?(?P<year>(18|19|20)\d\d)([-./年](?P<month>0?[1-9]|1[0-2])月?|年)?"
    r"|unknown|not known|不详|未知"
)
_ISO_DAY = re.compile(r"(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}")
_YEARS_ABOUT = 2


@lru_cache(maxsize=5000)
def parse_day(text: str) -> date:
    if _ISO_DAY.fullmatch(text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    from concrete_desktop.datasets.dates import parse_date  # slow to load, and seldom needed

    days = {day for order in ORDERS if (day := parse_date(text, order))}
    if len(days) == 1:
        return days.pop()
    cause = N_("“{text}” can be read as several dates") if days else N_("“{text}” is not a date")
    raise InputError(msg("{cause}[[; write it like 2026-12-20]]", cause=msg(cause, text=text[:40])))


def known_day(text: str) -> date | None:
    try:
        return parse_day(text) if text else None
    except InputError:
        return None


def is_vague(text: str) -> bool:
    """An old structure's casting date is often known only by its year, or not at all."""
    return bool(_VAGUE.fullmatch(plain_name(text)))


def tested_on(member: Member, survey: Survey) -> str:
    return member.entry("test_date") or survey.entry("date")


def written(text: str) -> str:
    """In one form, however it was typed."""
    day = known_day(text)
    return day.isoformat() if day else text


def span_of(texts: Iterable[str]) -> str:
    """The first and the last of some dates, and then any that are only words."""
    given = dict.fromkeys(filter(None, texts))
    days = sorted({day for text in given if (day := known_day(text))})
    parts = [text for text in given if known_day(text) is None]
    if len(days) > 1:
        parts.insert(0, tr("{low} to {high}", low=days[0], high=days[-1]))
    elif days:
        parts.insert(0, days[0].isoformat())
    return "; ".join(parts)


def possible_ages(member: Member, survey: Survey) -> tuple[int, int] | None:
    """The least and the most days, where only the year or the month of casting is given."""
    cast = _VAGUE.fullmatch(plain_name(member.entry("cast_date")))
    test_day = known_day(tested_on(member, survey))
    if cast is None or not cast["year"] or test_day is None:
        return None
    year = int(cast["year"])
    first = date(year, int(cast["month"] or 1), 1)
    last = first + timedelta(31 if cast["month"] else 366)
    slack = 365 * _YEARS_ABOUT if cast["about"] else 0
    return (test_day - last).days - slack, (test_day - first).days + 1 + slack


def age_from_dates(member: Member, survey: Survey) -> int | None:
    """In days. None where a date is lacking."""
    if own := member.entry("test_date"):
        parse_day(own)
    cast = member.entry("cast_date")
    if not cast or is_vague(cast):
        return None
    cast_day = parse_day(cast)
    test_day = known_day(tested_on(member, survey))
    if test_day is None:
        return None
    if test_day <= cast_day:
        cause = N_("it was cast on {cast}, which is not before its test on {tested}")
        raise InputError(msg(cause, cast=cast_day, tested=test_day))
    return (test_day - cast_day).days
