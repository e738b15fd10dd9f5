"""How alike two tests are to a Gaussian process, and how well that explains the strengths.

There are two terms, a plane and exp(−distance) between mixes. Each is multiplied by a constant
plus a Matérn 3/2 kernel of age. A mix's own offset and a test's own noise are added. Kernels are
worked out between distinct mixes and distinct ages only, which is most of the speed.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.models.predictors.scaling import distances

_JITTER = 1e-4


@dataclass(frozen=True)
class Term:
    level: float  # the deviation of what is the same at all ages
    ageing: float  # and of what changes with age
    age_inverse_length_scale: float
    inverse_length_scale: Floats  # for each input

    def of_ages(self, times: Floats, others: Floats) -> tuple[Floats, Floats]:
        """What changes with age, and its derivative by the logarithm of `age_sharpness`."""
        gap = np.sqrt(3) * self.age_inverse_length_scale * np.abs(times[:, None] - others)
        decay = self.ageing**2 * np.exp(-gap)
        return (1 + gap) * decay, -(gap**2) * decay


@dataclass(frozen=True)
class Hyperparameters:
    plane: Term
    nearby: Term
    mix_noise: float
    test_noise: float

    def as_logs(self) -> Floats:
        terms = (
            [t.level, t.ageing, t.age_inverse_length_scale, *t.inverse_length_scale]
            for t in (self.plane, self.nearby)
        )
        return np.asarray(np.log(np.concatenate([*terms, [self.mix_noise, self.test_noise]])))

    @classmethod
    def from_logs(cls, logs: Floats) -> "Hyperparameters":
        values = np.exp(logs)
        plane, nearby = (Term(t[0], t[1], t[2], t[3:]) for t in values[:-2].reshape(2, -1))
        return cls(plane, nearby, values[-2], values[-1])


class Covariance:
    def __init__(self, mixes: Floats, times: Floats, groups: Ints) -> None:
        self.mixes, self.mix_of_row = np.unique(mixes, axis=0, return_inverse=True)
        self.times, self.time_of_row = np.unique(times, return_inverse=True)
        self.by_mix, self._by_time = _summing(self.mix_of_row), _summing(self.time_of_row)
        self._same_group = np.nonzero(groups[:, None] == groups)

    def matrix(self, shape: Hyperparameters) -> Floats:
        return self._sum(shape, self._factors(shape))

    def negative_log_likelihood(
        self, shape: Hyperparameters, target: Floats
    ) -> tuple[float, Floats]:
        """The negative log-likelihood, and its gradient by `Shape.as_logs`."""
        factors = self._factors(shape)
        lower, failed = lapack.dpotrf(self._sum(shape, factors).T, lower=True, overwrite_a=True)
        if failed:
            return np.inf, np.zeros(len(shape.as_logs()))
        log_volume = np.log(lower.diagonal()).sum()
        half = lapack.dpotri(lower, lower=True, overwrite_c=True)[0]
        pull = half + half.T
        pull.flat[:: len(target) + 1] /= 2
        weights = pull @ target
        pull -= np.outer(weights, weights)  # twice the derivative by each entry of the matrix
        gradient = []
        for term, (of_mixes, of_ages) in zip((shape.plane, shape.nearby), factors, strict=True):
            on_mixes = self.by_mix @ (self.by_mix @ (pull * of_ages)).T
            on_ages = self._by_time @ (self._by_time @ (pull * of_mixes)).T
            changing, steepening = term.of_ages(self.times, self.times)
            by_age = term.level**2, changing, steepening / 2
            gradient += [np.sum(on_ages * each) for each in by_age]
            gradient += list(self._by_sharpness(term, on_mixes, is_plane=term is shape.plane))
        gradient.append(shape.mix_noise**2 * pull[self._same_group].sum())
        gradient.append(shape.test_noise**2 * np.trace(pull))
        return float(target @ weights / 2 + log_volume), np.array(gradient)

    def _factors(self, shape: Hyperparameters) -> list[tuple[Floats, Floats]]:
        """For each term, its kernel of mixes and its kernel of ages, between rows."""
        flat, near = (
            self.mixes * shape.plane.inverse_length_scale,
            self.mixes * shape.nearby.inverse_length_scale,
        )
        return [
            (
                _spread(of_mixes, self.mix_of_row),
                _spread(term.level**2 + term.of_ages(self.times, self.times)[0], self.time_of_row),
            )
            for term, of_mixes in (
                (shape.plane, 1 + flat @ flat.T),
                (shape.nearby, np.exp(-distances(near, near))),
            )
        ]

    def _sum(self, shape: Hyperparameters, factors: list[tuple[Floats, Floats]]) -> Floats:
        total = factors[0][0] * factors[0][1] + factors[1][0] * factors[1][1]
        total[self._same_group] += shape.mix_noise**2
        total.flat[:: len(total) + 1] += shape.test_noise**2 + _JITTER
        return total

    def _by_sharpness(self, term: Term, pull: Floats, *, is_plane: bool) -> Floats:
        points = self.mixes * term.inverse_length_scale
        if is_plane:
            return np.asarray(np.sum(pull @ points * points, axis=0))
        gap = distances(points, points)
        pull = pull * np.exp(-gap) / np.where(gap > 1e-6, gap, np.inf)
        return np.asarray(np.sum(pull @ points * points, axis=0) - pull.sum(axis=1) @ points**2)


def _summing(labels: Ints) -> sparse.csr_array:
    """The matrix that adds up the rows of each label."""
    return sparse.csr_array((np.ones(len(labels)), (labels, np.arange(len(labels)))))


def _spread(square: Floats, labels: Ints) -> Floats:
    return square.take(labels, axis=1).take(labels, axis=0)
