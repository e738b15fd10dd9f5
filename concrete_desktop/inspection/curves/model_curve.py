"""A trained model as a survey's curve."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from concrete_desktop.inspection.arithmetic import decimal_of, tenths
from concrete_desktop.inspection.curves.curve import Curve, Readings
from concrete_desktop.inspection.shown import STRENGTH, si_formula
from concrete_desktop.inspection.strength import Range, Span, Strength
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.power_curve import PowerCurve
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.scoring.curve_errors import CurveErrors

if TYPE_CHECKING:
    from concrete_desktop.models.trained import TrainedModel

EXTRAPOLATION_MPA = 4
_NUDGE = 0.01
_GRID_STEPS = 25
_UNSEEN_FALL_MPA = 0.05  # lost in the rounding of a strength


@dataclass(frozen=True)
class ModelCurve(Curve):
    model: "TrainedModel"
    basis: Specimen
    factor: Decimal = Decimal(1)  # from the model's specimen to `basis`

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(self.model.input_names)

    @cached_property
    def valid(self) -> Span:  # type: ignore[override]
        if isinstance(self.model.predictor, BoundedCurve):
            low, high = self.model.predictor.known_range[:, -1]
        else:
            weakest, strongest = self.model.target_range
            low = max(weakest - EXTRAPOLATION_MPA, 1.0)
            high = strongest + EXTRAPOLATION_MPA
        return self.converted(low), self.converted(high)

    @property
    def description(self) -> Message:
        equation = self.model.equation()
        name = msg("[[{name}//A fitted network]]", name=self.model.name)
        template = N_("{formula}{factor}, from {rows} tests, valid from {span}")
        span = self.valid
        if isinstance(self.model.predictor, BoundedCurve):  # whose range is that of its prior
            template = N_("{formula}{factor}, from {rows} tests of {span}")
            weakest, strongest = self.model.target_range
            span = self.converted(weakest), self.converted(strongest)
        return msg(
            template,
            formula=si_formula(equation) if equation else name,
            factor="" if self.factor == 1 else f" × {self.factor}",
            rows=self.model.rows,
            span=STRENGTH.worked(*span),
        )

    @property
    def method(self) -> Message:
        from concrete_desktop.learners.catalogue import method_title  # slow to load

        return method_title(self.model.method)

    @property
    def held_out(self) -> tuple[int, CurveErrors] | None:
        """The number of tests that were predicted unseen, and their errors."""
        if self.model.calibration is not None:
            return self.model.rows, self.model.calibration.left_out
        for validation in self.model.validations:
            metrics = validation.metrics
            return self.model.rows, CurveErrors(metrics.mape, metrics.relative_standard_error, None)
        return None

    @cached_property
    def never_falls(self) -> bool:
        return never_falls(self.model)

    def converted(self, strength: float) -> Decimal:
        return tenths(decimal_of(strength) * self.factor)

    def strength(self, readings: Readings) -> Strength:
        point = np.array([float(readings[name]) for name in self.needs])
        predictor = self.model.predictor
        # A power curve rises everywhere. A network is believed only where it was trained
        # and where it rises with the readings.
        if isinstance(predictor, PowerCurve):
            value = self.converted(predictor.predict(point[None])[0])
            in_range = self.valid[0] <= value <= self.valid[1]
            if (
                isinstance(predictor, BoundedCurve)
                and in_range
                and not predictor.knows(point[None])[0]
            ):
                return Strength.unknown(msg("outside the [[model's//curve's]] range"))
        else:
            nudged = point * (1 + _NUDGE * np.eye(len(point)))
            prediction = self.model.predict(np.vstack([point, nudged]))
            value = self.converted(prediction.estimate[0])
            if prediction.outside_inputs[0].any():
                return Strength.unknown(msg("outside the [[model's//curve's]] range"))
            if self.converted(prediction.estimate[1:].min()) < value:
                return Strength.unknown(msg("the [[model//curve]] falls as readings rise"))
        return within_model(
            self.valid, value, msg("By the [[model//curve]]: f = {f}", f=mpa(value))
        )


def within_model(valid: Span, value: Decimal, working: Message) -> Strength:
    """Past its cores, a fitted curve cannot even say how far."""
    if value < valid[0]:
        return Strength(None, Range.BELOW, msg("below the [[model's//curve's]] range"))
    if value > valid[1]:
        return Strength(
            None, Range.ABOVE, msg("above the [[model's//curve's]] range"), exceeds=valid[1]
        )
    return Strength.of(value, working)


def suits_inspection(model: "TrainedModel") -> bool:
    return set(model.input_names) <= set(IN_PLACE_INPUTS)


def never_falls(model: "TrainedModel") -> bool:
    """As any one reading rises, anywhere within the training ranges."""
    axes = [np.linspace(each.low, each.high, _GRID_STEPS) for each in model.inputs]
    grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    strength = model.predict(grid.reshape(-1, len(axes))).estimate.reshape(grid.shape[:-1])
    falls = (np.maximum.accumulate(strength, axis) - strength for axis in range(len(axes)))
    return all(fall.max() < _UNSEEN_FALL_MPA for fall in falls)
