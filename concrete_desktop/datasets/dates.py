"""Casting dates and test dates, and the ages between them."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import day_of
from concrete_desktop.datasets.mistyped_years import has_mistyped_year
from concrete_desktop.datasets.parsed_column import ParsedColumn, distinct_cells
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import DATES, QUANTITIES
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.units import DAY_FIRST, MONTH_FIRST, YEAR_FIRST, Unit
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers.columns import Column, index_of
from concrete_desktop.tables.table import Table

_AGE = QUANTITIES["age"]
_ANY_ORDER = ("%Y %m %d", "%Y%m%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_ORDERS = {
    DAY_FIRST: ("%d %m %Y", "%d %m %y"),
    MONTH_FIRST: ("%m %d %Y", "%m %d %y"),
    YEAR_FIRST: ("%y %m %d",),
}
_TIME = re.compile(r"[ T]\d{1,2}:\d\d.*")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MINGUO_EPOCH = 1911
_LONGEST_LEDGER = 15 * 365  # days. Taking the day of the month for the year spreads it further
_MOST_SLIPPED_YEARS = 3  # two that a short ledger may touch, and a mistyped one


@dataclass(frozen=True)
class Dates:
    days: dict[str, ParsedColumn]  # each of `DATES` that the table has, in days since 1970
    ages: ParsedColumn | None  # if it has both


def parse_date(cell: Cell, order: Unit) -> date | None:
    text = tidy(cell_text(cell))
    if serial := re.fullmatch(r"([2-7][0-9]{4})(\.[0-9]+)?", text):  # a spreadsheet's count
        return _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
    return _parsed(" ".join(re.findall(r"[0-9A-Za-z]+", _TIME.sub("", text))), order)


def possible_dates(cell: Cell) -> set[date]:
    """With the day first, and with the month first."""
    return set(filter(None, (parse_date(cell, order) for order in (DAY_FIRST, MONTH_FIRST))))


def read_dates(table: Table, columns: list[Column], indices: dict[str, int]) -> Dates:
    """The order of day and month is the user's, or else the one that the fewest rows deny."""
    readings = [_in_order(table, indices, order) for order in _possible_orders(columns, indices)]
    denials = [_denials(each) for each in readings]
    best, *rivals = (each for each, n in zip(readings, denials, strict=True) if n == min(denials))
    for rival in rivals:
        if best.ages and rival.ages:
            for row in _differing(best.ages.values, rival.ages.values):
                cast, tested = (cell_text(table.rows[row][indices[name]]) for name in DATES)
                words = msg("from “{first}” to “{last}”", first=cast, last=tested)
                best.ages.problems[row] = depends_on_the_order(words)
        for name, days in best.days.items():
            for row in _differing(days.values, rival.days[name].values):
                words = msg("“{text}”", text=cell_text(table.rows[row][indices[name]]))
                days.problems[row] = depends_on_the_order(words)
    for column in filter(None, (*best.days.values(), best.ages)):
        column.values[list(column.problems)] = np.nan
    if cast_days := best.days.get("cast_date"):
        for row in np.flatnonzero(has_mistyped_year(cast_days.values)).tolist():
            text = cell_text(table.rows[row][indices["cast_date"]])
            cause = N_("“{text}” is far from the other pours' dates. Is its year mistyped?")
            cast_days.problems[row] = msg(cause, text=text)
            cast_days.values[row] = np.nan
    return best


def date_indices(columns: list[Column]) -> dict[str, int]:
    return {name: index for name in DATES if (index := index_of(columns, name)) is not None}


def settled_order(table: Table, columns: list[Column]) -> Unit | None:
    """The one that rules out each other order, so that it may hold for dates to come."""
    indices = date_indices(columns)
    orders = _possible_orders(columns, indices)
    readings = {order: _in_order(table, indices, order) for order in orders}
    best = min(orders, key=lambda order: _denials(readings[order]))
    rivals = (readings[order] for order in orders if order != best)
    return best if all(_rules_out(readings[best], rival) for rival in rivals) else None


def _possible_orders(columns: list[Column], indices: dict[str, int]) -> list[Unit]:
    stated = [unit for n in indices.values() if (unit := columns[n].unit) and unit in _ORDERS]
    return stated[:1] or list(_ORDERS)


def _rules_out(best: Dates, rival: Dates) -> bool:
    """It must read all that the rival reads, and one mistyped year is no evidence."""
    unread = (
        best.days[name].problems.keys() - days.problems.keys() for name, days in rival.days.items()
    )
    if any(unread):
        return False
    own_count, is_own_too_long = _denials(best)
    count, is_too_long = _denials(rival)
    years = np.unique(_known_days(rival).astype("datetime64[D]").astype("datetime64[Y]"))
    is_scattered = is_too_long and len(years) > _MOST_SLIPPED_YEARS
    return count > own_count or (is_scattered and not is_own_too_long)


@lru_cache(maxsize=50_000)
def _parsed(text: str, order: Unit) -> date | None:
    if minguo := re.fullmatch(r"(1[0-9]{2})( [0-9]+ [0-9]+)", text):  # as years go in Taiwan
        text = f"{int(minguo[1]) + _MINGUO_EPOCH}{minguo[2]}"
    if text.count(" ") != 2 and len(text) != 8:
        return None
    for form in (*_ANY_ORDER, *_ORDERS[order]):
        if form != "%Y%m%d" or len(text) == 8:
            try:
                return datetime.strptime(text, form).date()
            except ValueError:
                continue
    return None


def _in_order(table: Table, indices: dict[str, int], order: Unit) -> Dates:
    days = {name: _days(table, index, name, order) for name, index in indices.items()}
    if len(days) < len(DATES):
        return Dates(days, None)
    cast, tested = (days[name] for name in DATES)
    ages = tested.values - cast.values
    problems = tested.problems | cast.problems
    for row in np.flatnonzero((ages < _AGE.low) | (ages > _AGE.high)).tolist():
        cause = N_("the dates give an age of {days} days, which is not possible")
        problems[row] = msg(cause, days=int(ages[row]))
    sources = tested.indices.copy()
    sources[list(cast.problems)] = indices["cast_date"]
    header = f"{tested.header} − {cast.header}"
    return Dates(days, ParsedColumn(_AGE, header, ages, problems, sources))


def _days(table: Table, index: int, name: str, order: Unit) -> ParsedColumn:
    places, cells = distinct_cells(table.column(index))
    dates = [parse_date(cell, order) for cell in cells]
    values = np.array([day_of(each) if each else np.nan for each in dates])[places]
    skipped = table.not_data.keys() | table.overlong.keys()
    problems: dict[int, Message] = {}
    for row in np.flatnonzero(np.isnan(values)).tolist():
        if row not in skipped:
            text = cell_text(cells[places[row]])[:40]
            cause = N_("“{text}” is not a date") if text else N_("the cell is blank")
            problems[row] = msg(cause, text=text)
    values[list(skipped)] = np.nan
    indices = np.full(len(values), index)
    return ParsedColumn(QUANTITIES[name], table.headers[index], values, problems, indices)


def _denials(dates: Dates) -> tuple[int, bool]:
    column = dates.ages or next(iter(dates.days.values()))
    known = _known_days(dates)
    return len(column.problems), bool(len(known) and np.ptp(known) > _LONGEST_LEDGER)


def _known_days(dates: Dates) -> Floats:
    days = np.concatenate([each.values for each in dates.days.values()])
    return np.asarray(days[~np.isnan(days)])


def _differing(one: Floats, other: Floats) -> list[int]:
    return np.flatnonzero(np.nan_to_num(one) != np.nan_to_num(other)).tolist()


def age_by_dates(days: float) -> Message:
    """For an age that is written otherwise."""
    return msg("the dates give {days:g} days", days=days)


def depends_on_the_order(what: Message) -> Message:
    return msg(
        "{what} depends on the order of day, month and year. Choose it as the column's unit: "
        "day first, month first or year first",
        what=what,
    )
