"""How soon a drop is noticed, and how often nothing is, on invented plants.

uv run python -m tests.benchmarks.alarms [FIRST SEED]

Each kind has 40 plants with scatters of their own, watched for a year from their first pour.
"""

import sys
from dataclasses import replace

import numpy as np

from concrete_desktop.datasets.context import day_of
from concrete_desktop.production.control.alarms import watch
from tests.ledgers import pours_of
from tests.plants import FIRST_DAY, Plant

PLANTS = 40
MOST_DAYS = 10
MOST_FALSE = 0.3
KINDS = {
    "600 pours a year": {},
    "no 3-day results": {"ages": (7, 28)},
    "seasons of ±5 %": {"seasons": 0.05},
    "repeated values": {"repeats_values": True, "pours": 1500},
    "2 % of pours gone wrong": {"slips": 0.02},
    "5,000 pours, days that differ": {"pours": 5000, "day_scatter": 0.03},
    "150 pours a year": {"pours": 150},
}


def measure(kind, scheme, first_seed):
    delays = []
    date_errors = []
    sizes = []
    false = 0
    for seed in range(first_seed, first_seed + PLANTS):
        steady = Plant(seed, has_masses=False, **KINDS[kind]).varied()
        false += len(watch(pours_of(steady.text(), scheme=scheme)).alarms)
        day = 100 + 37 * seed % 180
        dropped = replace(steady, seed=seed + 10_000, shift=-0.12, shift_day=day)
        began = day_of(FIRST_DAY) + day
        alarms = watch(pours_of(dropped.text(), scheme=scheme)).alarms
        alarm = next((a for a in alarms if a.shift < 0 and a.raised >= began + a.age), None)
        delays.append(alarm.raised - began if alarm else np.inf)
        date_errors += [abs(alarm.began - began)] if alarm else []
        sizes += [alarm.shift] if alarm else []
    print(
        f"{kind}, {scheme}: noticed in {np.median(delays):g} days at the median, and never in "
        f"{np.isinf(delays).sum()}; dated to {np.median(date_errors):g} days; size "
        f"{np.median(sizes):.1%}; {false / PLANTS:.2f} false alarms a year",
        flush=True,
    )
    return np.median(delays) <= MOST_DAYS and false / PLANTS <= MOST_FALSE


def measure_some_mixes(mixes, first_seed):
    """Blank for all of them, where an alarm should name none."""
    named = 0
    sizes = []
    for seed in range(first_seed, first_seed + PLANTS):
        plant = Plant(seed + 20_000, has_masses=False, shift=-0.15, shifted_mixes=mixes).varied()
        alarms = watch(pours_of(plant.text())).alarms
        falls = [alarm for alarm in alarms if alarm.shift < 0 and not alarm.has_faded]
        named += {alarm.mix for alarm in falls} == (set(mixes) or {None})
        sizes += [alarm.shift for alarm in falls]
    print(
        f"15 % in {mixes or 'all'}: just those named in {named} of {PLANTS} plants; "
        f"size {np.median(sizes):.1%}"
    )


if __name__ == "__main__":
    first_seed = int(sys.argv[1]) if sys.argv[1:] else 0
    met = [measure(kind, "early", first_seed) for kind in KINDS]
    measure(next(iter(KINDS)), "mask", first_seed)
    for mixes in ("B", "A", "AB", ""):
        measure_some_mixes(mixes, first_seed)
    sys.exit(not met[0])
