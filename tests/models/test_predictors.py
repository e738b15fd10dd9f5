import numpy as np
import pytest

from concrete_desktop.models.predictors.distances import manhattan_distances
from concrete_desktop.models.predictors.mix_process.early_results import conditioned


def test_manhattan_distances():
    points, others = np.random.default_rng(0).normal(size=(2, 300, 4))
    expected = np.abs(points[:, None] - others).sum(axis=2)
    assert manhattan_distances(points, others) == pytest.approx(expected, abs=1e-5)


def test_conditioning_is_that_of_a_normal_distribution_and_skips_a_missing_result():
    covariance = np.array([[[4.0, 1.5, 1], [1.5, 3, 1], [1, 1, 2]]])
    shift, variance = conditioned(covariance, np.array([[3**0.5, np.nan]]), np.ones((1, 3)))
    assert (shift[0], variance[0]) == pytest.approx((3**0.5 / 2, 4 - 1.5**2 / 3))
