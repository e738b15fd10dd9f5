"""A calendar month, and a day as the user types it."""

import re
from dataclasses import dataclass
from datetime import date

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.context import date_of, day_of
from concrete_desktop.datasets.dates import possible_dates
from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.quantities.numbers import tidy


@dataclass(frozen=True, order=True)
class Month:
    year: int
    number: int

    @classmethod
    def parse(cls, text: str) -> "Month":
        match = re.fullmatch(r"([12]\d{3})\D(0?[1-9]|1[0-2])\D?", tidy(text))
        if not match:
            raise InputError(msg("“{text}” is not a month. Write it as 2026-03.", text=text[:40]))
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.year}-{self.number:02}"

    @property
    def first_day(self) -> float:
        return day_of(date(self.year, self.number, 1))

    @property
    def last_day(self) -> float:
        return day_of(date(self.year + self.number // 12, self.number % 12 + 1, 1)) - 1

    def holds(self, days: Floats) -> Mask:
        return (self.first_day <= days) & (days <= self.last_day)


def months_of(days: Floats) -> list[Month]:
    """The latest first."""
    dates = map(date_of, np.unique(days[~np.isnan(days)]).tolist())
    return sorted({Month(each.year, each.month) for each in dates}, reverse=True)


def month_to_report(days: Floats, latest_day: float) -> Month:
    """The latest that is over, if any is."""
    months = months_of(days)
    return next((month for month in months if month.last_day <= latest_day), months[0])


def typed_day(text: str) -> float:
    """Refuses one that could be read in two ways."""
    readings = possible_dates(text)
    if len(readings) != 1:
        cause = N_("“{text}” is no clear date. Write the year first, as in 2026-03-25.")
        raise InputError(msg(cause, text=text[:40]))
    return day_of(readings.pop())
