"""What every optimiser takes and gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

import numpy as np

from concrete_desktop.arrays import Floats, Ints

# One candidate a row in, one error a candidate out. Errors are never negative.
Objective = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Best:
    position: Floats
    error: float

    @classmethod
    def among(cls, positions: Floats, errors: Floats, so_far: "Best | None" = None) -> "Best":
        index = int(errors.argmin())
        if so_far is not None and so_far.error <= errors[index]:
            return so_far
        return cls(positions[index].copy(), float(errors[index]))


class Optimiser(Protocol):
    """A frozen dataclass of its settings."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def iterations(self) -> int: ...
    @property
    def evaluations_per_iteration(self) -> int: ...

    def search(self, objective: Objective, size: int, rng: np.random.Generator) -> Iterator[Best]:
        """The best so far: at the start, then after each iteration. The caller may stop early."""


@dataclass(frozen=True)
class PopulationSearch:
    """The settings of a population that lives between -`bound` and `bound`."""

    iterations: int
    population: int
    bound: float

    @property
    def evaluations_per_iteration(self) -> int:
        return self.population

    def first_positions(self, size: int, rng: np.random.Generator) -> Floats:
        """The middle half of the box, which leaves room to move every way."""
        return rng.uniform(-self.bound / 2, self.bound / 2, (self.population, size))

    def within_bounds(self, positions: Floats) -> Floats:
        return positions.clip(-self.bound, self.bound)


def roulette(weights: Floats, draws: Floats) -> Ints:
    """For each draw in [0, 1), an index chosen with a chance in proportion to its weight."""
    wheel = np.cumsum(weights)
    return np.asarray(np.searchsorted(wheel[:-1], draws * wheel[-1], side="right"))


def fitness_of(errors: Floats) -> Floats:
    return 1 / np.maximum(errors, 1e-12)
