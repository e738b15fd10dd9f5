"""A comparison as a table, for the window, the terminal and Excel."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from concrete_desktop.learners.catalogue import REFINE_STAGE, SEARCH_STAGE
from concrete_desktop.messages import tr
from concrete_desktop.scoring.metrics import SHOWN_METRICS, Metrics
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.training.experiments.comparison import Entry
from concrete_desktop.training.experiments.standings import ranks, verdicts


@dataclass(frozen=True)
class Figure:
    value: float
    digits: int
    spread: float | None = None

    def __str__(self) -> str:
        text = f"{self.value:.{self.digits}f}"
        return text if self.spread is None else f"{text} ± {self.spread:.{self.digits}f}"


def leaderboard(entries: Sequence[Entry]) -> tuple[list[str], list[list[str | Figure]]]:
    """Headers, and a row for each entry in the order given. Empty columns are left out."""
    named = [_cells(*pair) for pair in zip(entries, verdicts(entries), strict=True)]
    fullest_first = sorted(
        named, key=lambda cells: (tr("Published") in cells, len(cells)), reverse=True
    )
    headers = list(dict.fromkeys(header for cells in fullest_first for header in cells))
    return headers, [[cells.get(header, "") for header in headers] for cells in named]


def leaderboard_for_export(entries: Sequence[Entry]) -> tuple[list[str], list[list[Cell]]]:
    """Figures as numbers, each spread in a column of its own."""
    headers, rows = leaderboard(entries)
    columns: dict[str, list[Cell]] = {}
    for header, cells in zip(headers, zip(*rows, strict=True), strict=True):
        columns[header] = [round(c.value, 4) if isinstance(c, Figure) else c for c in cells]
        spreads = [cell.spread if isinstance(cell, Figure) else None for cell in cells]
        if any(spread is not None for spread in spreads):
            columns[f"{header} ±"] = ["" if s is None else round(s, 4) for s in spreads]
    columns[tr("Rank")] = [float(rank) if rank else "" for rank in ranks(entries)]
    models = [entry.result.model if entry.result else None for entry in entries]
    columns[tr("Table")] = [model.source if model else "" for model in models]
    columns[tr("Specimen")] = [str(m.basis.title) if m else "" for m in models]
    columns[tr("Rows")] = [float(model.rows) if model else "" for model in models]
    columns[tr("Groups tested")] = [float(m.validations[0].groups) if m else "" for m in models]
    return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]


def _cells(entry: Entry, verdict: str) -> dict[str, str | Figure]:
    cells: dict[str, str | Figure] = {tr("Method"): str(entry.run.label)}
    cells[tr("Verdict")] = tr(verdict)
    if (result := entry.result) is None:
        return cells | {tr("Problem"): str(entry.problem)}
    figures = list(map(_figures, entry.metrics, entry.spreads))
    for each, (rmse, *_) in zip(result.model.validations, figures, strict=True):
        cells[tr("{held_out} (RMSE, MPa)", held_out=each.title)] = rmse
    if entry.run.published:
        cells[tr("Published")] = tr(entry.run.published)
    # A study's paper gives these for random rows.
    if entry.run.plan.test_share and len(figures) > 1:
        cells[tr("Random rows (MAPE, %)")], cells[tr("Random rows (R²)")] = (
            figures[1][2],
            figures[1][-1],
        )
    cells[tr("One fit (s)")] = Figure(result.fit_seconds, 2)
    cells |= {
        shown.heading(result.model.target.unit): figure
        for shown, figure in zip(SHOWN_METRICS[1:], figures[0][1:], strict=True)
    }
    if search := result.stage_ends.get(SEARCH_STAGE):
        cells[tr("Search (evaluations)")] = Figure(float(search.evaluations), 0)
        cells[tr("After search (training RMSE)")] = Figure(search.error, 2)
    if refined := result.stage_ends.get(REFINE_STAGE):
        cells[tr("After LM (training RMSE)")] = Figure(refined.error, 2)
    return cells


def _figures(metrics: Metrics, spread: Metrics) -> list[Figure]:
    digits = [shown.digits for shown in SHOWN_METRICS]
    return list(map(Figure, astuple(metrics), digits, astuple(spread)))
