"""Boosted trees as a method."""

from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.trees.axes import curve_ages, fit_axes
from concrete_desktop.learners.trees.boosting import fit_trees
from concrete_desktop.models.predictors.blend import Blend
from concrete_desktop.progress import Progress


class Boosting(Learner):
    levels: ClassVar[int] = 6
    leaf_penalty: ClassVar[float] = 1.0

    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Blend:
        axes = fit_axes(self.input_names, inputs)
        powered = measured**self.target.power
        mean = float(powered.mean())
        deviation = float(powered.std()) or 1.0
        tested = axes.ages_of(inputs)
        ages = curve_ages(tested)
        is_age = np.arange(len(self.input_names)) == axes.age_column
        trees = fit_trees(
            np.where(is_age, axes.times(tested)[:, None], axes.mixes(inputs)),
            (powered - mean) / deviation,
            age_column=axes.age_column,
            times=axes.times(ages),
            count=int(self.settings["trees"]),
            rate=float(self.settings["rate"]),
            levels=self.levels,
            leaf_penalty=self.leaf_penalty,
            seed=self.seed,
            progress=progress,
        )
        return Blend(axes, ages, mean, deviation, 0.0, None, trees, self.target.power)
