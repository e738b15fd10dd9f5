"""The name of a set, where each of its specimens has a name of its own."""

import re
from collections.abc import Sequence

_NUMBERED = re.compile(r"(.*\d)\s*(?:[-/.#_]?[A-Ha-h]|[-/.#_][1-9])|(.+)[-/.#_][1-9]", re.S)
_LEAST_NUMBERED = 0.8


def set_names(names: Sequence[str], days: Sequence[object]) -> list[str] | None:
    """As 101 is of 101-1 and 101-2, or of 101A and 101B. None if the names are not of that kind."""
    matches = [_NUMBERED.fullmatch(name) for name in names]
    if sum(map(bool, matches)) < _LEAST_NUMBERED * len(names) or len(set(names)) < len(names):
        return None
    stems = [(m[1] or m[2]) if m else name for m, name in zip(matches, names, strict=True)]
    distinct = len(set(stems))
    is_cast_together = len(set(zip(stems, days, strict=True))) == distinct
    return stems if is_cast_together and 2 * distinct <= len(names) else None
