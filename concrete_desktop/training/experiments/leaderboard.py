"""A comparison as a table in the user's units, for the window, the terminal and Excel."""

from collections.abc import Callable, Sequence

from concrete_desktop.learners.catalogue import REFINE_STAGE, SEARCH_STAGE
from concrete_desktop.messages import N_, tr
from concrete_desktop.models.shown_metrics import (
    Figure,
    error_figure,
    metric_figures,
    metric_headings,
)
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.training.experiments.comparison import Entry
from concrete_desktop.training.experiments.standings import ranks, verdicts
from concrete_desktop.training.train import TrainingResult

Row = dict[str, str | Figure]  # by header
ColumnGroup = Callable[[Entry, TrainingResult], Row]

_EXPORTED_DECIMALS = 4


def ranking_columns(entry: Entry, result: TrainingResult) -> Row:
    row: Row = {}
    scores = zip(result.model.validations, entry.metrics, entry.spreads, strict=True)
    for validation, metrics, spread in scores:
        row[_rmse_header(validation.title)] = error_figure(STRENGTH, metrics.rmse, spread.rmse)
    if entry.run.published:
        row[tr("Published")] = str(entry.run.published)
    row[tr("One fit (s)")] = Figure(result.fit_seconds, 2)
    return row


def paper_columns(entry: Entry, _: TrainingResult) -> Row:
    """On random rows, as a study's paper gives them."""
    if not (entry.run.plan.test_share and len(entry.metrics) > 1):
        return {}
    metrics = entry.metrics[1]
    spread = entry.spreads[1]
    row: Row = {tr("Published"): str(entry.run.published)} if entry.run.published else {}
    return row | {
        _rmse_header(tr("Random rows")): error_figure(STRENGTH, metrics.rmse, spread.rmse),
        tr("Random rows (MAPE, %)"): Figure(metrics.mape, 1, spread.mape),
        tr("Random rows (R²)"): Figure(metrics.r2, 3, spread.r2),
    }


def metric_columns(entry: Entry, _: TrainingResult) -> Row:
    """All but the RMSE, which the ranking has."""
    figures = metric_figures(STRENGTH, entry.metrics[0], entry.spreads[0])
    return dict(zip(metric_headings(STRENGTH)[1:], figures[1:], strict=True))


def stage_columns(_: Entry, result: TrainingResult) -> Row:
    row: Row = {}
    unit = STRENGTH.shown_unit
    if search := result.stage_ends.get(SEARCH_STAGE):
        row[tr("Search (evaluations)")] = Figure(float(search.evaluations), 0)
        header = tr("After search (training RMSE, {unit})", unit=unit)
        row[header] = error_figure(STRENGTH, search.error)
    if refined := result.stage_ends.get(REFINE_STAGE):
        header = tr("After LM (training RMSE, {unit})", unit=unit)
        row[header] = error_figure(STRENGTH, refined.error)
    return row


COLUMN_GROUPS: dict[str, ColumnGroup] = {
    N_("Ranking"): ranking_columns,
    N_("Beside the paper"): paper_columns,
    N_("Other metrics"): metric_columns,
    N_("Stages of the networks"): stage_columns,
}


def groups_with_figures(entries: Sequence[Entry]) -> list[str]:
    """Names in `COLUMN_GROUPS`."""
    return [
        name
        for name, group in COLUMN_GROUPS.items()
        if any(group(entry, entry.result) for entry in entries if entry.result)
    ]


def leaderboard(
    entries: Sequence[Entry], groups: Sequence[ColumnGroup] = tuple(COLUMN_GROUPS.values())
) -> tuple[list[str], list[list[str | Figure]]]:
    """Headers, and a row for each entry in the order given. Empty columns are left out."""
    rows = [_row(*pair, groups) for pair in zip(entries, verdicts(entries), strict=True)]
    fullest_first = sorted(rows, key=lambda row: (tr("Published") in row, len(row)), reverse=True)
    headers = list(dict.fromkeys(header for row in fullest_first for header in row))
    return headers, [[row.get(header, "") for header in headers] for row in rows]


def leaderboard_for_export(entries: Sequence[Entry]) -> tuple[list[str], list[list[Cell]]]:
    """Figures as numbers, each spread in a column of its own."""
    headers, rows = leaderboard(entries)
    columns: dict[str, list[Cell]] = {}
    for header, cells in zip(headers, zip(*rows, strict=True), strict=True):
        columns[header] = [_exported(c.value) if isinstance(c, Figure) else c for c in cells]
        spreads = [cell.spread if isinstance(cell, Figure) else None for cell in cells]
        if any(spread is not None for spread in spreads):
            columns[f"{header} ±"] = list(map(_exported, spreads))
    columns[tr("Rank")] = list(map(_exported, ranks(entries)))
    of_a_model: dict[str, Callable[[TrainedModel], Cell]] = {
        tr("Table"): lambda model: model.source,
        tr("Specimen"): lambda model: str(model.basis.title),
        tr("Rows"): lambda model: float(model.rows),
        tr("Groups tested"): lambda model: float(model.validations[0].groups),
    }
    for header, cell_of in of_a_model.items():
        columns[header] = [cell_of(entry.result.model) if entry.result else "" for entry in entries]
    return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]


def _rmse_header(held_out: object) -> str:
    return tr("{held_out} (RMSE, {unit})", held_out=held_out, unit=STRENGTH.shown_unit)


def _exported(value: float | None) -> Cell:
    return "" if value is None else round(float(value), _EXPORTED_DECIMALS)


def _row(entry: Entry, verdict: str, groups: Sequence[ColumnGroup]) -> Row:
    row: Row = {tr("Method"): str(entry.run.label), tr("Verdict"): tr(verdict)}
    if entry.result is None:
        return row | {tr("Problem"): str(entry.problem)}
    for group in groups:
        row |= group(entry, entry.result)
    return row
