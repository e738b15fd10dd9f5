"""The starter model at other labs: as it is, adapted with five mixes, and CatBoost on those five.

uv run --with catboost python -m tests.benchmarks.adapting
"""

import sys
from multiprocessing import Pool

import numpy as np
from catboost import CatBoostRegressor

from concrete_desktop import bundled
from concrete_desktop.models.model_file import load_model
from concrete_desktop.training.train import TrainingPlan, train
from tests.support import SHARED, csv_rows, dataset_of

LOCAL_MIXES, LEAST_MIXES, DRAWS, MOST_RATIO = 5, 12, 5, 0.85
TABLE = SHARED / "data/recycled_xie.csv"
DATASET, STARTER = dataset_of(TABLE), load_model(bundled.STARTER_MODEL)
STUDIES = np.array([row["study"] for row in csv_rows(TABLE)])
MIXES = np.array([int(row["mix"]) for row in csv_rows(SHARED / "data/folds/recycled_xie.csv")])


def one_draw(study, draw):
    rows = (study == STUDIES) & DATASET.usable_rows()
    mixes = np.random.default_rng(draw).permutation(np.unique(MIXES[rows]))
    local = rows & np.isin(MIXES, mixes[:LOCAL_MIXES])
    tested, strength = rows & ~local, DATASET.values("strength")
    model = train(DATASET, TrainingPlan(base=STARTER), among=local).model
    values = DATASET.matrix(model.input_names)
    peer = CatBoostRegressor(verbose=False, thread_count=1, allow_writing_files=False)
    by_peer = peer.fit(values[local], strength[local]).predict(values[tested])
    before = model.predictor.base.predict(model.preprocessor.apply(values[tested]))
    after = model.predict(values[tested])
    figures = before, after.estimate, by_peer, after.lower, after.upper, after.outside
    return np.array([strength[tested], *figures])


def main():
    studies = [s for s in dict.fromkeys(STUDIES) if len(set(MIXES[s == STUDIES])) >= LEAST_MIXES]
    with Pool(2) as pool:
        draws = pool.starmap(one_draw, [(s, draw) for s in studies for draw in range(DRAWS)], 1)
    every = np.hstack(draws)
    measured, before, _, _, lower, upper, outside = every
    pooled = np.sqrt(np.mean((every[1:4] - measured) ** 2, axis=1))
    by_draw = np.mean([np.sqrt(np.mean((d[1:4] - d[0]) ** 2, axis=1)) for d in draws], axis=0)
    print(f"{len(studies)} studies. RMSE as it is, adapted, CatBoost:")
    for name, errors in (("pooled", pooled), ("mean over studies", by_draw)):
        print(f"  {name}: {errors.round(2)}, ratio {errors[1] / errors[2]:.3f}")
    within = (lower <= measured) & (measured <= upper)
    unadapted = np.mean(np.abs(before - measured) <= STARTER.interval.above)
    print(f"As it is, {unadapted:.1%} within the interval")
    print(f"Adapted, {within.mean():.1%} within a mean width of {np.mean(upper - lower):.1f} MPa")
    print(f"{outside.mean():.0%} are marked outside")
    beaten = max(pooled[1] / pooled[2], by_draw[1] / by_draw[2]) <= MOST_RATIO
    return beaten and abs(by_draw[0] - STARTER.foreign_rmse) < 0.5 and unadapted >= 0.88


if __name__ == "__main__":
    sys.exit(not main())
