"""The Gaussian process, boosting, and their blend."""

from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.gaussian_process.axes import curve_ages, fit_axes
from concrete_desktop.learners.gaussian_process.covariance import Hyperparameters, Term
from concrete_desktop.learners.gaussian_process.fit import ProcessFit, Rows, fit_process
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.trees.boosting import fit_trees
from concrete_desktop.models.predictors.blend import Blend
from concrete_desktop.models.predictors.boosted_trees import BoostedTrees
from concrete_desktop.models.predictors.growth import Axes
from concrete_desktop.progress import Progress, portion
from concrete_desktop.scoring.splits import folds

_FOLDS = 3
_QUICKER = 2  # the trees that weigh the blend are this many times fewer, and bolder
_FLATTERY = 1.05  # the process's shape has seen the mixes that it is judged on
_SHARE_DEVIATION = 0.2  # of the prior around an even blend


class BlendLearner(Learner):
    with_process: ClassVar[bool] = True
    with_trees: ClassVar[bool] = True

    def fit(self, inputs: Floats, strength: Floats, groups: Ints, progress: Progress) -> Blend:
        axes, roots = fit_axes(self.input_names, inputs), np.sqrt(strength)
        mean, deviation = float(roots.mean()), float(roots.std()) or 1.0
        ages = curve_ages(tested := axes.ages_of(inputs))
        rows = Rows(axes.mixes(inputs), axes.times(tested), (roots - mean) / deviation, groups)
        times, blended = axes.times(ages), self.with_process and self.with_trees
        fit = trees = None
        share = float(self.with_process)
        if self.with_process:
            report, steps = portion(progress, 0, 0.7 if blended else 1), int(self.settings["steps"])
            fit = fit_process(rows, times, self._prior(rows), steps, self.seed, report)
        if self.with_trees:
            report = portion(progress, 0.7, 0.85) if blended else progress
            trees = self._boost(axes, rows, rows.target, times, 1, report)[0]
        if fit and trees:
            share = self._process_share(axes, rows, fit, portion(progress, 0.85, 1))
        return Blend(axes, ages, mean, deviation, share, fit.process if fit else None, trees)

    def _prior(self, rows: Rows) -> Hyperparameters:
        even = np.full(len(self.input_names), max(rows.mixes.any(axis=0).sum(), 1) ** -0.5)
        # Abrams' law: where the tests are too few to say, water/binder is what counts.
        abrams = np.where(np.isin(self.input_names, ("water_binder", "water_cement")), 3, 1)
        return Hyperparameters(
            Term(0.5, 0.5, 0.4, even * abrams), Term(0.2, 0.07, 0.5, 2 * even), 0.07, 0.1
        )

    def _boost(
        self, axes: Axes, rows: Rows, target: Floats, times: Floats, haste: int, progress: Progress
    ) -> tuple[BoostedTrees, Floats]:
        is_age = np.arange(len(self.input_names)) == axes.age_column
        points = np.where(is_age, rows.times[:, None], rows.mixes)
        count, rate = int(self.settings["trees"]), float(self.settings["rate"])
        size = max(count // haste, 1), min(rate * haste, 1)
        return fit_trees(points, target, (axes.age_column, times), size, self.seed, progress)

    def _process_share(self, axes: Axes, rows: Rows, fit: ProcessFit, progress: Progress) -> float:
        """By least squares on mixes that both left out, drawn to a half as far as it is unsure."""
        groups = rows.groups[fit.used]
        splits = folds(groups, np.random.default_rng(self.seed), _FOLDS)
        if len(splits) < _FOLDS:
            return 1.0
        by_process, by_trees = np.empty((2, len(groups)))
        for done, unseen in enumerate(splits):
            target, left_out = rows.target.copy(), fit.used[unseen]
            target[left_out] = np.nan
            report = portion(progress, done / _FOLDS, (done + 1) / _FOLDS)
            fitted = self._boost(axes, rows, target, np.zeros(1), _QUICKER, report)[1]
            by_trees[unseen] = (rows.target - fitted)[left_out]
            by_process[unseen] = _FLATTERY * fit.residuals_without(unseen)
        gap = by_trees - by_process
        size = gap @ gap + 1e-12
        best = gap @ by_trees / size
        variance = np.sum(np.bincount(groups, gap * (by_trees - best * gap)) ** 2) / size**2
        trust = _SHARE_DEVIATION**2 / (_SHARE_DEVIATION**2 + variance)
        return float(np.clip(0.5 + trust * (best - 0.5), 0, 1))


class ProcessAlone(BlendLearner):
    with_trees = False


class Boosting(BlendLearner):
    with_process = False
