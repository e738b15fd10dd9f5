"""Remarks by which a file withdraws a zone or a core.

Leaving out a weak one can cause a pass, so only a plain wording withdraws anything.
"""

import re
from enum import Enum, auto
from functools import lru_cache

from concrete_desktop.inspection.survey.own_record import VOID_CORE
from concrete_desktop.inspection.survey.remark_words import INSTRUCTION, UNSETTLED, clauses
from concrete_desktop.quantities.numbers import tidy


class Voiding(Enum):
    NOTHING = auto()
    DOUBTFUL = auto()
    CORE = auto()  # and not its zone's readings
    ZONE = auto()
    ROW = auto()  # whichever it stands beside


_VOID = "作[废廢]|[无無]效"
VOID_WORD = re.compile(rf"{_VOID}|\b(void(ed)?|invalid|not valid|rejected|discarded)\b", re.I)
_DENIED = re.compile(
    rf"([不未非无無]|不予|不能|不得|[无不][需须]|没有)({_VOID})"
    rf"|({_VOID})\w* ?[无否]$|\b(not|no|never) (void|invalid|reject|disc)",
    re.I,
)
# In concrete a void is also a defect, as in "void behind the surface", and its zone must count.
_A_HOLLOW = re.compile(
    r"\b(a|air|small|large|big|surface|internal) void\b|\bvoid (behind|near|at|in|under|below)\b",
    re.I,
)
_OF_THE_PAPER = re.compile(
    "涂改|复[印制]|[盖公用]章|签[字名]|报告|report|seal|signature|altered", re.I
)

_CORE = "芯[样樣]?|试件"
_SUBJECT = rf"(?:[该此本]|[测測][区區]|{_CORE}|回[弹彈]值?|[数读]据|读数|结果|[及和与、的])*"
_CAUSE = r"(?:因.+|.*(?:钢筋|裂[缝纹]|破损|断裂|蜂窝|麻面|孔洞|缺陷|失误|故障))?"
_NOUN = r"(?:test|reading|result|zone|core)s?"
_WITHDRAWN = "voided|invalid|not valid|rejected|discarded"
_PLAIN = re.compile(
    rf"{_CAUSE}故?{_SUBJECT}(?:已|均|予以|[判视]定?为|按)?(?:{_VOID})(?:处理)?"
    rf"|(?:(?:this |the )?{_NOUN}(?: and {_NOUN})? (?:is |are |was |were )?)?(?:{_WITHDRAWN})"
    rf"|(?:this |the )?(?:{_NOUN} (?:is|are)|zones?|test|readings) void"
    rf"|(?:void|{_WITHDRAWN}) {_NOUN}",
    re.I,
)
# With these the void figures may be earlier ones or another zone's, or a remedy was of no use.
_OF_SOMETHING_ELSE = re.compile(
    r"[复復重补補再][测測做取钻]|重新|原(?!因)|首次|初[次测]|第一次|[上前]次|除外|其[余他它]|恢复|取消"
    "|打磨|仍|[钻取]芯"
    r"|\b(re-?(test|do|take|cor|drill)|repeat|first|original|earlier|previous|except|other|still)",
    re.I,
)
_DOUBTS = (UNSETTLED, _OF_SOMETHING_ELSE, _DENIED, INSTRUCTION)
_OF_A_TEST = re.compile("构件|[测測][区區]|芯|本页|member|zone|core", re.I)
_OF_A_HOLLOW = re.compile(r"honeycomb|hollow|deep|[0-9] ?mm", re.I)
_OF_A_CORE = re.compile(rf"{_CORE}|\bcores?\b", re.I)
_OF_THE_READINGS = re.compile(r"[测測][区區](?!的?芯)|回[弹彈]|zone(?! core)|reading", re.I)

_ZONE_NUMBERS = r"[0-9]+(?: ?[#号]? ?(?:[、,和及与&~至-]|and|to) ?第?[0-9]+)*"
_NAMED_ZONES = re.compile(
    rf"第? ?(?<![0-9a-z.-])({_ZONE_NUMBERS}) ?[#号个]?[测測][区區]"
    rf"|(?:[测測][区區]|\bzones?) ?({_ZONE_NUMBERS})",
    re.I,
)
_RANGE = re.compile(r"([0-9]{1,3}) ?(?:[~至-]|to) ?第?([0-9]{1,3})")


@lru_cache(maxsize=2000)
def voiding(remark: str) -> Voiding:
    """Of the zones that it names or, if it names none, of the one that it stands beside."""
    text, lists = _NAMED_ZONES.subn(_without_numbers, tidy(remark))
    parts = clauses(text)
    said = list(filter(_speaks_of_voiding, parts))
    if not said:
        return Voiding.NOTHING
    if any(map(VOID_CORE.fullmatch, said)):  # our own words, whatever note follows them
        return Voiding.ROW
    is_void_first = parts[0].casefold() == "void" and not _OF_A_HOLLOW.search(text)
    is_plain = all(_PLAIN.fullmatch(each) or (is_void_first and each == parts[0]) for each in said)
    if not is_plain or lists > 1 or any(doubt.search(text) for doubt in _DOUBTS):
        return Voiding.DOUBTFUL
    if any(map(_OF_THE_READINGS.search, said)):
        return Voiding.ZONE
    return Voiding.CORE if _OF_A_CORE.search(text) else Voiding.ROW


def voids_something_unclear(remark: str) -> bool:
    """As 3号芯样作废 and 本构件作废 do, which are meant in earnest and name no zone."""
    text = tidy(remark)
    if any(doubt.search(text) for doubt in _DOUBTS):
        return False
    return any(map(_OF_A_TEST.search, filter(_speaks_of_voiding, clauses(text))))


def zones_named(remark: str) -> list[str]:
    lists = " ".join(map("".join, _NAMED_ZONES.findall(tidy(remark))))
    return re.findall("[0-9]+", _RANGE.sub(_each_number, lists))


def _each_number(span: re.Match[str]) -> str:
    numbers = range(int(span[1]), int(span[2]) + 1)
    return " ".join(map(str, numbers)) or span[0]


def _without_numbers(zones: re.Match[str]) -> str:
    return "zone" if zones[0].isascii() else "测区"


def _speaks_of_voiding(clause: str) -> bool:
    others = (_DENIED, _A_HOLLOW, _OF_THE_PAPER, INSTRUCTION)
    return bool(VOID_WORD.search(clause)) and not any(each.search(clause) for each in others)
