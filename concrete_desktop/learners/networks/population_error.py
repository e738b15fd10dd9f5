"""A whole population's network errors as matrix products, where a search spends its time."""

import numpy as np

from concrete_desktop.arrays import Floats, Singles
from concrete_desktop.messages import N_
from concrete_desktop.models.predictors.network import Layers

FITNESSES = (N_("rmse"), N_("mse"), N_("absolute"))
_BLOCK_VALUES = 64_000  # hidden outputs at a time: 256 kB, which stays in a core's cache
_BLOCK_ROWS = 2048


class PopulationError:
    """In float32: the rows are scaled and the weights small, so only the seventh digit differs."""

    def __init__(self, layers: Layers, rows: Floats, targets: Floats, fitness: str) -> None:
        self._layers = layers
        self._fitness = fitness
        self._row_count = len(rows)
        parts = -(-len(rows) // _BLOCK_ROWS)
        self._blocks = [
            (np.ascontiguousarray(block.T, np.float32), wanted.astype(np.float32))
            for block, wanted in zip(
                np.array_split(rows, parts), np.array_split(targets, parts), strict=True
            )
        ]
        self._chunk_size = max(_BLOCK_VALUES // (layers.hidden * len(self._blocks[0][1])), 1)

    def __call__(self, population: Floats) -> Floats:
        first, second, bias = self._tanh_form(population)
        total = np.zeros(len(population))
        for rows, targets in self._blocks:
            outputs = np.empty((len(population), 1, len(targets)), np.float32)
            for start in range(0, len(population), self._chunk_size):
                chunk = slice(start, start + self._chunk_size)
                hidden = first[chunk].reshape(-1, len(rows)) @ rows
                if self._layers.hidden_activation != "linear":
                    np.tanh(hidden, out=hidden)
                hidden = hidden.reshape(-1, self._layers.hidden, len(targets))
                np.matmul(second[chunk], hidden, out=outputs[chunk])
            errors = outputs[:, 0]
            errors += bias
            if self._layers.output_activation == "tansig":
                np.tanh(errors, out=errors)
            errors -= targets
            if self._fitness == "absolute":
                total += np.abs(errors).sum(axis=1)
            else:
                total += np.vecdot(errors, errors)
        mean = total / self._row_count
        return np.sqrt(mean) if self._fitness == "rmse" else mean

    def _tanh_form(self, population: Floats) -> tuple[Singles, Singles, Singles]:
        """Each layer's weights. logsig(x) is (1 + tanh(x / 2)) / 2, so it folds into them."""
        weights = population.astype(np.float32)
        split = -self._layers.hidden - 1
        first = weights[:, :split]
        second = weights[:, None, split:-1]
        bias = weights[:, -1:]
        if self._layers.hidden_activation == "logsig":
            half = np.float32(0.5)
            return first * half, second * half, bias + second.sum(axis=2) * half
        return first, second, bias
