"""Networks whose starting weights come from a search."""

from dataclasses import fields, replace
from typing import Any, ClassVar

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.catalogue import SEARCH_STAGE
from concrete_desktop.learners.networks.bp import BackPropagation, ScaledProblem
from concrete_desktop.learners.networks.population_error import PopulationError
from concrete_desktop.progress import Progress, Step
from concrete_desktop.search.bas import BeetleSearch
from concrete_desktop.search.ga import GeneticAlgorithm
from concrete_desktop.search.mvo import MultiVerse
from concrete_desktop.search.objective import Optimiser
from concrete_desktop.search.pso import ParticleSwarm
from concrete_desktop.search.sce import ShuffledComplexes


class SearchedNetwork(BackPropagation):
    optimiser_type: ClassVar[type[Optimiser]]  # its fields are settings of the same names
    start_share = 0.8

    def optimiser(self) -> Optimiser:
        own: dict[str, Any] = {f.name: self.settings[f.name] for f in fields(self.optimiser_type)}
        optimiser = self.optimiser_type(**own)
        if budget := int(self.settings["evaluations"]):
            iterations = max(budget // optimiser.evaluations_per_iteration, 1)
            return replace(optimiser, iterations=iterations)
        return optimiser

    def start(self, problem: ScaledProblem, rng: np.random.Generator, progress: Progress) -> Floats:
        rows = problem.layers, problem.rows, problem.targets
        fitness = PopulationError(*rows, str(self.settings["fitness"]))
        # The curve is always RMSE, so that searches of different fitness can be overlaid.
        rmse = PopulationError(*rows, "rmse")

        def counted(population: Floats) -> Floats:
            problem.evaluations += len(population)
            return fitness(population)

        optimiser = self.optimiser()
        shown = None
        error = 0.0
        for iteration, best in enumerate(optimiser.search(counted, problem.layers.size, rng)):
            if shown is None or best.error < shown.error:
                shown = best
                error = float(rmse(best.position[None])[0])
            point = problem.point(SEARCH_STAGE, iteration, error)
            progress(Step(iteration / optimiser.iterations, point=point))
            if best.error <= float(self.settings["goal"]):
                break
        return best.position


class BasMlp(SearchedNetwork):
    optimiser_type = BeetleSearch


class PsoMlp(SearchedNetwork):
    optimiser_type = ParticleSwarm


class GaMlp(SearchedNetwork):
    optimiser_type = GeneticAlgorithm


class SceMlp(SearchedNetwork):
    optimiser_type = ShuffledComplexes


class MvoMlp(SearchedNetwork):
    optimiser_type = MultiVerse
