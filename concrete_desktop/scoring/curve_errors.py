"""The relative errors by which the standards judge a strength curve."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats


@dataclass(frozen=True)
class CurveErrors:
    """In per cent. With x = predicted/measured - 1 and y = measured/predicted - 1:"""

    mean: float  # of |x|
    standard: float  # sqrt(sum x² / (n - 1))
    inverse: float | None  # sqrt(sum y² / n); None where only the others were recorded


def curve_errors(measured: Floats, predicted: Floats) -> CurveErrors:
    relative = predicted / measured - 1
    return CurveErrors(
        100 * float(np.mean(np.abs(relative))),
        100 * float(np.sqrt(np.sum(relative**2) / max(len(relative) - 1, 1))),
        100 * float(np.sqrt(np.mean((measured / predicted - 1) ** 2))),
    )
