"""The mean strength that a mix must have, to meet a grade."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import STANDARD_CUBE, STANDARD_CYLINDER

JGJ_55, ACI_301, STRENGTH = "jgj55", "aci301", "strength"
RULES = {
    JGJ_55: N_("A grade, by JGJ 55"),
    ACI_301: N_("A grade, by ACI 301"),
    STRENGTH: N_("A mean strength"),
}
GRADE_BASES = {JGJ_55: STANDARD_CUBE, ACI_301: STANDARD_CYLINDER}

UNCHECKED = msg(" (not checked against the printed standard)")
_ACI_TESTS, _ACI_FACTORS = (15, 20, 25, 30), (1.16, 1.08, 1.03, 1.0)


@dataclass(frozen=True)
class TargetMean:
    mean: float  # MPa
    working: Message


def by_jgj_55(grade: float, deviation: float | None) -> TargetMean:
    """`deviation` is the plant's own, from 30 results or more."""
    if grade >= 60:
        return _target(1.15 * grade, msg("JGJ 55: 1.15 × {grade:g}", grade=grade), UNCHECKED)
    remark = None
    if deviation is None:
        deviation = 4.0 if grade <= 20 else 5.0 if grade < 50 else 6.0
        remark = msg(", with the standard's usual deviation{unchecked}", unchecked=UNCHECKED)
    elif deviation < (least := 3.0 if grade <= 30 else 4.0):
        deviation = least
        remark = msg(", with the standard's least deviation{unchecked}", unchecked=UNCHECKED)
    working = msg("JGJ 55: {grade:g} + 1.645 × {sigma:g}", grade=grade, sigma=deviation)
    return _target(grade + 1.645 * deviation, working, remark)


def by_aci_301(grade: float, deviation: float | None, tests: int) -> TargetMean:
    if deviation is None or tests < _ACI_TESTS[0]:
        times, plus = (1, 7.0) if grade < 21 else (1, 8.3) if grade <= 35 else (1.1, 5.0)
        working = msg(
            "ACI 301, without a deviation from 15 tests or more: {times}{grade:.4g} + {plus}",
            times="" if times == 1 else f"{times:.2f} × ",
            grade=grade,
            plus=plus,
        )
        return _target(times * grade + plus, working)
    s = deviation * float(np.interp(tests, _ACI_TESTS, _ACI_FACTORS))
    working = msg(
        N_("ACI 301: the larger of {f:.4g} + 1.34 × {s:.2f} and {f:.4g} + 2.33 × {s:.2f} − 3.5")
        if grade <= 35
        else N_(
            "ACI 301: the larger of {f:.4g} + 1.34 × {s:.2f} and 0.90 × {f:.4g} + 2.33 × {s:.2f}"
        ),
        f=grade,
        s=s,
    )
    single = grade + 2.33 * s - 3.5 if grade <= 35 else 0.9 * grade + 2.33 * s
    return _target(max(grade + 1.34 * s, single), working)


def by_en_206(grade: float, deviation: float) -> TargetMean:
    """The least mean with which continuous production conforms."""
    working = msg("EN 206: {grade:g} + 1.48 × {sigma:g}", grade=grade, sigma=deviation)
    return _target(grade + 1.48 * deviation, working)


def _target(mean: float, working: Message, remark: Message | None = None) -> TargetMean:
    template = "{working} = {mean:.1f}{remark}"
    return TargetMean(
        round(mean, 1),
        msg(template, working=working, mean=mpa(mean).as_headline, remark=remark or ""),
    )
