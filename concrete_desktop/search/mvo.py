"""The multi-verse optimiser (Mirjalili, 2016)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.search.objective import (
    Best,
    Objective,
    PopulationSearch,
    fitness_of,
    roulette,
)


@dataclass(frozen=True)
class MultiVerse(PopulationSearch):
    first_wormhole: float
    last_wormhole: float
    distance_power: float

    def search(self, objective: Objective, size: int, rng: np.random.Generator) -> Iterator[Best]:
        universes = self.first_positions(size, rng)
        errors = objective(universes)
        yield (best := Best.among(universes, errors))
        for iteration in range(1, self.iterations + 1):
            draws = rng.random((4, *universes.shape))
            moved = self.exchange(universes, errors, draws[:2])
            moved = self.travel(moved, best.position, draws[2:], iteration)
            moved_errors = objective(moved)
            better = moved_errors < errors  # a universe keeps only the moves that help it
            universes[better] = moved[better]
            errors[better] = moved_errors[better]
            yield (best := Best.among(universes, errors, best))

    @staticmethod
    def exchange(universes: Floats, errors: Floats, draws: Floats) -> Floats:
        """The worse a universe, the more coordinates it takes from good ones."""
        normalised = errors / max(float(np.linalg.norm(errors)), 1e-12)
        takers, coordinates = np.nonzero(draws[0] < normalised[:, None])
        givers = roulette(fitness_of(errors), draws[1][takers, coordinates])
        exchanged = universes.copy()
        exchanged[takers, coordinates] = universes[givers, coordinates]
        return exchanged

    def travel(self, universes: Floats, best: Floats, draws: Floats, iteration: int) -> Floats:
        """Through wormholes to near the best: ever more often, and ever nearer."""
        elapsed = iteration / self.iterations
        chance = self.first_wormhole + (self.last_wormhole - self.first_wormhole) * elapsed
        reach = (1 - elapsed ** (1 / self.distance_power)) * self.bound
        near_best = self.within_bounds(best + reach * (2 * draws[1] - 1))
        return np.where(draws[0] < chance, near_best, universes)
