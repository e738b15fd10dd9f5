"""The header of a record sheet's block, whose series of readings may only be numbered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.header_rows import (
    add_units,
    filled,
    is_number,
    is_unit_row,
    joined_tiers,
)
from concrete_desktop.tables.layout.lines import LEAST_SERIES, Labels, Line, counting

_MOST_TIERS_ABOVE = 2
_LEAST_A_FACE = 5


@dataclass(frozen=True)
class Header:
    texts: tuple[str, ...]
    names: tuple[str | None, ...]  # of their quantities
    is_plain: bool  # False where the series had to be named or rearranged


def header_at(
    lines: Sequence[Line], place: int, gap: Sequence[Line], labels: Labels
) -> tuple[Header, int, int] | None:
    """With how many lines above and below this one it takes."""
    form = labels.form
    cells = lines[place].cells
    below = lines[place + 1].cells if place + 1 < len(lines) else []
    run = counting(cells) or _counting_twice(cells)
    if not run and lines[place].numbers > 3:
        return None
    run = run or _under_one_label(cells, below, labels)
    if 0 < len(run) <= len(form.series):
        named = dict(zip(run, map(str.upper, form.series), strict=False))
        cells = [
            named.get(n, cell)
            for n, cell in enumerate([*cells, *[""] * (run[-1] + 1 - len(cells))])
        ]
    elif not form.is_header({*filter(None, _names([*map(cell_text, cells)], labels.vocabulary))}):
        return None
    above = _tiers_above(cells, gap, labels)
    tiers = [*(line.cells for line in gap[len(gap) - above :]), cells]
    has_units = bool(below) and is_unit_row(below) and not any(map(labels.name, below[:1]))
    has_parts = not has_units and _names_parts(cells, below, labels)
    tiers += [below] * has_parts
    units = tuple(below) if has_units else ()
    texts = _header_texts(tuple(map(tuple, tiers)), units, labels.vocabulary)
    header = Header(
        texts, _names(texts, labels.vocabulary), is_plain=not run and len(lines[place].rows) == 1
    )
    return header, above, has_units or has_parts


def _counting_twice(cells: list[Cell]) -> list[int]:
    """As 1 to 8 for one face and then 1 to 8 for the other do."""
    first = counting(cells, _LEAST_A_FACE)
    start = first[-1] + 1 if first else len(cells)
    second = [start + place for place in counting(cells[start:], _LEAST_A_FACE)]
    return first + second if len(first) == len(second) and second[:1] == [start] else []


def _under_one_label(cells: list[Cell], below: list[Cell], labels: Labels) -> list[int]:
    """The places of a series that has one merged header, and no numbers under that."""
    start = next((n for n, cell in enumerate(cells) if labels.heads_series(cell)), None)
    if start is None or counting(below):
        return []
    others = (n for n, cell in enumerate(cells) if n > start and cell not in ("", cells[start]))
    end = min(next(others, len(below)), len(below))
    places = list(range(start, end))
    readings = [place for place in places if is_number(below[place])]
    if len(readings) < LEAST_SERIES:
        return []
    # Where each reading is merged over several columns, only the filled ones count.
    return (places if len(places) < 2 * len(readings) - 1 else readings)[: len(labels.form.series)]


def _tiers_above(cells: list[Cell], gap: Sequence[Line], labels: Labels) -> int:
    has_line = labels.form.line in map(labels.name, cells)
    for count in range(1, min(len(gap), _MOST_TIERS_ABOVE) + 1):
        upper = gap[-count].cells
        names_line = not has_line and labels.form.line in map(labels.name, upper)
        if names_line or any(map(labels.heads_series, upper)):
            return count
    return 0


def _names_parts(cells: list[Cell], below: list[Cell], labels: Labels) -> bool:
    """As a row does that holds only the 1, 2, 3 under 碳化深度, or only words under 直径."""
    first = next((n for n, cell in enumerate(below) if cell != ""), 0)
    series = [n for n, cell in enumerate(cells) if labels.name(cell) in labels.form.series]
    if not series:
        return bool(first) and len(filled(below)) > 1 and not any(map(is_number, below))
    is_under_series = bool(filled(below[series[0] : series[-1]]))
    return bool(first) and not is_under_series and bool(counting(below, least=2))


@lru_cache(maxsize=100)
def _header_texts(
    tiers: tuple[tuple[Cell, ...], ...], units: tuple[Cell, ...], vocabulary: Vocabulary
) -> tuple[str, ...]:
    texts = joined_tiers([list(tier) for tier in tiers], vocabulary)
    add_units(texts, list(units))
    return tuple(texts)


def _names(texts: Sequence[str], vocabulary: Vocabulary) -> tuple[str | None, ...]:
    fitting = vocabulary.for_headers(texts)
    return tuple(quantity_name(text, fitting) for text in texts)
