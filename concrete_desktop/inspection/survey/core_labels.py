"""Labels that speak of a core's strength or load, whether or not the vocabulary knows them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from concrete_desktop.inspection.survey.entries import CORE_RESULTS
from concrete_desktop.inspection.survey.slips import SLIP_MARK
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_at, cell_text
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.header_rows import filled, is_unit_row
from concrete_desktop.tables.layout.lines import counting

OF_CORES = re.compile(r"芯|(?<![a-z])cores?(?![a-z])", re.I)
_OF_A_RESULT = re.compile(r"[强強]度|抗[压壓]|荷[载載]|strength|load|result|mpa|psi|\bkn\b", re.I)
OF_A_SUMMARY = re.compile(
    r"修正|推定|平均|最[小大]|[标標][准準]差|correction|factor|estimate|mean|average|lowest|minimum"
    r"|deviation",
    re.I,
)
_OF_NO_CORE = re.compile(r"等[级級]|[设設][计計]|[测測][区區]|grade|specified|design|zone", re.I)
_TELLING = re.compile(f"{OF_CORES.pattern}|{_OF_A_RESULT.pattern}|直[径徑]|dia|cor", re.I)
_DATE = re.compile(r"[0-9]{4}年|[0-9]+([-/.])[0-9]{1,2}\1[0-9]{4}$|[0-9]{4}([-/.])[0-9]{1,2}\2")
_LONGEST_LABEL = 40
_MOST_ROWS_ABOVE = 8  # between a bare "strength" and the label that says that it is a core's


@dataclass(frozen=True)
class LabelledFigures:
    label_row: int
    row: int  # of the first figure
    figures: list[Cell]


def may_name_a_result(text: str) -> bool:
    """A single strength or load, as against one that is worked out from several."""
    if len(text) > _LONGEST_LABEL or OF_A_SUMMARY.search(text) or _OF_NO_CORE.search(text):
        return False
    return bool(_OF_A_RESULT.search(text))


def speaks_of_cores(text: str, vocabulary: Vocabulary) -> bool:
    is_a_diameter = quantity_name(text, vocabulary.for_headers([])) == "core_diameter"
    return is_a_diameter or bool(OF_CORES.search(text))


def names_a_core_result(text: str, vocabulary: Vocabulary, *, is_among_cores: bool) -> bool:
    """Among cores, a bare "strength" or "load" does."""
    fitting = vocabulary.for_headers([]) if is_among_cores else vocabulary
    if quantity_name(text, fitting) in CORE_RESULTS:
        return True
    return may_name_a_result(text) and bool(OF_CORES.search(text))


def telling_rows(sheet: Sheet) -> Iterator[tuple[int, list[Cell]]]:
    """Those that may speak of cores. Few do, so that the rest need no closer look."""
    for number, row in enumerate(sheet.rows):
        if _TELLING.search(" ".join([cell for cell in row if isinstance(cell, str)])):
            yield number, row


def labelled_cores(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[LabelledFigures]:
    for number, row in telling_rows(sheet):
        for place, cell in enumerate(row):
            if not isinstance(cell, str) or not cell or is_figure(cell):
                continue
            label, _, within = cell.replace("：", ":").partition(":")
            if not _is_a_cores_label(label, sheet, number, place, vocabulary):
                continue
            beside = list(takewhile(may_be_a_result, filled([within.strip(), *row[place + 1 :]])))
            if beside and not counting(beside):  # which would head readings
                yield LabelledFigures(number, number, beside)
            elif under := figures_under(sheet, number, place):
                yield under


def is_figure(cell: Cell) -> bool:
    return cell_text(cell).lstrip(SLIP_MARK)[:1].isdecimal()


def may_be_a_result(cell: Cell) -> bool:
    """A formula over blank cells shows 0."""
    text = cell_text(cell)
    return is_figure(text) and text != "0" and not _DATE.match(text)


def figures_under(sheet: Sheet, header_row: int, place: int) -> LabelledFigures | None:
    """Down to the next words in their column."""
    found = {}
    for number in range(header_row + 1, len(sheet.rows)):
        cell = cell_at(sheet.rows[number], place)
        numbers_parts = counting(sheet.rows[number][place : place + 2], least=2)
        if may_be_a_result(cell) and not numbers_parts:
            found[number] = cell
        elif any(map(str.isalpha, cell_text(cell))) and not is_unit_row([cell]):
            break
    return LabelledFigures(header_row, min(found), list(found.values())) if found else None


def _is_a_cores_label(
    label: str, sheet: Sheet, number: int, place: int, vocabulary: Vocabulary
) -> bool:
    if not names_a_core_result(label, vocabulary, is_among_cores=True):  # most, for speed
        return False
    rows_above = sheet.rows[max(number - _MOST_ROWS_ABOVE, 0) : number]
    nearby = [sheet.name, *sheet.rows[number], *(cell_at(row, place) for row in rows_above)]
    is_among_cores = any(speaks_of_cores(cell_text(cell), vocabulary) for cell in nearby)
    return names_a_core_result(label, vocabulary, is_among_cores=is_among_cores)
