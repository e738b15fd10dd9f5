"""An input of a model, with the range that it was trained on."""

from dataclasses import dataclass, replace

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import Message
from concrete_desktop.quantities.catalogue import Quantity, quantity_named


@dataclass(frozen=True)
class ModelInput:
    name: str
    unit: str
    low: float
    high: float
    typical: float
    unknown: int  # training rows in which it was filled

    @property
    def quantity(self) -> Quantity:
        return quantity_named(self.name)

    @property
    def span(self) -> Message:
        return self.quantity.span(self.low, self.high)

    def shortened(self) -> "ModelInput":
        """For showing a range that was worked out, and so has many digits."""
        return replace(self, low=float(f"{self.low:.4g}"), high=float(f"{self.high:.4g}"))

    def excludes(self, values: Floats) -> Mask:
        # A value retyped from the six digits on screen still counts as the limit itself.
        slack = 1e-5 * max(abs(self.low), abs(self.high))
        return (values < self.low - slack) | (values > self.high + slack)
