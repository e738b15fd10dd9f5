"""A record sheet as one table: its blocks one under another, with a column for each detail."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from concrete_desktop.messages import N_, InputError, Message, listed, located, msg, tr
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_at, cell_text
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name, stated_unit
from concrete_desktop.tables.layout.blocks import Block, SheetBlocks, blocks_of
from concrete_desktop.tables.layout.header_rows import filled
from concrete_desktop.tables.layout.labels import Detail
from concrete_desktop.tables.layout.lines import Line
from concrete_desktop.tables.layout.rows import hidden_note, stray_cell, why_not_data
from concrete_desktop.tables.layout.sharing import share_out
from concrete_desktop.tables.letters import column_letters
from concrete_desktop.tables.table import Table

ALL_SHEETS = ""


def record_table(
    source: str, path: Path | None, sheets: Sequence[Sheet], vocabulary: Vocabulary
) -> Table | None:
    """None where these sheets hold a plain table, or none."""
    form = vocabulary.form
    if form is None:
        return None
    try:
        found = [each for sheet in sheets if (each := _read(sheet, vocabulary, form)).blocks]
    except InputError as error:
        raise InputError(located(error.message, source)) from error
    read = [each for each in found if form.series[0] in each.blocks[0].header.names] or found
    if not read:
        return None
    has_namesakes = _share_subjects(read, form)
    if all(map(_is_plain, read)) and (
        len(read) == 1 or (has_namesakes and _are_copies(read, form))
    ):
        return None
    joining = _Joining(vocabulary, form, has_several_sheets=len(read) > 1)
    for each in read:
        first = each.blocks[0]
        if len(read) > 1 and form.subject not in (*first.details, *first.header.names):
            first.details[form.subject] = Detail(form.subject, form.subject, [first.sheet.name])
        for block in each.blocks:
            if has_namesakes:  # for the user to match, as to the floor
                block.details[N_("Sheet")] = Detail(None, N_("Sheet"), [block.sheet.name])
            joining.add(block)
    notes = [note for each in read for note in each.blocks[0].sheet.notes]
    for each in read:
        for row in each.other_tables:
            cause = msg("a table of another kind begins here, and is not read")
            notes.append(located(cause, each.blocks[0].sheet.name, row))
    if others := [each.blocks[0].sheet.name for each in found if each not in read]:
        notes.append(
            msg("these sheets also hold tables, and are not read: {all}", all=listed(others))
        )
    return joining.table(source, path, read, notes)


def _read(sheet: Sheet, vocabulary: Vocabulary, form: RecordForm) -> SheetBlocks:
    found = blocks_of(sheet, vocabulary, form)
    if found.blocks:
        share_out(found, form)
    used = [block for block in found.blocks if block.lines]
    unused = [each for block in found.blocks if not block.lines for each in block.above]
    return replace(found, blocks=used, tail=[*unused, *found.tail])


def _is_plain(found: SheetBlocks) -> bool:
    first = found.blocks[0]
    is_stated = any(each.name for block in found.blocks for each in block.details.values())
    has_details = is_stated or any(each.name and each.values for each in found.details)
    are_alike = all(block.header == first.header and not block.has_merges for block in found.blocks)
    return first.header.is_plain and are_alike and not has_details


def _share_subjects(found: Sequence[SheetBlocks], form: RecordForm) -> bool:
    """Whether two sheets have a name in common, as a sheet and its copy have."""
    if len(found) < 2:
        return False
    sheets = ({name for block in each.blocks for name in _subjects(block, form)} for each in found)
    return max(Counter(name for names in sheets for name in names).values(), default=0) > 1


def _are_copies(found: Sequence[SheetBlocks], form: RecordForm) -> bool:
    """Whether all the sheets have the same readings, so that any one of them will do."""
    first, *others = (
        [row for block in each.blocks for row in _series_of(block, form)] for each in found
    )
    return all(other == first for other in others)


def _series_of(block: Block, form: RecordForm) -> list[list[Cell]]:
    """Each line's readings or, where it has none, all its cells."""
    places = [n for n, name in enumerate(block.header.names) if name in form.series]
    return [[cell_at(line.cells, n) for n in places] or filled(line.cells) for line in block.lines]


def _subjects(block: Block, form: RecordForm) -> Iterator[Cell]:
    if form.subject in block.details:
        yield from block.details[form.subject].values
    if form.subject in block.header.names:
        place = block.header.names.index(form.subject)
        rows = (line.cells for line in block.lines if not why_not_data(line.cells))
        yield from filled([cell for row in rows for cell in row[place : place + 1]])


@dataclass
class _Joining:
    """Columns are lined up by their quantity and unit, so each block may have its own order."""

    vocabulary: Vocabulary
    form: RecordForm
    has_several_sheets: bool
    headers: dict[Hashable, str] = field(default_factory=dict)
    letters: dict[Hashable, str] = field(default_factory=dict)  # of those that are no details
    rows: list[dict[Hashable, Cell]] = field(default_factory=list)
    lines: list[tuple[Sheet, Line]] = field(default_factory=list)
    not_data: dict[int, Message] = field(default_factory=dict)
    unusable: dict[int, Message] = field(default_factory=dict)
    blocks: int = 0

    def add(self, block: Block) -> None:
        self.blocks += 1
        keys = self._keys_of(block)
        rows = []
        for line in block.lines:
            index = len(self.rows)
            self.rows.append(dict(zip(keys, line.cells, strict=False)))
            self.lines.append((block.sheet, line))
            if why := why_not_data(line.cells):
                self.not_data[index] = why
            else:
                rows.append(index)
            if block.sheet.separator and filled(line.cells[len(block.header.texts) :]):
                self.unusable[index] = stray_cell(block.sheet.separator)
        columns = dict(zip(block.header.names, keys, strict=False))
        for detail in block.details.values() if rows else ():
            if detail.name == self.form.sampled:
                self._apply(detail, self._sampled(block, rows, columns), columns)
            elif detail.name != self.form.sampled_at:
                self._apply(detail, rows, columns)

    def _sampled(
        self, block: Block, rows: list[int], columns: dict[str | None, Hashable]
    ) -> list[int]:
        """The rows that the block names for its samples, or else all."""
        named = block.details.get(self.form.sampled_at)
        by_name = {cell_text(self.rows[n].get(columns.get(self.form.line), "")): n for n in rows}
        wanted = [cell_text(each) for each in named.values] if named else []
        return (
            [by_name[name] for name in wanted] if wanted and by_name.keys() >= {*wanted} else rows
        )

    def table(
        self, source: str, path: Path | None, read: Sequence[SheetBlocks], notes: list[Message]
    ) -> Table:
        stated = [key for key in self.headers if key not in self.letters]
        is_unknown = {key: not quantity_name(self.headers[key], self.vocabulary) for key in stated}
        own = [key for key in self.letters if self.headers[key] or self._is_used(key)]
        keys = [*(key for key in stated if not is_unknown[key]), *own]
        keys += [key for key in stated if is_unknown[key]]
        numbers = [line.row + 1 for _, line in self.lines]
        hidden = frozenset(
            index
            for index, (sheet, line) in enumerate(self.lines)
            if line.column is None and line.row + 1 in sheet.hidden_rows
        )
        first = read[0].blocks[0].sheet
        rows_read: dict[str, set[int]] = {}
        for sheet, line in self.lines:
            rows_read.setdefault(sheet.name, set()).update(line.rows)
        return Table(
            source=source,
            path=path,
            sheet=ALL_SHEETS if self.has_several_sheets else first.name,
            sheet_names=[],
            headers=[
                self.headers[k] or tr("Column {letter}", letter=self.letters[k]) for k in keys
            ],
            has_header=True,
            letters=[self.letters.get(key, "") for key in keys],
            rows=[[row.get(key, "") for key in keys] for row in self.rows],
            row_numbers=numbers,
            not_data=self.not_data,
            overlong=self.unusable,
            notes=[*notes, *hidden_note(hidden, numbers)],
            separator=first.separator,
            hidden=hidden,
            blocks=self.blocks,
            rows_read=rows_read,
            origins=[self._origin(sheet, line) for sheet, line in self.lines],
            row_sheets=[sheet.name for sheet, _ in self.lines],
            details=_of_the_file(
                [d for each in read for d in each.details if d.name in self.form.of_the_file]
            ),
        )

    def _is_used(self, key: Hashable) -> bool:
        return any(row.get(key, "") != "" for row in self.rows)

    def _origin(self, sheet: Sheet, line: Line) -> Message:
        place = msg("row {row}", row=line.row + 1)
        if line.column is not None:
            letter = column_letters(line.column)
            place = msg("column {letter} from row {row}", letter=letter, row=line.row + 1)
        if self.has_several_sheets:
            return msg("sheet “{name}”, {place}", name=sheet.name, place=place)
        return place

    def _key(self, text: str, name: str | None) -> Hashable:
        quantity = self.vocabulary.quantities.get(name or "")
        if quantity is None:
            return text
        return name, stated_unit(text, quantity) or quantity.units[0]

    def _keys_of(self, block: Block) -> list[Hashable]:
        width = max(len(line.cells) for line in block.lines)
        spare = max(width - len(block.header.texts), 0)
        texts = [*block.header.texts, *[""] * spare]
        names = [*block.header.names, *[None] * spare]
        seen: Counter[Hashable] = Counter()
        keys: list[Hashable] = []
        for place, (text, name) in enumerate(zip(texts, names, strict=True)):
            own = self._key(text, name) if text else place
            keys.append((own, seen[own]))
            seen[own] += 1
            self.headers.setdefault(keys[-1], text)
            self.letters.setdefault(keys[-1], column_letters(place))
        return keys

    def _apply(self, detail: Detail, rows: list[int], columns: dict[str | None, Hashable]) -> None:
        """A row's own cell comes before what is stated for its block."""
        form = self.form
        is_same = detail.name is None or quantity_name(detail.label, self.vocabulary) == detail.name
        header = detail.label if is_same else str(self.vocabulary.quantities[detail.key].title)
        key = (self._key(header, detail.name), 0)
        if detail.name and detail.name in columns and key != columns[detail.name]:
            return  # in another unit
        self.headers.setdefault(key, header)
        cells = [self.rows[index] for index in rows]
        values = detail.values if detail.name in form.lists else detail.values[:1]
        if detail.name in form.results and len(detail.values) > 1:
            return  # a row of each column's mean
        if detail.name == form.subject and not values and detail.name not in columns:
            self.unusable[rows[0]] = msg("“{label}” is blank for this block", label=detail.label)
        if detail.name == form.sampled and any(row.get(key, "") != "" for row in cells):
            return
        # A name stands on the first row alone, which shows where a namesake begins.
        if len(values) == 1 and detail.name != form.subject:
            values = values * len(cells)
        for row, value in zip(cells, values, strict=False):
            if row.get(key, "") == "":
                row[key] = value


def _of_the_file(details: Sequence[Detail]) -> dict[str, str]:
    """Blocks that differ, as in their tester, give all of their values."""
    texts: dict[str, dict[str, None]] = {}
    for detail in details:
        if detail.values:
            texts.setdefault(detail.key, {})[" ".join(map(cell_text, detail.values))] = None
    return {name: "; ".join(each) for name, each in texts.items()}
