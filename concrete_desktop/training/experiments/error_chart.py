"""Every run's error on one chart."""

from collections.abc import Sequence

import numpy as np

from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.training.chart import Chart, Drawn, Layer
from concrete_desktop.training.experiments.comparison import Entry
from concrete_desktop.training.experiments.standings import conclusion, ranks


def errors_side_by_side(entries: Sequence[Entry], axis: Message | None) -> Chart:
    """A sweep's curve or, without an axis, each row of the comparison by its rank."""
    scored = [(rank, entry) for rank, entry in zip(ranks(entries), entries, strict=True) if rank]
    x = np.array([entry.run.value or rank for rank, entry in scored], dtype=float)
    errors = np.reshape([entry.rmse() for _, entry in scored], (-1, 2))
    rmse, spread = STRENGTH.quantity.shown_values(errors).T
    labels = [entry.run.label for _, entry in scored]
    drawn = Drawn.LINE if axis else Drawn.POINTS
    layer = Layer(drawn, x, rmse, spread=spread, point_names=labels.__getitem__)
    unit = STRENGTH.shown_unit
    x_label = axis or msg("Rank")
    y_label = msg("RMSE ({unit})", unit=unit)
    return Chart(
        msg("Error on unseen data, with its spread"),
        x_label,
        y_label,
        [layer],
        {str(x_label): x, str(y_label): rmse, tr("Spread ({unit})", unit=unit): spread},
        caption=conclusion(entries),
    )
