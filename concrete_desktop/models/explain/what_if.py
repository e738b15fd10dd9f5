"""How the strength changes with one input, over the values that a model has seen."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import NO_CONTEXT, Context
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.trained import TrainedModel

_STEPS = 60


@dataclass(frozen=True)
class WhatIf:
    values: Floats
    prediction: Prediction


def what_if(
    model: TrainedModel,
    values: Floats,
    name: str,
    context: Context = NO_CONTEXT,
    early: EarlyResults | None = None,
) -> WhatIf | None:
    """None when the model has seen one value of that input, or does not have it.

    `context` and `early` have one row.
    """
    if name not in model.input_names:
        return None
    column = model.input_names.index(name)
    varied = model.inputs[column]
    if not varied.varies:
        return None
    rows = np.tile(values, (_STEPS, 1))
    spaced = np.geomspace if name == "age" else np.linspace
    rows[:, column] = spaced(varied.low, varied.high, _STEPS)
    first_row = np.zeros(_STEPS, dtype=np.int64)
    found = model.predict(rows, context.only(first_row), early and early.only(first_row))
    return WhatIf(rows[:, column], found)
