"""A series that is folded into two rows, as sixteen readings are on an upright form."""

from collections.abc import Iterator, Sequence

from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.layout.header_rows import filled, is_number
from concrete_desktop.tables.layout.lines import Labels, Line, counting

_MOST_HEADER_ROWS = 3


def unfolded(lines: Sequence[Line], labels: Labels) -> Iterator[Line]:
    """Each second row's readings go to the end of the row above, under headers of their own."""
    places: list[int] = []
    width = 0
    index = 0
    while index < len(lines):
        line = lines[index]
        following = lines[index + 1 : index + 1 + _MOST_HEADER_ROWS + 1]
        if found := _folded_header(line, following, labels):
            places, header_rows = found
            width = max(len(each.cells) for each in (line, *following))
            yield _header(line, places, width, labels)
            index += header_rows
        elif places and following and _is_a_pair(line, following[0], places):
            rest = [following[0].cells[place] for place in places]
            yield Line([*_padded(line.cells, width), *rest], [line.row, following[0].row])
            index += 2
        else:
            yield line
            index += 1


def _folded_header(
    line: Line, following: Sequence[Line], labels: Labels
) -> tuple[list[int], int] | None:
    """The places of half a series, and how many rows head it."""
    half = len(labels.form.series) // 2
    if line.column is not None or line.numbers not in (0, half):
        return None
    start = next((n for n, cell in enumerate(line.cells) if labels.heads_series(cell)), None)
    places = counting(line.cells, half) if start is None else list(range(start, start + half))
    if len(places) != half:
        return None
    body = [each for each in following if not _numbers_a_half(each, places)]
    if len(body) < 2 or not _is_a_pair(body[0], body[1], places):
        return None
    return places, 1 + following.index(body[0])


def _numbers_a_half(line: Line, places: list[int]) -> bool:
    half = len(places)
    texts = [cell_text(cell) for cell in line.cells[places[0] : places[-1] + 1]]
    return any(texts == [str(start + n) for n in range(half)] for start in (1, half + 1))


def _is_a_pair(first: Line, second: Line, places: list[int]) -> bool:
    """Both have their readings, and the second nothing else."""
    is_short = min(len(first.cells), len(second.cells)) <= places[-1]
    if is_short or len(filled(second.cells)) != len(places):
        return False
    return all(is_number(line.cells[place]) for line in (first, second) for place in places)


def _header(line: Line, places: list[int], width: int, labels: Labels) -> Line:
    names = [name.upper() for name in labels.form.series]
    cells = _padded(line.cells, width)
    for place, name in zip(places, names, strict=False):
        cells[place] = name
    return Line([*cells, *names[len(places) :]], [line.row, line.row])


def _padded(cells: list[Cell], width: int) -> list[Cell]:
    return [*cells, *[""] * width][:width]
