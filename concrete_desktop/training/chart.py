"""A plot and the table behind it, described without Qt."""

import math
from collections.abc import Callable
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
    spread: Floats | None = None  # to each side: a band about a line, or a bar through a point
    point_names: Callable[[int], object] | None = None  # by index, for the pointer


@dataclass(frozen=True)
class Chart:
    """Its values are in the user's units."""

    title: Message
    x_label: Message
    y_label: Message
    layers: list[Layer]
    columns: dict[str, Floats]  # the table, by header
    caption: Message | None = None  # under a saved plot: the method and its score
    equal_range: tuple[float, float] | None = None  # of both axes, for like against like

    def rows(self) -> list[list[Cell]]:
        rounded = np.column_stack(list(self.columns.values())).round(3).tolist()
        return [["" if math.isnan(value) else value for value in row] for row in rounded]
