"""Cutting a record sheet into its blocks of rows, and the statements between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from concrete_desktop.tables.files.grid import Cell, Sheet, cell_at, cell_text
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.block_header import Header, header_at
from concrete_desktop.tables.layout.folded import unfolded
from concrete_desktop.tables.layout.header_rows import filled, is_number
from concrete_desktop.tables.layout.labels import (
    Detail,
    Statement,
    read_stacked,
    read_statement,
    read_statements,
)
from concrete_desktop.tables.layout.lines import LEAST_SERIES, Labels, Line, lines_of
from concrete_desktop.tables.layout.merges import merged_ends, with_merges_filled

_LEAST_HEADERS = 4
_LONGEST_SUMMARY = 5000


@dataclass
class Block:
    sheet: Sheet
    header: Header
    above: list[Statement]  # since the block before
    lines: list[Line] = field(default_factory=list)
    beside: list[Statement] = field(default_factory=list)
    details: dict[str, Detail] = field(default_factory=dict)  # that hold for it, by their keys
    has_merges: bool = False


@dataclass
class SheetBlocks:
    blocks: list[Block] = field(default_factory=list)
    tail: list[Statement] = field(default_factory=list)  # under the last
    other_tables: list[int] = field(default_factory=list)  # the first row of each, from 1

    @property
    def details(self) -> list[Detail]:
        of_blocks = (each for block in self.blocks for each in (*block.above, *block.beside))
        return [detail for statement in (*of_blocks, *self.tail) for detail in statement.details]


def blocks_of(sheet: Sheet, vocabulary: Vocabulary, form: RecordForm) -> SheetBlocks:
    """A form's unused blocks are among them, with no lines."""
    found = _cut(sheet, Labels(vocabulary, form))
    ends = merged_ends(sheet)
    for block in found.blocks:
        _take_side_panel(block, form)
        lines = with_merges_filled(block.lines, block.header.names, ends, form)
        block.has_merges = lines != block.lines
        block.lines = lines
    return found


def _cut(sheet: Sheet, labels: Labels) -> SheetBlocks:
    """A block begins at each header, and wherever details interrupt the rows."""
    lines = list(unfolded(lines_of(sheet, labels), labels))
    found = SheetBlocks()
    blocks = found.blocks
    gap: list[Line] = []
    place = 0
    while place < len(lines):
        line = lines[place]
        if headed := header_at(lines, place, gap, labels):
            header, above, below = headed
            blocks.append(_next_block(sheet, header, gap[: len(gap) - above], labels.form))
            gap = []
            place += below
        elif blocks and (length := _other_table_at(lines, place, blocks[-1], labels)):
            found.other_tables.append(line.row + 1)
            place += length - 1
        elif blocks and _is_of_the_table(line, blocks[-1], gap, labels.form):
            if gap and not blocks[-1].lines and len(blocks) == 1:
                blocks[-1].above += _statements(gap, labels.form)
            elif gap:
                blocks.append(_next_block(sheet, blocks[-1].header, gap, labels.form))
            gap = []
            blocks[-1].lines.append(line)
        else:
            if _is_of_bare_figures(line, labels.form) and not (gap and gap[-1].numbers > 2):
                found.other_tables.append(line.row + 1)
            gap.append(line)
        place += 1
    found.tail = _statements(gap, labels.form)
    return found


def _next_block(sheet: Sheet, header: Header, gap: Sequence[Line], form: RecordForm) -> Block:
    above = _statements(gap, form)
    after_a_blank = (n for n, line in enumerate(gap) if not filled(sheet.rows[line.row - 1]))
    attached = _statements(gap[: next(after_a_blank, 0)], form)
    for statement in above[: len(attached)]:
        statement.is_attached = True
    return Block(sheet, header, above)


def _statements(gap: Sequence[Line], form: RecordForm) -> list[Statement]:
    return read_statements([line.cells for line in gap if line.column is None], form)


def _take_side_panel(block: Block, form: RecordForm) -> None:
    """Details may stand beside the rows: under no header, or in a column of remarks."""
    header = block.header
    taken = {n for n, text in enumerate(header.texts) if text and header.names[n] != form.remark}
    for index, line in enumerate(block.lines):
        spare = [cell for n, cell in enumerate(line.cells) if n not in taken and cell != ""]
        if any(isinstance(cell, str) for cell in spare):
            statement = read_statement(spare, form)
            if any(
                each.name and each.name != form.block_remark and each.values
                for each in statement.details
            ):
                block.beside.append(statement)
                cells = [cell if n in taken else "" for n, cell in enumerate(line.cells)]
                block.lines[index] = replace(line, cells=cells)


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
    is_headed = {labels.form.subject, labels.form.line} <= set(map(labels.name, line.cells))
    least = 1 if is_headed else 2
    return len(rows) + 1 if len(rows) >= least and not is_labelled else 0


def _is_of_the_table(line: Line, block: Block, gap: Sequence[Line], form: RecordForm) -> bool:
    names = block.header.names
    first = filled(line.cells)[0]
    stated = None if is_number(first) else quantity_name(cell_text(first), form.labels)
    if line.column is not None:
        return any(map(is_number, line.cells[1:]))
    if block.lines and block.lines[-1].column is not None:
        return False
    if line.numbers >= LEAST_SERIES and stated not in form.of_the_file:
        return stated not in (*form.results, form.sampled) or form.subject in names
    if gap and read_stacked(gap[-1].cells, line.cells, form):
        return False
    own_name = _line_name(line, names, form)
    if (is_number(own_name) and stated is None) or is_number(first):
        return bool(own_name) or not gap or form.line not in names
    statement = read_statement(line.cells, form)
    if form.subject not in names:
        is_numbered = bool(block.lines) and is_number(_line_name(block.lines[-1], names, form))
        return line.numbers > 2 and not (statement.has_known_labels or is_numbered)
    # Under a column of names, only a label that begins the row tells it from one of the table's.
    has_a_colon = line.numbers < 2 and any(colon in cell_text(first) for colon in ":：")
    is_summary = stated in form.results and line.numbers > len(statement.details)
    is_stating = statement.has_known_labels and (stated or has_a_colon or gap or not line.numbers)
    return is_summary or not (
        is_stating or (gap and line.numbers < 2 and len(filled(line.cells)) > 1)
    )


def _line_name(line: Line, names: Sequence[str | None], form: RecordForm) -> Cell:
    return cell_at(line.cells, names.index(form.line)) if form.line in names else ""
