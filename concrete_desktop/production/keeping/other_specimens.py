"""Specimens that a ledger names where they are not read, as a remark does with 100mm试块."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from concrete_desktop.datasets.record import Status
from concrete_desktop.datasets.remarks import rows_saying
from concrete_desktop.production.acceptance.standard import AcceptanceStandard
from concrete_desktop.production.keeping.row_marks import headings
from concrete_desktop.production.pours import NO_POUR, OtherSpecimen, Pours
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.specimen import (
    NON_STANDARD,
    PRISM,
    STANDARD_CUBE,
    Specimen,
    parse_specimen,
)
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.headers.columns import CATEGORY, IGNORE, Column
from concrete_desktop.tables.headers.parts import BRACKETS
from concrete_desktop.tables.layout.titles import (
    CALLED_NON_STANDARD,
    CONVERTED,
    SIZE,
    SPECIMEN_WORD,
    mentions_in,
    sized,
)
from concrete_desktop.tables.table import Table

_SIZES = {75, 100, 150, 200}  # mm
_LONGEST = 400
_LABELS = ("pour", "mix_code", "grade", "member")
# Few cells do, for speed.
_MAY_HOLD_A_SIZE = re.compile(rf'[12]0|[17]5|\d ?(in|[x×*"”])|{CALLED_NON_STANDARD.pattern}', re.I)
_SIZE_WORD = r"[规規]格|尺寸|[边邊][长長]|size|dimensions?"
_OF_SIZES = re.compile(rf"{_SIZE_WORD}|[试試]模|mou?ld", re.I)
_OF_SPECIMENS = re.compile(rf"{SPECIMEN_WORD}|samples?|[试試][样樣]", re.I)
_OF_OTHER_THINGS = re.compile(
    r"[厚坍塌深宽寬板墙牆梁管筋石砂]|[扩擴]展|[骨集]料|粒[径徑]|部位|[构構]件|截面|[间間]距|高度|雨|[护護][层層]"
    r"|thick|slump|flow|spread|agg|stone|depth|width|height|cover|spacing|slab|wall|pipe|rain"
    r"|member|element|location|section",
    re.I,
)
_CLAUSE_END = re.compile(r"[,;、()/]|\.(?!\d)")
_FURTHER_SETS = re.compile(r"(另[留做制製取有]|\b(spare|extra|additional)\b)[^,;.]*", re.I)
# A size that has only such words beside it can be of nothing else.
_NEUTRAL = re.compile(
    rf"{_SIZE_WORD}|{SPECIMEN_WORD}|[标標][准準]?[养養][护護]?|非?[标標][准準]?|[采採使]?用|均?[为為是]"
    r"|[备備]?[注註]|\d+ ?[组組]|\b(all|are|non|standard|lab|cured|note|C\d+)\b|[:=-]",
    re.I,
)
_A_SIZE = re.compile(rf"[φø]? ?{SIZE}", re.I)
_THREE_SIDES = re.compile(
    r"(?<![\d.])(\d{2,3}) ?(?:mm|cm)?(?: ?[x×*] ?\1 ?(?:mm|cm)?){2}(?!\d)", re.I
)
_NUMBER = r"(?<![\da-z.#-])(?:100|150|200)(?![\d.]| ?(?:mm|cm|[x×*组組个個块塊号號#-]))"
# As in 100试块 or "cube 100". In 试件100, the number is the specimen's name.
_WITHOUT_A_UNIT = re.compile(
    rf"{_NUMBER}(?= ?(?:方?[试試][块塊模]|立方[体體]|cube\b))"
    rf"|(?:cube|立方[体體]|[试試]模|{SPECIMEN_WORD} ?(?:{_SIZE_WORD}))[ :=为為是]*{_NUMBER}",
    re.I,
)
_CUBED = re.compile(r"(\d+) ?(mm|cm)?³")
# As in "slab (200 mm)" or 坍落度 180/200mm, unless a word for a specimen follows.
_OTHER_LENGTH = re.compile(
    rf"(?:{_OF_OTHER_THINGS.pattern})(?:落?度|ness)?[ :(]*(?:\d+/)?{SIZE}\)?(?= ?(?:[,;.]|$))", re.I
)


def other_specimens(pours: Pours) -> list[OtherSpecimen]:
    """Each mention of a specimen that its results are not taken to be of."""
    dataset = pours.dataset
    notes = dataset.table.not_data.keys() | headings(dataset.table)
    mentions = list(_mentions(dataset.table, dataset.columns, pours.specimen, notes))
    if not mentions:
        return []
    is_counted = pours.pour_of_test != NO_POUR
    is_counted &= ~dataset.record.has_status(Status.NOT_DATA, Status.NOT_TESTED)
    is_unlike = lru_cache(partial(_is_unlike, pours.standard))
    sizes = (~np.isnan(dataset.record.singles)).sum(axis=1)
    if dataset.record.singles.shape[1] < pours.singles.shape[2]:  # a row is one specimen
        sizes = (~np.isnan(pours.singles)).sum(axis=2)[pours.pour_of_test, pours.column_of_test]
    is_final = pours.column_of_test == pours.final_columns[pours.pour_of_test]
    sizes = sizes * is_final * (pours.singles.shape[2] > 1)
    found = []
    for row, index, specimen in mentions:
        is_general = row is None or row in notes
        own = range(len(sizes)) if row is None or is_general else dataset.record.tests_in(row)
        tests = [
            test
            for test in own
            if is_counted[test]
            and is_unlike(specimen, dataset.conversion.specimens[test], int(sizes[test]))
        ]
        if tests:
            members = frozenset(pours.pour_of_test[tests].tolist())
            found.append(OtherSpecimen(specimen, row, index, members))
    return found


def _is_unlike(standard: AcceptanceStandard, named: Specimen, key: str, set_size: int) -> bool:
    """`key` is of the specimen that the test is taken to be of."""
    taken = Specimen.from_key(key)
    if named == NON_STANDARD:
        return taken.size in (0, STANDARD_CUBE.size)
    if taken.size:
        is_same_shape = "" in (named.shape, taken.shape) or named.shape == taken.shape
        return named.size != taken.size or not is_same_shape
    fitting = (each for each in standard.specimens if named.completed_by(each) == each)
    return all(0 < set_size < standard.least_specimens(each) for each in fitting)


def _mentions(
    table: Table, columns: list[Column], stated: Specimen, notes: set[int]
) -> Iterator[tuple[int | None, int | None, Specimen]]:
    """Each with its row, which is None for a header, and its column, which is None for a title."""
    if not stated.size:
        yield from ((None, None, each) for each in table.specimens)
    for index, column in enumerate(columns):
        if column.role == IGNORE and column.chosen and stated.size:
            continue  # the user has both stated the specimen and dismissed the column
        if column.role == "strength" and not column.specimen.size:
            yield from ((None, index, each) for each in _in_a_header(column.header))
        cells = table.column(index)
        is_free = column.role in (IGNORE, CATEGORY, "specimen") and column.piece is None
        may_be_bare = is_free and not _is_of_other_things(table, index)
        read = partial(_named_in, may_be_bare=may_be_bare, unit=_unit_of_sizes(table, index))
        rows = set(notes)
        if column.role == "specimen":
            rows.update(rows_saying(table, [index], _is_unread_size))
        elif column.role in _LABELS:
            rows.update(rows_saying(table, [index], _OF_SPECIMENS.search))
        elif is_free:
            rows.update(rows_saying(table, [index], _MAY_HOLD_A_SIZE.search))
        for row in sorted(rows):
            yield from ((row, index, each) for each in read(cell_text(cells[row])))


def _in_a_header(header: str) -> list[Specimen]:
    remarks = BRACKETS.findall(tidy(header))
    bare = [each for text in remarks for each in _named_in(text, may_be_bare=True)]
    return bare or list(_named_in(header, may_be_bare=False))


def _is_unread_size(text: str) -> bool:
    return bool(_MAY_HOLD_A_SIZE.search(text)) and not parse_specimen(text).size


def _is_of_other_things(table: Table, index: int) -> bool:
    """By its header or, if that does not speak of sizes, by lengths that no specimen has."""
    header = table.headers[index]
    if _OF_SPECIMENS.search(header):
        return False
    if _OF_OTHER_THINGS.search(header):
        return True
    texts = (tidy(cell) for cell in set(table.column(index)) if isinstance(cell, str))
    lengths = {parse_specimen(text).size for text in texts if _A_SIZE.fullmatch(text)}
    return 2 * len(lengths - _SIZES) > len(lengths) and not _unit_of_sizes(table, index)


def _unit_of_sizes(table: Table, index: int) -> str:
    """Blank unless its bare numbers are sizes. Moulds are numbered too, but not by sizes alone."""
    header = table.headers[index]
    if not (_OF_SIZES.search(header) or _OF_SPECIMENS.search(header)):
        return ""
    unit = "cm" if re.search("cm|厘米", header, re.I) else "mm"
    texts = map(cell_text, set(table.column(index)))
    are_sizes = all(
        parse_specimen(text + unit).size in _SIZES for text in texts if text.isdecimal()
    )
    return unit if are_sizes else ""


@lru_cache(maxsize=10_000)
def _named_in(text: str, *, may_be_bare: bool, unit: str = "") -> tuple[Specimen, ...]:
    text = tidy(_CUBED.sub(r"\1×\1×\1\2", text[:_LONGEST]))
    text = _OTHER_LENGTH.sub(";", _FURTHER_SETS.sub("", text))
    text = _WITHOUT_A_UNIT.sub(r"\g<0>mm", text)
    found = list(map(sized, mentions_in(text)))
    clauses = _CLAUSE_END.split(text)
    for clause in clauses:
        if _OF_SPECIMENS.search(clause) and not _OF_OTHER_THINGS.search(clause):
            found += map(sized, re.findall(SIZE, clause, re.I))
    if may_be_bare:
        found += (parse_specimen(each[0]) for each in _THREE_SIDES.finditer(text))
        for clause in clauses:
            size = _NEUTRAL.sub("", clause).strip()
            size += unit if size.isdecimal() else ""
            if _A_SIZE.fullmatch(size):
                found.append(sized(size))
    if CONVERTED.search(text):  # the standard cube is then what they were converted to
        found = [each for each in found if each.completed_by(STANDARD_CUBE) != STANDARD_CUBE]
    usual = (each for each in found if each.size in _SIZES and each.shape != PRISM)
    unsized = (NON_STANDARD,) if CALLED_NON_STANDARD.search(text) else ()
    return tuple(dict.fromkeys(usual)) or unsized
