"""Predictors that give a mix its whole curve of strength against age, and never let it fall."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.models.predictors.mix_process.encoding import maturity
from concrete_desktop.parallel import in_blocks
from concrete_desktop.quantities.catalogue import USUAL_AGE

NO_AGE = -1
_ROWS_AT_ONCE = 500  # so that the work on them stays in the processor's cache
_ROWS_A_THREAD = 5000
_HARDENING = 0.25  # s of the Eurocode's exp(s (1 − √(28/t))), for ordinary cement


@dataclass(frozen=True)
class Axes:
    """From a table's units to standardised ones, in which strength is nearly linear."""

    age_column: int
    logged: Mask
    rooted: Mask
    centre: Floats
    scale: Floats
    reach: Floats  # two rows: the least and the greatest, past which no trend is followed

    def straightened(self, inputs: Floats) -> Floats:
        values = inputs.astype(float)
        values[:, self.logged] = np.log(values[:, self.logged])
        values[:, self.rooted] = np.sqrt(values[:, self.rooted])
        if self.age_column != NO_AGE:
            values[:, self.age_column] = _maturity(values[:, self.age_column])
        return values

    def mixes(self, inputs: Floats) -> Floats:
        """With 0 in the age's column."""
        points: Floats = (self.straightened(inputs).clip(*self.reach) - self.centre) * self.scale
        points[:, np.arange(len(self.scale)) == self.age_column] = 0
        return points

    def times(self, ages: Floats) -> Floats:
        if self.age_column == NO_AGE:
            return np.zeros(len(ages))
        return np.asarray(
            (_maturity(ages) - self.centre[self.age_column]) * self.scale[self.age_column]
        )

    def ages_of(self, inputs: Floats) -> Floats:
        return np.ones(len(inputs)) if self.age_column == NO_AGE else inputs[:, self.age_column]


@dataclass(frozen=True)
class Growth(ABC):
    has_equation: ClassVar[bool] = False
    axes: Axes
    ages: Floats  # at which the curve is worked out

    @abstractmethod
    def raw_curves(self, inputs: Floats) -> Floats:
        """Rows by `ages`, in MPa. A row's own age is not read."""

    def predict(self, inputs: Floats) -> Floats:
        def work(rows: slice) -> Floats:
            blocks = np.array_split(inputs[rows], len(inputs[rows]) // _ROWS_AT_ONCE + 1)
            return np.concatenate([self.at(b, self.axes.ages_of(b)[:, None])[:, 0] for b in blocks])

        return np.concatenate(in_blocks(work, len(inputs), _ROWS_A_THREAD))

    def at(self, inputs: Floats, ages: Floats) -> Floats:
        """`ages` has a row for each row of `inputs`, or one for all."""
        return along_curves(never_falling(self.raw_curves(inputs), axis=1), self.ages, ages)


def along_curves(curves: Floats, known_ages: Floats, ages: Floats) -> Floats:
    """`curves`, (rows, known ages), at `ages`, which has a row for each curve or one for all."""
    place = np.interp(np.log(ages), np.log(known_ages), np.arange(len(known_ages)))
    earlier = np.take_along_axis(curves, np.floor(place).astype(int), axis=1)
    later = np.take_along_axis(curves, np.ceil(place).astype(int), axis=1)
    # Younger than the curve, concrete is surely weaker. Older, it may have gained nothing.
    youngest = np.minimum(ages, known_ages[0])
    youth = np.sqrt(USUAL_AGE / known_ages[0]) - np.sqrt(USUAL_AGE / youngest)
    return np.asarray((earlier + (later - earlier) * (place % 1)) * np.exp(_HARDENING * youth))


def never_falling(values: Floats, axis: int) -> Floats:
    """Halfway between the running maximum and the minimum of all that follows."""
    from_the_end = np.flip(np.minimum.accumulate(np.flip(values, axis), axis), axis)
    return np.asarray((np.maximum.accumulate(values, axis) + from_the_end) / 2)


def _maturity(ages: Floats) -> Floats:
    """From the origin that stored axes count from."""
    return maturity(ages) - 1
