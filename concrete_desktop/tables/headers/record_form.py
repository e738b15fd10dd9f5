"""What the layout step must know of a kind of record sheet, to find its blocks."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concrete_desktop.tables.files.grid import SetApart, Sheet
    from concrete_desktop.tables.headers.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class RecordForm:
    """Quantities are given by name."""

    subject: str  # what a block is about
    place: str  # which tells namesakes apart
    place_or_name: str  # whose labels may stand for either
    line: str  # what each of its rows is
    series: Sequence[str]  # the readings along a row, which may be headed 1, 2, 3
    labels: Vocabulary  # whatever may be stated once, beside its label
    of_the_file: Set[str]  # as against those of one block
    signers: Set[str]
    results: Set[str]  # which are printed under a block
    lists: Set[str]  # whose values may take several cells
    shared: Set[str]  # which a merged cell gives to each of its rows
    must_agree: Set[str]  # wherever a block states them, and which no other label may suggest
    alike: Set[str]  # several ways to state one thing
    remark: str  # on a row
    block_remark: str
    sampled: str  # measured on some rows only, so that a blank is no omission
    sampled_at: str  # the rows that those were taken on
    prose: re.Pattern[str]  # the part of a cell that states nothing, whatever labels it holds
    set_apart: Callable[[Sequence[Sheet], Vocabulary], SetApart]  # what is read by other means
    is_header: Callable[[Set[str]], bool]  # of a row that names these quantities
    suits: Callable[[str, str], bool]  # whether a text is plainly a value of a quantity
    quantity_of: Callable[[str], str | None]  # of a word that has no label
