"""Names for a series of members, such as floors 1 to 6 by columns A to F."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod

from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.quantities.numbers import plain_name, tidy

MOST_MEMBERS = 2000
_RANGE = re.compile(
    r"(\D*?)([0-9]{1,6}|[A-Za-z])\s*(?:-|–|~|\bto\b|至|到)\s*\1?([0-9]{1,6}|[A-Za-z])"
)
_PLACE = re.compile(r"\[([^\[\]]*)\]|【([^【】]*)】")


def series_names(pattern: str) -> list[str]:
    """Each bracket holds a list or a range: "[1-6]F column [A-F]". The last changes fastest."""
    texts = _PLACE.sub("\0", pattern.replace("\0", "")).split("\0")
    lists = [_values("".join(inside)) for inside in _PLACE.findall(pattern)]
    if not lists:
        raise InputError(msg("Put what changes in square brackets, as in [1-6] or [A, C, E]."))
    _check_count(prod(map(len, lists)))
    return [
        "".join(text + value for text, value in zip(texts, [*values, ""], strict=True)).strip()
        for values in product(*lists)
    ]


def add_series(survey: Survey, names: Sequence[str], like: Member) -> None:
    """Each takes the set-up of `like`. A member that holds nothing gives way."""
    survey.members = [member for member in survey.members if not member.is_blank]
    taken = {plain_name(member.name) for member in survey.members}
    for name in names:
        if plain_name(name) in taken:
            raise InputError(msg("There is already a member named “{name}”.", name=name))
        taken.add(plain_name(name))
        survey.members.append(like.another(name))
    survey.check_size()


def _values(text: str) -> list[str]:
    values: list[str] = []
    for part in filter(None, map(str.strip, re.split("[,;、]", tidy(text)))):
        bounds = _RANGE.fullmatch(part)
        values += (
            [bounds[1] + each for each in _between(bounds[2], bounds[3])] if bounds else [part]
        )
    if not values:
        raise InputError(msg("A pair of brackets is empty."))
    return values


def _between(first: str, last: str) -> list[str]:
    if first.isdecimal() and last.isdecimal() and int(first) <= int(last):
        _check_count(int(last) - int(first) + 1)
        return [str(n).zfill(len(first)) for n in range(int(first), int(last) + 1)]
    are_letters = (first + last).isalpha() and first.isupper() == last.isupper()
    if are_letters and first <= last:
        return [chr(code) for code in range(ord(first), ord(last) + 1)]
    cause = N_("{first} to {last} is no range. Write one such as 1-6 or A-F.")
    raise InputError(msg(cause, first=first, last=last))


def _check_count(count: int) -> None:
    if count > MOST_MEMBERS:
        cause = N_("That makes {count:,} members. A series can have {most:,}.")
        raise InputError(msg(cause, count=count, most=MOST_MEMBERS))
