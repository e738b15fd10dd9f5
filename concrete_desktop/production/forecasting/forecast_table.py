"""The ledger's rows that lack a result, each with its forecast."""

from pathlib import Path

import numpy as np

from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.predicted_table import joined_headers
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.pours import Pours
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.files.grid import Cell

_ADDED_HEADERS = ("predicted", "lower", "upper", "chance", "based_on", "unit")
_SUREST = 0.999


def save_forecasts(pours: Pours, model: TrainedModel | None, path: Path) -> int:
    """Gives the number of pours."""
    found = forecast(
        pours, model, np.flatnonzero(~pours.has_status(Status.RESULT, Status.NOT_DATA))
    )
    chances = found.chances(pours.grade_strengths[found.pours]).clip(1 - _SUREST, _SUREST)
    strengths = np.column_stack([found.estimate, found.lower, found.upper]).round(2)
    figures = np.column_stack([strengths, chances.round(3)]).tolist()
    table = pours.dataset.table
    unit = tr("{unit}, {basis}", unit="MPa", basis=pours.specimen_words)
    rows: list[list[Cell]] = [
        [*table.rows[row], *("" if np.isnan(each) else each for each in own), str(why), unit]
        for row, own, why in zip(pours.rows[found.pours], figures, found.based_on, strict=True)
    ]
    write_table(path, joined_headers(table.headers, _ADDED_HEADERS), rows)
    return len(rows)
