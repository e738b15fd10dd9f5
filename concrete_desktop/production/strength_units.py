"""The one rule for the unit of a ledger's strengths, and their figures in that unit.

A cell stays in its column's unit. A lot is judged in the unit that its standard and its grade fix,
whatever is shown. All else is shown in psi if the user has chosen US units or the ledger's results
are in psi, and otherwise in MPa. Strengths that are passed here are in MPa.
"""

import math
from collections.abc import Iterable

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.production.acceptance.standard import AcceptanceStandard
from concrete_desktop.production.grades import Grade
from concrete_desktop.quantities.display import Amount, in_psi, mpa, shown_unit
from concrete_desktop.quantities.numbers import half_to_even
from concrete_desktop.quantities.units import MPA, PSI, Unit
from concrete_desktop.tables.headers.columns import Column

_MOST_MORE_DIGITS = 5


def unit_to_judge_in(standard: AcceptanceStandard, grade: Grade | None) -> Unit:
    return PSI if grade and grade.is_in_psi and standard.works_in_psi else MPA


def unit_to_show(columns: Iterable[Column]) -> Unit:
    units = {column.unit for column in columns if column.role == "strength"}
    return PSI if units == {PSI} else shown_unit(MPA)


def in_unit(strengths: Floats, unit: Unit) -> Floats:
    """Without the error that converting leaves, so that 4000 psi is 4000 again."""
    return np.round(strengths / unit.factor, 6)


def figure(strength: float, unit: Unit, more_digits: int = 0, mark: str = "") -> str:
    """To 0.1 MPa or 10 psi, with ties to even. Blank for NaN. `mark` may part the thousands."""
    if math.isnan(strength):
        return ""
    places = 1 + unit.more_decimals + more_digits
    rounded = half_to_even(np.array(strength / unit.factor), places) + 0.0  # -0 becomes 0
    return f"{rounded:{mark}.{max(places, 0)}f}"


def result_figure(strength: float, unit: Unit) -> str:
    """A result that was typed with one more digit keeps it."""
    value = round(float(strength) / unit.factor, 6)
    places = 1 + unit.more_decimals
    has_one_more = round(value, places) != value == round(value, places + 1)
    return figure(strength, unit, int(has_one_more))


def digits_apart(strength: float, limit: float, unit: Unit) -> int:
    """The `more_digits` at which a strength that falls short does not read as its limit."""
    for more in range(_MOST_MORE_DIGITS):
        if strength >= limit or figure(strength, unit, more) != figure(limit, unit, more):
            return more
    return _MOST_MORE_DIGITS


def amount(
    strength: float, unit: Unit, upper: float | None = None, *, is_headline: bool = False
) -> str:
    """With its unit, which is the one to show. `upper` makes it a range."""
    if unit == PSI:
        return format(Amount(in_psi(strength), PSI, upper and in_psi(upper)), ",.0f")
    found = mpa(strength, upper)
    return format(found.as_headline if is_headline else found, ".1f")
