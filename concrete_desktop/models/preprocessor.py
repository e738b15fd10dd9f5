"""From what the user gives to what a predictor sees."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.quantities.catalogue import USUAL_PROPERTIES
from concrete_desktop.quantities.derived import derive, is_wanting


@dataclass(frozen=True)
class Preprocessor:
    inputs: list[str]
    features: list[str]  # inputs, and quantities derived from them
    fills: dict[str, float]  # what stands in for an unknown aggregate property

    @classmethod
    def fitted(cls, inputs: list[str], features: list[str], values: Floats) -> "Preprocessor":
        """An unknown property takes the median of these rows, and never zero."""
        fills = {}
        for name, column in zip(inputs, values.T, strict=True):
            if name in USUAL_PROPERTIES:
                known = column[~np.isnan(column)]
                fills[name] = float(np.median(known)) if len(known) else USUAL_PROPERTIES[name]
        return cls(inputs, features, fills)

    def wanting(self, values: Floats) -> dict[str, int]:
        """For each property, the number of rows whose result rests on its fill."""
        known = dict(zip(self.inputs, values.T, strict=True))
        return {name: int(is_wanting(name, known).sum()) for name in self.fills}

    def apply(self, values: Floats, names: list[str] | None = None) -> Floats:
        """The features of each row, or the quantities in `names`."""
        known = dict(zip(self.inputs, values.T, strict=True))
        for name, fill in self.fills.items():
            known[name] = np.where(np.isnan(known[name]), fill, known[name])
        return np.column_stack([derive(name, known) for name in names or self.features])
