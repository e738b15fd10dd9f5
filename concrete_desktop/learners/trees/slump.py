"""The default for slump: boosted trees, averaged with a Gaussian process of fixed shape."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.trees.boosting_learner import Boosting
from concrete_desktop.models.predictors.blend import Blend
from concrete_desktop.models.predictors.distances import manhattan_distances
from concrete_desktop.models.predictors.gaussian_process import GaussianProcess
from concrete_desktop.progress import Progress
from concrete_desktop.scoring.splits import whole_groups

_MOST_CENTRES = 1000
_NOISE_VARIANCE = 0.1  # of the process's own
_INVERSE_LENGTH_SCALE = 1.0  # for the mean difference of the standardised inputs


class SlumpBlend(Boosting):
    """Slumps scatter widely, and go by a mix's family more than by smooth trends."""

    levels = 8
    leaf_penalty = 4.0

    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Blend:
        trees = super().fit(inputs, measured, groups, progress)
        rows = whole_groups(groups, np.random.default_rng(self.seed), _MOST_CENTRES)
        standardised = (measured[rows] ** trees.power - trees.mean) / trees.deviation
        count = inputs.shape[1]
        inverse_length_scale = np.full(count, _INVERSE_LENGTH_SCALE / count)
        centres = trees.axes.mixes(inputs[rows]) * inverse_length_scale
        covariance = np.exp(-manhattan_distances(centres, centres).astype(float))
        covariance += _NOISE_VARIANCE * np.eye(len(rows))
        weights = np.linalg.solve(covariance, standardised[:, None])
        plane = np.zeros((1 + count, 1))
        process = GaussianProcess(plane, inverse_length_scale, centres, weights, is_manhattan=True)
        return replace(trees, process=process, process_share=0.5)
