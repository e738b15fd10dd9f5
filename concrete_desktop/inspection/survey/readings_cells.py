"""Each row of a table of readings as the entries that would have been typed for it."""

import re
from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import contextmanager
from datetime import date
from functools import cache
from typing import Protocol

from concrete_desktop.datasets.dates import depends_on_the_order, parse_date
from concrete_desktop.inspection.survey.dates import ORDERS, is_vague
from concrete_desktop.inspection.survey.directions import ANGLE, SIGNS, Angle, Signs, read_direction
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_MEASURES,
    PRINTED_FOR_A_MEMBER,
    READINGS,
    READINGS_A_DEPTH,
    ZONE_FIELDS,
    check_no_fraction,
    not_a_depth,
    parse_choice,
    parse_list,
    split_list,
    typed_unit,
    without_unit,
)
from concrete_desktop.inspection.survey.entry_units import convertible
from concrete_desktop.inspection.survey.readings_columns import (
    ALL_READINGS,
    DEPTH_READINGS,
    MORE_PATHS,
    READINGS_VOCABULARY,
)
from concrete_desktop.inspection.survey.slips import slip_in
from concrete_desktop.messages import InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import DATES, Nature, Quantity
from concrete_desktop.quantities.grade import with_psi_named
from concrete_desktop.quantities.numbers import is_none_mark, parse_value, tidy
from concrete_desktop.quantities.units import LENGTH, Unit
from concrete_desktop.tables.files.grid import CORRECTED_TO, Cell, cell_text
from concrete_desktop.tables.headers.columns import Column, index_of
from concrete_desktop.tables.headers.vocabulary import stated_unit
from concrete_desktop.tables.layout.header_rows import is_number
from concrete_desktop.tables.layout.lines import LEAST_SERIES
from concrete_desktop.tables.table import Table

KNOWN_ROLES = READINGS_VOCABULARY.quantities.keys()
_NO_CARBONATION = ("无", "無", "未碳化")  # unlike a dash, which says that it was not measured
_NAMES_NO_PATH = ("回弹", "回彈", "钻芯", "rebound")  # under 测试方法, which may head either
DITTO = ("同上", "〃", "ditto")
_AT_LEAST = re.compile(r"[>≥]=?\s*(?=[6-9])")  # of a depth, which then counts as 6 mm
_LONGEST_TYPED = 10  # characters. A longer number was converted from SI units, on export
# The entries that are kept as text, each with the one whose units it is in.
_TEXTS_WITH_UNITS = {
    "grade": "core",
    "printed_velocity": "direct_velocity",
    **dict.fromkeys(("printed_strength", *PRINTED_FOR_A_MEMBER), "core"),
}
_NOT_MEASURED = ("n/a", "未测", "未測")

Entries = dict[str, str]


class FileRules(Protocol):
    """What a standard asks of a file."""

    def required_columns(self, roles: Set[str]) -> list[str]: ...

    def with_unit(self, name: str, text: str) -> str: ...


class CellError(InputError):
    def __init__(self, message: Message, role: str) -> None:
        super().__init__(message)
        self.role = role


@contextmanager
def at_row(table: Table, columns: list[Column], index: int) -> Iterator[None]:
    """Whatever the block raises is told with its place in the file."""
    try:
        yield
    except InputError as error:
        place = index_of(columns, error.role) if isinstance(error, CellError) else None
        header = None if place is None else columns[place].header
        cause = table.at_row(error.message, index, header)
        raise InputError(located(cause, table.source)) from error


def read_entries(
    table: Table, columns: list[Column], indices: Sequence[int], rules: FileRules | None, face: str
) -> dict[int, Entries]:
    """Of these rows. `face` stands for a blank one."""
    readers = [
        (place, column.role, _cell_reader(column, table.mark_of_column(place), rules))
        for place, column in enumerate(columns)
        if column.role in KNOWN_ROLES
    ]
    rows = {}
    slips = {}
    above: Entries = {}
    for index in indices:
        with at_row(table, columns, index):
            if index in table.overlong:
                raise InputError(table.overlong[index])
            cells, slips[index] = _sorted_out(table.rows[index], columns)
            rows[index] = {
                role: above.get(role, "") if cells[place] in DITTO else read(cells[place])
                for place, role, read in readers
            }
            above = dict(rows[index])
            _join_depth_readings(rows[index])
            _part_readings(rows[index])
            _check_paths(rows[index])
    _settle_directions(table, columns, rows, face)
    _settle_dates(table, columns, rows)
    return {index: entries | slips[index] for index, entries in rows.items()}


def _sorted_out(row: list[Cell], columns: list[Column]) -> tuple[list[Cell], Entries]:
    """The cells to read, and the slips that one of our own files has marked."""
    cells = list(row)
    slips = {}
    for place, cell in enumerate(row):
        if isinstance(cell, str) and not cell.isalnum():  # few are, for speed
            role = columns[place].role
            cells[place] = text = _as_corrected(cell)
            if slip := slip_in(role, text):
                slips[role] = slip
                cells[place] = ""
    return cells, slips


def _as_corrected(text: str) -> str:
    """The last of a raw record's values, without the brackets of a dropped reading."""
    _, arrow, last = text.rpartition(CORRECTED_TO)
    return last.removeprefix("(").removesuffix(")") if arrow else text


def _cell_reader(
    column: Column, mark: str | None, rules: FileRules | None
) -> Callable[[Cell], str]:
    @cache  # a column repeats the same few readings
    def read(cell: Cell) -> str:
        try:
            return _entry(column, cell, mark, rules)
        except InputError as error:
            raise CellError(error.message, column.role) from error

    return read


def _entry(column: Column, cell: Cell, mark: str | None, rules: FileRules | None) -> str:
    role = column.role
    text = cell_text(cell)
    assert column.quantity is not None
    if role in ("carbonation", *DEPTH_READINGS) and tidy(text) in _NO_CARBONATION:
        return "0"
    if cell == "" or is_none_mark(cell) or tidy(text).casefold() in _NOT_MEASURED:
        return ""
    if role == "arrangement" and any(word in text.casefold() for word in _NAMES_NO_PATH):
        return ""
    if role in CHOICES and role != "direction":
        return parse_choice(role, text)
    if role in _TEXTS_WITH_UNITS and is_number(cell):
        text = _with_its_headers_unit(column, text)
        return with_psi_named(text) if role == "grade" else text
    if role == "spacings":
        return _spacings(column, text)
    if column.quantity.nature is Nature.TEXT:
        return text
    if role in CORE_MEASURES:
        cell = _with_standards_unit(column, cell, rules)
    if role in ("carbonation", *DEPTH_READINGS) and _AT_LEAST.match(tidy(text)):
        cell = text = _AT_LEAST.sub("", tidy(text))
    if role == "carbonation" and not is_number(cell):
        return _depths(column, text)
    value = parse_value(cell, column.quantity, column.unit, mark)
    unit = typed_unit(cell_text(cell), column.quantity) or column.unit
    return _as_typed(value, unit, column.quantity)


def _as_typed(value: float, unit: Unit | None, quantity: Quantity) -> str:
    """So that 4200 psi reads back as 4200 psi. Metric units serve a core alone in this way."""
    si_unit = quantity.units[0]
    is_kept = unit == si_unit.customary or quantity.name in CORE_MEASURES
    if unit is None or unit == si_unit or not is_kept:
        return f"{value:.12g}"
    number = f"{unit.from_first(value):.12g}"
    in_si = f"{value:.10g}"  # without what the conversions spoiled
    was_converted = len(number) > max(_LONGEST_TYPED, len(in_si) + 2)
    return in_si if was_converted else f"{number} {unit.symbol}"


def _with_its_headers_unit(column: Column, text: str) -> str:
    quantity = convertible(_TEXTS_WITH_UNITS[column.role])
    unit = quantity and stated_unit(column.header, quantity)
    return f"{text} {unit.symbol}" if unit else text


def _with_standards_unit(column: Column, cell: Cell, rules: FileRules | None) -> Cell:
    """A core's figure, where its column names no unit."""
    quantity = column.quantity
    assert quantity is not None
    if rules is None or column.unit != quantity.units[0] or stated_unit(column.header, quantity):
        return cell
    with_unit = rules.with_unit(column.role, cell_text(cell))
    return cell if with_unit == cell_text(cell) else with_unit


def _spacings(column: Column, text: str) -> str:
    quantity = ZONE_FIELDS["path"]
    unit = stated_unit(column.header, quantity)
    if unit is None or unit == quantity.units[0]:
        return text
    return _joined(_list_entries(text, unit, quantity), " ")


def _depths(column: Column, text: str) -> str:
    """One depth with its unit, or the three readings of a point."""
    quantity = ZONE_FIELDS["carbonation"]
    unit = column.unit or quantity.units[0]
    parts = _list_entries(text, unit, quantity)
    if len(parts) not in (1, READINGS_A_DEPTH):
        raise InputError(not_a_depth(text))
    return _joined(parts, "/")


def _list_entries(text: str, unit: Unit, quantity: Quantity) -> list[str]:
    check_no_fraction(text, typed_unit(text, quantity) or unit)
    return [
        _as_typed(
            parse_value(part, quantity, unit, "." if "." in part else None),
            typed_unit(part, quantity) or unit,
            quantity,
        )
        for part in split_list(text)
    ]


def _joined(entries: Sequence[str], separator: str) -> str:
    """As one entry, which names a unit that they share only once."""
    numbers, units = zip(*map(without_unit, entries), strict=True)
    if len(set(units)) == 1:
        return f"{separator.join(numbers)} {units[0]}".strip()
    own_units = (unit or LENGTH[0].symbol for unit in units)
    return separator.join(map("".join, zip(numbers, own_units, strict=True)))


def _join_depth_readings(entries: Entries) -> None:
    """The three readings of a point stand in place of the sheet's own mean of them."""
    readings = [text for name in DEPTH_READINGS if (text := entries.pop(name, ""))]
    if len(readings) in (1, READINGS_A_DEPTH):
        entries["carbonation"] = _joined(readings, "/")
    elif readings:
        raise CellError(msg("a point takes three readings of its depth"), DEPTH_READINGS[0])


def _part_readings(entries: Entries) -> None:
    """Those that share one cell."""
    if not (text := entries.pop(ALL_READINGS, "")) or entries.get("r1"):
        return
    try:
        readings = parse_list(re.sub("[,，]", " ", text), ZONE_FIELDS["r1"])
    except InputError as error:
        raise CellError(error.message, ALL_READINGS) from error
    if not LEAST_SERIES <= len(readings) <= len(READINGS):
        raise CellError(
            msg("“{text}” is not a zone's 9 to 16 readings", text=text[:40]), ALL_READINGS
        )
    entries |= dict(zip(READINGS, map(str, readings), strict=False))


def _check_paths(entries: Entries) -> None:
    if {entries.pop(name, "") for name in MORE_PATHS} - {"", entries.get("path")}:
        raise CellError(msg("the zone's three paths differ, and a zone can have only one"), "path")


def _settle_directions(
    table: Table, columns: list[Column], rows: dict[int, Entries], face: str
) -> None:
    roles = [each.role for each in columns if each.role in ("direction", ANGLE.name)]
    if not roles:
        return
    read = cache(read_direction)
    angles: dict[int, tuple[Angle, str]] = {}
    for index, entries in rows.items():
        with _in_column(table, columns, index, roles[-1]):
            found = read(entries.get("direction", ""), entries.pop(ANGLE.name, ""))
        if isinstance(found, Angle):
            angles[index] = found, entries.get("face") or face
        else:
            entries["direction"] = found
    chosen = (each.unit for each in columns if each.role in roles and each.unit in SIGNS[1:])
    signs = Signs(list(angles.values()), next(chosen, None))
    for index, (angle, own_face) in angles.items():
        with _in_column(table, columns, index, roles[-1]):
            rows[index]["direction"] = signs.direction(angle, own_face)


def _settle_dates(table: Table, columns: list[Column], rows: dict[int, Entries]) -> None:
    """The order of day and month is the user's, or else the only one that fits every row."""
    dated = [column for column in columns if column.role in DATES]
    firsts: dict[tuple[str, str], int] = {}  # the first row of each text
    for index, entries in rows.items():
        for column in dated:
            if (text := entries[column.role]) and not is_vague(text):
                firsts.setdefault((column.role, text), index)
    orders = [each.unit for each in dated if each.unit in ORDERS][:1] or ORDERS
    readings = [{key: parse_date(key[1], order) for key in firsts} for order in orders]
    faults = [_faults(reading, rows) for reading in readings]
    fitting = [each for each, count in zip(readings, faults, strict=True) if count == min(faults)]
    for (role, text), index in firsts.items():
        days = {reading[role, text] for reading in fitting}
        # Without a casting date no age depends on it, and the member keeps it as it is written.
        if (len(days) > 1 or None in days) and any(each.role == "cast_date" for each in dated):
            with _in_column(table, columns, index, role):
                raise InputError(_why_no_date(text, is_ambiguous=len(days) > 1))
    for entries in rows.values():
        for column in dated:
            days = {reading.get((column.role, entries[column.role])) for reading in fitting}
            if len(days) == 1 and (day := days.pop()):
                entries[column.role] = day.isoformat()


def _faults(days: dict[tuple[str, str], date | None], rows: dict[int, Entries]) -> int:
    """Texts that are no dates, or dates yet to come, and members tested before they were cast."""
    latest = date.today().year + 1
    pairs = {tuple((name, each.get(name, "")) for name in DATES) for each in rows.values()}
    known = (tuple(map(days.get, pair)) for pair in pairs)
    backward = sum(bool(cast and tested and tested <= cast) for cast, tested in known)
    return backward + sum(day is None or day.year > latest for day in days.values())


def _why_no_date(text: str, *, is_ambiguous: bool) -> Message:
    if not is_ambiguous:
        return msg("“{text}” is not a date", text=text[:40])
    return depends_on_the_order(msg("“{text}”", text=text))


@contextmanager
def _in_column(table: Table, columns: list[Column], index: int, role: str) -> Iterator[None]:
    with at_row(table, columns, index):
        try:
            yield
        except InputError as error:
            raise CellError(error.message, role) from error
