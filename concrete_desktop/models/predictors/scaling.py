"""Scaling inputs by what the training rows held."""

import numpy as np

from concrete_desktop.arrays import Floats, Mask


def with_logarithms(inputs: Floats, logged: Mask) -> Floats:
    return np.log(inputs, out=inputs.astype(float), where=logged)


def to_unit_range(values: Floats, low: Floats, high: Floats) -> Floats:
    """`low` to `high` becomes -1 to 1. What never varied in training becomes 0."""
    span = high - low
    return np.where(span > 0, (2 * values - low - high) / np.where(span > 0, span, 1), 0.0)


def standardising(inputs: Floats) -> tuple[Floats, Floats]:
    """The centre and the factor that give each column a deviation of 1, or 0 if it is constant."""
    varies = np.ptp(inputs, axis=0) > 1e-9 * np.abs(inputs).max(axis=0)
    return inputs.mean(axis=0), varies / np.where(varies, inputs.std(axis=0), 1)
