"""Levenberg-Marquardt training of a network, with Bayesian regularisation."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.predictors.network import Layers

_BLOCK_ROWS = 4096  # bounds the Jacobian's memory
_FIRST_DECAY = 0.01
# Evidence means little far from a minimum, where it would shrink every weight to nothing.
_EPOCHS_AT_FIRST_DECAY = 10
_DECAY_LIMITS = (1e-6, 10.0)
_MAX_DAMPING = 1e10
_LEAST_DECREASE = 1e-7


@dataclass(frozen=True)
class Epoch:
    weights: Floats
    rmse: float
    passes: int  # over the rows, counting the Jacobian as one


@dataclass(frozen=True)
class LevenbergMarquardt:
    epochs: int
    first_damping: float
    goal: float  # mean squared error
    regularise: bool
    rows_per_group: float

    def refine(
        self, layers: Layers, weights: Floats, rows: Floats, targets: Floats
    ) -> Iterator[Epoch]:
        """Minimise squared error + decay x squared weights. Gives the start, then each epoch."""

        def squared_error(candidate: Floats) -> float:
            return float(np.sum((layers.outputs(candidate[None], rows)[0] - targets) ** 2))

        decay = _FIRST_DECAY if self.regularise else 0.0
        damping = self.first_damping
        error = squared_error(weights)
        yield Epoch(weights, math.sqrt(error / len(rows)), 1)
        for epoch in range(1, self.epochs + 1):
            if error <= self.goal * len(rows):
                return
            curvature, gradient = _normal_equations(layers, weights, rows, targets)
            # One decomposition serves the evidence and every damping that is tried.
            eigenvalues, axes = np.linalg.eigh(curvature)
            eigenvalues = np.maximum(eigenvalues, 0)
            if self.regularise and epoch > _EPOCHS_AT_FIRST_DECAY:
                decay = _evidence_decay(eigenvalues, decay, error, weights, len(rows))
                # A mix's rows share their error, so together they are worth about one row.
                decay = float(np.clip(self.rows_per_group * decay, *_DECAY_LIMITS))
            cost = error + decay * weights @ weights
            slope = axes.T @ (gradient + decay * weights)
            passes = 1
            while True:
                trial = weights - axes @ (slope / (eigenvalues + decay + damping))
                trial_error = squared_error(trial)
                passes = passes + 1
                decrease = cost - trial_error - decay * trial @ trial
                if decrease > 0:
                    break
                damping *= 4
                if damping > _MAX_DAMPING:
                    return
            weights = trial
            error = trial_error
            damping = max(damping / 4, 1e-12)
            yield Epoch(weights, math.sqrt(error / len(rows)), passes)
            if decrease < _LEAST_DECREASE * cost and epoch > _EPOCHS_AT_FIRST_DECAY:
                return


def _normal_equations(
    layers: Layers, weights: Floats, rows: Floats, targets: Floats
) -> tuple[Floats, Floats]:
    curvature = np.zeros((layers.size, layers.size))
    gradient = np.zeros(layers.size)
    for start in range(0, len(rows), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        outputs, jacobian = layers.jacobian(weights, rows[block])
        curvature += jacobian @ jacobian.T
        gradient += jacobian @ (outputs - targets[block])
    return curvature, gradient


def _evidence_decay(
    eigenvalues: Floats, decay: float, error: float, weights: Floats, row_count: int
) -> float:
    """MacKay's update: noise variance over weight variance, given the weights the data fix."""
    determined = float(np.sum(eigenvalues / (eigenvalues + decay)))
    noise = error / max(row_count - determined, 1.0)
    return noise * determined / max(float(weights @ weights), 1e-12)
