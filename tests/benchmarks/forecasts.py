"""Invented plants' first year, replayed week by week with only what was known then.

uv run python -m tests.benchmarks.forecasts [PLANTS [FIRST SEED]]

Each week the model is trained anew. The straight line is fitted to all the pairs known by then.
"""

import sys

import numpy as np

from concrete_desktop.datasets.context import day_of
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.lot import Selection, Verdict
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.review import review
from tests.ledgers import pours_of
from tests.plants import FIRST_DAY, Plant
from tests.support import rmse

KINDS = {
    "steady": {},
    "a 12 % drop": {"shift": -0.12},
    "seasons": {"seasons": 0.05},
    "mix codes alone, a drop": {"has_masses": False, "shift": -0.12},
    "150 pours a year": {"pours": 150},
}
SEVEN = 1
LATE = 2
FIGURES = (
    *("kind", "week", "has_7", "measured", "estimate"),
    *("lower", "upper", "chance", "grade", "line", "is_rough"),
)


def replay(kind, seed):
    """The forecasts of pours that are new or have a new 7-day result, and the lots' outlooks."""
    plant = Plant(seed, is_finished=True, **list(KINDS.values())[kind]).varied()
    pours = pours_of(plant.text())
    by_month = Selection("month")
    final = {int(lot.pours[0]): lot.verdict for lot in judge_lots(review(pours, None), by_month)}
    rows, outlooks = [], []
    for week in range(2, 53):
        day = day_of(FIRST_DAY) + 7 * week
        known = pours.as_known_on(day)
        seen = review(known, learn(known))
        found = seen.forecasts
        pairs = known.results[known.has_result[:, LATE]]
        line = np.polyfit(pairs[:, SEVEN], pairs[:, LATE], 1) if len(pairs) > 4 else [np.nan] * 2
        figures = [
            np.full(len(found.pours), kind),
            np.full(len(found.pours), week),
            known.has_result[found.pours, SEVEN],
            pours.results[found.pours, LATE],
            *(found.estimate, found.lower, found.upper, seen.chances),
            pours.grade_strengths[found.pours],
            np.polyval(line, known.results[found.pours, SEVEN]),
            found.is_rough,
        ]
        rows.append(np.column_stack(figures)[pours.days[found.pours] > day - 14])
        month = np.datetime64(int(day), "D").astype("datetime64[M]")
        outlooks += [
            (lot.chance, final[int(lot.pours[0])] is Verdict.PASSES)
            for lot in judge_lots(seen, by_month)
            if not np.isnan(lot.chance) and np.datetime64(int(lot.last_day), "D") < month
        ]
    return np.vstack(rows), np.array(outlooks)


def reliability(what, chances, came_true):
    bins = np.digitize(chances, [0.05, 0.25, 0.5, 0.75, 0.95])
    parts = [(chances[bins == n], came_true[bins == n]) for n in np.unique(bins)]
    lines = (f"{said.mean():.1%} → {true.mean():.1%} ({len(said)})" for said, true in parts)
    print(f"{what}, said → came true: {', '.join(lines)}")
    return max(abs(said.mean() - true.mean()) for said, true in parts)


def main(count=40, first_seed=0):
    parts = [replay(seed % len(KINDS), seed) for seed in range(first_seed, first_seed + count)]
    rows, outlooks = (np.vstack(each) for each in zip(*parts, strict=True))
    found = dict(zip(FIGURES, rows[~np.isnan(rows[:, FIGURES.index("estimate")])].T, strict=True))
    held = (found["lower"] <= found["measured"]) & (found["measured"] <= found["upper"])
    has_7 = found["has_7"] > 0
    has_line = ~np.isnan(found["line"])
    met = []
    groups = {name: found["kind"] == kind for kind, name in enumerate(KINDS)}
    for name, own in (groups | {"all": np.ones_like(has_7)}).items():
        compared = own & has_line
        ours = rmse(found["estimate"][compared], found["measured"][compared])
        line = rmse(found["line"][compared], found["measured"][compared])
        print(
            f"{name}: RMSE {ours:.2f}, straight line {line:.2f}; the interval held "
            f"{held[own & has_7].mean():.1%}, and {held[own & ~has_7].mean():.1%} before 7 days"
        )
        met += [ours < line, 0.86 <= held[own].mean() <= 0.95]
    for name, own in ("2 to 4", found["week"] <= 4), ("5 to 8", np.abs(found["week"] - 6.5) < 2):
        print(f"Weeks {name}: the interval held {held[own].mean():.1%}")
    reached = found["measured"] >= found["grade"]
    is_rough = found["is_rough"] > 0
    met.append(reliability("Pours", found["chance"][~is_rough], reached[~is_rough]) <= 0.05)
    reliability("Without history, shown in words", found["chance"][is_rough], reached[is_rough])
    reliability("Lots", *outlooks.T)
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
