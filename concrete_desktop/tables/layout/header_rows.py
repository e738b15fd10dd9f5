"""Finding a sheet's header, which may take several rows with merged cells."""

import re
from collections.abc import Sequence

from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.quantities.units import ALL_SPELLINGS, compact
from concrete_desktop.tables.files.grid import Cell, cell_at, cell_text
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.headers.terms import FILLERS, MATERIALS
from concrete_desktop.tables.headers.vocabulary import Vocabulary, only_qualifies, stated_unit

SEARCH_ROWS = 30
_MOST_TIERS = 4
_LONGEST = 200
_SAYS_NOTHING = re.compile(
    "(test)?(results?|values?|data)|(试验|检测|試驗|檢測)?(结果|結果|数据|數據)"
)
_SET = 3  # specimens

Row = list[Cell]


def find_header(top: Sequence[Row], vocabulary: Vocabulary) -> tuple[list[str], int, int]:
    """The headers, or none, and the slice of these filled rows that they take."""
    # Titles are narrower than the table below them.
    least_width = 0.5 * max(len(filled(row)) for row in top)
    ends = [_end_of_tiers(top, start) for start in range(len(top))]
    found = [
        (joined_tiers(top[start:end], vocabulary), start, end) for start, end in enumerate(ends)
    ]
    # A row of "7d, 28d", or one that repeats a strength, means nothing without the row above it.
    found = [
        (header, start, end)
        for header, start, end in found
        if max(ends[:start], default=0) <= start
        or not (
            any(map(only_qualifies, filter(None, header)))
            or _repeats_a_strength(header, vocabulary)
        )
    ]
    tests = list(map(_holds_a_test, top))
    found = [f for f in found if not _is_preamble(f[2], found, top, tests, vocabulary)] or found
    wide = [each for each in found if len(filled(each[0])) > least_width] or found
    header, start, end = max(
        wide,
        key=lambda each: (
            known_count(each[0], vocabulary),
            len(filled(each[0])),
            -each[2],
            each[1],
        ),
    )
    if known_count(header, vocabulary) < 2:
        start = next(n for n, row in enumerate(top) if len(filled(row)) > least_width)
        header = joined_tiers([top[start]], vocabulary)
        end = start + 1
        if 2 * sum(map(is_number, header)) >= len(filled(header)):
            return [], start, start
    if end < len(top) and is_unit_row(top[end]):
        add_units(header, top[end])
        end += 1
    for above in top[max(start - 1, 0) : end - 1]:
        take_units_from_above(header, above, vocabulary)
    _number_sets(header, top[end:], vocabulary)
    return header, start, end


def add_units(header: list[str], units: Row) -> None:
    for n, unit in enumerate(units[: len(header)]):
        if compact(cell_text(unit)):
            header[n] += f" ({cell_text(unit).strip('()[]（）')})"


def _repeats_a_strength(header: list[str], vocabulary: Vocabulary) -> bool:
    return any(header.count(text) > 1 and is_strength(text, vocabulary) for text in set(header))


def _is_preamble(
    end: int,
    found: Sequence[tuple[list[str], int, int]],
    top: Sequence[Row],
    holds_a_test: Sequence[bool],
    vocabulary: Vocabulary,
) -> bool:
    """Whether another header comes before any test does, as under a list of the suppliers."""
    for header, start, _ in found:
        if start >= end and not any(holds_a_test[end : start + 1]):
            is_followed = any(holds_a_test[start:])
            if is_followed and known_count(header, vocabulary) > 1 and not is_unit_row(top[start]):
                return True
    return False


def _holds_a_test(row: Row) -> bool:
    return 2 * sum(map(is_number, row)) >= max(len(filled(row)), 3)


def filled(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in row if cell != ""]


def has_words(row: list[Cell]) -> bool:
    """False for a blank row, and for a row of dashes drawn as a rule."""
    if row and (isinstance(row[0], float) or row[0][:1].isalnum()):  # most rows, for speed
        return True
    return any(isinstance(cell, float) or any(map(str.isalnum, cell)) for cell in row)


def is_number(cell: Cell) -> bool:
    return isinstance(cell, float) or bool(possible_values(cell))


def is_strength(header: str, vocabulary: Vocabulary) -> bool:
    return (match := vocabulary.match(header)) is not None and match.quantity.name == "strength"


def known_count(row: Sequence[Cell], vocabulary: Vocabulary) -> int:
    texts = (cell[:_LONGEST] for cell in row if isinstance(cell, str) and cell)
    return sum(vocabulary.match(text) is not None for text in texts)


def _end_of_tiers(top: Sequence[Row], start: int) -> int:
    end = start + 1
    while end < min(len(top), start + _MOST_TIERS) and _divides(top[start:end], top[end]):
        end += 1
    return end


def _divides(tiers: Sequence[Row], below: Row) -> bool:
    """Whether a row names the parts of merged cells above it, as against holding a test."""
    # Some programs repeat a merged cell's text, and others leave all but its first cell blank.
    above = [tuple(_text(tier, n) for tier in tiers) for n in range(len(below) + 1)]
    goes_on = [n > 0 and (not any(above[n]) or above[n] == above[n - 1]) for n in range(len(above))]
    goes_on = [
        on or (len(tiers) > 1 and not above[n][-1] and not above[n][0])
        for n, on in enumerate(goes_on)
    ]
    goes_on[-1] = False
    places = [n for n, cell in enumerate(below) if cell != "" and cell_text(cell) not in above[n]]
    numbers = [n for n in places if is_number(below[n])]
    return (
        len(filled(tiers[0])) > 1
        and not _is_a_remark(tiers[-1], below)
        and any(goes_on[n] for n in places)
        and all((goes_on[n] or goes_on[n + 1]) and cell_text(below[n]).isdigit() for n in numbers)
    )


def _is_a_remark(row: Row, below: Row) -> bool:
    """As "Cement | Brand A" or "Site: | North yard" is, which head nothing below them."""
    first = next(n for n, cell in enumerate(row) if cell != "")
    name = _text(row, first)
    value = _text(row, first + 1)
    is_named = name.endswith((":", "：")) or not split_header(name).concepts.isdisjoint(MATERIALS)
    parts = split_header(value)
    is_a_name = bool(value) and parts.concepts <= {"source", "code", "kind", *FILLERS}
    return is_named and is_a_name and _text(below, first) not in ("", name)


def joined_tiers(tiers: Sequence[Row], vocabulary: Vocabulary) -> list[str]:
    header = []
    spanning = [""] * len(tiers)
    of_a_material: dict[int, str] = {}
    numbers = set(map(cell_text, tiers[-1]))
    has_ages = cell_text(USUAL_AGE) in numbers and "2" not in numbers
    for n in range(max(map(len, tiers))):
        own = [_text(tier, n) for tier in tiers]
        levels = [level for level, text in enumerate(own) if text]
        if levels:  # a blank above the first text continues the cell on its left
            spanning[levels[0] :] = own[levels[0] :]
        parts = list(dict.fromkeys(filter(None, spanning))) if levels else [""]
        parts[:-1] = [part for part in parts[:-1] if not _SAYS_NOTHING.fullmatch(compact(part))]
        if has_ages and parts[-1].isdigit() and is_strength(" ".join(parts[:-1]), vocabulary):
            parts[-1] += "d"
        while len(parts) > 1 and only_qualifies(parts[-1]):
            parts[-2:] = [" ".join(parts[-2:])]
        # "Recycled aggregate" over "Absorption", or "粗骨料" over "再生".
        pairs = (" ".join(parts[-2:]), " ".join(parts[:-3:-1]))
        header.append(next((pair for pair in pairs if vocabulary.match(pair)), parts[-1]))
        if len(parts) > 1 and not split_header(parts[-2]).concepts.isdisjoint(MATERIALS):
            of_a_material[n] = pairs[0]
    # "Cement" over "28d strength", beside the concrete's.
    strengths = {n for n, text in enumerate(header) if is_strength(text, vocabulary)}
    if strengths - of_a_material.keys():
        for n in strengths & of_a_material.keys():
            header[n] = of_a_material[n]
    return header


def _text(row: Row, place: int) -> str:
    return " ".join(cell_text(cell_at(row, place)).split())[:_LONGEST]


def take_units_from_above(header: list[str], above: Row, vocabulary: Vocabulary) -> None:
    """A merged cell such as "Materials (lb/yd3)" gives its unit to the headers under it."""
    spanning = ""
    for n, text in enumerate(header):
        spanning = _text(above, n) or spanning
        match = vocabulary.match(text)
        if match is not None and stated_unit(text, match.quantity) is None:
            unit = stated_unit(spanning, match.quantity)
            if unit is not None and unit.factor != 1:
                header[n] += f" ({unit.symbol})"
            elif (
                "%" in spanning and (shared := vocabulary.match(f"{text} (%)")) != match and shared
            ):
                header[n] += " (%)"


def _number_sets(header: list[str], rows: Sequence[Row], vocabulary: Vocabulary) -> None:
    """One header merged over a set's three strengths, with no row of numbers under it."""
    for n in range(len(header) - _SET + 1):
        if is_strength(text := header[n], vocabulary) and {*header[n + 1 : n + _SET]} <= {"", text}:
            cells = ([_text(row, n + k) for k in range(_SET)] for row in rows)
            sets = ([max(possible_values(c).values(), default=0) for c in each] for each in cells)
            alike = [max(each) < 2 * min(each) for each in sets if each[0]]
            if 2 * sum(alike) >= len(alike) and any(alike):
                header[n : n + _SET] = [f"{text} {piece + 1}" for piece in range(_SET)]


def is_unit_row(row: Row) -> bool:
    known = any(compact(cell_text(cell)) in ALL_SPELLINGS for cell in row)
    return known and not any(cell_text(cell)[:1].isdigit() for cell in row)
