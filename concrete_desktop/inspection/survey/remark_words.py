"""What a remark says of a member's concrete, surface, direction and cores, or of the hammer."""

import re
from collections.abc import Iterator
from decimal import Decimal

from concrete_desktop.inspection.survey.core_labels import OF_A_SUMMARY, OF_CORES
from concrete_desktop.inspection.survey.entries import parse_choice, zone_number
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.numbers import tidy

_BREAK = re.compile(r"[,;:。!()\n]|\.(?![0-9])|\s[-–—]+\s|\s\s+")
# Of a form's printed instructions, which say nothing of this member.
INSTRUCTION = re.compile(
    r"^如|若|如果|如有|如遇|凡|时$|时[应不需须]|^whe(n|re)\b|\b(if|unless|when (damp|wet))\b", re.I
)
_PROHIBITION = re.compile(r"(不得|不宜|不应|适用于|避免|\b(shall|must|do not|avoid)\b).*", re.I)
UNSETTLED = re.compile(
    r"\?|是否|待|拟|可能|疑|建议|暂|或"
    r"|\b(may|maybe|might|possibl[ey]|probably|perhaps|pending|whether|tbc|tbd|to be|or)\b",
    re.I,
)

_DAMP = re.compile(
    r"潮[湿濕]|[湿濕][润潤]|[浸渗泡积]水|未干|面有水(?!泥)|[面较很偏略][湿潮]|\b(damp|wet|moist)\b",
    re.I,
)
_NOT_DAMP = re.compile(
    rf"(不|无|未见|未|非|没有|[□☐] ?|干燥?/|\b(not|no|never) (\w+ )?|dry ?/ ?)"
    rf"(明显)?({_DAMP.pattern})",
    re.I,
)
_OF_OTHER_THINGS = re.compile(
    r"天气|环境|空气|气候|养护|芯|weather|\b(day|air|mix)\b|\bcur[ei]|proof|\bcore", re.I
)
_OF_THE_SURFACE = re.compile("(?<!芯样)[表测]面|(?<!core )surface", re.I)

_GRADE = r"(?<![a-z0-9])c ?[1-9][0-9]{1,2}(?:/[0-9]{2,3})?(?![0-9])|[0-9],?[0-9]{3} ?psi"
_OF_THE_GRADE = re.compile(r"设计|等级|标号|混凝土|砼|grade|class|specified|design|f'c", re.I)
_CHANGED = r"(?:变更|更改|修改|更正|调整|改|提高|降低)[为至到成]|(?:changed|revised|corrected) to"
_CHANGE = re.compile(rf"{_CHANGED}|变更|[现实应均]为|实际|\b(now|actually|should be)\b", re.I)
_PLAIN_CHANGE = re.compile(
    r"(?:(?:本|该|此)?构件的?|混凝土|设计|强度|等级|已|现|the|design|specified|concrete|strength"
    rf"|grade|class|was|is|has been|\s|由 ?(?:{_GRADE}))*(?:{_CHANGED}) ?({_GRADE})",
    re.I,
)
_RANGE_OF_GRADES = re.compile(
    rf"(?:{_GRADE}) ?(?:[-~至] ?c ?[0-9]+|及?以[上下]|(?:and|or) (?:above|below|higher|lower))"
    rf"|(?:[<>≤≥]|[大小高低]于|above|below|over|up to) ?(?:{_GRADE})",
    re.I,
)

_DIRECTION = re.compile(
    r"(?:弹击|测试)?(?:方向|角度)?为?((?:垂直|竖直)?向[上下] ?[0-9]*[°度]?)(?:弹击|测试|检测)?"
    r"|(?:struck |tested )?((?:vertically )?(?:up|down)(?:wards?| ?[0-9]+°?))",
    re.I,
)

_NOT_PUMPED = re.compile(
    r"(?<![与和或及/、□])非泵送(混凝土)?$|^(concrete (was )?)?not pumped$", re.I
)

_NUMBER = r"(?<![0-9.a-z])[0-9]+(?:,[0-9]{3})?(?:\.[0-9]+)?"
_CORE_FIGURE = re.compile(
    rf"({_NUMBER} ?(?:mpa|n/mm2|psi|kn|lbf))"
    rf"|(?:芯样?|\bcore)(?:抗压)?(?:强度|实测)?值?[ :=为]*([0-9]+\.[0-9])(?![0-9]| ?[mc]m)"
    rf"|(?:芯样?(?:抗压)?强度值?|\bcore strength)[ :=为]*({_NUMBER})",
    re.I,
)
_OF_NO_SINGLE_CORE = re.compile(rf"{OF_A_SUMMARY.pattern}|设计|换算|specified|design", re.I)

_OF_THE_ANVIL = re.compile("率定|anvil", re.I)
_ANVIL = re.compile(
    r"((?:率定|anvil|[前后]|实测|before|after)[^0-9,;。]{0,16})"
    r"((?:[5-9][0-9](?:\.[0-9]+)?"
    r"(?![0-9]|\.[0-9]| ?(?:[-±~%年天]|\+/?-|d\b|day|mm|mpa))[ ,、/]*)+)",
    re.I,
)
_OF_NO_CHECK = re.compile(r"应|标准|范围|编号|型号|硬度|hrc|should|must|nominal|serial|no\.", re.I)
_AFTER = re.compile(r"后|after", re.I)
_FAILED_ANVIL = re.compile(r"率定值?(不合格|不符|超差|偏[低高])|anvil( check)? failed", re.I)

TELLING = re.compile(
    "|".join(
        (
            _DAMP.pattern,
            _GRADE,
            OF_CORES.pattern,
            _OF_THE_ANVIL.pattern,
            r"向[上下]|\b(up|down)|泵|pump",
        )
    ),
    re.I,
)


def clauses(remark: str) -> list[str]:
    return [clause.strip() for clause in _BREAK.split(tidy(remark)) if clause.strip()]


def _stating(remark: str) -> list[str]:
    return [_PROHIBITION.sub("", each) for each in clauses(remark) if not INSTRUCTION.search(each)]


def damp_clauses(remark: str) -> list[str]:
    """Those that call anything damp."""
    return [each for each in _stating(remark) if _DAMP.search(_NOT_DAMP.sub("", each))]


def says_damp(remark: str) -> bool:
    """Of the surface, as against the weather or the curing."""
    damp = damp_clauses(remark)
    return any(_OF_THE_SURFACE.search(each) or not _OF_OTHER_THINGS.search(each) for each in damp)


def grades_in(text: str) -> set[int]:
    """Each by its first number, so that C35P6 is C35."""
    found = re.findall(_GRADE, _RANGE_OF_GRADES.sub("", tidy(text)), re.I)
    return {int(re.sub("[^0-9]", "", grade.partition("/")[0])) for grade in found}


def grades_stated(remark: str) -> set[int]:
    """As against C12 where it is a column's name, or a line of the grid."""
    text = " ".join(_stating(re.sub("(?<=[0-9]),(?=[0-9]{3})", "", remark)))
    is_of_a_grade = _OF_THE_GRADE.search(text) or speaks_of_a_change(text)
    is_a_core = "psi" in text.casefold() and OF_CORES.search(text)
    if is_a_core or not (is_of_a_grade or re.fullmatch(_GRADE, text, re.I)):
        return set()
    return {grade for grade in grades_in(text) if grade % 5 == 0}


def speaks_of_a_change(remark: str) -> bool:
    return bool(_CHANGE.search(remark))


def changed_grade(remark: str) -> str:
    """Blank unless the remark plainly gives a new one, and names no other."""
    naming = [clause for clause in clauses(remark) if grades_in(clause)]
    found = _PLAIN_CHANGE.fullmatch(naming[0]) if len(naming) == 1 else None
    return found[1] if found and not UNSETTLED.search(tidy(remark)) else ""


def directions_stated(remark: str) -> Iterator[str]:
    for found in filter(None, map(_DIRECTION.fullmatch, clauses(remark))):
        try:
            yield parse_choice("direction", found[1] or found[2])
        except InputError:  # as "up 200" is, which says where the zone was
            continue


def says_not_pumped(remark: str) -> bool:
    return any(map(_NOT_PUMPED.search, _stating(remark)))


def cores_stated(remark: str) -> Iterator[tuple[str, Decimal]]:
    """Each figure as a core's entry would have it, with that entry's name."""
    if not OF_CORES.search(remark):
        return
    for part in re.split(r",(?![0-9]{3})|[;。]", tidy(remark)):
        if INSTRUCTION.search(part) or _OF_NO_SINGLE_CORE.search(part):
            continue
        for figure in map("".join, _CORE_FIGURE.findall(part)):
            name = "core_load" if figure.casefold().endswith(("kn", "lbf")) else "core"
            try:
                yield name, zone_number(name, figure)
            except InputError:  # which no core gives
                continue


def anvil_checks(remark: str) -> Iterator[tuple[str, str]]:
    """Each with the name of its entry."""
    text = tidy(remark)
    for found in _ANVIL.finditer(text) if _OF_THE_ANVIL.search(text) else ():
        label = re.split("[0-9,;。]", text[: found.start()])[-1] + found[1]
        if not (_OF_NO_CHECK.search(label) or INSTRUCTION.search(label)):
            name = "anvil_after" if _AFTER.search(label) else "anvil_before"
            yield name, " ".join(re.findall("[0-9.]+", found[2]))


def says_the_anvil_failed(remark: str) -> bool:
    return any(map(_FAILED_ANVIL.search, _stating(remark)))
