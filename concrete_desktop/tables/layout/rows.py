"""Rows that are not plain data: totals, notes, hidden rows, and rows whose cells have shifted."""

import re
from collections.abc import Sequence

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.layout.header_rows import filled, is_number

CONTINUED = re.compile(r"\s*[(（](续|續|续表|cont\.?|cont'd|continued)[)）]$", re.IGNORECASE)
_NOTE = re.compile(
    r"(notes?|remarks?|\w+ by|备注|備註|注|註|说明|說明|[\u4e00-\u9fff]{2,4})\s*[:：]", re.I
)
_STATISTIC = (
    r"(grand|sub)?totals?|sum|mean|average|avg|median|min(imum)?|max(imum)?|std(ev)?|sd|count"
    r"|standarddeviation|合计|合計|总计|總計|小计|小計|平均值?|均值|最[大小]值|标准差|標準差"
)
_OF_STRENGTH = r"(core|芯[样樣])?(compressive|抗[压壓])?(strength|[强強]度)"
_SUMMARY_WORDS = re.compile(
    rf"(({_STATISTIC}|lowest|estimated)({_OF_STRENGTH})|({_OF_STRENGTH})?({_STATISTIC}|推定值))"
    r"(mpa|psi)?"
)


def why_not_data(row: list[Cell]) -> Message | None:
    first = row[0] if row and row[0] != "" else next((cell for cell in row if cell != ""), 0.0)
    if not isinstance(first, str) or first[0].isdigit():
        return None
    is_filled_out = len(row) > 1 and row[0] != "" and row[-1] != ""
    if first[-1].isdigit() and is_filled_out and ":" not in first and "：" not in first:
        return None  # a name such as P001, for speed
    if why := why_a_summary(first):
        return why
    # A line for signatures has several cells, and no number.
    signed = first.endswith((":", "：")) or _NOTE.match(first) is not None
    alone = len(filled(row)) == 1 or (signed and sum(map(is_number, row)) < 2)
    if alone and (len(row) > 2 or signed) and not is_number(first):
        return msg("“{text}” is a note, not a test", text=first[:40])
    return None


def why_a_summary(label: Cell) -> Message | None:
    if isinstance(label, str) and _SUMMARY_WORDS.fullmatch(compact(label)):
        return msg("“{text}” is a summary row, not a test", text=label)
    return None


def stray_cell(separator: str | None) -> Message:
    cause = N_("the row has more cells than there are headers; look for a stray “{separator}”")
    return msg(cause, separator=separator)


def hidden_note(hidden: frozenset[int], row_numbers: Sequence[int]) -> list[Message]:
    if not hidden:
        return []
    template = N_("{n:,} rows are hidden in the spreadsheet, from row {first} on, and are read too")
    return [msg(template, n=len(hidden), first=row_numbers[min(hidden)])]
