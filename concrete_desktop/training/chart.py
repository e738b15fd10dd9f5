"""A plot and the table behind it, described without Qt."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import Message
from concrete_desktop.tables.files.grid import Cell


class Drawn(Enum):
    POINTS = auto()
    LINE = auto()  # through its points
    BARS = auto()  # centred on evenly spaced x
    GUIDE = auto()
    DASHED_GUIDE = auto()


@dataclass(frozen=True)
class Layer:
    drawn: Drawn
    x: Floats
    y: Floats
    name: Message | None = None  # for the legend
    spread: Floats | None = None


@dataclass(frozen=True)
class Chart:
    title: Message
    x_label: Message
    y_label: Message
    layers: list[Layer]
    columns: dict[str, Floats]  # the table, by header

    def rows(self) -> list[list[Cell]]:
        rounded = np.column_stack(list(self.columns.values())).round(3).tolist()
        return [["" if value != value else value for value in row] for row in rounded]
