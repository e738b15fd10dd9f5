"""A power curve from three cores or more, leaning on a prior, and where cores would help most."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.curves.core_prior import CENTRES, KNOWN_RANGES, PRIORS, CorePrior
from concrete_desktop.learners.learner import Learner
from concrete_desktop.messages import Message, msg
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.power_curve import PowerCurve
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.progress import Progress, Step
from concrete_desktop.quantities.specimen import CUBE, CUBE_PER_CYLINDER, Specimen

_NOISE_STEPS = np.linspace(-4, 4, 33)  # deviations of the noise's prior that are summed over
_EXCHANGE_ROUNDS = 2


class FewCores(Learner):
    def fit(
        self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress
    ) -> BoundedCurve:
        progress(Step(1.0))
        return fit_few_cores(PRIORS[self.input_names], inputs, measured, self.basis)

    def objection(self, predictor: Predictor) -> Message | None:
        return objection_if_flat(predictor)


def objection_if_flat(predictor: Predictor) -> Message | None:
    """An exponent that would be negative is held at zero."""
    if isinstance(predictor, PowerCurve) and not predictor.exponents.any():
        return msg("these tests show strength falling as the readings rise. Check them for slips")
    return None


def fit_few_cores(
    prior: CorePrior, inputs: Floats, measured: Floats, basis: Specimen
) -> BoundedCurve:
    # The specimen moves the level only. An unknown one is put halfway.
    scale = CUBE_PER_CYLINDER ** (basis.shape == CUBE if basis.shape else 0.5)
    level = replace(prior, mean=(prior.mean[0] + np.log(scale), *prior.mean[1:]))
    mean, covariance, noise = _posterior(level, prior.design(inputs), np.log(measured))
    uncentre = np.eye(len(mean))
    uncentre[0, 1:] = -np.log([CENTRES[name] for name in prior.names])
    log_factor, *exponents = uncentre @ _non_negative(mean, covariance)
    known = [*(KNOWN_RANGES[n] for n in prior.names), np.multiply(KNOWN_RANGES["strength"], scale)]
    return BoundedCurve(
        float(np.exp(log_factor)),
        np.array(exponents),
        uncentre @ covariance @ uncentre.T,
        noise,
        prior.reach,
        np.column_stack(known),
    )


def best_sites(
    prior: CorePrior, zones: Floats, cored: Floats, count: int, members: Ints | None = None
) -> list[int]:
    """The rows of `zones` whose cores would most shrink the curve's variance over all the zones.

    No two are of the same one of `members`, which has a label for each row.
    """
    labels = np.arange(len(zones)) if members is None else members
    design = prior.design(zones)
    done = prior.design(cored)
    noise = np.exp(2 * prior.log_noise[0])
    precision = np.linalg.inv(prior.covariance) + done.T @ done / noise
    moments = design.T @ design

    def best_beside(others: list[int]) -> int:
        shift = design @ np.linalg.inv(precision + design[others].T @ design[others] / noise)
        gain = np.sum(shift @ moments * shift, axis=1) / (noise + np.sum(shift * design, axis=1))
        gain[np.isin(labels, labels[others])] = -np.inf
        return int(gain.argmax())

    chosen: list[int] = []
    for _ in range(min(count, len(np.unique(labels)))):
        chosen.append(best_beside(chosen))
    for place in [*range(len(chosen))] * _EXCHANGE_ROUNDS:
        chosen[place] = best_beside(chosen[:place] + chosen[place + 1 :])
    return chosen


def _posterior(prior: CorePrior, design: Floats, logs: Floats) -> tuple[Floats, Floats, float]:
    """The coefficients' mean and covariance, and the noise's variance, over all likely noises."""
    noises = np.exp(2 * (prior.log_noise[0] + prior.log_noise[1] * _NOISE_STEPS))
    residuals = logs - design @ prior.mean
    precisions = np.linalg.inv(prior.covariance) + design.T @ design / noises[:, None, None]
    covariances = np.linalg.inv(precisions)
    pulls = design.T @ residuals / noises[:, None]
    shifts = np.einsum("kij,kj->ki", covariances, pulls)
    negative_log_likelihood = (
        _NOISE_STEPS**2
        + len(logs) * np.log(noises)
        + np.linalg.slogdet(precisions)[1]
        + residuals @ residuals / noises
        - np.sum(shifts * pulls, axis=1)
    )
    weights = np.exp((negative_log_likelihood.min() - negative_log_likelihood) / 2)
    weights /= weights.sum()
    shift = weights @ shifts
    between = (shifts - shift).T * weights @ (shifts - shift)
    covariance = np.tensordot(weights, covariances, 1) + between
    return np.asarray(prior.mean) + shift, covariance, float(weights @ noises)


def _non_negative(mean: Floats, covariance: Floats) -> Floats:
    """A negative exponent is held at zero, and the other coefficients follow."""
    held: list[int] = []
    best = mean
    while best[1:].min() < 0:
        held.append(1 + int(best[1:].argmin()))
        pull = np.linalg.solve(covariance[np.ix_(held, held)], mean[held])
        best = mean - covariance[:, held] @ pull
        best[held] = 0
    return best
