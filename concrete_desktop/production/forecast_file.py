"""Saving the ledger's rows that lack a result, each with its forecast."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import tr
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.whole_table.predicted_table import estimate_headers, joined_headers
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.forecasting.forecasts import Forecasts, chance_words
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.quantities.display import shown_unit
from concrete_desktop.quantities.units import MPA
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.files.grid import Cell

_ADDED_HEADERS = ("chance", "based_on", "unit", "chance_in_words")
_SUREST = 0.999


def save_forecasts(review: Review, path: Path) -> int:
    """Of the pending pours, and of those whose result was lost. Gives their number."""
    pours = review.pours
    lost = np.flatnonzero(~pours.has_status(Status.RESULT, Status.NOT_DATA, Status.PENDING))
    rows = dict(_rows(pours, review.forecasts))
    rows.update(_rows(pours, forecast(pours, review.model, review.factors, lost)))
    added = [*estimate_headers(STRENGTH), *_ADDED_HEADERS]
    headers = joined_headers(pours.dataset.table.headers, added)
    write_table(path, headers, [rows[pour] for pour in sorted(rows)])
    return len(rows)


def _rows(pours: Pours, found: Forecasts) -> Iterator[tuple[int, list[Cell]]]:
    """By pour. A rough forecast has its chance only in words, as in the window."""
    unit = shown_unit(MPA)  # for any ledger, because other programs read this file
    unit_words = tr("{unit}, {basis}", unit=unit.symbol, basis=pours.specimen_words)
    strengths = np.column_stack([found.estimate, found.lower, found.upper]) / unit.factor
    chances = found.chances(pours.grade_strengths[found.pours])
    numeric = np.where(found.is_rough, np.nan, chances.clip(1 - _SUREST, _SUREST))
    figures = np.column_stack([strengths.round(2 + unit.more_decimals), numeric.round(3)]).tolist()
    for place, pour in enumerate(found.pours.tolist()):
        own = pours.dataset.table.rows[pours.rows[pour]]
        numbers = ["" if np.isnan(each) else each for each in figures[place]]
        words = chance_words(chances[place], is_rough=found.is_rough[place])
        yield pour, [*own, *numbers, str(found.based_on[place]), unit_words, words]
