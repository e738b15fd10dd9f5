"""Empirical formulas for recycled concrete, in water/cement w and replacement ratio r."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.catalogue import USUAL_AGE


@dataclass(frozen=True)
class Form:
    text: str
    strength: Callable[[Floats, Floats, Floats], Floats]  # of coefficients, w and r
    start: tuple[float, ...]  # recalled from the papers, and not checked
    low: tuple[float, ...]
    high: tuple[float, ...]


FORMS = {
    "gholampour": Form(
        "{0:.5g} × {1:.6g}^(100 r) × (w + {2:.4g}) / w^{3:.4g}",
        lambda k, w, r: k[0] * k[1] ** (100 * r) * (w + k[2]) / w ** k[3],
        start=(19.1, 0.998, 0.33, 1.5),
        low=(0.1, 0.97, 0.0, 0.0),
        high=(500, 1.03, 5.0, 5.0),
    ),
    "xu": Form(
        "({0:.5g} − {1:.4g} r^{2:.4g}) / w^{3:.4g}",
        lambda k, w, r: (k[0] - k[1] * r ** k[2]) / w ** k[3],
        start=(28.97, 4.71, 1.69, 0.63),
        low=(0.1, -100, 0.2, 0.0),
        high=(500, 100, 5.0, 5.0),
    ),
}


@dataclass(frozen=True)
class RecycledFormula:
    """Inputs: water/cement, the replacement ratio in %, and perhaps age."""

    has_equation: ClassVar[bool] = True
    form: str
    coefficients: Floats
    age_rate: float  # 0 for tests of one age, which is what the formulas were made for

    def predict(self, inputs: Floats) -> Floats:
        strength = FORMS[self.form].strength(self.coefficients, inputs[:, 0], inputs[:, 1] / 100)
        if self.age_rate:
            strength = strength * np.exp(self.age_rate * (1 - np.sqrt(USUAL_AGE / inputs[:, 2])))
        return strength

    def describe(self, names: Sequence[str]) -> Message:
        ageing = f" × exp({self.age_rate:.4g} (1 − √(28 / age)))" if self.age_rate else ""
        return msg(
            "f = {formula}{age}, with w = water/cement and r = the recycled share, 0 to 1",
            formula=FORMS[self.form].text.format(*self.coefficients),
            age=ageing,
        )
