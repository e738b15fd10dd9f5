"""Correcting another model by a Gaussian process of the log ratio of local to its strengths."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.gaussian_process.axes import curve_ages, fit_axes
from concrete_desktop.learners.gaussian_process.covariance import Hyperparameters, Term
from concrete_desktop.learners.gaussian_process.fit import Rows, fit_process
from concrete_desktop.learners.learner import Learner
from concrete_desktop.models.predictors.adapted import Adapted, Borrowed
from concrete_desktop.models.predictors.growth import NO_AGE
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress
from concrete_desktop.quantities.derived import INGREDIENTS

# What the first model is told of an ingredient that it has never met.
_STAND_INS = {
    "recycled_aggregate": ("coarse_aggregate",),
    **dict.fromkeys(("slag", "silica_fume"), ("cement",)),
    **dict.fromkeys(("fly_ash", "other_binder"), ("fly_ash", "cement")),
}
_ALWAYS_THERE = ("cement", "water", "fine_aggregate", "coarse_aggregate")
_STEPS = 30


@dataclass(frozen=True)
class Adapting(Learner):
    base: TrainedModel | None = None

    def borrowed(self) -> Borrowed:
        assert self.base is not None
        own = self.base.input_names
        takes = np.zeros((len(self.input_names), len(own)))
        for row, name in enumerate(self.input_names):
            if found := [each for each in (name, *_STAND_INS.get(name, ())) if each in own]:
                takes[row, own.index(found[0])] = 1
        unused = np.array([name in INGREDIENTS and name not in _ALWAYS_THERE for name in own])
        assumed = np.where(
            takes.any(axis=0) | unused, 0, [each.typical for each in self.base.inputs]
        )
        return Borrowed(self.base.preprocessor, self.base.predictor, takes, assumed)

    def fit(self, inputs: Floats, strength: Floats, groups: Ints, progress: Progress) -> Adapted:
        base, axes = self.borrowed(), fit_axes(self.input_names, inputs)
        tested = axes.ages_of(inputs)
        ages = curve_ages(tested)
        if self.base and axes.age_column != NO_AGE:
            known = [(each.low, each.high) for each in self.base.inputs if each.name == "age"]
            ages = np.union1d(ages, np.geomspace(*known[0], 10) if known else ages)
        ratios = np.log(strength / base.predict(inputs))
        rows = Rows(axes.mixes(inputs), axes.times(tested), ratios - ratios.mean(), groups)
        even = np.full(len(self.input_names), max(rows.mixes.any(axis=0).sum(), 1) ** -0.5)
        prior = Hyperparameters(Term(0.1, 0.1, 0.5, even), Term(0.07, 0.04, 0.5, even), 0.02, 0.03)
        fit = fit_process(rows, axes.times(ages), prior, _STEPS, self.seed, progress)
        return Adapted(axes, ages, base, float(ratios.mean()), fit.process)
