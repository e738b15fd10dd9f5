"""A report as blocks of text, tables and figures, which each format lays out in its own way."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.reports.text import printable

if TYPE_CHECKING:
    from concrete_desktop.production.control.charts import ControlChartData


@dataclass(frozen=True)
class Heading:
    words: object
    level: int = 1  # 0 is the title
    is_centred: bool = False


@dataclass(frozen=True)
class Paragraph:
    words: object
    points: float | None = None  # None: the document's
    is_bold: bool = False
    is_centred: bool = False


class Slot(NamedTuple):
    """Where a cell lies among its table's columns, and how it looks."""

    start: int
    stop: int
    is_filled: bool = False
    is_centred: bool = False


class Row(NamedTuple):
    texts: Sequence[str]
    slots: tuple[Slot, ...]
    is_bold: bool = False


@dataclass(frozen=True)
class ReportTable:
    widths: Sequence[float]  # relative
    headers: list[str]  # empty if it has none
    rows: list[list[str]]  # the last cell of a short one takes the rest of the width
    bold_rows: set[int] = field(default_factory=set)
    is_form: bool = False  # labels beside values, with room to write
    figures: frozenset[int] = frozenset()  # the columns that hold numbers
    # Rows whose cells share the width evenly. Those above are repeated on each page.
    above: Sequence[Sequence[str]] = ()
    below: Sequence[Sequence[str]] = ()
    is_kept_whole: bool = False  # on one page, if it fits on one
    closes_the_text: bool = False  # as signatures do, which never stand alone on a page
    is_ruled: bool = True
    points: float | None = None  # None: the document's
    least_row_mm: float = 0

    def head(self) -> list[Row]:
        """The rows that each of its pages begins with."""
        rows = [self._band(texts, is_bold=not n) for n, texts in enumerate(self.above)]
        slots = tuple(
            Slot(n, n + 1, is_filled=True, is_centred=n in self.figures)
            for n in range(len(self.headers))
        )
        return [*rows, Row(self.headers, slots, is_bold=True)] if self.headers else rows

    def body(self) -> list[Row]:
        shape = len(self.widths), self.is_form and self.is_ruled, self.figures
        rows = [
            Row(texts, _slots(len(texts), *shape), number in self.bold_rows)
            for number, texts in enumerate(self.rows)
        ]
        return rows + [self._band(texts) for texts in self.below]

    def _band(self, texts: Sequence[str], *, is_bold: bool = False) -> Row:
        count = min(len(texts), len(self.widths))
        texts = (
            [*texts[: count - 1], "   ".join(texts[count - 1 :])] if count < len(texts) else texts
        )
        return Row(texts, _even_slots(count, tuple(self.widths)), is_bold)


@lru_cache(maxsize=200)
def _slots(count: int, columns: int, has_labels: bool, figures: frozenset[int]) -> tuple[Slot, ...]:
    stops = [*range(1, count), columns]
    return tuple(
        Slot(n, stop, has_labels and n % 2 == 0, n in figures) for n, stop in enumerate(stops)
    )


@lru_cache(maxsize=200)
def _even_slots(count: int, widths: tuple[float, ...]) -> tuple[Slot, ...]:
    edges = snapped([n / count for n in range(count + 1)], widths)
    return tuple(Slot(start, stop) for start, stop in pairwise(edges))


def snapped(shares: Sequence[float], widths: Sequence[float]) -> list[int]:
    """For each rising share of the whole width, the nearest edge between columns. No two alike."""
    edges = [edge / sum(widths) for edge in accumulate(widths, initial=0)]
    chosen = [0]
    for place, share in enumerate(shares[1:], 1):
        free = range(chosen[-1] + 1, len(edges) - (len(shares) - 1 - place))
        chosen.append(min(free, key=lambda n: abs(edges[n] - share)))
    return chosen


@dataclass(frozen=True)
class ZoneChart:
    members: list[MemberResult]
    span: tuple[float, float]  # of the axis, in MPa


@dataclass(frozen=True)
class ControlChart:
    chart: ControlChartData


@dataclass(frozen=True)
class Pin:
    x: float  # as a share of the picture's width
    y: float
    label: str
    verdict: Verdict | None


@dataclass(frozen=True)
class PinnedPlan:
    picture: bytes
    pins: list[Pin]
    caption: str


@dataclass(frozen=True)
class Logo:
    picture: bytes


@dataclass(frozen=True)
class Space:
    mm: float


@dataclass(frozen=True)
class PageBreak:
    pass


Figure = ZoneChart | ControlChart | PinnedPlan | Logo
Block = Heading | Paragraph | ReportTable | Figure | Space | PageBreak


@dataclass(frozen=True)
class Look:
    """Sizes of type, in points."""

    text: float = 8.6
    cells: float = 7.5
    headings: tuple[float, float, float] = (17, 11.5, 9.5)

    def of_table(self, table: ReportTable) -> float:
        return table.points or (self.text if table.is_form else self.cells)


@dataclass(frozen=True)
class Document:
    title: str
    footer: str
    blocks: list[Block]
    header: tuple[str, str] = ("", "")  # at the left and the right of each page but the cover
    watermark: str = ""
    has_cover: bool = False
    is_landscape: bool = False
    look: Look = Look()


def is_closing(blocks: Sequence[Block]) -> bool:
    """Whether these blocks begin with one that needs some of what precedes it on its page."""
    return bool(blocks) and isinstance(blocks[0], ReportTable) and blocks[0].closes_the_text


def is_caption(paragraph: Paragraph, following: Sequence[Block]) -> bool:
    """Whether it heads the table that these blocks begin with."""
    return paragraph.is_bold and bool(following) and isinstance(following[0], ReportTable)


def table_of(
    columns: Sequence[tuple[object, float]],
    rows: Iterable[Sequence[object]],
    bold_rows: Iterable[int] = (),
    figures: Collection[int] = (),
) -> ReportTable:
    """Each column is a header and its width. One that is blank throughout is left out."""
    texts = [[printable(cell) for cell in row] for row in rows]
    kept = [place for place in range(len(columns)) if any(row[place] for row in texts)]
    return ReportTable(
        [columns[place][1] for place in kept],
        [printable(columns[place][0]) for place in kept],
        [[row[place] for place in kept] for row in texts],
        set(bold_rows),
        figures=frozenset(column for column, place in enumerate(kept) if place in figures),
    )


def with_dashes(table: ReportTable) -> ReportTable:
    """A signed report leaves no cell empty."""
    return replace(table, rows=[[text or "–" for text in row] for row in table.rows])


def form_of(pairs: Iterable[tuple[object, object]]) -> ReportTable:
    """Labels and their values, two pairs to a row."""
    cells = [printable(each) for pair in pairs for each in pair]
    cells += [""] * (-len(cells) % 4)
    rows = [cells[start : start + 4] for start in range(0, len(cells), 4)]
    return ReportTable((22, 28, 22, 28), [], rows, is_form=True)
