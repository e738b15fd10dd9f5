"""A model's estimates, with what makes any of them doubtful."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.models.domain import ApplicabilityDomain
from concrete_desktop.quantities import volume


@dataclass(frozen=True)
class Prediction:
    estimate: Floats
    lower: Floats
    upper: Floats
    quantities: Floats  # rows by inputs, then derived quantities
    outside_inputs: Mask  # likewise
    outside_target: Mask
    unlike: Mask  # far from every test
    volume: Floats  # m³; 1 unless the inputs are a whole mix
    far_date: Mask  # cast long before or after the model's tests
    domain: ApplicabilityDomain | None

    @cached_property
    def distance(self) -> Floats:
        """From the nearest test; 0 if the model keeps none."""
        if self.domain is None:
            return np.zeros(len(self.estimate))
        return self.domain.distance(self.quantities)

    @cached_property
    def off_volume(self) -> Mask:
        return volume.is_off(self.volume)

    @cached_property
    def outside(self) -> Mask:
        beyond = self.outside_inputs.any(axis=1) | self.outside_target
        return np.asarray(beyond | self.unlike | self.off_volume | self.far_date)

    def reason_keys(self, rows: Ints) -> NDArray[np.void]:
        """Equal for rows that are outside for the same reasons."""
        flags = [self.outside_inputs, self.outside_target, self.unlike, self.far_date]
        volumes = np.where(self.off_volume, np.round(100 * self.volume), 0)
        keys = np.column_stack([each[rows] for each in (*flags, volumes)]).astype(np.uint16)
        return np.ascontiguousarray(keys).view(f"V{2 * keys.shape[1]}")[:, 0]
