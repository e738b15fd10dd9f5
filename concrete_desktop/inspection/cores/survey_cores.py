"""All of a survey's cores, with the rules that they are used under."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from concrete_desktop.inspection.cores.core_rule import CoreRule
from concrete_desktop.inspection.cores.pairs import Concrete, Pair, as_arrays
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.measurement.hammer import USUAL_SCALE
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.learners.curves.core_prior import PRIORS
from concrete_desktop.learners.curves.few_cores import fit_few_cores
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.provenance import fingerprint_of

if TYPE_CHECKING:
    from concrete_desktop.models.trained import TrainedModel

FEW_CORES = "few-cores"
LEAST_TO_FIT = 3  # cores


@dataclass(frozen=True)
class SurveyCores:
    pairs: list[Pair]  # in the survey's order
    tested_members: Counter[Concrete]
    inputs: tuple[str, ...]  # the readings that a calibration is fitted to
    scale: str  # of the hammer
    rule: CoreRule
    conversion: Conversion
    settings: Settings

    @cached_property
    def usable(self) -> list[Pair]:
        """In an order of their own, so that the members' order cannot change a fit."""
        names = (*self.inputs, "core")
        return sorted(self._usable_as_entered, key=lambda p: [p.zone.readings[n] for n in names])

    def of(self, concrete: Concrete) -> list[Pair]:
        return self._by_concrete.get(concrete, [])

    def have_fitted(self, model: "TrainedModel") -> bool:
        """Whether the model was fitted to exactly the cores that the survey holds now."""
        # A stored model may have been fitted to them in the order of their members.
        orders = (self.usable, self._usable_as_entered)
        fingerprints = [fingerprint_of(*as_arrays(pairs, self.inputs)) for pairs in orders]
        return model.calibration is not None and model.fingerprint in fingerprints

    @cached_property
    def few_cores(self) -> BoundedCurve | None:
        """The statistical estimate that stands beside the standard's figure."""
        if len(self.usable) < LEAST_TO_FIT or self.scale != USUAL_SCALE:
            return None
        arrays = as_arrays(self.usable, self.inputs)
        curve = fit_few_cores(PRIORS[self.inputs], *arrays, self.settings.basis)
        return curve if curve.exponents.any() else None

    @cached_property
    def _usable_as_entered(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.has(self.inputs)]

    @cached_property
    def _by_concrete(self) -> dict[Concrete, list[Pair]]:
        found = defaultdict(list)
        for pair in self.pairs:
            found[pair.concrete].append(pair)
        return found
