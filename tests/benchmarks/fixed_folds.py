"""`auto` on the fixed folds of both reference tables, beside CatBoost's published figures.

uv run python -m tests.benchmarks.fixed_folds [TABLE]

Each fold is a whole training with its own inner validation, so the intervals are tested too.
"""

import sys
from multiprocessing import Pool

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.tables.headers.columns import with_extras
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table
from concrete_desktop.training.train import TrainingPlan, train
from tests.support import SHARED, csv_rows, dataset_of

# CatBoost 1.2 at its defaults on the raw columns: RMSE in MPa, pooled over the five folds.
CATBOOST = {"yeh_concrete": (5.87, 5.92, 5.78), "recycled_xie": (3.68, 3.61, 3.50)}
MOST_RATIO, COVERAGE, LEAST_IN_A_THIRD, MOST_WIDTH = 0.97, (88, 93), 85, 18


def recycled_as_tested():
    """As the peer saw it: strengths unconverted, and the cube's size an input."""
    text = (SHARED / "data/recycled_xie.csv").read_text(encoding="utf-8-sig")
    table = pasted_table(text.replace("specimen", "size", 1).replace(",cube ", ","))
    columns = match_columns(table)
    return build_dataset(table, with_extras(columns, ["extra:size"]))


def one_fold(table, split, fold):
    dataset = dataset_of(bundled.YEH_TABLE) if table == "yeh_concrete" else recycled_as_tested()
    folds = np.array([int(row[split]) for row in csv_rows(SHARED / f"data/folds/{table}.csv")])
    plan = TrainingPlan() if table == "yeh_concrete" else TrainingPlan(test_share=0.2, repeats=1)
    model = train(dataset, plan, among=(folds != fold) & (folds >= 0)).model
    found = model.predict(dataset.matrix(model.input_names)[folds == fold])
    measured = dataset.values("strength")[folds == fold]
    return np.array([measured, found.estimate, found.lower, found.upper, found.outside])


def report(table, number, pool):
    jobs = [(table, f"by_mix_{number}", fold) for fold in range(5)]
    measured, predicted, lower, upper, outside = np.hstack(pool.starmap(one_fold, jobs, 1))
    rmse = np.sqrt(np.mean((predicted - measured) ** 2))
    ratio = rmse / CATBOOST[table][number - 1]
    within = 100.0 * ((lower <= measured) & (measured <= upper))
    thirds = [part.mean() for part in np.array_split(within[predicted.argsort()], 3)]
    width = np.mean(upper - lower)
    print(
        f"{table} by_mix_{number}: RMSE {rmse:.2f}, {ratio:.3f} of CatBoost's; coverage "
        f"{within.mean():.1f} %, by thirds {np.round(thirds, 1)}; "
        f"under {np.mean(measured < lower):.1%}; width {width:.1f}; outside {outside.mean():.1%}",
        flush=True,
    )
    held = COVERAGE[0] <= within.mean() <= COVERAGE[1] and min(thirds) >= LEAST_IN_A_THIRD
    return ratio <= MOST_RATIO and (table != "yeh_concrete" or (held and width <= MOST_WIDTH))


if __name__ == "__main__":
    with Pool(2) as pool:
        met = [report(table, n, pool) for table in sys.argv[1:] or CATBOOST for n in (1, 2, 3)]
    sys.exit(not all(met))
