"""Trial batches with their results, as they are typed and as a lab's table holds them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from statistics import mean

import numpy as np

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import N_, InputError, located, msg, tr
from concrete_desktop.quantities.catalogue import QUANTITIES, Quantity, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.entry import edited_entry, text_of
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.quantities.volume import is_full_mix, is_off, mix_volume, why_off

# A trial as it is typed. Its keys are "name", "cement", "slump", "strength.7" and the like.
# A number is in SI units unless it names its own, as "4 in" does.
TypedTrial = Mapping[str, str]

USUAL_AGES = (3.0, 7.0, 28.0)

_STRENGTH = "strength."
_MOST_LOSS = 0.8  # of a strength with age, past which one of the two is a slip


@dataclass(frozen=True)
class Trial:
    name: str
    masses: dict[str, float]  # kg/m³ as cast, and any other inputs of the model
    slump: float | None = None  # mm
    strengths: dict[float, float] = field(default_factory=dict)  # MPa, by age in days


def keys_of(typed: Sequence[TypedTrial], ages: Sequence[float] = USUAL_AGES) -> list[str]:
    """The columns that these trials need."""
    given = {key for trial in typed for key, text in trial.items() if text}
    every_age = {*ages, *(age for key in given if (age := _age_of(key)))}
    masses = [name for name in INGREDIENTS if name in given]
    return ["name", "slump", *(f"{_STRENGTH}{age:g}" for age in sorted(every_age)), *masses]


def title_of(key: str, specimen: Specimen | None = None) -> str:
    """In the user's units. With a `specimen` it is a header for a file, and without one short."""
    if age := _age_of(key):
        unit = tr(QUANTITIES["strength"].shown_unit.symbol)
        if specimen is None:
            return tr("{age:g} days ({unit})", age=age, unit=unit)
        unit = tr("{unit}, {basis}", unit=unit, basis=specimen.title)
        return tr("{age:g}-day strength ({unit})", age=age, unit=unit)
    if key == "superplasticizer" and specimen is None:
        return str(replace(quantity_named(key), label=N_("Admixture")).shown_title)
    return tr("Mix no.") if key == "name" else str(quantity_named(key).shown_title)


def text_in(typed: TypedTrial, key: str) -> str:
    """What a cell shows, under `title_of`."""
    entry = typed.get(key, "")
    return entry if key == "name" else text_of(entry, _quantity_of(key))


def retyped(typed: TypedTrial, key: str, text: str) -> dict[str, str]:
    """With what was typed into a cell, under `title_of`."""
    if key == "name":
        return {**typed, key: text.strip()}
    return {**typed, key: edited_entry(typed.get(key, ""), text, _quantity_of(key))}


def table_for_a_file(
    typed: Sequence[TypedTrial], keys: Sequence[str], specimen: Specimen
) -> tuple[list[str], list[list[str]]]:
    """The headers and the rows, with digits enough to be read again as the same values."""

    def cell(trial: TypedTrial, key: str) -> str:
        with suppress(InputError):  # a slip is saved as it was typed
            if (value := parse_cell(key, trial.get(key, ""))) is not None:
                return _quantity_of(key).figure(value, ".7r")
        return text_in(trial, key)

    headers = [title_of(key, specimen) for key in keys]
    return headers, [[cell(trial, key) for key in keys] for trial in typed]


def with_mixes(
    typed: Sequence[TypedTrial], mixes: Iterable[Mapping[str, float]]
) -> list[TypedTrial]:
    """With a trial for each mix, but not for one that is already waiting for its results."""
    every = list(typed)
    numbers = [int(name[1:]) for each in typed if (name := each["name"])[1:].isdecimal()]
    number = max(numbers, default=0)
    for masses in mixes:
        new = to_type(f"T{number + 1}", masses)
        if all(each != new | {"name": each["name"]} for each in every):
            every.append(new)
            number += 1
    return every


def count_with_strengths(typed: Sequence[TypedTrial]) -> int:
    return sum(any(text and _age_of(key) for key, text in each.items()) for each in typed)


def to_type(name: str, masses: Mapping[str, float]) -> dict[str, str]:
    return {"name": name} | {each: f"{mass:g}" for each, mass in masses.items()}


def parse_cell(key: str, text: str) -> float | None:
    return parse_typed(text, _quantity_of(key)) if text.strip() and key != "name" else None


def read_trial(typed: TypedTrial) -> Trial:
    name = typed.get("name", "")
    values = {}
    for key, text in typed.items():
        try:
            if (value := parse_cell(key, text)) is not None:
                values[key] = value
        except InputError as error:
            raise InputError(located(error.message, f"{name}, {title_of(key)}")) from error
    strengths = {age: value for key, value in values.items() if (age := _age_of(key))}
    masses = {key: value for key, value in values.items() if key != "slump" and not _age_of(key)}
    return checked(Trial(name, masses, values.get("slump"), strengths))


def checked(trial: Trial) -> Trial:
    """One slip among a few trials would bend the whole design."""
    masses = {name: np.array([mass]) for name, mass in trial.masses.items() if mass}
    by_age = np.array([trial.strengths[age] for age in sorted(trial.strengths)])
    if not is_full_mix(masses):
        cause = msg("a trial needs its cement, its water and both aggregates")
    elif is_off(volume := mix_volume(masses))[0]:
        cause = why_off(volume[0])
    elif (by_age < _MOST_LOSS * np.maximum.accumulate(by_age)).any():
        cause = msg("it is far weaker than it was when younger, so check its results")
    else:
        return trial
    raise InputError(located(cause, tr("Trial {n}", n=trial.name)))


def trials_in(dataset: Dataset) -> list[Trial]:
    """A trial for each mix of a lab's table. Results that are still to come may be blank."""
    names = [name for name in dataset.inputs if name != "age"]
    masses = np.nan_to_num(dataset.matrix(names)).tolist()
    numeric = dataset.record.numeric
    ages = dataset.values("age") if "age" in numeric else np.full(len(masses), USUAL_AGES[-1])
    has_strength = dataset.usable_rows() & ("strength" in numeric)
    has_slump = dataset.with_target("slump").usable_rows() if "slump" in numeric else ages < 0
    tests_of_mixes: dict[tuple[float, ...], list[int]] = {}
    for test in np.flatnonzero(has_strength | has_slump).tolist():
        tests_of_mixes.setdefault(tuple(masses[test]), []).append(test)
    trials = []
    for mix, tests in tests_of_mixes.items():
        results = [
            (float(ages[n]), float(dataset.values("strength")[n])) for n in tests if has_strength[n]
        ]
        strengths = {age: mean(each for at, each in results if at == age) for age, _ in results}
        slumps = [float(dataset.values("slump")[test]) for test in tests if has_slump[test]]
        name = tr("row {row}", row=dataset.row_numbers[tests[0]])
        trial = Trial(
            name, dict(zip(names, mix, strict=True)), mean(slumps) if slumps else None, strengths
        )
        trials.append(checked(trial))
    return trials


def _age_of(key: str) -> float | None:
    return float(key.removeprefix(_STRENGTH)) if key.startswith(_STRENGTH) else None


def _quantity_of(key: str) -> Quantity:
    return QUANTITIES["strength"] if _age_of(key) else quantity_named(key)
