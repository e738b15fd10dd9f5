"""Strength tabulated over the readings, so that it can be made never to fall as one rises."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import Message, msg
from concrete_desktop.models.predictors.growth import never_falling
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.target import STRENGTH

_STEPS = 41


@dataclass(frozen=True)
class RisingSurface:
    has_equation: ClassVar[bool] = False
    low: Floats
    high: Floats
    table: Floats  # an axis for each reading

    @classmethod
    def of(cls, predictor: Predictor, low: Floats, high: Floats) -> "RisingSurface":
        grid = np.stack(np.meshgrid(*np.linspace(low, high, _STEPS).T, indexing="ij"), axis=-1)
        table = predictor.predict(grid.reshape(-1, len(low))).reshape(grid.shape[:-1])
        for axis in range(len(low)):
            table = never_falling(table, axis)
        return cls(low, high, np.maximum(table, STRENGTH.floor))

    def predict(self, inputs: Floats) -> Floats:
        last = len(self.table) - 1
        place = last * ((inputs - self.low) / np.maximum(self.high - self.low, 1e-9)).clip(0, 1)
        cell = np.minimum(place.astype(int), last - 1)
        strength = np.zeros(len(inputs))
        for corner in product((0, 1), repeat=len(self.low)):
            weight = np.prod(1 - np.abs(place - cell - corner), axis=1)
            strength += weight * self.table[tuple((cell + corner).T)]
        # Under the tested readings, strength goes on falling in proportion.
        return np.asarray(strength * np.prod(np.minimum(inputs / self.low, 1), axis=1))

    def describe(self, names: Sequence[str]) -> Message:
        return msg("A small network, levelled wherever it fell as a reading rose")
