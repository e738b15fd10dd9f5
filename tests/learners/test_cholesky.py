import numpy as np
import pytest

from concrete_desktop.learners.gaussian_process.cholesky import factorise, inverse


@pytest.mark.parametrize("kind", [np.float32, np.float64])
@pytest.mark.parametrize("size", [1, 2, 70])
def test_factors_and_inverses_agree_with_numpy(kind, size):
    points = np.random.default_rng(size).normal(size=(size, 5))
    matrix = points @ points.T + np.eye(size)
    factor = np.triu(factorise(matrix.astype(kind)))
    assert np.allclose(factor.T, np.linalg.cholesky(matrix), atol=1e-4)
    found = inverse(np.asfortranarray(matrix.astype(kind)))
    assert found.dtype == kind
    assert found == pytest.approx(np.linalg.inv(matrix), abs=1e-4)


def test_a_matrix_that_is_no_covariance_is_refused():
    with pytest.raises(np.linalg.LinAlgError):
        factorise(np.array([[1.0, 2.0], [2.0, 1.0]]))
