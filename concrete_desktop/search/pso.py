"""Particle swarm optimisation with falling inertia."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.search.objective import Best, Objective, PopulationSearch


@dataclass(frozen=True)
class ParticleSwarm(PopulationSearch):
    first_inertia: float
    last_inertia: float
    own_pull: float
    swarm_pull: float
    speed_limit: float

    def search(self, objective: Objective, size: int, rng: np.random.Generator) -> Iterator[Best]:
        positions = self.first_positions(size, rng)
        velocities = np.zeros_like(positions)
        own_best = positions.copy()
        own_errors = objective(positions)
        yield (best := Best.among(own_best, own_errors))
        for iteration in range(1, self.iterations + 1):
            draws = rng.random((2, *positions.shape))
            offsets = own_best - positions, best.position - positions
            velocities = self.accelerate(velocities, *offsets, draws, iteration)
            positions = self.within_bounds(positions + velocities)
            errors = objective(positions)
            better = errors < own_errors
            own_best[better] = positions[better]
            own_errors[better] = errors[better]
            yield (best := Best.among(positions, errors, best))

    def accelerate(
        self, velocities: Floats, to_own: Floats, to_swarm: Floats, draws: Floats, iteration: int
    ) -> Floats:
        fall = (self.first_inertia - self.last_inertia) * (iteration / self.iterations) ** 2
        pull: Floats = self.own_pull * draws[0] * to_own + self.swarm_pull * draws[1] * to_swarm
        velocities = (self.first_inertia - fall) * velocities + pull
        return velocities.clip(-self.speed_limit, self.speed_limit)
