"""A design grade as people write it: C30, C25/30, 30 MPa or 4000 psi."""

import re
from functools import lru_cache

from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.quantities.numbers import parse_typed, possible_values, tidy
from concrete_desktop.quantities.specimen import STANDARD_CUBE, STANDARD_CYLINDER, Specimen

_GRADE = Quantity("grade", N_("Design grade"), Nature.MEASURE, units.STRESS, 5, 150)
_LEAST_PSI = 500  # which no grade in MPa reaches
_CLASS = re.compile(
    r"(?:L?C\s*)?(\d+)\s*/\s*(\d+)|L?C\s*(\d+(?:\.\d)?)(?:\s*[PF]\d+)*", re.IGNORECASE
)


def with_psi_named(grade: str) -> str:
    """A bare 4000 can only be in psi."""
    is_psi = max(possible_values(grade).values(), default=0) >= _LEAST_PSI
    return f"{grade} {units.PSI.symbol}" if is_psi else grade


def is_in_psi(grade: str) -> bool:
    """Whatever follows in brackets, as an age may."""
    strength = tidy(grade).partition(" (")[0]
    return with_psi_named(strength).casefold().endswith(("psi", "ksi"))


@lru_cache(maxsize=200)
def grade_strength(text: str, basis: Specimen) -> float:
    """In MPa on `basis`, which is the standard's. A bare strength is taken to be on it."""
    if not text.strip():
        raise InputError(msg("The design grade is not given."))
    try:
        strengths = _by_basis(with_psi_named(tidy(text)), basis)
    except InputError as error:
        cause = N_("The grade “{text}” is not understood. Write C30, C25/30, 30 MPa or 4000 psi.")
        raise InputError(msg(cause, text=text[:40])) from error
    for own, strength in strengths.items():
        if own.is_like(basis):
            return strength
    cause = N_(
        "The grade {text} is for the {own}, and the strengths are for the {basis}. Give the "
        "strength that the design requires on the {basis}, or a class for both specimens, as in "
        "C25/30. Converting the unit is not enough, as a cube is stronger than a cylinder of the "
        "same concrete."
    )
    raise InputError(msg(cause, text=text, own=own.title, basis=basis.title))


def _by_basis(text: str, basis: Specimen) -> dict[Specimen, float]:
    if not (match := _CLASS.fullmatch(text)):
        # American grades are for cylinders.
        own = STANDARD_CYLINDER if is_in_psi(text) else basis
        return {own: parse_typed(text, _GRADE)}
    if match[3]:
        return {STANDARD_CUBE: parse_typed(match[3], _GRADE)}
    cylinder, cube = (parse_typed(part, _GRADE) for part in match.groups()[:2])
    if cylinder >= cube:
        raise InputError(msg("the cylinder's strength comes first"))
    return {STANDARD_CYLINDER: cylinder, STANDARD_CUBE: cube}
