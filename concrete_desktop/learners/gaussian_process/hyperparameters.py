"""A few steps toward the likeliest hyperparameters.

Stopping early is deliberate: the warps have some 200 slopes, and at the likelihood's peak they
predict unseen mixes worse.
"""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.gaussian_process.covariance import (
    FEATURES,
    SEGMENTS,
    Covariance,
    Hyperparameters,
)
from concrete_desktop.learners.gaussian_process.features import SEGMENT_COUNT
from concrete_desktop.learners.gaussian_process.random_effects import EffectBlock
from concrete_desktop.models.predictors.mix_process.kernel import Variances
from concrete_desktop.progress import Progress, Step

# About what is left within one lab, once the regression has been fitted to it.
USUAL_VARIANCES = Variances(
    mix=0.08,
    mix_ageing=0.04,
    mix_inverse_length_scale=1.0,
    pour=0.04,
    pour_ageing=0.025,
    pour_inverse_length_scale=1.0,
    test=0.03,
)
_SHARES_OF_ROUGHNESS = {"mix": 1.0, "mix_ageing": 0.5, "pour": 0.35, "test": 0.3}
_PRIOR_DEVIATIONS = {SEGMENTS: 2.0}  # of the logarithms; 1 for the others
_POURS_OF_PRIOR = 10  # with fewer pours than about this, the prior holds more firmly
_FIRST_RATE = 0.45
_LAST_RATE = 0.15
_BETA_1 = 0.6  # Adam's decay rates, of the gradient's first and second moments
_BETA_2 = 0.9


def starting_point(
    feature_count: int, blocks: dict[str, EffectBlock], roughness: float, pours: int
) -> Hyperparameters:
    """`roughness` is the deviation that the regression alone leaves."""
    deviations = vars(USUAL_VARIANCES) | {name: each.deviation for name, each in blocks.items()}
    trust = pours / (pours + _POURS_OF_PRIOR)
    for name, share in _SHARES_OF_ROUGHNESS.items():
        deviations[name] += trust * (share * roughness - deviations[name])
    return {name: np.array(value) for name, value in deviations.items()} | {
        FEATURES: np.full(feature_count, 1 / max(feature_count, 1)),
        SEGMENTS: np.ones((SEGMENT_COUNT + 2, feature_count)),
    }


def fit_hyperparameters(
    covariance: Covariance,
    residuals: Floats,
    start: Hyperparameters,
    steps: int,
    progress: Progress,
) -> Hyperparameters:
    """By Adam (Kingma and Ba, 2015), under a log-normal prior around `start`."""
    spans = _flat(
        {n: np.full_like(v, _PRIOR_DEVIATIONS.get(n, 1)) for n, v in start.items()}, start
    )
    firmness = 1 + _POURS_OF_PRIOR / covariance.by_pour.shape[0]
    position = np.zeros(len(spans))  # in deviations of the prior
    first_moment = np.zeros(len(spans))
    second_moment = np.zeros(len(spans))
    for done, rate in enumerate(np.linspace(_FIRST_RATE, _LAST_RATE, steps), 1):
        progress(Step((done - 1) / steps))
        current = _scaled(start, np.exp(position * spans))
        gradient = _flat(covariance.gradient(current, residuals), start) * spans
        gradient += firmness * position
        first_moment += (1 - _BETA_1) * (gradient - first_moment)
        second_moment += (1 - _BETA_2) * (gradient**2 - second_moment)
        size = np.sqrt(second_moment / (1 - _BETA_2**done)) + firmness
        position -= rate * first_moment / (1 - _BETA_1**done) / size
    return _scaled(start, np.exp(position * spans))


def _flat(named: Hyperparameters, like: Hyperparameters) -> Floats:
    return np.concatenate([np.ravel(named[name]) for name in like])


def _scaled(start: Hyperparameters, factors: Floats) -> Hyperparameters:
    parts = np.split(factors, np.cumsum([value.size for value in start.values()])[:-1])
    pairs = zip(start.items(), parts, strict=True)
    return {name: value * part.reshape(value.shape) for (name, value), part in pairs}
