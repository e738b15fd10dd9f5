"""The mean strength that a mix must have, to meet a grade."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.quantities.display import Amount, is_customary, mpa
from concrete_desktop.quantities.specimen import STANDARD_CUBE, STANDARD_CYLINDER
from concrete_desktop.quantities.units import PSI

JGJ_55 = "jgj55"
ACI_301 = "aci301"
STRENGTH = "strength"
RULES = {
    JGJ_55: N_("A grade, by JGJ 55"),
    ACI_301: N_("A grade, by ACI 301"),
    STRENGTH: N_("A mean strength"),
}
GRADE_BASES = {JGJ_55: STANDARD_CUBE, ACI_301: STANDARD_CYLINDER}

UNCHECKED = msg(" (not checked against the printed standard)")
_ACI_TESTS = (15, 20, 25, 30)
_ACI_FACTORS = (1.16, 1.08, 1.03, 1.0)


@dataclass(frozen=True)
class _AciEdition:
    """Its two editions part at round figures of their own: 3000 psi is under 21 MPa."""

    low_grade: float
    high_grade: float
    margins: tuple[float, float, float]  # without a deviation: under, between and over those
    allowance: float  # by which one test may fall under the grade


_METRIC = _AciEdition(21, 35, (7.0, 8.3, 5.0), 3.5)
_INCH_POUND = _AciEdition(3000, 5000, (1000, 1200, 700), 500)


@dataclass(frozen=True)
class TargetMean:
    mean: float  # MPa
    working: Message


def by_jgj_55(grade: float, deviation: float | None) -> TargetMean:
    """`deviation` is the plant's own, from 30 results or more."""
    if grade >= 60:
        return _target(1.15 * grade, msg("JGJ 55: 1.15 × {grade:.4g}", grade=grade), UNCHECKED)
    remark = None
    if deviation is None:
        deviation = 4.0 if grade <= 20 else 5.0 if grade < 50 else 6.0
        remark = msg(", with the standard's usual deviation{unchecked}", unchecked=UNCHECKED)
    elif deviation < (least := 3.0 if grade <= 30 else 4.0):
        deviation = least
        remark = msg(", with the standard's least deviation{unchecked}", unchecked=UNCHECKED)
    working = msg("JGJ 55: {grade:.4g} + 1.645 × {sigma:.4g}", grade=grade, sigma=deviation)
    return _target(grade + 1.645 * deviation, working, remark)


def by_aci_301(
    grade: float, deviation: float | None, tests: int, *, in_psi: bool = False
) -> TargetMean:
    """Both are in MPa. A grade that is stated `in_psi` takes the inch-pound edition."""
    edition = _INCH_POUND if in_psi else _METRIC
    unit = PSI.factor if in_psi else 1
    if in_psi:
        grade = round(grade / unit, 3)  # or 3000 psi might come back just under 3000
    remark = None
    if deviation is None or tests < _ACI_TESTS[0]:
        mean, working = _without_a_deviation(grade, edition)
        remark = UNCHECKED if in_psi and grade > edition.high_grade else None
    else:
        enlarged = deviation / unit * float(np.interp(tests, _ACI_TESTS, _ACI_FACTORS))
        mean, working = _with_a_deviation(grade, enlarged, edition)
    return _target(mean * unit, working, remark, in_psi=in_psi)


def _without_a_deviation(grade: float, edition: _AciEdition) -> tuple[float, Message]:
    is_high = grade > edition.high_grade
    margin = edition.margins[(grade >= edition.low_grade) + is_high]
    working = msg(
        "ACI 301, without a deviation from 15 tests or more: {times}{grade:.5g} + {plus}",
        times="1.10 × " if is_high else "",
        grade=grade,
        plus=margin,
    )
    return (1.1 * grade if is_high else grade) + margin, working


def _with_a_deviation(grade: float, s: float, edition: _AciEdition) -> tuple[float, Message]:
    s_text = f"{s:.0f}" if edition is _INCH_POUND else f"{s:.2f}"
    if grade > edition.high_grade:
        for_one_test = 0.9 * grade + 2.33 * s
        formula = f"0.90 × {grade:.5g} + 2.33 × {s_text}"
    else:
        for_one_test = grade + 2.33 * s - edition.allowance
        formula = f"{grade:.5g} + 2.33 × {s_text} − {edition.allowance}"
    for_three_tests = f"{grade:.5g} + 1.34 × {s_text}"
    working = msg(
        "ACI 301: the larger of {first} and {second}", first=for_three_tests, second=formula
    )
    return max(grade + 1.34 * s, for_one_test), working


def by_en_206(grade: float, deviation: float) -> TargetMean:
    """The least mean with which continuous production conforms."""
    working = msg("EN 206: {grade:.4g} + 1.48 × {sigma:.4g}", grade=grade, sigma=deviation)
    return _target(grade + 1.48 * deviation, working)


def rounded(mean: float, *, in_psi: bool) -> float:
    """In MPa, to 0.1 MPa or to 10 psi."""
    return round(mean / PSI.factor, -1) * PSI.factor if in_psi else round(mean, 1)


def _target(
    mean: float, working: Message, remark: Message | None = None, *, in_psi: bool = False
) -> TargetMean:
    """The result is in the unit of its working, with the user's beside it."""
    mean = rounded(mean, in_psi=in_psi)
    result = f"{mpa(mean).as_headline.as_worked:.1f}"
    if in_psi:
        result = f"{Amount(PSI.from_first(mean), PSI):,.0f}"
        if not is_customary():
            result = tr("{title} ({unit})", title=result, unit=format(mpa(mean), ".1f"))
    words = msg("{working} = {result}{remark}", working=working, result=result, remark=remark or "")
    return TargetMean(mean, words)
