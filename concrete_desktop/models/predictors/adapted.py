"""The adapted model in files of format 2: another model, times a local correction."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.predictors.gaussian_process import GaussianProcess
from concrete_desktop.models.predictors.growth import Growth
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.target import STRENGTH

_FARTHEST_LOG_RATIO = 2.0  # from the usual one, however odd the mix


@dataclass(frozen=True)
class Borrowed:
    """A model that is asked about mixes with other inputs than its own."""

    preprocessor: Preprocessor
    predictor: Predictor
    takes: Floats  # 1 where a local feature (row) counts toward one of its inputs (column)
    assumed: Floats  # for its inputs that no local feature gives

    def at(self, features: Floats, ages: Floats) -> Floats:
        """Rows by `ages`, in MPa."""
        values = features @ self.takes + self.assumed
        if isinstance(self.predictor, Growth):
            curves = self.predictor.at(self.preprocessor.apply(values), ages[None])
        else:
            is_age = np.array(self.preprocessor.inputs) == "age"
            aged = (self.preprocessor.apply(np.where(is_age, age, values)) for age in ages)
            curves = np.column_stack([self.predictor.predict(each) for each in aged])
        return np.maximum(curves, STRENGTH.floor)


@dataclass(frozen=True)
class Adapted(Growth):
    base: Borrowed
    log_ratio: float  # the mean, of local to borrowed strength
    correction: GaussianProcess

    def raw_curves(self, inputs: Floats) -> Floats:
        shift = self.correction.curves(self.axes.mixes(inputs))
        ratio = np.exp(self.log_ratio + shift.clip(-_FARTHEST_LOG_RATIO, _FARTHEST_LOG_RATIO))
        return np.asarray(self.base.at(inputs, self.ages) * ratio)

    def describe(self, names: Sequence[str]) -> Message:
        template = N_(
            "The first model's strength times a correction for mix and age (mean {ratio:.2f})"
        )
        return msg(template, ratio=np.exp(self.log_ratio))
