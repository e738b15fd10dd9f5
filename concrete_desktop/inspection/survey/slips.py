"""Entries that cannot be read, and the mark with which our own files carry them.

Unmarked, such a cell stops the reading of a file, because it may show a wrong column or unit.
"""

from functools import lru_cache

from concrete_desktop.inspection.survey.dates import is_vague, known_day
from concrete_desktop.inspection.survey.entries import (
    FIELDS,
    MEMBER_FIELDS,
    SERIES,
    SERIES_QUANTITIES,
    ZONE_FIELDS,
    parse_decimal,
    parse_list,
    zone_number,
)
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.catalogue import DATES, Nature

SLIP_MARK = "!"  # as in the grid

_NUMERIC = {name for name, each in FIELDS.items() if each.nature is not Nature.TEXT}
_MAY_SLIP = {*_NUMERIC, *SERIES, *DATES}


@lru_cache(maxsize=20_000)
def marked_slip(name: str, entry: str) -> str:
    """Blank unless it is a slip. It is written as it is kept, whatever its column's unit."""
    return SLIP_MARK + entry if entry and name in _MAY_SLIP and _is_slip(name, entry) else ""


def slip_in(name: str, text: str) -> str:
    """The entry of a marked cell, or else blank. What would be readable keeps its mark."""
    if name not in _MAY_SLIP or not text.startswith(SLIP_MARK):
        return ""
    entry = text.removeprefix(SLIP_MARK)
    return entry if marked_slip(name, entry) else text


def _is_slip(name: str, entry: str) -> bool:
    if name in DATES:
        return known_day(entry) is None and not is_vague(entry)
    try:
        if name in SERIES_QUANTITIES:
            parse_list(entry, SERIES_QUANTITIES[name])
        elif name in ZONE_FIELDS:
            zone_number(name, entry)
        else:
            parse_decimal(entry, MEMBER_FIELDS[name])
    except InputError:
        return True
    return False
