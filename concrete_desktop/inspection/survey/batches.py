"""A member's design grade, and the batch that it belongs to, however they are spelled."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from concrete_desktop.inspection.arithmetic import decimal_of, tenths
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.messages import InputError, tr
from concrete_desktop.quantities.grade import grade_strength
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.quantities.specimen import LONG_CORE, STANDARD_CUBE, Specimen

_BASES = (STANDARD_CUBE, LONG_CORE)
SIZE_PREFIX = "batch_size:"  # of a survey's entry, before a batch's name or grade


def design_grade(member: Member, basis: Specimen) -> Decimal:
    """In MPa on `basis`, unrounded. Raises where it is blank or for another specimen."""
    grade = decimal_of(grade_strength(member.entry("grade"), basis))
    return tenths(grade) if grade == tenths(grade) else grade  # so that 30 reads 30.0


def known_grade(member: Member, basis: Specimen) -> Decimal | None:
    """To 0.1 MPa, as the cores are that it is set beside. It is not for a verdict."""
    try:
        return tenths(design_grade(member, basis))
    except InputError:
        return None


def batch_key(member: Member, basis: Specimen) -> str:
    """Members are of one batch if they share its name or, having none, a grade."""
    if name := member.entry("batch"):
        return _compact(name)
    return grade_key(member.entry("grade"), basis)


@lru_cache(maxsize=1000)
def grade_key(text: str, basis: Specimen) -> str:
    """The same for C25, c 25 and 25 MPa."""
    try:
        return f"c{round(grade_strength(text, basis), 1):g}"
    except InputError:
        return f"?{_compact(text)}" if text else ""  # C25 is no 25 MPa cylinder


def same_entry(name: str, one: str, other: str) -> bool:
    """Whether two spellings of a member's entry say the same."""
    if name == "grade":
        return any(grade_key(one, basis) == grade_key(other, basis) for basis in _BASES)
    return plain_name(one) == plain_name(other)


def batch_name(members: Iterable[Member]) -> str:
    """One of the members' spellings, and the same one in whatever order they come."""
    spellings = {member.entry("batch") or member.entry("grade") for member in members}
    return min(spellings, key=lambda text: (len(text), text)) or tr("Members with no grade")


def batch_size_text(survey: Survey, key: str, basis: Specimen) -> str:
    """The number of members in the whole batch, as it was last given under any spelling."""
    given = reversed(survey.entries.items())
    return next((text for entry, text in given if names_batch(entry, key, basis)), "")


def names_batch(entry: str, key: str, basis: Specimen) -> bool:
    """Whether a survey's entry is for the size of the batch with this key."""
    name = _compact(entry.removeprefix(SIZE_PREFIX))
    return entry.startswith(SIZE_PREFIX) and key in (name, grade_key(name, basis))


def set_batch_size(survey: Survey, name: str, text: str) -> None:
    """`name` is the batch's key, or any spelling of its name or grade."""
    entry = SIZE_PREFIX + _compact(name)
    survey.entries.pop(entry, None)  # so that it comes last
    survey.entries[entry] = text


def _compact(name: str) -> str:
    return plain_name(name).replace(" ", "")
