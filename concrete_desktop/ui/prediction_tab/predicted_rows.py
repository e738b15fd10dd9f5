"""A predicted table as it is shown: the results first, where no scrolling is needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from concrete_desktop.messages import tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.predicted_table import (
    DECIMALS,
    NOTE,
    OK,
    OUTSIDE,
    Cells,
    PredictedTable,
    estimate_headers,
    slump_headers,
)
from concrete_desktop.quantities.display import in_psi, shows_psi
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.ui.widgets.cells_view import Mark, Marks, error_mark, warning_mark


class _Rows(Sequence[Cells]):
    """Some rows of the columns. Each is put together only when it is looked at."""

    def __init__(self, columns: list[Cells], rows: Sequence[int]) -> None:
        self._columns = columns
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, line: Any) -> Any:
        row = self._rows[line]
        return [column[row] for column in self._columns]


@dataclass(frozen=True)
class Listing:
    rows: Sequence[Cells]
    row_numbers: list[int]
    marks: Marks


class PredictedRows:
    """It is made in a worker."""

    def __init__(self, predicted: PredictedTable, model: TrainedModel) -> None:
        self.predicted = predicted
        needing_care = predicted.rows_needing_care()
        statuses, marks = _statuses(predicted, needing_care)
        results = _figures(predicted, model) | {tr("Status"): statuses}
        self.headers = [*results, *predicted.table.headers]
        self.status_column = len(results) - 1
        columns = [*results.values(), *predicted.given]

        def listing(rows: Sequence[int]) -> Listing:
            numbers = [predicted.row_numbers[row] for row in rows]
            own: Marks = {(n, None): marks[row] for n, row in enumerate(rows) if row in marks}
            return Listing(_Rows(columns, rows), numbers, own)

        self.all = listing(range(len(statuses)))
        self.needing_care = listing(needing_care)


def _figures(predicted: PredictedTable, model: TrainedModel) -> dict[str, Cells]:
    target = model.target
    estimates, lower, upper = (predicted.added[header] for header in estimate_headers(target))
    decimals = target.shown_decimals(DECIMALS)
    columns = {tr("Predicted ({unit})", unit=target.shown_unit): _texts(estimates, decimals)}
    if shows_psi() and target.has_specimen:
        in_pounds: Cells = [each and in_psi(float(each)) for each in estimates]
        columns[tr("Predicted ({unit})", unit=tr("psi"))] = in_pounds
    if predicted.ages:
        columns[tr("At (days)")] = predicted.ages
    columns[tr("Lower (90 %)")] = _texts(lower, decimals)
    columns[tr("Upper (90 %)")] = _texts(upper, decimals)
    if model.slump:
        slump = model.slump.target
        slumps = predicted.added[slump_headers()[0]]
        columns[str(slump.quantity.shown_title)] = _texts(
            slumps, slump.shown_decimals(slump.digits)
        )
    return columns


def _texts(figures: Cells, decimals: int) -> Cells:
    texts = {each: each if each == "" else f"{each:.{decimals}f}" for each in set(figures)}
    return [texts[each] for each in figures]


def _statuses(predicted: PredictedTable, needing_care: list[int]) -> tuple[Cells, dict[int, Mark]]:
    notes = predicted.added[NOTE]
    in_range = tr("In range")
    statuses: Cells = [_with_note(in_range, note) if note else in_range for note in notes]
    titles: dict[Cell, str] = {OUTSIDE: tr("Outside"), OK: tr("Unexpected")}
    marks = {}
    for row in needing_care:
        status = predicted.statuses[row]
        if status in titles:
            statuses[row] = _with_note(titles[status], notes[row])
            marks[row] = warning_mark(notes[row])
        else:
            statuses[row] = status
            marks[row] = error_mark(status)
    return statuses, marks


def _with_note(status: str, note: Cell) -> str:
    return tr("{label}: {value}", label=status, value=note)
