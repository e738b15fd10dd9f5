"""Each pour's mix and grade, from whichever of them the ledger states."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.context import Labels
from concrete_desktop.datasets.conversion import SAME_FACTOR
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import N_, InputError, Message, msg, tr
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.grades import Grade, grade_in_code, grade_name, read_grade
from concrete_desktop.production.keeping.ledger import Ledger
from concrete_desktop.production.pours import NO_GRADE, Pours
from concrete_desktop.production.settings import ANY_MIX, GRADE_AGE
from concrete_desktop.quantities.numbers import parse_value, plain_name, plain_value
from concrete_desktop.quantities.specimen import (
    HIGH_STRENGTH_MPA,
    STANDARD_CUBE,
    USUAL_FACTORS,
    Specimen,
    parse_factors,
)
from concrete_desktop.scoring.splits import label_groups
from concrete_desktop.tables.headers.columns import IGNORE

_DESIGN_AGE = re.compile("(design|spec[a-z]*|acceptance) ?age|[设設][计計][龄齡]期", re.I)
_FACTOR_HEADER = re.compile("[系係]数|factor", re.I)


def texts_of(dataset: Dataset, name: str, tests: Ints) -> list[str]:
    if name not in dataset.record.tests:
        return [""] * len(tests)
    column = dataset.record.tests[name].cat
    texts = [*column.categories.tolist(), ""]
    return [texts[code] for code in column.codes.to_numpy()[tests].tolist()]


def grades_of(ledger: Ledger, tests: Ints, specimen: Specimen) -> tuple[list[Grade], Ints]:
    """The grades from the lowest up, and each pour's place among them."""
    dataset = ledger.dataset
    every = np.arange(0, len(dataset.record), dataset.record.sets_per_row)
    written = texts_of(dataset, "grade", every)
    spelled = {text: grade_name(text) for text in set(written)}
    pairs = list(
        zip(texts_of(dataset, "mix_code", every), map(spelled.__getitem__, written), strict=True)
    )
    standing_in = _grades_of_mixes(ledger, set(pairs))
    rows = dataset.record.rows[tests].tolist()
    names = [name or standing_in[code] for code, name in map(pairs.__getitem__, rows)]
    names = _with_design_ages(ledger, rows, names)
    standard = ACCEPTANCE_STANDARDS[ledger.settings.standard]
    grades = [read_grade(name, specimen, standard) for name in set(names) - {""}]
    grades = [_with_its_factor(grade, ledger) for grade in grades]
    doubt = dataset.conversion.objection
    if doubt := doubt or _unstated_size(ledger, specimen) or _perhaps_converted(ledger):
        grades = [g if g.obstacle else replace(g, strength=np.nan, obstacle=doubt) for g in grades]
    grades.sort(key=lambda grade: (np.nan_to_num(grade.strength, nan=np.inf), grade.name))
    places = {grade.name: place for place, grade in enumerate(grades)}
    return grades, np.array([places.get(name, NO_GRADE) for name in names], dtype=np.int64)


def codes_without_a_grade(pours: Pours) -> list[str]:
    """Those with pours whose grade cell is blank, in order."""
    codes = texts_of(pours.dataset, "mix_code", pours.first_tests)
    written = texts_of(pours.dataset, "grade", pours.first_tests)
    return sorted({code for code, grade in zip(codes, written, strict=True) if code and not grade})


def mixes_of(dataset: Dataset, tests: Ints, grades: list[Grade], grade_codes: Ints) -> Labels:
    """By the code, or else the grade, or else the masses. A code of two grades is two mixes."""
    grade_names = [*(grade.name for grade in grades), ""]
    pairs = list(zip(texts_of(dataset, "mix_code", tests), grade_codes.tolist(), strict=True))
    of_codes = defaultdict(set)
    for code, grade in set(pairs):
        of_codes[code].add(grade)
    names = [
        code if code and len(of_codes[code]) == 1 else f"{code} {grade_names[grade]}".strip()
        for code, grade in pairs
    ]
    if not any(names):
        names = _by_masses(dataset, tests) or names
    return Labels(label_groups(names), list(dict.fromkeys(names)))


def _by_masses(dataset: Dataset, tests: Ints) -> list[str] | None:
    among = np.zeros(len(dataset.record), dtype=bool)
    among[tests] = True
    found = dataset.mixes(among)
    if found is None or not found.any():
        return None
    numbers = label_groups(list(map(str, found))).tolist()
    return [tr("Mix {number}", number=number + 1) for number in numbers]


def _grades_of_mixes(ledger: Ledger, pairs: set[tuple[str, str]]) -> dict[str, str]:
    """For pours that state none: the user's word, that of the mix's other pours, or its code's."""
    given = {plain_name(code): grade_name(text) for code, text in ledger.settings.grades.items()}
    stated = defaultdict(set)
    for code, name in pairs:
        stated[code].update([name] if name and code else [])
    codes_name_grades = all(grade_in_code(code) for code in stated if code)
    found = {}
    for code, names in stated.items():
        of_others = next(iter(names)) if len(names) == 1 else ""
        in_code = grade_in_code(code) if codes_name_grades and not names else ""
        own = given.get(plain_name(code)) if code else ""
        found[code] = own or of_others or in_code or given.get(ANY_MIX, "")
    return found


def _with_design_ages(ledger: Ledger, rows: list[int], names: list[str]) -> list[str]:
    """A grade at another age than the ledger's is a grade of its own."""
    headers = (n for n, each in enumerate(ledger.columns) if _DESIGN_AGE.search(each.header))
    if (index := next(headers, None)) is None or ledger.columns[index].quantity:
        return names
    cells = ledger.table.column(index)
    endings = dict.fromkeys(cells, "")
    for cell in endings:
        with suppress(InputError):
            age = parse_value(cell, GRADE_AGE)
            endings[cell] = "" if age == ledger.settings.age else f" ({age:.0f}d)"
    return [name and name + endings[cells[row]] for row, name in zip(rows, names, strict=True)]


def _unstated_size(ledger: Ledger, specimen: Specimen) -> Message | None:
    """A ledger that converts its results shows that its cubes are not the standard ones."""
    if specimen.size:
        return None
    dataset = ledger.dataset
    found = [dataset.record.own_factor(np.ones(len(dataset.record), dtype=bool))]
    for index, column in enumerate(ledger.columns):
        if column.role == IGNORE and _FACTOR_HEADER.search(column.header):
            found += map(plain_value, set(ledger.table.column(index)))
    for cube, factor in USUAL_FACTORS.items():
        if cube != STANDARD_CUBE and any(abs(each - factor) < SAME_FACTOR for each in found):
            words = N_("The ledger converts by {factor:g}, as for the {cube}. State the specimen.")
            return msg(words, factor=factor, cube=cube.title)
    return None


def _perhaps_converted(ledger: Ledger) -> Message | None:
    """A 代表值 usually includes its factor, and without the specimens nothing shows that."""
    dataset = ledger.dataset
    is_own = any(c.role == "strength" and "代表" in c.header for c in ledger.columns)
    given = {STANDARD_CUBE, *parse_factors(ledger.factors).ordinary}
    for cube in dataset.conversion.tested_on if is_own and dataset.basis == STANDARD_CUBE else ():
        if cube in USUAL_FACTORS and cube not in given:
            words = N_(
                "The results may be converted from the {cube} already. Give its factor: 1 if they "
                "are, and {factor:g} if they are not."
            )
            return msg(words, cube=cube.title, factor=USUAL_FACTORS[cube])
    return None


def _with_its_factor(grade: Grade, ledger: Ledger) -> Grade:
    """The usual factors for other cubes hold only under C60."""
    dataset = ledger.dataset
    if not grade.strength >= HIGH_STRENGTH_MPA or dataset.basis != STANDARD_CUBE:
        return grade
    factors = parse_factors(ledger.factors)
    given = {STANDARD_CUBE, *factors.ordinary, *factors.high}
    for specimen in dataset.conversion.tested_on:
        if specimen in USUAL_FACTORS and specimen not in given:
            words = N_("From C60 up, give your own factor for the {specimen}.")
            return replace(grade, strength=np.nan, obstacle=msg(words, specimen=specimen.title))
    return grade
