"""The standard and curve that a file's readings look as if they were taken under."""

import re
from collections import Counter
from collections.abc import Sequence

from concrete_desktop.inspection.cores.core_rule import shape_of
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.survey.entries import READINGS, zone_number
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.specimen import LONG_CORE
from concrete_desktop.quantities.units import compact

_US_UNITS = re.compile(r"[pk]si|lbf|\bin\b", re.IGNORECASE)
_NOT_IN_US_PRACTICE = ("t1", "times", "carbonation")
_EDITION = re.compile(r"[-:]20[0-9]{2}$| / ACI")


def propose_standard(members: Sequence[Member], stated: str = "") -> tuple[Standard, str]:
    """With the name of a curve, which is blank where the user must choose.

    Where the file has `stated` its standards, it is one of those.
    """
    zones = [zone for member in members for zone in member.zones]
    counts = Counter(sum(map(zone.entries.__contains__, READINGS)) for zone in zones)
    has_rebound = counts.keys() != {0}
    is_timed = any(zone.entry("t1") or zone.entry("times") for zone in zones)
    has_cores = any(zone.has_core for zone in zones)
    practice = _practice(members, zones, has_rebound=has_rebound)

    def suitability(standard: Standard) -> tuple[object, ...]:
        always = standard.conversion.readings
        if not has_rebound:
            takes_all = standard.pulse is not None or not is_timed
            return standard.cores_alone is not None, takes_all, standard.practice is practice
        # Cores under EN or in the US are judged by a standard of their own.
        by_cores = practice is not Practice.CHINESE and has_cores
        return (
            standard.practice is practice and practice is not Practice.CHINESE,
            by_cores and standard.cores_alone is not None,
            bool(always) and ("velocity" in always) == is_timed,
            *_zones_taken(standard, counts),
        )

    standard = max(_named_in(stated) or STANDARDS.values(), key=suitability)
    if has_rebound or standard.cores_alone is None:
        return standard, standard.conversion.default
    by_velocity = is_timed and "velocity" in standard.conversion.curves
    return standard, "velocity" if by_velocity else standard.cores_alone


def _named_in(text: str) -> list[Standard]:
    """With the edition or, if none is named so, without it."""
    every = STANDARDS.values()
    return [each for each in every if _code(each.title) in _code(text)] or [
        each for each in every if _code(_EDITION.sub("", each.title)) in _code(text)
    ]


def _code(title: str) -> str:
    """People write JGJ/T 23 and T/CECS 02 with and without their T."""
    return compact(title).replace("t", "")


def _practice(members: Sequence[Member], zones: list[Zone], *, has_rebound: bool) -> Practice:
    """By how grades and cores are written. A casting face is recorded only in Chinese practice."""
    grades = " ".join({member.entry("grade") for member in members})
    cored = [zone for zone in zones if zone.has_core]
    of_cores = " ".join(zone.entry(name) for zone in cored for name in ("core", "core_diameter"))
    # The US standards take neither, so with these the units are only their user's choice.
    has_other_readings = any(zone.entry(name) for zone in zones for name in _NOT_IN_US_PRACTICE)
    if _US_UNITS.search(f"{grades} {of_cores}") and not has_other_readings:
        return Practice.AMERICAN
    if not (has_rebound or grades.strip() or any(zone.entry("core_load") for zone in cored)):
        return Practice.EUROPEAN
    has_faces = has_rebound and any(zone.entry("face") for zone in zones)
    has_long_cores = any(map(_is_long_core, cored))
    if "/" in grades and (has_long_cores or not has_faces):
        return Practice.EUROPEAN
    return Practice.EUROPEAN if has_long_cores and not has_faces else Practice.CHINESE


def _is_long_core(zone: Zone) -> bool:
    try:
        length = zone_number("core_length", zone.entry("core_length"))
        diameter = zone_number("core_diameter", zone.entry("core_diameter"))
    except InputError:
        return False
    return shape_of(length / diameter) == LONG_CORE


def _zones_taken(standard: Standard, counts: Counter[int]) -> tuple[int, int]:
    """Of exactly its number of readings, and then of any number that it allows."""
    if standard.hammer is None:
        return 0, 0
    rule = standard.hammer.readings
    return counts[rule.count], sum(zones for count, zones in counts.items() if rule.takes(count))
