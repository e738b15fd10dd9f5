"""Support vector regression, with cost and kernel width chosen by grid search."""

from itertools import product

from sklearn.svm import SVR

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.tuning import best_candidate
from concrete_desktop.models.predictors.scaling import standardising, with_logarithms
from concrete_desktop.models.predictors.support_vectors import SupportVectors
from concrete_desktop.progress import Progress, Step, portion


class SupportVectorRegression(Learner):
    def fit(
        self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress
    ) -> SupportVectors:
        grid = list(product(self.grid("costs"), self.grid("gammas")))
        data = inputs, measured, groups
        best = best_candidate(grid, self._fit, data, self.seed, portion(progress, 0, 0.8))
        progress(Step(0.8))
        return self._fit(best, inputs, measured)

    def _fit(
        self, candidate: tuple[float, float], inputs: Floats, measured: Floats, *_: object
    ) -> SupportVectors:
        inputs = with_logarithms(inputs, self.logged)
        centre, scale = standardising(inputs)
        mean = float(measured.mean())
        deviation = float(measured.std()) or 1.0
        cost, total_gamma = candidate
        gamma = total_gamma / inputs.shape[1]
        machine = SVR(C=cost, gamma=gamma, epsilon=float(self.settings["epsilon"]))
        machine.fit((inputs - centre) * scale, (measured - mean) / deviation)
        intercept = mean + deviation * float(machine.intercept_[0])
        weights = deviation * machine.dual_coef_[0]
        vectors = machine.support_vectors_
        return SupportVectors(cost, gamma, intercept, weights, vectors, self.logged, centre, scale)
