"""A record sheet's lines, with any table that runs across the sheet turned to run down it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import zip_longest

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_at, cell_text
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.headers.vocabulary import Vocabulary, quantity_name
from concrete_desktop.tables.layout.header_rows import filled, has_words, is_number

LEAST_SERIES = 9
_LABEL_COLUMNS = 4  # in which a table that runs across may have its labels
_MOST_ROWS_ABOVE = 8  # between the names of its lines and its series


@dataclass(frozen=True)
class Line:
    cells: list[Cell]
    rows: Sequence[int]  # that its cells came from, counted from 0. One, unless it was turned
    column: int | None = None  # that it was turned from

    @property
    def row(self) -> int:
        return self.rows[0]

    def source_of(self, place: int) -> tuple[int, int]:
        """The row and column of one of its cells."""
        return (self.row, place) if self.column is None else (self.rows[place], self.column)

    @cached_property
    def numbers(self) -> int:
        """By their first letters, which is quick and is enough to tell readings from labels."""
        return sum(isinstance(cell, float) or cell[:1].isdigit() for cell in self.cells)


class Labels:
    """What cells say as the headers of a record sheet's tables."""

    def __init__(self, vocabulary: Vocabulary, form: RecordForm) -> None:
        self.vocabulary = vocabulary
        self.form = form

    def name(self, cell: Cell) -> str | None:
        is_words = isinstance(cell, str) and not cell[:1].isdigit()
        return quantity_name(cell_text(cell), self.vocabulary) if is_words else None

    def heads_series(self, cell: Cell) -> bool:
        """As 回弹值 does, over 1, 2, 3."""
        is_words = isinstance(cell, str) and cell[:1].isalpha()
        return is_words and self.name(f"{cell} 1") == self.form.series[0]


@lru_cache(maxsize=1000)
def _count_of(cell: Cell) -> float | None:
    return min(possible_values(cell_text(cell)).values(), default=None)


def counting(cells: Sequence[Cell], least: int = LEAST_SERIES) -> list[int]:
    """The places of the first run of 1, 2, 3 that is long enough. Blanks may lie between them."""
    run: list[int] = []
    for place, cell in enumerate(cells):
        if cell == "":
            continue
        count = _count_of(cell)
        if count == len(run) + 1:
            run.append(place)
        elif len(run) >= least:
            break
        else:
            run = [place] if count == 1 else []
    return run if len(run) >= least else []


def lines_of(sheet: Sheet, labels: Labels) -> list[Line]:
    numbers = [number for number, row in enumerate(sheet.rows) if has_words(row)]
    rows = [sheet.rows[number] for number in numbers]
    lines: list[Line] = []
    row = 0
    while row < len(rows):
        try:
            across = _table_across(rows, row, labels)
        except InputError as error:
            raise InputError(located(error.message, sheet.name, numbers[row - 1] + 1)) from error
        if across is None:
            lines.append(Line(rows[row], numbers[row : row + 1]))
            row += 1
            continue
        span, label_column = across
        while lines and lines[-1].column is None and lines[-1].row >= numbers[span.start]:
            lines.pop()
        lines += _turned(rows[span], numbers[span], label_column)
        row = span.stop
    return lines


def _cell(rows: Sequence[list[Cell]], row: int, column: int) -> Cell:
    return cell_at(rows[row], column) if 0 <= row < len(rows) else ""


def _turned(rows: Sequence[list[Cell]], numbers: list[int], label_column: int) -> Iterator[Line]:
    for column, cells in enumerate(map(list, zip_longest(*rows, fillvalue=""))):
        if has_words(cells) and (column <= label_column or any(map(is_number, cells[1:]))):
            yield Line(cells, numbers, column)


def _table_across(rows: Sequence[list[Cell]], row: int, labels: Labels) -> tuple[slice, int] | None:
    """The rows and the last column of labels, if its series begins in this row."""
    series = labels.form.series
    first = next((n for n, cell in enumerate(rows[row]) if cell != ""), 0)
    for column, cell in enumerate(rows[row][first : first + _LABEL_COLUMNS] if row else (), first):
        if _count_of(cell) != 1 and labels.name(cell) != series[0]:
            continue
        down = [_cell(rows, row + n, column) for n in range(len(series) + 1)]
        if [labels.name(each) for each in down[:LEAST_SERIES]] == list(series[:LEAST_SERIES]):
            count = sum(labels.name(each) in series for each in down)
        elif (run := counting(down)) and run[-1] == len(run) - 1:
            count = len(run)
            if not _counts_readings(rows, range(row, row + count), column, labels):
                continue
        else:
            continue
        top = _row_of_names(rows, row, column, labels)
        end = row + count
        while end < len(rows) and _goes_on(rows[end], column, len(filled(rows[top])), labels):
            end += 1
        while end > row + count and _states_a_detail(rows[end - 1], labels.form):
            end -= 1
        return slice(top, end), column
    return None


def _counts_readings(rows: Sequence[list[Cell]], span: range, column: int, labels: Labels) -> bool:
    """Whether the 1, 2, 3 down a column number each line's readings, as against the lines."""
    most = len(labels.form.series)
    if len(span) > most:
        return False
    if any(labels.heads_series(cell) for row in span for cell in rows[row][:column]):
        return True
    top = _row_of_names(rows, span.start, column, labels)
    if any(map(labels.heads_series, rows[top][: column + 1])):
        return True
    names = rows[top][column + 1 :]
    above = rows[top - 1][column + 1 :] if top else []
    along = counting(names, least=1)
    is_headed = any(map(labels.name, names)) or any(map(labels.heads_series, [*names, *above]))
    if not along or is_headed or along[0] > 2 or len(filled(names)) > len(along) + 2:
        return False
    if not LEAST_SERIES <= len(along) <= most:
        return True
    if (len(span) == most) != (len(along) == most):
        return len(span) == most
    if span.stop < len(rows) and _goes_on(rows[span.stop], column, len(along), labels):
        return True
    if len(filled(names)) > len(along):
        return False
    cause = msg(
        "both the rows and the columns here are numbered, so either may be the zones. Head the "
        "readings R1, R2 and so on"
    )
    raise InputError(cause)


def _row_of_names(rows: Sequence[list[Cell]], row: int, column: int, labels: Labels) -> int:
    """That which names the lines of a table that runs across."""
    for top in range(row - 1, max(row - 1 - _MOST_ROWS_ABOVE, -1), -1):
        heads = rows[top][: column + 1]
        if labels.form.line in map(labels.name, heads) or any(map(labels.heads_series, heads)):
            return top if len(filled(rows[top])) > 1 else row - 1
        if not _goes_on(rows[top], column, 1, labels):
            break
    return row - 1


def _states_a_detail(row: list[Cell], form: RecordForm) -> bool:
    """One label with one value, which at a table's end may as well begin the next block."""
    label, *values = filled(row)
    name = quantity_name(cell_text(label), form.labels)
    return len(values) < 2 and name not in (None, form.sampled)


def _goes_on(row: list[Cell], column: int, lines: int, labels: Labels) -> bool:
    """Whether a row is one more of a table that runs across, as against a row of details."""
    form = labels.form
    heads = [cell_text(cell) for cell in filled(row[: column + 1])]
    values = filled(row[column + 1 :])
    others = [*heads[1:], *map(cell_text, values)]
    if not heads or {quantity_name(text, form.labels) for text in others} - {None, *form.results}:
        return False
    stated = quantity_name(heads[0], form.labels)
    if stated == form.subject or stated in form.of_the_file:
        return False
    is_full = 2 * len(values) >= lines and len(values) > 1
    if stated in form.results:
        return is_full and all(map(is_number, values))
    name = labels.name(heads[0])
    is_part = heads[-1].isdecimal() and len(heads[-1]) == 1
    is_of_figures = is_full and 2 * sum(map(is_number, values)) >= len(values)
    return name != form.line and (name is not None or is_part or is_of_figures)
