"""Each stage's training error, drawn as it arrives."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import N_, tr
from concrete_desktop.progress import CurvePoint
from concrete_desktop.quantities.display import mpa
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import row
from concrete_desktop.ui.widgets.plot import Plot

STAGE_COLOURS = (theme.ORANGE, theme.BLUE)  # the last stage is always blue
_VISIBLE_MPA = 0.005


def append_changes(kept: list[CurvePoint], points: Sequence[CurvePoint]) -> None:
    """Of a level stretch only the two ends are kept, so a long search stays quick to draw."""
    for point in points:
        if len(kept) > 1 and abs(kept[-2].error - point.error) < _VISIBLE_MPA:
            kept.pop()
        kept.append(point)


class StagePlot(Plot):
    def begin(self, stage: str, colour: str) -> None:
        self.stage = stage
        self.curve_points: list[CurvePoint] = []
        self.start(tr(stage), tr("Iteration"), tr("RMSE (MPa)"))
        self._curve = self.line(colour=colour)

    def extend(self, points: Sequence[CurvePoint]) -> None:
        append_changes(kept := self.curve_points, points)
        self._curve.setData([point.iteration for point in kept], [point.error for point in kept])
        title = N_("{stage}: {first:.1f} → {last:.1f} in training")
        self.retitle(tr(title, stage=tr(self.stage), first=kept[0].error, last=mpa(kept[-1].error)))


class Convergence(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plots = [StagePlot() for _ in STAGE_COLOURS]
        self._by_stage: dict[str, StagePlot] = {}
        layout = row(*((plot, 1) for plot in self.plots))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def begin(self, stages: Sequence[str]) -> None:
        first = len(self.plots) - len(stages)
        self._by_stage = dict(zip(stages, self.plots[first:], strict=True))
        for index, plot in enumerate(self.plots):
            plot.setVisible(index >= first)
            if index >= first:
                plot.begin(stages[index - first], STAGE_COLOURS[index])
        self.setVisible(bool(stages))

    def extend(self, points: Sequence[CurvePoint]) -> None:
        for stage, plot in self._by_stage.items():
            if own := [point for point in points if point.stage == stage]:
                plot.extend(own)
