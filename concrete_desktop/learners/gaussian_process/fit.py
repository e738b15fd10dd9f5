"""Fitting a Gaussian process: its shape by likelihood and a weak prior, then its weights."""

from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.optimize import minimize

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.learners.gaussian_process.covariance import Covariance, Hyperparameters
from concrete_desktop.models.predictors.gaussian_process import GaussianProcess
from concrete_desktop.progress import Progress, Step
from concrete_desktop.scoring.splits import whole_groups

# The time goes as the cube of the rows, and the memory as their square.
_MOST_FOR_THE_SHAPE, _MOST_ROWS = 1400, 3000
_MIXES_FOR_A_SHAPE = 30  # with fewer, the prior holds ever more firmly
_FARTHEST_LOG = 5.0  # from the prior


@dataclass(frozen=True)
class Rows:
    """In standardised units."""

    mixes: Floats
    times: Floats
    target: Floats
    groups: Ints

    def only(self, rows: Ints | Mask) -> "Rows":
        return Rows(self.mixes[rows], self.times[rows], self.target[rows], self.groups[rows])


@dataclass(frozen=True)
class ProcessFit:
    process: GaussianProcess
    used: Ints  # rows
    _precision: Floats
    _weights: Floats

    def residuals_without(self, unseen: Mask) -> Floats:
        """Target less prediction for these of the used rows, had they been left out together."""
        block = self._precision[np.ix_(unseen, unseen)]
        return np.asarray(np.linalg.solve(block, self._weights[unseen]), dtype=float)


def fit_process(
    rows: Rows, times: Floats, prior: Hyperparameters, steps: int, seed: int, progress: Progress
) -> ProcessFit:
    """`times` are those of a curve."""
    few, used = (
        whole_groups(rows.groups, np.random.default_rng(seed), most)
        for most in (_MOST_FOR_THE_SHAPE, _MOST_ROWS)
    )
    shape, rows = _likeliest(rows.only(few), prior, steps, progress), rows.only(used)
    covariance = Covariance(rows.mixes, rows.times, rows.groups)
    precision = np.asarray(np.linalg.inv(covariance.matrix(shape)), dtype=float)
    weights = precision @ rows.target
    flat, near = (
        covariance.by_mix @ (weights[:, None] * (t.level**2 + t.of_ages(rows.times, times)[0]))
        for t in (shape.plane, shape.nearby)
    )
    plane = np.vstack(
        [flat.sum(axis=0), (covariance.mixes * shape.plane.inverse_length_scale**2).T @ flat]
    )
    inverse_length_scale = shape.nearby.inverse_length_scale
    process = GaussianProcess(
        plane, inverse_length_scale, covariance.mixes * inverse_length_scale, near
    )
    progress(Step(1.0))
    return ProcessFit(process, used, precision, weights)


def _likeliest(
    rows: Rows, prior: Hyperparameters, steps: int, progress: Progress
) -> Hyperparameters:
    covariance, start, done = (
        Covariance(rows.mixes, rows.times, rows.groups),
        prior.as_logs(),
        count(),
    )

    pull = 1 + _MIXES_FOR_A_SHAPE / len(np.unique(rows.groups))

    def objective(logs: Floats) -> tuple[float, Floats]:
        progress(Step(0.95 * min(next(done) / steps, 1)))
        negative_log_likelihood, gradient = covariance.negative_log_likelihood(
            Hyperparameters.from_logs(logs), rows.target
        )
        return negative_log_likelihood + pull * float(
            np.sum((logs - start) ** 2)
        ) / 2, gradient + pull * (logs - start)

    bounds = np.column_stack([start - _FARTHEST_LOG, start + _FARTHEST_LOG])
    options = {"maxfun": steps, "maxiter": steps}
    best = minimize(objective, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    return Hyperparameters.from_logs(best.x)
