"""Cores against what a curve gives at their zones."""

from collections.abc import Sequence

import numpy as np

from concrete_desktop.inspection.cores.pairs import CorePrediction
from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.messages import tr
from concrete_desktop.quantities.display import shown_values
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.plot import Plot

_MARGIN_MPA = 2
_POINT_SIZE = 9


def plot_cores(
    plot: Plot, predictions: Sequence[CorePrediction], title: object, y_title: str, caption: object
) -> None:
    x_title = tr("Core ({unit})", unit=STRENGTH)
    plot.start(title, x_title, tr("{title} ({unit})", title=y_title, unit=STRENGTH), caption)
    if not predictions:
        return
    in_mpa = np.array([(each.core, each.predicted) for each in predictions]).T
    cores, predicted = shown_values(in_mpa, STRENGTH.si_unit)
    span = np.array([in_mpa.min() - _MARGIN_MPA, in_mpa.max() + _MARGIN_MPA])
    ends = shown_values(span, STRENGTH.si_unit)
    plot.line(ends, ends, theme.GREY, dashed=True)
    plot.points(cores, predicted, size=_POINT_SIZE, names=lambda index: predictions[index].place)
    plot.equal_axes(*ends)
