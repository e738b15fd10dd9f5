"""The numbers in learners/curves/core_prior.py: uv run python -m tests.benchmarks.derive_prior"""

from dataclasses import replace

import numpy as np

from concrete_desktop.learners.curves.core_prior import CorePrior
from concrete_desktop.learners.curves.few_cores import fit_few_cores
from concrete_desktop.quantities.specimen import STANDARD_CYLINDER
from tests.support import SHARED, csv_rows

SOURCE = SHARED / "data" / "sonreb_matthews.csv"
BOTH = ("rebound", "velocity")
BASIS = STANDARD_CYLINDER
_LEAST_ROWS = 8  # fewer cannot show a study's own scatter
_CORE_COUNTS = (3, 4, 6, 8)
_DRAWS = 15
_REACHES = np.arange(150, 300) / 100


def read_core_studies(names=BOTH):
    """Each study's readings and strengths."""
    studies = {}
    for row in csv_rows(SOURCE):
        readings = {
            "rebound": float(row["rebound"]),
            "velocity": float(row["velocity (m/s)"]) / 1e3,
        }
        test = [*map(readings.get, names), float(row["strength"])]
        studies.setdefault(row["study"], []).append(test)
    return [(tests[:, :-1], tests[:, -1]) for tests in map(np.array, studies.values())]


def derive_core_prior(studies, names=BOTH):
    studies = [study for study in studies if len(study[1]) >= _LEAST_ROWS]
    blank = CorePrior(names, (), (), (0, 0), 1)
    lines = [(blank.design(inputs), np.log(strength)) for inputs, strength in studies]
    noises = np.array([np.linalg.lstsq(x, y)[1][0] / (len(y) - x.shape[1]) for x, y in lines])
    mean, covariance = _spread_between_studies(lines, noises)
    log_noise = np.log(noises) / 2
    prior = CorePrior(
        names,
        _rounded(mean),
        tuple(map(_rounded, covariance)),
        _rounded([log_noise.mean(), log_noise.std(ddof=1)]),
        1,
    )
    return replace(prior, reach=_reach(prior, studies))


def _spread_between_studies(lines, noises):
    """By expectation and maximisation, so that a vague study does not widen the spread."""
    precisions = np.array([x.T @ x for x, _ in lines]) / noises[:, None, None]
    moments = np.array([x.T @ y for x, y in lines]) / noises[:, None]
    mean = np.zeros(moments.shape[1])
    covariance = 10 * np.eye(moments.shape[1])
    for _ in range(200):
        precision = np.linalg.inv(covariance)
        covariances = np.linalg.inv(precision + precisions)
        each = np.einsum("kij,kj->ki", covariances, precision @ mean + moments)
        mean = each.mean(axis=0)
        covariance = np.cov(each.T) + covariances.mean(axis=0)
    return mean, covariance


def _reach(prior, studies):
    """The least that leaves 5 % of strengths under the bound, tried with random cores.

    Some thirty studies fix that share only roughly, so its standard error is counted in.
    """
    rng = np.random.default_rng(0)
    shares = []
    for inputs, strength in studies:
        residuals = []
        for count in _CORE_COUNTS * _DRAWS:
            cores, rest = np.split(rng.permutation(len(strength)), [count])
            curve = fit_few_cores(prior, inputs[cores], strength[cores], BASIS)
            residual = np.log(strength[rest] / curve.predict(inputs[rest]))
            residuals.extend(residual / curve.deviation(inputs[rest]))
        shares.append(np.mean(np.array(residuals)[:, None] < -_REACHES, axis=0))
    share = np.mean(shares, axis=0) + np.std(shares, axis=0, ddof=1) / np.sqrt(len(shares))
    return float(_REACHES[share <= 0.05][0])


def _rounded(values):
    return tuple(round(float(value), 4) for value in values)


if __name__ == "__main__":
    for names in (BOTH, BOTH[:1], BOTH[1:]):
        print(f"{derive_core_prior(read_core_studies(names), names)},")
