"""Invented ready-mix plants, whose cement changes over the year in a known way."""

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
