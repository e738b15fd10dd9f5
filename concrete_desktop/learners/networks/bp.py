"""Plain BP: Levenberg-Marquardt from random weights. Other networks change only the start."""

import time
from dataclasses import dataclass, field

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.catalogue import REFINE_STAGE
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.networks.levenberg_marquardt import LevenbergMarquardt
from concrete_desktop.models.predictors.network import Layers, Network, with_bias
from concrete_desktop.models.predictors.scaling import to_unit_range, with_logarithms
from concrete_desktop.progress import CurvePoint, Progress, Step, portion


@dataclass
class ScaledProblem:
    """A network's training rows, and the effort spent on them so far."""

    layers: Layers
    rows: Floats
    targets: Floats
    target_scale: float  # one scaled unit, in the target's unit
    evaluations: int = 0
    started: float = field(default_factory=time.perf_counter)

    def point(self, stage: str, iteration: int, scaled_rmse: float) -> CurvePoint:
        seconds = time.perf_counter() - self.started
        error = scaled_rmse * self.target_scale
        return CurvePoint(stage, iteration, error, self.evaluations, seconds)


class BackPropagation(Learner):
    start_share = 0.0  # of the progress bar

    def start(self, problem: ScaledProblem, rng: np.random.Generator, progress: Progress) -> Floats:
        return rng.uniform(-0.5, 0.5, problem.layers.size)

    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Network:
        settings = self.settings
        inputs = with_logarithms(inputs, self.logged)
        input_range = np.stack([inputs.min(axis=0), inputs.max(axis=0)])
        strength_range = np.array([measured.min(), measured.max()])
        layers = Layers(
            inputs.shape[1],
            int(settings["hidden"]),
            str(settings["hidden_activation"]),
            str(settings["output_activation"]),
        )
        problem = ScaledProblem(
            layers,
            with_bias(to_unit_range(inputs, *input_range)),
            to_unit_range(measured, *strength_range),
            float(np.ptp(measured)) / 2,
        )
        rng = np.random.default_rng(self.seed)
        weights = self.start(problem, rng, portion(progress, 0, self.start_share))
        weights = self._refine(problem, weights, groups, portion(progress, self.start_share, 1))
        return Network(
            layers.hidden,
            layers.hidden_activation,
            layers.output_activation,
            weights,
            self.logged,
            input_range,
            strength_range,
        )

    def _refine(
        self, problem: ScaledProblem, weights: Floats, groups: Ints, progress: Progress
    ) -> Floats:
        training = LevenbergMarquardt(
            epochs=int(self.settings["epochs"]),
            first_damping=float(self.settings["damping"]),
            goal=float(self.settings["training_goal"]),
            regularise=self.settings["regularisation"] == "bayesian",
            rows_per_group=len(groups) / len(np.unique(groups)),
        )
        epochs = training.refine(problem.layers, weights, problem.rows, problem.targets)
        for number, epoch in enumerate(epochs):
            problem.evaluations += epoch.passes
            point = problem.point(REFINE_STAGE, number, epoch.rmse)
            progress(Step(number / max(training.epochs, 1), point=point))
        return epoch.weights
