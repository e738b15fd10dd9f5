"""Tables of cores that stand apart from a file's readings, under them or on another sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.core_labels import (
    OF_A_SUMMARY,
    OF_CORES,
    is_figure,
    may_name_a_result,
    telling_rows,
)
from concrete_desktop.inspection.survey.entries import CORE_ENTRIES, CORE_RESULTS, CORE_SIZES
from concrete_desktop.inspection.survey.own_labels import wordings
from concrete_desktop.inspection.survey.own_record import is_own_record
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_at, cell_text
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.blocks import Block, blocks_of
from concrete_desktop.tables.layout.header_rows import (
    SEARCH_ROWS,
    add_units,
    filled,
    is_number,
    is_unit_row,
    joined_tiers,
    take_units_from_above,
)
from concrete_desktop.tables.layout.lines import LEAST_SERIES, counting

_OF_READINGS = {"r1", "t1", "times", "all_readings"}
_KEPT = ("member", "zone", "note", *CORE_ENTRIES)
_TESTED = tuple(words.partition("{")[0] for words in wordings(own_labels.TESTED))  # up to its unit
_REMARKS = wordings(own_labels.REMARK)
_MOST_HEADER_ROWS = 3


@dataclass(frozen=True)
class CoreTable:
    """Or a further part of one, after a subheading or a page's foot."""

    sheet: Sheet
    span: range  # of its rows, with its header's if it has one
    headers: dict[int, str]  # of the columns that are read, by their places
    rows: list[int]  # that hold cores
    result_places: list[int]  # of the columns that may hold their strengths or loads


def core_tables(sheets: Sequence[Sheet], vocabulary: Vocabulary) -> list[CoreTable]:
    return [table for sheet in sheets for table in _tables_in(sheet, vocabulary)]


def has_readings(sheets: Sequence[Sheet], vocabulary: Vocabulary) -> bool:
    """On the sheets that are shown."""
    shown = [sheet for sheet in sheets if not sheet.hidden]
    tops = (row for sheet in shown for row in sheet.rows[:SEARCH_ROWS])
    has_header = any(_names(row, vocabulary) & _OF_READINGS for row in tops)
    return has_header or any(blocks_of_readings(sheet, vocabulary) for sheet in shown)


def _names(row: Sequence[Cell], vocabulary: Vocabulary) -> set[str | None]:
    return {quantity_name(cell, vocabulary) for cell in row if isinstance(cell, str)}


def blocks_of_readings(sheet: Sheet, vocabulary: Vocabulary) -> list[Block]:
    assert vocabulary.form is not None
    blocks = blocks_of(sheet, vocabulary, vocabulary.form).blocks
    return [block for block in blocks if block.lines and "r1" in block.header.names]


def _heads_readings(sheet: Sheet, number: int, vocabulary: Vocabulary) -> bool:
    """Whether this row is only the header of readings that have columns for cores."""
    # Cutting the whole sheet into blocks would take as long as reading it.
    top = max(number - _MOST_HEADER_ROWS, 0)
    nearby = replace(sheet, rows=sheet.rows[top : number + 2 * _MOST_HEADER_ROWS], merged=())
    return any(
        0 < top + block.lines[0].row - number <= _MOST_HEADER_ROWS
        and not {*CORE_RESULTS, *CORE_SIZES}.isdisjoint(block.header.names)
        for block in blocks_of_readings(nearby, vocabulary)
    )


def _tables_in(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[CoreTable]:
    is_ours = is_own_record(sheet)
    head = range(0)
    for number, row in telling_rows(sheet):
        if number in head or any(map(is_number, row)) or _names(row, vocabulary) & _OF_READINGS:
            continue
        texts, head = _header_at(sheet, number, vocabulary)
        headers = _headers(texts, vocabulary, is_ours=is_ours)
        names = _names_by_place(headers, vocabulary)
        known = [place for place, name in names.items() if name in CORE_RESULTS]
        results = known or [place for place, text in enumerate(texts) if may_name_a_result(text)]
        if not _are_of_cores(sheet, head, {*names.values()}, may_have_result=bool(results)):
            continue
        if _heads_readings(sheet, number, vocabulary):
            continue
        for part, rows in enumerate(_runs_of_cores(sheet, head.stop, results, vocabulary)):
            span = range(rows[0] if part else head.start, rows[-1] + 1)
            yield CoreTable(sheet, span, headers, rows, results)


def _header_at(sheet: Sheet, number: int, vocabulary: Vocabulary) -> tuple[list[str], range]:
    """The header of which this row is a part, and the rows that it takes."""
    among_cores = vocabulary.for_headers([])
    texts = list(map(cell_text, sheet.rows[number]))
    start = number
    end = number + 1
    for top in range(max(number - 1, 0), min(number + 1, len(sheet.rows) - 1)):
        upper, lower = sheet.rows[top : top + 2]
        if _are_tiers(upper, lower, vocabulary):
            texts = joined_tiers([upper, lower], among_cores)
            take_units_from_above(texts, upper, vocabulary.for_headers(texts))
            start = top
            end = top + 2
            break
    if end < len(sheet.rows) and is_unit_row(sheet.rows[end]):
        add_units(texts, sheet.rows[end])
        end += 1
    return texts, range(start, end)


def _are_tiers(upper: list[Cell], lower: list[Cell], vocabulary: Vocabulary) -> bool:
    """A header such as the member's is then merged down over both."""
    both = [*upper, *lower]
    if min(len(filled(upper)), len(filled(lower))) < 2 or _count_figures(both):
        return False
    if is_unit_row(lower) or _names(both, vocabulary) & _OF_READINGS:
        return False
    merged = [cell for n, cell in enumerate(upper) if cell_at(lower, n) in ("", cell)]
    return upper != lower and any(_names(merged, vocabulary.for_headers([])))


def _names_by_place(headers: dict[int, str], vocabulary: Vocabulary) -> dict[int, str | None]:
    among_cores = vocabulary.for_headers(list(headers.values()))
    return {place: quantity_name(text, among_cores) for place, text in headers.items()}


def _headers(texts: list[str], vocabulary: Vocabulary, *, is_ours: bool) -> dict[int, str]:
    among_cores = vocabulary.for_headers(texts)
    in_context = among_cores.in_context([quantity_name(text, among_cores) for text in texts])
    places = [n for n, text in enumerate(texts) if text]
    tested = [n for n in places if texts[n].startswith(_TESTED)]
    headers = {n: f"core ({texts[n].partition('(')[2]}" for n in tested[:1]}
    for place in places:
        text = "note" if texts[place] in _REMARKS else texts[place]
        name = quantity_name(text, among_cores)
        if name in _KEPT and not numbers_cores(text, vocabulary):
            headers[place] = text
        elif in_context[place] == "member":  # where it was drilled, for want of any other name
            headers[place] = "member"
    if is_ours and len(places) > 1 and quantity_name(texts[places[0]], vocabulary) == "member":
        headers[places[1]] = "zone"  # whatever the standard calls it
    return headers


def numbers_cores(header: str, vocabulary: Vocabulary) -> bool:
    """Among cores alone a core's own number serves as a zone's, but it is no zone of readings."""
    is_as_a_zone = quantity_name(header, vocabulary.for_headers([])) == "zone"
    return is_as_a_zone and quantity_name(header, vocabulary) != "zone"


def _are_of_cores(
    sheet: Sheet, head: range, names: set[str | None], *, may_have_result: bool
) -> bool:
    """A bare "strength" may head a summary, and a bare "diameter" a list of piles."""
    number = head.start
    if len(filled(sheet.rows[number])) < 2:
        return False
    has_result = not names.isdisjoint(CORE_RESULTS)
    if has_result and "core_diameter" in names:
        return True
    has_size = not names.isdisjoint(CORE_SIZES)
    titles = [each for each in sheet.rows[max(number - 2, 0) : number] if len(filled(each)) == 1]
    words = [
        sheet.name,
        *(cell_text(cell) for each in (*titles, *sheet.rows[number : head.stop]) for cell in each),
    ]
    is_named = any(map(OF_CORES.search, words))
    return is_named and (has_result or has_size or (may_have_result and "member" in names))


def _runs_of_cores(
    sheet: Sheet, first: int, result_places: list[int], vocabulary: Vocabulary
) -> list[list[int]]:
    """Their rows, up to the next header. A title, a remark or a row of labels ends a run."""
    runs: list[list[int]] = [[]]
    for number in range(first, len(sheet.rows)):
        row = sheet.rows[number]
        if not filled(row):
            continue
        is_resumed = len(runs) > 1 and not runs[-1]
        if _is_a_header(row, vocabulary) or (is_resumed and _count_figures(row) > LEAST_SERIES):
            break
        if _may_be_a_core(row, vocabulary) and (
            not is_resumed or _has_a_result(row, result_places)
        ):
            runs[-1].append(number)
        elif not is_resumed:
            runs.append([])
    return [run for run in runs if run]


def _has_a_result(row: list[Cell], result_places: list[int]) -> bool:
    is_a_summary = OF_A_SUMMARY.search(cell_text(filled(row)[0]))
    return not is_a_summary and any(is_figure(cell_at(row, place)) for place in result_places)


def _count_figures(row: list[Cell]) -> int:
    return sum(map(is_figure, row))


def _is_a_header(row: list[Cell], vocabulary: Vocabulary) -> bool:
    if counting(row):
        return True
    return not _count_figures(row) and len(_names(row, vocabulary.for_headers([])) - {None}) > 1


def _may_be_a_core(row: list[Cell], vocabulary: Vocabulary) -> bool:
    assert vocabulary.form is not None
    cells = filled(row)
    label = re.split("[:：]", cell_text(cells[0]))[0]
    states_a_detail = quantity_name(label, vocabulary.form.labels) is not None
    is_labelled = states_a_detail or quantity_name(label, vocabulary) in ("zone", "member")
    return len(cells) > 1 and _count_figures(row) > 0 and not is_labelled
