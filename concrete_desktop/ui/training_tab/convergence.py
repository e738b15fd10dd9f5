"""Each stage's training error, drawn as it arrives."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.method import Method
from concrete_desktop.messages import N_, tr
from concrete_desktop.models.target import Target
from concrete_desktop.progress import CurvePoint
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import row, without_margins
from concrete_desktop.ui.widgets.plot import Plot

STAGE_COLOURS = (theme.ORANGE, theme.BLUE)  # the last stage is always blue
_LEAST_VISIBLE_CHANGE = 0.005  # in the target's SI unit


def append_changes(kept: list[CurvePoint], points: Sequence[CurvePoint]) -> None:
    """Of a level stretch only the two ends are kept, so a long search stays quick to draw."""
    for point in points:
        if len(kept) > 1 and abs(kept[-2].error - point.error) < _LEAST_VISIBLE_CHANGE:
            kept.pop()
        kept.append(point)


def shown_errors(points: Sequence[CurvePoint], target: Target) -> Floats:
    return target.quantity.shown_values(np.array([point.error for point in points]))


class StagePlot(Plot):
    def begin(self, stage: str, colour: str, method: str, target: Target) -> None:
        self._stage = stage
        self._target = target
        self.curve_points: list[CurvePoint] = []
        self.start(tr(stage), tr("Iteration"), tr("RMSE ({unit})", unit=target.shown_unit), method)
        self._curve = self.line(colour=colour)

    def extend(self, points: Sequence[CurvePoint]) -> None:
        kept = self.curve_points
        target = self._target
        append_changes(kept, points)
        self._curve.setData([point.iteration for point in kept], shown_errors(kept, target))
        title = N_("{stage}: {first} → {last:.1f} in training")
        first = target.quantity.figure(kept[0].error, ".1f")
        last = target.amount(kept[-1].error)
        self.retitle(tr(title, stage=tr(self._stage), first=first, last=last))


class Convergence(QWidget):
    """Its plots are built when a method first needs them."""

    def __init__(self) -> None:
        super().__init__()
        self.plots: list[StagePlot] = []
        self._by_stage: dict[str, StagePlot] = {}
        self._layout = without_margins(row())
        self.setLayout(self._layout)

    def begin(self, method: Method, target: Target) -> None:
        if method.stages and not self.plots:
            self.plots = [StagePlot() for _ in STAGE_COLOURS]
            for plot in self.plots:
                self._layout.addWidget(plot, 1)
        unused = len(self.plots) - len(method.stages)
        self._by_stage = dict(zip(method.stages, self.plots[unused:], strict=True))
        for index, plot in enumerate(self.plots):
            plot.setVisible(index >= unused)
        for index, (stage, plot) in enumerate(self._by_stage.items(), unused):
            plot.begin(stage, STAGE_COLOURS[index], tr(method.label), target)

    def extend(self, points: Sequence[CurvePoint]) -> None:
        for stage, plot in self._by_stage.items():
            if own := [point for point in points if point.stage == stage]:
                plot.extend(own)

    def set_caption(self, caption: object) -> None:
        for plot in self.plots:
            plot.caption = str(caption)
