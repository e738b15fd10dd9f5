"""Invented ready-mix plants, whose cement changes over the year in a known way."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from tests.support import invented_law

MASS_HEADERS = "Cement,Fly ash,Water,Superplasticizer,Coarse aggregate,Fine aggregate"
HEADER = (
    f"Pour,Casting date,Mix code,Cement supplier,{MASS_HEADERS},"
    "Slump,3-day strength,7-day strength,28-day strength"
)
AGES = (3, 7, 28)
FIRST_DAY = date(2025, 1, 1)
DESIGNS = {
    "A": (230, 70, 180, 4.4, 1020, 850),
    "B": (270, 70, 176, 5.6, 1040, 800),
    "C": (310, 60, 172, 6.8, 1050, 770),
    "D": (360, 55, 166, 8.4, 1060, 725),
    "E": (410, 50, 162, 10.2, 1060, 685),
}
GRADES = {"A": "C25", "B": "C30", "C": "C35", "D": "C45", "E": "C50"}
SHARES = (0.15, 0.35, 0.25, 0.15, 0.1)  # of the pours, by design
# The factor on every strength, by the day of casting.
CHANGES = {
    "steady": lambda day: 1.0,
    "step down": lambda day: 0.88 if day >= 290 else 1.0,
    "step up": lambda day: 1.1 if day >= 320 else 1.0,
    "late step": lambda day: 0.85 if day >= 350 else 1.0,
    "ramp": lambda day: 1 - 0.12 * max(day - 120, 0) / 245,
    "seasons": lambda day: 1 + 0.05 * np.sin(2 * np.pi * (day - 20) / 365),
}


def invented_plant(change="steady", seed=0, pours_a_year=400, suppliers=None):
    """CSV text of a year's ledger, with its last results pending, and of the next 30 days.

    `suppliers` gives each one's factor. They deliver at random.
    """
    rng = np.random.default_rng(seed)
    suppliers = suppliers or {"North": 1.0}
    materials = rng.normal(1, 0.08)
    weeks = rng.normal(1, 0.012, 60)
    own = dict(zip(DESIGNS, rng.normal(1, 0.025, len(DESIGNS)), strict=True))
    ledger, later = [HEADER], [HEADER]
    for number, day in enumerate(np.sort(rng.integers(0, 395, pours_a_year * 395 // 365)).tolist()):
        code = rng.choice(list(DESIGNS), p=SHARES)
        supplier = rng.choice(list(suppliers))
        masses = np.round(np.array(DESIGNS[code]) * rng.normal(1, 0.012, 6), 1)
        factor = materials * own[code] * CHANGES[change](day) * weeks[day // 7]
        factor *= suppliers[supplier] * rng.normal(1, 0.045)
        results = [
            f"{invented_law(*masses, age) * factor * rng.normal(1, 0.03):.1f}"
            if day >= 365 or day + age < 365
            else ""
            for age in AGES
        ]
        slump = round((180 + 4 * (masses[2] - DESIGNS[code][2]) + rng.normal(0, 10)) / 5) * 5
        cells = [f"P{number}", FIRST_DAY + timedelta(day), code, supplier, *masses, slump, *results]
        (ledger if day < 365 else later).append(",".join(map(str, cells)))
    return "\n".join(ledger), "\n".join(later)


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
    shifted_mixes: str = ""  # their letters; blank for all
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
            is_affected = code in (self.shifted_mixes or DESIGNS)
            is_shifted = self.shift and day >= self.shift_day and is_affected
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
