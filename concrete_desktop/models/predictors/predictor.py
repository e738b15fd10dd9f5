"""What every predictor offers."""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import Message


class Predictor(Protocol):
    """A dataclass of arrays, JSON values and such dataclasses: all that a model file stores."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    has_equation: ClassVar[bool]

    def predict(self, inputs: Floats) -> Floats:
        """The target for each row, in its unit."""

    def describe(self, names: Sequence[str]) -> Message:
        """Its equation in these inputs or, if it has none, its size and tuned settings."""
