"""Multiple linear regression."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.learner import Learner
from concrete_desktop.models.predictors.linear import Linear
from concrete_desktop.models.predictors.scaling import standardising, with_logarithms
from concrete_desktop.progress import Progress, Step


class LinearRegression(Learner):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Linear:
        intercept, slopes = fit_plane(with_logarithms(inputs, self.logged), measured)
        progress(Step(1.0))
        return Linear(intercept, slopes, self.logged)


def fit_plane(inputs: Floats, target: Floats, penalty: float = 0.0) -> tuple[float, Floats]:
    """Intercept and slopes. `penalty` is ridge's, for each row, on standardised inputs."""
    centre, scale = standardising(inputs)
    shrink = np.sqrt(penalty * len(target)) * np.eye(len(centre))
    design = np.vstack([(inputs - centre) * scale, shrink])
    wanted = np.concatenate([target - target.mean(), np.zeros(len(centre))])
    slopes = np.linalg.lstsq(design, wanted, rcond=1e-8)[0] * scale
    return float(target.mean() - centre @ slopes), slopes
