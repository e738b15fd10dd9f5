"""For in-place tests: the simplest curve or network that ties with the best on unseen tests."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.learners.curves.few_cores import objection_if_flat
from concrete_desktop.learners.learner import Learner
from concrete_desktop.messages import Message
from concrete_desktop.models.predictors.power_curve import PowerCurve
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.predictors.rising_surface import RisingSurface
from concrete_desktop.progress import Progress, portion
from concrete_desktop.scoring.splits import folds, whole_groups

_NETWORK = "bp"
_HIDDEN = 5
_ROWS_FOR_A_FREE_CURVE = 12
_ROWS_FOR_A_NETWORK = 42
_MOST_ROWS = 2000  # to judge on
_TIE = 2  # standard errors of the difference


class BestCurve(Learner):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Predictor:
        names = ["few-cores"]  # which wins on fewer rows
        if len(measured) >= _ROWS_FOR_A_FREE_CURVE:
            names = ["power", "ridge-power", *names]
        if len(measured) >= _ROWS_FOR_A_NETWORK:
            names.append(_NETWORK)
        data = (inputs, measured, groups)
        fits = []
        errors = []
        for done, name in enumerate(names):
            learner = self._learner(name)
            report = portion(progress, done / len(names), (done + 1) / len(names), with_curve=False)
            predictor = _rising_fit(learner, *data, portion(report, 0, 0.2))
            if name == "few-cores" or learner.objection(predictor) is None:
                fits.append(predictor)
                errors.append(self._errors(learner, *data, portion(report, 0.2, 1)))
        best = min(errors, key=np.sum)
        return next(fit for fit, own in zip(fits, errors, strict=True) if _ties(own - best))

    def objection(self, predictor: Predictor) -> Message | None:
        return objection_if_flat(predictor)

    def _learner(self, name: str) -> Learner:
        settings = {"hidden": _HIDDEN} if name == _NETWORK else {}
        return METHODS[name].build(list(self.input_names), settings, self.seed, self.basis)

    def _errors(
        self, learner: Learner, inputs: Floats, measured: Floats, groups: Ints, progress: Progress
    ) -> Floats:
        """Each group's sum of squared log errors, when it is left out."""
        rng = np.random.default_rng(self.seed)
        kept = whole_groups(groups, rng, _MOST_ROWS)
        inputs = inputs[kept]
        measured = measured[kept]
        groups = np.unique(groups[kept], return_inverse=True)[1]
        residuals = np.zeros(len(kept))
        splits = folds(groups, rng)
        for done, unseen in enumerate(splits if len(splits) > 1 else ()):
            report = portion(progress, done / len(splits), (done + 1) / len(splits))
            fit = _rising_fit(learner, inputs[~unseen], measured[~unseen], groups[~unseen], report)
            residuals[unseen] = np.log(fit.predict(inputs[unseen]) / measured[unseen])
        return np.asarray(np.bincount(groups, residuals**2), dtype=float)


def _rising_fit(
    learner: Learner, inputs: Floats, measured: Floats, groups: Ints, progress: Progress
) -> Predictor:
    predictor = learner.fit(inputs, measured, groups, progress)
    if isinstance(predictor, PowerCurve):  # without the prior's bounds, which are for cores alone
        return PowerCurve(predictor.factor, predictor.exponents)
    return RisingSurface.of(predictor, inputs.min(axis=0), inputs.max(axis=0))


def _ties(excess: Floats) -> bool:
    return bool(excess.mean() <= _TIE * excess.std() / np.sqrt(len(excess)))
