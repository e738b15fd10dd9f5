"""What the other columns of a table of tests say about a column."""

import re
from collections import Counter

from concrete_desktop.quantities.catalogue import QUANTITIES, USUAL_AGE
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.units import AGE, compact
from concrete_desktop.tables.headers.columns import IGNORE, OWN_MEAN, Column, index_of
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.headers.values import sample_of
from concrete_desktop.tables.headers.vocabulary import stated_unit
from concrete_desktop.tables.table import Table

_NUMBERED = re.compile(
    r"(f|f'?c[um]?|r|cs|(?:compressive[ _])?strength|(?:抗压|抗壓)?[强強]度)\s*(\([^)]*\))?[-_, ]*"
    r"([0-9]{1,3})d?(?:[-_ ]([1-6]))?\s*(\([^)]*\))?",
    re.IGNORECASE,
)
_GRADE_SYMBOL = re.compile(r"(spec|specified)?fck?")
_MOST_GRADES = 12
_GRADE_STEP_MPA = 5
_GRADE_STEP_PSI = 250
# A second column of one of these is left unused, and stops nothing.
_FIRST_SERVES = ("pour", "mix_code", "grade", "slump", "air", "temperature")


def in_context(columns: list[Column]) -> list[Column]:
    columns = _without_curing_times(_without_seconds(columns))
    columns = _without_means(_with_numbered_ages(columns))
    # Among mix proportions, a lone "r" or "V" is a ratio or a volume, and no reading.
    if any(column.role == "cement" for column in columns):
        columns = [Column(c.header) if compact(c.header) in ("r", "v") else c for c in columns]
    # Beside a "Month", a "Day" is a part of a date.
    if any(compact(column.header) in ("month", "月") for column in columns):
        columns = [Column(c.header) if compact(c.header) in ("day", "日") else c for c in columns]
    return columns


def _without_seconds(columns: list[Column]) -> list[Column]:
    firsts = {column.role: column for column in reversed(columns)}
    return [
        Column(c.header) if c.role in _FIRST_SERVES and c is not firsts[c.role] else c
        for c in columns
    ]


def _without_curing_times(columns: list[Column]) -> list[Column]:
    """Beside an age, or in hours, a curing time is that of a heat treatment or the like."""

    def is_curing(column: Column) -> bool:
        concepts = split_header(column.header).concepts
        return column.role == "age" and "cured" in concepts and "age" not in concepts

    has_age = any(column.role == "age" and not is_curing(column) for column in columns)
    return [
        Column(c.header) if is_curing(c) and (has_age or c.unit != AGE[0]) else c for c in columns
    ]


def _with_numbered_ages(columns: list[Column]) -> list[Column]:
    """In "f3, f7, f28" the numbers are ages, and in "R1, R2, R3" they count."""
    found = [_NUMBERED.fullmatch(tidy(column.header)) for column in columns]
    numbers = [(each[1].casefold(), int(each[3])) for each in found if each]
    names = {name for name, n in numbers if n == USUAL_AGE and (name, n - 1) not in numbers}
    strength = QUANTITIES["strength"]
    columns = list(columns)
    for index, each in enumerate(found):
        if each and each[1].casefold() in names:
            header = columns[index].header
            unit = stated_unit(header, strength) or strength.units[0]
            columns[index] = Column(
                header, strength, unit, int(each[3]), piece=int(each[4] or 0) or None
            )
    return columns


def _without_means(columns: list[Column]) -> list[Column]:
    """A set's result is worked out from its specimens, whatever a spreadsheet made of them."""
    pieces = Counter(column.age for column in columns if column.piece)
    shapes = {(column.age, column.specimen.shape) for column in columns if column.piece}

    def is_mean(column: Column) -> bool:
        is_alike = (
            not column.specimen.shape
            or {(column.age, ""), (column.age, column.specimen.shape)} & shapes
        )
        return (
            column.role == "strength"
            and not column.piece
            and pieces[column.age] > 1
            and bool(is_alike)
        )

    return [
        Column(c.header, None, c.unit, c.age, piece=OWN_MEAN) if is_mean(c) else c for c in columns
    ]


def without_earlier_results(table: Table, columns: list[Column]) -> list[Column]:
    """Beside a plain strength, a "7-day strength" is an earlier result and would give it away.

    Where the plain one could as well be the cement's, both stay, and the user is asked.
    """
    if not any(column.role == "strength" and column.age is None for column in columns):
        return columns
    ages = next((sample_of(table, n).numbers for n, c in enumerate(columns) if c.role == "age"), [])
    aged = [column.age for column in columns if column.role == "strength" and column.age]
    has_own_ages = len(set(ages)) > 1 or (bool(ages) and ages[0] > max(aged, default=0))
    if has_own_ages or (max(aged, default=0) < USUAL_AGE and _follow_each_other(table, columns)):
        return [Column(c.header) if c.role == "strength" and c.age else c for c in columns]
    return columns


def _follow_each_other(table: Table, columns: list[Column]) -> bool:
    """Whether the strengths rank the rows much alike, as a mix's do at two ages."""
    samples = [sample_of(table, n) for n, column in enumerate(columns) if column.role == "strength"]
    return all(samples[0].follows(other) for other in samples[1:])


def with_grade_symbol(table: Table, columns: list[Column]) -> list[Column]:
    """Beside other results, an f'c that holds grades is the design grade. Alone, it is a result."""
    columns = list(columns)
    if index_of(columns, "grade") is None:
        found = (index for index in range(len(columns)) if _holds_grades(table, columns, index))
        if (index := next(found, None)) is not None:
            columns[index] = Column(columns[index].header, QUANTITIES["grade"])
    return columns


def _holds_grades(table: Table, columns: list[Column], index: int) -> bool:
    column = columns[index]
    has_others = any(each.role == "strength" and each is not column for each in columns)
    is_free = not column.chosen and column.piece is None and not column.age
    if column.role not in ("strength", IGNORE) or not is_free or not has_others:
        return False
    if not _GRADE_SYMBOL.fullmatch(split_header(column.header).name.bare):
        return False
    sample = sample_of(table, index)
    values = set(sample.numbers)
    if not sample.is_numeric or len(values) > _MOST_GRADES or any(each % 1 for each in values):
        return False
    # A short table's results may be whole numbers too, but they are neither round nor repeated.
    step = _GRADE_STEP_PSI if min(values) > _GRADE_STEP_PSI else _GRADE_STEP_MPA
    are_round = not any(each % step for each in values)
    return are_round or 2 * len(values) <= len(sample.numbers) + 1
