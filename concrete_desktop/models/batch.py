"""Predicting every row of a table."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.dataset import Dataset, build_dataset, doubts_about
from concrete_desktop.datasets.questions.question import UnansweredError
from concrete_desktop.messages import Message, listed, located, msg, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column, index_of, with_extras
from concrete_desktop.tables.table import Table

OK, OUTSIDE = "ok", "outside"
ADDED_HEADERS = ("predicted", "lower", "upper", "status", "unit", "note")
AGE_HEADER = "predicted at (days)"  # for a ledger, whose rows are repeated for each tested age


@dataclass(frozen=True)
class PredictedTable:
    """The user's rows, each followed by the cells of `ADDED_HEADERS`."""

    table: Table
    headers: list[str]
    rows: list[list[Cell]]
    row_numbers: list[int]
    statuses: list[str]
    numeric_columns: set[int]
    notes: list[Finding]

    def summary(self) -> Message:
        ok, outside = self.statuses.count(OK), self.statuses.count(OUTSIDE)
        return msg(
            "Rows: {rows}. Inside the training range: {ok}. Outside it: {outside}. "
            "Without a value: {failed}.",
            rows=len(self.rows),
            ok=ok,
            outside=outside,
            failed=len(self.rows) - ok - outside,
        )

    def save(self, path: Path) -> None:
        write_table(path, self.headers, self.rows, self.numeric_columns)


def predict_table(model: TrainedModel, table: Table, columns: list[Column]) -> PredictedTable:
    columns = _without_needless_strengths(model, with_extras(columns, model.input_names))
    dataset = build_dataset(table, columns)
    for question in dataset.questions:
        if not set(question.quantities).isdisjoint(model.input_names):
            raise UnansweredError(question, table.source)
    values, notes = _input_values(model, dataset)
    failures = _failures(model, dataset)
    values[list(failures)] = [each.typical for each in model.inputs]  # stand-ins, never shown
    prediction = model.predict(values)
    figures = np.column_stack([prediction.estimate, prediction.lower, prediction.upper]).round(2)
    foreign = _foreign_ingredients(model, dataset)
    unit = tr("MPa, {basis}", basis=model.basis.title)
    tests = _tests_to_show(dataset)
    rows = _copied_rows(dataset, tests)
    statuses = []
    for index, row in zip(tests, rows, strict=True):
        if index in failures:
            status = str(failures[index])
            row += ["", "", "", status, "", ""]
        else:
            reasons = model.why_outside(prediction, index) + foreign.get(index, [])
            status = OUTSIDE if reasons else OK
            note = "; ".join(map(str, reasons + model.assumptions(values[index])))
            row += [*figures[index].tolist(), status, unit, note]
        statuses.append(status)
    headers = [
        f"{header} (input)" if header.casefold() in ADDED_HEADERS else header
        for header in table.headers
    ]
    if _has_ages_in_headers(dataset):
        headers.append(AGE_HEADER)
    numeric = {
        index
        for index, column in enumerate(columns)
        if column.quantity and column.quantity.nature is not Nature.TEXT
    }
    numbers = dataset.row_numbers[tests].tolist()
    return PredictedTable(
        table, [*headers, *ADDED_HEADERS], rows, numbers, statuses, numeric, notes
    )


def _without_needless_strengths(model: TrainedModel, columns: list[Column]) -> list[Column]:
    """A ledger's strengths serve only to say which ages to predict."""
    needs_age = any(each.name == "age" and each.low < each.high for each in model.inputs)
    if sum(c.role == "strength" for c in columns) < 2 or (
        needs_age and index_of(columns, "age") is None
    ):
        return columns
    return [Column(c.header) if c.role == "strength" else c for c in columns]


def _input_values(model: TrainedModel, dataset: Dataset) -> tuple[Floats, list[Finding]]:
    notes = [Finding(note) for note in dataset.table.notes]
    values = np.empty((len(dataset.record), len(model.inputs)))
    missing = []
    for column, each in enumerate(model.inputs):
        if each.name in dataset.record.numeric:
            values[:, column] = dataset.values(each.name)
        elif each.name in model.preprocessor.fills:
            values[:, column] = np.nan
        elif each.low == each.high:
            values[:, column] = each.low
            cause = msg(
                "there is no column for {quantity}, so every row is predicted at {value}, "
                "the only value that the model has seen",
                quantity=each.quantity.title,
                value=each.quantity.amount(each.low),
            )
            notes.append(Finding(cause))
        else:
            missing.append(each.quantity.title)
    if missing:
        cause = msg("the model needs columns that were not found: {all}", all=listed(missing))
        raise dataset.error(cause)
    return values, notes + doubts_about(dataset.columns) + dataset.record.notes + _unused(dataset)


def _unused(dataset: Dataset) -> list[Finding]:
    """The model cannot allow for what such a column may add to the mix."""
    cause = msg("not used, although it may belong to the mix")
    likely = (each.answers[0] for each in dataset.questions if not each.quantities)
    indices = (match.index for answer in likely for match in answer.matches)
    return [Finding(cause, column=dataset.table.headers[index]) for index in indices]


def _failures(model: TrainedModel, dataset: Dataset) -> dict[int, Message]:
    table = dataset.table
    record = dataset.record
    failures = {
        test: cause
        for row, cause in (table.overlong | table.not_data).items()
        for test in record.tests_in(row)
    }
    for name in model.input_names:
        for test, cause in record.problems.get(name, {}).items():
            header = table.headers[record.source_of(name, test)]
            failures.setdefault(test, located(cause, column=header))
    return failures


def _foreign_ingredients(model: TrainedModel, dataset: Dataset) -> dict[int, list[Message]]:
    reasons: dict[int, list[Message]] = {}
    known = {*model.input_names, *model.ignored}
    for name, quantity in dataset.record.numeric.items():
        if quantity.nature is Nature.INGREDIENT and name not in known:
            reason = msg("{quantity} is not an input of the model", quantity=quantity.title)
            for test in np.flatnonzero(dataset.values(name) > 0).tolist():
                reasons.setdefault(test, []).append(reason)
    return reasons


def _has_ages_in_headers(dataset: Dataset) -> bool:
    return dataset.record.is_ledger and any(column.age for column in dataset.columns)


def _tests_to_show(dataset: Dataset) -> list[int]:
    """Each age of a row, whether or not it was tested. A row that is no mix stands once."""
    table = dataset.table
    record = dataset.record
    is_first = np.arange(len(record)) % record.sets_per_row == 0
    is_a_mix = ~np.isin(record.rows, [*table.not_data, *table.overlong])
    return list(np.flatnonzero(is_first | (is_a_mix & _has_ages_in_headers(dataset))).tolist())


def _copied_rows(dataset: Dataset, tests: list[int]) -> list[list[Cell]]:
    """The rows as they were, but with the decimal point that the added columns use."""
    table = dataset.table
    rows = [list(table.rows[row]) for row in dataset.record.rows[tests].tolist()]
    for index in range(len(table.headers)):
        if table.mark_of_column(index) != ",":
            continue
        for row in rows:
            if isinstance(cell := row[index], str) and ("," in cell or "." in cell):
                value = possible_values(cell).get(",")
                row[index] = cell if value is None else cell_text(value)
    if _has_ages_in_headers(dataset):
        for row, age in zip(rows, dataset.values("age")[tests].tolist(), strict=True):
            row.append(age)
    return rows
