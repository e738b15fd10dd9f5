"""What is believed of a lab's concrete before its first test."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.linalg import block_diag

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.gaussian_process.features import fit_encoder
from concrete_desktop.models.predictors.mix_process.encoding import CONSTANT
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.specimen import CUBE, CUBE_PER_CYLINDER, CYLINDER, Specimen

# For each standard deviation of an input that the prior does not know: at 28 days, and its ageing.
_OWN_TERM_DEVIATIONS = (0.08, 0.03)
_IMITATION_NOISE = 0.05


@dataclass(frozen=True)
class Prior:
    """Of the regression's coefficients, in the order of `encoding.design`."""

    mean: Floats
    deviations: Floats  # between labs
    scale_deviation: float  # of a factor on all of a lab's strengths
    basis: Specimen

    @property
    def scaling(self) -> Floats:
        """How the coefficients move with the logarithm of a factor on all strengths."""
        return np.asarray(STRENGTH.power * self.mean + (np.arange(len(self.mean)) == CONSTANT))

    @property
    def covariance(self) -> Floats:
        scaled = self.scale_deviation * self.scaling
        return np.asarray(np.diag(self.deviations**2) + np.outer(scaled, scaled))

    def for_basis(self, basis: Specimen) -> "Prior":
        factors = {(CUBE, CYLINDER): 1 / CUBE_PER_CYLINDER, (CYLINDER, CUBE): CUBE_PER_CYLINDER}
        factor = factors.get((self.basis.shape, basis.shape), 1.0)
        step = (factor**STRENGTH.power - 1) / STRENGTH.power
        return replace(self, mean=self.mean + step * self.scaling, basis=basis)

    def with_own_terms(self, count: int) -> tuple[Floats, Floats]:
        """The mean and the covariance."""
        own = np.tile(_OWN_TERM_DEVIATIONS, count)
        return np.append(self.mean, 0 * own), block_diag(self.covariance, np.diag(own**2))


def imitating(prior: Prior, names: list[str], inputs: Floats, strengths: Floats) -> Prior:
    """With the mean that best gives these strengths, and the same doubt as before."""
    design = fit_encoder(names, inputs).encode(inputs).design()[:, : len(prior.mean)]
    transformed = STRENGTH.transform(strengths)
    mean = posterior_mean(prior.mean, prior.covariance, design, transformed, _IMITATION_NOISE)
    return replace(prior, mean=mean)


def posterior_mean(
    mean: Floats, covariance: Floats, design: Floats, transformed: Floats, noise: float
) -> Floats:
    """Of Bayesian linear regression (Bishop, "Pattern Recognition and Machine Learning", 3.3.1)."""
    precision = np.linalg.inv(covariance) + design.T @ design / noise**2
    step = np.linalg.solve(precision, design.T @ (transformed - design @ mean) / noise**2)
    return np.asarray(mean + step)
