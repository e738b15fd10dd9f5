"""How much the metrics would change with another sample of groups."""

from dataclasses import astuple

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.scoring.metrics import Metrics, score

_DRAWS = 200


def spread_of(measured: Floats, predicted: Floats, groups: Ints, seed: int) -> Metrics:
    """Each metric's standard deviation over bootstrap draws of whole groups."""
    distinct, group_of_row = np.unique(groups, return_inverse=True)
    rng = np.random.default_rng(seed)
    count = len(distinct)
    draws = []
    for _ in range(_DRAWS):
        times = np.bincount(rng.integers(count, size=count), minlength=count)
        rows = np.repeat(np.arange(len(groups)), times[group_of_row])
        draws.append(astuple(score(measured[rows], predicted[rows])))
    return Metrics(*np.std(draws, axis=0).tolist())
