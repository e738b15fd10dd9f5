"""Where `auto` loses to CatBoost on the highway table, and which laws CatBoost breaks there.

uv run --with catboost python -m tests.benchmarks.cost_of_the_laws

Some of its mixes with little water are recorded at under 12 MPa, as flexural strengths would be.
"""

from unittest.mock import patch

import numpy as np
from catboost import CatBoostRegressor

from concrete_desktop.learners.gaussian_process import features, learner
from concrete_desktop.models.laws import LAWS_OF_STRENGTH
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks import tables
from tests.support import rmse

PLAN = TrainingPlan(test_share=0.2, repeats=1)  # its inner validation changes no estimate


def errors(kept, split):
    dataset = tables.dataset_named(tables.HIGHWAY)
    numbers = tables.fold_numbers(tables.HIGHWAY, split)
    inputs, measured = dataset.matrix(dataset.inputs)[kept], dataset.values("strength")[kept]
    found = np.empty((2, len(measured)))
    for fold in range(5):
        unseen = numbers[kept] == fold
        model = train(dataset, PLAN, among=kept & (numbers != fold)).model
        found[:, unseen] = (
            model.estimate(inputs[unseen]),
            tables.by_catboost(inputs, measured, unseen),
        )
    return [rmse(each, measured) for each in found]


def without_smoothness(kept):
    """The same model, free to break the laws of cement and continuity."""
    with (
        patch.object(features, "_SMOOTHNESS", {}),
        patch.object(learner, "_MOST_STIFFENINGS", 0),
    ):
        return np.transpose([errors(kept, split) for split in (1, 2, 3)])


def main():
    dataset = tables.dataset_named(tables.HIGHWAY)
    values = dataset.values
    inputs = dataset.matrix(dataset.inputs)
    is_odd = (values("strength") < 12) & (values("water") / values("cement") < 0.55)
    ours, peer = np.transpose([errors(~is_odd, split) for split in (1, 2, 3)])
    print(f"Without {is_odd.sum()} odd rows: RMSE {ours.round(2)}, ratio {(ours / peer).round(3)}")
    ours, peer = without_smoothness(np.ones(len(inputs), dtype=bool))
    print(f"Without two laws: RMSE {ours.round(2)}, ratio {(ours / peer).round(3)}")
    peer = CatBoostRegressor(verbose=False, allow_writing_files=False).fit(
        inputs, values("strength")
    )
    for law in LAWS_OF_STRENGTH:
        if breach := law.breach(peer.predict, dataset.inputs, inputs):
            print(f"CatBoost: {breach.words}")


if __name__ == "__main__":
    main()
