"""The usual gain of strength with age, for a ledger with no history of its own.

f(t) / f28 = exp(s (1 − √(28 / t))), from EN 1992-1-1.
"""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.quantities.catalogue import USUAL_AGE

CEMENTS = {"rapid": 0.20, "normal": 0.25, "slow": 0.38}

# Of s, downward and upward. In published tests at 7 days, nine in ten lie from about 0.1 to 0.6.
_DEVIATIONS_OF_S = (0.08, 0.21)
_SCATTER = 0.055  # between two tests of one pour, as a share
_AT_THE_BOUND = 1.645


def by_the_usual_curve(
    results: Floats, tested_at: Floats, ages: Floats | float, cement: str
) -> tuple[Floats, Floats, Floats]:
    """The estimate at `ages`, and its 90 % bounds."""
    steps = np.sqrt(USUAL_AGE / tested_at) - np.sqrt(USUAL_AGE / ages)
    estimate = results * np.exp(CEMENTS[cement] * steps)
    less, more = (np.exp(_AT_THE_BOUND * np.hypot(d * steps, _SCATTER)) for d in _DEVIATIONS_OF_S)
    is_later = steps >= 0
    lower = estimate / np.where(is_later, less, more)
    upper = estimate * np.where(is_later, more, less)
    return estimate, lower, upper
