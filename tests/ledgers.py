"""Invented ledgers for production, and reading them as the program does."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from concrete_desktop.library.ledger_file import saved_ledger
from concrete_desktop.production.forecasting.learning import learn
from concrete_desktop.production.keeping.ledger import Ledger, in_plain_cells
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.review import review
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.plants import AGES, DESIGNS, FIRST_DAY, MASS_HEADERS, SHARES
from tests.support import invented_law

GRADES = {"A": "C25", "B": "C30", "C": "C35", "D": "C45", "E": "C50"}


def table_of(source):
    """From a path, or from the text of a table."""
    table = read_table(source) if isinstance(source, Path) else pasted_table(source)
    return table, for_a_ledger(table, match_columns(table))


def ledger_of(source, basis="unstated", factors=None, **settings):
    table, columns = table_of(source)
    table = in_plain_cells(table, columns)
    return Ledger(
        table, columns, Specimen.from_key(basis), factors or {}, LedgerSettings(**settings)
    )


def reopened(path):
    """A ledger that was saved as a table."""
    ledger = saved_ledger(read_table(path))
    return replace(ledger, table=in_plain_cells(ledger.table, ledger.columns))


def pours_of(source, *more, **settings):
    return read_pours(ledger_of(source, *more, **settings))


def review_of(source, *more, today=None, **settings):
    pours = pours_of(source, *more, **settings)
    return review(pours, learn(pours), today)


def lots_of(source, *more, selection=None, **settings):
    """Judged without forecasts."""
    return judge_lots(review(pours_of(source, *more, **settings), None), selection or Selection())


def only_lot(source, *more, **settings):
    """The pours, and the one lot that they make."""
    pours = pours_of(source, *more, **settings)
    (lot,) = judge_lots(review(pours, None), Selection())
    return pours, lot


def results_text(grade, results, first=date(2025, 1, 1), step=1):
    """One pour every `step` days."""
    lines = (f"P{n},{first + timedelta(n * step)},{grade},{r}" for n, r in enumerate(results))
    return "\n".join(["Pour,Casting date,Grade,28-day strength", *lines])


def results_in_psi(grade, results):
    return results_text(grade, results).replace("strength", "strength (psi)")


@dataclass(frozen=True)
class Plant:
    """Each scatter is the deviation of a factor on strength."""

    seed: int = 0
    pours: int = 600
    days: int = 365
    pour_scatter: float = 0.045
    test_scatter: float = 0.03
    day_scatter: float = 0.0
    week_scatter: float = 0.012
    seasons: float = 0.0  # at 28 days. Warmth lowers those results, and raises the earliest
    shift: float = 0.0
    shift_day: int = 200
    shifted_mix: str = ""  # blank for all
    slips: float = 0.0  # the share of pours that go badly wrong
    repeats_values: bool = False  # a day's pours of one mix are given one result
    has_masses: bool = True
    ages: tuple = AGES
    is_finished: bool = False  # the last results have come too

    def varied(self):
        """With scatters of its own."""
        rng = np.random.default_rng([self.seed, 1])
        return replace(
            self,
            pour_scatter=rng.uniform(0.03, 0.06),
            test_scatter=rng.uniform(0.02, 0.04),
            week_scatter=rng.uniform(0.005, 0.02),
        )

    def text(self):
        rng = np.random.default_rng(self.seed)
        materials = rng.normal(1, 0.04)
        slowness = rng.normal(0, 0.04, len(DESIGNS))
        weeks = rng.normal(1, self.week_scatter, self.days // 7 + 1)
        days = rng.normal(1, self.day_scatter, self.days)
        phase = rng.uniform(0, 2 * np.pi)
        masses_header = f"{MASS_HEADERS}," if self.has_masses else ""
        ages = ",".join(f"{age}-day strength" for age in self.ages)
        lines = [f"Pour,Casting date,Mix code,Grade,Cement supplier,{masses_header}{ages}"]
        earlier = {}
        places = rng.choice(len(DESIGNS), self.pours, p=SHARES)
        for number, day in enumerate(np.sort(rng.integers(0, self.days, self.pours)).tolist()):
            place = places[number]
            code = list(DESIGNS)[place]
            masses = np.round(np.array(DESIGNS[code]) * rng.normal(1, 0.008, 6), 1).tolist()
            is_shifted = self.shift and day >= self.shift_day and self.shifted_mix in ("", code)
            factor = materials * weeks[day // 7] * days[day] * rng.normal(1, self.pour_scatter)
            factor *= 1 + self.shift * bool(is_shifted)
            factor *= rng.uniform(0.5, 0.8) if rng.random() < self.slips else 1
            warmth = self.seasons * np.sin(2 * np.pi * day / 365 + phase)
            results = [
                invented_law(*masses, age)
                * factor
                * (1 + (slowness[place] + 1.3 * warmth) * np.log(28 / age) / np.log(4) - warmth)
                * rng.normal(1, self.test_scatter)
                for age in self.ages
            ]
            if self.repeats_values:
                results = earlier.setdefault((day, code), np.round(results))
            cells = [f"P{number}", FIRST_DAY + timedelta(day), code, GRADES[code]]
            cells += ["South" if is_shifted else "North", *masses[: 6 * self.has_masses]]
            cells += [
                f"{result:.1f}" if self.is_finished or day + age < self.days else ""
                for result, age in zip(results, self.ages, strict=True)
            ]
            lines.append(",".join(map(str, cells)))
        return "\n".join(lines)
