"""Questions about which column holds the concrete's measured strength."""

from itertools import combinations

import numpy as np

from concrete_desktop.datasets.questions.evidence import Evidence
from concrete_desktop.datasets.questions.question import (
    PossibleAnswer,
    Question,
    keeping,
    quoted,
    using_only,
    words_for_using,
)
from concrete_desktop.datasets.sets import sets_of
from concrete_desktop.messages import msg
from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.quantities.units import MPA, STRESS
from concrete_desktop.tables.headers import meanings
from concrete_desktop.tables.headers.columns import IGNORE, Match
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.headers.terms import FILLERS, MATERIALS

_OF_SOMETHING_ELSE = {*MATERIALS, "property", "design", "grade", "ratio"}
_MOST_ANSWERS = 4
_STEADY = 0.06
_LEAST_GRADES = 8  # rows
_MOST_GRADES = 10  # different ones
_USUAL_MPA = (8, 160)
_LEAST_SHARE = 0.4  # of the strength. A tensile or flexural strength is less
_UNLIKE = 0.12  # a difference between two columns that no set of specimens keeps up
_LEAST_PAIRS = 5


def about_the_strength(evidence: Evidence) -> Question | None:
    """Where there is none, or another column may be it, or its columns are no set."""
    matched = evidence.indices("strength")
    if not matched:
        return _about_a_missing_strength(evidence)
    if question := _about_unlike_specimens(evidence):
        return question
    if any(evidence.columns[index].chosen for index in matched):
        return None
    least = _LEAST_SHARE * min(map(evidence.median, matched))
    others = [
        index
        for index in evidence.unused
        if _speaks_of_strength(evidence, index)
        and LAB_VOCABULARY.meaning(evidence.columns[index].header) is None
        and len(set(evidence.sample(index).numbers)) > 1
        and evidence.median(index) > least
    ]
    is_steady = all(_is_steady(evidence, index) for index in matched)
    if is_steady and evidence.is_of_mixes and not others:
        others = [index for index in evidence.unused if _may_be_strength(evidence, index)][-1:]
    if not others:
        return _about_round_strengths(evidence, matched[0]) if len(matched) == 1 else None
    choices = [matched, *([index] for index in others)]
    if is_steady:
        choices.sort(key=lambda choice: _is_steady(evidence, choice[0]))
    return _choice_of_strength(evidence, choices, [*matched, *others])


def which_strength(evidence: Evidence, indices: list[int]) -> Question:
    """Each answer is a whole ledger: the columns of one specimen, or those that state an age."""
    choices: dict[object, list[int]] = {}
    for index in indices:
        column = evidence.columns[index]
        is_of_a_ledger = column.age or column.piece
        key = (column.specimen, bool(column.age)) if is_of_a_ledger else index
        places = [
            (evidence.columns[n].age, evidence.columns[n].piece) for n in choices.get(key, [])
        ]
        choices.setdefault(index if (column.age, column.piece) in places else key, []).append(index)

    def unlikeliness(choice: list[int]) -> tuple[bool, float]:
        oldest = max(evidence.columns[index].age or 0 for index in choice)
        return _is_steady(evidence, choice[0]), -min(oldest, USUAL_AGE)

    return _choice_of_strength(evidence, sorted(choices.values(), key=unlikeliness), indices)


def _choice_of_strength(evidence: Evidence, choices: list[list[int]], every: list[int]) -> Question:
    words = msg(
        "the columns {headers} all look like a strength. Which holds the concrete's?",
        headers=quoted(evidence.headers(every)),
    )
    answers = [using_only(evidence, choice, every, "strength") for choice in choices]
    return Question(words, answers, ("strength",))


def _about_unlike_specimens(evidence: Evidence) -> Question | None:
    matched = evidence.indices("strength")
    for each in sets_of(evidence.columns):
        for pair in combinations(each.indices, 2):
            if all(evidence.columns[index].piece for index in pair):
                continue
            if abs(difference := _steady_difference(evidence, *pair)) > _UNLIKE:
                words = msg(
                    "{headers} differ by about {share:.0%} in nearly every row, so they are not "
                    "specimens of one set. Which is to be used?",
                    headers=quoted(evidence.headers(list(pair))),
                    share=abs(difference),
                )
                answers = [
                    PossibleAnswer(
                        words_for_using(evidence, [kept]),
                        keeping(matched, set(matched) - {other}, "strength"),
                    )
                    for kept, other in (pair, pair[::-1])
                ]
                return Question(words, answers, ("strength",))
    return None


def _steady_difference(evidence: Evidence, first: int, second: int) -> float:
    """Of the second from the first, as a share. 0 unless nearly every row has it."""
    one, other = (evidence.sample(index).by_row for index in (first, second))
    units = (evidence.columns[index].unit or MPA for index in (first, second))
    scale = next(units).factor / next(units).factor
    shares = [other[row] / one[row] / scale - 1 for row in one.keys() & other.keys() if one[row]]
    if len(shares) < _LEAST_PAIRS or abs(np.sign(shares).mean()) < 0.8:
        return 0
    return float(np.median(shares))


def _about_a_missing_strength(evidence: Evidence) -> Question | None:
    if evidence.roles == {IGNORE}:
        return None
    headers = evidence.table.headers
    named = [
        index
        for index in evidence.unused
        if _speaks_of_strength(evidence, index)
        or LAB_VOCABULARY.meaning(headers[index]) == meanings.STRENGTH_OR_GRADE
    ]
    named = named or [index for index in evidence.unused if _may_be_strength(evidence, index)][-1:]
    if not named:
        return None
    named.sort(key=lambda index: (_looks_like_grades(evidence, index), -evidence.median(index)))
    if LAB_VOCABULARY.meaning(headers[named[0]]) == meanings.STRENGTH_OR_GRADE:
        return _strength_or_grade(evidence, named[0])
    answers = [
        PossibleAnswer(words_for_using(evidence, [n]), [Match(n, "strength")])
        for n in named[:_MOST_ANSWERS]
    ]
    return Question(
        msg("no column is matched to Strength. Which holds it?"), answers, ("strength",)
    )


def _about_round_strengths(evidence: Evidence, index: int) -> Question | None:
    """A symbol such as f'c stands for the design grade as often as for a result."""
    is_a_symbol = split_header(evidence.columns[index].header).name.bare.startswith("fc")
    are_several = len(set(evidence.sample(index).numbers)) > 2
    may_be_grades = (is_a_symbol or are_several) and _repeats_grades(evidence, index)
    return _strength_or_grade(evidence, index) if may_be_grades else None


def _strength_or_grade(evidence: Evidence, index: int) -> Question:
    header = evidence.columns[index].header
    words = msg("is “{header}” the measured strength, or the design grade?", header=header)
    measured = PossibleAnswer(msg("The measured strength"), [Match(index, "strength")])
    grade = PossibleAnswer(msg("The design grade"), [Match(index, "grade")])
    answers = [grade, measured] if _looks_like_grades(evidence, index) else [measured, grade]
    return Question(words, answers, ("strength",))


def _speaks_of_strength(evidence: Evidence, index: int) -> bool:
    parts = split_header(evidence.columns[index].header)
    in_mpa = bool(parts.unit_among(STRESS))
    has_an_age = evidence.is_at_an_age(index) and not parts.units
    says_so = has_an_age or not parts.concepts.isdisjoint(("strength", "compressive"))
    is_of_something_else = not parts.concepts.isdisjoint(_OF_SOMETHING_ELSE)
    return (in_mpa or says_so) and not is_of_something_else


def _may_be_strength(evidence: Evidence, index: int) -> bool:
    """By its values, under a header that says nothing."""
    parts = split_header(evidence.columns[index].header)
    numbers = evidence.sample(index).numbers
    is_usual = _USUAL_MPA[0] < evidence.median(index) < _USUAL_MPA[1] and min(numbers) > 0
    varies = 2 * len(set(numbers)) > min(len(numbers), 40)
    return is_usual and varies and not parts.units and parts.concepts <= FILLERS.keys()


def _is_steady(evidence: Evidence, index: int) -> bool:
    """As a cement's strength is, or a design grade, and no test result."""
    numbers = evidence.sample(index).numbers
    if not numbers or _repeats_grades(evidence, index):
        return True
    return bool(np.std(numbers) < _STEADY * np.mean(numbers))


def _repeats_grades(evidence: Evidence, index: int) -> bool:
    numbers = evidence.sample(index).numbers
    repeats = len(numbers) >= max(_LEAST_GRADES, 2 * len(set(numbers)))
    return repeats and len(set(numbers)) <= _MOST_GRADES and _looks_like_grades(evidence, index)


def _looks_like_grades(evidence: Evidence, index: int) -> bool:
    return all(number % 5 == 0 for number in evidence.sample(index).numbers)
