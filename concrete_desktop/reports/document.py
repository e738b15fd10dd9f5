"""A report as blocks of plain text, which each format lays out in its own way."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from concrete_desktop.inspection.verdicts.member_result import MemberResult

if TYPE_CHECKING:
    from concrete_desktop.production.control.charts import Chart

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f\ufffe\uffff]")


def printable(words: object) -> str:
    """Control characters, as pasted from other programs, would spoil a Word file."""
    return "" if words is None else _UNPRINTABLE.sub(" ", str(words))


@dataclass(frozen=True)
class Heading:
    words: object
    level: int = 1  # 0 is the title


@dataclass(frozen=True)
class Paragraph:
    words: object


@dataclass(frozen=True)
class Table:
    widths: Sequence[float]  # relative
    headers: list[str]  # empty if it has none
    rows: list[list[str]]
    bold_rows: set[int] = field(default_factory=set)
    is_form: bool = False  # labels beside values, with room to write
    figures: frozenset[int] = frozenset()  # the columns that hold numbers


@dataclass(frozen=True)
class ZoneChart:
    members: list[MemberResult]
    span: tuple[float, float]  # of the axis, in MPa


@dataclass(frozen=True)
class ControlChart:
    chart: Chart


@dataclass(frozen=True)
class PageBreak:
    pass


Figure = ZoneChart | ControlChart
Block = Heading | Paragraph | Table | Figure | PageBreak


@dataclass(frozen=True)
class Document:
    title: str
    footer: str
    blocks: list[Block]


def table_of(
    columns: Sequence[tuple[object, float]],
    rows: Iterable[Sequence[object]],
    bold_rows: Iterable[int] = (),
    figures: Collection[int] = (),
) -> Table:
    """Each column is a header and its width. One that is blank throughout is left out."""
    texts = [[printable(cell) for cell in row] for row in rows]
    kept = [place for place in range(len(columns)) if any(row[place] for row in texts)]
    return Table(
        [columns[place][1] for place in kept],
        [printable(columns[place][0]) for place in kept],
        [[row[place] for place in kept] for row in texts],
        set(bold_rows),
        figures=frozenset(column for column, place in enumerate(kept) if place in figures),
    )


def form_of(pairs: Iterable[tuple[object, object]]) -> Table:
    """Labels and their values, two pairs to a row."""
    cells = [printable(each) for pair in pairs for each in pair]
    cells += [""] * (-len(cells) % 4)
    rows = [cells[start : start + 4] for start in range(0, len(cells), 4)]
    return Table((22, 28, 22, 28), [], rows, is_form=True)
