"""How the strength changes with one input, over the values that a model has seen."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.models.trained import Prediction, TrainedModel

_NOTICEABLE_FALL_MPA = 0.5
_STEPS = 60


@dataclass(frozen=True)
class WhatIf:
    values: Floats
    prediction: Prediction

    @property
    def falls(self) -> bool:
        strength = self.prediction.estimate
        return bool((np.maximum.accumulate(strength) - strength).max() > _NOTICEABLE_FALL_MPA)


def what_if(model: TrainedModel, values: Floats, name: str) -> WhatIf | None:
    """None when the model has seen one value of that input, or does not have it."""
    if name not in model.input_names:
        return None
    varied = model.inputs[column := model.input_names.index(name)]
    if varied.low == varied.high:
        return None
    rows = np.tile(values, (_STEPS, 1))
    spaced = np.geomspace if name == "age" else np.linspace
    rows[:, column] = spaced(varied.low, varied.high, _STEPS)
    return WhatIf(rows[:, column], model.predict(rows))
