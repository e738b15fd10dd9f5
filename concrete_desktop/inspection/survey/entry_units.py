"""A zone's or a member's entries in the user's units, and back.

An entry is kept with the unit that it was typed in, and a bare one is in SI units.
"""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from concrete_desktop.inspection.survey.entries import (
    CORE_MEASURES,
    FIELDS,
    SERIES_QUANTITIES,
    depth_readings,
    split_list,
    typed_unit,
    without_unit,
)
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.messages import InputError, tr
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.quantities.entry import entry_of, text_of
from concrete_desktop.quantities.grade import with_psi_named
from concrete_desktop.quantities.numbers import parse_typed, tidy
from concrete_desktop.quantities.units import Unit

_QUANTITIES = FIELDS | {"spacings": SERIES_QUANTITIES["spacings"]}
_SEPARATORS = {"spacings": " ", "carbonation": "/"}  # of the entries that may be lists
_NUMBER = re.compile(r"-?[0-9]+(?:\.([0-9]+))?")
_MOST_PADDED_PLACES = 6


def convertible(name: str) -> Quantity | None:
    """The quantity of an entry whose unit the user can choose."""
    quantity = _QUANTITIES.get(name)
    return quantity if quantity and quantity.units[0].customary else None


def unit_of(name: str) -> str:
    """The symbol of the user's unit, which is blank where the entry has none."""
    return tr(_QUANTITIES[name].shown_unit.symbol)


def kept_entry(name: str, typed: str) -> str:
    """What to keep of a text that was typed under the user's unit."""
    if name == "grade":
        return with_psi_named(typed)
    if not is_customary():
        return typed
    quantity = convertible(name)
    if quantity is None:
        return typed
    if name in _SEPARATORS and re.search(r"\d\W*$", typed):
        return f"{typed.rstrip(',;/')} {quantity.shown_unit.symbol}"
    return entry_of(typed, quantity)


def shown_entry(name: str, entry: str) -> str:
    """What to show of an entry under the user's unit."""
    quantity = convertible(name)
    # Under SI a core keeps the unit that it was typed in, as US standards are worked in psi.
    if quantity is None or (name in CORE_MEASURES and not is_customary()):
        return entry
    if name not in _SEPARATORS or not entry:
        return text_of(entry, quantity)
    numbers, _ = without_unit(entry)
    is_as_typed = (typed_unit(entry, quantity) or quantity.units[0]) == quantity.shown_unit
    if is_as_typed and not any(map(str.isalpha, numbers)):
        return numbers
    return _SEPARATORS[name].join(text_of(part, quantity) for part in split_list(entry))


def entry_with_unit(name: str, entry: str) -> str:
    """For where no header names the unit."""
    text = tidy(shown_entry(name, entry))
    return f"{text} {unit_of(name)}".strip() if text[-1:].isdigit() else text


def exported_entry(name: str, entry: str) -> str:
    """In the user's unit, with enough digits to be read back as the same value."""
    if slip := marked_slip(name, entry):
        return slip
    quantity = _QUANTITIES[name]
    if name == "carbonation":
        values = [float(depth) for depth in depth_readings(entry)]
    else:
        parts = split_list(entry) if name in _SEPARATORS else [entry]
        values = [parse_typed(part, quantity) for part in parts]
    return _SEPARATORS.get(name, "").join(f"{quantity.shown_values(each):.12g}" for each in values)


def in_one_unit(
    name: str, entries: Sequence[str], *, is_exact: bool = False
) -> tuple[Unit, list[str]]:
    """A column of entries as bare numbers. A slip is marked.

    `is_exact` is for a column that is to be read again, where conversion must lose nothing.
    """
    quantity = _QUANTITIES[name]
    unit = quantity.shown_unit
    if name in CORE_MEASURES and not is_customary():
        typed = Counter(typed_unit(entry, quantity) or unit for entry in entries if entry)
        unit = max(typed, key=typed.__getitem__, default=unit)
    customary = is_customary()
    numbers = [entry and _bare(name, entry, unit.symbol, is_exact, customary) for entry in entries]
    return unit, with_like_places(numbers)


@lru_cache(maxsize=20_000)
def _bare(name: str, entry: str, symbol: str, is_exact: bool, in_customary: bool) -> str:
    """Cached, because a large survey repeats the same few readings many thousand times."""
    if slip := marked_slip(name, entry):
        return slip
    quantity = _QUANTITIES[name]
    unit = next(each for each in quantity.units if each.symbol == symbol)
    try:
        value = parse_typed(entry, quantity)
    except InputError:
        return shown_entry(name, entry)
    is_as_typed = (typed_unit(entry, quantity) or quantity.units[0]) == unit
    if is_as_typed and _NUMBER.fullmatch(number := without_unit(entry)[0]):
        return number
    if is_exact or is_as_typed:
        return f"{unit.from_first(value):.12g}"
    return quantity.figure(value, ".4r") if in_customary else f"{unit.from_first(value):.6g}"


def with_like_places(texts: Sequence[str]) -> list[str]:
    """So that a column keeps its decimals: 94.0 beside 93.5."""
    numbers = {text: found for text in set(texts) if (found := _NUMBER.fullmatch(text))}
    places = max((len(found[1] or "") for found in numbers.values()), default=0)
    if not 0 < places <= _MOST_PADDED_PLACES:
        return list(texts)
    return [f"{Decimal(text):.{places}f}" if text in numbers else text for text in texts]
