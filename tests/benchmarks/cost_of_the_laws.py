"""What the laws cost `auto`, and what they would cost CatBoost.

uv run --with catboost python -m tests.benchmarks.cost_of_the_laws

Some highway mixes with little water are recorded at under 12 MPa, as flexural strengths would be.
Phoeuk and Kwon's table pools 88 studies, and the prior has seen it, which can only flatter `auto`.
"""

from functools import partial
from unittest.mock import patch

import numpy as np
from catboost import CatBoostRegressor

from concrete_desktop.datasets.context import context_of
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.learners.gaussian_process import features, learner
from concrete_desktop.models.laws import CONTINUITY, LAWS_OF_STRENGTH
from concrete_desktop.scoring.splits import folds
from concrete_desktop.tables.headers.columns import with_extras
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks import tables
from tests.support import SHARED, dataset_of, rmse

PLAN = TrainingPlan(test_share=0.2, repeats=1)  # its inner validation changes no estimate
DIRECTIONS = {"water": -1, "cement": 1, "age": 1}
SCATTERS_KG = range(5, 200, 5)
DRAWS = 200


def auto(dataset, seen):
    model = train(dataset, PLAN, among=seen).model
    context = context_of(dataset, model.context_names).only(~seen)
    return model.estimate(dataset.matrix(model.input_names)[~seen], context)


def auto_without_two_laws(dataset, seen):
    """Free to break those of cement and continuity."""
    with (
        patch.object(features, "_SMOOTHNESS", {}),
        patch.object(learner, "_MOST_STIFFENINGS", 0),
    ):
        return auto(dataset, seen)


def catboost(dataset, seen):
    return tables.by_catboost(dataset.matrix(dataset.inputs), dataset.values("strength"), ~seen)


def monotone_trees(dataset, seen):
    directions = [DIRECTIONS.get(name, 0) for name in dataset.inputs]
    peer = CatBoostRegressor(
        verbose=False, allow_writing_files=False, monotone_constraints=directions
    )
    return peer.fit(dataset.matrix(dataset.inputs)[seen], dataset.values("strength")[seen])


def monotone_catboost(dataset, seen):
    return monotone_trees(dataset, seen).predict(dataset.matrix(dataset.inputs)[~seen])


def lawful_catboost(dataset, seen):
    """Monotone, and averaged over the least scatter of the aggregates that makes it continuous."""
    trees = monotone_trees(dataset, seen)
    inputs = dataset.matrix(dataset.inputs)
    is_aggregate = np.isin(dataset.inputs, list(CONTINUITY.changes))
    draws = np.random.default_rng(0).normal(size=(DRAWS, len(is_aggregate))) * is_aggregate

    def averaged(scatter, mixes):
        batches = (mixes[:, None] + scatter * draws).reshape(-1, len(is_aggregate))
        return trees.predict(batches).reshape(-1, DRAWS).mean(axis=1)

    for scatter in SCATTERS_KG:
        if not CONTINUITY.breach(partial(averaged, scatter), dataset.inputs, inputs[seen]):
            break
    return averaged(scatter, inputs[~seen])


def held_out(method, dataset, numbers):
    predicted = np.empty(len(numbers))
    for fold in range(5):
        predicted[numbers == fold] = method(dataset, numbers != fold)
    return predicted


def highway():
    dataset = tables.dataset_named(tables.HIGHWAY)
    measured = dataset.values("strength")
    is_sound = (measured >= 12) | (dataset.values("water") / dataset.values("cement") >= 0.55)
    print(f"Highway, three splits: RMSE on all rows, and on all but {(~is_sound).sum()} odd ones")
    splits = [tables.fold_numbers(tables.HIGHWAY, split) for split in (1, 2, 3)]
    for method in (auto, auto_without_two_laws, catboost, monotone_catboost, lawful_catboost):
        found = [held_out(method, dataset, numbers) for numbers in splits]
        on_all = np.round([rmse(each, measured) for each in found], 2)
        on_sound = np.round([rmse(each[is_sound], measured[is_sound]) for each in found], 2)
        print(f"  {method.__name__:22} {on_all} {on_sound}", flush=True)
    inputs = dataset.matrix(dataset.inputs)
    peer = CatBoostRegressor(verbose=False, allow_writing_files=False).fit(inputs, measured)
    for law in LAWS_OF_STRENGTH:
        if breach := law.breach(peer.predict, dataset.inputs, inputs):
            print(f"  CatBoost: {breach.words}")


def pooled_labs():
    dataset = dataset_of(SHARED / "data/recycled_phoeuk.csv")
    measured = dataset.values("strength")
    mixes = dataset.mixes(dataset.usable_rows())
    numbers = np.argmax(folds(mixes, np.random.default_rng(1)), axis=0)
    print("Pooled labs, one split: RMSE")
    for method in (auto, auto_without_two_laws, catboost, lawful_catboost):
        error = rmse(held_out(method, dataset, numbers), measured)
        print(f"  {method.__name__:22} {error:.2f}", flush=True)
    by_study = build_dataset(dataset.table, with_extras(dataset.columns, ["category:study"]))
    error = rmse(held_out(auto, by_study, numbers), measured)
    print(f"  auto, with the study as a category {error:.2f}")


if __name__ == "__main__":
    highway()
    pooled_labs()
