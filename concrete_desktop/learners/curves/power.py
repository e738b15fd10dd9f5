"""Power curves: by least squares or ridge on logarithms, and the national curve as a yardstick."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.curves.linear import fit_plane
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.tuning import best_candidate
from concrete_desktop.messages import Message, msg
from concrete_desktop.models.predictors.power_curve import NATIONAL_CURVE, PowerCurve
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.progress import Progress, Step
from concrete_desktop.quantities.catalogue import quantity_named

# Published exponents lie under 5. Far past that, the readings vary too little to fix a curve.
_STEEPEST = 15.0


def _fit_curve(penalty: float, inputs: Floats, measured: Floats, *_: object) -> PowerCurve:
    logs = np.log(inputs)
    log_strength = np.log(measured)
    exponents = fit_plane(logs, log_strength, penalty)[1].clip(-_STEEPEST, _STEEPEST)
    return PowerCurve(float(np.exp(np.mean(log_strength - logs @ exponents))), exponents)


class LeastSquaresPower(Learner):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> PowerCurve:
        progress(Step(1.0))
        return _fit_curve(0.0, inputs, measured)

    def objection(self, predictor: Predictor) -> Message | None:
        assert isinstance(predictor, PowerCurve)
        for name, exponent in zip(self.input_names, predictor.exponents, strict=True):
            if not 0 < exponent < _STEEPEST:
                return msg(
                    "these tests do not show strength rising steadily with {quantity}, so the "
                    "curve would mislead. Add tests over a wider range, or ignore that column",
                    quantity=quantity_named(name).title,
                )
        return None


class RidgePower(LeastSquaresPower):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> PowerCurve:
        data = inputs, measured, groups
        penalty = best_candidate(self.grid("penalties"), _fit_curve, data, self.seed, progress)
        progress(Step(1.0))
        return _fit_curve(penalty, inputs, measured)


class NationalCurve(Learner):
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> PowerCurve:
        factor, *exponents = NATIONAL_CURVE
        by_name = dict(zip(("velocity", "rebound"), exponents, strict=True))
        progress(Step(1.0))
        return PowerCurve(factor, np.array([by_name[name] for name in self.input_names]))
