"""A real-coded genetic algorithm."""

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
class GeneticAlgorithm(PopulationSearch):
    crossover: float  # the chance for a pair
    mutation: float  # the chance for a gene

    def search(self, objective: Objective, size: int, rng: np.random.Generator) -> Iterator[Best]:
        positions = self.first_positions(size, rng)
        errors = objective(positions)
        yield Best.among(positions, errors)
        pairs = (self.population + 1) // 2
        for generation in range(self.iterations):
            mothers, fathers = positions[roulette(fitness_of(errors), rng.random((2, pairs)))]
            shares = rng.random(mothers.shape) * (rng.random((pairs, 1)) < self.crossover)
            children = self.cross(mothers, fathers, shares)[: self.population]
            struck = rng.random(children.shape) < self.mutation
            draws = rng.random((2, int(struck.sum())))
            children[struck] = self.mutate(children[struck], draws, generation)
            # The best of parents and children survive: a roulette on 1/error alone hardly selects.
            everyone = np.vstack([positions, children])
            all_errors = np.concatenate([errors, objective(children)])
            survivors = all_errors.argsort(kind="stable")[: self.population]
            positions = everyone[survivors]
            errors = all_errors[survivors]
            yield Best.among(positions, errors)

    @staticmethod
    def cross(mothers: Floats, fathers: Floats, shares: Floats) -> Floats:
        """Arithmetic crossover: each child moves a share of the way to its other parent."""
        shift = shares * (fathers - mothers)
        return np.vstack([mothers + shift, fathers - shift])

    def mutate(self, genes: Floats, draws: Floats, generation: int) -> Floats:
        """Non-uniform mutation: toward either bound, by a share that shrinks with time."""
        toward = np.where(draws[0] < 0.5, -self.bound, self.bound)
        share: Floats = draws[1] * (1 - generation / self.iterations) ** 2
        return genes + (toward - genes) * share
