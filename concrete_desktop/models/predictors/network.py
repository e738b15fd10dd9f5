"""A network with one hidden layer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.predictors.scaling import to_unit_range, with_logarithms


@dataclass(frozen=True)
class Activation:
    apply: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats]  # from the activation's output


ACTIVATIONS = {
    "tansig": Activation(np.tanh, lambda out: 1 - out**2),
    # Written with tanh, which cannot overflow.
    N_("logsig"): Activation(lambda net: 0.5 + 0.5 * np.tanh(net / 2), lambda out: out * (1 - out)),
    "linear": Activation(lambda net: net, np.ones_like),
}


def with_bias(scaled: Floats) -> Floats:
    return np.column_stack([scaled, np.ones(len(scaled))])


@dataclass(frozen=True)
class Layers:
    """The arithmetic on scaled rows that end in a 1 for the bias.

    A weight vector holds each hidden unit's weights and bias, then the output's.
    """

    inputs: int
    hidden: int
    hidden_activation: str
    output_activation: str

    @property
    def size(self) -> int:
        return self.hidden * (self.inputs + 2) + 1

    def outputs(self, population: Floats, rows: Floats) -> Floats:
        """One row of outputs for each weight vector."""
        return self._forward(population, rows)[1]

    def jacobian(self, weights: Floats, rows: Floats) -> tuple[Floats, Floats]:
        """The outputs, and their derivatives with one row a weight."""
        hidden, output = (layer[0] for layer in self._forward(weights[None], rows))
        into_hidden = ACTIVATIONS[self.hidden_activation].slope(hidden)
        into_hidden = into_hidden * weights[-self.hidden - 1 : -1, None]
        first_layer = (into_hidden[:, None, :] * rows.T[None]).reshape(-1, len(rows))
        derivatives = np.vstack([first_layer, hidden, np.ones(len(rows))])
        return output, derivatives * ACTIVATIONS[self.output_activation].slope(output)

    def _forward(self, population: Floats, rows: Floats) -> tuple[Floats, Floats]:
        split = self.hidden * (self.inputs + 1)
        net = population[:, :split].reshape(-1, self.inputs + 1) @ rows.T
        hidden = ACTIVATIONS[self.hidden_activation].apply(net)
        hidden = hidden.reshape(len(population), self.hidden, len(rows))
        net = (population[:, None, split:-1] @ hidden)[:, 0] + population[:, -1:]
        return hidden, ACTIVATIONS[self.output_activation].apply(net)


@dataclass(frozen=True)
class Network:
    has_equation: ClassVar[bool] = False
    hidden: int
    hidden_activation: str
    output_activation: str
    weights: Floats
    logged: Mask  # the inputs that enter as their logarithm
    input_range: Floats  # lows, then highs, after any logarithm
    strength_range: Floats

    def predict(self, inputs: Floats) -> Floats:
        layers = Layers(
            inputs.shape[1], self.hidden, self.hidden_activation, self.output_activation
        )
        scaled = to_unit_range(with_logarithms(inputs, self.logged), *self.input_range)
        output: Floats = layers.outputs(self.weights[None], with_bias(scaled))[0]
        low, high = map(float, self.strength_range)
        return low + (output + 1) * (high - low) / 2

    def describe(self, names: Sequence[str]) -> Message:
        return msg(
            "{inputs}-{hidden}-1 network, {first}-{second}",
            inputs=len(names),
            hidden=self.hidden,
            first=self.hidden_activation,
            second=self.output_activation,
        )
