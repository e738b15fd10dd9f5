"""Telling the numbers among a table's cells, and their decimals."""

import re

# One number, perhaps with a sign before it and a unit after it.
_NUMBER = re.compile(r"[-+−±<>≤≥ ]*\d[\d,]*(\.\d+)?( ?[^\d\s]{1,6})?")


def is_number(cell: object) -> bool:
    return isinstance(cell, float | int) or bool(_NUMBER.fullmatch(str(cell)))


def decimals_of(text: str) -> str | None:
    """The point and a 0 for each digit after it, or None if the text is no number."""
    number = _NUMBER.fullmatch(text)
    if number is None:
        return None
    return ".".ljust(len(number[1]), "0") if number[1] else ""
