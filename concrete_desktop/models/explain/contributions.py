"""Shapley values: each input's part in the step from a typical strength to a predicted one."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import NO_CONTEXT, Context
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, Step, silent

_ORDERS = 16  # each is also taken backwards, which makes pairwise interactions exact
_TESTS_FOR_IMPORTANCE = 60
_ORDERS_A_TEST = 2


@dataclass(frozen=True)
class Contributions:
    typical: float  # with every input at its usual value
    parts: Floats  # for each input. With `typical` they add up to the estimate


def contributions(
    model: TrainedModel,
    values: Floats,
    orders: int = _ORDERS,
    seed: int = 0,
    context: Context = NO_CONTEXT,
) -> Contributions:
    typical = np.array([each.usual for each in model.inputs])
    count = len(values)
    # For each order, the step at which each input takes its own value.
    turns = np.random.default_rng(seed).permuted(np.tile(np.arange(count), (orders, 1)), axis=1)
    turns = np.vstack([turns, count - 1 - turns])
    changed = turns[:, None, :] < np.arange(count + 1)[None, :, None]
    rows = np.where(changed, values, typical).reshape(-1, count)
    repeated = context.only(np.zeros(len(rows), dtype=np.int64))
    paths = model.estimate(rows, repeated).reshape(len(turns), count + 1)
    parts = np.take_along_axis(np.diff(paths, axis=1), turns, axis=1).mean(axis=0)
    return Contributions(float(paths[0, 0]), parts)


def importance(model: TrainedModel, progress: Progress = silent) -> Floats | None:
    """The mean size of each input's contribution over the tests, if the model keeps them."""
    if model.domain is None:
        return None
    tests = np.random.default_rng(0).permutation(model.example_mixes())[:_TESTS_FOR_IMPORTANCE]
    sizes = []
    for done, values in enumerate(tests):
        progress(Step(done / len(tests)))
        sizes.append(np.abs(contributions(model, values, _ORDERS_A_TEST, done).parts))
    return np.asarray(np.mean(sizes, axis=0))
