"""Questions about values that only make sense in another unit."""

import numpy as np

from concrete_desktop.datasets.questions.evidence import CUSTOMARY, Evidence
from concrete_desktop.datasets.questions.question import PossibleAnswer, Question, quoted
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.catalogue import QUANTITIES, USUAL_AGE
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.display import figure, is_customary
from concrete_desktop.quantities.units import (
    AGE,
    DENSITY,
    INCH,
    LENGTH,
    MASS,
    MPA,
    PLAIN,
    POUNDS_PER_YARD,
    STRESS,
    TEMPERATURE,
    Unit,
)
from concrete_desktop.quantities.volume import shown_symbol
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.tables.headers.vocabulary import stated_unit

DAYS, HOURS, WEEKS = AGE[:3]
_VOLUME_TOLERANCE = 0.12  # m³
# Of the usual strength to the likely one, beyond which no concrete lies.
_TOO_STRONG = 3.2
_TOO_WEAK = 0.25
WEAK_MPA = 15  # as a figure in ksi, it is above nearly every concrete
_HIGH_MPA = 80
_HIGHEST_USUAL_MPA = 170  # with nothing else to go by
_ORDINARY_MPA = 35
_TESTED_DAYS = {7, 14, 28, 56, 90}
_TESTED_HOURS = {24, 48, 72, 168, 336, 672}
_TESTED_WEEKS = {1, 2, 3, 4, 6, 8, 12, 13, 16, 26, 52}
# Of ordinary concrete. Beyond these, a column with no unit may be in the other one.
_USUAL_KG = {
    "binder": (150, 650),
    "water": (110, 250),
    "fine_aggregate": (400, 1150),
    "coarse_aggregate": (400, 1400),
}
_MM, _CM = LENGTH[:2]
_CELSIUS, _FAHRENHEIT = TEMPERATURE
_DENSITIES = {DENSITY[0]: (500.0, 5000.0), DENSITY[-1]: (31.0, 310.0)}
# The range of a column's median as it is written, in each unit.
_USUAL_FIGURES: dict[str, dict[Unit, tuple[float, float]]] = {
    "slump": {INCH: (0, 12), _CM: (0, 28), _MM: (12, 300)},
    "max_aggregate_size": {INCH: (0, 3), _CM: (1, 3), _MM: (3.01, 200)},
    "temperature": {_FAHRENHEIT: (38, 120), _CELSIUS: (-10, 38)},
    "natural_density": _DENSITIES,
    "recycled_density": _DENSITIES,
}


def about_strengths(evidence: Evidence) -> Question | None:
    indices = _unsettled(evidence, "strength")
    if not indices:
        return None
    numbers = [number for index in indices for number in evidence.sample(index).numbers if number]
    written = float(np.median(numbers or [0]))
    unit = evidence.columns[indices[0]].unit or MPA
    if len({evidence.columns[index].unit for index in indices}) > 1 or written <= 0:
        return None
    usual = unit.to_first(written)
    likely = evidence.likely_strength()
    is_stated = bool(stated_unit(evidence.columns[indices[0]].header, QUANTITIES["strength"]))
    if likely:
        is_too_strong = usual > max(_HIGH_MPA, _TOO_STRONG * likely)
    else:
        is_too_strong = usual > _HIGHEST_USUAL_MPA and not is_stated
    weakest_likely = _TOO_WEAK * likely if likely else 0
    if evidence.leans_customary(indices):  # then a weak concrete in MPa is less likely than ksi
        weakest_likely = max(weakest_likely, WEAK_MPA)
    is_too_weak = unit.to_first(max(numbers)) < weakest_likely
    is_too_weak = is_too_weak and not is_stated and _is_mature(evidence)
    is_impossible = not 5 * QUANTITIES["strength"].low < usual < QUANTITIES["strength"].high
    if not (is_too_strong or is_too_weak or is_impossible):
        return None
    fitting = sorted(
        STRESS, key=lambda u: abs(np.log(u.to_first(written) / (likely or _ORDINARY_MPA)))
    )
    words = msg(
        "the strengths in {headers} are about {value}, which is not likely in {unit}. "
        "What is their unit?",
        headers=quoted(evidence.headers(indices)),
        value=_rounded(written),
        unit=unit.symbol,
    )
    return _question(evidence, words, indices, [fitting[0], unit, fitting[1]])


def about_ages(evidence: Evidence) -> Question | None:
    indices = _unsettled(evidence, "age")
    if len(indices) != 1 or stated_unit(evidence.columns[indices[0]].header, QUANTITIES["age"]):
        return None
    sample = evidence.sample(indices[0])
    if any(text[-1].isalpha() for text in sample.texts):  # each says its own unit
        return None
    likely = likely_age_unit(sample.numbers)
    unit = evidence.columns[indices[0]].unit or DAYS
    if likely is None or likely == unit:
        return None
    words = msg(
        "the ages in “{header}” run from {low:g} to {high:g}, which is not likely in {unit}. "
        "What is their unit?",
        header=evidence.columns[indices[0]].header,
        low=min(sample.numbers),
        high=max(sample.numbers),
        unit=msg(unit.symbol),
    )
    return _question(evidence, words, indices, [likely, unit])


def about_masses(evidence: Evidence) -> Question | None:
    return _about_the_volume(evidence) or _about_bare_masses(evidence)


def about_other_measures(evidence: Evidence) -> list[Question]:
    """Those that state no unit, and whose figures are usual only in another."""
    questions = []
    for index, column in enumerate(evidence.columns):
        usual = _USUAL_FIGURES.get(column.role)
        if usual is None or not evidence.is_bare(index) or not (median := evidence.median(index)):
            continue
        fitting = [unit for unit, (low, high) in usual.items() if low <= median <= high]
        # A slump that was read in cm says so already.
        if fitting and column.unit and column.unit not in fitting and not column.doubt:
            words = msg(
                "“{header}” states no unit, and {value} is not likely in {unit}. What is its unit?",
                header=column.header,
                value=_rounded(median),
                unit=column.unit.symbol,
            )
            if not (is_customary() or evidence.leans_customary([index])):
                fitting.sort(key=lambda unit: unit in CUSTOMARY)
            questions.append(_question(evidence, words, [index], [*fitting, column.unit]))
    return questions


def _about_bare_masses(evidence: Evidence) -> Question | None:
    """Those that state no unit, where the volume of the mix cannot tell it."""
    columns = evidence.columns
    masses = [n for n, each in enumerate(columns) if each.role in INGREDIENTS and each.unit in MASS]
    bare = [index for index in masses if evidence.is_bare(index) and evidence.median(index)]
    in_kg = [index for index in bare if columns[index].unit == MASS[0]]
    if in_kg and any(columns[index].unit == POUNDS_PER_YARD for index in masses):
        return _which_mass_unit(evidence, in_kg, POUNDS_PER_YARD)
    if not bare or evidence.volume is not None or len(bare) < len(masses):
        return None
    written = evidence.main_masses_as_written()
    suits = {unit: _are_usual(written, unit) for unit in MASS}
    if not in_kg:  # as the user chose for another file with these headers
        return _which_mass_unit(evidence, bare, MASS[0]) if not suits[POUNDS_PER_YARD] else None
    may_be_pounds = not suits[MASS[0]] or evidence.leans_customary(bare)
    if written and suits[POUNDS_PER_YARD] and may_be_pounds:
        return _which_mass_unit(evidence, bare, POUNDS_PER_YARD)
    return None


def _are_usual(masses: dict[str, float], unit: Unit) -> bool:
    return all(
        _USUAL_KG[name][0] <= unit.to_first(mass) <= _USUAL_KG[name][1]
        for name, mass in masses.items()
    )


def _which_mass_unit(evidence: Evidence, indices: list[int], likely: Unit) -> Question:
    words = msg(
        "no unit is stated for {headers}. Are the masses in {unit}?",
        headers=quoted(evidence.headers(indices)),
        unit=likely.symbol,
    )
    return _question(evidence, words, indices, [likely, *MASS])


def _about_the_volume(evidence: Evidence) -> Question | None:
    columns = evidence.columns
    volume = evidence.volume
    if volume is None:
        return None
    unit = columns[evidence.indices("cement")[0]].unit or MASS[0]
    other = MASS[1] if unit == MASS[0] else MASS[0]
    indices = [n for name in INGREDIENTS for n in evidence.indices(name) if columns[n].unit == unit]
    fits_the_other = abs(volume * other.factor / unit.factor - 1) < _VOLUME_TOLERANCE
    if not fits_the_other or any(columns[index].is_unit_chosen for index in indices):
        return None
    words = msg(
        "read in {own}, most mixes fill about {v:.2f} {volume}. Are the masses in {unit}?",
        own=unit.symbol,
        v=volume,
        volume=shown_symbol(),
        unit=other.symbol,
    )
    return _question(evidence, words, sorted(indices), [other, unit])


def likely_age_unit(ages: list[float]) -> Unit | None:
    """None unless they are the ages at which specimens are usually tested."""
    distinct = set(ages)
    if np.isin(ages, list(_TESTED_DAYS)).sum() > 0.1 * len(ages) or USUAL_AGE in distinct:
        return DAYS
    if not distinct.isdisjoint(_TESTED_HOURS) and all(
        age < 72 or age % 24 == 0 for age in distinct
    ):
        return HOURS
    if 4 in distinct and distinct <= _TESTED_WEEKS and distinct != {1, 2, 3, 4}:
        return WEEKS
    return None


def _rounded(value: float) -> str:
    return figure(value, PLAIN[0], ".3r")


def _unsettled(evidence: Evidence, role: str) -> list[int]:
    indices = evidence.indices(role)
    return [] if any(evidence.columns[index].is_unit_chosen for index in indices) else indices


def _is_mature(evidence: Evidence) -> bool:
    stated = [column.age for column in evidence.columns if column.age]
    return max(stated, default=evidence.usual.get("age", USUAL_AGE)) >= 7


def _question(
    evidence: Evidence, words: Message, indices: list[int], units: list[Unit]
) -> Question:
    roles = [evidence.columns[index].role for index in indices]
    answers = [
        PossibleAnswer(
            msg("They are in {unit}", unit=msg(unit.symbol)),
            [Match(index, role, unit.symbol) for index, role in zip(indices, roles, strict=True)],
        )
        for unit in dict.fromkeys(units)
    ]
    return Question(words, answers, tuple(roles))
