"""What a model predicts. A new target is one row of `TARGETS`."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import tr
from concrete_desktop.models.laws import LAWS_OF_STRENGTH, Law
from concrete_desktop.quantities.catalogue import QUANTITIES, Quantity
from concrete_desktop.quantities.display import Amount


@dataclass(frozen=True)
class Target:
    name: str  # of its quantity
    power: float  # of the Box-Cox transform, on whose scale its errors are about even
    typical: float
    floor: float
    digits: int  # after the point, of an estimate in SI units
    estimate_format: str  # for an `Amount`
    changes_with_age: bool
    has_specimen: bool
    laws: tuple[Law, ...] = ()
    ceiling: float = np.inf  # of an interval

    @property
    def quantity(self) -> Quantity:
        return QUANTITIES[self.name]

    @property
    def shown_unit(self) -> str:
        """The symbol of the user's unit."""
        return tr(self.quantity.shown_unit.symbol)

    @property
    def error_format(self) -> str:
        return f".{self.digits + 1}f"

    def shown_decimals(self, in_si: int) -> int:
        """For a like precision in the user's unit."""
        return max(in_si + self.quantity.shown_unit.more_decimals, 0)

    def amount(self, value: float, upper: float | None = None) -> Amount:
        return Amount(value, self.quantity.units[0], upper)

    def transform(self, values: Floats) -> Floats:
        """0 at the typical value, and near it 0.01 for each per cent."""
        return np.asarray(((values / self.typical) ** self.power - 1) / self.power)

    def inverse(self, transformed: Floats) -> Floats:
        return np.asarray(self.typical * self.sensitivity(transformed) ** (1 / self.power))

    def sensitivity(self, transformed: Floats) -> Floats:
        """How far the transformed value moves with the logarithm of the value."""
        return np.maximum(1 + self.power * transformed, 0)


STRENGTH = Target(
    "strength",
    power=0.5,
    typical=35.0,
    floor=0.1,
    digits=1,
    estimate_format=".1f",
    changes_with_age=True,
    has_specimen=True,
    laws=LAWS_OF_STRENGTH,
)
SLUMP = Target(
    "slump",
    power=1.0,
    typical=150.0,
    floor=0.0,
    digits=0,
    estimate_format=".2r",  # whole millimetres, or tenths of an inch
    changes_with_age=False,
    has_specimen=False,
    ceiling=300.0,  # the height of the cone
)
TARGETS = {target.name: target for target in (STRENGTH, SLUMP)}
