"""Cutting a record sheet into its blocks, each with the details that are stated for it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile

from concrete_desktop.tables.files.grid import Cell, Sheet, cell_text
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.header_rows import (
    add_units,
    filled,
    is_number,
    is_unit_row,
    joined_tiers,
)
from concrete_desktop.tables.layout.labels import (
    Detail,
    Statement,
    read_stacked,
    read_statement,
    unlabelled,
)
from concrete_desktop.tables.layout.lines import LEAST_SERIES, Labels, Line, counting, lines_of
from concrete_desktop.tables.layout.merges import merged_ends, with_merges_filled

_MOST_TIERS_ABOVE = 2
_LEAST_HEADERS = 4
_LONGEST_SUMMARY = 5000
_LONGEST_VALUE = 60  # beyond which it is a sentence that only begins like a detail


@dataclass(frozen=True)
class Header:
    texts: tuple[str, ...]
    names: tuple[str | None, ...]  # of their quantities
    is_plain: bool  # False where the series had to be named


@dataclass
class Block:
    sheet: Sheet
    header: Header
    above: list[Statement]  # since the block before
    lines: list[Line] = field(default_factory=list)
    details: dict[str, Detail] = field(default_factory=dict)  # by their keys
    has_merges: bool = False


@dataclass(frozen=True)
class SheetBlocks:
    blocks: list[Block]
    details: list[Detail]  # of the whole file
    other_tables: list[int]  # the first row of each that is not read, from 1


def blocks_of(sheet: Sheet, vocabulary: Vocabulary, form: RecordForm) -> SheetBlocks:
    other_tables: list[int] = []
    blocks, tail = _cut(sheet, Labels(vocabulary, form), other_tables)
    statements = [*(each for block in blocks for each in block.above), *tail]
    if blocks:
        _share_out(blocks, tail, form)
    ends = merged_ends(sheet)
    for block in blocks:
        lines = with_merges_filled(block.lines, block.header.names, ends, form)
        block.has_merges = lines != block.lines
        block.lines = lines
    details = [each for each in _details(statements) if each.name in form.of_the_file]
    return SheetBlocks([block for block in blocks if block.lines], details, other_tables)


def _cut(
    sheet: Sheet, labels: Labels, other_tables: list[int]
) -> tuple[list[Block], list[Statement]]:
    """A block begins at each header, and wherever details interrupt the rows."""
    lines = lines_of(sheet, labels)
    blocks: list[Block] = []
    gap: list[Line] = []
    place = 0
    while place < len(lines):
        line = lines[place]
        if found := _header_at(lines, place, gap, labels):
            header, above, below = found
            del gap[len(gap) - above :]
            blocks.append(Block(sheet, header, _statements(gap, labels.form)))
            gap = []
            place += below
        elif blocks and (length := _other_table_at(lines, place, blocks[-1], labels)):
            other_tables.append(line.row + 1)
            place += length - 1
        elif blocks and _is_of_the_table(line, blocks[-1], gap, labels):
            if gap and not blocks[-1].lines and len(blocks) == 1:
                blocks[-1].above += _statements(gap, labels.form)
            elif gap:
                blocks.append(Block(sheet, blocks[-1].header, _statements(gap, labels.form)))
            gap = []
            if len(filled(line.cells)) > 1 or not line.numbers:  # or else a form's spare row
                blocks[-1].lines.append(line)
        else:
            if _is_of_bare_figures(line, labels.form) and not (gap and gap[-1].numbers > 2):
                other_tables.append(line.row + 1)
            gap.append(line)
        place += 1
    return blocks, _statements(gap, labels.form)


def _header_at(
    lines: Sequence[Line], place: int, gap: Sequence[Line], labels: Labels
) -> tuple[Header, int, int] | None:
    """With how many lines above and below this one it takes."""
    form = labels.form
    cells = lines[place].cells
    below = lines[place + 1].cells if place + 1 < len(lines) else []
    run = counting(cells)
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
    header = Header(texts, _names(texts, labels.vocabulary), is_plain=not run)
    return header, above, has_units or has_parts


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
    """As a row does that holds only the 1, 2, 3 under 碳化深度."""
    first = next((n for n, cell in enumerate(below) if cell != ""), 0)
    series = [n for n, cell in enumerate(cells) if labels.name(cell) in labels.form.series]
    is_under_series = any(cell != "" for cell in below[series[0] : series[-1]]) if series else True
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


def _is_of_bare_figures(line: Line, form: RecordForm) -> bool:
    """So that no block whose header is not understood is lost without a word."""
    return line.numbers >= LEAST_SERIES and not read_statement(line.cells, form).has_known_labels


def _other_table_at(lines: Sequence[Line], place: int, block: Block, labels: Labels) -> int:
    """How many lines it has, if a summary or a table of another kind begins here."""
    series = [n for n, name in enumerate(block.header.names) if name in labels.form.series]
    line = lines[place]
    if line.numbers or len(filled(line.cells)) < _LEAST_HEADERS or not series:
        return 0

    def holds_other_figures(each: Line) -> bool:
        readings = sum(map(is_number, each.cells[series[0] : series[-1] + 1]))
        is_of_words = not all(map(is_number, filled(each.cells)[:2]))
        return each.numbers > 2 and readings < LEAST_SERIES and is_of_words

    rows = list(takewhile(holds_other_figures, lines[place + 1 : place + _LONGEST_SUMMARY]))
    is_labelled = any(read_statement(each.cells, labels.form).has_known_labels for each in rows[:2])
    return len(rows) + 1 if len(rows) > 1 and not is_labelled else 0


def _is_of_the_table(line: Line, block: Block, gap: Sequence[Line], labels: Labels) -> bool:
    form = labels.form
    header = block.header
    first = filled(line.cells)[0]
    stated = None if is_number(first) else quantity_name(cell_text(first), form.labels)
    if line.column is not None:
        return any(map(is_number, line.cells[1:]))
    if block.lines and block.lines[-1].column is not None:
        return False
    if line.numbers >= LEAST_SERIES and stated not in form.of_the_file:
        return stated not in form.results or form.subject in header.names
    if gap and read_stacked(gap[-1].cells, line.cells, form):
        return False
    if is_number(first):
        return True
    statement = read_statement(line.cells, form)
    if form.subject not in header.names:
        return not statement.has_known_labels and line.numbers > 2
    # Under a column of names, only a label that begins the row tells it from one of the table's.
    is_labelled = stated is not None or (
        line.numbers < 2 and ":" in cell_text(first).replace("：", ":")
    )
    is_summary = stated in form.results and line.numbers > len(statement.details)
    return is_summary or not (is_labelled and statement.has_known_labels)


def _statements(gap: Sequence[Line], form: RecordForm) -> list[Statement]:
    statements = []
    rows = [line.cells for line in gap if line.column is None]
    while rows:
        row = rows.pop(0)
        stacked = read_stacked(row, rows[0], form) if rows else None
        del rows[: bool(stacked)]
        statements.append(stacked or read_statement(row, form))
    return statements


def _details(statements: Iterable[Statement]) -> list[Detail]:
    return [detail for statement in statements for detail in statement.details]


def _share_out(blocks: list[Block], tail: list[Statement], form: RecordForm) -> None:
    """The ends of the sheet show which labels stand over a block, and which under it."""
    heads = {detail.key for detail in _details(blocks[0].above)}
    feet = ({detail.key for detail in _details(tail)} | form.results) - heads
    gaps = [*(block.above for block in blocks[1:]), tail]
    names_subjects = form.subject in {each.name for gap in gaps for each in _details(gap)} | heads
    shared: dict[str, Detail] = {}
    for place, block in enumerate(blocks):
        over = _without_abandoned(block.above, form)
        own = _stated(over, form, lambda key: key not in feet)
        under = _stated(gaps[place], form, lambda key: key in feet)
        under = {key: detail for key, detail in under.items() if detail.name}
        if not names_subjects and form.subject not in block.header.names:
            own |= _subject_by_title(over, blocks, form)
        named_at = next((n for n, each in enumerate(over) if _names_subject(each, form)), len(over))
        # What stands above a block's name is a title, and holds until it is stated again.
        title = _stated(over[:named_at], form, lambda key: key not in feet)
        shared |= {key: detail for key, detail in title.items() if key not in form.results}
        goes_on = (
            place and form.subject not in own | under and form.subject not in block.header.names
        )
        before = blocks[place - 1].details if goes_on else shared
        block.details = {key: each for key, each in before.items() if key != form.subject}
        block.details |= under | own


def _without_abandoned(over: list[Statement], form: RecordForm) -> list[Statement]:
    """A block that was named and has no rows must lend nothing to the next."""
    named = [
        (n, d.label) for n, each in enumerate(over) for d in each.details if d.name == form.subject
    ]
    again = [n for n, label in named if label == named[0][1]]
    return over[: again[0]] + over[again[-1] :] if again else over


def _names_subject(statement: Statement, form: RecordForm) -> bool:
    return any(detail.name == form.subject for detail in statement.details)


def _stated(
    statements: Sequence[Statement], form: RecordForm, is_wanted: Callable[[str], bool]
) -> dict[str, Detail]:
    """By their keys. A label comes before a bare word, and a value before a blank."""
    titles = [words for statement in statements for words in statement.words]
    found = {each.key: each for title in titles for each in unlabelled(title, form)}
    labelled = [
        each
        for each in _details(statements)
        if each.name == form.subject
        or all(len(cell_text(v)) <= _LONGEST_VALUE for v in each.values)
    ]
    found |= {detail.key: detail for detail in labelled if detail.name and detail.key not in found}
    found |= {detail.key: detail for detail in reversed(labelled) if detail.values}
    names = [
        cell_text(each.values[0]) for each in labelled if each.name == form.subject and each.values
    ]
    if len(set(names)) > 1:  # as its place and its number are
        found[form.subject] = replace(found[form.subject], values=[" ".join(dict.fromkeys(names))])
    return {
        key: detail
        for key, detail in found.items()
        if is_wanted(key) and detail.name not in form.of_the_file
    }


def _subject_by_title(
    over: Sequence[Statement], blocks: Sequence[Block], form: RecordForm
) -> dict[str, Detail]:
    """Where no label names it: the last words above it, unless every block has the same."""
    for words in (each for statement in reversed(over) for each in statement.words[:1]):
        others = (each for block in blocks[:2] for each in block.above if each.words[:1] == [words])
        if len(blocks) > 1 and len(list(others)) < 2:
            return {form.subject: Detail(form.subject, form.subject, [words])}
    return {}
