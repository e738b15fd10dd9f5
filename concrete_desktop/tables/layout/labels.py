"""Details that a sheet states once: labels beside or above their values, and words in titles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, takewhile

from concrete_desktop.quantities.numbers import is_none_mark
from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.files.grid import Cell, cell_at, cell_text
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.headers.vocabulary import quantity_name
from concrete_desktop.tables.layout.header_rows import is_number

_COLON = re.compile(r"[：=]|(?<![0-9]):|:(?![0-9])|(?<=[A-Za-z][0-9]):")  # as against that of 10:30
_WORD = re.compile(r"[^\s,，;；]+")
_TITLE_WORD = re.compile(
    r"(?:up|down)(?:wards?)? ?[0-9]+|(?:not|non)[ -]\w+|[^\s,，;；、()（）]+", re.I
)
_TICKS = "☑☒■●√✓✔þ"
_BOX = re.compile(rf"[(（\[]\s*[{_TICKS}]?\s*[)）\]]|[{_TICKS}□☐○¨]")
_WINGDINGS = re.compile(r"(?<!\S)R(?=[^\x00-\x7f])")  # a ticked box, beside the £ of an empty one
_BARE_DATES = ("date", "日期")
_LEAST_POINTS = 3
_MOST_SAMPLE_ROWS = 30
_MOST_LABEL_WORDS = 4
_LONGEST = 400


@dataclass
class Detail:
    name: str | None  # of its quantity. None where the label is not known
    label: str
    values: list[Cell] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.name or self.label


@dataclass
class Statement:
    """What one row says."""

    details: list[Detail] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # the cells that belong to no label
    is_attached: bool = False  # to the rows above, while a blank row parts it from those below

    @cached_property
    def keys(self) -> set[str]:
        return {detail.key for detail in self.details}

    @property
    def has_known_labels(self) -> bool:
        return any(detail.name for detail in self.details)


def read_statements(rows: Sequence[Sequence[Cell]], form: RecordForm) -> list[Statement]:
    statements = []
    place = 0
    while place < len(rows):
        row, *below = rows[place : place + _MOST_SAMPLE_ROWS]
        samples, count = _read_samples(row, below, form)
        stacked = read_stacked(row, below[0], form) if below and not count else None
        statements.append(samples or stacked or read_statement(row, form))
        place += 1 + (count or bool(stacked))
    return statements


def read_statement(row: Sequence[Cell], form: RecordForm) -> Statement:
    row = [form.prose.sub("", cell) if isinstance(cell, str) else cell for cell in row]
    cells = _with_parts_joined(_without_repeats(row, form))
    statement = Statement()
    last: Detail | None = None
    for place, cell in enumerate(cells):
        text = cell_text(cell)[:_LONGEST].strip()
        if last is not None and _belongs_to(last, cell, form):
            last.values.append(cell)
            continue
        details, words = _within(text, form)
        following = cells[place + 1 : place + 2]
        if not details and following and not is_number(cell) and not _is_label(following[0], form):
            details = [Detail(None, text)]
            words = ""
        statement.details += details
        statement.words += [words] if words else []
        last = details[-1] if details else None
    for detail in statement.details:
        detail.values = [value for cell in detail.values if (value := _as_meant(cell)) != ""]
    statement.words = [words for each in statement.words if (words := cell_text(_as_meant(each)))]
    is_signed = any(each.name in form.signers for each in statement.details)
    if is_signed:  # then its date is a signature's
        statement.details = [
            each for each in statement.details if compact(each.label) not in _BARE_DATES
        ]
    return statement


def read_stacked(
    labels: Sequence[Cell], below: Sequence[Cell], form: RecordForm
) -> Statement | None:
    """A row of labels over a row of their values. None if these rows are not that."""
    pairs = [
        (cell_text(label), _as_meant(cell_at(below, n)))
        for n, label in enumerate(labels)
        if label != ""
    ]
    details = [
        Detail(quantity_name(label, form.labels), label, [value] * (value != ""))
        for label, value in pairs
    ]
    known = [detail for detail in details if detail.name]
    if 3 * len(known) < 2 * len(details) or sum(bool(each.values) for each in known) < 2:
        return None
    is_plain = all(_is_value(each, each.values[0], form) for each in known if each.values)
    return Statement(details) if is_plain else None


def title_words(title: str) -> list[str]:
    return _TITLE_WORD.findall(title)


def unlabelled(title: str, form: RecordForm) -> Iterator[Detail]:
    """Those of a title's words that can mean only one thing, as C30 or 侧面 can."""
    found: dict[str, set[str]] = {}
    for word in title_words(title):
        if name := form.quantity_of(word):
            found.setdefault(name, set()).add(word)
    for name, words in found.items():
        if len(words) == 1:
            yield Detail(name, name, list(words))


def _read_samples(
    row: Sequence[Cell], below: Sequence[Sequence[Cell]], form: RecordForm
) -> tuple[Statement | None, int]:
    """A small table of them, with the points' numbers after its label, and its further rows."""
    label, *heads = [(n, cell_text(cell)) for n, cell in enumerate(row) if cell != ""]
    numbered = [
        n for count, (n, text) in enumerate(heads, 1) if re.fullmatch(rf"\D*{count}\D*", text)
    ]
    if quantity_name(label[1], form.labels) != form.sampled or len(numbered) < _LEAST_POINTS:
        return None, 0

    def figures(each: Sequence[Cell]) -> list[Cell]:
        return [each[n] for n in numbered if n < len(each) and is_number(each[n])]

    points = [figures(each) for each in takewhile(lambda each: len(figures(each)) > 1, below)]
    values = points[0] if len(points) == 1 else ["/".join(map(cell_text, each)) for each in points]
    return Statement([Detail(form.sampled, label[1], list(values))]), len(points)


def _with_parts_joined(cells: list[Cell]) -> list[Cell]:
    """A date with a cell for each of 年, 月 and 日, or boxes to tick with a cell each."""
    joined: list[Cell] = []
    for cell in cells:
        joined.append(cell)
        if [*joined[-6:][1::2]] == ["年", "月", "日"]:
            joined[-6:] = ["".join(map(cell_text, joined[-6:]))]
        elif (
            len(joined) > 1
            and all(map(_has_boxes, joined[-2:]))
            and not _COLON.search(cell_text(cell))
        ):
            joined[-2:] = [" ".join(map(cell_text, joined[-2:]))]
    return joined


def _has_boxes(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_BOX.search(cell))


def _without_repeats(row: Sequence[Cell], form: RecordForm) -> list[Cell]:
    """Some programs repeat a merged cell's text in each of its cells."""
    runs = [list(run) for _, run in groupby(cell for cell in row if cell != "")]
    cells: list[Cell] = []
    for place, run in enumerate(runs):
        following = runs[place + 1][0] if place + 1 < len(runs) else ""
        text = cell_text(run[0])
        name = quantity_name(text, form.labels) if len(run) > 1 else None
        # 泵送 is both a label and a value, and so may stand beside itself.
        is_both = name and form.suits(name, text) and not form.suits(name, cell_text(following))
        cells += run if is_number(run[0]) else run[: 2 if is_both else 1]
    return cells


def _belongs_to(detail: Detail, cell: Cell, form: RecordForm) -> bool:
    if detail.values:
        return is_number(cell) and is_number(detail.values[-1])
    return _is_value(detail, cell, form)


def _is_value(detail: Detail, cell: Cell, form: RecordForm) -> bool:
    is_option = detail.name is not None and form.quantity_of(cell_text(cell)) == detail.name
    return is_option or not _is_label(cell, form)


def _is_label(cell: Cell, form: RecordForm) -> bool:
    if not isinstance(cell, str) or cell[:1].isdigit():
        return False
    if cell.endswith((":", "：")) or quantity_name(cell, form.labels):
        return True
    return bool(_COLON.search(cell)) and any(each.name for each in _within(cell, form)[0])


def _within(text: str, form: RecordForm) -> tuple[list[Detail], str]:
    """The details of one cell, and any words before them."""
    first, *rest = _COLON.split(text)
    if not rest:
        return _without_a_colon(text, form)
    words, detail = _last_label(first, form, after=None)
    details = [detail]
    for part in rest[:-1]:
        value, detail = _last_label(part, form, after=details[-1])
        details[-1].values += [value] * bool(value)
        details.append(detail)
    details[-1].values += [rest[-1].strip()] * bool(rest[-1].strip())
    return details, words


def _last_label(text: str, form: RecordForm, *, after: Detail | None) -> tuple[str, Detail]:
    """What comes before the label that ends a text, and that label."""
    words = list(_WORD.finditer(text))
    if after and after.name and words[1:] and form.quantity_of(words[0][0]) == after.name:
        del words[0]  # the value of the label before, as 泵送 may be
    starts = [word.start() for word in words][-_MOST_LABEL_WORDS:] or [0]
    known = (start for start in starts if quantity_name(text[start:], form.labels))
    after_a_gap = [gap.end() for gap in re.finditer(r"(\s\s+|[,，;；　]\s*)(?=\S)", text)]
    start = next(known, (after_a_gap or starts)[-1] if after else 0)
    label = text[start:].strip()
    return text[:start].strip(" \t\n　,，;；"), Detail(quantity_name(label, form.labels), label)


def _without_a_colon(text: str, form: RecordForm) -> tuple[list[Detail], str]:
    if name := quantity_name(text, form.labels):
        return [Detail(name, text)], ""
    for word in reversed(list(_WORD.finditer(text))[:_MOST_LABEL_WORDS]):
        label = text[: word.end()]
        value = text[word.end() :].strip()
        name = quantity_name(label, form.labels)
        if name and value and (name == form.subject or form.suits(name, value)):
            return [Detail(name, label, [value])], ""
    return [], text


def _as_meant(cell: Cell) -> Cell:
    """Of boxes to tick, the ticked ones. A dash is no value, though 无 may be one."""
    if not isinstance(cell, str):
        return cell
    if "£" in cell:
        cell = _WINGDINGS.sub("☑", cell).replace("£", "□")
    if _has_boxes(cell) and len(cell) > 1:
        return " ".join(_ticked(cell.strip()))
    return "" if (is_none_mark(cell) and not cell.isalpha()) or not cell.strip("_ ") else cell


def _ticked(text: str) -> Iterator[str]:
    """The boxes all stand before their words, or all after them."""
    boxes = _BOX.findall(text)
    before, *after = _BOX.split(text)
    if len(boxes) == 1 and before.strip() and after[0][:1].strip():  # "泵送 √非泵送"
        before = ""
    for place, box in enumerate(boxes):
        words = [before, *after][place] if before.strip() else after[place]
        if len(boxes) == 1:  # the other options have no box
            words = (words.split() or [""])[-1 if before.strip() else 0]
        if any(tick in box for tick in _TICKS):
            yield words.strip(" /、,，;；")
