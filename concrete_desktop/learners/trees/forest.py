"""A random forest, grown a tree at a time so that it can be cancelled."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from concrete_desktop.arrays import Floats, Ints, Singles
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.tuning import best_candidate
from concrete_desktop.models.predictors.forest import LEAF, Forest
from concrete_desktop.progress import Progress, Step, portion

_TUNING_TREES = 25
_MOST_DRAWS = 10_000  # rows for one tree, which bounds the model file's size


class RandomForest(Learner):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Forest:
        data = (inputs, measured, groups)
        trees = int(self.settings["trees"])
        grid = list(product(self.grid("input_shares"), self.grid("leaf_sizes")))
        trial = partial(self._grow, min(trees, _TUNING_TREES))
        best = best_candidate(grid, trial, data, self.seed, portion(progress, 0, 0.6))
        return self._grow(trees, best, *data, portion(progress, 0.6, 1))

    def _grow(
        self,
        count: int,
        candidate: tuple[float, float],
        inputs: Floats,
        measured: Floats,
        groups: Ints,
        progress: Progress,
    ) -> Forest:
        rng = np.random.default_rng(self.seed)
        trees = []
        share = candidate[0]
        leaf_rows = int(candidate[1])
        rows = inputs.astype(np.float32)
        for done in range(count):
            drawn = rng.integers(len(rows), size=min(len(rows), _MOST_DRAWS))
            tree = DecisionTreeRegressor(
                max_features=max(round(share * rows.shape[1]), 1),
                min_samples_leaf=leaf_rows,
                random_state=int(rng.integers(2**31)),
            )
            trees.append(tree.fit(rows[drawn], measured[drawn], check_input=False).tree_)
            progress(Step((done + 1) / count))
        return as_forest(trees, share, leaf_rows)


def as_forest(trees: list[Any], input_share: float, leaf_rows: int) -> Forest:
    """scikit-learn's trees as plain arrays. It grows them depth first, left child next."""
    roots = np.cumsum([0] + [tree.node_count for tree in trees[:-1]], dtype=np.int32)
    splits = []
    values = []
    rights = []
    for root, tree in zip(roots, trees, strict=True):
        leaf = tree.children_left < 0
        splits.append(np.where(leaf, LEAF, tree.feature).astype(np.int16))
        strengths = tree.value.ravel().astype(np.float32)
        values.append(np.where(leaf, strengths, _rounded_down(tree.threshold)))
        rights.append((tree.children_right + root).astype(np.int32))
    parts = np.concatenate(splits), np.concatenate(values), np.concatenate(rights)
    return Forest(input_share, leaf_rows, roots, *parts)


def _rounded_down(thresholds: Floats) -> Singles:
    """The float32 that sends every float32 input the same way as the float64 does."""
    nearest = thresholds.astype(np.float32)
    return np.where(nearest > thresholds, np.nextafter(nearest, np.float32(-np.inf)), nearest)
