"""Making a slip, or a pour gone wrong, count for less."""

import numpy as np
from scipy import sparse

from concrete_desktop.arrays import Floats, Singles

_ODD = 3.0  # deviations


def outlier_noise(
    precision: Singles, residuals: Floats, by_pour: sparse.csr_array
) -> sparse.csr_array:
    """The covariance to add, so that no pour and no test is odd when it alone is left out.

    See Rasmussen and Williams, "Gaussian Processes for Machine Learning", equation 5.12.
    """
    weights = precision @ residuals.astype(np.float32)
    pour_information = (by_pour * (by_pour @ precision)).sum(axis=1)
    of_pours = _excess(by_pour @ weights, pour_information)
    of_tests = _excess(weights, precision.diagonal())
    of_tests[by_pour.T @ of_pours > of_tests] = 0  # the pour's covers it
    added = by_pour.T @ sparse.diags_array(of_pours) @ by_pour + sparse.diags_array(of_tests)
    return sparse.csr_array(added)


def _excess(scores: Floats | Singles, information: Floats | Singles) -> Floats:
    information = np.maximum(information.astype(float), 1e-6)
    return np.asarray(np.maximum(scores**2 / information / _ODD**2 - 1, 0) / information)
