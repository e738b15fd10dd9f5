"""Shuffled complex evolution (Duan, 1992), with every complex stepping in one batch."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.search.objective import Best, Objective, PopulationSearch


@dataclass(frozen=True)
class ShuffledComplexes(PopulationSearch):
    """An iteration is one population's worth of evaluations."""

    complex_size: int

    def search(self, objective: Objective, size: int, rng: np.random.Generator) -> Iterator[Best]:
        points = self.first_positions(size, rng)
        errors = objective(points)
        yield (best := Best.among(points, errors))
        done = 0
        spent = 0
        while True:
            complexes = self.deal(errors)
            for _ in range(complexes.shape[1]):
                simplexes = self._pick(complexes, errors, size, rng)
                members = points[complexes]
                low, high = members.min(axis=1), members.max(axis=1)
                anywhere = low + rng.random(low.shape) * (high - low)
                spent += self.evolve(objective, points, errors, simplexes, anywhere)
                best = Best.among(points, errors, best)
                while spent >= (done + 1) * self.population:
                    yield best
                    if (done := done + 1) == self.iterations:
                        return

    def deal(self, errors: Floats) -> Ints:
        """A row of indices for each complex, dealt like cards from the best point down."""
        size = min(self.complex_size, self.population)
        return errors.argsort(kind="stable")[: self.population // size * size].reshape(size, -1).T

    def evolve(
        self,
        objective: Objective,
        points: Floats,
        errors: Floats,
        simplexes: Ints,
        anywhere: Floats,
    ) -> int:
        """Replace each simplex's last point, its worst. Gives the number of evaluations."""
        worst = simplexes[:, -1]
        centre = points[simplexes[:, :-1]].mean(axis=1)
        reflected = self.within_bounds(2 * centre - points[worst])
        waiting = np.arange(len(worst))
        spent = 0
        for trial in (reflected, (centre + points[worst]) / 2, anywhere):
            trial_errors = objective(trial[waiting])
            spent += len(waiting)
            taken = (trial_errors < errors[worst[waiting]]) | (trial is anywhere)
            replaced = worst[waiting[taken]]
            points[replaced] = trial[waiting[taken]]
            errors[replaced] = trial_errors[taken]
            if not len(waiting := waiting[~taken]):
                break
        return spent

    @staticmethod
    def _pick(complexes: Ints, errors: Floats, dimensions: int, rng: np.random.Generator) -> Ints:
        """Distinct points of each complex, best first, with chances that fall linearly by rank."""
        size = complexes.shape[1]
        ranked = np.take_along_axis(complexes, errors[complexes].argsort(axis=1), axis=1)
        # The earliest of exponential waits, each shortened by its weight, is a weighted draw.
        waits = rng.exponential(size=complexes.shape) / np.arange(size, 0, -1)
        count = max(min(dimensions + 1, (size + 1) // 2), 2)
        return np.take_along_axis(ranked, np.sort(waits.argsort(axis=1)[:, :count]), axis=1)
