"""A file's remarks, and the members that each may be about."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from concrete_desktop.inspection.survey.remark_words import TELLING
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.inspection.survey.void_remarks import VOID_WORD
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.table import Table


class ZoneOf(NamedTuple):
    member: Member
    zone: Zone


@dataclass(frozen=True)
class Remark:
    text: str
    place: Message  # in the file
    members: Sequence[Member]  # several, where the file does not show which it is about
    zone: Zone | None = None  # that it stands beside
    is_of_a_core: bool = False


@lru_cache(maxsize=2000)
def is_telling(text: str) -> bool:
    """Whether it may bear on a result. Few do, so that the rest need no closer look."""
    text = tidy(text)
    return bool(TELLING.search(text) or VOID_WORD.search(text))


def in_sheet(sheet: str, row: int) -> Message:
    """The row is as the spreadsheet counts it."""
    place = msg("row {row}", row=row)
    return msg("sheet “{name}”, {place}", name=sheet, place=place) if sheet else place


def remarks_in_columns(
    table: Table, columns: Sequence[Column], zones: Mapping[int, ZoneOf]
) -> Iterator[Remark]:
    """`zones` are by their rows. What a block states once is among the lines around it."""
    for place, column in enumerate(columns):
        is_unknown = column.quantity is None and not column.chosen
        is_of_remarks = is_unknown or column.role in ("note", "core_note", "member_note")
        if not is_of_remarks or (table.blocks and not table.letters[place]):
            continue
        seen = set()
        for index, (member, zone) in zones.items():
            cell = table.rows[index][place]
            # A zone's entry has its ditto mark spelt out.
            text = zone.entry("note") if column.role == "note" else cell
            if not isinstance(text, str) or not is_telling(text) or (member.key, text) in seen:
                continue
            if is_unknown:  # its header may change its meaning
                text = f"{column.header} {text}"
            if column.role == "member_note":
                seen.add((member.key, text))
                yield Remark(text, table.place_of(index), [member])
            else:
                yield Remark(
                    text, table.place_of(index), [member], zone, column.role == "core_note"
                )
