"""The headers of a table of tests, understood by their parts."""

import re
from dataclasses import replace

from concrete_desktop.quantities.catalogue import QUANTITIES, Nature, Quantity
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.specimen import CUBE, CYLINDER, UNSTATED, Specimen, parse_specimen
from concrete_desktop.quantities.units import AGE, PERCENT, STRESS, compact, find_unit
from concrete_desktop.tables.headers.meanings import meaning_of, names_no_mass
from concrete_desktop.tables.headers.parts import (
    BRACKETS,
    HeaderParts,
    Words,
    split_header,
    without_age,
)
from concrete_desktop.tables.headers.terms import FILLERS
from concrete_desktop.tables.headers.vocabulary import HeaderMatch, Vocabulary

_MOST_PIECES = 6
_USUAL_AGES = (3, 7, 14, 28, 56, 90, 91)
_WITHOUT_A_SUBJECT = {*FILLERS, "shape", "specimen", "mean", "code"}
_HARMLESS = {*_WITHOUT_A_SUBJECT, "compressive", "strength", "cured", "core", "age"}
# Of one batch, or by parts. None can be turned into kg/m³.
_OTHER_MEASURES = {
    *("g", "gr", "gram", "grams", "t", "ton", "tons", "tonne", "tonnes", "lb", "lbs", "oz", "ml"),
    *("cc", "gal", "bag", "bags", "sack", "sacks", "part", "parts", "克", "吨", "噸", "袋", "份"),
}
_GRAIN_SIZE = re.compile(r"([\d.]+ ?[-~] ?)?([1-3]\d(\.5)?|40) ?mm( ?\(kg.*\))?", re.IGNORECASE)
_IN_A_UNIT = re.compile(r"\bin (?=mpa|[pk]si|n/mm)", re.IGNORECASE)  # which is no inch
_SHAPE_SYMBOLS = {"fcu": CUBE, "fcy": CYLINDER}
_RATIO_SYMBOLS = {"wc": "water_cement", "wcm": "water_binder", "wb": "water_binder"}


class LabVocabulary(Vocabulary):
    def match(self, header: str) -> HeaderMatch | None:
        quantity = self.quantities.get(self.meaning(header) or "")
        if quantity is None:
            return None
        parts = split_header(header)
        match = _with_units(quantity, parts)
        if quantity.name == "strength":
            return _of_a_result(match, header)
        return match if parts.age is None else None

    def meaning(self, header: str) -> str | None:
        """The name of a quantity, or one of the further meanings of `meanings`."""
        parts = split_header(header)
        words = parts.name
        if _GRAIN_SIZE.fullmatch(tidy(header)):
            return "coarse_aggregate"
        named = self._by_alias.get(words.bare) or self._by_alias.get(compact(header))
        name = named.name if named else _meaning_of_words(words, parts)
        # A remark can change it: "Coarse aggregate (recycled)", "Sand (fineness modulus)".
        remarked = parts.concepts - words.concepts - FILLERS.keys()
        if remarked and words.concepts and not words.unknown:
            is_ingredient = name in QUANTITIES and QUANTITIES[name].nature is Nature.INGREDIENT
            with_remarks = meaning_of(parts.concepts, has_unknown_words=False)
            name = with_remarks or (None if is_ingredient and names_no_mass(remarked) else name)
        if name in INGREDIENTS and parts.is_quotient and self._are_two_things(header):
            return None
        if name == "recycled_aggregate" and parts.unit_among(PERCENT):
            return "replacement_ratio"
        return name

    def _are_two_things(self, header: str) -> bool:
        """As in "Sand/stone", and not in "Sand/fine aggregate"."""
        sides = {self.meaning(side) for side in tidy(header).split("/")}
        return len(sides.intersection(INGREDIENTS)) > 1


def specimen_in(header: str) -> Specimen:
    """What a strength's header says of its specimen."""
    words = _IN_A_UNIT.sub(" ", without_age(header))
    # A remark stands apart from any number before it, as in "Strength 2 (6 in cylinder)".
    for remarked in map(parse_specimen, BRACKETS.findall(tidy(words))):
        if remarked.shape and remarked.size and parse_specimen(words).shape == remarked.shape:
            return remarked
    specimen = parse_specimen(words)
    if specimen.shape:
        return specimen
    shapes = [shape for symbol, shape in _SHAPE_SYMBOLS.items() if symbol in compact(header)]
    return Specimen(shapes[0]) if shapes else UNSTATED


def _meaning_of_words(words: Words, parts: HeaderParts) -> str | None:
    if words.concepts <= {"ratio", "free", "total"} and "".join(words.unknown) in _RATIO_SYMBOLS:
        return _RATIO_SYMBOLS["".join(words.unknown)]
    if words.concepts <= _WITHOUT_A_SUBJECT and not words.unknown:
        # "28d", "Cube 2" or "MPa" is a strength, and "Days" an age.
        in_mpa = bool(parts.unit_among(STRESS))
        is_piece = bool(words.numbers) and not words.concepts.isdisjoint(("shape", "specimen"))
        if parts.age or is_piece or (in_mpa and (words.units or "shape" in words.concepts)):
            return "strength"
        if any(find_unit(unit, AGE[:1]) for unit in words.units):
            return "age"
    name = meaning_of(words.concepts, has_unknown_words=bool(words.unknown))
    takes_numbers = name not in QUANTITIES or name == "strength"
    takes_numbers = takes_numbers or QUANTITIES[str(name)].nature is Nature.INGREDIENT
    return name if takes_numbers or not words.numbers else None


def _with_units(quantity: Quantity, parts: HeaderParts) -> HeaderMatch:
    unit = quantity.units[0]
    puzzle = None
    written = [(each, [each]) for each in parts.name.units]
    for text, words in parts.remarks:
        if find_unit(text, quantity.units):
            written.append((text, [text]))
        elif _is_puzzling(text, words, quantity):
            puzzle = text
        else:
            written.append((text, words.units))
    for text, spellings in written:
        for spelling in spellings:
            if named := find_unit(spelling, quantity.units):
                unit = named
            elif quantity.nature is not Nature.TEXT:
                puzzle = text
    return HeaderMatch(quantity, unit, puzzle=puzzle)


def _is_puzzling(text: str, words: Words, quantity: Quantity) -> bool:
    if quantity.nature is Nature.TEXT:
        return False
    # After an ingredient, words that are no unit name its type: "Cement (P.O 42.5)".
    if quantity.nature is Nature.INGREDIENT:
        is_a_unit = "/" in text or "%" in text or not _OTHER_MEASURES.isdisjoint(words.unknown)
        return bool(words.unknown) and is_a_unit
    return bool(words.unknown) or not words.concepts <= _HARMLESS


def _of_a_result(match: HeaderMatch, header: str) -> HeaderMatch | None:
    """A number in its header is which specimen, or its age, or the specimen's size."""
    parts = split_header(header)
    specimen = specimen_in(header)
    numbers = [
        *parts.name.numbers,
        *(
            n
            for _, words in parts.remarks
            for n in words.numbers
            if "component" not in words.concepts
        ),
    ]
    match = replace(match, age=parts.age, specimen=specimen)
    for number in numbers:
        if number == specimen.size:
            continue
        if number in range(1, _MOST_PIECES + 1) and match.piece is None:
            match = replace(match, piece=int(number))
        elif number in _USUAL_AGES and match.age is None:
            match = replace(match, age=number)
        else:
            return None
    return match


LAB_VOCABULARY = LabVocabulary(QUANTITIES.values())
