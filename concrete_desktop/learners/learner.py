"""What every learning method is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.context import Context
from concrete_desktop.learners.settings import Settings, grid_values
from concrete_desktop.messages import Message
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.progress import Progress
from concrete_desktop.quantities.specimen import UNSTATED, Specimen


@dataclass(frozen=True)
class Learner(ABC):
    sample_size: ClassVar[int | None] = None  # the most rows that it learns from
    input_names: tuple[str, ...]
    settings: Settings
    seed: int
    basis: Specimen = UNSTATED  # of the strengths
    target: Target = STRENGTH

    @property
    def logged(self) -> Mask:
        """The inputs that enter as their logarithm."""
        return np.array(
            [n == "age" and self.settings["age_scale"] == "log" for n in self.input_names]
        )

    def grid(self, name: str) -> list[float]:
        return grid_values(self.settings[name])

    @abstractmethod
    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> Predictor:
        """`groups` marks rows that are not independent, such as the tests of one mix."""

    def fit_in_context(
        self, inputs: Floats, measured: Floats, groups: Ints, context: Context, progress: Progress
    ) -> Predictor:
        """Most methods make nothing of dates, pours and categories."""
        return self.fit(inputs, measured, groups, progress)

    def objection(self, predictor: Predictor) -> Message | None:
        """Why a fit to all the rows must not be used, if there is a reason."""
        return None
