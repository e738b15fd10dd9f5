"""The age that a test counts as."""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.quantities.catalogue import USUAL_AGE

_NOMINAL_AGES = (7, 14, USUAL_AGE, 56, 60, 90, 91)
_AGE_TOLERANCE = 0.075  # so that 26 to 30 days count as 28


def nominal_ages(ages: Floats, grade_age: float) -> Floats:
    """Specimens that fall due on a weekend are tested a day or two off."""
    usual = np.array([grade_age, *_NOMINAL_AGES])
    gaps = np.abs(ages[:, None] - usual)
    nearest = usual[gaps.argmin(axis=1)]
    allowed = np.maximum(_AGE_TOLERANCE * nearest, nearest >= min(_NOMINAL_AGES))
    return np.where(np.abs(ages - nearest) <= allowed, nearest, ages)
