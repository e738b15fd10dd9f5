"""Remarks by which a file withdraws a zone or a core."""

import re

# In concrete a void is also a defect, as in "void behind the surface", and its zone must count.
_VOID = re.compile(
    r"(?<![不未])(作废|作廢|无效)|^(rejected|discarded)\b"
    r"|^void(ed\b|\s*($|[-–:;,.(])| (test|reading|zone|core)s?\b)",
    re.I,
)
_OF_THE_CORE_ALONE = re.compile(r"芯[样樣]?已?(作废|作廢|无效)|^\w+ cores?\b", re.I)
_OF_THE_READINGS = re.compile(r"[测測][区區]|回[弹彈]|zone|reading", re.I)
_NOT_VALID = re.compile("not valid|invalid", re.I)


def voids_a_zone(remark: str) -> bool:
    """Of a zone with readings, as against only its core."""
    is_of_the_core = _OF_THE_CORE_ALONE.search(remark) and not _OF_THE_READINGS.search(remark)
    return is_void(remark) and not is_of_the_core


def voids_a_core(remark: str) -> bool:
    """In a table of cores."""
    return is_void(remark) or bool(_NOT_VALID.search(remark))


def is_void(remark: str) -> bool:
    return bool(_VOID.search(remark))
