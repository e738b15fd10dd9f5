"""The question about unused numbers that may be a mix's age, water, cement or other ingredient."""

from concrete_desktop.datasets.questions.evidence import Evidence
from concrete_desktop.datasets.questions.ingredients import (
    is_a_counter,
    is_a_share,
    may_be_ingredient,
    missing_mass,
)
from concrete_desktop.datasets.questions.question import PossibleAnswer, Question, quoted
from concrete_desktop.datasets.questions.units import likely_age_unit
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.derived import SUBSTITUTES, WATER_RATIOS
from concrete_desktop.quantities.units import AGE, MASS, OF_BINDER, PERCENT, WATER
from concrete_desktop.tables.headers import meanings
from concrete_desktop.tables.headers.columns import EXTRA, IGNORE, Match
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.headers.terms import MATERIALS

# As papers abbreviate them. Of two meanings, the second is for a mass over `_AGGREGATE_KG`.
_SYMBOLS = {
    "c": ("cement",),
    "pc": ("cement",),
    "w": ("water",),
    "fa": ("fly_ash", "fine_aggregate"),
    "f": ("fly_ash", "fine_aggregate"),
    "s": ("slag", "fine_aggregate"),
    "ca": ("coarse_aggregate",),
    "g": ("coarse_aggregate",),
    "ra": ("recycled_aggregate",),
    "sf": ("silica_fume",),
    "mk": ("other_binder",),
}
_AGGREGATE_KG = 400
_MOST_AGES = 20


def about_unused(evidence: Evidence, spoken_for: set[int]) -> Question | None:
    if not evidence.is_of_mixes and not _has_symbols(evidence):
        return None
    candidates = [index for index in evidence.unused if index not in spoken_for]
    likely: dict[int, Match] = {}
    taken = set(evidence.roles)
    taken |= {"age"} if evidence.has_age else set()
    for guess in (_as_age, _by_name, _by_size):
        for index in candidates:
            if index not in likely and (match := guess(evidence, index, taken)):
                likely[index] = match
                taken.add(match.role)
    if not likely:
        return None
    indices = sorted(likely)
    choices = [
        [likely[index] for index in indices],
        [Match(index, EXTRA) for index in indices],
    ]
    answers = [PossibleAnswer(_in_words(evidence, each), each) for each in choices]
    answers = answers[:1] if choices[0] == choices[1] else answers
    is_one = len(indices) == 1
    unused = msg(N_("Leave it out") if is_one else N_("Leave them out"))
    answers.append(PossibleAnswer(unused, [Match(index, IGNORE) for index in indices]))
    words = msg(
        N_("the column {headers} is not used, and may belong to the mix. What does it hold?")
        if is_one
        else N_(
            "the columns {headers} are not used, and may belong to the mix. What do they hold?"
        ),
        headers=quoted(evidence.headers(indices)),
    )
    return Question(words, answers)


def _has_symbols(evidence: Evidence) -> bool:
    """A table of mixes whose ingredients all go by their symbols."""
    names = {split_header(header).name.bare for header in evidence.headers(evidence.unused)}
    return len(names & _SYMBOLS.keys()) > 1 and "rebound" not in evidence.roles


def _as_age(evidence: Evidence, index: int, taken: set[str]) -> Match | None:
    header = evidence.columns[index].header
    parts = split_header(header)
    numbers = evidence.sample(index).numbers
    if "age" in taken or min(numbers) < 0 or is_a_counter(evidence, index):
        return None
    stated = parts.unit_among(AGE)
    says_so = "age" in parts.concepts or LAB_VOCABULARY.meaning(header) == meanings.TIME
    if says_so and (stated or not parts.units):
        unit = stated or likely_age_unit(numbers) or AGE[0]
        return Match(index, "age", unit.symbol)
    says_nothing = parts.concepts.isdisjoint(MATERIALS) and not meanings.names_no_mass(
        parts.concepts - {"time", "age"}
    )
    is_possible = (
        says_nothing and (stated in AGE[:2] or not parts.units) and len(set(numbers)) <= _MOST_AGES
    )
    if is_possible and (by_values := likely_age_unit(numbers)):
        return Match(index, "age", (stated or by_values).symbol)
    return None


def _by_name(evidence: Evidence, index: int, taken: set[str]) -> Match | None:
    parts = split_header(evidence.columns[index].header)
    if not may_be_ingredient(evidence, index, parts):
        return None
    is_weighed = not parts.units or parts.unit_among((*MASS, *PERCENT))
    if not is_weighed and not parts.unit_among(WATER):
        return None
    symbol = _SYMBOLS.get("".join(parts.name.unknown), ()) if is_weighed else ()
    role = meanings.nearest_ingredient(parts.concepts)
    if symbol and not role:
        role = symbol[-1] if evidence.median(index) > _AGGREGATE_KG else symbol[0]
    ratio = meanings.meaning_of(parts.concepts, has_unknown_words=False)
    if ratio in WATER_RATIOS and taken.isdisjoint(WATER_RATIOS):
        return Match(index, str(ratio))
    if role not in QUANTITIES or role in taken:
        return None
    if not is_a_share(parts):
        return None if evidence.columns[index].doubt else Match(index, role)
    if role == "recycled_aggregate" and "replacement_ratio" not in taken:
        return Match(index, "replacement_ratio")
    is_of_binder = role in (*SUBSTITUTES, "superplasticizer") and "cement" in taken
    return (
        Match(index, role, OF_BINDER.symbol)
        if is_of_binder and evidence.median(index) >= 0.5
        else None
    )


def _by_size(evidence: Evidence, index: int, taken: set[str]) -> Match | None:
    parts = split_header(evidence.columns[index].header)
    if not may_be_ingredient(evidence, index, parts):
        return None
    return Match(index, missing_mass(evidence, index, taken) or EXTRA)


def _in_words(evidence: Evidence, matches: list[Match]) -> Message:
    parts = []
    for match in matches:
        if match.role != EXTRA:
            title = QUANTITIES[match.role].title
            what = (
                msg("{title} ({unit})", title=title, unit=msg(match.unit)) if match.unit else title
            )
            parts.append(
                msg("“{header}” is {what}", header=evidence.table.headers[match.index], what=what)
            )
    if extras := [match.index for match in matches if match.role == EXTRA]:
        parts.append(msg("Extra input: {headers}", headers=quoted(evidence.headers(extras))))
    return msg("{parts}", parts=listed(parts))
