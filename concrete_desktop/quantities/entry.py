"""Typed values that are kept as text, and read back as they were typed.

An entry without a unit is in SI units. One that is typed in another unit is kept with that unit,
as "14.25 in", so a later choice of units changes no value.
"""

from concrete_desktop.messages import InputError
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.numbers import (
    inch_fraction,
    parse_typed,
    possible_values,
    split_unit,
)
from concrete_desktop.quantities.units import INCH, find_unit


def entry_of(typed: str, quantity: Quantity) -> str:
    """What to keep of a text that was typed under the user's unit."""
    typed = typed.strip()
    unit = quantity.shown_unit
    is_a_number = possible_values(typed) or (unit == INCH and inch_fraction(typed))
    if unit is quantity.units[0] or not is_a_number:
        return typed
    return f"{typed} {unit.symbol}"


def text_of(entry: str, quantity: Quantity) -> str:
    """What to show of an entry under the user's unit."""
    number, written = split_unit(entry) or ("", "")
    if not number:
        return entry
    unit = find_unit(written, quantity.units) if written else quantity.units[0]
    if unit == quantity.shown_unit:
        return number if written else entry
    try:
        return quantity.figure(parse_typed(entry, quantity), ".4r")
    except InputError:
        # A slip stays as it was typed, and says in which unit.
        return entry if written else f"{number} {quantity.unit}"


def edited_entry(entry: str, typed: str, quantity: Quantity) -> str:
    """A converted figure that the user leaves alone must not replace the entry behind it."""
    return entry if typed.strip() == text_of(entry, quantity) else entry_of(typed, quantity)
