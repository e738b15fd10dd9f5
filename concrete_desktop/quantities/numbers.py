"""Numbers as people type them: either decimal mark, thousands marks, full-width digits, units."""

import math
import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.quantities.units import INCH, Unit, find_unit

_LOOKALIKES = str.maketrans({"。": ".", "−": "-", "’": "'", "⁄": "/"})
_NUMBER_THEN_UNIT = re.compile(r"([-+]?[\d.,' ]*\d[.,]?(?:[eE][-+]?\d+)?)\s*(°?[^\W\d].*|%)?", re.S)
# Normalising would join "4½" into "41⁄2".
_GLYPH_AFTER_A_DIGIT = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
# As on a rule: halves to sixty-fourths, in their lowest terms.
_FRACTION = re.compile(r"(?:([0-9]{1,3})[ -])?([1-5]?[13579]|6[13])/(16|32|64|[248])(?![0-9])")
_FRACTION_THEN_UNIT = re.compile(rf"({_FRACTION.pattern})\s*(?P<unit>[^\W\d]\D*)?")
_INCH_MARK = re.compile(r'(?<=\d) ?(["”]|′′)$')
# Before three digits, an apostrophe is a thousands mark. "ft3" is a volume.
FEET = re.compile(r"(?<=[0-9]) ?(?:['′](?!['′]|[0-9]{3})|(?:ft|feet|foot)(?![a-z0-9/])\.?)", re.I)
_FEET_AND_INCHES = re.compile(
    rf"([0-9]{{1,2}}(?:\.[0-9]+)?){FEET.pattern}[ -]*([0-9][0-9./ -]*?)??"
    r"(?(2) ?(?:[\"”]|′′|''|in\.?|inch|inches)?)",
    re.I,
)
_INCHES_A_FOOT = 12
_NONE_MARKS = frozenset({"-", "--", "---", "–", "—", "——", "―", "/", "\\", "无", "無"})
_PENDING_MARKS = frozenset(
    {
        "",
        "pending",
        "awaiting",
        "awaited",
        "due",
        "tbc",
        "tbd",
        "待检",
        "待测",
        "待检测",
        "未到期",
        "待檢",
    }
)
# Most cells, for speed: no reading of "1.040" as a thousand, and no unit.
_PLAIN = re.compile(r"(?![1-9][0-9]{0,2}\.[0-9]{3}\Z)[0-9]{1,15}(\.[0-9]+)?")
_HAS_DECIMALS = re.compile(r"^[0-9]+\.[0-9]{1,2}$", re.MULTILINE)


def _grammar(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{thousands}' ][0-9]{{3}})+)"
    return re.compile(
        rf"[-+]?(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]+)?"
    )


_GRAMMARS = {".": _grammar(".", ","), ",": _grammar(",", ".")}


def tidy(text: str) -> str:
    if text.isascii():  # most, for speed
        return text.strip()
    text = _GLYPH_AFTER_A_DIGIT.sub(" ", text)
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).strip()


def plain_name(name: str) -> str:
    """For telling whether two names are the same."""
    return " ".join(tidy(name).casefold().split())


def is_none_mark(cell: str | float) -> bool:
    return isinstance(cell, str) and tidy(cell) in _NONE_MARKS


def is_pending_mark(cell: str | float) -> bool:
    return isinstance(cell, str) and tidy(cell).casefold() in _PENDING_MARKS


def is_unknown(cell: str | float) -> bool:
    """How people mark a property that was not measured. None of them can really be 0."""
    words = ("", "n/a", "na", "nan", "?", "unknown", "未知", "未测")
    text = tidy(cell).casefold() if isinstance(cell, str) else str(cell)
    return text in words or is_none_mark(text) or set(possible_values(text).values()) == {0.0}


def plain_value(cell: str | float) -> float:
    """NaN unless it is a bare number that can be read in one way only."""
    return float(cell) if isinstance(cell, float) or _PLAIN.fullmatch(cell) else math.nan


def possible_values(text: str) -> dict[str, float]:
    """The value under each decimal mark that can explain the text. Empty if it is no number."""
    if plain := _PLAIN.fullmatch(text):
        return dict.fromkeys("." if plain[1] else ".,", float(text))
    text = tidy(text)
    values = {
        mark: float(re.sub(rf"[^-+0-9eE{mark}]", "", text).replace(",", "."))
        for mark, grammar in _GRAMMARS.items()
        if grammar.fullmatch(text)
    }
    return {mark: value for mark, value in values.items() if math.isfinite(value)}


def inch_fraction(text: str) -> float | None:
    """The value of "4 1/2", "4-1/2" or "3/4". It is for where the unit is known to be inches."""
    parts = _FRACTION.fullmatch(tidy(text))
    if parts is None or int(parts[2]) > int(parts[3]):
        return None
    return int(parts[1] or 0) + int(parts[2]) / int(parts[3])


def feet_in_inches(text: str) -> float | None:
    """The inches in 1' 2", 1'-2 1/2", 1 ft 2 in or 2 ft."""
    parts = _FEET_AND_INCHES.fullmatch(tidy(text))
    if parts is None:
        return None
    rest = parts[2] or "0"
    inches = inch_fraction(rest) or plain_value(rest)
    return float(parts[1]) * _INCHES_A_FOOT + inches if inches < _INCHES_A_FOOT else None


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The mark used by every text that can be read in one way only, if they agree."""
    texts = list(texts)
    joined = "\n".join(texts)
    if "," not in joined and _HAS_DECIMALS.search(joined):  # most columns, for speed
        return "."
    readings = (possible_values(text) for text in set(texts) if "." in text or "," in text)
    marks = {mark for values in readings if len(values) == 1 for mark in values}
    return marks.pop() if len(marks) == 1 else None


def split_unit(text: str) -> tuple[str, str] | None:
    """A number and the unit after it, if any. None unless the text starts with a number."""
    if inches := feet_in_inches(text):
        return f"{inches:.12g}", INCH.symbol
    text = _INCH_MARK.sub(f" {INCH.symbol}", tidy(text))
    if fraction := _FRACTION_THEN_UNIT.fullmatch(text):
        return fraction[1], fraction["unit"] or ""
    parts = _NUMBER_THEN_UNIT.fullmatch(text)
    return (parts[1], parts[2] or "") if parts else None


def parse_value(
    cell: str | float, quantity: Quantity, unit: Unit | None = None, mark: str | None = None
) -> float:
    """A cell's value in the quantity's own unit. `mark` settles a text such as "1,040"."""
    unit = unit or quantity.units[0]
    if isinstance(cell, float) or _PLAIN.fullmatch(cell):
        return _possible(unit.to_first(float(cell)), quantity)
    text = tidy(cell)
    if not text:
        if quantity.nature is Nature.INGREDIENT and not quantity.low:
            raise InputError(
                msg("the cell is blank (type 0 or a dash, or say that blanks mean none)")
            )
        raise InputError(msg("the cell is blank"))
    if quantity.nature is Nature.INGREDIENT and is_none_mark(text):
        return _possible(0.0, quantity)
    number, written = split_unit(text) or ("", "")
    values = possible_values(number)
    written_unit = find_unit(written, quantity.units) if written else unit
    if written_unit == INCH and (inches := inch_fraction(number)):
        values = {".": inches}
    if not values or written_unit is None:
        raise InputError(msg("“{text}” is not a number", text=cell[:40]))
    if written_unit.of_binder != unit.of_binder:
        cause = N_("“{text}” is not in the column's unit ({unit})")
        raise InputError(msg(cause, text=cell[:40], unit=unit.symbol))
    candidates = sorted(
        {written_unit.to_first(value) for value in values.values()}
        if mark not in values
        else {written_unit.to_first(values[mark])}
    )
    plausible = [value for value in candidates if quantity.low <= value <= quantity.high]
    if len(plausible) > 1:
        raise InputError(
            msg(
                "“{text}” could mean {small:g} or {large:g}; write it without a thousands mark, "
                "or state the decimal mark",
                text=cell,
                small=written_unit.from_first(plausible[0]),
                large=written_unit.from_first(plausible[1]),
            )
        )
    return _possible((plausible or candidates)[0], quantity)


def parse_typed(text: str, quantity: Quantity) -> float:
    """A value typed into one field, where a dot is always the decimal mark."""
    _, written = split_unit(text) or ("", "")
    customary = quantity.units[0].customary
    # Whoever types "1,850 lb/yd³" means a thousands mark.
    is_american = customary is not None and find_unit(written, quantity.units) == customary
    return parse_value(text, quantity, mark="." if is_american or "." in tidy(text) else None)


def half_to_even(values: Floats, places: int) -> Floats:
    """As decimal arithmetic rounds. The first rounding makes a tie of what binary spoiled."""
    whole = np.round(np.round(values * 10.0**places, 6))
    return np.asarray(whole / 10**places if places > 0 else whole * 10**-places)


def why_impossible(value: float, quantity: Quantity) -> Message:
    digits = quantity.digits_apart(value, quantity.low, quantity.high)
    return msg(
        "{value} is not possible; expected {span}",
        value=quantity.amount(value, digits=10),
        span=quantity.span(quantity.low, quantity.high, digits),
    )


def _possible(value: float, quantity: Quantity) -> float:
    if not (math.isfinite(value) and quantity.low <= value <= quantity.high):
        raise InputError(why_impossible(value, quantity))
    return value
