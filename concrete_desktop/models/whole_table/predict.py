"""From a table's columns to a model's inputs, and from its estimates to new columns."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.context import CAST_DATE, context_of
from concrete_desktop.datasets.dataset import Dataset, build_dataset, doubts_about
from concrete_desktop.datasets.questions.question import UnansweredError
from concrete_desktop.messages import Message, listed, located, msg
from concrete_desktop.models.explain.reasons import NO_SLUMP_TESTS, assumptions
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.target import Target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.predicted_table import (
    AGE_HEADER,
    DECIMALS,
    NOTE,
    STATUS,
    UNIT,
    Cells,
    PredictedTable,
    estimate_headers,
    slump_headers,
)
from concrete_desktop.models.whole_table.remarks import (
    joined,
    notes_on_context,
    notes_on_unused,
    statuses_and_notes,
    unexpected_results,
    unused_amounts,
)
from concrete_desktop.quantities.catalogue import DATES, Nature
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column, index_of, with_extras
from concrete_desktop.tables.table import Table


def predict_table(model: TrainedModel, table: Table, columns: list[Column]) -> PredictedTable:
    columns = with_extras(columns, [*model.input_names, *model.context_names])
    columns = _without_needless_strengths(model, columns)
    dataset = build_dataset(table, columns)
    needed = set(model.input_names)
    if "age" in needed - set(dataset.record.numeric) and any(column.age for column in columns):
        needed.add("strength")  # whose headers give the ages, once it is settled which they are
    for question in dataset.questions:
        if not needed.isdisjoint(question.quantities):
            raise UnansweredError(question, table.source)
    values, notes = _input_values(model, dataset)
    failures = _failures(model, dataset)
    values[list(failures)] = [each.typical for each in model.inputs]  # stand-ins, never shown
    added, unexpected = _added_columns(model, dataset, values)
    ages = None
    if "age" in model.input_names:
        ages = _blanked(values[:, model.input_names.index("age")].tolist(), failures)
    added = {header: _blanked(column, failures) for header, column in added.items()}
    for test, cause in failures.items():
        added[STATUS][test] = str(cause)
    if _has_ages_in_headers(dataset) or _has_ages_from_dates(dataset):
        known = dataset.values("age").tolist()
        added = {AGE_HEADER: ["" if math.isnan(age) else age for age in known]} | added
    tests = _tests_to_show(dataset)
    is_unexpected = np.isin(tests, list(unexpected - failures.keys()))
    return PredictedTable(
        table,
        given=_copied_columns(table, dataset.record.rows[tests]),
        added={header: _taken(column, tests) for header, column in added.items()},
        ages=ages and _taken(ages, tests),
        row_numbers=dataset.row_numbers[tests].tolist(),
        unexpected=np.flatnonzero(is_unexpected).tolist(),
        numeric_columns={index for index, column in enumerate(columns) if _is_numeric(column)},
        notes=notes + notes_on_context(model, dataset),
    )


def _added_columns(
    model: TrainedModel, dataset: Dataset, values: Floats
) -> tuple[dict[str, Cells], set[int]]:
    """With a cell for each test. Also the tests whose own result lies outside its interval."""
    context = context_of(dataset, model.context_names)
    prediction = model.predict(values, context)
    statuses, notes = statuses_and_notes(model, dataset, prediction)
    for test, remarks in assumptions(model, values, context).items():
        notes[test] = joined([notes[test], *remarks])
    for test, remarks in unused_amounts(dataset).items():
        notes[test] = joined([notes[test], *remarks])
    unexpected = unexpected_results(model, dataset, prediction)
    for test, remark in unexpected.items():
        notes[test] = joined([remark, notes[test]])
    added = _figures(estimate_headers(model.target), model.target, prediction, DECIMALS)
    added |= {STATUS: statuses, UNIT: [model.unit_words] * len(values), NOTE: notes}
    if slump := model.slump:
        for test in np.flatnonzero(model.lacks_slump_tests(values)).tolist():
            notes[test] = joined([notes[test], NO_SLUMP_TESTS])
        slumps = slump.predict(model.slump_inputs(values))
        added |= _figures(slump_headers(), slump.target, slumps, slump.target.digits)
    return added, set(unexpected)


def _figures(
    headers: Sequence[str], target: Target, prediction: Prediction, decimals_in_si: int
) -> dict[str, Cells]:
    decimals = target.shown_decimals(decimals_in_si)
    figures = prediction.estimate, prediction.lower, prediction.upper
    return {
        header: target.quantity.shown_values(values).round(decimals).tolist()
        for header, values in zip(headers, figures, strict=True)
    }


def _blanked(column: Cells, tests: Iterable[int]) -> Cells:
    for test in tests:
        column[test] = ""
    return column


def _is_numeric(column: Column) -> bool:
    return column.quantity is not None and column.quantity.nature is not Nature.TEXT


def _without_needless_strengths(model: TrainedModel, columns: list[Column]) -> list[Column]:
    """A ledger's strengths say which ages to predict, unless something else does."""
    needs_age = any(each.name == "age" and each.varies for each in model.inputs)
    is_ledger = sum(column.role == "strength" for column in columns) > 1
    if not is_ledger or (needs_age and index_of(columns, "age") is None):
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
        elif not each.varies:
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
    notes += [*doubts_about(dataset.columns), *dataset.record.notes, *notes_on_unused(dataset)]
    return values, notes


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
    faulty_dates = record.problems.get(CAST_DATE, {}) if model.drift else {}
    for test, cause in faulty_dates.items():
        index = record.source_of(CAST_DATE, test)
        if table.rows[record.rows[test]][index] != "":  # a blank stands for the latest date
            failures.setdefault(test, located(cause, column=table.headers[index]))
    return failures


def _has_ages_in_headers(dataset: Dataset) -> bool:
    return dataset.record.is_ledger and any(column.age for column in dataset.columns)


def _has_ages_from_dates(dataset: Dataset) -> bool:
    has_dates = all(dataset.index_of(name) is not None for name in DATES)
    return has_dates and dataset.index_of("age") is None and "age" in dataset.record.numeric


def _tests_to_show(dataset: Dataset) -> Ints:
    """Each age of a row, whether or not it was tested. A row that is no mix stands once."""
    table = dataset.table
    record = dataset.record
    is_first = np.arange(len(record)) % record.sets_per_row == 0
    is_a_mix = ~np.isin(record.rows, [*table.not_data, *table.overlong])
    return np.flatnonzero(is_first | (is_a_mix & _has_ages_in_headers(dataset)))


def _taken(column: Cells, rows: Ints) -> Cells:
    if np.array_equal(rows, np.arange(len(column))):
        return column
    return [column[row] for row in rows.tolist()]


def _copied_columns(table: Table, rows: Ints) -> list[Cells]:
    """As they were, but with the decimal point that the added columns use."""
    columns = []
    for index in range(len(table.headers)):
        cells = table.column(index)
        if table.has_decimal_commas(index):
            pointed = {cell: _with_a_point(cell) for cell in set(cells)}
            cells = [pointed[cell] for cell in cells]
        columns.append(_taken(cells, rows))
    return columns


def _with_a_point(cell: Cell) -> Cell:
    has_a_mark = isinstance(cell, str) and ("," in cell or "." in cell)
    value = possible_values(str(cell)).get(",") if has_a_mark else None
    return cell if value is None else cell_text(value)
