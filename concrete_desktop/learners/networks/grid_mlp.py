"""Plain BP with its hidden size and activation chosen by grid search."""

from itertools import product

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.networks.bp import BackPropagation
from concrete_desktop.learners.tuning import best_candidate
from concrete_desktop.models.predictors.network import Network
from concrete_desktop.progress import Progress, portion


class GridMlp(Learner):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Network:
        data = inputs, measured, groups
        grid = list(product(self.grid("hidden_sizes"), ("tansig", "logsig")))
        best = best_candidate(grid, self._fit, data, self.seed, portion(progress, 0, 0.9))
        return self._fit(best, *data, portion(progress, 0.9, 1))

    def _fit(
        self,
        candidate: tuple[float, str],
        inputs: Floats,
        measured: Floats,
        groups: Ints,
        progress: Progress,
    ) -> Network:
        hidden, activation = candidate
        settings = {**self.settings, "hidden": int(hidden), "hidden_activation": activation}
        return BackPropagation(self.input_names, settings, self.seed).fit(
            inputs, measured, groups, progress
        )
