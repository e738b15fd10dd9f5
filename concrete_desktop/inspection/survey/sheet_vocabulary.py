"""Headers and labels as Chinese forms write them, with a symbol after the words."""

import re

from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.units import STRESS, find_unit
from concrete_desktop.tables.headers.vocabulary import HeaderMatch, Vocabulary

_SYMBOL = re.compile(r"([\u4e00-\u9fff]+)\s*([A-Za-z][A-Za-z0-9,′']{0,7})(.*)", re.DOTALL)
_NUMBERED_SYMBOL = re.compile(r"[A-Za-z][0-9]+")
_NAME_AND_PLACE = re.compile(r"(构件(?:名称|编号))[及与和/、(].{1,8}")
# The prime marks the specified strength. A bare fc may as well be a result.
_SPECIFIED = r"f\s*(?:['′]\s*c|c\s*['′])"
_OF_A_CORE = r"(?:core|measured|tested|actual)"
_CORE_RESULT = re.compile(
    rf"{_OF_A_CORE}\s+{_SPECIFIED}|{_SPECIFIED}[\s,_]*(?:{_OF_A_CORE}|\({_OF_A_CORE}\))", re.I
)
_CORE_SYMBOL = re.compile(r"f[\s_,]*(?:cu?[\s_,]*)?core?(?:[\s_,]*i)?(?![a-z])", re.I)  # fcu,cor
_DESIGN_GRADE = re.compile(rf"(?:(?:specified|design)\s+)?{_SPECIFIED}[\s,]*(.*)", re.I | re.S)


def _with_symbol_spelled_out(header: str) -> str:
    if result := _CORE_RESULT.match(header) or _CORE_SYMBOL.match(header):
        return f"core {header[result.end() :]}"
    grade = _DESIGN_GRADE.fullmatch(header)
    # Any other words after it, as in "f'c (corrected)", may make it a result.
    if grade and (not grade[1] or find_unit(grade[1], STRESS)):
        return "grade"
    return header


class SheetVocabulary(Vocabulary):
    def match(self, header: str) -> HeaderMatch | None:
        header = _with_symbol_spelled_out(tidy(header))
        if found := super().match(header):
            return found
        if name := _NAME_AND_PLACE.fullmatch(header):
            return super().match(name[1])
        if (parts := _SYMBOL.fullmatch(header)) is None:
            return None
        words, symbol, rest = parts.groups()
        by_words = super().match(words + rest)
        # 测距l1 is l1, whatever 测距 is alone.
        if _NUMBERED_SYMBOL.fullmatch(symbol):
            return by_words and super().match(symbol + rest)
        return by_words
