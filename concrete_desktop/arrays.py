"""Array types shared by every package, and what NumPy lacks for them."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Rows = Mask | Ints | slice  # a choice of an array's rows


def commonest(values: Floats, count: int) -> Floats:
    """At most `count` distinct values, the commonest first. In a tie, the least comes first."""
    distinct, counts = np.unique(values, return_counts=True)
    return distinct[np.argsort(-counts, kind="stable")[:count]]
