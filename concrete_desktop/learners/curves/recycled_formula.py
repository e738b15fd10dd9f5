"""The empirical formulas for recycled concrete, refitted to the user's rows."""

from typing import ClassVar

import numpy as np
from scipy.optimize import least_squares

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.learners.learner import Learner
from concrete_desktop.models.predictors.recycled_formula import FORMS, RecycledFormula
from concrete_desktop.progress import Progress, Step

_AGE_RATE = (0.25, 0.0, 1.5)  # start, least, most


class RefittedFormula(Learner):
    form: ClassVar[str]

    def fit(
        self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress
    ) -> RecycledFormula:
        form = FORMS[self.form]
        limits = np.array([form.start, form.low, form.high])
        if ages_vary := "age" in self.input_names and np.ptp(inputs[:, 2]) > 0:
            limits = np.column_stack([limits, _AGE_RATE])

        def formula(unknowns: Floats) -> RecycledFormula:
            age_rate = float(unknowns[-1]) if ages_vary else 0.0
            return RecycledFormula(self.form, unknowns[: len(form.start)], age_rate)

        def errors(unknowns: Floats) -> Floats:
            progress(Step(0.5))
            return formula(unknowns).predict(inputs) - measured

        return formula(least_squares(errors, limits[0], bounds=tuple(limits[1:]), x_scale="jac").x)


class Gholampour(RefittedFormula):
    form = "gholampour"


class Xu(RefittedFormula):
    form = "xu"
