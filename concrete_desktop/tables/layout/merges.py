"""A cell that is merged over several lines of a block, and so belongs to each of them."""

from collections.abc import Sequence
from dataclasses import replace

from concrete_desktop.tables.files.grid import Sheet
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.layout.lines import Line

Place = tuple[int, int]  # a row and a column


def merged_ends(sheet: Sheet) -> dict[Place, Place]:
    """The last cell of each merged range, by its first."""
    return {(first[0], first[1]): last for first, last in sheet.merged}


def with_merges_filled(
    lines: list[Line], names: Sequence[str | None], ends: dict[Place, Place], form: RecordForm
) -> list[Line]:
    """`names` are the quantities of the lines' cells."""
    filled = list(lines)
    places = [n for n, name in enumerate(names) if name in form.shared or name == form.sampled]
    for start, line in enumerate(lines if ends else ()):
        for place in places:
            count = _lines_covered(lines, start, place, ends)
            # A sample that is merged over some lines was not taken on each of them.
            if names[place] == form.sampled and count != _lines_of_subject(
                lines, start, names, ends, form
            ):
                continue
            for index in range(start + 1, start + count):
                cells = list(filled[index].cells)
                cells[place] = line.cells[place]
                filled[index] = replace(filled[index], cells=cells)
    return filled


def _lines_covered(lines: list[Line], start: int, place: int, ends: dict[Place, Place]) -> int:
    last = ends.get(lines[start].source_of(place))
    end = start + 1
    while last and end < len(lines):
        row, column = lines[end].source_of(place)
        if row > last[0] or column > last[1]:
            break
        end += 1
    return end - start


def _lines_of_subject(
    lines: list[Line],
    start: int,
    names: Sequence[str | None],
    ends: dict[Place, Place],
    form: RecordForm,
) -> int:
    if form.subject in names:
        return _lines_covered(lines, start, names.index(form.subject), ends)
    return len(lines)
