"""A straight line through a test region's cores, against one reading."""

import math
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

import numpy as np

from concrete_desktop.inspection.arithmetic import (
    decimal_of,
    deviation,
    hundredths,
    mean,
    rounded,
    straight_line,
    tenths,
)
from concrete_desktop.inspection.curves.curve import Curve, Readings
from concrete_desktop.inspection.curves.model_curve import EXTRAPOLATION_MPA, within_model
from concrete_desktop.inspection.measurement.zone_result import Bounds
from concrete_desktop.inspection.shown import STRENGTH, si_formula
from concrete_desktop.inspection.strength import Span, Strength
from concrete_desktop.messages import InputError, Message, msg
from concrete_desktop.quantities.specimen import Specimen

_SYMBOLS = {"rebound": "R", "velocity": "v"}
_LEAST_READINGS = 3  # that differ


@dataclass(frozen=True)
class CoreLine(Curve):
    """f = intercept + slope x, by least squares."""

    reading: str
    intercept: Decimal
    slope: Decimal
    scatter: Decimal  # s_c, the residual deviation
    xs: list[Decimal]  # the cores' readings
    valid: Span
    basis: Specimen

    @property
    def needs(self) -> tuple[str, ...]:
        return (self.reading,)

    @property
    def description(self) -> Message:
        line = msg("f = {line.intercept} + {line.slope} {x}", line=self, x=_SYMBOLS[self.reading])
        return msg(
            "{line}, from {n} cores, valid from {span}",
            line=si_formula(line),
            n=len(self.xs),
            span=STRENGTH.worked(*self.valid),
        )

    def strength(self, readings: Readings) -> Strength:
        x = readings[self.reading]
        value = tenths(self.intercept + self.slope * x)
        working = msg(
            "f = {line.intercept} + {line.slope} × {x} = {f}",
            line=self,
            x=x,
            f=STRENGTH.worked(value),
        )
        return within_model(self.valid, value, working)

    def bounds(self, readings: Readings, value: Decimal) -> Bounds:
        """The prediction bounds of one location. The lower is its value under the standard."""
        count = len(self.xs)
        offset = readings[self.reading] - mean(self.xs)
        leverage = 1 / Decimal(count) + offset**2 / self._sum_of_squares
        reach = t_95(count - 2) * self.scatter * (1 + leverage).sqrt()
        return Bounds(value, tenths(max(value - reach, Decimal(0))), tenths(value + reach))

    @cached_property
    def _sum_of_squares(self) -> Decimal:
        return deviation(self.xs) ** 2 * (len(self.xs) - 1)


def fit_core_line(
    reading: str, xs: list[Decimal], cores: list[Decimal], least_scatter: Decimal, basis: Specimen
) -> CoreLine:
    if len(set(xs)) < _LEAST_READINGS:
        raise InputError(
            msg("The cores' readings hardly differ, so there is no line[[. Choose “Cores alone”]]")
        )
    intercept, slope = (rounded(each, 4) for each in straight_line(xs, cores))
    if slope <= 0:
        raise InputError(
            msg(
                "The cores' strength does not rise with the reading, so there is no line[[. "
                "Choose “Cores alone”]]"
            )
        )
    fitted = float(intercept) + float(slope) * np.array(xs, dtype=float)
    residuals = np.array(cores, dtype=float) - fitted
    residual_deviation = decimal_of(math.sqrt(residuals @ residuals / (len(xs) - 2)))
    scatter = hundredths(max(residual_deviation, least_scatter))
    low = max(min(cores) - EXTRAPOLATION_MPA, Decimal("1.0"))
    high = max(cores) + EXTRAPOLATION_MPA
    return CoreLine(reading, intercept, slope, scatter, xs, (low, high), basis)


def t_95(freedom: int | Decimal) -> Decimal:
    """The 95 % point of Student's t."""
    from scipy.special import stdtrit  # slow to load, and few surveys need it

    return decimal_of(stdtrit(float(freedom), 0.95))
